/* How far each square near the pegs is from a root, by a path that prefers pegs to empty squares.
 * Pegs that move to less depth follow the shape, round any bend, and all end up at the root.
 *
 * The root is the finish, or else where the pegs are thickest. Any part that no path joins to it
 * gets a root of its own, deeper than all the rest. */
#pragma once

#include "pegs/position.h"
#include "solver/budget.h"

enum {
  DEPTH_PER_SQUARE = 10,
  FARTHEST_STRAY = 2, /* squares further than this from every peg are closed */
};

typedef struct {
  int32_t depth;
  uint8_t toll;     /* for a path to step here; 0 if the square is closed */
  bool is_in_gap;   /* no peg was beside it, even diagonally */
  uint8_t setbacks; /* these two are the caller's, and begin as 0 */
  bool is_queued;
} Site;

typedef struct {
  int64_t key; /* of its tile */
  Site sites[TILE_SIDE][TILE_SIDE];
} Patch;

typedef struct {
  GHashTable *patches;
  Patch *recent[2][2]; /* by whether the tile's row and column are odd; never NULL */
  Patch closed;
} Terrain;

/* NULL if it would be too large, or the budget ran out. */
Terrain *terrain_new(const Position *position, Budget *budget);
void terrain_free(Terrain *terrain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Terrain, terrain_free)

static inline int64_t terrain_key(Square square) {
  return (int64_t)(square.y & -TILE_SIDE) * ((int64_t)1 << 32) + (square.x & -TILE_SIDE);
}

/* Of any square. Closed ones may share a Site. */
static inline Site *terrain_site(Terrain *terrain, Square square) {
  Patch **patch = &terrain->recent[(square.y & TILE_SIDE) != 0][(square.x & TILE_SIDE) != 0];
  int64_t key = terrain_key(square);
  if ((*patch)->key != key) {
    *patch = g_hash_table_lookup(terrain->patches, &key);
    if (!*patch)
      *patch = &terrain->closed;
  }
  return &(*patch)->sites[square.y & (TILE_SIDE - 1)][square.x & (TILE_SIDE - 1)];
}
