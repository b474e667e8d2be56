/* Large shapes of pegs, for the solver's tests and benchmarks. */
#pragma once

#include "pegs/position.h"

typedef enum {
  SHAPE_DISC,
  SHAPE_DIAMOND,
  SHAPE_TRIANGLE,
  SHAPE_RING,
  SHAPE_CROSS,
  SHAPE_COMB,
  SHAPE_HOLES,  /* a block with one square in twenty empty */
  SHAPE_SPONGE, /* one in five */
  SHAPE_TRAY,   /* a full bounded block */
  SHAPE_DISH,   /* a full bounded disc */
  SHAPE_COUNT,
} Shape;

/* With its bottom left corner at (0,0). Pegs are taken out at random until there is a jump and the
 * colours allow a win. Any finish is on one of the pegs. */
Position shape_position(Shape shape, int side, bool has_finish, GRand *random);
