#include "pegs/generate.h"

#include "pegs/board_queries.h"

static int compare_jumps(const void *first, const void *second) {
  const Jump *a = first;
  const Jump *b = second;
  if (a->from.x != b->from.x)
    return a->from.x - b->from.x;
  if (a->from.y != b->from.y)
    return a->from.y - b->from.y;
  if (a->to.x != b->to.x)
    return a->to.x - b->to.x;
  return a->to.y - b->to.y;
}

bool random_jump(const Position *position, Rect area, GRand *random, Jump *jump) {
  enum { MOST_CHOICES = 4096 };
  g_autoptr(GArray) jumps = position_jumps(position, area, MOST_CHOICES);
  /* The order of tiles depends on how the position was reached; the choice should not. */
  g_array_sort(jumps, compare_jumps);
  if (!jumps->len)
    return false;
  *jump = g_array_index(jumps, Jump, g_rand_int_range(random, 0, (gint32)jumps->len));
  return true;
}

static bool is_vacant(const Position *position, Square square) {
  return position_has_square(position, square) && !board_has(position->pegs, square);
}

static int neighbours(const Board *pegs, Square square) {
  int count = 0;
  for (int way = 0; way < WAY_COUNT; way++)
    count += board_has(pegs, square_step(square, DIRECTIONS[way], 1));
  return count;
}

/* How much taking a jump back packs the pegs together, plus enough chance to vary the shape. */
static double score_unjump(const Board *pegs, Jump jump, GRand *random) {
  enum { MOST_LUCK = 4 /* in neighbours */ };
  return g_rand_double_range(random, 0, MOST_LUCK) + neighbours(pegs, jump.from) +
         neighbours(pegs, jump_over(jump)) - neighbours(pegs, jump.to);
}

/* Takes back one jump, and keeps the list of the pegs' `squares` in step. False if none can be. */
static bool take_one_back(Position *position, GArray *squares, GRand *random) {
  Square *best_peg = NULL;
  Jump best = {0};
  double best_score = -G_MAXDOUBLE;
  for (guint i = 0; i < squares->len; i++)
    for (int way = 0; way < WAY_COUNT; way++) {
      Square *peg = &g_array_index(squares, Square, i);
      Jump jump = {square_step(*peg, DIRECTIONS[way], 2), *peg};
      if (!is_vacant(position, jump.from) || !is_vacant(position, jump_over(jump)))
        continue;
      double score = score_unjump(position->pegs, jump, random);
      if (score > best_score) {
        best_peg = peg;
        best = jump;
        best_score = score;
      }
    }
  if (!best_peg)
    return false;
  board_unjump(position->pegs, best);
  *best_peg = jump_over(best);
  g_array_append_val(squares, best.from);
  return true;
}

void grow_backwards(Position *position, int pegs, GRand *random) {
  g_autoptr(GArray) squares = board_list(position->pegs, RECT_ALL);
  while ((int)squares->len < pegs)
    if (!take_one_back(position, squares, random))
      return;
}
