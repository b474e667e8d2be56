#include "pegs/survey.h"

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

GArray *board_runs(const Board *board, Rect area) {
  g_autoptr(GArray) sorted = g_array_new(false, false, sizeof(Tile));
  Tile tile;
  for (BoardScan scan = board_scan(board, area); board_scan_next(&scan, &tile);)
    g_array_append_val(sorted, tile);
  g_array_sort(sorted, in_reading_order);

  GArray *runs = g_array_new(false, false, sizeof(Rect));
  const Tile *tiles = (const void *)sorted->data;
  for (guint first = 0, end = 0; first < sorted->len; first = end) {
    while (end < sorted->len && tiles[end].corner.y == tiles[first].corner.y)
      end++;
    Rect band = rect_intersect(area, tile_area(tiles[first].corner));
    for (int y = band.top; y >= band.bottom; y--)
      for (guint i = first; i < end; i++) {
        Square corner = tiles[i].corner;
        uint32_t bits = tiles[i].rows[y - corner.y];
        if (bits)
          append_runs(runs, (Square){corner.x, y},
                      bits & tile_mask(rect_intersect(area, tile_area(corner))));
      }
  }
  return runs;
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
