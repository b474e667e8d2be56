#include "solver/prove/pagoda_prices.h"

#include "solver/prove/pagoda_costs.h"
#include "system/memory.h"

#include <math.h>
#include <string.h>

/* Tuned on positions from tests/bench/generate.c. */
static const double FIRST_RATE = 0.4;     /* how far one use raises a price in the first round */
static const double INHERITED_RATE = 0.2; /* the same, if the prices come from an earlier pagoda */
static const double NEEDS_RATE = 0.8;     /* the same, for a few rounds on a new question */
static const double RATE_LEFT_AT_END = 0.1; /* as a share of the first round's */
enum { MOST_USES = 6 /* of one peg that count in one round */ };

/* Heuristic. */
static const double COMPANY_DECAY = 0.5; /* of a peg's company for another, with each square */
enum { DEAREST_INHERITED_PRICE = PAGODA_TOTAL / 8 };

/* Of the total. It keeps every price positive. */
static const double LEAST_SHARE = 1e-4;

/* Marks the pegs with least company, and takes them out of `unmarked`. */
static void choose_marks(Pagoda *pagoda, const CellGrid *grid, uint8_t *unmarked, int marks) {
  g_autofree double *company = cell_grid_weights(grid, unmarked, COMPANY_DECAY);
  while (pagoda->marks < marks) {
    int loneliest = NO_CELL;
    for (int cell = 0; cell < grid->cells; cell++)
      if (unmarked[cell] && (loneliest == NO_CELL || company[cell] < company[loneliest]))
        loneliest = cell;
    if (loneliest == NO_CELL)
      return;
    unmarked[loneliest] = false;
    pagoda->marked[pagoda->marks++] = loneliest;
  }
}

/* Scales the shares to add up to about 1, and divides PAGODA_TOTAL by them. */
static void set_prices(Costing *costing, const uint8_t *unmarked, double *shares) {
  int cells = costing->grid->cells;
  double total = 0;
  for (int cell = 0; cell < cells; cell++)
    total += shares[cell];
  for (int cell = 0; cell < cells; cell++) {
    if (unmarked[cell]) {
      shares[cell] = fmax(shares[cell] / total, LEAST_SHARE);
      costing->price[cell] = (int32_t)(shares[cell] * PAGODA_TOTAL);
    } else {
      costing->price[cell] = UNAFFORDABLE;
    }
  }
}

/* Prices the `needs`, or a win if that is NULL, and counts the pegs that the cheapest way buys.
 * False if there is nothing to improve. */
static bool find_uses(Costing *costing, const GArray *needs, double *uses, Budget *budget) {
  const Pagoda *pagoda = costing->pagoda;
  memset(uses, 0, pagoda->cells * sizeof *uses);
  if (!needs) {
    int root = costing_evaluate(costing, budget);
    if (pagoda->slack < 0 || root == NO_CELL)
      return false;
    costing_count_uses(costing, (1 << pagoda->marks) - 1, root, uses);
    return true;
  }
  costing_evaluate_needs(costing, needs);
  for (guint i = 0; i < needs->len && pagoda->slack >= 0; i++) {
    Need need = g_array_index(needs, Need, i);
    costing_count_uses(costing, need.label, need.cell, uses);
  }
  return pagoda->slack >= 0;
}

/* Multiplicative updates. A real win uses each peg once, so pegs that the cheapest tree buys more
 * often get dearer, and unused ones cheaper. Leaves the pagoda with the least slack seen. */
static void improve_prices(Costing *costing, const uint8_t *unmarked, double *shares,
                           const GArray *needs, int rounds, double rate, Budget *budget) {
  Pagoda *pagoda = costing->pagoda;
  int cells = pagoda->cells;
  const int32_t *unlabelled_cost = pagoda->cost;
  g_autofree double *best_shares = g_memdup2(shares, cells * sizeof *shares);
  g_autofree double *uses = g_new(double, cells);
  g_autofree double *mean_uses = g_new0(double, cells); /* the last round counts for half */
  int32_t least_slack = INT32_MAX;
  double fade = pow(RATE_LEFT_AT_END, 1.0 / rounds);
  for (int round = 0; round < rounds && !budget_spent(budget); round++) {
    set_prices(costing, unmarked, shares);
    if (!find_uses(costing, needs, uses, budget)) {
      if (needs)
        costing_evaluate(costing, budget);
      return;
    }
    if (pagoda->slack < least_slack) {
      least_slack = pagoda->slack;
      memcpy(best_shares, shares, cells * sizeof *shares);
    }
    for (int cell = 0; cell < cells; cell++)
      if (unmarked[cell]) {
        mean_uses[cell] = (mean_uses[cell] + fmin(uses[cell], MOST_USES)) / 2;
        shares[cell] = unlabelled_cost[cell] * (1 + rate * mean_uses[cell]);
      }
    rate *= fade;
  }
  set_prices(costing, unmarked, best_shares);
  costing_evaluate(costing, budget);
}

static double first_share(const Pagoda *earlier, int cell) {
  if (!earlier)
    return 1;
  return CLAMP(earlier->cost[cell], 1, DEAREST_INHERITED_PRICE);
}

static Pagoda *make_pagoda(const CellGrid *grid, const uint8_t *pegs, int marks, int rounds,
                           const Pagoda *earlier, const GArray *needs, Budget *budget) {
  g_assert(marks <= PAGODA_MAX_MARKS);
  int cells = grid->cells;
  Pagoda *pagoda = g_new0(Pagoda, 1);
  pagoda->cells = cells;
  g_autofree uint8_t *unmarked = g_memdup2(pegs, cells);
  choose_marks(pagoda, grid, unmarked, marks);
  pagoda->cost = memory_try(((size_t)cells << pagoda->marks) * sizeof *pagoda->cost);
  if (!pagoda->cost) {
    budget->short_of_memory = true;
    pagoda_free(pagoda);
    return NULL;
  }
  g_autofree double *shares = g_new0(double, cells);
  for (int cell = 0; cell < cells; cell++)
    if (unmarked[cell])
      shares[cell] = first_share(earlier, cell);
  g_auto(Costing) costing = costing_start(grid, pagoda);
  double rate = earlier ? INHERITED_RATE : FIRST_RATE;
  improve_prices(&costing, unmarked, shares, needs, rounds, needs ? NEEDS_RATE : rate, budget);
  return pagoda;
}

Pagoda *pagoda_new(const CellGrid *grid, const uint8_t *pegs, int marks, int rounds,
                   const Pagoda *earlier, Budget *budget) {
  return make_pagoda(grid, pegs, marks, rounds, earlier, NULL, budget);
}

Pagoda *pagoda_against(const CellGrid *grid, const GArray *needs, int rounds, const Pagoda *earlier,
                       Budget *budget) {
  return make_pagoda(grid, grid->peg, earlier->marks, rounds, earlier, needs, budget);
}

void pagoda_free(Pagoda *pagoda) {
  if (pagoda)
    g_free(pagoda->cost);
  g_free(pagoda);
}
