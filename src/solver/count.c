/* Breadth first, keeping one position of each set that the start's symmetries map onto each other.
 * Such an orbit stands for all its members, and carries the sum of their sequences. */
#include "solver/count.h"

#include "pegs/board_queries.h"
#include "solver/cell_grid.h"
#include "solver/table.h"
#include "system/memory.h"

#include <string.h>

enum { SYMMETRIES = 8 };

/* Squares are numbered; a position has a bit for each. */
typedef struct {
  uint16_t from, over, to;
} BitJump;

typedef struct {
  int squares, words, symmetries;
  uint16_t *image[SYMMETRIES]; /* of each square */
  GArray *jumps;               /* in order of `from` */
  guint *first_jump;           /* by square, and one past the last */
  int finish;                  /* a square, or -1 for any, or `squares` for none */
  uint64_t *images, *children;
  size_t memory, memory_limit;
  bool overflowed;
} Counter;

/* The keys of the positions at one depth, end to end. */
typedef struct {
  size_t count;
  uint64_t words[];
} Keys;

static bool out_of_memory(GError **error) {
  error_set(error, ERROR_UNAVAILABLE, "the system has no more memory for counting");
  return false;
}

static Square transformed(Square square, Rect bounds, int symmetry) {
  int32_t x = square.x - bounds.left, y = square.y - bounds.bottom;
  x = symmetry & 1 ? bounds.right - bounds.left - x : x;
  y = symmetry & 2 ? bounds.top - bounds.bottom - y : y;
  return (Square){bounds.left + (symmetry & 4 ? y : x), bounds.bottom + (symmetry & 4 ? x : y)};
}

static void find_symmetries(Counter *counter, const CellGrid *grid, const int *number) {
  Rect bounds = RECT_EMPTY;
  for (int cell = 0; cell < grid->cells; cell++)
    if (grid->open[cell])
      bounds =
          rect_union(bounds, rect_between(square_of_cell(grid, cell), square_of_cell(grid, cell)));
  for (int symmetry = 0; symmetry < (rect_width(bounds) == rect_height(bounds) ? 8 : 4);
       symmetry++) {
    g_autofree uint16_t *image = g_new(uint16_t, counter->squares);
    bool holds = true;
    for (int cell = 0; holds && cell < grid->cells; cell++) {
      if (!grid->open[cell])
        continue;
      int other = cell_of_square(grid, transformed(square_of_cell(grid, cell), bounds, symmetry));
      holds = grid->open[other] && grid->peg[other] == grid->peg[cell] &&
              (cell != grid->finish || other == cell);
      image[number[cell]] = (uint16_t)number[other];
    }
    if (holds)
      counter->image[counter->symmetries++] = g_steal_pointer(&image);
  }
}

static void toggle(uint64_t *key, int square) {
  key[square / 64] ^= (uint64_t)1 << square % 64;
}

static bool has(const uint64_t *key, int square) {
  return key[square / 64] >> square % 64 & 1;
}

/* Returns the start as a key. Leaves `children` NULL if there is no memory for them. */
static uint64_t *prepare(Counter *counter, const CellGrid *grid, const Position *position) {
  g_autofree int *number = g_new0(int, grid->cells);
  for (int cell = 0; cell < grid->cells; cell++)
    if (grid->open[cell])
      number[cell] = counter->squares++;
  counter->words = (counter->squares + 63) / 64;
  counter->finish = !goal_has_square(position->goal) ? -1
                    : grid->finish < 0               ? counter->squares
                                                     : number[grid->finish];
  counter->jumps = g_array_new(false, false, sizeof(BitJump));
  counter->first_jump = g_new0(guint, counter->squares + 1);
  counter->images = g_new(uint64_t, SYMMETRIES * counter->words);
  counter->children = memory_try(sizeof(uint64_t) * (4 * grid->pegs + 1) * counter->words);
  uint64_t *start = g_new0(uint64_t, counter->words + 1);
  for (int cell = 0; cell < grid->cells; cell++) {
    for (int way = 0; grid->open[cell] && way < 4; way++) {
      int over = cell + grid->step[way], to = over + grid->step[way];
      if (grid->open[over] && grid->open[to])
        g_array_append_vals(
            counter->jumps,
            &(BitJump){(uint16_t)number[cell], (uint16_t)number[over], (uint16_t)number[to]}, 1);
    }
    if (grid->open[cell])
      counter->first_jump[number[cell] + 1] = counter->jumps->len;
    if (grid->peg[cell])
      toggle(start, number[cell]);
  }
  find_symmetries(counter, grid, number);
  return start;
}

