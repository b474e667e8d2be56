#include "games/jump/view/digest.h"

#include "base/text.h"
#include "draw/page/thumbnail.h"
#include "games/jump/moves.h"
#include "games/jump/state.h"
#include "pegs/board_queries.h"

enum {
  SIDE = THUMBNAIL_MOST_SQUARES,
  LEAST_SIDE = 5, /* so that a last peg has some board around it */
  CLOSE_UP_REACH = 6,
};

static bool fits(Rect area) {
  return rect_width(area) <= SIDE && rect_height(area) <= SIDE;
}

/* Finding the bounds of a large position would take longer than a key may. */
static Rect bounds_if_small(const Position *position) {
  const Board *board = position->squares ? position->squares : position->pegs;
  return board_count(board) <= (int64_t)SIDE * SIDE ? position_bounds(position) : RECT_ALL;
}

static Rect pictured_area(const Position *position, const Game *game) {
  Rect bounds = bounds_if_small(position);
  if (rect_is_empty(bounds) || !fits(bounds)) {
    Move last = {0};
    Square centre = game_last_move(game, &last) ? square_of(last.to) : (Square){0, 0};
    return rect_grow(rect_between(centre, centre), CLOSE_UP_REACH);
  }
  if (position->squares || !fits(rect_grow(bounds, 1)))
    return bounds;
  bounds = rect_grow(bounds, 1);
  return MAX(rect_width(bounds), rect_height(bounds)) < LEAST_SIDE ? rect_grow(bounds, 1) : bounds;
}

static char character_for(const Position *position, Square square) {
  if (!position_has_square(position, square))
    return THUMBNAIL_NO_SQUARE;
  static const char characters[][2] = {
      [GOAL_ONE_PEG] = {THUMBNAIL_EMPTY, THUMBNAIL_PIECE},
      [GOAL_FINISH] = {THUMBNAIL_FINISH, THUMBNAIL_PIECE_ON_FINISH},
      [GOAL_REACH_SQUARE] = {THUMBNAIL_STAR, THUMBNAIL_PIECE_ON_STAR},
      [GOAL_REACH_ROW] = {THUMBNAIL_STAR, THUMBNAIL_PIECE_ON_STAR},
      [GOAL_LEAVE] = {THUMBNAIL_RING, THUMBNAIL_PIECE_ON_RING}};
  GoalKind kind = goal_marks(position->goal, square) ? position->goal.kind : GOAL_ONE_PEG;
  return characters[kind][board_has(position->pegs, square)];
}

char *position_thumbnail(const Position *position, const Game *game) {
  Rect area = pictured_area(position, game);
  GString *text = g_string_new("");
  for (int32_t y = area.top; y >= area.bottom; y--) {
    for (int32_t x = area.left; x <= area.right; x++)
      g_string_append_c(text, character_for(position, (Square){x, y}));
    g_string_append_c(text, THUMBNAIL_ROW_END);
  }
  return g_string_free(text, false);
}

Digest jump_digest(const Game *game) {
  enum { MOST_JUMPS_TO_SCORE = 10000 };
  const JumpState *state = game->state;
  const Position *position = jump_position(state);
  int64_t pegs = board_count(position->pegs), jumps = game->place.depth;
  Digest digest = {.pegs = goal_leaves_one_peg(position->goal) ? pegs : 0,
                   .thumbnail = position_thumbnail(position, game)};
  Rect block = state->first_block;
  if (!rect_is_empty(block) && rect_width(block) == rect_height(block))
    digest.side = rect_width(block);
  if (position_is_won(position)) {
    digest.outcome = OUTCOME_WON;
    digest.moves = jumps <= MOST_JUMPS_TO_SCORE ? jump_move_count(game).moves : 0;
    digest.result = g_strdup_printf("won in %" PRId64 " jump%s", jumps, plural(jumps));
  } else if (state->is_stuck) {
    digest.outcome = OUTCOME_STUCK;
    digest.result = g_strdup_printf("stuck with %" PRId64 " peg%s", pegs, plural(pegs));
  } else {
    digest.result = g_strdup_printf("%" PRId64 " pegs left after %" PRId64 " jump%s", pegs, jumps,
                                    plural(jumps));
  }
  return digest;
}
