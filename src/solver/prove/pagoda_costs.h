/* The exact half of pagoda.h: from prices to costs. Only pagoda_prices.c uses it.
 *
 * cost[label][cell] is the price of the cheapest tree of jumps that puts a peg with that label on
 * that cell, if unmarked pegs could be bought many times and pegs never blocked each other. Two
 * trees and a jump make a tree, so the costs meet the pagoda inequality. They are found by dynamic
 * programming over the sets of marks, as for a Steiner tree. */
#pragma once

#include "solver/prove/pagoda.h"

/* Costs stop here, far above any slack, so two can be added in 32 bits. Capping keeps the pagoda
 * inequality true. */
enum { UNAFFORDABLE = 1 << 28 };

typedef struct {
  const CellGrid *grid;
  Pagoda *pagoda;
  int32_t *price; /* for the caller to set: positive on unmarked pegs, UNAFFORDABLE elsewhere */
  int first_cell; /* of those between the closed borders */
  int cell_count; /* of the same, rounded up to whole vectors */
  int32_t *floor; /* the least cost of each cell: UNAFFORDABLE if it is closed, else 0 */
  int32_t *best;  /* the costs of one label while they are being lowered, from first_cell on */
} Costing;

/* The pagoda must have its marks, and room for its costs. */
Costing costing_start(const CellGrid *grid, Pagoda *pagoda);
void costing_clear(Costing *costing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Costing, costing_clear)

/* Fills in the pagoda's costs and slack at the present prices, and returns the goal cell that is
 * cheapest with all the marks. Returns NO_CELL if no tree reaches one, and the slack is then
 * negative; or if the budget is spent, and the pagoda then cuts nothing. */
int costing_evaluate(Costing *costing, Budget *budget);

/* The same for a forest with these roots, whose labels share no mark. Only the costs of their
 * labels and of parts of those are filled in. */
void costing_evaluate_needs(Costing *costing, const GArray *needs);

/* Adds to `uses`, by cell, how often one cheapest tree for `label` on `cell` buys each peg. */
void costing_count_uses(const Costing *costing, int label, int cell, double *uses);
