/* Where the symbols of bare rows stand: how far apart the squares are, and what shape they make. */
#pragma once

#include "formats/diagram/row.h"
#include "formats/diagram/symbols.h"

/*   column  0123456789
 *             o  o  o     left 2, pitch 3, width 3, height 2, and not full
 *             o  .
 */
typedef struct {
  int64_t left, pitch;   /* in columns of text */
  int64_t width, height; /* in squares */
  bool is_wide;          /* the symbols take two columns each */
  bool is_solid;         /* a full rectangle of touching symbols, as lastpeg writes */
  bool is_full;          /* a full rectangle, perhaps spaced */
  Census census;
} Grid;

/* Needs a row with a symbol. Refuses rows that do not line up as a square lattice. */
bool grid_measure(const GArray *rows, Grid *grid, const Reader *reader, GError **error);

/* Refuses rows that all begin at the left but look like a triangle, or like a board that has lost
 * its indentation. Stating the board's extent vouches for them, so the message offers that. */
bool grid_check_outline(const GArray *rows, const Grid *grid, const Reader *reader, GError **error);
/* Whether a blank row or column runs right through the diagram. */
bool grid_is_divided(const GArray *rows, const Grid *grid);

/* Goes through a row by runs of one symbol. Begin with `.at` at its text. */
typedef struct {
  const char *at;
  int64_t next_column;
  gunichar symbol;
  int64_t column, length;
} Run;

/* False at the end of the row. `is_wide` is as in Grid. */
bool run_next(Run *run, bool is_wide);
bool row_has_symbol(const Row *row);

/* The square at which the run begins, counted from the left. */
static inline int64_t run_x(const Run *run, const Grid *grid) {
  return grid->pitch == 1 ? run->column - grid->left : (run->column - grid->left) / grid->pitch;
}
