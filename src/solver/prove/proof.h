/* What an exhaustive search has shown. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

typedef enum {
  PROOF_NONE, /* out of time */
  PROOF_WIN,  /* with a line */
  PROOF_LOSS,
  PROOF_OUT_OF_DEPTH, /* more time would not help */
} Proof;
