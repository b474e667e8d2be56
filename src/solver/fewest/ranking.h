/* How promising a position is for a win in few moves. Lower is better:
 *
 *       the sum of cost[cell] over the pegs
 *     - company    * the number of pairs of pegs side by side
 *     + loneliness * that of the position (find/loneliness.h)
 *
 * Positions that have taken as many moves are compared, so it mostly pays to have few pegs left.
 * The rest keeps those pegs fit to be taken. */
#pragma once

#include "solver/cell_grid.h"

typedef struct {
  double *cost; /* by cell */
  double company, loneliness;
} Ranking;

/* Each seed draws other weights. */
Ranking ranking_new(const CellGrid *grid, const Position *position, uint32_t seed);
void ranking_clear(Ranking *ranking);
