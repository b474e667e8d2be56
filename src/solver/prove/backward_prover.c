/* Why no win is missed.
 *
 * Take any win, and suppose that the splits made so far are the top of its tree. Each kind of
 * choice offers a split that keeps this true:
 *
 * 1. A cell has more needs than pegs, so some of them is made by a jump. They are all alike.
 * 2. A need with a label is not at home, so it is made by a jump.
 *
 * The needs are then roots of trees that share out the pegs, so no pagoda function finds them too
 * dear. Once every mark is at home, labels play no more part, and the rest of the win is just a
 * collection of jumps that use up what is spare and make up what is lacking. That allows the first
 * kind of choice, and a third:
 *
 * 3. A cell has a peg to spare, so some jump starts there or goes over it.
 *
 * So the search comes to every collection of jumps that wins, and tries all its orders.
 *
 * Whether a collection has an order depends on all its jumps, and not just on the needs. So the
 * needs alone are remembered only if there was no whole collection below them at all. Otherwise
 * they are remembered together with the jumps so far. */
#include "solver/prove/backward_prover.h"

#include "solver/prove/jump_order.h"
#include "solver/prove/pagoda_prices.h"
#include "solver/prove/pagoda_stock.h"
#include "solver/table.h"
#include "solver/vector.h"
#include "system/memory.h"

/* Limits on memory. */
enum {
  MAX_CELLS = 768,
  MOST_UNORDERABLE = 1 << 16, /* about 25 MB */
  BYTES_FOR_COMPLETED = 4 << 20,
};
G_STATIC_ASSERT((int)MAX_CELLS <= (int)NEEDS_MAX_CELLS);

/* Effort is counted in states visited. In the time of one, a pagoda function visits roughly this
 * many cells. */
enum { CELLS_PER_STATE = 400, EFFORT_PER_CLOCK_READING = 512 };

/* Tuned on positions from tests/bench/generate.c. */
enum {
  EFFORT_BEFORE_PAGODA = 3000,
  SEARCH_PER_PAGODA = 30, /* a state gets another after this many times the effort of its last */
  FIRST_ROUNDS = 10,
  ROUNDS = 24,
};

/* A state on the way to the one in hand. */
typedef struct {
  Split *splits; /* of the need that was chosen */
  int count;
  bool is_whole; /* a collection, whose orders are to be tried */
  int tried;     /* the last of these is in force, unless this is the state in hand */

  int64_t collections; /* that the prover had tried on coming here */
  int64_t allowance;   /* of effort, until it earns a pagoda function */
  int64_t due;         /* the prover's effort at that time */
  int64_t first_due;   /* of this state and those before it */
} Level;

struct BackwardProver {
  const CellGrid *grid;
  BackwardOptions options;
  Needs needs;
  PagodaStock stock;
  Pagoda *newest_pagoda;   /* whose prices the next starts from */
  Table completed;         /* needs that have led to whole collections, with no order */
  GHashTable *unorderable; /* those with their jumps, as from state_with_jumps */

  int finish; /* or NO_CELL */
  Level *levels;
  int depth;      /* the splits in force */
  Split *lists;   /* those of the levels, end to end */
  Split *scratch; /* room for one more */

  int64_t effort;
  int64_t collections;
  bool has_skipped_orders; /* after which it can still find a win, but prove no loss */
};

/* CHOOSING */

/* Lists the splits of a need that leave some slack, but stops soon after `enough`. */
static inline int list_splits(const BackwardProver *prover, Need need, Split *list, int enough) {
  const CellGrid *grid = prover->grid;
  const PagodaStock *stock = &prover->stock;
  StockCosts allowed = *stock->slack + *stock_cost(stock, need.label, need.cell);
  int count = 0;
  for (int way = 0; way < WAY_COUNT && count < enough; way++) {
    int over = need.cell - grid->step[way];
    int from = over - grid->step[way];
    if (!grid->open[over] || !grid->open[from])
      continue;
    for (int jumper = need.label;; jumper = (jumper - 1) & need.label) {
      int jumped = need.label ^ jumper;
      StockCosts slack =
          allowed - *stock_cost(stock, jumper, from) - *stock_cost(stock, jumped, over);
      list[count] = (Split){{(uint16_t)from, (uint16_t)way}, (uint16_t)jumper, (uint16_t)jumped};
      count += !any_is_negative(&slack);
      if (!jumper)
        break;
    }
  }
  return count;
}

