/* The layer where the ends met holds complements. From any of them, one search's layers lead back
 * to the start and the other's on to the goal. */
#include "solver/corridor/any_win.h"

/* The jumps by which an end reached `key` at `depth`, the last first. */
static GArray *trace_back(const Corridor *corridor, const End *end, int depth, uint64_t *key) {
  const GArray *all = corridor->orbits.jumps;
  GArray *jumps = g_array_new(false, false, sizeof(CellJump));
  for (guint i = 0; depth > 0; i = (i + 1) % all->len) {
    BitJump jump = g_array_index(all, BitJump, i);
    if (!key_can_take_back(key, jump))
      continue;
    key_play(key, jump);
    if (layer_find(end_layer(end, depth - 1), &corridor->tables, key)) {
      CellJump played = {corridor->orbits.layout.cell_of[jump.from], jump.way};
      g_array_append_val(jumps, played);
      depth--;
    } else {
      key_play(key, jump);
    }
  }
  return jumps;
}

static const uint64_t *any_key(const Layer *layer) {
  for (int half = 0; half < 2; half++) {
    const Table *table = &layer->halves[half];
    for (size_t slot = 0; slot < table->slots; slot++)
      if (!table_is_free(table, table_entry(table, slot)))
        return table_entry(table, slot);
  }
  return NULL;
}

Line *corridor_any_win(const Corridor *corridor) {
  const End *forward = &corridor->forward;
  const End *backward = &corridor->backward;
  const uint64_t *met = any_key(end_layer(forward, forward->depth));
  if (!met)
    return NULL;
  uint64_t complement[MOST_KEY_WORDS] = {0};
  uint64_t position[MOST_KEY_WORDS] = {0};
  for (int word = 0; word < corridor->orbits.layout.words; word++) {
    complement[word] = met[word];
    position[word] = met[word] ^ corridor->tables.all_bits[word];
  }
  g_autoptr(GArray) before = trace_back(corridor, forward, forward->depth, position);
  g_autoptr(GArray) jumps = trace_back(corridor, backward, backward->depth, complement);
  for (guint i = 0; i < before->len; i++)
    g_array_prepend_val(jumps, g_array_index(before, CellJump, i));
  return cell_grid_line(corridor->grid, jumps);
}
