/* Decides whether the last peg can stand on one finish, by taking every win apart from its last
 * jump (needs.h) and leaving the order of the jumps until the end.
 *
 * A search forwards meets each collection of jumps at every stage of every order, and cannot tell
 * idle jumps in the thick of the pegs from useful ones. This one never tries a jump until something
 * needs it. So it is far quicker where the trouble is to fetch the strays, and slower where it is
 * that pegs stand in each other's way.
 *
 * Goals: only those that leave one peg, as cell_grid_new asserts. */
#pragma once

#include "solver/prove/proof.h"
#include "solver/prove/shared_table.h"

typedef struct BackwardProver BackwardProver;

typedef struct {
  int marks; /* from 1 to PAGODA_MAX_MARKS */
  /* For the states that it refutes. Provers of the same position with as many marks may share it.
   */
  SharedTable *refuted;
  bool is_reversed; /* tries its choices in the other order, to keep out of another prover's way */
  /* The states to visit below one before it gets a pagoda of its own; 0 for the tuned value. */
  int64_t effort_before_pagoda;
} BackwardOptions;

/* The grid needs at least two pegs, and must outlast the prover. NULL if it is too large, or there
 * is no memory. */
BackwardProver *backward_prover_new(const CellGrid *grid, BackwardOptions options, Budget *budget);
void backward_prover_free(BackwardProver *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BackwardProver, backward_prover_free)

/* Roughly how many pegs are over once the strays are fetched to this open cell. The fewer, the
 * quicker the proof. It gives up any run that was stopped. */
double backward_prover_pegs_to_spare(BackwardProver *prover, int finish);

/* Goes on exactly where the last run stopped, if that was for the same finish. What it has learnt
 * serves them all. A win is given in `jumps`, as CellJumps.
 * Once the clock has passed `pause_at` it stops when that loses no work. */
Proof backward_prover_run(BackwardProver *prover, int finish, gint64 pause_at, Budget *budget,
                          GArray *jumps);
