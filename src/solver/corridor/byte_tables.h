/* What each byte of a key adds to the facts that a search needs of the whole position: which jumps
 * are legal, and what its images under the symmetries are. Looking up a few bytes is far quicker
 * than visiting each peg. */
#pragma once

#include "solver/orbits.h"

enum {
  MOST_KEY_WORDS = 4,
  MOST_JUMP_WORDS = WAY_COUNT * MOST_KEY_WORDS, /* in a set of jumps, with a bit for each */
  BYTE_VALUES = 256,
};

typedef struct {
  const Orbits *orbits;
  int bytes, jump_words, image_words;
  uint64_t all_bits[MOST_KEY_WORDS];

  /* By byte and value: the jumps that it does not rule out, then the images of its pegs. There
   * are always MAX_SYMMETRIES images, which repeat if there are fewer symmetries. */
  uint64_t *rows;
  uint64_t *jump_images; /* by jump, the images of its three bits */

  /* Positions fall into two halves, by whether they have an odd number of pegs on these bits. The
   * symmetries keep the bits, so a jump's half is known before its least image is. */
  uint64_t halving_bits[MOST_KEY_WORDS];
  uint64_t jumps_by_change[2][MOST_JUMP_WORDS]; /* those that stay in a half, and that leave it */
} ByteTables;

/* The keys must have at most MOST_KEY_WORDS, and the orbits outlive the tables. */
void byte_tables_init(ByteTables *tables, const Orbits *orbits);
void byte_tables_clear(ByteTables *tables);

static inline int half_of(const ByteTables *tables, const uint64_t *key, int words) {
  uint64_t bits = 0;
  for (int word = 0; word < words; word++)
    bits ^= key[word] & tables->halving_bits[word];
  return __builtin_parityll(bits);
}

static inline int key_byte(const uint64_t *key, int byte) {
  return (int)(key[byte / 8] >> byte % 8 * 8) & (BYTE_VALUES - 1);
}

static inline uint64_t *byte_row(const ByteTables *tables, int byte, int value) {
  return tables->rows +
         (size_t)(byte * BYTE_VALUES + value) * (size_t)(tables->jump_words + tables->image_words);
}

/* Replaces a key with the least of its images, and returns how many different ones it has. */
int byte_tables_least_image(const ByteTables *tables, uint64_t *key);
