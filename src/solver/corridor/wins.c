#include "solver/corridor/wins.h"

#include "solver/corridor/corridor.h"
#include "solver/reasons.h"

/* Each win passes through one position of the layer where the searches met. Both ends have counted
 * the sequences to all members of an orbit, which share them equally. False if the sum overflows.
 */
static bool multiply_ends(const Corridor *corridor, Tally *wins) {
  const Layer *met = end_layer(&corridor->forward, corridor->forward.depth);
  const Layer *backward = end_layer(&corridor->backward, corridor->backward.depth);
  for (int half = 0; half < 2; half++) {
    const Table *table = &met->halves[half];
    for (size_t slot = 0; slot < table->slots; slot++) {
      const uint64_t *entry = table_entry(table, slot);
      if (table_is_free(table, entry))
        continue;
      uint64_t endings = table_find(&backward->halves[half], entry)[table->key_words];
      uint64_t key[MOST_KEY_WORDS];
      key_copy(key, entry, table->key_words);
      int members = byte_tables_least_image(&corridor->tables, key);
      Tally beginnings = entry[table->key_words] / (uint64_t)members;
      if (__builtin_add_overflow(*wins, beginnings * endings, wins))
        return false;
    }
  }
  return true;
}

static void ignore_row(CountRow row, void *data) {}

static bool count_every_position(const Position *position, size_t memory_limit, Tally *wins,
                                 GError **error) {
  CountTotals totals = {0};
  bool is_counted =
      count_positions(position, G_MAXINT64, memory_limit, ignore_row, NULL, &totals, error);
  *wins = totals.wins;
  return is_counted;
}

bool count_wins(const Position *position, size_t memory_limit, Tally *wins, GError **error) {
  *wins = position_is_won(position);
  g_autofree char *loss = *wins ? NULL : reason_at_a_glance(position);
  if (*wins || loss)
    return true;
  Budget budget = {.deadline = G_MAXINT64};
  g_autoptr(Corridor) corridor =
      corridor_new(position, (CorridorOptions){CARRY_SEQUENCES, memory_limit, &budget});
  if (!corridor)
    return count_every_position(position, memory_limit, wins, error);
  LayerOutcome outcome = corridor_meet(corridor);
  if (outcome == LAYER_TOO_LARGE)
    return fail(error, "counting the wins needs more than the limit of %zu MiB of memory",
                memory_limit >> 20);
  if (outcome == LAYER_NO_MEMORY)
    return count_fail_for_memory(error);
  if (outcome == LAYER_MADE && multiply_ends(corridor, wins))
    return true;
  g_clear_pointer(&corridor, corridor_free);
  return count_every_position(position, memory_limit, wins, error);
}
