/* A set of keys (table.h) that several threads may use at once. It may forget any of them. */
#pragma once

#include "solver/table.h"

typedef struct SharedTable SharedTable;

SharedTable *shared_table_new(size_t most_bytes);
void shared_table_free(SharedTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SharedTable, shared_table_free)

/* All the keys of one table must have the same number of words. */

bool shared_table_has(SharedTable *table, const uint64_t *key, int words);
/* False if the system refused it more memory. */
bool shared_table_remember(SharedTable *table, const uint64_t *key, int words);
