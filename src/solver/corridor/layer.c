#include "solver/corridor/layer.h"

#include "solver/vector.h"
#include "system/thread.h"

/* So that each use is compiled for its own constant arguments. */
#define SPECIALISED static inline __attribute__((always_inline))

enum {
  BATCH = 256,      /* children that are made before they are added */
  FETCH_AHEAD = 24, /* children */
  SLOTS_PER_CLOCK_READING = 1 << 14,
  MOST_SPARE_SLOTS = 400000,
  WORTH_A_THREAD = 1000, /* positions */
};

/* One that is waiting for its slot to be fetched. */
typedef struct {
  uint64_t key[MOST_KEY_WORDS];
  uint64_t carried; /* its sequences, or its moves */
  int landing;      /* bit */
} Child;

/* One thread's work. */
typedef struct {
  const Layer *parents;
  Advance advance;
  int half;
  Table table;
  LayerOutcome outcome;
  int waiting;
  Child children[BATCH + 64 * MOST_JUMP_WORDS];
} Maker;

/* What is the same for every entry. */
typedef struct {
  int words;
  Carry carry;
} Form;

static inline int carried_words(Form form) {
  if (form.carry == CARRY_MOVES)
    return 1 + form.words;
  return form.carry == CARRY_SEQUENCES;
}

Layer *layer_new(const ByteTables *tables, Carry carry) {
  int words = tables->orbits->layout.words;
  Layer *layer = g_new0(Layer, 1);
  layer->carry = carry;
  for (int half = 0; half < 2; half++)
    table_init(&layer->halves[half], words, carried_words((Form){words, carry}));
  return layer;
}

void layer_free(Layer *layer) {
  if (!layer)
    return;
  for (int half = 0; half < 2; half++)
    table_clear(&layer->halves[half]);
  g_free(layer);
}

/* Returns its half. */
static int key_in_layer(const Layer *layer, const ByteTables *tables, const uint64_t *position,
                        uint64_t *key) {
  int words = tables->orbits->layout.words;
  for (int word = 0; word < words; word++)
    key[word] = layer->is_complemented ? position[word] ^ tables->all_bits[word] : position[word];
  byte_tables_least_image(tables, key);
  return half_of(tables, key, words);
}

uint64_t *layer_add_start(Layer *layer, const ByteTables *tables, const uint64_t *position) {
  uint64_t key[MOST_KEY_WORDS] = {0};
  Table *table = &layer->halves[key_in_layer(layer, tables, position, key)];
  g_assert(!table_is_crowded(table)); /* the colours allow few enough finishes */
  uint64_t *carried = table_add(table, key) + table->key_words;
  if (layer->carry != CARRY_NOTHING)
    ++*carried;
  return carried;
}

const uint64_t *layer_find(const Layer *layer, const ByteTables *tables, const uint64_t *position) {
  uint64_t key[MOST_KEY_WORDS] = {0};
  const Table *table = &layer->halves[key_in_layer(layer, tables, position, key)];
  const uint64_t *entry = table_find(table, key);
  return entry ? entry + table->key_words : NULL;
}

/* MAKING THE NEXT */

static void resize(Maker *maker, size_t slots) {
  Table *table = &maker->table;
  if ((slots + table->slots) * table->entry_words * sizeof(uint64_t) >
      maker->advance.most_bytes / 2)
    maker->outcome = LAYER_TOO_LARGE;
  else if (!table_resize(table, slots))
    maker->outcome = LAYER_NO_MEMORY;
}

SPECIALISED void merge(Maker *maker, uint64_t *carried, const Child *child, Form form) {
  if (form.carry == CARRY_SEQUENCES && __builtin_add_overflow(*carried, child->carried, carried))
    maker->outcome = LAYER_OVERFLOWED;
  if (form.carry != CARRY_MOVES)
    return;
  /* A new entry has no moves. The arithmetic saves branches that no processor could foresee. */
  uint64_t before = carried[0] - 1;
  uint64_t now = child->carried - 1;
  carried[0] = MIN(before, now) + 1;
  for (int word = 0; word < form.words; word++)
    carried[1 + word] &= -(uint64_t)(before <= now);
  carried[1 + (unsigned)child->landing / 64] |= (uint64_t)(now <= before) << child->landing % 64;
}

