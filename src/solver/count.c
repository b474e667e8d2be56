/* Breadth first. A layer is a Table of the orbits (orbits.h) at one depth, each with the number of
 * sequences that reach any of its members. */
#include "solver/count.h"

#include "pegs/board_queries.h"
#include "solver/orbits.h"
#include "system/memory.h"

#include <string.h>

enum { SEQUENCE_WORDS = sizeof(Tally) / sizeof(uint64_t) };

/* The keys of a layer, end to end: all that is kept of it once the next is made. */
typedef struct {
  size_t count;
  uint64_t words[];
} Keys;

typedef struct {
  Orbits orbits;
  int words;                /* in a key */
  GPtrArray *keys_by_depth; /* of Keys */
  size_t memory;            /* bytes in use, roughly */
  size_t memory_limit;
  bool overflowed;
} Counter;

static void counter_clear(Counter *counter) {
  orbits_clear(&counter->orbits);
  g_ptr_array_unref(counter->keys_by_depth);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Counter, counter_clear)

bool count_fail_for_memory(GError **error) {
  error_set(error, ERROR_UNAVAILABLE, "the system has no more memory for counting");
  return false;
}

/* An entry is aligned only for words, so its count is copied in and out. */
static Tally sequences_of(const Counter *counter, const uint64_t *entry) {
  Tally sequences;
  memcpy(&sequences, entry + counter->words, sizeof sequences);
  return sequences;
}

static void add_to(Counter *counter, Tally *sum, Tally more) {
  counter->overflowed |= __builtin_add_overflow(*sum, more, sum);
}

static inline void add_sequences(Counter *counter, Table *layer, const uint64_t *key, Tally more) {
  uint64_t *entry = table_add(layer, key);
  Tally sum = sequences_of(counter, entry);
  add_to(counter, &sum, more);
  memcpy(entry + counter->words, &sum, sizeof sum);
}

static bool make_room(Counter *counter, Table *table, GError **error) {
  if (!table_is_crowded(table))
    return true;
  size_t before = table_bytes(table);
  if (counter->memory + 2 * before > counter->memory_limit)
    return fail(error, "counting any further needs more than the limit of %zu MiB of memory",
                counter->memory_limit >> 20);
  if (!table_resize(table, 2 * table->slots))
    return count_fail_for_memory(error);
  counter->memory += before;
  return true;
}

/* Replaces a layer with the one a jump deeper. */
static bool advance(Counter *counter, Table *layer, GError **error) {
  g_auto(Table) next;
  table_init(&next, counter->words, SEQUENCE_WORDS);
  counter->memory += table_bytes(&next);
  for (size_t slot = 0; slot < layer->slots; slot++) {
    const uint64_t *entry = table_entry(layer, slot);
    if (table_is_free(layer, entry))
      continue;
    int children = orbit_list_children(&counter->orbits, entry, &next);
    for (int child = 0; child < children; child++) {
      if (!make_room(counter, &next, error))
        return false;
      add_sequences(counter, &next, orbit_child(&counter->orbits, child),
                    sequences_of(counter, entry));
    }
  }
  counter->memory -= MIN(counter->memory, table_bytes(layer));
  table_swap(layer, &next);
  return true;
}

static bool has_children(Counter *counter, const Table *layer) {
  for (size_t slot = 0; slot < layer->slots; slot++) {
    const uint64_t *entry = table_entry(layer, slot);
    if (!table_is_free(layer, entry) && orbit_list_children(&counter->orbits, entry, layer) > 0)
      return true;
  }
  return false;
}

/* Adds a layer to its `row` and to `wins`, and keeps its keys. */
static bool record_layer(Counter *counter, const Table *layer, CountRow *row, Tally *wins,
                         GError **error) {
  size_t key_bytes = layer->used * counter->words * sizeof(uint64_t);
  Keys *keys = memory_try(sizeof *keys + key_bytes);
  if (!keys)
    return count_fail_for_memory(error);
  keys->count = 0;
  g_ptr_array_add(counter->keys_by_depth, keys);
  counter->memory += key_bytes;
  for (size_t slot = 0; slot < layer->slots; slot++) {
    const uint64_t *entry = table_entry(layer, slot);
    if (table_is_free(layer, entry))
      continue;
    row->positions += (Tally)orbit_size(&counter->orbits, entry);
    add_to(counter, &row->sequences, sequences_of(counter, entry));
    if (orbit_is_won(&counter->orbits, entry))
      add_to(counter, wins, sequences_of(counter, entry));
    key_copy(keys->words + keys->count * counter->words, entry, counter->words);
    keys->count++;
  }
  if (counter->overflowed)
    return fail(error, "the number of sequences at depth %" PRId64 " is over the limit of 2^128",
                row->depth);
  return true;
}

