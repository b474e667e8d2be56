#include "solver/tariff.h"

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
  const Arena *arena;
  Tariff *tariff;
  int first, count; /* the cells between the closed borders, rounded up to whole vectors */
  int32_t *floor;   /* PRICELESS on closed cells, else 0 */
  int32_t *price;   /* PRICELESS where there is no unmarked peg */
  int32_t *next;
  double *uses; /* how often the cheapest tree buys each peg */
} Pricing;

static int32_t *costs_of(const Pricing *pricing, int label) {
  return pricing->tariff->cost + label * pricing->tariff->cells;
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
  int first = pricing->first, count = pricing->count, stride = pricing->arena->stride;
  int32_t *best = pricing->next, *costs = costs_of(pricing, label) + first;
  for (int i = 0; i < count; i++)
    best[i] = label ? PRICELESS : pricing->price[first + i];
  int lowest = label & -label, rest = label ^ lowest, passes = 0;
  if (label && !rest)
    best[pricing->tariff->marked[__builtin_ctz((unsigned)label)] - first] = 0;
  for (int part = rest; part; part = (part - 1) & rest, passes++)
    merge_into(best, costs_of(pricing, part) + first, costs_of(pricing, label ^ part) + first,
               stride, count);
  commit(costs, best, pricing->floor + first, count);
  do {
    merge_into(best, costs, costs_of(pricing, 0) + first, stride, count);
    passes++;
  } while (commit(costs, best, pricing->floor + first, count));
  pricing->tariff->work += (int64_t)passes * count;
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
      int over = cell + pricing->arena->step[way], from = over + pricing->arena->step[way];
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
  const Arena *arena = pricing->arena;
  int labels = 1 << pricing->tariff->marks, cheapest = -1;
  for (int label = 0; label < labels; label++) {
    if (label % 4 == 3 && budget_spent(budget)) {
      memset(pricing->tariff->cost, 0, (size_t)labels * arena->cells * sizeof(int32_t));
      pricing->tariff->slack = TARIFF_TOTAL;
      return -1;
    }
    cost_label(pricing, label);
  }
  int32_t owned = 0, needed = PRICELESS;
  for (int cell = 0; cell < arena->cells; cell++) {
    if (pricing->price[cell] < PRICELESS)
      owned += costs_of(pricing, 0)[cell];
    if (arena->goal[cell] && costs_of(pricing, labels - 1)[cell] < needed)
      needed = costs_of(pricing, labels - 1)[cheapest = cell];
  }
  pricing->tariff->slack = owned - needed;
  return cheapest;
}

/* Marks the pegs with least company. */
static void choose_marks(Tariff *tariff, const Arena *arena, uint8_t *unmarked, int marks) {
  g_autofree double *company = arena_weights(arena, unmarked, 0.5);
  for (; tariff->marks < marks; tariff->marks++) {
    int loneliest = -1;
    for (int cell = 0; cell < arena->cells; cell++)
      if (unmarked[cell] && (loneliest < 0 || company[cell] < company[loneliest]))
        loneliest = cell;
    if (loneliest < 0)
      return;
    unmarked[loneliest] = false;
    tariff->marked[tariff->marks] = loneliest;
  }
}

static void set_prices(Pricing *pricing, const uint8_t *unmarked, double *shares) {
  double total = 0;
  for (int cell = 0; cell < pricing->arena->cells; cell++)
    total += shares[cell];
  for (int cell = 0; cell < pricing->arena->cells; cell++) {
    if (unmarked[cell])
      shares[cell] = fmax(shares[cell] / total, 1e-4);
    pricing->price[cell] = unmarked[cell] ? (int32_t)(shares[cell] * TARIFF_TOTAL) : PRICELESS;
  }
}

/* Pegs that the cheapest tree buys more than once get dearer, and unused ones cheaper. */
static void improve_prices(Pricing *pricing, const uint8_t *unmarked, double *shares, int rounds,
                           double boldness, Budget *budget) {
  int cells = pricing->arena->cells;
  Tariff *tariff = pricing->tariff;
  g_autofree double *best = g_memdup2(shares, cells * sizeof *shares);
  g_autofree double *trend = g_new0(double, cells);
  int32_t least_slack = INT32_MAX;
  double fade = pow(LAST_BOLDNESS, 1.0 / rounds);
  for (int round = 0; round < rounds && !budget_spent(budget); round++) {
    set_prices(pricing, unmarked, shares);
    int goal = evaluate(pricing, budget);
    if (tariff->slack < 0 || goal < 0)
      return;
    if (tariff->slack < least_slack) {
      least_slack = tariff->slack;
      memcpy(best, shares, cells * sizeof *shares);
    }
    memset(pricing->uses, 0, cells * sizeof *pricing->uses);
    count_uses(pricing, (1 << tariff->marks) - 1, goal);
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

Tariff *tariff_new(const Arena *arena, const uint8_t *pegs, int marks, int rounds,
                   const Tariff *earlier, Budget *budget) {
  int cells = arena->cells;
  Tariff *tariff = g_new0(Tariff, 1);
  g_autofree uint8_t *unmarked = g_memdup2(pegs, cells);
  choose_marks(tariff, arena, unmarked, marks);
  tariff->cells = cells;
  tariff->cost = memory_try(((size_t)cells << tariff->marks) * sizeof *tariff->cost);
  if (!tariff->cost) {
    budget->short_of_memory = true;
    tariff_free(tariff);
    return NULL;
  }
  for (int i = 0; i < cells << tariff->marks; i++)
    tariff->cost[i] = PRICELESS;

  g_autofree int32_t *scratch = g_new(int32_t, 3 * (size_t)cells);
  g_autofree double *uses = g_new(double, cells), *shares = g_new0(double, cells);
  int first = ARENA_BORDER * arena->stride;
  Pricing pricing = {.arena = arena,
                     .tariff = tariff,
                     .first = first,
                     .count = (cells - 2 * first + LANES - 1) & -LANES,
                     .floor = scratch,
                     .price = scratch + cells,
                     .next = scratch + 2 * cells,
                     .uses = uses};
  for (int cell = 0; cell < cells; cell++) {
    pricing.floor[cell] = arena->open[cell] ? 0 : PRICELESS;
    if (unmarked[cell])
      shares[cell] = earlier ? CLAMP(earlier->cost[cell], 1, TARIFF_TOTAL / 8) : 1;
  }
  improve_prices(&pricing, unmarked, shares, rounds, earlier ? FIRST_BOLDNESS / 2 : FIRST_BOLDNESS,
                 budget);
  return tariff;
}

void tariff_free(Tariff *tariff) {
  if (tariff)
    g_free(tariff->cost);
  g_free(tariff);
}
