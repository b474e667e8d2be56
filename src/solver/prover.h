/* Depth-first search of every line, cut only where a loss is proved. */
#pragma once

#include "solver/arena.h"
#include "solver/budget.h"

typedef enum {
  PROOF_NONE, /* out of time or room */
  PROOF_WIN,  /* `hops` holds the line */
  PROOF_LOSS,
} Proof;

/* The cuts can be switched off one by one, so that tests can hold each against the truth. */
typedef enum {
  CUT_LONELY = 1, /* a peg that no other can reach */
  CUT_TARIFF = 2, /* see tariff.h */
  CUT_ORDER = 4,  /* independent jumps are tried in one order only */
  CUT_ALL = 7,
} Cuts;

typedef struct {
  Cuts cuts;
  int64_t patience; /* positions to spend under one before pricing it; 0 for the tuned value */
} ProverOptions;

/* Needs at least two pegs. */
Proof prove(const Arena *arena, ProverOptions options, Budget *budget, GArray *hops);
