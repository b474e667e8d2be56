#include "solver/prove/pagoda.h"

#include "solver/vector.h"
#include "system/memory.h"

#include <math.h>
#include <string.h>

/* Costs stop here, far above any slack. Capping keeps "no jump raises the total" true. */
static const int32_t PRICELESS = 1 << 28;

/* How far one use raises a price in the first round, and the share of that left in the last. */
static const double FIRST_BOLDNESS = 0.4, LAST_BOLDNESS = 0.1;

enum { LANES = 16, MOST_USES = 6 /* that count in one round */ };

typedef struct {
  const CellGrid *grid;
  Pagoda *pagoda;
  int first, count; /* the cells between the closed borders, rounded up to whole vectors */
  int32_t *floor;   /* PRICELESS on closed cells, else 0 */
  int32_t *price;   /* PRICELESS where there is no unmarked peg */
  int32_t *next;
  double *uses; /* how often the cheapest tree buys each peg */
} Pricing;

static int32_t *costs_of(const Pricing *pricing, int label) {
  return pricing->pagoda->cost + label * pricing->pagoda->cells;
}

/* Lowers best[i] to the cost of landing there by merging a peg of `a` with a peg of `b`. */
static inline void merge_into(int32_t *restrict best, const int32_t *a, const int32_t *b,
                              int stride, int count) {
  for (int i = 0; i < (count & -LANES); i++) {
    int32_t across = MIN(MIN(a[i - 2] + b[i - 1], b[i - 2] + a[i - 1]),
                         MIN(a[i + 2] + b[i + 1], b[i + 2] + a[i + 1]));
    int32_t upright =
        MIN(MIN(a[i - 2 * stride] + b[i - stride], b[i - 2 * stride] + a[i - stride]),
            MIN(a[i + 2 * stride] + b[i + stride], b[i + 2 * stride] + a[i + stride]));
    best[i] = MIN(best[i], MIN(across, upright));
  }
}

static inline bool commit(int32_t *restrict costs, const int32_t *best, const int32_t *floor,
                          int count) {
  int32_t changed = 0;
  for (int i = 0; i < (count & -LANES); i++) {
    int32_t cost = MAX(best[i], floor[i]);
    changed |= cost ^ costs[i];
    costs[i] = cost;
  }
  return changed;
}

VECTORISED static void cost_label(Pricing *pricing, int label) {
  int first = pricing->first, count = pricing->count, stride = pricing->grid->stride;
  int32_t *best = pricing->next, *costs = costs_of(pricing, label) + first;
  for (int i = 0; i < count; i++)
    best[i] = label ? PRICELESS : pricing->price[first + i];
  int lowest = label & -label, rest = label ^ lowest, passes = 0;
  if (label && !rest)
    best[pricing->pagoda->marked[__builtin_ctz((unsigned)label)] - first] = 0;
  for (int part = rest; part; part = (part - 1) & rest, passes++)
    merge_into(best, costs_of(pricing, part) + first, costs_of(pricing, label ^ part) + first,
               stride, count);
  commit(costs, best, pricing->floor + first, count);
  do {
    merge_into(best, costs, costs_of(pricing, 0) + first, stride, count);
    passes++;
  } while (commit(costs, best, pricing->floor + first, count));
  pricing->pagoda->work += (int64_t)passes * count;
}

/* Follows one cheapest tree down from its root. Prices are positive, so this ends. */
static void count_uses(Pricing *pricing, int label, int cell) {
  int32_t cost = costs_of(pricing, label)[cell];
  if (!label && cost == pricing->price[cell]) {
    pricing->uses[cell]++;
    return;
  }
  for (int part = label;; part = (part - 1) & label) {
    for (int way = 0; way < 4; way++) {
      int over = cell + pricing->grid->step[way], from = over + pricing->grid->step[way];
      if (costs_of(pricing, part)[from] + costs_of(pricing, label ^ part)[over] == cost) {
        count_uses(pricing, part, from);
        count_uses(pricing, label ^ part, over);
        return;
      }
    }
    if (!part)
      return;
  }
}

/* Fills in the costs and the slack at the current prices; returns the cheapest goal, or -1. */
static int evaluate(Pricing *pricing, Budget *budget) {
  const CellGrid *grid = pricing->grid;
  int labels = 1 << pricing->pagoda->marks, cheapest = -1;
  for (int label = 0; label < labels; label++) {
    if (label % 4 == 3 && budget_spent(budget)) {
      memset(pricing->pagoda->cost, 0, (size_t)labels * grid->cells * sizeof(int32_t));
      pricing->pagoda->slack = PAGODA_TOTAL;
      return -1;
    }
    cost_label(pricing, label);
  }
  int32_t owned = 0, needed = PRICELESS;
  for (int cell = 0; cell < grid->cells; cell++) {
    if (pricing->price[cell] < PRICELESS)
      owned += costs_of(pricing, 0)[cell];
    if (grid->goal[cell] && costs_of(pricing, labels - 1)[cell] < needed)
      needed = costs_of(pricing, labels - 1)[cheapest = cell];
  }
  pricing->pagoda->slack = owned - needed;
  return cheapest;
}

