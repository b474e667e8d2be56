/* Tab completion, from the command table. */
#pragma once

#include "session/session.h"

/* The sorted strings that could replace the end of `line` from byte `*start` on. */
GPtrArray *complete(const Session *session, const char *line, size_t *start);
