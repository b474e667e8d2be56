/* The prover's test for a peg that no other can reach, kept up to date jump by jump.
 *
 * While two or more pegs are left, each must still take part in a jump: all but one to be removed,
 * and that one to make the last jump. So another peg must come beside it. Until then the others
 * play without it, and must have a golden weight (cell_grid.h) of 1 at one of its four neighbours.
 * The finish, if there is one, needs a weight of 1 in the same way.
 *
 * Weights are rounded up to integers, so rounding can miss a stranded peg but never invent one.
 *
 * Goals: sound only for those that leave one peg; any other might let the stranded peg stay. It
 * needs a grid from cell_grid_new, which asserts that. */
#pragma once

#include "solver/key.h"

typedef struct {
  const CellGrid *grid;
  const KeyLayout *layout;
  /* Both are rows of weights by key bit. The entry past the last bit is for closed cells, and 0. */
  int row_length;
  uint16_t *of_one_peg;  /* a row for each bit that the peg may stand on */
  uint16_t *of_all_pegs; /* a row for each number of pegs left, so undoing a jump costs nothing */
} PegWeights;

/* Weighs the grid's pegs. False if there is no memory; it must be cleared even so. */
bool peg_weights_init(PegWeights *weights, const CellGrid *grid, const KeyLayout *layout);
void peg_weights_clear(PegWeights *weights);

/* Weighs the position `key`, which a jump has just left with `pegs` pegs, two or more, and tells
 * whether it has a stranded peg or cannot reach the finish. The position before the jump must be
 * the last one weighed that had one peg more. */
bool jump_strands_a_peg(PegWeights *weights, const uint64_t *key, int pegs, int from, int step);
