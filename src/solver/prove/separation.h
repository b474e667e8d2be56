/* Proofs that some pegs can never meet the others, from the golden weights of cell_grid.h. Each
 * returns a sentence for a pupil, to be freed, or NULL if it proves nothing.
 *
 * Goals: pegs that cannot meet leave two survivors, which loses only if the goal leaves one peg.
 * For any other goal these return NULL. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

/* Some pegs are a whole tile from all the others. Costs a lookup or so a tile. */
char *reason_far_apart(const Position *position);
/* The pegs fall into groups that can never meet, or can reach no square that may end the game.
 * `grid` is the position's own. */
char *reason_out_of_reach(const Position *position, const CellGrid *grid, Budget *budget);
/* No other peg can come beside the one on `square`. Looks only near it, so suits any board. */
char *reason_stranded(const Position *position, Square square);
