/* Depth-first search of every line, cut only where a loss is proved.
 *
 * Goals: only those that leave one peg, as cell_grid_new asserts. The order cut and the table of
 * lost positions would hold for any goal; the other two cuts, and the test for a win, would not. */
#pragma once

#include "solver/prove/proof.h"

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

typedef struct Prover Prover;

/* The grid needs at least two pegs, and must outlast the prover. Between runs it may lose goal
 * cells, since what was lost then stays lost. NULL if it is too large, or there is no memory. */
Prover *prover_new(const CellGrid *grid, ProverOptions options);
void prover_free(Prover *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prover, prover_free)

/* Goes on from what earlier runs have proved. Its table grows no larger than `most_bytes`. A win
 * is given in `jumps`, as CellJumps. */
Proof prover_run(Prover *prover, size_t most_bytes, Budget *budget, GArray *jumps);
