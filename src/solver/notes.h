/* What searches have learnt about a position, for the next to go on from. */
#pragma once

#include "solver/study.h"

/* Start with all zeros. */
typedef struct {
  GArray *lost_finishes; /* Squares; they hold for this position and all after it. May be NULL */
  Study *study;          /* of this very position, if it is still unknown; else NULL */
  double seconds;        /* that the study has had */
} SolverNotes;

void solver_notes_clear(SolverNotes *notes);
/* Returns the notes, and leaves them empty. */
SolverNotes solver_notes_steal(SolverNotes *notes);
/* Such as "2 of 24 finishes still open: (0,6) (0,9)", to be freed. NULL unless a study has ruled
 * some out. */
char *solver_notes_describe(const SolverNotes *notes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SolverNotes, solver_notes_clear)
