/* Breadth first, keeping one position of each set that the start's symmetries map onto each other.
 * Such an orbit stands for all its members, and carries the sum of their sequences. */
#include "solver/count.h"

#include "pegs/board_queries.h"
#include "solver/arena.h"
#include "solver/table.h"
#include "system/memory.h"

#include <string.h>

enum { SYMMETRIES = 8 };

/* Squares are numbered; a position has a bit for each. */
typedef struct {
  uint16_t from, over, to;
} Leap;

typedef struct {
  int squares, words, symmetries;
  uint16_t *image[SYMMETRIES]; /* of each square */
  GArray *leaps;               /* in order of `from` */
  guint *first_leap;           /* by square, and one past the last */
  int finish;                  /* a square, or -1 for any, or `squares` for none */
  uint64_t *images, *children;
  size_t memory, memory_limit;
  bool overflowed;
} Census;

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

static void find_symmetries(Census *census, const Arena *arena, const int *number) {
  Rect bounds = RECT_EMPTY;
  for (int cell = 0; cell < arena->cells; cell++)
    if (arena->open[cell])
      bounds =
          rect_union(bounds, rect_between(arena_square(arena, cell), arena_square(arena, cell)));
  for (int symmetry = 0; symmetry < (rect_width(bounds) == rect_height(bounds) ? 8 : 4);
       symmetry++) {
    g_autofree uint16_t *image = g_new(uint16_t, census->squares);
    bool holds = true;
    for (int cell = 0; holds && cell < arena->cells; cell++) {
      if (!arena->open[cell])
        continue;
      int other = arena_cell(arena, transformed(arena_square(arena, cell), bounds, symmetry));
      holds = arena->open[other] && arena->peg[other] == arena->peg[cell] &&
              (cell != arena->finish || other == cell);
      image[number[cell]] = (uint16_t)number[other];
    }
    if (holds)
      census->image[census->symmetries++] = g_steal_pointer(&image);
  }
}

static void toggle(uint64_t *key, int square) {
  key[square / 64] ^= (uint64_t)1 << square % 64;
}

static bool has(const uint64_t *key, int square) {
  return key[square / 64] >> square % 64 & 1;
}

/* Returns the start as a key. Leaves `children` NULL if there is no memory for them. */
static uint64_t *prepare(Census *census, const Arena *arena, const Position *position) {
  g_autofree int *number = g_new0(int, arena->cells);
  for (int cell = 0; cell < arena->cells; cell++)
    if (arena->open[cell])
      number[cell] = census->squares++;
  census->words = (census->squares + 63) / 64;
  census->finish = !goal_has_square(position->goal) ? -1
                   : arena->finish < 0              ? census->squares
                                                    : number[arena->finish];
  census->leaps = g_array_new(false, false, sizeof(Leap));
  census->first_leap = g_new0(guint, census->squares + 1);
  census->images = g_new(uint64_t, SYMMETRIES * census->words);
  census->children = memory_try(sizeof(uint64_t) * (4 * arena->pegs + 1) * census->words);
  uint64_t *start = g_new0(uint64_t, census->words + 1);
  for (int cell = 0; cell < arena->cells; cell++) {
    for (int way = 0; arena->open[cell] && way < 4; way++) {
      int over = cell + arena->step[way], to = over + arena->step[way];
      if (arena->open[over] && arena->open[to])
        g_array_append_vals(
            census->leaps,
            &(Leap){(uint16_t)number[cell], (uint16_t)number[over], (uint16_t)number[to]}, 1);
    }
    if (arena->open[cell])
      census->first_leap[number[cell] + 1] = census->leaps->len;
    if (arena->peg[cell])
      toggle(start, number[cell]);
  }
  find_symmetries(census, arena, number);
  return start;
}

static inline int compare(const uint64_t *a, const uint64_t *b, int words) {
  for (int word = 0; word < words; word++)
    if (a[word] != b[word])
      return a[word] < b[word] ? -1 : 1;
  return 0;
}

