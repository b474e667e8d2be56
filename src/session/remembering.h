/* Which settings go into the preferences, and how they come back. Only what the player's own
 * commands change outside a lesson is remembered, so nothing that a front end, the start-up file or
 * a lesson has set ever is. */
#pragma once

#include "session/core.h"

/* Applies what is remembered, and goes on remembering from then on. */
void remembering_start(Session *session);
/* Runs a line for the player, as dispatch_line does, and notes what it changes. */
bool run_and_remember(Session *session, const char *line, GError **error);
