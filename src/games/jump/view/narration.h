/* The caption under the board. */
#pragma once

#include "game/context.h"
#include "pegs/square.h"

void jump_narrate(const Context *context, GString *out);
void jump_name_points(const void *data, GString *text);
/* Rewrites each (X,Y) in the books' notation, if the board has it. */
void name_squares_in(Rect lettered, GString *text);
