#include "solver/reasons.h"

#include "base/text.h"
#include "pegs/board_queries.h"
#include "solver/prove/distance.h"

char *describe_colour_counts(const Board *pegs, Colouring colouring) {
  return g_strdup_printf(
      "the colour counts by (%s) mod 3 are %" PRId64 " %" PRId64 " %" PRId64,
      colouring == COLOURING_SUM ? "x+y" : "x-y", board_colour_count(pegs, colouring, 0),
      board_colour_count(pegs, colouring, 1), board_colour_count(pegs, colouring, 2));
}

static char *reason_from_colours(const Position *position, Colouring colouring) {
  const Board *pegs = position->pegs;
  int last_colour = board_last_colour(pegs, colouring);
  if (last_colour < 0) {
    g_autofree char *counts = describe_colour_counts(pegs, colouring);
    return g_strdup_printf(
        "%s, all %s; every jump flips all three parities, so they never become 1 0 0", counts,
        board_colour_count(pegs, colouring, 0) % 2 ? "odd" : "even");
  }
  Square finish;
  if (!goal_finish(position->goal, &finish))
    return NULL;
  int finish_colour = square_colour(finish, colouring);
  if (finish_colour == last_colour)
    return NULL;
  g_autofree char *counts = describe_colour_counts(pegs, colouring);
  return g_strdup_printf("%s, so a last peg must stand on colour %c, but the finish " SQUARE_FORMAT
                         " is %c",
                         counts, 'A' + last_colour, SQUARE_PARTS(finish), 'A' + finish_colour);
}

static char *reason_against_one_peg(const Position *position) {
  if (!goal_leaves_one_peg(position->goal))
    return NULL;
  if (!board_count(position->pegs))
    return g_strdup("there are no pegs");
  char *reason = reason_from_colours(position, COLOURING_SUM);
  return reason ? reason : reason_from_colours(position, COLOURING_DIFFERENCE);
}

char *reason_at_a_glance(const Position *position) {
  char *reason = reason_against_one_peg(position);
  if (reason)
    return reason;
  g_autoptr(GArray) jumps = position_jumps(position, RECT_ALL, 1);
  if (jumps->len || position_is_won(position))
    return NULL;
  return g_strdup("no jump is left");
}

char *reason_within_limit(char *reason) {
  g_autofree char *proof = reason;
  return g_strdup_printf("with no peg allowed past the coordinate limit of %d, %s",
                         COORDINATE_LIMIT, proof);
}

bool may_reach(const Board *pegs, Square square) {
  return board_has(pegs, square) || golden_weight_at(pegs, square) >= 1;
}

static char *describe_win(Goal goal) {
  switch (goal.kind) {
  case GOAL_ONE_PEG:
  case GOAL_FINISH:
    return g_strdup("leaves one peg");
  case GOAL_REACH_SQUARE:
    return g_strdup_printf("reaches " SQUARE_FORMAT, SQUARE_PARTS(goal.square));
  case GOAL_REACH_ROW:
    return g_strdup_printf("reaches row %d", goal.square.y);
  case GOAL_LEAVE:
    return g_strdup_printf("leaves the pattern of %d pegs", goal.pattern->count);
  }
  g_assert_not_reached();
}

char *reason_won(Goal goal, const Line *line) {
  int64_t jumps = line_length(line);
  if (!jumps && !goal_leaves_one_peg(goal))
    return g_strdup("the goal is met");
  g_autofree char *win = describe_win(goal);
  return g_strdup_printf("a line of %" PRId64 " jump%s %s", jumps, plural(jumps), win);
}
