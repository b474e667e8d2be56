#include "solver/erode/terrain.h"

#include "pegs/board_queries.h"
#include "solver/erode/heap.h"
#include "system/memory.h"

#include <stdlib.h>

enum { MOST_PATCHES = 12000 /* about 100 MB */ };
enum { UNREACHED = INT32_MAX, NO_TILE = 1 /* as a key */ };

/* A step costs the toll times one of the lengths, which are nearly as 1 to the root of 2. */
enum { PEG_TOLL = 2, EMPTY_TOLL = 3, STRAIGHT = DEPTH_PER_SQUARE / PEG_TOLL, DIAGONAL = 7 };

/* Pegs can seldom cross a gap of three squares, so a path goes round one if it can. */
enum { GAP_TOLL = 1000000 };

static guint hash_key(const void *key) {
  return (guint)((uint64_t) * (const int64_t *)key * 0x9e3779b97f4a7c15U >> 32);
}

static void add_surroundings(Board *board, Rect pegs, int margin) {
  board_fill(board, rect_intersect(rect_grow(pegs, margin), RECT_ALL));
}

static void find_surroundings(const Position *position, Board *beside, Board *near) {
  g_autoptr(GArray) runs = board_runs(position->pegs, RECT_ALL);
  Square finish;
  if (goal_finish(position->goal, &finish)) {
    Rect run = rect_of_square(finish);
    g_array_append_val(runs, run);
  }
  for (guint i = 0; i < runs->len; i++) {
    add_surroundings(beside, g_array_index(runs, Rect, i), 1);
    add_surroundings(near, g_array_index(runs, Rect, i), FARTHEST_STRAY);
  }
}

static Patch *patch_new(const Position *position, const Board *beside, const Tile *near) {
  Patch *patch = g_new0(Patch, 1);
  patch->key = terrain_key(near->corner);
  const uint32_t *pegs = board_rows(position->pegs, near->corner);
  const uint32_t *squares =
      position->squares ? board_rows(position->squares, near->corner) : near->rows;
  const uint32_t *beside_pegs = board_rows(beside, near->corner);
  for (int y = 0; y < TILE_SIDE; y++)
    for (uint32_t open = near->rows[y] & squares[y]; open; open &= open - 1) {
      int x = __builtin_ctz(open);
      patch->sites[y][x] = (Site){.depth = UNREACHED,
                                  .toll = pegs[y] >> x & 1 ? PEG_TOLL : EMPTY_TOLL,
                                  .is_in_gap = !(beside_pegs[y] >> x & 1)};
    }
  return patch;
}

/* Dijkstra's method. Returns the greatest depth, or UNREACHED if the budget ran out. */
static int32_t spread_from(Terrain *terrain, Square root, int32_t depth, Budget *budget) {
  enum { SQUARES_PER_CLOCK_READING = 4096 };
  g_auto(Heap) heap = {0};
  terrain_site(terrain, root)->depth = depth;
  heap_push(&heap, (HeapEntry){depth, root});
  for (int64_t squares = 0; heap.count; squares++) {
    if (squares % SQUARES_PER_CLOCK_READING == 0 && budget_spent(budget))
      return UNREACHED;
    HeapEntry from = heap_pop(&heap);
    const Site *here = terrain_site(terrain, from.square);
    if (from.order > here->depth)
      continue;
    depth = from.order;
    for (int y = -1; y <= 1; y++)
      for (int x = -1; x <= 1; x++) {
        Square square = {from.square.x + x, from.square.y + y};
        Site *site = terrain_site(terrain, square);
        int32_t further = depth + site->toll * (x && y ? DIAGONAL : STRAIGHT);
        if (here->is_in_gap && further < UNREACHED / 2)
          further += GAP_TOLL;
        if (site->toll && further < site->depth) {
          site->depth = further;
          heap_push(&heap, (HeapEntry){further, square});
        }
      }
  }
  return depth;
}

/* Of equally thick places, the one nearest the middle. One peg in each small block is tried. */
static Square thickest_peg(const Board *pegs) {
  enum { BLOCK = 4, INNER_RADIUS = 2, OUTER_RADIUS = 5 };
  Rect bounds = board_bounds(pegs);
  Square best = {0};
  int64_t most_pegs = 0, least_offset = 0;
  Tile tile;
  for (BoardScan scan = board_scan(pegs, RECT_ALL); board_scan_next(&scan, &tile);)
    for (int y = 0; y < TILE_SIDE; y++)
      for (uint32_t row = tile.rows[y]; row; row &= row - 1) {
        Square peg = {tile.corner.x + __builtin_ctz(row), tile.corner.y + y};
        if (most_pegs && (peg.x % BLOCK || peg.y % BLOCK))
          continue;
        int64_t near = board_count_in(pegs, rect_grow(rect_of_square(peg), INNER_RADIUS)) +
                       board_count_in(pegs, rect_grow(rect_of_square(peg), OUTER_RADIUS));
        int64_t offset = llabs(2 * (int64_t)peg.x - bounds.left - bounds.right) +
                         llabs(2 * (int64_t)peg.y - bounds.bottom - bounds.top);
        if (near > most_pegs || (near == most_pegs && offset < least_offset)) {
          best = peg;
          most_pegs = near;
          least_offset = offset;
        }
      }
  return best;
}

static bool set_depths(Terrain *terrain, const Position *position, Budget *budget) {
  Square root;
  if (!goal_finish(position->goal, &root))
    root = thickest_peg(position->pegs);
  int32_t deepest = spread_from(terrain, root, 0, budget);
  Tile tile;
  for (BoardScan scan = board_scan(position->pegs, RECT_ALL); board_scan_next(&scan, &tile);)
    for (int y = 0; y < TILE_SIDE; y++)
      for (uint32_t row = tile.rows[y]; row && deepest != UNREACHED; row &= row - 1) {
        Square peg = {tile.corner.x + __builtin_ctz(row), tile.corner.y + y};
        if (terrain_site(terrain, peg)->depth == UNREACHED)
          deepest = spread_from(terrain, peg, deepest, budget);
      }
  return deepest != UNREACHED;
}

Terrain *terrain_new(const Position *position, Budget *budget) {
  if (board_size(position->pegs).tiles > MOST_PATCHES)
    return NULL;
  g_autoptr(Board) beside = board_new();
  g_autoptr(Board) near = board_new();
  find_surroundings(position, beside, near);
  size_t patches = board_size(near).tiles;
  if (patches > MOST_PATCHES)
    return NULL;
  if (!memory_has_room(patches * sizeof(Patch))) {
    budget->out_of_memory = true;
    return NULL;
  }
  g_autoptr(Terrain) terrain = g_new0(Terrain, 1);
  terrain->patches = g_hash_table_new_full(hash_key, g_int64_equal, NULL, g_free);
  terrain->closed.key = NO_TILE;
  for (int i = 0; i < 4; i++)
    terrain->recent[i / 2][i % 2] = &terrain->closed;
  Tile tile;
  for (BoardScan scan = board_scan(near, RECT_ALL); board_scan_next(&scan, &tile);) {
    Patch *patch = patch_new(position, beside, &tile);
    g_hash_table_insert(terrain->patches, &patch->key, patch);
  }
  return set_depths(terrain, position, budget) ? g_steal_pointer(&terrain) : NULL;
}

void terrain_free(Terrain *terrain) {
  g_hash_table_unref(terrain->patches);
  g_free(terrain);
}
