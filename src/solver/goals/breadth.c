#include "solver/goals/breadth.h"

#include "solver/key.h"
#include "solver/table.h"
#include "system/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 400 << 20, STATES_BETWEEN_CLOCKS = 64 };

/* How a state was reached. */
typedef struct {
  uint32_t parent; /* its place among those kept at the depth before */
  CellJump jump;
} Origin;

/* What follows each key in a table. */
typedef struct {
  Origin origin;
  double score;
} Note;

struct Breadth {
  size_t width;
  Budget *budget;
  GPtrArray *origins; /* for each depth from 1, an Origin for each state kept */
  size_t bytes;       /* in those and in `keys` */
  uint64_t *keys;     /* the states being expanded, end to end */
  size_t count, key_bytes;
  uint32_t parent; /* the one in hand */
  Table children;
  double cutoff; /* no child that scores more is kept */
  BreadthResult result;
  Origin win;
};

static bool is_over(const Breadth *breadth) {
  return breadth->result == BREADTH_WON || breadth->result == BREADTH_STOPPED;
}

static Note note_of(const Table *table, const uint64_t *entry) {
  Note note;
  memcpy(&note, entry + table->key_words, sizeof note);
  return note;
}

static void run_out_of_memory(Breadth *breadth) {
  breadth->budget->short_of_memory = true;
  breadth->result = BREADTH_STOPPED;
}

static bool resize_children(Breadth *breadth, size_t slots) {
  Table *children = &breadth->children;
  size_t both = table_bytes(children) + slots * children->entry_words * sizeof(uint64_t);
  if (breadth->bytes + both <= MOST_BYTES && table_resize(children, slots))
    return true;
  run_out_of_memory(breadth);
  return false;
}

static int compare_scores(const void *first, const void *second) {
  double a = *(const double *)first;
  double b = *(const double *)second;
  return (a > b) - (a < b);
}

/* Sets the cutoff so that about `width` children pass. The first of a hash table's entries are a
 * fair sample of them all. */
static void lower_cutoff(Breadth *breadth) {
  enum { SAMPLE = 256 };
  const Table *children = &breadth->children;
  double scores[SAMPLE];
  size_t count = 0;
  for (size_t slot = 0; slot < children->slots && count < SAMPLE; slot++)
    if (!table_is_free(children, table_entry(children, slot)))
      scores[count++] = note_of(children, table_entry(children, slot)).score;
  qsort(scores, count, sizeof *scores, compare_scores);
  breadth->cutoff = scores[(count * breadth->width - 1) / children->used];
  breadth->result = BREADTH_TOO_NARROW;
}

static void drop_worse_children(Breadth *breadth) {
  Table *children = &breadth->children;
  lower_cutoff(breadth);
  for (size_t slot = 0; slot < children->slots; slot++) {
    uint64_t *entry = table_entry(children, slot);
    if (note_of(children, entry).score > breadth->cutoff)
      memset(entry, 0, children->key_words * sizeof *entry);
  }
  /* That broke the runs of slots which a search follows. */
  resize_children(breadth, children->slots);
}

/* Tiny, and the same for the same key, so that a cutoff can fall among equal scores. */
static double tie_breaker(const uint64_t *key, int words) {
  uint64_t hash = 0;
  for (int word = 0; word < words; word++)
    hash = (hash ^ hash >> 31 ^ key[word]) * 0xbf58476d1ce4e5b9U;
  return (double)(hash >> 40) * 1e-11;
}

void breadth_offer(Breadth *breadth, const uint64_t *key, CellJump jump, double score) {
  Table *children = &breadth->children;
  Note note = {{breadth->parent, jump}, score + tie_breaker(key, children->key_words)};
  if (note.score > breadth->cutoff || is_over(breadth))
    return;
  memcpy(table_add(children, key) + children->key_words, &note, sizeof note);
  if (table_is_crowded(children) && children->used >= 2 * breadth->width)
    drop_worse_children(breadth);
  if (table_is_crowded(children))
    resize_children(breadth, 2 * children->slots);
}

