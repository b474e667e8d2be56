/* The hints and the answer of historic sets, from the position in hand. These are hooks of
 * GameKind. */
#pragma once

#include "game/kind.h"

bool historic_advise(const void *state, Move *move, GString *why);
bool historic_answer(const void *state, GString *out, GError **error);
