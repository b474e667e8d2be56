#include "pegs/generate.h"

#include "pegs/board_queries.h"

static int compare_jumps(const void *first, const void *second) {
  const Jump *a = first, *b = second;
  int keys[] = {a->from.x - b->from.x, a->from.y - b->from.y, a->to.x - b->to.x};
  return keys[0] ? keys[0] : keys[1] ? keys[1] : keys[2] ? keys[2] : a->to.y - b->to.y;
}

bool random_jump(const Position *position, Rect area, GRand *random, Jump *jump) {
  enum { MOST_CHOICES = 4096 };
  g_autoptr(GArray) jumps = position_jumps(position, area, MOST_CHOICES);
  /* The order of tiles depends on how the position was reached; the choice should not. */
  g_array_sort(jumps, compare_jumps);
  if (jumps->len)
    *jump = g_array_index(jumps, Jump, g_rand_int_range(random, 0, (gint32)jumps->len));
  return jumps->len;
}

static bool is_vacant(const Position *position, Square square) {
  return position_has_square(position, square) && !board_has(position->pegs, square);
}

static int neighbours(const Board *pegs, Square square) {
  int count = 0;
  for (int way = 0; way < 4; way++)
    count += board_has(pegs, square_step(square, DIRECTIONS[way], 1));
  return count;
}

void grow_backwards(Position *position, int pegs, GRand *random) {
  g_autoptr(GArray) squares = board_list(position->pegs, RECT_ALL);
  while ((int)squares->len < pegs) {
    Jump best = {0};
    guint best_peg = 0;
    double best_score = -G_MAXDOUBLE;
    for (guint choice = 0; choice < 4 * squares->len; choice++) {
      Square to = g_array_index(squares, Square, choice / 4);
      Jump jump = {square_step(to, DIRECTIONS[choice % 4], 2), to};
      if (!is_vacant(position, jump.from) || !is_vacant(position, jump_over(jump)))
        continue;
      double score = g_rand_double_range(random, 0, 4) + neighbours(position->pegs, jump.from) +
                     neighbours(position->pegs, jump_over(jump)) - neighbours(position->pegs, to);
      if (score > best_score) {
        best_score = score;
        best = jump;
        best_peg = choice / 4;
      }
    }
    if (square_equal(best.from, best.to))
      return;
    board_unjump(position->pegs, best);
    g_array_index(squares, Square, best_peg) = jump_over(best);
    g_array_append_val(squares, best.from);
  }
}
