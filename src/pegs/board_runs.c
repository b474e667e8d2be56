/* The part of board_queries.h that describes the pegs as runs and rectangles, in reading order. */
#include "pegs/board_queries.h"

static int in_reading_order(const void *first, const void *second) {
  const Tile *a = first;
  const Tile *b = second;
  if (a->corner.y != b->corner.y)
    return b->corner.y - a->corner.y;
  return a->corner.x - b->corner.x;
}

/* Bit 0 is the square `start`. A run that carries on from the tile before is joined to it. */
static void append_runs(GArray *runs, Square start, uint64_t bits) {
  while (bits) {
    int first = __builtin_ctzll(bits);
    int length = __builtin_ctzll(~(bits >> first));
    Rect run = {start.x + first, start.y, start.x + first + length - 1, start.y};
    Rect *last = runs->len ? &g_array_index(runs, Rect, runs->len - 1) : NULL;
    if (last && last->top == run.top && last->right + 1 == run.left)
      last->right = run.right;
    else
      g_array_append_val(runs, run);
    bits &= UINT64_MAX << (first + length);
  }
}

/* Goes through the rows of the tiles that overlap an area, from the top down. */
typedef struct {
  GArray *tiles; /* in reading order */
  Rect area;
  guint first, end; /* the tiles that hold row `y` */
  int32_t y, last_y;
} RowScan;

static RowScan row_scan(const Board *board, Rect area) {
  GArray *tiles = g_array_new(false, false, sizeof(Tile));
  Tile tile;
  for (BoardScan scan = board_scan(board, area); board_scan_next(&scan, &tile);)
    g_array_append_val(tiles, tile);
  g_array_sort(tiles, in_reading_order);
  return (RowScan){.tiles = tiles, .area = area};
}

static void row_scan_clear(RowScan *scan) {
  g_array_unref(scan->tiles);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RowScan, row_scan_clear)

/* Moves to the top of the next row of tiles. False if there is none. */
static bool enter_next_tiles(RowScan *scan) {
  const Tile *tiles = (const void *)scan->tiles->data;
  if (scan->end == scan->tiles->len)
    return false;
  scan->first = scan->end;
  Square corner = tiles[scan->first].corner;
  while (scan->end < scan->tiles->len && tiles[scan->end].corner.y == corner.y)
    scan->end++;
  Rect rows = rect_intersect(scan->area, tile_area(corner));
  scan->y = rows.top;
  scan->last_y = rows.bottom;
  return true;
}

/* Appends the runs of the next row, which may have none. False when no row is left. */
static bool row_scan_next(RowScan *scan, GArray *runs) {
  if (scan->y > scan->last_y)
    scan->y--;
  else if (!enter_next_tiles(scan))
    return false;
  const Tile *tiles = (const void *)scan->tiles->data;
  for (guint i = scan->first; i < scan->end; i++) {
    Square corner = tiles[i].corner;
    uint32_t bits = tiles[i].rows[scan->y - corner.y];
    if (bits)
      append_runs(runs, (Square){corner.x, scan->y},
                  bits & tile_mask(rect_intersect(scan->area, tile_area(corner))));
  }
  return true;
}

GArray *board_runs(const Board *board, Rect area) {
  GArray *runs = g_array_new(false, false, sizeof(Rect));
  g_auto(RowScan) scan = row_scan(board, area);
  while (row_scan_next(&scan, runs)) {
  }
  return runs;
}

/* Each run lengthens the rectangle of the same width just above it, or begins a new one. `above`
 * and `here` hold, from left to right, the indices of the rectangles that reach the two rows. */
static void stack_runs(GArray *rectangles, const GArray *runs, const GArray *above, GArray *here) {
  guint next = 0;
  for (guint i = 0; i < runs->len; i++) {
    Rect run = g_array_index(runs, Rect, i);
    guint index = rectangles->len;
    for (; next < above->len; next++) {
      Rect *over = &g_array_index(rectangles, Rect, g_array_index(above, guint, next));
      if (over->left > run.left)
        break;
      if (over->left == run.left && over->right == run.right && over->bottom == run.top + 1) {
        over->bottom = run.bottom;
        index = g_array_index(above, guint, next);
      }
    }
    if (index == rectangles->len)
      g_array_append_val(rectangles, run);
    g_array_append_val(here, index);
  }
}

GArray *board_rectangles(const Board *board, int64_t most) {
  g_autoptr(GArray) rectangles = g_array_new(false, false, sizeof(Rect));
  g_autoptr(GArray) runs = g_array_new(false, false, sizeof(Rect));
  g_autoptr(GArray) above = g_array_new(false, false, sizeof(guint));
  g_autoptr(GArray) here = g_array_new(false, false, sizeof(guint));
  g_auto(RowScan) scan = row_scan(board, RECT_ALL);
  while (row_scan_next(&scan, runs)) {
    stack_runs(rectangles, runs, above, here);
    if (rectangles->len > most)
      return NULL;
    GArray *spare = above;
    above = here;
    here = spare;
    g_array_set_size(here, 0);
    g_array_set_size(runs, 0);
  }
  return g_steal_pointer(&rectangles);
}
