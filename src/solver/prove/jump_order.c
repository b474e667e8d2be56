#include "solver/prove/jump_order.h"

#include "solver/key.h"
#include "solver/table.h"

enum {
  MOST_POSITIONS = 200000, /* some tens of milliseconds */
  SET_WORDS = (ORDER_MAX_JUMPS + 63) / 64,
};

typedef struct {
  const CellGrid *grid;
  const CellJump *jumps; /* sorted, so that equal ones are side by side */
  int count;
  uint8_t *peg;
  uint8_t *takers, *landers; /* by cell, the unplayed jumps that empty it, and that fill it */
  uint64_t unplayed[SET_WORDS];
  Table failed; /* sets of unplayed jumps */
  CellJump *line;
} Ordering;

static int compare_jumps(const void *first, const void *second) {
  const CellJump *a = first;
  const CellJump *b = second;
  return a->from != b->from ? a->from - b->from : a->way - b->way;
}

/* Of equal jumps, only the first that is unplayed may be. */
static bool may_play(const Ordering *ordering, int index) {
  CellJump jump = ordering->jumps[index];
  const uint8_t *peg = ordering->peg + jump.from;
  int step = ordering->grid->step[jump.way];
  if (!peg[0] || !peg[step] || peg[2 * step] || !key_has(ordering->unplayed, index))
    return false;
  return !index || !key_has(ordering->unplayed, index - 1) ||
         compare_jumps(&jump, &ordering->jumps[index - 1]);
}

/* A cell is emptied and filled by turns. If no other jump can be the next to change any of this
 * one's cells, it might as well be played at once. */
static bool has_no_rival(const Ordering *ordering, int index) {
  CellJump jump = ordering->jumps[index];
  int step = ordering->grid->step[jump.way];
  return ordering->takers[jump.from] == 1 && ordering->takers[jump.from + step] == 1 &&
         ordering->landers[jump.from + 2 * step] == 1;
}

/* Adds a jump to the unplayed if `change` is 1, and takes it from them if that is -1. */
static void count_unplayed(Ordering *ordering, int index, int change) {
  CellJump jump = ordering->jumps[index];
  int step = ordering->grid->step[jump.way];
  ordering->takers[jump.from] += change;
  ordering->takers[jump.from + step] += change;
  ordering->landers[jump.from + 2 * step] += change;
  key_toggle(ordering->unplayed, index);
}

static void toggle_pegs(Ordering *ordering, int index) {
  CellJump jump = ordering->jumps[index];
  for (int along = 0; along < 3; along++)
    ordering->peg[jump.from + along * ordering->grid->step[jump.way]] ^= 1;
}

static Proof play_the_rest(Ordering *ordering, int played) {
  Table *failed = &ordering->failed;
  if (played == ordering->count)
    return PROOF_WIN;
  if (table_find(failed, ordering->unplayed))
    return PROOF_LOSS;
  int first = 0;
  int end = ordering->count;
  for (int index = 0; index < end; index++)
    if (may_play(ordering, index) && has_no_rival(ordering, index)) {
      first = index;
      end = index + 1;
    }
  for (int index = first; index < end; index++) {
    if (!may_play(ordering, index))
      continue;
    ordering->line[played] = ordering->jumps[index];
    toggle_pegs(ordering, index);
    count_unplayed(ordering, index, -1);
    Proof proof = play_the_rest(ordering, played + 1);
    count_unplayed(ordering, index, 1);
    toggle_pegs(ordering, index);
    if (proof != PROOF_LOSS)
      return proof;
  }
  if (failed->used >= MOST_POSITIONS ||
      (table_is_crowded(failed) && !table_resize(failed, 4 * failed->slots)))
    return PROOF_OUT_OF_DEPTH;
  table_add(failed, ordering->unplayed);
  return PROOF_LOSS;
}

void sort_jumps(GArray *jumps) {
  g_array_sort(jumps, compare_jumps);
}

Proof order_jumps(const CellGrid *grid, GArray *jumps, int64_t *effort) {
  g_assert(jumps->len <= ORDER_MAX_JUMPS);
  g_autoptr(GArray) sorted = g_array_copy(jumps);
  sort_jumps(sorted);
  g_autofree uint8_t *peg = g_memdup2(grid->peg, grid->cells);
  g_autofree uint8_t *takers = g_new0(uint8_t, grid->cells);
  g_autofree uint8_t *landers = g_new0(uint8_t, grid->cells);
  Ordering ordering = {grid,    (void *)sorted->data,       (int)sorted->len, peg, takers,
                       landers, .line = (void *)jumps->data};
  for (int index = 0; index < ordering.count; index++)
    count_unplayed(&ordering, index, 1);
  table_init(&ordering.failed, SET_WORDS, 0);
  Proof proof = play_the_rest(&ordering, 0);
  *effort += (int64_t)ordering.failed.used;
  table_clear(&ordering.failed);
  return proof;
}
