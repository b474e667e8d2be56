/* The term of the beam's ranking that notices pegs being left behind.
 *
 * A peg's company is the sum of COMPANY_DECAY^distance over the other pegs in the 7 by 7 cells
 * around it. A peg with no neighbour has a loneliness of (1 - company / ENOUGH_COMPANY)^2: nothing
 * while others are near, rising to 1 as they go.
 *
 * All is inline so that it is compiled into each VECTORISED copy of the beam's inner loop. */
#pragma once

#include "solver/find/cell_bits.h"

#include <math.h>
#include <stdlib.h>

enum { NEARBY = GRID_BORDER, NEARBY_COLUMNS = 2 * NEARBY + 1 };

/* Heuristic: they change only which lines are found. */
static const float COMPANY_DECAY = 0.5F;
static const float ENOUGH_COMPANY = 0.8F;

/* The company that one row gives, by its distance and the bits of its pegs. */
typedef struct {
  float of_row[NEARBY + 1][1 << NEARBY_COLUMNS];
} CompanyTable;

static inline void company_table_init(CompanyTable *table) {
  for (int rows_away = 0; rows_away <= NEARBY; rows_away++) {
    float *company = table->of_row[rows_away];
    company[0] = 0;
    for (int column = 0; column < NEARBY_COLUMNS; column++) {
      float weight = powf(COMPANY_DECAY, (float)(rows_away + abs(column - NEARBY)));
      for (int lower_bits = 0; lower_bits < 1 << column; lower_bits++)
        company[1 << column | lower_bits] = company[lower_bits] + weight;
    }
  }
}

static inline float loneliness_of_peg(const CompanyTable *table, const CellGrid *grid,
                                      const uint8_t *pegs, int cell) {
  float company = -1; /* the rows take in the peg itself */
  for (int rows_away = -NEARBY; rows_away <= NEARBY; rows_away++) {
    int first = MAX(cell + rows_away * grid->stride - NEARBY, 0);
    uint64_t row = window_at(pegs, first / 8) >> first % 8;
    company += table->of_row[abs(rows_away)][row & ((1 << NEARBY_COLUMNS) - 1)];
  }
  float lack = MAX(1 - company / ENOUGH_COMPANY, 0);
  return lack * lack;
}

static inline float total_loneliness(const CompanyTable *table, const CellGrid *grid,
                                     const uint8_t *pegs) {
  Windows windows = windows_of(grid);
  float total = 0;
  for (int byte = windows.first; byte < windows.end; byte += WINDOW_STEP) {
    uint64_t here = window_at(pegs, byte);
    uint64_t above = window_at(pegs, byte + windows.row_bytes);
    uint64_t below = window_at(pegs, byte - windows.row_bytes);
    uint64_t has_neighbour = here << 1 | here >> 1 | above | below;
    for (uint64_t alone = here & WINDOW_MIDDLE & ~has_neighbour; alone; alone &= alone - 1)
      total += loneliness_of_peg(table, grid, pegs, window_first_cell(alone, byte));
  }
  return total;
}
