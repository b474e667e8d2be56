/* Looks for a win of fewer moves than one in hand, with ever wider beams (move_beam.h) in two
 * threads. Some search the whole game again, and some only its end. Of a very long line, only the
 * last few hundred jumps are looked at. */
#pragma once

#include "solver/budget.h"
#include "solver/fewest/problem.h"

/* Replaces `*line` with the best found. Returns whether that is proved fewest; if not, it has spent
 * the budget, unless there was nothing that it could search. */
bool shorten_line(MoveProblem problem, Line **line, Budget *budget);
