/* Why the table of lost positions is sound together with the cuts.
 *
 * Two of the cuts depend on the line by which a position was reached, yet the table is keyed by the
 * position alone. That is safe only if every position stored is lost outright, by whatever line it
 * is reached. A position P is stored when its own pagoda has negative slack, which says just that,
 * or when every legal jump j from it has been dismissed. Suppose that all earlier dismissals were
 * right. Then each way of dismissing j shows that the position after it, P+j, is lost outright:
 *
 * 1. P+j was searched to the end, is in the table, or is one peg that is not on a goal cell.
 *
 * 2. P+j has a stranded peg. That depends on P+j alone.
 *
 * 3. The line from an ancestor A to P+j wastes more than the slack of A's pagoda. The labels and
 *    the waste do depend on the line. But the line is legal, so with any win from P+j it would make
 *    a win from A that wastes more than the slack, and there is none. Another line to P+j may have
 *    wasted less; it only fails to show that P+j is lost.
 *
 * 4. The order cut left j out. Say that P = Q+k. Then j was legal in Q as well, and was dismissed
 *    there before k was played, so Q+j is lost. As k changes all three of its cells and j is legal
 *    both before and after it, they share no cell. So P+j = Q+j+k, which follows from a lost
 *    position.
 *
 * The fourth needs "dismissed" never to mean "still being searched". Every jump takes a peg, so a
 * line cannot come back to a position; and a search that is stopped stores nothing, and goes on
 * later with the jump that it was in. The table compares whole keys, and forgetting it costs only
 * time. */
#include "solver/prove/prover.h"

#include "solver/prove/pagoda_prices.h"
#include "solver/prove/stranded.h"
#include "solver/table.h"
#include "system/memory.h"

/* Limits on memory. */
enum {
  MAX_OPEN_CELLS = 2048,
  MAX_PAGODA_COSTS = 1 << 21,
};

/* Effort is counted in positions visited. In the time of one, a pagoda visits roughly this many
 * cells. */
enum { CELLS_PER_POSITION = 400 };

/* Tuned on positions from tests/bench/generate.c. */
enum {
  LEAST_EFFORT_BEFORE_PAGODA = 1000,
  SEARCH_PER_PAGODA = 8, /* after making one, search at least this many times as long */
  FIRST_MARKS = 4,       /* each later pagoda of the same position has one more */
  FIRST_ROUNDS = 12,
  MORE_ROUNDS = 3, /* for each later pagoda */
};

enum { EFFORT_PER_CLOCK_READING = 1024 };

typedef enum { WON, LOST, STOPPED } Outcome;

/* A pagoda in force below the position that it was made for. Its slack is kept as what the line
 * from there has left. */
typedef struct {
  Pagoda *pagoda;
  uint16_t *label; /* of the peg on each cell */
} Bound;

/* What a jump changed in one Bound. */
typedef struct {
  int32_t waste;
  uint16_t old_label; /* on the landing cell */
} BoundChange;

struct Prover {
  const CellGrid *grid;
  ProverOptions options;
  Budget *budget;
  KeyLayout layout;
  Table lost;
  size_t most_table_bytes;

  /* The position in hand. */
  int pegs;
  uint8_t *peg;   /* a flag a cell */
  uint8_t *empty; /* the same; a closed cell is not empty */
  uint64_t *key;
  PegWeights weights;

  /* The line that led to it. */
  CellJump *line;
  CellJump *lists; /* the jumps to try at each depth, end to end */
  Bound *bounds;   /* at most one a depth, oldest first */
  int bound_count;
  BoundChange *changes; /* a row for each number of pegs left, by bound */

  int64_t effort;
  int64_t next_clock_reading; /* an effort */
  bool out_of_time;
};

/* Plays the jump, or takes it back. */
static void toggle_jump(Prover *prover, int from, int step) {
  for (int along = 0; along < 3; along++) {
    int cell = from + along * step;
    prover->peg[cell] ^= 1;
    prover->empty[cell] ^= 1;
    key_toggle(prover->key, prover->layout.bit_of[cell]);
  }
}

/* Takes the jump's waste from the slack of every bound. False, with the bounds unchanged, if one
 * has too little; the newest is asked first. */
static bool charge_bounds(Prover *prover, int from, int step, BoundChange *changes) {
  for (int i = prover->bound_count - 1; i >= 0; i--) {
    const Bound *bound = &prover->bounds[i];
    changes[i].waste =
        pagoda_waste(bound->pagoda, from, step, bound->label[from], bound->label[from + step]);
    if (changes[i].waste > bound->pagoda->slack)
      return false;
  }
  for (int i = 0; i < prover->bound_count; i++) {
    /* If a later jump could win slack back, running out of it would prove nothing. */
    g_assert(changes[i].waste >= 0);
    uint16_t *label = prover->bounds[i].label + from;
    prover->bounds[i].pagoda->slack -= changes[i].waste;
    changes[i].old_label = label[2 * step];
    label[2 * step] = label[0] | label[step];
  }
  return true;
}

