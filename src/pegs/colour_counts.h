/* How many pegs a board has, in all and on each colour. Only board.c uses it. */
#pragma once

#include "pegs/square.h"

/* Every colouring repeats after this many squares, along both axes. */
enum { COLOUR_PERIOD = 6 };

/* Where a jump lands, modulo the period, says what it did to every count. So a jump costs one
 * increment, and the counts are worked out only when they are asked for. */
typedef struct {
  int64_t placed; /* pegs put on less pegs taken off, other than by jumps */
  int64_t placed_on[COLOURINGS][3];
  int64_t landings[COLOUR_PERIOD][COLOUR_PERIOD]; /* by the phases of x and y */
} ColourCounts;

static inline int colour_phase(int32_t coordinate) {
  return (int)(lifted(coordinate) % COLOUR_PERIOD);
}

/* `change` is 1 for pegs put on or a jump played, and -1 for the reverse. */
void colour_counts_place(ColourCounts *counts, Square square, int change);
void colour_counts_place_all(ColourCounts *counts, Rect area, int change);
void colour_counts_jump(ColourCounts *counts, Square landing, int change);

int64_t colour_counts_total(const ColourCounts *counts);
int64_t colour_counts_on(const ColourCounts *counts, Colouring colouring, int colour);
