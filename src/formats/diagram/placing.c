#include "formats/diagram/placing.h"

#include "formats/limits.h"

/* With no symbol for an empty square, no jump could be made unless blanks stand for them. */
EmptyBlanks empty_blanks_of(const Census *census) {
  if (census_total(census, MEANS_EMPTY) || !census->blank_inside)
    return BLANKS_NONE;
  bool has_walls = census_total(census, MEANS_NO_SQUARE) > 0;
  return has_walls && !census->blank_corner ? BLANKS_ALL : BLANKS_BETWEEN_SYMBOLS;
}

/* Places the squares from `first` up to `end`, counted to the right of `edge`. */
static bool place_squares(Position *position, Square edge, int64_t first, int64_t end,
                          Meaning meaning, GError **error) {
  if (end <= first || meaning == MEANS_NO_SQUARE)
    return true;
  Rect area = {edge.x + (int32_t)first, edge.y, edge.x + (int32_t)end - 1, edge.y};
  if (meaning == MEANS_PEG && !fill_within_limits(position->pegs, area, error))
    return false;
  return !position->squares || fill_within_limits(position->squares, area, error);
}

/* `edge` is the row's square at the left edge of the diagram. */
static bool place_row(const Row *row, Grid *grid, EmptyBlanks blanks, Square edge,
                      Position *position, GError **error) {
  int64_t placed = 0;
  Run run = {.at = row->text};
  while (run_next(&run, grid->is_wide)) {
    int64_t x = run_x(&run, grid);
    bool fills_gap = blanks == BLANKS_ALL || (blanks == BLANKS_BETWEEN_SYMBOLS && placed > 0);
    if (fills_gap && !place_squares(position, edge, placed, x, MEANS_EMPTY, error))
      return false;
    placed = x + run.length;
    Meaning meaning = census_find(&grid->census, run.symbol)->meaning;
    if (!place_squares(position, edge, x, placed, meaning, error))
      return false;
  }
  if (blanks != BLANKS_ALL)
    return true;
  return place_squares(position, edge, placed, grid->width, MEANS_EMPTY, error);
}

bool place_rows(const GArray *rows, Grid *grid, EmptyBlanks blanks, Square origin,
                Position *position, const Reader *reader, GError **error) {
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = row_at(rows, i);
    Square edge = {origin.x, origin.y + (int32_t)(grid->height - 1 - i)};
    if (!place_row(row, grid, blanks, edge, position, error))
      return reader_blame_line(reader, row->line, error);
  }
  return true;
}
