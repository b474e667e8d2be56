/* The fewest moves of all, from the positions that lie on a win (corridor/corridor.h). */
#pragma once

#include "solver/budget.h"
#include "solver/fewest/problem.h"

/* For a position that is winnable. NULL if it is not one for a Corridor, or needs more time or
 * memory than there is; that is mostly seen early. */
Line *fewest_exactly(MoveProblem problem, Budget *budget);
