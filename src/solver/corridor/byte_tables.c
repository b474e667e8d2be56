#include "solver/corridor/byte_tables.h"

#include <stdlib.h>
#include <string.h>

static BitJump jump_at(const ByteTables *tables, guint index) {
  return g_array_index(tables->orbits->jumps, BitJump, index);
}

static void toggle_images(const ByteTables *tables, uint64_t *images, int bit) {
  const Orbits *orbits = tables->orbits;
  for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++)
    key_toggle(images + symmetry * orbits->layout.words,
               orbits->image_of_bit[symmetry % orbits->symmetries][bit]);
}

static void fill_rows(const ByteTables *tables, int byte) {
  uint64_t needs_peg[8][MOST_JUMP_WORDS] = {{0}};
  uint64_t needs_space[8][MOST_JUMP_WORDS] = {{0}};
  for (guint i = 0; i < tables->orbits->jumps->len; i++) {
    BitJump jump = jump_at(tables, i);
    if (jump.from / 8 == byte)
      key_toggle(needs_peg[jump.from % 8], i);
    if (jump.over / 8 == byte)
      key_toggle(needs_peg[jump.over % 8], i);
    if (jump.to / 8 == byte)
      key_toggle(needs_space[jump.to % 8], i);
  }
  for (int value = 0; value < BYTE_VALUES; value++) {
    uint64_t *row = byte_row(tables, byte, value);
    memset(row, 0xff, tables->jump_words * sizeof *row);
    for (int bit = 0; bit < MIN(8, tables->orbits->layout.bits - 8 * byte); bit++) {
      bool has_peg = value >> bit & 1;
      for (int word = 0; word < tables->jump_words; word++)
        row[word] &= ~(has_peg ? needs_space : needs_peg)[bit][word];
      if (has_peg)
        toggle_images(tables, row + tables->jump_words, 8 * byte + bit);
    }
  }
}

static bool changes_half(const uint64_t *halving_bits, BitJump jump) {
  return key_has(halving_bits, jump.from) ^ key_has(halving_bits, jump.over) ^
         key_has(halving_bits, jump.to);
}

/* Of some random sets that the symmetries keep, the one for which the share of jumps that change
 * half is nearest to one in two. */
static void choose_halving_bits(ByteTables *tables) {
  enum { TRIES = 16 };
  const Orbits *orbits = tables->orbits;
  g_autoptr(GRand) random = g_rand_new_with_seed(0);
  int least_bias = G_MAXINT;
  for (int try = 0; try < TRIES; try++) {
    uint64_t bits[MOST_KEY_WORDS] = {0};
    for (int bit = 0; bit < orbits->layout.bits; bit++) {
      bool is_in = g_rand_boolean(random);
      for (int symmetry = 0; symmetry < orbits->symmetries; symmetry++)
        if (key_has(bits, orbits->image_of_bit[symmetry][bit]) != is_in)
          key_toggle(bits, orbits->image_of_bit[symmetry][bit]);
    }
    int bias = 0;
    for (guint i = 0; i < orbits->jumps->len; i++)
      bias += changes_half(bits, jump_at(tables, i)) ? 1 : -1;
    if (abs(bias) < least_bias) {
      least_bias = abs(bias);
      key_copy(tables->halving_bits, bits, MOST_KEY_WORDS);
    }
  }
}

void byte_tables_init(ByteTables *tables, const Orbits *orbits) {
  g_assert(orbits->layout.words <= MOST_KEY_WORDS);
  guint jumps = orbits->jumps->len;
  *tables = (ByteTables){.orbits = orbits,
                         .bytes = (orbits->layout.bits + 7) / 8,
                         .jump_words = (int)(jumps + 63) / 64,
                         .image_words = MAX_SYMMETRIES * orbits->layout.words};
  for (int bit = 0; bit < orbits->layout.bits; bit++)
    key_toggle(tables->all_bits, bit);
  tables->rows =
      g_new0(uint64_t, tables->bytes * BYTE_VALUES * (tables->jump_words + tables->image_words));
  for (int byte = 0; byte < tables->bytes; byte++)
    fill_rows(tables, byte);
  choose_halving_bits(tables);
  tables->jump_images = g_new0(uint64_t, jumps * tables->image_words);
  for (guint i = 0; i < jumps; i++) {
    BitJump jump = jump_at(tables, i);
    uint64_t *images = tables->jump_images + i * tables->image_words;
    toggle_images(tables, images, jump.from);
    toggle_images(tables, images, jump.over);
    toggle_images(tables, images, jump.to);
    key_toggle(tables->jumps_by_change[changes_half(tables->halving_bits, jump)], i);
  }
}

void byte_tables_clear(ByteTables *tables) {
  g_clear_pointer(&tables->rows, g_free);
  g_clear_pointer(&tables->jump_images, g_free);
}

int byte_tables_least_image(const ByteTables *tables, uint64_t *key) {
  int words = tables->orbits->layout.words;
  uint64_t images[MAX_SYMMETRIES * MOST_KEY_WORDS] = {0};
  for (int byte = 0; byte < tables->bytes; byte++) {
    const uint64_t *row = byte_row(tables, byte, key_byte(key, byte)) + tables->jump_words;
    for (int word = 0; word < tables->image_words; word++)
      images[word] ^= row[word];
  }
  int unchanged = 1; /* by the first symmetry, which moves nothing */
  for (int symmetry = 1; symmetry < tables->orbits->symmetries; symmetry++) {
    const uint64_t *image = images + symmetry * words;
    unchanged += key_compare(image, images, words) == 0;
    if (key_compare(image, key, words) < 0)
      key_copy(key, image, words);
  }
  return tables->orbits->symmetries / unchanged;
}
