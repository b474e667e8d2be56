#include "solver/prove/stranded.h"

#include "solver/vector.h"
#include "system/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
  UNIT = 2048,       /* a weight of 1 */
  PLANE_WEIGHT = 18, /* pegs on every square would weigh ((1 + s) / (1 - s))^2, just under this */
  FAR = 16,          /* from this distance on, a weight rounds up to the integer 1 */
  LANES = 32,        /* weights in the widest vector */
};

static uint16_t *row_for_peg_on(const PegWeights *weights, int cell) {
  return weights->of_one_peg + weights->layout->bit_of[cell] * weights->row_length;
}

static uint16_t *row_for_pegs_left(const PegWeights *weights, int pegs) {
  return weights->of_all_pegs + pegs * weights->row_length;
}

static void weigh_single_pegs(PegWeights *weights) {
  const KeyLayout *layout = weights->layout;
  uint16_t at_distance[FAR + 1];
  for (int distance = 0; distance <= FAR; distance++)
    at_distance[distance] = (uint16_t)ceil(UNIT * pow(GOLDEN_WEIGHT, distance));
  g_autofree Square *squares = g_new(Square, layout->bits);
  for (int bit = 0; bit < layout->bits; bit++)
    squares[bit] = square_of_cell(weights->grid, layout->cell_of[bit]);
  for (int peg = 0; peg < layout->bits; peg++) {
    uint16_t *row = row_for_peg_on(weights, layout->cell_of[peg]);
    for (int bit = 0; bit < layout->bits; bit++) {
      int distance = abs(squares[peg].x - squares[bit].x) + abs(squares[peg].y - squares[bit].y);
      row[bit] = at_distance[MIN(distance, FAR)];
    }
  }
}

static void weigh_start(PegWeights *weights) {
  const CellGrid *grid = weights->grid;
  uint16_t *total = row_for_pegs_left(weights, grid->pegs);
  for (int cell = 0; cell < grid->cells; cell++) {
    if (!grid->peg[cell])
      continue;
    const uint16_t *row = row_for_peg_on(weights, cell);
    for (int bit = 0; bit < weights->layout->bits; bit++)
      total[bit] += row[bit];
  }
}

bool peg_weights_init(PegWeights *weights, const CellGrid *grid, const KeyLayout *layout) {
  /* Rounding up adds less than 1 a peg. A sum that wrapped round would strand a peg falsely. */
  g_assert(PLANE_WEIGHT * UNIT + grid->pegs <= UINT16_MAX);
  int row_length = whole_vectors(layout->bits + LANES, LANES);
  size_t row_bytes = row_length * sizeof(uint16_t);
  *weights = (PegWeights){.grid = grid,
                          .layout = layout,
                          .row_length = row_length,
                          .of_one_peg = memory_try_zeroed(layout->bits * row_bytes),
                          .of_all_pegs = memory_try_zeroed((grid->pegs + 1) * row_bytes)};
  if (!weights->of_one_peg || !weights->of_all_pegs)
    return false;
  weigh_single_pegs(weights);
  weigh_start(weights);
  return true;
}

void peg_weights_clear(PegWeights *weights) {
  g_clear_pointer(&weights->of_one_peg, g_free);
  g_clear_pointer(&weights->of_all_pegs, g_free);
}

VECTORISED static bool weigh_and_test(PegWeights *weights, const uint64_t *key, int pegs, int from,
                                      int step) {
  uint16_t *restrict total = row_for_pegs_left(weights, pegs);
  const uint16_t *before = total + weights->row_length;
  const uint16_t *jumper = row_for_peg_on(weights, from);
  const uint16_t *jumped = row_for_peg_on(weights, from + step);
  const uint16_t *landed = row_for_peg_on(weights, from + 2 * step);
  for (int bit = 0; bit < whole_vectors(weights->row_length, LANES); bit++)
    total[bit] = (uint16_t)(before[bit] - jumper[bit] - jumped[bit] + landed[bit]);

  const CellGrid *grid = weights->grid;
  const KeyLayout *layout = weights->layout;
  const uint16_t *bit_of = layout->bit_of;
  if (grid->finish != NO_CELL && total[bit_of[grid->finish]] < UNIT)
    return true;
  /* The total at a peg's neighbour takes in that peg's own weight. */
  const int needed = UNIT + (int)(UNIT * GOLDEN_WEIGHT);
  for (int word = 0; word < layout->words; word++)
    for (uint64_t bits = key[word]; bits; bits &= bits - 1) {
      int cell = layout->cell_of[64 * word + __builtin_ctzll(bits)];
      int in_row = MAX(total[bit_of[cell - 1]], total[bit_of[cell + 1]]);
      int in_column = MAX(total[bit_of[cell - grid->stride]], total[bit_of[cell + grid->stride]]);
      if (MAX(in_row, in_column) < needed)
        return true;
    }
  return false;
}

/* VECTORISED is kept to static functions, whose clones need no declaration in a header. */
bool jump_strands_a_peg(PegWeights *weights, const uint64_t *key, int pegs, int from, int step) {
  return weigh_and_test(weights, key, pegs, from, step);
}
