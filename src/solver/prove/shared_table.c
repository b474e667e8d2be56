/* The keys are shared out between parts, each with its own lock, so the threads seldom wait. */
#include "solver/prove/shared_table.h"

#include <pthread.h>

enum { PART_BITS = 4, PARTS = 1 << PART_BITS, CACHE_LINE = 64 };

typedef struct {
  pthread_mutex_t lock;
  Table keys; /* has no entries until the first is added */
  char padding[CACHE_LINE];
} Part;

struct SharedTable {
  Part parts[PARTS];
  size_t most_bytes;
};

SharedTable *shared_table_new(size_t most_bytes) {
  SharedTable *table = g_new0(SharedTable, 1);
  table->most_bytes = most_bytes;
  for (int i = 0; i < PARTS; i++)
    pthread_mutex_init(&table->parts[i].lock, NULL);
  return table;
}

void shared_table_free(SharedTable *table) {
  for (int i = 0; i < PARTS; i++) {
    pthread_mutex_destroy(&table->parts[i].lock);
    table_clear(&table->parts[i].keys);
  }
  g_free(table);
}

/* The multiplier is an arbitrary odd number with well mixed bits. */
static Part *lock_part(SharedTable *table, const uint64_t *key, int words) {
  uint64_t hash = 0;
  for (int word = 0; word < words; word++)
    hash = (hash + key[word]) * 0xbf58476d1ce4e5b9U;
  Part *part = &table->parts[hash >> (64 - PART_BITS)];
  pthread_mutex_lock(&part->lock);
  return part;
}

bool shared_table_has(SharedTable *table, const uint64_t *key, int words) {
  Part *part = lock_part(table, key, words);
  bool has = part->keys.entries && table_find(&part->keys, key);
  pthread_mutex_unlock(&part->lock);
  return has;
}

bool shared_table_remember(SharedTable *table, const uint64_t *key, int words) {
  Part *part = lock_part(table, key, words);
  if (!part->keys.entries)
    table_init(&part->keys, words, 0);
  g_assert(part->keys.key_words == words);
  bool had_memory = table_remember(&part->keys, key, table->most_bytes / PARTS);
  pthread_mutex_unlock(&part->lock);
  return had_memory;
}
