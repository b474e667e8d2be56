/* Beam search: play every jump from the best few positions, keep the best few results, repeat.
 * It finds lines and proves nothing. */
#pragma once

#include "solver/prove/pagoda.h"

/* A position's score is the weighted sum of these; lower is better. */
typedef struct {
  int width;
  float edge;           /* for each side of a peg that faces no peg */
  float spread;         /* for the sum of squared distances from the centre of mass */
  float waste;          /* for using up all of the pagoda's slack */
  float lonely;         /* for a peg with no other near it */
  const float *cost;    /* for a peg on each cell; may be NULL */
  const Pagoda *pagoda; /* may be NULL */
  uint32_t seed;        /* breaks ties */
} BeamStyle;

/* The widest beam that stays within the memory set aside for one. */
int beam_max_width(const CellGrid *grid);

typedef enum {
  BEAM_WON,
  BEAM_NO_WIN,    /* the line is the longest seen */
  BEAM_NO_MEMORY, /* for a beam so wide; nothing was searched */
} BeamOutcome;

/* Replaces `jumps` with the line found. */
BeamOutcome beam_search(const CellGrid *grid, const BeamStyle *style, Budget *budget,
                        GArray *jumps);
