#include "solver/prove/pagoda_costs.h"

#include "solver/vector.h"

#include <string.h>

enum {
  LANES = 16, /* costs in the widest vector */
  LABELS_PER_CLOCK_READING = 4,
};

static int32_t *costs_of(const Costing *costing, int label) {
  return costing->pagoda->cost + label * costing->pagoda->cells;
}

Costing costing_start(const CellGrid *grid, Pagoda *pagoda) {
  int border_cells = GRID_BORDER * grid->stride;
  Costing costing = {.grid = grid,
                     .pagoda = pagoda,
                     .price = g_new(int32_t, grid->cells),
                     .first_cell = border_cells,
                     .cell_count = whole_vectors(grid->cells - 2 * border_cells + LANES - 1, LANES),
                     .floor = g_new(int32_t, grid->cells),
                     .best = g_new(int32_t, grid->cells)};
  for (int cell = 0; cell < grid->cells; cell++)
    costing.floor[cell] = grid->open[cell] ? 0 : UNAFFORDABLE;
  int costs = grid->cells << pagoda->marks;
  for (int i = 0; i < costs; i++)
    pagoda->cost[i] = UNAFFORDABLE;
  return costing;
}

void costing_clear(Costing *costing) {
  g_free(costing->price);
  g_free(costing->floor);
  g_free(costing->best);
}

/* Lowers best[i] to the cost of landing there by merging a peg of `a` with a peg of `b`. Either may
 * be the one that jumps, from any of four directions. */
static inline void merge_into(int32_t *restrict best, const int32_t *a, const int32_t *b,
                              int stride, int count) {
  for (int i = 0; i < whole_vectors(count, LANES); i++) {
    int32_t left = MIN(a[i - 2] + b[i - 1], b[i - 2] + a[i - 1]);
    int32_t right = MIN(a[i + 2] + b[i + 1], b[i + 2] + a[i + 1]);
    int32_t below = MIN(a[i - 2 * stride] + b[i - stride], b[i - 2 * stride] + a[i - stride]);
    int32_t above = MIN(a[i + 2 * stride] + b[i + stride], b[i + 2 * stride] + a[i + stride]);
    best[i] = MIN(best[i], MIN(MIN(left, right), MIN(below, above)));
  }
}

/* Copies `best` to `costs`, but for closed cells. Returns whether any cost changed. */
static inline bool store_costs(int32_t *restrict costs, const int32_t *best, const int32_t *floor,
                               int count) {
  int32_t changed = 0;
  for (int i = 0; i < whole_vectors(count, LANES); i++) {
    int32_t cost = MAX(best[i], floor[i]);
    changed |= cost ^ costs[i];
    costs[i] = cost;
  }
  return changed;
}

/* Needs the costs of every smaller label. */
VECTORISED static void cost_label(Costing *costing, int label) {
  int first = costing->first_cell;
  int count = costing->cell_count;
  int stride = costing->grid->stride;
  int32_t *best = costing->best;
  int32_t *costs = costs_of(costing, label) + first;
  int other_marks = label & (label - 1); /* all but the lowest */
  int passes = 0;

  /* Trees of no jumps: an unmarked peg at its price, or a marked one for nothing. */
  for (int i = 0; i < count; i++)
    best[i] = label ? UNAFFORDABLE : costing->price[first + i];
  if (label && !other_marks)
    best[costing->pagoda->marked[__builtin_ctz((unsigned)label)] - first] = 0;

  /* Trees whose last jump joins two sets of marks. Leaving the lowest mark out of `part` visits
   * each way of splitting the label once. */
  for (int part = other_marks; part; part = (part - 1) & other_marks) {
    merge_into(best, costs_of(costing, part) + first, costs_of(costing, label ^ part) + first,
               stride, count);
    passes++;
  }
  store_costs(costs, best, costing->floor + first, count);

  /* Trees whose last jump takes in an unlabelled peg. These build on each other, until none is
   * cheaper. */
  do {
    merge_into(best, costs, costs_of(costing, 0) + first, stride, count);
    passes++;
  } while (store_costs(costs, best, costing->floor + first, count));
  costing->pagoda->work += (int64_t)passes * count;
}

/* Half-made costs would break the inequality. With all of them zero, no jump wastes anything. */
static void make_trivial(Pagoda *pagoda) {
  memset(pagoda->cost, 0, ((size_t)pagoda->cells << pagoda->marks) * sizeof *pagoda->cost);
  pagoda->slack = PAGODA_TOTAL;
}

/* The marked pegs cost nothing where they start. */
static int32_t cost_of_pegs(const Costing *costing) {
  int32_t owned = 0;
  for (int cell = 0; cell < costing->grid->cells; cell++)
    if (costing->price[cell] < UNAFFORDABLE)
      owned += costs_of(costing, 0)[cell];
  g_assert(owned < UNAFFORDABLE);
  return owned;
}

int costing_evaluate(Costing *costing, Budget *budget) {
  const CellGrid *grid = costing->grid;
  int all_marks = (1 << costing->pagoda->marks) - 1;
  for (int label = 0; label <= all_marks; label++) {
    if ((label + 1) % LABELS_PER_CLOCK_READING == 0 && budget_spent(budget)) {
      make_trivial(costing->pagoda);
      return NO_CELL;
    }
    cost_label(costing, label);
  }
  const int32_t *fully_labelled = costs_of(costing, all_marks);
  int32_t needed = UNAFFORDABLE;
  int cheapest = NO_CELL;
  for (int cell = 0; cell < grid->cells; cell++)
    if (grid->goal[cell] && fully_labelled[cell] < needed) {
      needed = fully_labelled[cell];
      cheapest = cell;
    }
  costing->pagoda->slack = cost_of_pegs(costing) - needed;
  return cheapest;
}

void costing_evaluate_needs(Costing *costing, const GArray *needs) {
  cost_label(costing, 0);
  int32_t slack = cost_of_pegs(costing);
  for (guint i = 0; i < needs->len && slack >= 0; i++) {
    Need need = g_array_index(needs, Need, i);
    /* The parts of the label, in rising order. */
    for (int part = need.label & -need.label; part; part = (part - need.label) & need.label)
      cost_label(costing, part);
    slack -= costs_of(costing, need.label)[need.cell];
  }
  costing->pagoda->slack = slack;
}

/* Follows the tree down from its root, by finding a jump that accounts for each cost. Prices are
 * positive, so this ends. */
void costing_count_uses(const Costing *costing, int label, int cell, double *uses) {
  int32_t cost = costs_of(costing, label)[cell];
  if (!label && cost == costing->price[cell]) {
    uses[cell]++;
    return;
  }
  for (int jumper = label;; jumper = (jumper - 1) & label) {
    int jumped = label ^ jumper;
    for (int way = 0; way < WAY_COUNT; way++) {
      int over = cell + costing->grid->step[way];
      int from = over + costing->grid->step[way];
      if (costs_of(costing, jumper)[from] + costs_of(costing, jumped)[over] == cost) {
        costing_count_uses(costing, jumper, from, uses);
        costing_count_uses(costing, jumped, over, uses);
        return;
      }
    }
    if (!jumper)
      return; /* no jump does: this is a marked peg where it starts */
  }
}
