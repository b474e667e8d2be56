/* The counts jump by jump, from which the invariant can be read. */
#pragma once

#include "games/jump/view/counts.h"

/* Draws at the top of the area, leaving a few rows for what the colours prove, and takes its rows
 * off it. `last` is the last jump, or NULL. */
void draw_history_table(const Context *context, const Jump *last, Canvas *canvas, Area *area);