static inline int compare(const uint64_t *a, const uint64_t *b, int words) {
  for (int word = 0; word < words; word++)
    if (a[word] != b[word])
      return a[word] < b[word] ? -1 : 1;
  return 0;
}

/* Fills in the position's images, and returns the size of its orbit. */
static int reflect(const Counter *counter, const uint64_t *key) {
  int words = counter->words, fixed = 0;
  memset(counter->images, 0, sizeof *key * words * counter->symmetries);
  for (int symmetry = 0; symmetry < counter->symmetries; symmetry++) {
    uint64_t *image = counter->images + symmetry * words;
    for (int word = 0; word < words; word++)
      for (uint64_t bits = key[word]; bits; bits &= bits - 1)
        toggle(image, counter->image[symmetry][64 * word + __builtin_ctzll(bits)]);
    fixed += !compare(image, key, words);
  }
  return counter->symmetries / MAX(fixed, 1);
}

/* After reflect: lists the least image of each position one jump on, and starts fetching its slot.
 */
static int list_children(const Counter *counter, const uint64_t *key, const Table *next) {
  int words = counter->words, count = 0;
  for (int word = 0; word < words; word++)
    for (uint64_t bits = key[word]; bits; bits &= bits - 1) {
      int from = 64 * word + __builtin_ctzll(bits);
      for (guint index = counter->first_jump[from]; index < counter->first_jump[from + 1];
           index++) {
        BitJump jump = g_array_index(counter->jumps, BitJump, index);
        if (!has(key, jump.over) || has(key, jump.to))
          continue;
        uint64_t *least = counter->children + (size_t)count++ * words, *other = least + words;
        for (int symmetry = 0; symmetry < counter->symmetries; symmetry++) {
          const uint16_t *image = counter->image[symmetry];
          for (int i = 0; i < words; i++)
            other[i] = counter->images[symmetry * words + i];
          toggle(other, image[jump.from]);
          toggle(other, image[jump.over]);
          toggle(other, image[jump.to]);
          for (int i = !symmetry || compare(other, least, words) < 0 ? 0 : words; i < words; i++)
            least[i] = other[i];
        }
        __builtin_prefetch(table_entry(next, table_home(next, least)));
      }
    }
  return count;
}

static Tally sequences_of(const Counter *counter, const uint64_t *entry) {
  Tally sequences;
  memcpy(&sequences, entry + counter->words, sizeof sequences);
  return sequences;
}

static void add_to(Counter *counter, Tally *sum, Tally more) {
  counter->overflowed |= __builtin_add_overflow(*sum, more, sum);
}

static bool make_room(Counter *counter, Table *table, GError **error) {
  if (!table_is_crowded(table))
    return true;
  size_t before = table_bytes(table);
  if (counter->memory + 2 * before > counter->memory_limit)
    return fail(error, "the next depth needs more than the limit of %zu MiB of memory",
                counter->memory_limit >> 20);
  if (!table_resize(table, 2 * table->slots))
    return out_of_memory(error);
  counter->memory += before;
  return true;
}

static bool expand(Counter *counter, const Table *layer, Table *next, GError **error) {
  for (size_t slot = 0; slot < layer->slots; slot++) {
    const uint64_t *entry = table_entry(layer, slot);
    if (table_is_free(layer, entry))
      continue;
    reflect(counter, entry);
    for (int child = 0, count = list_children(counter, entry, next); child < count; child++) {
      if (!make_room(counter, next, error))
        return false;
      uint64_t *found = table_add(next, counter->children + (size_t)child * counter->words);
      Tally sum = sequences_of(counter, found);
      add_to(counter, &sum, sequences_of(counter, entry));
      memcpy(found + counter->words, &sum, sizeof sum);
    }
  }
  return true;
}

static bool is_win(const Counter *counter, const uint64_t *key, int64_t pegs) {
  return pegs == 1 &&
         (counter->finish < 0 || (counter->finish < counter->squares && has(key, counter->finish)));
}

