/* Proofs of loss that need no search. Each returns a sentence for a pupil, to be freed, or NULL if
 * it proves nothing. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

/* From the colour counts on either diagonal, or because no jump is left. */
char *reason_at_a_glance(const Position *position);
/* Some pegs are a whole tile from all the others. Costs a lookup or so a tile. */
char *reason_far_apart(const Position *position);
/* The pegs fall into groups that can never meet, or can reach no square that may end the game. */
char *reason_out_of_reach(const Position *position, const CellGrid *grid, Budget *budget);
/* No other peg can come beside the one on `square`. Looks only near it, so suits any board. */
char *reason_stranded(const Position *position, Square square);

/* False only if it is proved that no peg can ever stand on `square`. */
bool may_reach(const Board *pegs, Square square);

/* The pegs whose tiles are joined to the tile at `corner`; no other peg can ever meet them. NULL
 * if they were returned before, as recorded in `visited`, which starts empty. */
Board *cluster_around(const Board *pegs, Square corner, Board *visited);
