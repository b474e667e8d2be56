#include "solver/prove/prover.h"

#include "solver/prove/pagoda.h"
#include "solver/table.h"
#include "solver/vector.h"
#include "system/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
  MAX_SQUARES = 2048,
  TABLE_MEMORY = 256 << 20,
  UNIT = 2048, /* a weight of 1; the whole plane weighs under 18, so sums fit 16 bits */
  LANES = 32,
  CELLS_PER_POSITION = 400, /* pricing this many cells takes as long as visiting a position */
  PAGODA_MAX_CELLS = 1 << 21,
  FIRST_EFFORT = 1000,
  FIRST_MARKS = 4,
  FIRST_ROUNDS = 12,
  SEARCH_PER_PRICING = 8,
};

typedef enum { WON, LOST, STOPPED } Outcome;

/* A pagoda in force for the positions below the one where it was made. */
typedef struct {
  Pagoda *pagoda;
  uint16_t *label; /* by cell */
} Bound;

/* What a jump changed in one bound. */
typedef struct {
  int32_t waste;
  uint16_t label;
} BoundChange;

typedef struct {
  const CellGrid *grid;
  ProverOptions options;
  Budget *budget;
  int pegs, squares, lanes;
  uint8_t *peg, *empty;
  uint16_t *number;  /* open cells are numbered from 0; closed ones all get `squares` */
  uint16_t *cell_of; /* by number */
  uint64_t *key;     /* a bit a number */
  uint16_t *kernel;  /* the weight of a peg on each square, seen from each square, rounded up */
  uint16_t *weight;  /* the same, summed over the pegs */
  Table lost;
  Bound *bounds;
  int bound_count;
  BoundChange *changes;
  CellJump *line;
  int64_t effort, next_clock;
  bool out_of_time;
} Prover;

static void toggle_key(Prover *prover, int cell) {
  prover->key[prover->number[cell] / 64] ^= (uint64_t)1 << prover->number[cell] % 64;
}

static void toggle(Prover *prover, int from, int step) {
  for (int cell = from, i = 0; i < 3; i++, cell += step) {
    prover->peg[cell] ^= 1;
    prover->empty[cell] ^= 1;
    toggle_key(prover, cell);
  }
}

/* Keeps one row of weights for each number of pegs, so going back costs nothing. */
static uint16_t *weights_now(const Prover *prover) {
  return prover->weight + prover->pegs * prover->lanes;
}

static const uint16_t *kernel_of(const Prover *prover, int cell) {
  return prover->kernel + prover->number[cell] * prover->lanes;
}

/* A peg is taken only if another comes beside it, which needs a weight of 1 from the others. */
VECTORISED static bool strands_a_peg(const Prover *prover, int from, int step) {
  uint16_t *restrict weight = weights_now(prover);
  const uint16_t *before = weight + prover->lanes, *a = kernel_of(prover, from),
                 *b = kernel_of(prover, from + step), *c = kernel_of(prover, from + 2 * step);
  for (int i = 0; i < (prover->lanes & -LANES); i++)
    weight[i] = (uint16_t)(before[i] - a[i] - b[i] + c[i]);

  const uint16_t *number = prover->number;
  const int needed = UNIT + (int)(UNIT * GOLDEN_WEIGHT), stride = prover->grid->stride;
  if (prover->grid->finish >= 0 && weight[number[prover->grid->finish]] < UNIT)
    return true;
  for (int word = 0; word < prover->lost.key_words; word++)
    for (uint64_t bits = prover->key[word]; bits; bits &= bits - 1) {
      int cell = prover->cell_of[64 * word + __builtin_ctzll(bits)];
      if (MAX(MAX(weight[number[cell - 1]], weight[number[cell + 1]]),
              MAX(weight[number[cell - stride]], weight[number[cell + stride]])) < needed)
        return true;
    }
  return false;
}

