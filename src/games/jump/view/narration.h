/* The caption under the board. */
#pragma once

#include "game/context.h"

void jump_narrate(const Context *context, GString *out);
