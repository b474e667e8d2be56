/* Playing by cursor and mouse. */
#pragma once

#include "session/session.h"

bool jump_touch(Session *session, Point point, GError **error);
bool jump_push(Session *session, Point direction, GError **error);

/* The handlers of `cycle`, `remove` and `random`. */
bool jump_cycle(Session *session, const char *arguments, GError **error);
bool jump_remove(Session *session, const char *arguments, GError **error);
bool jump_at_random(Session *session, const char *arguments, GError **error);