/* Takes the need in place of the level's, if it has fewer splits. */
static inline void consider_need(const BackwardProver *prover, Need need, Level *level) {
  Split *list = prover->scratch;
  int count = list_splits(prover, need, list, level->count);
  if (count < level->count) {
    level->count = count;
    memcpy(level->splits, list, count * sizeof *list);
  }
}

static void list_uses_of_spare_peg(const BackwardProver *prover, Level *level) {
  const CellGrid *grid = prover->grid;
  int cell = 0;
  while (prover->needs.spare[cell] <= 0)
    cell++;
  level->count = 0;
  for (int way = 0; way < WAY_COUNT; way++)
    for (int behind = 0; behind < 2; behind++) {
      int step = grid->step[way];
      int from = cell - behind * step;
      if (grid->open[from] && grid->open[from + step] && grid->open[from + 2 * step])
        level->splits[level->count++] = (Split){{(uint16_t)from, (uint16_t)way}};
    }
}

/* The choice with the fewest splits, but of the third kind only if there is no other. There is one
 * as long as a jump is left, since each adds a need, and the needs are then fewer than the pegs. */
VECTORISED static void choose_need(const BackwardProver *prover, Level *level) {
  const Needs *needs = &prover->needs;
  level->count = G_MAXINT;
  for (int word = 0; word < needs->layout.words; word++)
    for (uint64_t bits = needs->lacks[word]; bits && level->count; bits &= bits - 1) {
      Need lack = {.cell = needs->layout.cell_of[64 * word + __builtin_ctzll(bits)]};
      consider_need(prover, lack, level);
    }
  for (int mark = needs->marks - 1; mark >= 0 && level->count > 1; mark--)
    if (needs_must_split(needs, mark))
      consider_need(prover, needs->carrier[mark], level);
  if (level->count == G_MAXINT)
    list_uses_of_spare_peg(prover, level);
}

/* MOVING */

static Split split_in_force(const BackwardProver *prover, const Level *level) {
  return level
      ->splits[prover->options.is_reversed ? level->count - level->tried : level->tried - 1];
}

/* Takes what the split wastes from the slack, or gives it back. */
VECTORISED static void charge(BackwardProver *prover, Split split, bool gives_back) {
  const PagodaStock *stock = &prover->stock;
  int from = split.jump.from;
  int step = prover->grid->step[split.jump.way];
  StockCosts waste = *stock_cost(stock, split.jumper, from) +
                     *stock_cost(stock, split.jumped, from + step) -
                     *stock_cost(stock, split.jumper | split.jumped, from + 2 * step);
  if (gives_back)
    *stock->slack += waste;
  else
    *stock->slack -= waste;
}

static void go_down(BackwardProver *prover) {
  Level *level = &prover->levels[prover->depth++];
  level->tried++;
  needs_split(&prover->needs, split_in_force(prover, level));
  charge(prover, split_in_force(prover, level), false);
}

static void go_up(BackwardProver *prover) {
  const Level *level = &prover->levels[--prover->depth];
  needs_join(&prover->needs, split_in_force(prover, level));
  charge(prover, split_in_force(prover, level), true);
}

static void set_due(BackwardProver *prover, int64_t allowance) {
  Level *level = &prover->levels[prover->depth];
  level->allowance = allowance;
  level->due = prover->effort + allowance;
  level->first_due = prover->depth ? MIN(level->due, level[-1].first_due) : level->due;
}

static int jumps_left(const BackwardProver *prover) {
  return prover->grid->pegs - 1 - prover->depth;
}

