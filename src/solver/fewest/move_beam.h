/* A beam search (goals/breadth.h) in which each step is a whole move. It takes any goal. */
#pragma once

#include "solver/fewest/problem.h"
#include "solver/goals/breadth.h"

/* Looks for a win that adds at most `most_moves`, and gives it only with BREADTH_WON. The `seed` is
 * for its Ranking. BREADTH_EXHAUSTED proves that there is no such win, and a position that is too
 * large for a grid gives BREADTH_STOPPED. */
BreadthResult move_beam_search(MoveProblem problem, int most_moves, size_t width, uint32_t seed,
                               Budget *budget, Line **line);