/* Charges the jump to every bound, unless one cannot afford it. */
static bool pay(Prover *prover, int from, int step, BoundChange *changes) {
  for (int i = prover->bound_count; i-- > 0;) {
    const Bound *bound = &prover->bounds[i];
    changes[i].waste =
        pagoda_waste(bound->pagoda, from, step, bound->label[from], bound->label[from + step]);
    if (changes[i].waste > bound->pagoda->slack)
      return false;
  }
  for (int i = 0; i < prover->bound_count; i++) {
    uint16_t *label = prover->bounds[i].label + from;
    prover->bounds[i].pagoda->slack -= changes[i].waste;
    changes[i].label = label[2 * step];
    label[2 * step] = label[0] | label[step];
  }
  return true;
}

static void refund(Prover *prover, int to, const BoundChange *changes) {
  for (int i = 0; i < prover->bound_count; i++) {
    prover->bounds[i].pagoda->slack += changes[i].waste;
    prover->bounds[i].label[to] = changes[i].label;
  }
}

static bool is_legal(const Prover *prover, int from, int step) {
  return prover->peg[from] & prover->peg[from + step] & prover->empty[from + 2 * step];
}

static int list_all_jumps(const Prover *prover, CellJump *jumps) {
  int count = 0;
  for (int square = 0; square < prover->squares; square++)
    for (int way = 0; way < 4; way++) {
      jumps[count] = (CellJump){prover->cell_of[square], (uint16_t)way};
      count += is_legal(prover, jumps[count].from, prover->grid->step[way]);
    }
  return count;
}

/* The jumps worth trying after `played`: those it made possible, and those of `untried` that it
 * left legal. A jump that was tried before it and is still legal commutes with it, so it leads to
 * a position below one already known to be lost. */
static int list_next_jumps(const Prover *prover, CellJump played, const CellJump *untried,
                           int untried_count, CellJump *jumps) {
  const int *steps = prover->grid->step;
  int count = 0, over = played.from + steps[played.way], to = over + steps[played.way];
  for (int way = 0; way < 4; way++) {
    int step = steps[way], starts[] = {to, to - step, played.from - 2 * step, over - 2 * step};
    /* Coming back over `to` into `over` would be listed twice. */
    for (int i = 0; i < (way == (played.way ^ 1) ? 3 : 4); i++) {
      jumps[count] = (CellJump){(uint16_t)starts[i], (uint16_t)way};
      count += is_legal(prover, starts[i], step);
    }
  }
  for (int i = 0; i < untried_count; i++) {
    jumps[count] = untried[i];
    count += is_legal(prover, untried[i].from, steps[untried[i].way]);
  }
  return count;
}

static void remember_loss(Prover *prover) {
  Table *lost = &prover->lost;
  if (table_is_crowded(lost) && 4 * table_bytes(lost) <= TABLE_MEMORY &&
      !table_resize(lost, 4 * lost->slots))
    prover->budget->short_of_memory = true;
  if (table_is_crowded(lost))
    table_forget(lost);
  table_add(lost, prover->key);
}

static Outcome search(Prover *prover, CellJump *jumps, int count, int64_t limit);

/* Tries jumps[*tried] onwards, so that a search that was stopped can go on. */
static Outcome try_jumps(Prover *prover, CellJump *jumps, int count, int *tried, int64_t limit) {
  const CellGrid *grid = prover->grid;
  BoundChange *changes = prover->changes + prover->pegs * grid->pegs;
  for (; *tried < count; ++*tried) {
    CellJump jump = jumps[*tried], *next = jumps + count;
    int step = grid->step[jump.way];
    if (!pay(prover, jump.from, step, changes))
      continue;
    prover->line[grid->pegs - prover->pegs--] = jump;
    toggle(prover, jump.from, step);
    prover->effort++;
    Outcome outcome = LOST;
    if (prover->pegs == 1) {
      outcome = grid->goal[jump.from + 2 * step] ? WON : LOST;
    } else {
      __builtin_prefetch(table_entry(&prover->lost, table_home(&prover->lost, prover->key)));
      int next_count =
          prover->options.cuts & CUT_ORDER
              ? list_next_jumps(prover, jump, jumps + *tried + 1, count - *tried - 1, next)
              : list_all_jumps(prover, next);
      if (next_count &&
          !(prover->options.cuts & CUT_STRANDED && strands_a_peg(prover, jump.from, step)) &&
          !table_find(&prover->lost, prover->key))
        outcome = search(prover, next, next_count, limit);
    }
    toggle(prover, jump.from, step);
    prover->pegs++;
    refund(prover, jump.from + 2 * step, changes);
    if (outcome != LOST)
      return outcome;
  }
  return LOST;
}

