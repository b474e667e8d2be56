/* A position laid out on a small flat grid that is proved to hold every square a peg can reach.
 *
 * Give a peg at distance d from square t the weight s^d, where s = (sqrt(5) - 1) / 2. As
 * s^2 + s = 1, no jump raises the total, so t can be reached only if the total is at least 1. */
#pragma once

#include "pegs/line.h"

#define GOLDEN_WEIGHT 0.6180339887498949

enum {
  ARENA_MAX_CELLS = 1 << 16,
  ARENA_BORDER = 3, /* closed rows above and below, so neighbours of a jump need no bounds check */
  ARENA_MARGIN = 8, /* pegs always fit if their rectangle does with this much on every side */
};

/* A jump from `from`, two steps in direction `way`. */
typedef struct {
  uint16_t from, way;
} Hop;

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
} Arena;

/* An arena for `area` with every cell closed; NULL past ARENA_MAX_CELLS. */
Arena *arena_blank(Rect area);
/* The arena in which the given Squares play alone on the position's board; NULL if too large. */
Arena *arena_of_pegs(const Position *position, const GArray *pegs);
/* The arena of the whole position, with its goals; NULL if too large. */
Arena *arena_new(const Position *position);
void arena_free(Arena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

/* For each cell, the total weight of the flagged cells when each weighs decay^distance. */
double *arena_weights(const Arena *arena, const uint8_t *flags, double decay);

static inline int arena_cell(const Arena *arena, Square square) {
  return (square.y - arena->origin.y) * arena->stride + square.x - arena->origin.x;
}

static inline Square arena_square(const Arena *arena, int cell) {
  return (Square){arena->origin.x + cell % arena->stride, arena->origin.y + cell / arena->stride};
}

/* The Hops as jumps on the real board. */
Line *arena_line(const Arena *arena, const GArray *hops);
