/* Positions as keys for a Table: one bit for each open cell of a grid, set if it holds a peg. A
 * jump never takes the last peg, so no key is zero. */
#pragma once

#include "solver/cell_grid.h"

typedef struct {
  int bits;          /* the number of open cells */
  int words;         /* in a key */
  uint16_t *bit_of;  /* by cell; every closed cell gets `bits`, which is in no key */
  uint16_t *cell_of; /* by bit, in rising order */
} KeyLayout;

KeyLayout key_layout_of(const CellGrid *grid);
void key_layout_clear(KeyLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KeyLayout, key_layout_clear)

/* A key with the bits of the flagged open cells, to be freed. */
uint64_t *key_new(const KeyLayout *layout, const uint8_t *flags);

/* A Jump as the three bits of a key that it changes. */
typedef struct {
  uint16_t from, over, to, way;
} BitJump;

/* Every BitJump that the open cells have room for, in order of `from`. Gives the index of each
 * bit's first, and one past the last, to be freed. */
GArray *key_jumps(const KeyLayout *layout, const CellGrid *grid, int **first_jump);

static inline void key_toggle(uint64_t *key, unsigned bit) {
  key[bit / 64] ^= (uint64_t)1 << bit % 64;
}

static inline bool key_has(const uint64_t *key, unsigned bit) {
  return key[bit / 64] >> bit % 64 & 1;
}

static inline bool key_can_play(const uint64_t *key, BitJump jump) {
  return key_has(key, jump.from) && key_has(key, jump.over) && !key_has(key, jump.to);
}

static inline bool key_can_take_back(const uint64_t *key, BitJump jump) {
  return !key_has(key, jump.from) && !key_has(key, jump.over) && key_has(key, jump.to);
}

/* Plays the jump, or takes it back. */
static inline void key_play(uint64_t *key, BitJump jump) {
  key_toggle(key, jump.from);
  key_toggle(key, jump.over);
  key_toggle(key, jump.to);
}

static inline void key_copy(uint64_t *key, const uint64_t *source, int words) {
  for (int word = 0; word < words; word++)
    key[word] = source[word];
}

/* Some fixed order, with the result as for strcmp. */
static inline int key_compare(const uint64_t *a, const uint64_t *b, int words) {
  for (int word = 0; word < words; word++)
    if (a[word] != b[word])
      return a[word] < b[word] ? -1 : 1;
  return 0;
}