/* Adds up a layer, and lists its keys in `keys`, which has room for them. */
static CountRow survey_layer(Counter *counter, const Table *layer, int64_t pegs, Keys *keys,
                             Tally *wins) {
  CountRow row = {0};
  for (size_t slot = 0; slot < layer->slots; slot++) {
    const uint64_t *entry = table_entry(layer, slot);
    if (table_is_free(layer, entry))
      continue;
    row.positions += (Tally)reflect(counter, entry);
    add_to(counter, &row.sequences, sequences_of(counter, entry));
    add_to(counter, wins, is_win(counter, entry, pegs) ? sequences_of(counter, entry) : 0);
    memcpy(keys->words + keys->count++ * counter->words, entry, counter->words * sizeof *entry);
  }
  return row;
}

/* From the last layer back: a position is winnable if it is won or a child is winnable. */
static bool count_winnable(Counter *counter, const GPtrArray *layers, int64_t pegs, Tally *winnable,
                           GError **error) {
  g_auto(Table) later;
  table_init(&later, counter->words, 0);
  for (guint depth = layers->len; depth-- > 0;) {
    const Keys *keys = layers->pdata[depth];
    g_auto(Table) here;
    table_init(&here, counter->words, 0);
    for (size_t i = 0; i < keys->count; i++) {
      const uint64_t *key = keys->words + i * counter->words;
      int orbit = reflect(counter, key), children = list_children(counter, key, &later);
      bool wins = is_win(counter, key, pegs - depth);
      for (int child = 0; !wins && child < children; child++)
        wins = table_find(&later, counter->children + (size_t)child * counter->words);
      if (wins && !make_room(counter, &here, error))
        return false;
      if (wins)
        table_add(&here, key);
      *winnable += wins ? (Tally)orbit : 0;
    }
    table_swap(&here, &later);
  }
  return true;
}

static void counter_clear(Counter *counter) {
  for (int symmetry = 0; symmetry < counter->symmetries; symmetry++)
    g_free(counter->image[symmetry]);
  g_clear_pointer(&counter->jumps, g_array_unref);
  g_free(counter->first_jump);
  g_free(counter->images);
  g_free(counter->children);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Counter, counter_clear)

static bool has_children(const Counter *counter, const Table *layer) {
  for (size_t slot = 0; slot < layer->slots; slot++)
    if (!table_is_free(layer, table_entry(layer, slot)) &&
        reflect(counter, table_entry(layer, slot)) &&
        list_children(counter, table_entry(layer, slot), layer))
      return true;
  return false;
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
  enum { SEQUENCE_WORDS = sizeof(Tally) / sizeof(uint64_t) };
  if (!check_size(position->pegs, error))
    return false;
  g_autoptr(CellGrid) grid = cell_grid_new(position);
  if (grid->meets_coordinate_limit)
    return fail(error,
                "the coordinate limit of %d would cut the counts short; move the pegs away from it",
                COORDINATE_LIMIT);
  g_auto(Counter) counter = {.memory_limit = memory_limit};
  g_autofree uint64_t *start = prepare(&counter, grid, position);
  if (!counter.children)
    return out_of_memory(error);
  g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func(g_free);
  g_auto(Table) layer;
  table_init(&layer, counter.words, SEQUENCE_WORDS);
  memcpy(table_add(&layer, start) + counter.words, &(Tally){1}, sizeof(Tally));
  *totals = (CountTotals){0};
  for (int64_t depth = 0; layer.used; depth++) {
    size_t key_bytes = layer.used * counter.words * sizeof(uint64_t);
    Keys *keys = memory_try(sizeof *keys + key_bytes);
    if (!keys)
      return out_of_memory(error);
    keys->count = 0;
    g_ptr_array_add(layers, keys);
    counter.memory += key_bytes;
    CountRow row = survey_layer(&counter, &layer, grid->pegs - depth, keys, &totals->wins);
    if (counter.overflowed)
      return fail(error, "the number of sequences at depth %" PRId64 " is over the limit of 2^128",
                  depth);
    row.depth = depth;
    report(row, data);
    if (depth == most_depth && has_children(&counter, &layer))
      return true;
    g_auto(Table) next;
    table_init(&next, counter.words, SEQUENCE_WORDS);
    counter.memory += table_bytes(&next);
    if (!expand(&counter, &layer, &next, error))
      return false;
    table_swap(&layer, &next);
    counter.memory -= MIN(counter.memory, table_bytes(&next));
  }
  totals->complete = true;
  return !totals->wins || count_winnable(&counter, layers, grid->pegs, &totals->winnable, error);
}
