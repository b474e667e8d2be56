/* Decides whether a position can be played to its goal. */
#pragma once

#include "solver/budget.h"
#include "solver/notes.h"
#include "solver/solution.h"

#include <stdatomic.h>

enum { SOLVE_USUAL_SECONDS = 5 };

typedef struct {
  double seconds;
  const atomic_bool *cancel; /* may be NULL; set it from any thread to end the search */
  bool verdict_only;         /* spend no time on a long line for a lost position */
  gint64 begun;              /* when the seconds began to run, if that was before this call */
  SolverNotes *notes;        /* read and brought up to date; may be NULL */
} SolveOptions;

/* Uses two threads and under 1 GiB. With less memory, or only one thread, it searches less well.
 * Running out of time or memory gives VERDICT_UNKNOWN, and the reason says which. */
Solution solve(const Position *position, SolveOptions options);
/* That of a search with these options, if it begins now. */
Budget solve_budget(SolveOptions options);
