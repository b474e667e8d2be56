/* The command `fewest`, which lays ahead the win of fewest moves that can be found. */
#pragma once

#include "game/command.h"

bool run_fewest(void *state, const Context *context, const Arguments *arguments, Response *response,
                GError **error);
