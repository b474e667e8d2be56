/* A resource count that knows about stray pegs.
 *
 * Read a win as a family tree: each jump merges two pegs into one, the leaves are the pegs of the
 * start, and the root stands on a goal. Mark a few outlying pegs, put a price on each of the
 * others, and let a peg's label be the set of marks among its ancestors. cost[label][cell] is the
 * price of the cheapest tree that puts a peg with that label on that cell, if unmarked pegs could
 * be bought many times and pegs never blocked each other.
 *
 * No jump raises the total cost of the pegs on the board, and a win ends with at least the cost of
 * all the marks on a goal. The difference is the slack: a line that wastes more than that is lost.
 * This holds for any prices, in exact integers; good prices only make the slack small. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

enum { PAGODA_MAX_MARKS = 12, PAGODA_TOTAL = 1 << 20 /* the prices add up to about this */ };

typedef struct {
  int cells, marks;
  int marked[PAGODA_MAX_MARKS]; /* the cell that starts with label 1 << i */
  int32_t *cost;                /* by label * cells + cell */
  int32_t slack;                /* negative if the position is lost */
  int64_t work;                 /* a measure of the effort spent, in cells visited */
} Pagoda;

/* Marks up to `marks` of `pegs`, one flag a cell, and improves the prices for `rounds` rounds,
 * starting from those of `earlier` if that is not NULL. Needs at least two pegs. NULL if there is
 * no memory for it. */
Pagoda *pagoda_new(const CellGrid *grid, const uint8_t *pegs, int marks, int rounds,
                   const Pagoda *earlier, Budget *budget);
void pagoda_free(Pagoda *pagoda);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pagoda, pagoda_free)

/* What a jump from `from` wastes, given the labels of the two pegs. Never negative. */
static inline int32_t pagoda_waste(const Pagoda *pagoda, int from, int step, int jumper,
                                   int jumped) {
  const int32_t *cost = pagoda->cost + from;
  return cost[jumper * pagoda->cells] + cost[jumped * pagoda->cells + step] -
         cost[(jumper | jumped) * pagoda->cells + 2 * step];
}
