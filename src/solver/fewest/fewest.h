/* The win of fewest moves that can be found in the time. A move is a chain of jumps by one peg. */
#pragma once

#include "solver/fewest/problem.h"
#include "solver/solve.h"

/* As solve, but it goes on after a win until the time is up or the moves are proved fewest. The
 * reason for a win then says how many there are, and which of the two it was. `known` is
 * a line to be beaten; it may be NULL, and is passed over if it does not win. */
Solution solve_fewest(MoveProblem problem, const Line *known, SolveOptions options,
                      bool *is_proved);
/* "18 moves (proved fewest)", and the like; to be freed. */
char *describe_moves(MoveProblem problem, const Line *line, bool is_proved);