/* Fills in the position's images, and returns the size of its orbit. */
static int reflect(const Census *census, const uint64_t *key) {
  int words = census->words, fixed = 0;
  memset(census->images, 0, sizeof *key * words * census->symmetries);
  for (int symmetry = 0; symmetry < census->symmetries; symmetry++) {
    uint64_t *image = census->images + symmetry * words;
    for (int word = 0; word < words; word++)
      for (uint64_t bits = key[word]; bits; bits &= bits - 1)
        toggle(image, census->image[symmetry][64 * word + __builtin_ctzll(bits)]);
    fixed += !compare(image, key, words);
  }
  return census->symmetries / MAX(fixed, 1);
}

/* After reflect: lists the least image of each position one jump on, and starts fetching its slot.
 */
static int list_children(const Census *census, const uint64_t *key, const Table *next) {
  int words = census->words, count = 0;
  for (int word = 0; word < words; word++)
    for (uint64_t bits = key[word]; bits; bits &= bits - 1) {
      int from = 64 * word + __builtin_ctzll(bits);
      for (guint index = census->first_leap[from]; index < census->first_leap[from + 1]; index++) {
        Leap leap = g_array_index(census->leaps, Leap, index);
        if (!has(key, leap.over) || has(key, leap.to))
          continue;
        uint64_t *least = census->children + (size_t)count++ * words, *other = least + words;
        for (int symmetry = 0; symmetry < census->symmetries; symmetry++) {
          const uint16_t *image = census->image[symmetry];
          for (int i = 0; i < words; i++)
            other[i] = census->images[symmetry * words + i];
          toggle(other, image[leap.from]);
          toggle(other, image[leap.over]);
          toggle(other, image[leap.to]);
          for (int i = !symmetry || compare(other, least, words) < 0 ? 0 : words; i < words; i++)
            least[i] = other[i];
        }
        __builtin_prefetch(table_entry(next, table_home(next, least)));
      }
    }
  return count;
}

static Tally sequences_of(const Census *census, const uint64_t *entry) {
  Tally sequences;
  memcpy(&sequences, entry + census->words, sizeof sequences);
  return sequences;
}

static void add_to(Census *census, Tally *sum, Tally more) {
  census->overflowed |= __builtin_add_overflow(*sum, more, sum);
}

static bool make_room(Census *census, Table *table, GError **error) {
  if (!table_is_crowded(table))
    return true;
  size_t before = table_bytes(table);
  if (census->memory + 2 * before > census->memory_limit)
    return fail(error, "the next depth needs more than the limit of %zu MiB of memory",
                census->memory_limit >> 20);
  if (!table_resize(table, 2 * table->slots))
    return out_of_memory(error);
  census->memory += before;
  return true;
}

static bool expand(Census *census, const Table *layer, Table *next, GError **error) {
  for (size_t slot = 0; slot < layer->slots; slot++) {
    const uint64_t *entry = table_entry(layer, slot);
    if (table_is_free(layer, entry))
      continue;
    reflect(census, entry);
    for (int child = 0, count = list_children(census, entry, next); child < count; child++) {
      if (!make_room(census, next, error))
        return false;
      uint64_t *found = table_add(next, census->children + (size_t)child * census->words);
      Tally sum = sequences_of(census, found);
      add_to(census, &sum, sequences_of(census, entry));
      memcpy(found + census->words, &sum, sizeof sum);
    }
  }
  return true;
}

static bool is_win(const Census *census, const uint64_t *key, int64_t pegs) {
  return pegs == 1 &&
         (census->finish < 0 || (census->finish < census->squares && has(key, census->finish)));
}

/* Adds up a layer, and lists its keys in `keys`, which has room for them. */
static CountRow survey_layer(Census *census, const Table *layer, int64_t pegs, Keys *keys,
                             Tally *wins) {
  CountRow row = {0};
  for (size_t slot = 0; slot < layer->slots; slot++) {
    const uint64_t *entry = table_entry(layer, slot);
    if (table_is_free(layer, entry))
      continue;
    row.positions += (Tally)reflect(census, entry);
    add_to(census, &row.sequences, sequences_of(census, entry));
    add_to(census, wins, is_win(census, entry, pegs) ? sequences_of(census, entry) : 0);
    memcpy(keys->words + keys->count++ * census->words, entry, census->words * sizeof *entry);
  }
  return row;
}