static bool has_child_in(Counter *counter, const uint64_t *key, const Table *table) {
  int children = orbit_list_children(&counter->orbits, key, table);
  for (int child = 0; child < children; child++)
    if (table_find(table, orbit_child(&counter->orbits, child)))
      return true;
  return false;
}

/* From the last layer back: a position is winnable if it is won or a child is winnable. */
static bool count_winnable(Counter *counter, Tally *winnable, GError **error) {
  g_auto(Table) winnable_deeper;
  table_init(&winnable_deeper, counter->words, 0);
  for (int depth = (int)counter->keys_by_depth->len - 1; depth >= 0; depth--) {
    const Keys *keys = counter->keys_by_depth->pdata[depth];
    g_auto(Table) winnable_here;
    table_init(&winnable_here, counter->words, 0);
    for (size_t i = 0; i < keys->count; i++) {
      const uint64_t *key = keys->words + i * counter->words;
      if (!orbit_is_won(&counter->orbits, key) && !has_child_in(counter, key, &winnable_deeper))
        continue;
      if (!make_room(counter, &winnable_here, error))
        return false;
      table_add(&winnable_here, key);
      *winnable += (Tally)orbit_size(&counter->orbits, key);
    }
    table_swap(&winnable_here, &winnable_deeper);
  }
  return true;
}

static bool check_size(const Board *pegs, GError **error) {
  if (!board_count(pegs))
    return fail(error, "there are no pegs to count with");
  if (board_count(pegs) > COUNT_MAX_PEGS)
    return fail(error, "%" PRId64 " pegs are over the limit of %d for counting", board_count(pegs),
                COUNT_MAX_PEGS);
  Rect bounds = board_bounds(pegs);
  if (rect_area(rect_grow(bounds, GRID_MARGIN)) > GRID_MAX_CELLS)
    return fail(
        error,
        "the pegs span %" PRId64 " by %" PRId64
        " squares; with %d more on every side, that is over the limit of %d squares for counting",
        rect_width(bounds), rect_height(bounds), GRID_MARGIN, GRID_MAX_CELLS);
  return true;
}

bool count_positions(const Position *position, int64_t most_depth, size_t memory_limit,
                     void (*report)(CountRow row, void *data), void *data, CountTotals *totals,
                     GError **error) {
  if (!check_size(position->pegs, error))
    return false;
  g_autoptr(CellGrid) grid = cell_grid_of_all(position);
  if (grid->meets_coordinate_limit)
    return fail(error,
                "the coordinate limit of %d would cut the counts short; move the pegs away from it",
                COORDINATE_LIMIT);
  g_auto(Counter) counter = {.keys_by_depth = g_ptr_array_new_with_free_func(g_free),
                             .memory_limit = memory_limit};
  if (!orbits_init(&counter.orbits, grid, position->goal))
    return count_fail_for_memory(error);
  counter.words = counter.orbits.layout.words;

  g_auto(Table) layer;
  table_init(&layer, counter.words, SEQUENCE_WORDS);
  g_autofree uint64_t *start = key_new(&counter.orbits.layout, grid->peg);
  add_sequences(&counter, &layer, start, 1);
  *totals = (CountTotals){0};
  for (int64_t depth = 0; layer.used > 0; depth++) {
    CountRow row = {.depth = depth};
    if (!record_layer(&counter, &layer, &row, &totals->wins, error))
      return false;
    report(row, data);
    if (depth == most_depth && has_children(&counter, &layer))
      return true;
    if (!advance(&counter, &layer, error))
      return false;
  }
  totals->complete = true;
  if (!totals->wins)
    return true;
  return count_winnable(&counter, &totals->winnable, error);
}
