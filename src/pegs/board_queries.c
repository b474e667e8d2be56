#include "pegs/board_queries.h"

static Rect tile_bounds(const Tile *tile) {
  uint32_t columns = 0, rows = 0;
  for (int row = 0; row < TILE_SIDE; row++) {
    columns |= tile->rows[row];
    rows |= (uint32_t)(tile->rows[row] != 0) << row;
  }
  Rect area = tile_area(tile->corner);
  return (Rect){area.left + __builtin_ctz(columns), area.bottom + __builtin_ctz(rows),
                area.right - __builtin_clz(columns), area.top - __builtin_clz(rows)};
}

Rect board_bounds(const Board *board) {
  Rect bounds = RECT_EMPTY;
  Tile tile;
  for (BoardScan scan = board_scan(board, RECT_ALL); board_scan_next(&scan, &tile);)
    if (!rect_within(tile_area(tile.corner), bounds))
      bounds = rect_union(bounds, tile_bounds(&tile));
  return bounds;
}

bool board_any_in(const Board *board, Rect area) {
  Tile tile;
  for (BoardScan scan = board_scan(board, area); board_scan_next(&scan, &tile);) {
    Rect piece = rect_intersect(area, tile_area(tile.corner));
    for (int y = piece.bottom; y <= piece.top; y++)
      if (tile.rows[y - tile.corner.y] & tile_mask(piece))
        return true;
  }
  return false;
}

int64_t board_count_in(const Board *board, Rect area) {
  int64_t count = 0;
  Tile tile;
  for (BoardScan scan = board_scan(board, area); board_scan_next(&scan, &tile);) {
    Rect piece = rect_intersect(area, tile_area(tile.corner));
    uint32_t mask = tile_mask(piece);
    int width = (int)rect_width(piece);
    for (int y = piece.bottom; y <= piece.top; y++) {
      uint32_t bits = tile.rows[y - tile.corner.y] & mask;
      count += bits == mask ? width : __builtin_popcount(bits);
    }
  }
  return count;
}

GArray *board_list(const Board *board, Rect area) {
  GArray *squares = g_array_new(false, false, sizeof(Square));
  Tile tile;
  for (BoardScan scan = board_scan(board, area); board_scan_next(&scan, &tile);) {
    Rect piece = rect_intersect(area, tile_area(tile.corner));
    for (int y = piece.bottom; y <= piece.top; y++)
      for (uint32_t bits = tile.rows[y - tile.corner.y] & tile_mask(piece); bits;
           bits &= bits - 1) {
        Square square = {tile.corner.x + __builtin_ctz(bits), y};
        g_array_append_val(squares, square);
      }
  }
  return squares;
}

static int in_reading_order(const void *first, const void *second) {
  Square a = ((const Tile *)first)->corner, b = ((const Tile *)second)->corner;
  return a.y != b.y ? b.y - a.y : a.x - b.x;
}

static void append_runs(GArray *runs, Square start, uint64_t bits) {
  while (bits) {
    int first = __builtin_ctzll(bits), length = __builtin_ctzll(~(bits >> first));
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

/* Appends the runs of the next row, which may have none. False when no row is left. */
static bool row_scan_next(RowScan *scan, GArray *runs) {
  const Tile *tiles = (const void *)scan->tiles->data;
  if (scan->y > scan->last_y) {
    scan->y--;
  } else if (scan->end == scan->tiles->len) {
    return false;
  } else {
    scan->first = scan->end;
    Square corner = tiles[scan->first].corner;
    while (scan->end < scan->tiles->len && tiles[scan->end].corner.y == corner.y)
      scan->end++;
    Rect band = rect_intersect(scan->area, tile_area(corner));
    scan->y = band.top;
    scan->last_y = band.bottom;
  }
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
  while (row_scan_next(&scan, g_array_set_size(runs, 0))) {
    stack_runs(rectangles, runs, above, g_array_set_size(here, 0));
    if (rectangles->len > most)
      return NULL;
    GArray *spare = above;
    above = here;
    here = spare;
  }
  return g_steal_pointer(&rectangles);
}

bool board_find_outside(const Board *board, const Board *outer, Square *square) {
  Tile tile;
  for (BoardScan scan = board_scan(board, RECT_ALL); board_scan_next(&scan, &tile);) {
    const uint32_t *allowed = board_rows(outer, tile.corner);
    for (int row = 0; row < TILE_SIDE; row++) {
      uint32_t outside = tile.rows[row] & ~allowed[row];
      if (outside) {
        *square = (Square){tile.corner.x + __builtin_ctz(outside), tile.corner.y + row};
        return true;
      }
    }
  }
  return false;
}

int board_last_colour(const Board *board, Colouring colouring) {
  int64_t a = board_colour_count(board, colouring, 0) % 2,
          b = board_colour_count(board, colouring, 1) % 2,
          c = board_colour_count(board, colouring, 2) % 2;
  /* Every jump flips all three parities, so the odd one out stays the odd one out. */
  if (a == b)
    return a == c ? -1 : 2;
  return a == c ? 1 : 0;
}

bool board_colours_allow(const Board *board, Square square) {
  return board_last_colour(board, COLOURING_SUM) == square_colour(square, COLOURING_SUM) &&
         board_last_colour(board, COLOURING_DIFFERENCE) ==
             square_colour(square, COLOURING_DIFFERENCE);
}
