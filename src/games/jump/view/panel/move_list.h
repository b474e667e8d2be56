/* The current line around the position, with all that is known of it. A click on a row goes there.
 *
 *     Jumps ─────────── line 2 of 2
 *        start    ✓
 *      1 d2-d4    ✓ ★ opening        a verdict, and a bookmark
 *    ▶ 2 d5-d3    ✗ blunder          the jump that led to the position
 *        └ f3-d3  ✓              ]   another second jump, and the key that goes to it
 *      3 b4-d4    ✗                  one that lies ahead
 *
 * The time that it takes does not grow with the length of the line. */
#pragma once

#include "game/context.h"

void draw_move_list(const Context *context, Canvas *canvas, Area area);
