/* A hash set of whole positions, each a fixed number of 64-bit words. Keys are compared in full,
 * so a position is never mistaken for another. A key of all zeros marks a free slot, and is not
 * allowed. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint64_t *entries; /* each is a key followed by the caller's extra words */
  size_t slots;
  size_t used;
  int key_words;
  int entry_words;
} Table;

void table_init(Table *table, int key_words, int extra_words);
void table_clear(Table *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static inline size_t table_bytes(const Table *table) {
  return table->slots * table->entry_words * sizeof(uint64_t);
}

static inline uint64_t *table_entry(const Table *table, size_t slot) {
  return table->entries + slot * table->entry_words;
}

static inline bool table_is_free(const Table *table, const uint64_t *entry) {
  uint64_t bits = 0;
  for (int word = 0; word < table->key_words; word++)
    bits |= entry[word];
  return !bits;
}

/* The slot where the search for `key` begins. The multipliers are arbitrary odd numbers with well
 * mixed bits. */
static inline size_t table_home(const Table *table, const uint64_t *key) {
  uint64_t hash = 0;
  for (int word = 0; word < table->key_words; word++) {
    hash = (hash ^ key[word]) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 29;
  }
  uint64_t fraction = (hash * 0xd6e8feb86659fd93U) >> 32; /* of 2^32 */
  return (size_t)(fraction * table->slots >> 32);
}

/* Starts fetching the memory that a coming find or add of `key` will read. */
static inline void table_prefetch(const Table *table, const uint64_t *key) {
  __builtin_prefetch(table_entry(table, table_home(table, key)));
}

/* The entry that holds `key`, or the free one where it belongs. */
static inline uint64_t *table_probe(const Table *table, const uint64_t *key, bool *found) {
  size_t slot = table_home(table, key);
  while (true) {
    uint64_t *entry = table_entry(table, slot);
    uint64_t difference = 0;
    uint64_t bits = 0;
    for (int word = 0; word < table->key_words; word++) {
      difference |= entry[word] ^ key[word];
      bits |= entry[word];
    }
    if (!difference || !bits) {
      *found = !difference;
      return entry;
    }
    slot = slot + 1 < table->slots ? slot + 1 : 0;
  }
}

/* The entry with this key, or NULL. */
static inline uint64_t *table_find(const Table *table, const uint64_t *key) {
  bool found;
  uint64_t *entry = table_probe(table, key, &found);
  return found ? entry : NULL;
}

/* Finds the entry, or adds it with its extra words zero. The table must not be crowded. */
static inline uint64_t *table_add(Table *table, const uint64_t *key) {
  bool found;
  uint64_t *entry = table_probe(table, key, &found);
  if (found) {
    /* A key of zeros would match the first free slot. */
    g_assert(entry[0] || !table_is_free(table, entry));
    return entry;
  }
  for (int word = 0; word < table->key_words; word++)
    entry[word] = key[word];
  table->used++;
  return entry;
}

static inline bool table_is_crowded(const Table *table) {
  return table->used >= table->slots / 4 * 3;
}

/* False, with nothing changed, if the memory is not to be had. */
bool table_resize(Table *table, size_t slots);
/* Adds a key that may be forgotten: a table that cannot grow within `most_bytes` is emptied first.
 * False if that was because the system refused the memory. */
bool table_remember(Table *table, const uint64_t *key, size_t most_bytes);

static inline void table_swap(Table *a, Table *b) {
  Table other = *a;
  *a = *b;
  *b = other;
}
