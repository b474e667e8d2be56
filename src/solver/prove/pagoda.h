/* A pagoda function that knows about stray pegs.
 *
 * Conway's pagoda function gives each square a value, such that for every jump
 *
 *     value(from) + value(over) >= value(to).
 *
 * The total over the pegs then never rises, so a position worth less than the goal is lost. It
 * cannot see that an outlying peg must be fetched before it can be of any help.
 *
 * This one generalises it by letting the value of a peg depend on its history as well as its
 * square. Read a win as a family tree: each jump merges two pegs into one, the leaves are the pegs
 * of the start, and the root stands on a goal cell. Mark a few outlying pegs, and let a peg's label
 * be the set of marks among its ancestors. For any two labels a and b with no mark in common,
 *
 *     cost[a][from] + cost[b][over] >= cost[a | b][to],
 *
 * and a win must end with at least the cost of all the marks on a goal cell. With no marks, this is
 * Conway's function again.
 *
 * The waste of a jump is the left side less the right. The slack is the total cost of the pegs at
 * the start, less the least that a win ends with. A line that wastes more than the slack is lost.
 *
 * The costs follow from a price on each unmarked peg (pagoda_costs.h). The bound holds for any
 * prices, in exact integers; good prices (pagoda_prices.h) only make the slack small.
 *
 * Goals: sound only for those that leave one peg, since a second survivor could keep a mark from
 * the root. It reads the goal cells of cell_grid_new, which asserts that. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

enum {
  PAGODA_MAX_MARKS = 12,
  PAGODA_TOTAL = 1 << 20, /* the prices add up to about this */
};

/* A peg that is wanted on a cell, with just these marks among its ancestors. */
typedef struct {
  uint16_t label, cell;
} Need;

typedef struct {
  int cells;
  int marks;
  int marked[PAGODA_MAX_MARKS]; /* the cell that starts with label 1 << i */
  int32_t *cost;                /* by label * cells + cell */
  int32_t slack;                /* negative if the position is lost */
  int64_t work;                 /* spent on making it, in cells visited */
} Pagoda;

/* What a jump between open cells wastes, given the labels of the two pegs. Never negative. */
static inline int32_t pagoda_waste(const Pagoda *pagoda, int from, int step, int jumper,
                                   int jumped) {
  const int32_t *cost = pagoda->cost + from;
  return cost[jumper * pagoda->cells] + cost[jumped * pagoda->cells + step] -
         cost[(jumper | jumped) * pagoda->cells + 2 * step];
}
