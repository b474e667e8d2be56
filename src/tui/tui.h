/* The full-screen front end. */
#pragma once

#include "session/session.h"

/* Call first: fails if there is plainly no terminal, before anything is opened or saved. */
bool tui_check(GError **error);
/* Runs until the player quits, an ending signal comes or the terminal goes away. */
bool tui_run(Session *session, bool colour, GError **error);