static void list_jumps(const BackwardProver *prover, GArray *jumps) {
  g_array_set_size(jumps, prover->depth);
  for (int depth = 0; depth < prover->depth; depth++)
    g_array_index(jumps, CellJump, depth) = split_in_force(prover, &prover->levels[depth]).jump;
}

static GBytes *state_with_jumps(const BackwardProver *prover) {
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  list_jumps(prover, jumps);
  sort_jumps(jumps);
  GByteArray *bytes = g_byte_array_new();
  g_byte_array_append(bytes, (void *)jumps->data, jumps->len * sizeof(CellJump));
  g_byte_array_append(bytes, (void *)prover->needs.key, prover->needs.key_words * sizeof(uint64_t));
  return g_byte_array_free_to_bytes(bytes);
}

static bool is_refuted(BackwardProver *prover) {
  const Needs *needs = &prover->needs;
  /* Each jump makes up one lacking peg at most. */
  if (needs->lacking > jumps_left(prover) || any_is_negative(prover->stock.slack))
    return true;
  if (needs->cells_beyond_key)
    return false;
  if (shared_table_has(prover->options.refuted, needs->key, needs->key_words))
    return true;
  if (!prover->completed.used || !table_find(&prover->completed, needs->key))
    return false;
  g_autoptr(GBytes) state = state_with_jumps(prover);
  bool is_unorderable = g_hash_table_contains(prover->unorderable, state);
  prover->collections += is_unorderable;
  return is_unorderable;
}

static bool is_whole_collection(const BackwardProver *prover) {
  const Needs *needs = &prover->needs;
  if (jumps_left(prover) || needs->lacking)
    return false;
  for (int mark = 0; mark < needs->marks; mark++)
    if (needs_must_split(needs, mark))
      return false;
  return true;
}

/* Sets up the level of the state in hand, which has no splits if it is refuted or the last. */
static void arrive(BackwardProver *prover) {
  Level *level = &prover->levels[prover->depth];
  *level = (Level){.splits = prover->depth ? level[-1].splits + level[-1].count : prover->lists,
                   .collections = prover->collections};
  set_due(prover, prover->options.effort_before_pagoda);
  prover->effort++;
  if (is_refuted(prover))
    return;
  if (jumps_left(prover))
    choose_need(prover, level);
  level->is_whole = is_whole_collection(prover);
}

static void begin_finish(BackwardProver *prover, int finish) {
  while (prover->depth)
    go_up(prover);
  needs_begin(&prover->needs, finish);
  pagoda_stock_weigh(&prover->stock, &prover->needs);
}

/* SEARCHING */

/* A state that resists earns a pagoda function, and another each time it has resisted twice as
 * long. Each stays in stock for whatever states come after. */
static void learn_from_resisting_state(BackwardProver *prover, Budget *budget) {
  while (prover->depth && prover->levels[prover->depth - 1].first_due <= prover->effort) {
    go_up(prover);
    prover->levels[prover->depth].tried--;
  }
  g_autoptr(GArray) needs = needs_list(&prover->needs);
  g_autoptr(Pagoda) pagoda =
      pagoda_against(prover->grid, needs, ROUNDS, prover->newest_pagoda, budget);
  int64_t allowance = 2 * prover->levels[prover->depth].allowance;
  if (pagoda && !budget_spent(budget)) {
    pagoda_stock_add(&prover->stock, pagoda);
    pagoda_stock_weigh(&prover->stock, &prover->needs);
    prover->effort += pagoda->work / CELLS_PER_STATE;
    allowance = MAX(allowance, SEARCH_PER_PAGODA * pagoda->work / CELLS_PER_STATE);
    pagoda_free(prover->newest_pagoda);
    prover->newest_pagoda = g_steal_pointer(&pagoda);
  }
  set_due(prover, allowance);
}

static Proof try_orders(BackwardProver *prover, GArray *jumps) {
  prover->collections++;
  list_jumps(prover, jumps);
  return order_jumps(prover->grid, jumps, &prover->effort);
}