/* A copy whose shape the compiler knows. */
SPECIALISED Table with_form(Table table, Form form) {
  table.key_words = form.words;
  table.entry_words = form.words + carried_words(form);
  return table;
}

/* Starts fetching the slot of a later child. Call it from -FETCH_AHEAD on. */
SPECIALISED void fetch_ahead(const Maker *maker, const Table *table, int child) {
  if (child + FETCH_AHEAD < maker->waiting)
    table_prefetch(table, maker->children[child + FETCH_AHEAD].key);
}

SPECIALISED void drop_children_outside(Maker *maker, const Layer *layer, Form form) {
  Table table = layer->halves[maker->half];
  table.key_words = form.words;
  int kept = 0;
  for (int i = -FETCH_AHEAD; i < maker->waiting; i++) {
    fetch_ahead(maker, &table, i);
    if (i >= 0 && table_find(&table, maker->children[i].key))
      maker->children[kept++] = maker->children[i];
  }
  maker->waiting = kept;
}

SPECIALISED void add_children(Maker *maker, Form form) {
  if (maker->advance.within)
    drop_children_outside(maker, maker->advance.within, form);
  size_t needed = (maker->table.used + (size_t)maker->waiting) / 3 * 4;
  if (needed >= maker->table.slots)
    resize(maker, needed / 2 * 3);
  Table table = with_form(maker->table, form);
  for (int i = -FETCH_AHEAD; i < maker->waiting && maker->outcome == LAYER_MADE; i++) {
    fetch_ahead(maker, &table, i);
    if (i >= 0)
      merge(maker, table_add(&table, maker->children[i].key) + form.words, &maker->children[i],
            form);
  }
  maker->table.used = table.used;
  maker->waiting = 0;
}

/* Returns the symmetry that gives it. */
SPECIALISED int least_image(const uint64_t *images, const uint64_t *changes, int symmetries,
                            uint64_t *least, int words) {
  int best = 0;
  if (words == 1) { /* in vectors */
    uint64_t smallest = UINT64_MAX;
    for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++)
      smallest = MIN(smallest, images[symmetry] ^ changes[symmetry]);
    for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++)
      best |= ((images[symmetry] ^ changes[symmetry]) == smallest) << symmetry;
    *least = smallest;
    return __builtin_ctz((unsigned)best);
  }
  for (int symmetry = 0; symmetry < symmetries; symmetry++) {
    uint64_t image[MOST_KEY_WORDS];
    for (int word = 0; word < words; word++)
      image[word] = images[symmetry * words + word] ^ changes[symmetry * words + word];
    if (!symmetry || key_compare(image, least, words) < 0) {
      key_copy(least, image, words);
      best = symmetry;
    }
  }
  return best;
}

/* `images` are those of the parent, complemented if its children are to be. */
SPECIALISED void write_child(Maker *maker, const uint64_t *carried, const uint64_t *images,
                             int index, Form form) {
  const ByteTables *tables = maker->advance.tables;
  const Orbits *orbits = tables->orbits;
  Child *child = &maker->children[maker->waiting];
  uint64_t key[MOST_KEY_WORDS] = {0};
  int symmetry = least_image(images, tables->jump_images + index * MAX_SYMMETRIES * form.words,
                             orbits->symmetries, key, form.words);
  key_copy(child->key, key, form.words);
  if (form.carry == CARRY_SEQUENCES)
    child->carried = *carried;
  if (form.carry == CARRY_MOVES) {
    BitJump jump = g_array_index(orbits->jumps, BitJump, index);
    child->carried = *carried + !key_has(carried + 1, jump.from);
    child->landing = orbits->image_of_bit[symmetry][jump.to];
  }
}

