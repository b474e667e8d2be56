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

bool table_resize(Table *table, size_t slots) {
  Table larger = *table;
  larger.slots = slots;
  larger.used = 0;
  larger.entries = memory_try(table_bytes(&larger));
  if (!larger.entries)
    return false;
  prefer_large_pages(larger.entries, table_bytes(&larger));
  /* A fresh page that is read before it is written faults twice, and interrupts the other thread.
   */
  memset(larger.entries, 0, table_bytes(&larger));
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