static void restore_bounds(Prover *prover, int to, const BoundChange *changes) {
  for (int i = 0; i < prover->bound_count; i++) {
    prover->bounds[i].pagoda->slack += changes[i].waste;
    prover->bounds[i].label[to] = changes[i].old_label;
  }
}

static void drop_bounds(Prover *prover, int keep) {
  while (prover->bound_count > keep) {
    Bound *bound = &prover->bounds[--prover->bound_count];
    pagoda_free(bound->pagoda);
    g_free(bound->label);
  }
}

/* Makes a pagoda for the position in hand, which has had `made_before` already, and puts it in
 * force after the `inherited` bounds. NULL, with the bounds as they were, if there is no memory. */
static const Pagoda *renew_bound(Prover *prover, int inherited, int made_before) {
  const CellGrid *grid = prover->grid;
  int marks = MIN(FIRST_MARKS + made_before, PAGODA_MAX_MARKS);
  while (grid->cells << marks > MAX_PAGODA_COSTS)
    marks--;
  int rounds = FIRST_ROUNDS + MORE_ROUNDS * made_before;
  const Pagoda *newest =
      prover->bound_count ? prover->bounds[prover->bound_count - 1].pagoda : NULL;
  Pagoda *pagoda = pagoda_new(grid, prover->peg, marks, rounds, newest, prover->budget);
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

/* Appends a jump to a list of `count` if it is legal, and returns the new count. It is written in
 * any case, which spares a branch that the processor could not predict. */
static inline int add_if_legal(const Prover *prover, CellJump *list, int count, CellJump jump,
                               int step) {
  int from = jump.from;
  bool is_legal = prover->peg[from] & prover->peg[from + step] & prover->empty[from + 2 * step];
  list[count] = jump;
  return count + is_legal;
}

static int list_all_jumps(const Prover *prover, CellJump *list) {
  int count = 0;
  for (int bit = 0; bit < prover->layout.bits; bit++)
    for (int way = 0; way < WAY_COUNT; way++) {
      CellJump jump = {prover->layout.cell_of[bit], way};
      count = add_if_legal(prover, list, count, jump, prover->grid->step[way]);
    }
  return count;
}

/* The order cut. The jumps worth trying after `played` are those that it made possible, and those
 * of `untried` that it left legal. The first kind use a cell that it changed: they start on the peg
 * that has landed, go over it, or land on one of the two cells that it emptied. */
static int list_next_jumps(const Prover *prover, CellJump played, const CellJump *untried,
                           int untried_count, CellJump *list) {
  const int *steps = prover->grid->step;
  int from = played.from;
  int over = from + steps[played.way];
  int to = over + steps[played.way];
  int count = 0;
  for (int way = 0; way < WAY_COUNT; way++) {
    int step = steps[way];
    count = add_if_legal(prover, list, count, (CellJump){to, way}, step);
    count = add_if_legal(prover, list, count, (CellJump){to - step, way}, step);
    count = add_if_legal(prover, list, count, (CellJump){from - 2 * step, way}, step);
    /* Coming back, the jump that lands on `over` is the one that goes over `to`. */
    if (way != way_opposite(played.way))
      count = add_if_legal(prover, list, count, (CellJump){over - 2 * step, way}, step);
  }
  for (int i = 0; i < untried_count; i++)
    count = add_if_legal(prover, list, count, untried[i], steps[untried[i].way]);
  return count;
}

static Outcome search(Prover *prover, CellJump *list, int count, int64_t effort_limit);

/* Decides the position in hand, which list[index] has just led to. */
static Outcome search_after(Prover *prover, CellJump *list, int count, int index,
                            int64_t effort_limit) {
  CellJump played = list[index];
  int step = prover->grid->step[played.way];
  if (prover->pegs == 1)
    return prover->grid->goal[played.from + 2 * step] ? WON : LOST;

  /* The table is asked last, to give its memory time to arrive. */
  table_prefetch(&prover->lost, prover->key);
  CellJump *next = list + count;
  int next_count;
  if (prover->options.cuts & CUT_ORDER)
    next_count = list_next_jumps(prover, played, list + index + 1, count - index - 1, next);
  else
    next_count = list_all_jumps(prover, next);
  if (!next_count)
    return LOST;
  if ((prover->options.cuts & CUT_STRANDED) &&
      jump_strands_a_peg(&prover->weights, prover->key, prover->pegs, played.from, step))
    return LOST;
  if (table_find(&prover->lost, prover->key))
    return LOST;
  return search(prover, next, next_count, effort_limit);
}

/* Tries the jumps from list[*dismissed] on, and counts those that lose, so that a search that was
 * stopped can go on. */
static Outcome try_jumps(Prover *prover, CellJump *list, int count, int *dismissed,
                         int64_t effort_limit) {
  const CellGrid *grid = prover->grid;
  BoundChange *changes = prover->changes + prover->pegs * grid->pegs;
  for (int index = *dismissed; index < count; index++) {
    CellJump jump = list[index];
    int step = grid->step[jump.way];
    if (!charge_bounds(prover, jump.from, step, changes))
      continue;
    prover->line[grid->pegs - prover->pegs] = jump;
    prover->effort++;

    toggle_jump(prover, jump.from, step);
    prover->pegs--;
    Outcome outcome = search_after(prover, list, count, index, effort_limit);
    prover->pegs++;
    toggle_jump(prover, jump.from, step);

    restore_bounds(prover, jump.from + 2 * step, changes);
    if (outcome != LOST) {
      *dismissed = index;
      return outcome;
    }
  }
  return LOST;
}

/* Decides the position in hand from a list of its jumps, unless the prover's effort reaches
 * `effort_limit` first. A position that resists earns a pagoda of its own, and a better one each
 * time it resists longer, so making them takes a fixed share of the effort. */
static Outcome search(Prover *prover, CellJump *list, int count, int64_t effort_limit) {
  if (prover->effort >= prover->next_clock_reading) {
    prover->next_clock_reading = prover->effort + EFFORT_PER_CLOCK_READING;
    prover->out_of_time = budget_spent(prover->budget);
  }
  int inherited = prover->bound_count;
  int dismissed = 0;
  int64_t allowance = prover->options.effort_before_pagoda;
  Outcome outcome = STOPPED;
  for (int pass = 0; outcome == STOPPED; pass++) {
    if (prover->effort >= effort_limit || prover->out_of_time)
      break;
    if (pass > 0) {
      const Pagoda *pagoda = renew_bound(prover, inherited, pass - 1);
      if (pagoda && pagoda->slack < 0) {
        outcome = LOST;
        break;
      }
      int64_t work = pagoda ? pagoda->work : 0;
      allowance = MAX(2 * allowance, SEARCH_PER_PAGODA * work / CELLS_PER_POSITION);
    }
    int64_t pass_limit = effort_limit;
    if (prover->options.cuts & CUT_PAGODA)
      pass_limit = MIN(effort_limit, prover->effort + allowance);
    outcome = try_jumps(prover, list, count, &dismissed, pass_limit);
  }
  drop_bounds(prover, inherited);
  if (outcome == LOST && !table_remember(&prover->lost, prover->key, prover->most_table_bytes))
    prover->budget->short_of_memory = true;
  return outcome;
}

/* Sets up the grid's position as the one in hand. False if there is no memory. */
static bool prover_start(Prover *prover) {
  const CellGrid *grid = prover->grid;
  size_t depths = grid->pegs + 1;
  table_init(&prover->lost, prover->layout.words, 0);
  prover->pegs = grid->pegs;
  prover->peg = g_memdup2(grid->peg, grid->cells);
  prover->empty = g_malloc(grid->cells);
  for (int cell = 0; cell < grid->cells; cell++)
    prover->empty[cell] = grid->open[cell] && !grid->peg[cell];
  prover->key = key_new(&prover->layout, grid->peg);
  prover->bounds = g_new(Bound, grid->pegs);
  prover->changes = memory_try(sizeof *prover->changes * depths * grid->pegs);
  /* A position has at most four jumps a peg, and on average half the pegs are left. */
  prover->lists = memory_try(sizeof *prover->lists * 2 * depths * depths);
  return prover->changes && prover->lists &&
         peg_weights_init(&prover->weights, grid, &prover->layout);
}

void prover_free(Prover *prover) {
  key_layout_clear(&prover->layout);
  table_clear(&prover->lost);
  peg_weights_clear(&prover->weights);
  g_free(prover->peg);
  g_free(prover->empty);
  g_free(prover->key);
  g_free(prover->bounds);
  g_free(prover->changes);
  g_free(prover->lists);
  g_free(prover);
}

/* A stopped search must find its way down again, which in a long thin game is most of the work. So
 * the effort grows with the square of the depth. */
static int64_t usual_effort_before_pagoda(int64_t pegs) {
  return MAX(LEAST_EFFORT_BEFORE_PAGODA, pegs * pegs / 4);
}

Prover *prover_new(const CellGrid *grid, ProverOptions options) {
  g_assert(grid->pegs >= 2);
  if (!options.effort_before_pagoda)
    options.effort_before_pagoda = usual_effort_before_pagoda(grid->pegs);
  g_autoptr(Prover) prover = g_new(Prover, 1);
  *prover = (Prover){grid, options, .layout = key_layout_of(grid)};
  if (prover->layout.bits > MAX_OPEN_CELLS || !prover_start(prover))
    return NULL;
  return g_steal_pointer(&prover);
}

Proof prover_run(Prover *prover, size_t most_bytes, Budget *budget, GArray *jumps) {
  prover->budget = budget;
  prover->most_table_bytes = most_bytes;
  prover->out_of_time = false;
  prover->next_clock_reading = prover->effort;
  g_array_set_size(jumps, prover->grid->pegs - 1);
  prover->line = (void *)jumps->data;
  Outcome outcome = search(prover, prover->lists, list_all_jumps(prover, prover->lists), INT64_MAX);
  if (outcome == STOPPED)
    return PROOF_NONE;
  return outcome == WON ? PROOF_WIN : PROOF_LOSS;
}
