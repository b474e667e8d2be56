#include "pegs/position.h"

#include "pegs/board_queries.h"

Position position_copy(const Position *position) {
  Position copy = *position;
  copy.pegs = board_copy(position->pegs);
  copy.squares = position->squares ? board_copy(position->squares) : NULL;
  return copy;
}

void position_clear(Position *position) {
  g_clear_pointer(&position->pegs, board_free);
  g_clear_pointer(&position->squares, board_free);
}

bool position_has_square(const Position *position, Square square) {
  return position->squares ? board_has(position->squares, square) : rect_contains(RECT_ALL, square);
}

bool position_is_won(const Position *position) {
  return goal_is_met(position->goal, position->pegs);
}

Rect position_bounds(const Position *position) {
  Rect bounds = board_bounds(position->squares ? position->squares : position->pegs);
  return goal_has_square(position->goal)
             ? rect_union(bounds, rect_between(position->goal.square, position->goal.square))
             : bounds;
}

JumpFault position_check(const Position *position, Jump jump) {
  JumpFault fault = board_check(position->pegs, jump);
  return fault == JUMP_LEGAL && !position_has_square(position, jump.to) ? JUMP_OFF_BOARD : fault;
}

static bool explain(JumpFault fault, Jump jump, GError **error) {
  switch (fault) {
  case JUMP_NO_PEG:
    return refuse(error, "no peg at " SQUARE_FORMAT, SQUARE_PARTS(jump.from));
  case JUMP_DIAGONAL:
    return refuse(error,
                  SQUARE_FORMAT " to " SQUARE_FORMAT " is diagonal: jump along a row or column",
                  SQUARE_PARTS(jump.from), SQUARE_PARTS(jump.to));
  case JUMP_WRONG_DISTANCE:
    return refuse(
        error, SQUARE_FORMAT " to " SQUARE_FORMAT " is the wrong distance: a jump is two squares",
        SQUARE_PARTS(jump.from), SQUARE_PARTS(jump.to));
  case JUMP_NOTHING_TO_JUMP:
    return refuse(error, "nothing to jump over at " SQUARE_FORMAT, SQUARE_PARTS(jump_over(jump)));
  case JUMP_LANDING_OCCUPIED:
    return refuse(error, "the landing square " SQUARE_FORMAT " is occupied", SQUARE_PARTS(jump.to));
  default:
    if (!rect_contains(RECT_ALL, jump.to))
      return refuse(error, SQUARE_FORMAT " is past the coordinate limit of %d",
                    SQUARE_PARTS(jump.to), COORDINATE_LIMIT);
    return refuse(error, SQUARE_FORMAT " is off the board", SQUARE_PARTS(jump.to));
  }
}

bool position_jump(Position *position, Jump jump, GError **error) {
  JumpFault fault = position_has_square(position, jump.to) ? board_jump(position->pegs, jump)
                                                           : position_check(position, jump);
  return fault == JUMP_LEGAL || explain(fault, jump, error);
}

enum { MARGIN = 2, FRAMED_SIDE = TILE_SIDE + 2 * MARGIN };

/* Copies a tile with the two squares around it that its pegs can reach. A neighbour is fetched
 * only if a peg is near it, which spares scattered boards most of their lookups. */
static void frame_tile(const Board *board, const Tile *tile, uint64_t framed[FRAMED_SIDE]) {
  Square corner = tile->corner;
  uint32_t columns = 0;
  for (int row = 0; row < TILE_SIDE; row++) {
    columns |= tile->rows[row];
    framed[MARGIN + row] = (uint64_t)tile->rows[row] << MARGIN;
  }
  if (columns << (TILE_SIDE - MARGIN) || columns >> (TILE_SIDE - MARGIN)) {
    const uint32_t *left = board_rows(board, (Square){corner.x - 1, corner.y}),
                   *right = board_rows(board, (Square){corner.x + TILE_SIDE, corner.y});
    for (int row = 0; row < TILE_SIDE; row++)
      framed[MARGIN + row] |= left[row] >> (TILE_SIDE - MARGIN) | (uint64_t)right[row]
                                                                      << (TILE_SIDE + MARGIN);
  }
  if (tile->rows[0] | tile->rows[1] | tile->rows[TILE_SIDE - 2] | tile->rows[TILE_SIDE - 1]) {
    const uint32_t *below = board_rows(board, (Square){corner.x, corner.y - 1}),
                   *above = board_rows(board, (Square){corner.x, corner.y + TILE_SIDE});
    for (int row = 0; row < MARGIN; row++) {
      framed[row] = (uint64_t)below[TILE_SIDE - MARGIN + row] << MARGIN;
      framed[MARGIN + TILE_SIDE + row] = (uint64_t)above[row] << MARGIN;
    }
  }
}

GArray *position_jumps(const Position *position, Rect area, guint limit) {
  GArray *jumps = g_array_new(false, false, sizeof(Jump));
  Tile tile;
  for (BoardScan scan = board_scan(position->pegs, area);
       jumps->len < limit && board_scan_next(&scan, &tile);) {
    uint64_t framed[FRAMED_SIDE] = {0};
    frame_tile(position->pegs, &tile, framed);
    Rect piece = rect_intersect(area, tile_area(tile.corner));
    for (int y = piece.bottom; y <= piece.top; y++) {
      const uint64_t *row = &framed[MARGIN + y - tile.corner.y];
      uint64_t pegs = *row & (uint64_t)tile_mask(piece) << MARGIN;
      if (!pegs)
        continue;
      uint64_t open[] = {*row >> 1 & ~(*row >> 2), *row << 1 & ~(*row << 2), row[1] & ~row[2],
                         row[-1] & ~row[-2]};
      for (int way = 0; way < 4; way++)
        for (uint64_t bits = pegs & open[way]; bits && jumps->len < limit; bits &= bits - 1) {
          Square from = {tile.corner.x + __builtin_ctzll(bits) - MARGIN, y};
          Jump jump = {from, square_step(from, DIRECTIONS[way], 2)};
          if (position_has_square(position, jump.to))
            g_array_append_val(jumps, jump);
        }
    }
  }
  return jumps;
}
