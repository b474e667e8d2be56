/* Depth-first search of every line, cut only where a loss is proved.
 *
 * Goals: only those that leave one peg, as cell_grid_new asserts. The order cut and the table of
 * lost positions would hold for any goal; the other two cuts, and the test for a win, would not. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

typedef enum {
  PROOF_NONE, /* out of time or room */
  PROOF_WIN,  /* `jumps` holds the line, as CellJumps */
  PROOF_LOSS,
} Proof;

/* The cuts can be switched off one by one, so that tests can hold each against the truth. */
typedef enum {
  CUT_STRANDED = 1, /* a peg that no other can reach; see stranded.h */
  CUT_PAGODA = 2,   /* a line that wastes too much; see pagoda.h */
  CUT_ORDER = 4,    /* independent jumps are tried in one order only */
  CUT_ALL = CUT_STRANDED | CUT_PAGODA | CUT_ORDER,
} Cuts;

typedef struct {
  Cuts cuts;
  /* The positions to visit below one before it gets a pagoda of its own; 0 for the tuned value. */
  int64_t effort_before_pagoda;
} ProverOptions;

/* Needs at least two pegs. */
Proof prove(const CellGrid *grid, ProverOptions options, Budget *budget, GArray *jumps);
