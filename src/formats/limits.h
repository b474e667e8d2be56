/* The limits on what a file or the editor may put on a board. */
#pragma once

#include "base/error.h"
#include "pegs/board.h"

enum {
  PATTERN_MAX_BYTES = 64 << 20, /* of a diagram or a Life pattern */
  DIAGRAM_MAX_ROWS = 1000000,
};

/* Says that a square is beyond COORDINATE_LIMIT, and returns false. */
static inline bool fail_out_of_range(GError **error) {
  return fail(error, "a coordinate is over the limit of %d", COORDINATE_LIMIT);
}

/* Adds `area` to the board, or names the limit that forbids it. */
bool fill_within_limits(Board *board, Rect area, GError **error);