double breadth_cutoff(const Breadth *breadth) {
  return breadth->cutoff;
}

void breadth_win(Breadth *breadth, CellJump jump) {
  breadth->win = (Origin){breadth->parent, jump};
  breadth->result = BREADTH_WON;
}

/* Makes the best children the states to expand. */
static void keep_children(Breadth *breadth) {
  const Table *children = &breadth->children;
  if (children->used > breadth->width)
    lower_cutoff(breadth);
  size_t room = children->used + 1;
  breadth->bytes -= breadth->key_bytes;
  breadth->key_bytes = room * children->key_words * sizeof(uint64_t);
  breadth->bytes += breadth->key_bytes + room * sizeof(Origin);
  g_free(breadth->keys);
  breadth->keys = memory_try(breadth->key_bytes);
  Origin *origins = memory_try(room * sizeof(Origin));
  g_ptr_array_add(breadth->origins, origins);
  if (!breadth->keys || !origins || breadth->bytes > MOST_BYTES) {
    run_out_of_memory(breadth);
    return;
  }
  breadth->count = 0;
  for (size_t slot = 0; slot < children->slots; slot++) {
    const uint64_t *entry = table_entry(children, slot);
    if (table_is_free(children, entry) || note_of(children, entry).score > breadth->cutoff)
      continue;
    key_copy(breadth->keys + breadth->count * children->key_words, entry, children->key_words);
    origins[breadth->count++] = note_of(children, entry).origin;
  }
}

static void advance(Breadth *breadth, const StateSpace *space, int depth) {
  int words = space->key_words(space->problem, depth);
  table_init(&breadth->children, space->key_words(space->problem, depth + 1),
             sizeof(Note) / sizeof(uint64_t));
  if (3 * breadth->count > breadth->children.slots)
    resize_children(breadth, 3 * breadth->count);
  breadth->cutoff = INFINITY;
  for (uint32_t parent = 0; parent < breadth->count && !is_over(breadth); parent++) {
    breadth->parent = parent;
    if (parent % STATES_BETWEEN_CLOCKS == 0 && budget_spent(breadth->budget))
      breadth->result = BREADTH_STOPPED;
    else
      space->expand(space->problem, breadth->keys + (size_t)parent * words, depth, breadth);
  }
  if (!is_over(breadth))
    keep_children(breadth);
  table_clear(&breadth->children);
}

static void trace_win(const Breadth *breadth, GArray *jumps) {
  Origin origin = breadth->win;
  guint first = jumps->len;
  g_array_append_val(jumps, origin.jump);
  for (guint depth = breadth->origins->len; depth-- > 0;) {
    origin = ((const Origin *)breadth->origins->pdata[depth])[origin.parent];
    g_array_insert_val(jumps, first, origin.jump);
  }
}

BreadthResult breadth_search(const StateSpace *space, size_t width, Budget *budget, GArray *jumps) {
  g_autoptr(GPtrArray) origins = g_ptr_array_new_with_free_func(g_free);
  size_t start_bytes = space->key_words(space->problem, 0) * sizeof(uint64_t);
  Breadth breadth = {.width = width,
                     .budget = budget,
                     .origins = origins,
                     .keys = g_memdup2(space->start, start_bytes),
                     .count = 1,
                     .result = BREADTH_EXHAUSTED};
  for (int depth = 0; depth < space->most_jumps && breadth.count && !is_over(&breadth); depth++)
    advance(&breadth, space, depth);
  g_free(breadth.keys);
  if (breadth.result == BREADTH_WON)
    trace_win(&breadth, jumps);
  if (breadth.result == BREADTH_EXHAUSTED && breadth.count)
    return BREADTH_TOO_NARROW;
  return breadth.result;
}
