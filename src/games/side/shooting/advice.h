/* The hook `advise` of water pistols. An even number can all get wet, and is helped to. An odd
 * number is rid of its ties, and shown the proof. */
#pragma once

#include "game/kind.h"

void shooting_phrase(const void *state, const Move *move, GString *out);
bool shooting_advise(const void *state, Move *move, GString *why);
