#include "formats/limits.h"

bool fill_within_limits(Board *board, Rect area, GError **error) {
  if (!rect_within(area, RECT_ALL))
    return fail_out_of_range(error);
  if (!board_fill(board, area))
    return fail(error,
                "the pattern is over the limit of %d pegs or squares in %d patches of %d by %d",
                BOARD_MAX_PEGS, BOARD_MAX_TILES, TILE_SIDE, TILE_SIDE);
  return true;
}
