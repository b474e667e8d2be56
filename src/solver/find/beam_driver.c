#include "solver/find/beam_driver.h"

#include "solver/find/beam.h"

#include <math.h>

/* Tuned on positions from tests/bench/generate.c. */
enum { FIRST_WIDTH = 4, MOST_MARKS = 8, PRICING_ROUNDS = 40 };
static const double WIDENING = 1.9, SPREAD = 2.2, WASTE = 28, LONELY = 38;
static const double BLAME = 4, BLAME_DECAY = 0.35, BLAME_KEPT = 0.6;

struct BeamDriver {
  const CellGrid *grid;
  bool hopeful, won;
  double width;
  int widest; /* that there is thought to be memory for */
  GRand *random;
  float *blame; /* by cell: how often earlier beams left a peg there */
  Pagoda *pagoda;
  int64_t work; /* positions expanded since the pagoda was made */
  GArray *best;
};

BeamDriver *beam_driver_new(const CellGrid *grid, bool hopeful, uint32_t seed) {
  BeamDriver *driver = g_new(BeamDriver, 1);
  *driver = (BeamDriver){.grid = grid,
                         .hopeful = hopeful,
                         .width = FIRST_WIDTH,
                         .widest = beam_max_width(grid),
                         .random = g_rand_new_with_seed(seed),
                         .blame = g_new0(float, grid->cells),
                         .best = g_array_new(false, false, sizeof(CellJump))};
  return driver;
}

void beam_driver_free(BeamDriver *driver) {
  g_rand_free(driver->random);
  g_free(driver->blame);
  pagoda_free(driver->pagoda);
  g_array_unref(driver->best);
  g_free(driver);
}

/* A number around `middle`, at most `factor` times larger or smaller. */
static float around(BeamDriver *driver, double middle, double factor) {
  return (float)(middle * pow(factor, g_rand_double_range(driver->random, -1, 1)));
}

/* The pegs that a failed line leaves behind should have been dealt with sooner. */
static void blame_leftovers(BeamDriver *driver, const GArray *jumps) {
  const CellGrid *grid = driver->grid;
  g_autofree uint8_t *left = g_memdup2(grid->peg, grid->cells);
  for (guint i = 0; i < jumps->len; i++) {
    CellJump jump = g_array_index(jumps, CellJump, i);
    for (int along = 0; along < 3; along++)
      left[jump.from + along * grid->step[jump.way]] ^= 1;
  }
  g_autofree double *near = cell_grid_weights(grid, left, BLAME_DECAY);
  g_autofree double *company = cell_grid_weights(grid, grid->peg, GOLDEN_WEIGHT);
  for (int cell = 0; cell < grid->cells; cell++)
    driver->blame[cell] =
        (float)(BLAME_KEPT * driver->blame[cell] + BLAME * near[cell] / (1 + company[cell]));
}

/* Prices anew, with as many marks as the beams since the last pricing have earned. */
static void renew_pagoda(BeamDriver *driver, Budget *budget) {
  const CellGrid *grid = driver->grid;
  int marks = 0;
  while (marks < MOST_MARKS && 1.5 * grid->cells * pow(2.5, marks + 1) < (double)driver->work)
    marks++;
  if (marks < 2)
    return;
  Pagoda *renewed = pagoda_new(grid, grid->peg, marks, PRICING_ROUNDS, driver->pagoda, budget);
  if (renewed) {
    pagoda_free(driver->pagoda);
    driver->pagoda = renewed;
  }
  driver->work = 0;
}

bool beam_driver_run(BeamDriver *driver, int width, Budget *budget) {
  const CellGrid *grid = driver->grid;
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  int enough = driver->hopeful ? grid->pegs : grid->pegs - 2;
  while (!driver->won && (int)driver->best->len < enough && driver->width <= width &&
         !budget_spent(budget)) {
    if (driver->hopeful)
      renew_pagoda(driver, budget);
    if (beam_driver_has_proof_of_loss(driver))
      break;
    BeamStyle style = {.width = MIN((int)driver->width, driver->widest),
                       .edge = 1,
                       .lonely = around(driver, LONELY, 1.5),
                       .spread = around(driver, SPREAD, 2.3),
                       .waste = around(driver, WASTE, 2),
                       .cost = driver->blame,
                       .pagoda = driver->pagoda,
                       .seed = g_rand_int(driver->random)};
    BeamOutcome outcome = beam_search(grid, &style, budget, jumps);
    if (outcome == BEAM_NO_MEMORY) {
      if (style.width <= FIRST_WIDTH)
        break;
      driver->widest = style.width / 2;
      continue;
    }
    driver->won = outcome == BEAM_WON;
    if (driver->won || jumps->len > driver->best->len)
      g_array_append_vals(g_array_set_size(driver->best, 0), jumps->data, jumps->len);
    if (!driver->won)
      blame_leftovers(driver, jumps);
    driver->work += (int64_t)style.width * grid->pegs;
    driver->width = MIN(driver->width * WIDENING, G_MAXINT);
  }
  return driver->won;
}

bool beam_driver_has_proof_of_loss(const BeamDriver *driver) {
  return driver->pagoda && driver->pagoda->slack < 0;
}

Line *beam_driver_line(const BeamDriver *driver) {
  return cell_grid_line(driver->grid, driver->best);
}
