/* A small square view of a large position, and a beam search in it for jumps that take one peg away
 * and leave the rest tidy.
 *
 * Its cells are numbered row by row, as those of a CellGrid are. Pegs in the rim are seen but not
 * moved. */
#pragma once

#include "solver/cell_grid.h"

enum {
  PORTHOLE_SIDE = 16,
  PORTHOLE_RIM = 2,
  PORTHOLE_CELLS = PORTHOLE_SIDE * PORTHOLE_SIDE,
  PORTHOLE_MIDDLE = PORTHOLE_SIDE / 2, /* the row and column of the peg to be taken */
  PORTHOLE_MOST_JUMPS = 28,
};

/* Compared as bytes, so it has no padding. */
typedef struct {
  uint16_t pegs[PORTHOLE_SIDE]; /* a bit a cell */
  uint16_t open[PORTHOLE_SIDE];
  int8_t depth[PORTHOLE_CELLS]; /* of an open cell, less that of the middle one; see terrain.h */
  int32_t beam_width;
  uint32_t seed; /* anything but 0 varies the choice of jumps */
} Porthole;

typedef struct {
  int count; /* 0 if the peg could not be taken */
  CellJump jumps[PORTHOLE_MOST_JUMPS];
} Clearance;

/* Remembers answers: a large board shows the same few views again and again. */
typedef struct PortholeSolver PortholeSolver;

PortholeSolver *porthole_solver_new(void);
void porthole_solver_free(PortholeSolver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PortholeSolver, porthole_solver_free)

Clearance porthole_solve(PortholeSolver *solver, const Porthole *porthole);