/* Marks the pegs with least company. */
static void choose_marks(Pagoda *pagoda, const CellGrid *grid, uint8_t *unmarked, int marks) {
  g_autofree double *company = cell_grid_weights(grid, unmarked, 0.5);
  for (; pagoda->marks < marks; pagoda->marks++) {
    int loneliest = -1;
    for (int cell = 0; cell < grid->cells; cell++)
      if (unmarked[cell] && (loneliest < 0 || company[cell] < company[loneliest]))
        loneliest = cell;
    if (loneliest < 0)
      return;
    unmarked[loneliest] = false;
    pagoda->marked[pagoda->marks] = loneliest;
  }
}

static void set_prices(Pricing *pricing, const uint8_t *unmarked, double *shares) {
  double total = 0;
  for (int cell = 0; cell < pricing->grid->cells; cell++)
    total += shares[cell];
  for (int cell = 0; cell < pricing->grid->cells; cell++) {
    if (unmarked[cell])
      shares[cell] = fmax(shares[cell] / total, 1e-4);
    pricing->price[cell] = unmarked[cell] ? (int32_t)(shares[cell] * PAGODA_TOTAL) : PRICELESS;
  }
}

/* Pegs that the cheapest tree buys more than once get dearer, and unused ones cheaper. */
static void improve_prices(Pricing *pricing, const uint8_t *unmarked, double *shares, int rounds,
                           double boldness, Budget *budget) {
  int cells = pricing->grid->cells;
  Pagoda *pagoda = pricing->pagoda;
  g_autofree double *best = g_memdup2(shares, cells * sizeof *shares);
  g_autofree double *trend = g_new0(double, cells);
  int32_t least_slack = INT32_MAX;
  double fade = pow(LAST_BOLDNESS, 1.0 / rounds);
  for (int round = 0; round < rounds && !budget_spent(budget); round++) {
    set_prices(pricing, unmarked, shares);
    int goal = evaluate(pricing, budget);
    if (pagoda->slack < 0 || goal < 0)
      return;
    if (pagoda->slack < least_slack) {
      least_slack = pagoda->slack;
      memcpy(best, shares, cells * sizeof *shares);
    }
    memset(pricing->uses, 0, cells * sizeof *pricing->uses);
    count_uses(pricing, (1 << pagoda->marks) - 1, goal);
    for (int cell = 0; cell < cells; cell++)
      if (unmarked[cell]) {
        trend[cell] = (trend[cell] + fmin(pricing->uses[cell], MOST_USES)) / 2;
        shares[cell] = costs_of(pricing, 0)[cell] * (1 + boldness * trend[cell]);
      }
    boldness *= fade;
  }
  set_prices(pricing, unmarked, best);
  evaluate(pricing, budget);
}

Pagoda *pagoda_new(const CellGrid *grid, const uint8_t *pegs, int marks, int rounds,
                   const Pagoda *earlier, Budget *budget) {
  int cells = grid->cells;
  Pagoda *pagoda = g_new0(Pagoda, 1);
  g_autofree uint8_t *unmarked = g_memdup2(pegs, cells);
  choose_marks(pagoda, grid, unmarked, marks);
  pagoda->cells = cells;
  pagoda->cost = memory_try(((size_t)cells << pagoda->marks) * sizeof *pagoda->cost);
  if (!pagoda->cost) {
    budget->short_of_memory = true;
    pagoda_free(pagoda);
    return NULL;
  }
  for (int i = 0; i < cells << pagoda->marks; i++)
    pagoda->cost[i] = PRICELESS;

  g_autofree int32_t *scratch = g_new(int32_t, 3 * (size_t)cells);
  g_autofree double *uses = g_new(double, cells), *shares = g_new0(double, cells);
  int first = GRID_BORDER * grid->stride;
  Pricing pricing = {.grid = grid,
                     .pagoda = pagoda,
                     .first = first,
                     .count = (cells - 2 * first + LANES - 1) & -LANES,
                     .floor = scratch,
                     .price = scratch + cells,
                     .next = scratch + 2 * cells,
                     .uses = uses};
  for (int cell = 0; cell < cells; cell++) {
    pricing.floor[cell] = grid->open[cell] ? 0 : PRICELESS;
    if (unmarked[cell])
      shares[cell] = earlier ? CLAMP(earlier->cost[cell], 1, PAGODA_TOTAL / 8) : 1;
  }
  improve_prices(&pricing, unmarked, shares, rounds, earlier ? FIRST_BOLDNESS / 2 : FIRST_BOLDNESS,
                 budget);
  return pagoda;
}

void pagoda_free(Pagoda *pagoda) {
  if (pagoda)
    g_free(pagoda->cost);
  g_free(pagoda);
}
