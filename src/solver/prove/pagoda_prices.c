#include "solver/prove/pagoda_prices.h"

#include "solver/prove/pagoda_costs.h"
#include "system/memory.h"

#include <math.h>
#include <string.h>

/* Tuned on positions from tests/bench/generate.c. */
static const double FIRST_RATE = 0.4;     /* how far one use raises a price in the first round */
static const double INHERITED_RATE = 0.2; /* the same, if the prices come from an earlier pagoda */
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

/* Multiplicative updates. A real win uses each peg once, so pegs that the cheapest tree buys more
 * often get dearer, and unused ones cheaper. Leaves the pagoda with the least slack seen. */
static void improve_prices(Costing *costing, const uint8_t *unmarked, double *shares, int rounds,
                           double rate, Budget *budget) {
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
    int root = costing_evaluate(costing, budget);
    if (pagoda->slack < 0 || root == NO_CELL)
      return;
    if (pagoda->slack < least_slack) {
      least_slack = pagoda->slack;
      memcpy(best_shares, shares, cells * sizeof *shares);
    }
    memset(uses, 0, cells * sizeof *uses);
    costing_count_uses(costing, (1 << pagoda->marks) - 1, root, uses);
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

Pagoda *pagoda_new(const CellGrid *grid, const uint8_t *pegs, int marks, int rounds,
                   const Pagoda *earlier, Budget *budget) {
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
  improve_prices(&costing, unmarked, shares, rounds, earlier ? INHERITED_RATE : FIRST_RATE, budget);
  return pagoda;
}

void pagoda_free(Pagoda *pagoda) {
  if (pagoda)
    g_free(pagoda->cost);
  g_free(pagoda);
}