/* From the last layer back: a position is winnable if it is won or a child is winnable. */
static bool count_winnable(Census *census, const GPtrArray *layers, int64_t pegs, Tally *winnable,
                           GError **error) {
  g_auto(Table) later;
  table_init(&later, census->words, 0);
  for (guint depth = layers->len; depth-- > 0;) {
    const Keys *keys = layers->pdata[depth];
    g_auto(Table) here;
    table_init(&here, census->words, 0);
    for (size_t i = 0; i < keys->count; i++) {
      const uint64_t *key = keys->words + i * census->words;
      int orbit = reflect(census, key), children = list_children(census, key, &later);
      bool wins = is_win(census, key, pegs - depth);
      for (int child = 0; !wins && child < children; child++)
        wins = table_find(&later, census->children + (size_t)child * census->words);
      if (wins && !make_room(census, &here, error))
        return false;
      if (wins)
        table_add(&here, key);
      *winnable += wins ? (Tally)orbit : 0;
    }
    table_swap(&here, &later);
  }
  return true;
}

static void census_clear(Census *census) {
  for (int symmetry = 0; symmetry < census->symmetries; symmetry++)
    g_free(census->image[symmetry]);
  g_clear_pointer(&census->leaps, g_array_unref);
  g_free(census->first_leap);
  g_free(census->images);
  g_free(census->children);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Census, census_clear)

static bool has_children(const Census *census, const Table *layer) {
  for (size_t slot = 0; slot < layer->slots; slot++)
    if (!table_is_free(layer, table_entry(layer, slot)) &&
        reflect(census, table_entry(layer, slot)) &&
        list_children(census, table_entry(layer, slot), layer))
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
  if (rect_area(rect_grow(bounds, ARENA_MARGIN)) > ARENA_MAX_CELLS)
    return fail(
        error,
        "the pegs span %" PRId64 " by %" PRId64
        " squares; with %d more on every side, that is over the limit of %d squares for counting",
        rect_width(bounds), rect_height(bounds), ARENA_MARGIN, ARENA_MAX_CELLS);
  return true;
}

bool count_positions(const Position *position, int64_t most_depth, size_t memory_limit,
                     void (*report)(CountRow row, void *data), void *data, CountTotals *totals,
                     GError **error) {
  enum { SEQUENCE_WORDS = sizeof(Tally) / sizeof(uint64_t) };
  if (!check_size(position->pegs, error))
    return false;
  g_autoptr(Arena) arena = arena_new(position);
  if (arena->meets_coordinate_limit)
    return fail(error,
                "the coordinate limit of %d would cut the counts short; move the pegs away from it",
                COORDINATE_LIMIT);
  g_auto(Census) census = {.memory_limit = memory_limit};
  g_autofree uint64_t *start = prepare(&census, arena, position);
  if (!census.children)
    return out_of_memory(error);
  g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func(g_free);
  g_auto(Table) layer;
  table_init(&layer, census.words, SEQUENCE_WORDS);
  memcpy(table_add(&layer, start) + census.words, &(Tally){1}, sizeof(Tally));
  *totals = (CountTotals){0};
  for (int64_t depth = 0; layer.used; depth++) {
    size_t key_bytes = layer.used * census.words * sizeof(uint64_t);
    Keys *keys = memory_try(sizeof *keys + key_bytes);
    if (!keys)
      return out_of_memory(error);
    keys->count = 0;
    g_ptr_array_add(layers, keys);
    census.memory += key_bytes;
    CountRow row = survey_layer(&census, &layer, arena->pegs - depth, keys, &totals->wins);
    if (census.overflowed)
      return fail(error, "the number of sequences at depth %" PRId64 " is over the limit of 2^128",
                  depth);
    row.depth = depth;
    report(row, data);
    if (depth == most_depth && has_children(&census, &layer))
      return true;
    g_auto(Table) next;
    table_init(&next, census.words, SEQUENCE_WORDS);
    census.memory += table_bytes(&next);
    if (!expand(&census, &layer, &next, error))
      return false;
    table_swap(&layer, &next);
    census.memory -= MIN(census.memory, table_bytes(&next));
  }
  totals->complete = true;
  return !totals->wins || count_winnable(&census, layers, arena->pegs, &totals->winnable, error);
}