static void drop_bounds(Prover *prover, int keep) {
  while (prover->bound_count > keep) {
    Bound *bound = &prover->bounds[--prover->bound_count];
    pagoda_free(bound->pagoda);
    g_free(bound->label);
  }
}

/* Prices the position in hand, and makes that the bound after the first `inherited`. NULL, with
 * the bounds as they were, if there is no memory for it. */
static const Pagoda *raise_bound(Prover *prover, int inherited, int attempt) {
  const CellGrid *grid = prover->grid;
  int marks = MIN(FIRST_MARKS + attempt, PAGODA_MAX_MARKS);
  while (grid->cells << marks > PAGODA_MAX_CELLS)
    marks--;
  const Pagoda *earlier =
      prover->bound_count ? prover->bounds[prover->bound_count - 1].pagoda : NULL;
  Pagoda *pagoda =
      pagoda_new(grid, prover->peg, marks, FIRST_ROUNDS + 3 * attempt, earlier, prover->budget);
  if (!pagoda)
    return NULL;
  drop_bounds(prover, inherited);
  Bound bound = {pagoda, g_new0(uint16_t, grid->cells)};
  for (int mark = 0; mark < pagoda->marks; mark++)
    bound.label[pagoda->marked[mark]] = (uint16_t)(1 << mark);
  prover->bounds[prover->bound_count++] = bound;
  prover->effort += pagoda->work / CELLS_PER_POSITION;
  return pagoda;
}

/* A position that resists earns a pagoda of its own, and a better one each time it resists longer,
 * so pricing takes a fixed share of the effort. */
static Outcome search(Prover *prover, CellJump *jumps, int count, int64_t limit) {
  if (prover->effort >= prover->next_clock) {
    prover->next_clock = prover->effort + 1024;
    prover->out_of_time = budget_spent(prover->budget);
  }
  int inherited = prover->bound_count, tried = 0;
  int64_t effort_before_pagoda = prover->options.effort_before_pagoda;
  Outcome outcome = STOPPED;
  for (int attempt = 0; outcome == STOPPED && prover->effort < limit && !prover->out_of_time;
       attempt++) {
    if (attempt) {
      const Pagoda *pagoda = raise_bound(prover, inherited, attempt - 1);
      if (pagoda && pagoda->slack < 0) {
        outcome = LOST;
        break;
      }
      int64_t pricing_work = pagoda ? pagoda->work : 0;
      effort_before_pagoda =
          MAX(2 * effort_before_pagoda, SEARCH_PER_PRICING * pricing_work / CELLS_PER_POSITION);
    }
    int64_t until = prover->options.cuts & CUT_PAGODA
                        ? MIN(limit, prover->effort + effort_before_pagoda)
                        : limit;
    outcome = try_jumps(prover, jumps, count, &tried, until);
  }
  drop_bounds(prover, inherited);
  if (outcome == LOST)
    remember_loss(prover);
  return outcome;
}

static void number_squares(Prover *prover) {
  const CellGrid *grid = prover->grid;
  for (int cell = 0, next = 0; cell < grid->cells; cell++) {
    prover->number[cell] = (uint16_t)(grid->open[cell] ? next : prover->squares);
    prover->empty[cell] = grid->open[cell] && !grid->peg[cell];
    if (grid->open[cell])
      prover->cell_of[next++] = (uint16_t)cell;
    if (grid->peg[cell])
      toggle_key(prover, cell);
  }
}

