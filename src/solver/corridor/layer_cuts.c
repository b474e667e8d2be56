#include "solver/corridor/layer_cuts.h"

static void add_function(LayerCuts *cuts, const ByteTables *tables, int cut, const int32_t *value) {
  int bits = tables->orbits->layout.bits;
  for (int pegs = 0; pegs < BYTE_VALUES; pegs++) {
    cuts->of_byte[pegs][cut] = -value[bits];
    for (int bit = 0; bit < bits; bit++)
      cuts->of_byte[bit / 8 * BYTE_VALUES + pegs][cut] += (pegs >> bit % 8 & 1) * value[bit];
  }
  for (guint i = 0; i < tables->orbits->jumps->len; i++) {
    BitJump jump = g_array_index(tables->orbits->jumps, BitJump, i);
    cuts->waste[i][cut] = value[jump.from] + value[jump.over] - value[jump.to];
    g_assert(cuts->waste[i][cut] >= 0);
  }
}

static Slack *slacks_new(size_t count) {
  return g_aligned_alloc0(count, sizeof(Slack), sizeof(Slack));
}

LayerCuts layer_cuts_new(const ByteTables *tables, const GArray *functions) {
  LayerCuts cuts = {slacks_new((size_t)tables->bytes * BYTE_VALUES),
                    slacks_new(tables->orbits->jumps->len)};
  int length = tables->orbits->layout.bits + 1;
  for (int cut = 0; cut < (int)functions->len / length; cut++)
    add_function(&cuts, tables, cut, &g_array_index(functions, int32_t, cut * length));
  return cuts;
}

void layer_cuts_clear(LayerCuts *cuts) {
  g_clear_pointer(&cuts->of_byte, g_aligned_free);
  g_clear_pointer(&cuts->waste, g_aligned_free);
}
