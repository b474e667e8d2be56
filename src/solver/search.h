/* One thread's work on a position: what it has found out, and the methods that it can try. Each
 * method adds to the findings and never makes them worse. solve.c decides which to try.
 *
 * Goals: only those that leave one peg, which the methods assert. */
#pragma once

#include "solver/find/beam_driver.h"
#include "solver/notes.h"
#include "solver/solution.h"

/* Heuristic: they change only what is found in the time. */
enum {
  ERODE_FROM = 200,  /* pegs */
  QUICK_WIDTH = 16,  /* beams this narrow are over before a thread has started */
  LOST_WIDTH = 100,  /* the widest beam that a long losing line is worth */
  CORE_WIDTH = 1000, /* the widest for the core that one erosion leaves */
};

typedef struct {
  const Position *position;
  const CellGrid *grid; /* NULL if the position is too large for one */
  Budget *budget;
  SolverNotes *notes;
  Solution found; /* its line is never NULL */
} Search;

/* Whether there is no verdict yet, and still time for one. */
bool search_is_open(const Search *search);
/* Takes the line, and keeps it if it is the first win, or the longest while there is none. */
void search_offer_line(Search *search, Line *line, bool wins);
/* Takes the reason for a loss. NULL, from a proof that has failed, changes nothing. */
void search_offer_loss(Search *search, char *reason);

void search_by_construction(Search *search);
void search_by_beams(Search *search, BeamDriver *driver, int most_width);
/* Needs a grid. It uses both threads, and keeps its Study in the notes until there is a verdict. */
void search_by_study(Search *search);
/* Erodes the position as erosion.h says, and searches its core. */
void search_by_erosion(Search *search, int attempt, bool persevere);
/* For a position known to be lost. */
void search_for_longest_line(Search *search);