SPECIALISED void expand(Maker *maker, const uint64_t *entry, Form form) {
  const ByteTables *tables = maker->advance.tables;
  const LayerCuts *cuts = maker->advance.cuts;
  Slack slack = {0};
  uint64_t position[MOST_KEY_WORDS], stored[MOST_KEY_WORDS];
  for (int word = 0; word < form.words; word++) {
    uint64_t all = tables->all_bits[word];
    position[word] = maker->parents->is_complemented ? entry[word] ^ all : entry[word];
    stored[word] = maker->advance.within ? position[word] ^ all : position[word];
  }
  const uint64_t *rows[8 * MOST_KEY_WORDS];
  uint64_t images[MAX_SYMMETRIES * MOST_KEY_WORDS];
  for (int word = 0; word < MAX_SYMMETRIES * form.words; word++)
    images[word] = 0;
  for (int byte = 0; byte < tables->bytes; byte++) {
    rows[byte] = byte_row(tables, byte, key_byte(position, byte));
    slack += cuts->of_byte[byte * BYTE_VALUES + key_byte(position, byte)];
    const uint64_t *image_row = byte_row(tables, byte, key_byte(stored, byte)) + tables->jump_words;
    for (int word = 0; word < MAX_SYMMETRIES * form.words; word++)
      images[word] ^= image_row[word];
  }
  const uint64_t *wanted =
      tables->jumps_by_change[half_of(tables, stored, form.words) ^ maker->half];
  for (int word = 0; word < tables->jump_words; word++) {
    uint64_t jumps = wanted[word];
    for (int byte = 0; byte < tables->bytes; byte++)
      jumps &= rows[byte][word];
    for (; jumps; jumps &= jumps - 1) {
      int index = 64 * word + __builtin_ctzll(jumps);
      write_child(maker, entry + form.words, images, index, form);
      /* No branch, as no processor could foresee it. */
      maker->waiting += slack_covers(&slack, &cuts->waste[index]);
    }
  }
  if (maker->waiting >= BATCH)
    add_children(maker, form);
}

SPECIALISED void expand_all(Maker *maker, Form form) {
  for (int half = 0; half < 2; half++) {
    Table parents = with_form(maker->parents->halves[half], form);
    for (size_t slot = 0; slot < parents.slots && maker->outcome == LAYER_MADE; slot++) {
      if (slot % SLOTS_PER_CLOCK_READING == 0 && budget_spent(maker->advance.budget))
        maker->outcome = LAYER_STOPPED;
      const uint64_t *entry = table_entry(&parents, slot);
      if (!table_is_free(&parents, entry))
        expand(maker, entry, form);
    }
  }
  add_children(maker, form);
}

VECTORISED static void make_half(Maker *maker) {
  Form form = {maker->table.key_words, maker->parents->carry};
  if (form.words > 1)
    expand_all(maker, form);
  else if (form.carry == CARRY_SEQUENCES)
    expand_all(maker, (Form){1, CARRY_SEQUENCES});
  else if (form.carry == CARRY_MOVES)
    expand_all(maker, (Form){1, CARRY_MOVES});
  else
    expand_all(maker, (Form){1, CARRY_NOTHING});
}

static void *run_maker(void *data) {
  Maker *maker = data;
  /* Half full is quicker, but the largest layers need the memory more. */
  size_t likely = maker->advance.likely_size / 2;
  size_t slots = likely * 3 / 2 + MIN(likely / 2, MOST_SPARE_SLOTS);
  slots = MIN(slots, maker->advance.most_bytes / 2 / maker->table.entry_words / sizeof(uint64_t) *
                         99 / 100);
  if (slots > maker->table.slots)
    resize(maker, slots);
  make_half(maker);
  return NULL;
}

LayerOutcome layer_advance(const Layer *layer, Advance advance, Layer **next) {
  *next = layer_new(advance.tables, layer->carry);
  (*next)->is_complemented = advance.within;
  Maker makers[2];
  for (int half = 0; half < 2; half++)
    makers[half] = (Maker){layer, advance, half, (*next)->halves[half]};
  if (layer_size(layer) >= WORTH_A_THREAD && !advance.is_in_one_thread) {
    thread_run_both(run_maker, &makers[0], &makers[1]);
  } else {
    run_maker(&makers[0]);
    run_maker(&makers[1]);
  }
  for (int half = 0; half < 2; half++)
    (*next)->halves[half] = makers[half].table;
  return makers[0].outcome != LAYER_MADE ? makers[0].outcome : makers[1].outcome;
}
