#include "solver/table.h"

#include "system/memory.h"

#include <string.h>

enum { FIRST_SLOTS = 256, MOST_GROWTH = 4 };

void table_init(Table *table, int key_words, int extra_words) {
  *table =
      (Table){.slots = FIRST_SLOTS, .key_words = key_words, .entry_words = key_words + extra_words};
  table->entries = g_malloc0(table_bytes(table));
}

void table_clear(Table *table) {
  g_clear_pointer(&table->entries, g_free);
}

/* The entry that holds `key`, or the free one where it belongs. */
static inline uint64_t *probe(const Table *table, const uint64_t *key, bool *found) {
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

uint64_t *table_find(const Table *table, const uint64_t *key) {
  bool found;
  uint64_t *entry = probe(table, key, &found);
  return found ? entry : NULL;
}

uint64_t *table_add(Table *table, const uint64_t *key) {
  bool found;
  uint64_t *entry = probe(table, key, &found);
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

bool table_resize(Table *table, size_t slots) {
  Table larger = *table;
  larger.slots = slots;
  larger.used = 0;
  larger.entries = memory_try_zeroed(table_bytes(&larger));
  if (!larger.entries)
    return false;
  prefer_large_pages(larger.entries, table_bytes(&larger));
  for (size_t slot = 0; slot < table->slots; slot++) {
    const uint64_t *entry = table_entry(table, slot);
    if (!table_is_free(table, entry))
      memcpy(table_add(&larger, entry), entry, table->entry_words * sizeof *entry);
  }
  table_clear(table);
  *table = larger;
  return true;
}

bool table_remember(Table *table, const uint64_t *key, size_t most_bytes) {
  bool had_memory = true;
  if (table_is_crowded(table) && 2 * table_bytes(table) <= most_bytes) {
    size_t growth = MIN(MOST_GROWTH, most_bytes / table_bytes(table));
    had_memory = table_resize(table, growth * table->slots);
  }
  if (table_is_crowded(table)) {
    memset(table->entries, 0, table_bytes(table));
    table->used = 0;
  }
  table_add(table, key);
  return had_memory;
}
