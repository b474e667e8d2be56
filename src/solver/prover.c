#include "solver/prover.h"

#include "solver/table.h"
#include "solver/tariff.h"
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
  TARIFF_MAX_CELLS = 1 << 21,
  FIRST_PATIENCE = 1000,
  FIRST_MARKS = 4,
  FIRST_ROUNDS = 12,
  SEARCH_PER_PRICING = 8,
};

typedef enum { WON, LOST, STOPPED } Outcome;

/* A tariff in force for the positions below the one where it was made. */
typedef struct {
  Tariff *tariff;
  uint16_t *label; /* by cell */
} Toll;

/* What a jump changed in one toll. */
typedef struct {
  int32_t waste;
  uint16_t label;
} Receipt;

typedef struct {
  const Arena *arena;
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
  Toll *tolls;
  int toll_count;
  Receipt *receipts;
  Hop *line;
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
  const int needed = UNIT + (int)(UNIT * GOLDEN_WEIGHT), stride = prover->arena->stride;
  if (prover->arena->finish >= 0 && weight[number[prover->arena->finish]] < UNIT)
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

/* Charges the jump to every toll, unless one cannot afford it. */
static bool pay(Prover *prover, int from, int step, Receipt *receipts) {
  for (int i = prover->toll_count; i-- > 0;) {
    const Toll *toll = &prover->tolls[i];
    receipts[i].waste =
        tariff_waste(toll->tariff, from, step, toll->label[from], toll->label[from + step]);
    if (receipts[i].waste > toll->tariff->slack)
      return false;
  }
  for (int i = 0; i < prover->toll_count; i++) {
    uint16_t *label = prover->tolls[i].label + from;
    prover->tolls[i].tariff->slack -= receipts[i].waste;
    receipts[i].label = label[2 * step];
    label[2 * step] = label[0] | label[step];
  }
  return true;
}

static void refund(Prover *prover, int to, const Receipt *receipts) {
  for (int i = 0; i < prover->toll_count; i++) {
    prover->tolls[i].tariff->slack += receipts[i].waste;
    prover->tolls[i].label[to] = receipts[i].label;
  }
}

static bool is_legal(const Prover *prover, int from, int step) {
  return prover->peg[from] & prover->peg[from + step] & prover->empty[from + 2 * step];
}

static int list_all_hops(const Prover *prover, Hop *hops) {
  int count = 0;
  for (int square = 0; square < prover->squares; square++)
    for (int way = 0; way < 4; way++) {
      hops[count] = (Hop){prover->cell_of[square], (uint16_t)way};
      count += is_legal(prover, hops[count].from, prover->arena->step[way]);
    }
  return count;
}

/* The jumps worth trying after `played`: those it made possible, and those of `untried` that it
 * left legal. A jump that was tried before it and is still legal commutes with it, so it leads to
 * a position below one already known to be lost. */
static int list_next_hops(const Prover *prover, Hop played, const Hop *untried, int untried_count,
                          Hop *hops) {
  const int *steps = prover->arena->step;
  int count = 0, over = played.from + steps[played.way], to = over + steps[played.way];
  for (int way = 0; way < 4; way++) {
    int step = steps[way], starts[] = {to, to - step, played.from - 2 * step, over - 2 * step};
    /* Coming back over `to` into `over` would be listed twice. */
    for (int i = 0; i < (way == (played.way ^ 1) ? 3 : 4); i++) {
      hops[count] = (Hop){(uint16_t)starts[i], (uint16_t)way};
      count += is_legal(prover, starts[i], step);
    }
  }
  for (int i = 0; i < untried_count; i++) {
    hops[count] = untried[i];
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

static Outcome search(Prover *prover, Hop *hops, int count, int64_t limit);

/* Tries hops[*tried] onwards, so that a search that was stopped can go on. */
static Outcome try_hops(Prover *prover, Hop *hops, int count, int *tried, int64_t limit) {
  const Arena *arena = prover->arena;
  Receipt *receipts = prover->receipts + prover->pegs * arena->pegs;
  for (; *tried < count; ++*tried) {
    Hop hop = hops[*tried], *next = hops + count;
    int step = arena->step[hop.way];
    if (!pay(prover, hop.from, step, receipts))
      continue;
    prover->line[arena->pegs - prover->pegs--] = hop;
    toggle(prover, hop.from, step);
    prover->effort++;
    Outcome outcome = LOST;
    if (prover->pegs == 1) {
      outcome = arena->goal[hop.from + 2 * step] ? WON : LOST;
    } else {
      __builtin_prefetch(table_entry(&prover->lost, table_home(&prover->lost, prover->key)));
      int next_count =
          prover->options.cuts & CUT_ORDER
              ? list_next_hops(prover, hop, hops + *tried + 1, count - *tried - 1, next)
              : list_all_hops(prover, next);
      if (next_count &&
          !(prover->options.cuts & CUT_LONELY && strands_a_peg(prover, hop.from, step)) &&
          !table_find(&prover->lost, prover->key))
        outcome = search(prover, next, next_count, limit);
    }
    toggle(prover, hop.from, step);
    prover->pegs++;
    refund(prover, hop.from + 2 * step, receipts);
    if (outcome != LOST)
      return outcome;
  }
  return LOST;
}

static void drop_tolls(Prover *prover, int keep) {
  while (prover->toll_count > keep) {
    Toll *toll = &prover->tolls[--prover->toll_count];
    tariff_free(toll->tariff);
    g_free(toll->label);
  }
}

/* Prices the position in hand, and makes that the toll after the first `inherited`. NULL, with
 * the tolls as they were, if there is no memory for it. */
static const Tariff *raise_toll(Prover *prover, int inherited, int attempt) {
  const Arena *arena = prover->arena;
  int marks = MIN(FIRST_MARKS + attempt, TARIFF_MAX_MARKS);
  while (arena->cells << marks > TARIFF_MAX_CELLS)
    marks--;
  const Tariff *earlier = prover->toll_count ? prover->tolls[prover->toll_count - 1].tariff : NULL;
  Tariff *tariff =
      tariff_new(arena, prover->peg, marks, FIRST_ROUNDS + 3 * attempt, earlier, prover->budget);
  if (!tariff)
    return NULL;
  drop_tolls(prover, inherited);
  Toll toll = {tariff, g_new0(uint16_t, arena->cells)};
  for (int mark = 0; mark < tariff->marks; mark++)
    toll.label[tariff->marked[mark]] = (uint16_t)(1 << mark);
  prover->tolls[prover->toll_count++] = toll;
  prover->effort += tariff->work / CELLS_PER_POSITION;
  return tariff;
}

/* A position that resists earns a tariff of its own, and a better one each time it resists longer,
 * so pricing takes a fixed share of the effort. */
static Outcome search(Prover *prover, Hop *hops, int count, int64_t limit) {
  if (prover->effort >= prover->next_clock) {
    prover->next_clock = prover->effort + 1024;
    prover->out_of_time = budget_spent(prover->budget);
  }
  int inherited = prover->toll_count, tried = 0;
  int64_t patience = prover->options.patience;
  Outcome outcome = STOPPED;
  for (int attempt = 0; outcome == STOPPED && prover->effort < limit && !prover->out_of_time;
       attempt++) {
    if (attempt) {
      const Tariff *tariff = raise_toll(prover, inherited, attempt - 1);
      if (tariff && tariff->slack < 0) {
        outcome = LOST;
        break;
      }
      int64_t pricing_work = tariff ? tariff->work : 0;
      patience = MAX(2 * patience, SEARCH_PER_PRICING * pricing_work / CELLS_PER_POSITION);
    }
    int64_t until =
        prover->options.cuts & CUT_TARIFF ? MIN(limit, prover->effort + patience) : limit;
    outcome = try_hops(prover, hops, count, &tried, until);
  }
  drop_tolls(prover, inherited);
  if (outcome == LOST)
    remember_loss(prover);
  return outcome;
}

static void number_squares(Prover *prover) {
  const Arena *arena = prover->arena;
  for (int cell = 0, next = 0; cell < arena->cells; cell++) {
    prover->number[cell] = (uint16_t)(arena->open[cell] ? next : prover->squares);
    prover->empty[cell] = arena->open[cell] && !arena->peg[cell];
    if (arena->open[cell])
      prover->cell_of[next++] = (uint16_t)cell;
    if (arena->peg[cell])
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
    squares[i] = arena_square(prover->arena, prover->cell_of[i]);
  for (int i = 0; i < prover->squares; i++) {
    uint16_t *kernel = prover->kernel + i * prover->lanes;
    for (int j = 0; j < prover->squares; j++)
      kernel[j] = at_distance[MIN(FAR, abs(squares[i].x - squares[j].x) +
                                           abs(squares[i].y - squares[j].y))];
    for (int j = 0; prover->peg[prover->cell_of[i]] && j < prover->squares; j++)
      weights_now(prover)[j] += kernel[j];
  }
}

Proof prove(const Arena *arena, ProverOptions options, Budget *budget, GArray *hops) {
  int squares = 0, pegs = arena->pegs;
  for (int cell = 0; cell < arena->cells; cell++)
    squares += arena->open[cell];
  if (squares > MAX_SQUARES)
    return PROOF_NONE;
  /* A stopped search must find its way down again, which in a long thin game is most of the work.
   */
  if (!options.patience)
    options.patience = MAX(FIRST_PATIENCE, (int64_t)pegs * pegs / 4);
  int lanes = (squares + LANES) & -LANES, key_words = (squares + 63) / 64;
  g_autofree uint8_t *peg = g_memdup2(arena->peg, arena->cells), *empty = g_malloc(arena->cells);
  g_autofree uint16_t *number = g_new(uint16_t, arena->cells), *cell_of = g_new(uint16_t, squares);
  g_autofree uint16_t *kernel = memory_try_zeroed(sizeof *kernel * squares * lanes);
  g_autofree uint16_t *weight = memory_try_zeroed(sizeof *weight * (pegs + 1) * lanes);
  g_autofree uint64_t *key = g_new0(uint64_t, key_words);
  g_autofree Toll *tolls = g_new(Toll, pegs);
  g_autofree Receipt *receipts = memory_try(sizeof *receipts * (pegs + 1) * pegs);
  /* The lists of all depths lie end to end, and a position has at most four jumps a peg. */
  g_autofree Hop *lists = memory_try(sizeof *lists * 2 * (pegs + 1) * (pegs + 1));
  if (!kernel || !weight || !receipts || !lists) {
    budget->short_of_memory = true;
    return PROOF_NONE;
  }
  g_array_set_size(hops, pegs - 1);
  Prover prover = {.arena = arena,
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
                   .tolls = tolls,
                   .receipts = receipts,
                   .line = (void *)hops->data};
  table_init(&prover.lost, key_words, 0);
  number_squares(&prover);
  weigh_squares(&prover);
  Outcome outcome = search(&prover, lists, list_all_hops(&prover, lists), INT64_MAX);
  table_clear(&prover.lost);
  if (outcome == STOPPED)
    return PROOF_NONE;
  return outcome == WON ? PROOF_WIN : PROOF_LOSS;
}
