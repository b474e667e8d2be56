/* Positions up to symmetry, for counting.
 *
 * The rectangle around a grid's open cells has four symmetries, or eight if it is a square:
 *
 *                         as it is   mirror x   mirror y   mirror both
 *                           a b        b a        c d         d c
 *                           c d        d c        a b         b a
 *
 *     then exchange         d b        c a        b d         a c
 *     x and y               c a        d b        a c         b d
 *
 * Those that keep the open cells, the pegs of the start and the winning squares as they are also
 * map games onto games. The images of a position under them are its orbit. All its members are
 * reached equally often and win alike, so one stands for all: the one with the least key. */
#pragma once

#include "solver/key.h"
#include "solver/table.h"

enum { MAX_SYMMETRIES = 8 };

typedef struct {
  KeyLayout layout;
  /* A win has `pegs_needed` on the squares of this key, and perhaps no others. */
  uint64_t *winning_bits;
  int pegs_needed;
  bool allows_other_pegs;

  int symmetries;
  uint16_t *image_of_bit[MAX_SYMMETRIES];
  GArray *jumps; /* these two are from key_jumps */
  int *first_jump;

  /* Keys end to end, which each call below overwrites. */
  uint64_t *images;   /* by symmetry */
  uint64_t *children; /* with one to spare */
} Orbits;

/* False if there is no memory; it must be cleared even so. */
bool orbits_init(Orbits *orbits, const CellGrid *grid, Goal goal);
void orbits_clear(Orbits *orbits);
/* Gives up the symmetries that move this bit. */
void orbits_keep_still(Orbits *orbits, int bit);
/* The keys, end to end, that meet the goal and that the colours allow. Not for a goal to reach. */
GArray *orbits_list_wins(const Orbits *orbits, const CellGrid *grid, const Position *position);

/* The number of positions in the orbit of `key`. */
int orbit_size(Orbits *orbits, const uint64_t *key);
/* Lists the orbit that each legal jump leads to, and returns how many jumps there are, which is
 * none after a win. Starts fetching their slots in `wanted_in`. */
int orbit_list_children(Orbits *orbits, const uint64_t *key, const Table *wanted_in);
bool orbit_is_won(const Orbits *orbits, const uint64_t *key);

static inline const uint64_t *orbit_child(const Orbits *orbits, size_t index) {
  return orbits->children + index * orbits->layout.words;
}