static void remember_refutation(BackwardProver *prover, Budget *budget) {
  const Level *level = &prover->levels[prover->depth];
  const Needs *needs = &prover->needs;
  /* A state with no splits is as quickly refuted again as looked up. */
  if ((!level->count && !level->is_whole) || needs->cells_beyond_key)
    return;
  if (level->collections == prover->collections) {
    if (!shared_table_remember(prover->options.refuted, needs->key, needs->key_words))
      budget->short_of_memory = true;
    return;
  }
  table_remember(&prover->completed, needs->key, BYTES_FOR_COMPLETED);
  if (g_hash_table_size(prover->unorderable) == MOST_UNORDERABLE)
    g_hash_table_remove_all(prover->unorderable);
  g_hash_table_add(prover->unorderable, state_with_jumps(prover));
}

Proof backward_prover_run(BackwardProver *prover, int finish, gint64 pause_at, Budget *budget,
                          GArray *jumps) {
  if (finish != prover->finish) {
    begin_finish(prover, finish);
    prover->finish = finish;
    arrive(prover);
  }
  for (int64_t next_clock_reading = prover->effort;;) {
    if (prover->effort >= next_clock_reading) {
      if (budget_spent(budget) || g_get_monotonic_time() > pause_at)
        return PROOF_NONE;
      next_clock_reading = prover->effort + EFFORT_PER_CLOCK_READING;
    }
    const Level *level = &prover->levels[prover->depth];
    if (level->tried < level->count) {
      if (level->first_due <= prover->effort) {
        learn_from_resisting_state(prover, budget);
      } else {
        go_down(prover);
        arrive(prover);
      }
      continue;
    }
    Proof proof = level->is_whole ? try_orders(prover, jumps) : PROOF_LOSS;
    if (proof == PROOF_WIN)
      return proof;
    prover->has_skipped_orders |= proof == PROOF_OUT_OF_DEPTH;
    remember_refutation(prover, budget);
    if (!prover->depth)
      return prover->has_skipped_orders ? PROOF_OUT_OF_DEPTH : PROOF_LOSS;
    go_up(prover);
  }
}

double backward_prover_pegs_to_spare(BackwardProver *prover, int finish) {
  begin_finish(prover, finish);
  prover->finish = NO_CELL;
  return prover->grid->pegs * pagoda_stock_least_slack(&prover->stock);
}

BackwardProver *backward_prover_new(const CellGrid *grid, BackwardOptions options, Budget *budget) {
  g_assert(grid->pegs >= 2);
  if (grid->cells > MAX_CELLS || grid->pegs > ORDER_MAX_JUMPS + 1)
    return NULL;
  if (!options.effort_before_pagoda)
    options.effort_before_pagoda = EFFORT_BEFORE_PAGODA;
  int marks = MIN(options.marks, grid->pegs - 1);
  size_t list_bytes = sizeof(Split) * WAY_COUNT << marks; /* for the splits of one need */
  g_autoptr(BackwardProver) prover = g_new(BackwardProver, 1);
  *prover = (BackwardProver){
      grid,
      options,
      .newest_pagoda = pagoda_new(grid, grid->peg, marks, FIRST_ROUNDS, NULL, budget),
      .unorderable =
          g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
      .finish = NO_CELL,
      .levels = g_new(Level, grid->pegs),
      .lists = memory_try(list_bytes * grid->pegs),
      .scratch = g_malloc(list_bytes)};
  if (!prover->newest_pagoda || !prover->lists ||
      !pagoda_stock_init(&prover->stock, grid->cells, marks))
    return NULL;
  needs_init(&prover->needs, grid, prover->newest_pagoda);
  table_init(&prover->completed, prover->needs.key_words, 0);
  pagoda_stock_add(&prover->stock, prover->newest_pagoda);
  return g_steal_pointer(&prover);
}

void backward_prover_free(BackwardProver *prover) {
  needs_clear(&prover->needs);
  pagoda_stock_clear(&prover->stock);
  pagoda_free(prover->newest_pagoda);
  table_clear(&prover->completed);
  g_hash_table_unref(prover->unorderable);
  g_free(prover->levels);
  g_free(prover->lists);
  g_free(prover->scratch);
  g_free(prover);
}
