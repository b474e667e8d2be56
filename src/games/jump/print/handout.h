/* Pictures of a game to print. Each function returns NULL if the board is too large for it. */
#pragma once

#include "games/jump/print/page_setup.h"

enum {
  HANDOUT_MAX_SIDE = 60,     /* squares, in one picture */
  SHEET_MAX_SQUARES = 12000, /* in all the pictures of a sheet */
};

Drawing *draw_position_picture(const Position *position, HandoutStyle style, GError **error);
/* The current line from its start, `stride` jumps to a picture. For a block with no jumps, its
 * construction. */
Drawing *draw_sheet_of_steps(const Game *game, int stride, HandoutStyle style, GError **error);
