/* A position laid out on a small flat grid that is proved to hold every square a peg can reach.
 *
 * Give a peg at distance d from square t the weight s^d, where s = (sqrt(5) - 1) / 2. As
 * s^2 + s = 1, no jump raises the total, so t can be reached only if the total is at least 1. */
#pragma once

#include "pegs/line.h"

#define GOLDEN_WEIGHT 0.6180339887498949

enum {
  GRID_MAX_CELLS = 1 << 16,
  GRID_BORDER = 3, /* closed rows above and below, so neighbours of a jump need no bounds check */
  GRID_MARGIN = 8, /* pegs always fit if their rectangle does with this much on every side */
};

/* A jump from `from`, two steps in direction `way`. */
typedef struct {
  uint16_t from, way;
} CellJump;

typedef struct {
  Square origin; /* the square of cell 0 */
  int stride;    /* a multiple of 8; the last column is closed, so no jump wraps around */
  int cells;
  int step[4]; /* right, left, up, down */
  int pegs;
  uint8_t *peg;                /* one flag a cell, as are the next two */
  uint8_t *open;               /* a peg may stand here at some time */
  uint8_t *goal;               /* the last peg may stand here */
  int finish;                  /* the cell asked for, or -1 */
  bool meets_coordinate_limit; /* which closed a square that a peg might otherwise reach */
} CellGrid;

/* A grid for `area` with every cell closed; NULL past GRID_MAX_CELLS. */
CellGrid *cell_grid_blank(Rect area);
/* The grid in which the given Squares play alone on the position's board; NULL if too large. */
CellGrid *cell_grid_of_pegs(const Position *position, const GArray *pegs);
/* The grid of the whole position, with its goals; NULL if too large. */
CellGrid *cell_grid_new(const Position *position);
void cell_grid_free(CellGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CellGrid, cell_grid_free)

/* For each cell, the total weight of the flagged cells when each weighs decay^distance. */
double *cell_grid_weights(const CellGrid *grid, const uint8_t *flags, double decay);

static inline int cell_of_square(const CellGrid *grid, Square square) {
  return (square.y - grid->origin.y) * grid->stride + square.x - grid->origin.x;
}

static inline Square square_of_cell(const CellGrid *grid, int cell) {
  return (Square){grid->origin.x + cell % grid->stride, grid->origin.y + cell / grid->stride};
}

/* The CellJumps as jumps on the real board. */
Line *cell_grid_line(const CellGrid *grid, const GArray *jumps);