static void weigh_squares(Prover *prover) {
  enum { FAR = 16 }; /* from here on a weight rounds up to 1 */
  uint16_t at_distance[FAR + 1];
  for (int distance = 0; distance <= FAR; distance++)
    at_distance[distance] = (uint16_t)ceil(UNIT * pow(GOLDEN_WEIGHT, distance));
  g_autofree Square *squares = g_new(Square, prover->squares);
  for (int i = 0; i < prover->squares; i++)
    squares[i] = square_of_cell(prover->grid, prover->cell_of[i]);
  for (int i = 0; i < prover->squares; i++) {
    uint16_t *kernel = prover->kernel + i * prover->lanes;
    for (int j = 0; j < prover->squares; j++)
      kernel[j] = at_distance[MIN(FAR, abs(squares[i].x - squares[j].x) +
                                           abs(squares[i].y - squares[j].y))];
    for (int j = 0; prover->peg[prover->cell_of[i]] && j < prover->squares; j++)
      weights_now(prover)[j] += kernel[j];
  }
}

Proof prove(const CellGrid *grid, ProverOptions options, Budget *budget, GArray *jumps) {
  int squares = 0, pegs = grid->pegs;
  for (int cell = 0; cell < grid->cells; cell++)
    squares += grid->open[cell];
  if (squares > MAX_SQUARES)
    return PROOF_NONE;
  /* A stopped search must find its way down again, which in a long thin game is most of the work.
   */
  if (!options.effort_before_pagoda)
    options.effort_before_pagoda = MAX(FIRST_EFFORT, (int64_t)pegs * pegs / 4);
  int lanes = (squares + LANES) & -LANES, key_words = (squares + 63) / 64;
  g_autofree uint8_t *peg = g_memdup2(grid->peg, grid->cells), *empty = g_malloc(grid->cells);
  g_autofree uint16_t *number = g_new(uint16_t, grid->cells), *cell_of = g_new(uint16_t, squares);
  g_autofree uint16_t *kernel = memory_try_zeroed(sizeof *kernel * squares * lanes);
  g_autofree uint16_t *weight = memory_try_zeroed(sizeof *weight * (pegs + 1) * lanes);
  g_autofree uint64_t *key = g_new0(uint64_t, key_words);
  g_autofree Bound *bounds = g_new(Bound, pegs);
  g_autofree BoundChange *changes = memory_try(sizeof *changes * (pegs + 1) * pegs);
  /* The lists of all depths lie end to end, and a position has at most four jumps a peg. */
  g_autofree CellJump *lists = memory_try(sizeof *lists * 2 * (pegs + 1) * (pegs + 1));
  if (!kernel || !weight || !changes || !lists) {
    budget->short_of_memory = true;
    return PROOF_NONE;
  }
  g_array_set_size(jumps, pegs - 1);
  Prover prover = {.grid = grid,
                   .options = options,
                   .budget = budget,
                   .pegs = pegs,
                   .squares = squares,
                   .lanes = lanes,
                   .peg = peg,
                   .empty = empty,
                   .number = number,
                   .cell_of = cell_of,
                   .key = key,
                   .kernel = kernel,
                   .weight = weight,
                   .bounds = bounds,
                   .changes = changes,
                   .line = (void *)jumps->data};
  table_init(&prover.lost, key_words, 0);
  number_squares(&prover);
  weigh_squares(&prover);
  Outcome outcome = search(&prover, lists, list_all_jumps(&prover, lists), INT64_MAX);
  table_clear(&prover.lost);
  if (outcome == STOPPED)
    return PROOF_NONE;
  return outcome == WON ? PROOF_WIN : PROOF_LOSS;
}
