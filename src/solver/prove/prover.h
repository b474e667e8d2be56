/* Depth-first search of every line, cut only where a loss is proved. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

typedef enum {
  PROOF_NONE, /* out of time or room */
  PROOF_WIN,  /* `jumps` holds the line */
  PROOF_LOSS,
} Proof;

/* The cuts can be switched off one by one, so that tests can hold each against the truth. */
typedef enum {
  CUT_STRANDED = 1, /* a peg that no other can reach */
  CUT_PAGODA = 2,   /* see pagoda.h */
  CUT_ORDER = 4,    /* independent jumps are tried in one order only */
  CUT_ALL = 7,
} Cuts;

typedef struct {
  Cuts cuts;
  int64_t effort_before_pagoda; /* positions to spend under one before pricing it; 0 for the tuned
                                   value */
} ProverOptions;

/* Needs at least two pegs. */
Proof prove(const CellGrid *grid, ProverOptions options, Budget *budget, GArray *jumps);
