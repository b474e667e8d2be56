/* A page for pupils: a lettered grid, a parity table and three questions. */
#pragma once

#include "games/jump/print/page_setup.h"

enum { WORKSHEET_MAX_SIDE = 20 /* squares, not counting its margin */ };

/* With a `solution` it is the key, with the answers filled in. NULL if the board is too large. */
Drawing *draw_worksheet(const Position *position, const Solution *solution, HandoutStyle style,
                        GError **error);
