/* Help, made from the tables of commands and keys that it describes. */
#pragma once

#include "session/core.h"

bool run_help(Session *session, const Call *call, GError **error);
