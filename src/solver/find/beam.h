/* Beam search: play every jump from the best few positions, keep the best few results, repeat.
 * It finds lines and proves nothing.
 *
 * A position with n pegs is ranked by this sum, and lower is better. The weights are a BeamStyle.
 *
 *       perimeter  * the number of edges between a peg and a cell with none
 *     + the sum of penalty[cell] over the pegs
 *     + waste      * what the line has wasted / (the pagoda's slack + 1)
 *     + spread     * the sum of the pegs' squared distances from their centre of mass / sqrt(n)
 *     + loneliness * that of the position one jump before (loneliness.h)
 *     + a number under 1/32 from the position's hash, to break ties
 *
 * A finish draws the centre of mass towards itself, as some extra pegs standing on it would. A line
 * that wastes more than the slack is dropped.
 *
 * Goals: only those that leave one peg, as cell_grid_new asserts. */
#pragma once

#include "solver/prove/pagoda.h"

typedef struct {
  int width; /* the positions kept after each jump */
  float perimeter;
  float spread;
  float waste;
  float loneliness;
  const float *penalty; /* by cell; may be NULL */
  const Pagoda *pagoda; /* of the grid's own position; may be NULL */
  uint32_t seed;        /* for the hash */
} BeamStyle;

/* The widest beam that stays within the memory set aside for one. */
int beam_max_width(const CellGrid *grid);

typedef enum {
  BEAM_WON,
  BEAM_NO_WIN,    /* the line is the longest seen */
  BEAM_NO_MEMORY, /* for a beam so wide; nothing was searched */
} BeamOutcome;

/* Replaces `jumps` with the line found, as CellJumps. */
BeamOutcome beam_search(const CellGrid *grid, const BeamStyle *style, Budget *budget,
                        GArray *jumps);
