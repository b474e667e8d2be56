/* The caption under the board. */
#pragma once

#include "game/context.h"

void jump_narrate(const Context *context, GString *out);
void jump_name_points(const void *data, GString *text);
