#include "solver/find/beam_driver.h"

#include "solver/find/beam.h"
#include "solver/prove/pagoda_prices.h"

#include <math.h>

/* A weight of the ranking is drawn for each beam, at most `factor` times from its `middle`. */
typedef struct {
  double middle;
  double factor;
} WeightRange;

/* Tuned on positions from tests/bench/generate.c. The weight of the perimeter is the unit. */
enum { FIRST_WIDTH = 4, MOST_MARKS = 8, PAGODA_ROUNDS = 40 };
static const double WIDENING = 1.9;
static const WeightRange SPREAD = {2.2, 2.3};
static const WeightRange WASTE = {28, 2};
static const WeightRange LONELINESS = {38, 1.5};
static const double PENALTY = 4;          /* on a cell where a beam left a peg */
static const double PENALTY_DECAY = 0.35; /* with each square from there */
static const double PENALTY_KEPT = 0.6;   /* from one beam to the next */

/* Heuristic: m marks are earned by expanding WORK_PER_CELL * cells * WORK_PER_MARK^m positions. */
static const double WORK_PER_CELL = 1.5;
static const double WORK_PER_MARK = 2.5;
enum { FEWEST_MARKS = 2 };

struct BeamDriver {
  const CellGrid *grid;
  BeamAim aim;
  GRand *random;
  double width;    /* of the next beam */
  int widest;      /* that there is thought to be memory for */
  float *penalty;  /* by cell */
  Pagoda *pagoda;  /* NULL until one is earned */
  int64_t work;    /* positions expanded since it was made */
  GArray *best;    /* of CellJump */
  int last_length; /* of the latest beam's line */
  bool won;
};

BeamDriver *beam_driver_new(const CellGrid *grid, BeamAim aim, uint32_t seed) {
  BeamDriver *driver = g_new(BeamDriver, 1);
  *driver = (BeamDriver){.grid = grid,
                         .aim = aim,
                         .random = g_rand_new_with_seed(seed),
                         .width = FIRST_WIDTH,
                         .widest = beam_max_width(grid),
                         .penalty = g_new0(float, grid->cells),
                         .best = g_array_new(false, false, sizeof(CellJump))};
  return driver;
}

void beam_driver_free(BeamDriver *driver) {
  g_rand_free(driver->random);
  g_free(driver->penalty);
  pagoda_free(driver->pagoda);
  g_array_unref(driver->best);
  g_free(driver);
}

static float draw_weight(BeamDriver *driver, WeightRange range) {
  return (float)(range.middle * pow(range.factor, g_rand_double_range(driver->random, -1, 1)));
}

static BeamStyle draw_style(BeamDriver *driver) {
  BeamStyle style = {.width = MIN((int)driver->width, driver->widest),
                     .perimeter = 1,
                     .penalty = driver->penalty,
                     .pagoda = driver->pagoda};
  /* Not in the initialiser, where C leaves the order of the draws open. */
  style.spread = draw_weight(driver, SPREAD);
  style.waste = draw_weight(driver, WASTE);
  style.loneliness = draw_weight(driver, LONELINESS);
  style.seed = g_rand_int(driver->random);
  return style;
}

/* The pegs that a failed line leaves behind should have been dealt with sooner, and all the more so
 * where the start has few pegs to fetch them. */
static void penalise_leftovers(BeamDriver *driver, const GArray *jumps) {
  const CellGrid *grid = driver->grid;
  g_autofree uint8_t *left = g_memdup2(grid->peg, grid->cells);
  for (guint i = 0; i < jumps->len; i++) {
    CellJump jump = g_array_index(jumps, CellJump, i);
    for (int along = 0; along < 3; along++)
      left[jump.from + along * grid->step[jump.way]] ^= 1;
  }
  g_autofree double *leftovers = cell_grid_weights(grid, left, PENALTY_DECAY);
  g_autofree double *company = cell_grid_weights(grid, grid->peg, GOLDEN_WEIGHT);
  for (int cell = 0; cell < grid->cells; cell++) {
    double added = PENALTY * leftovers[cell] / (1 + company[cell]);
    driver->penalty[cell] = (float)(PENALTY_KEPT * driver->penalty[cell] + added);
  }
}

static int marks_earned(const BeamDriver *driver) {
  for (int marks = 0; marks < MOST_MARKS; marks++) {
    double work_for_more = WORK_PER_CELL * driver->grid->cells * pow(WORK_PER_MARK, marks + 1);
    if ((double)driver->work <= work_for_more)
      return marks;
  }
  return MOST_MARKS;
}

static void renew_pagoda(BeamDriver *driver, Budget *budget) {
  const CellGrid *grid = driver->grid;
  int marks = marks_earned(driver);
  if (marks < FEWEST_MARKS)
    return;
  Pagoda *renewed = pagoda_new(grid, grid->peg, marks, PAGODA_ROUNDS, driver->pagoda, budget);
  if (renewed) {
    pagoda_free(driver->pagoda);
    driver->pagoda = renewed;
  }
  driver->work = 0;
}

static bool has_met_aim(const BeamDriver *driver) {
  int pegs_left = driver->grid->pegs - (int)driver->best->len;
  return driver->won || (driver->aim == AIM_LONG_LINE && pegs_left <= 2);
}

/* False if there is no memory for even the narrowest beam. */
static bool run_one_beam(BeamDriver *driver, Budget *budget) {
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  BeamStyle style = draw_style(driver);
  BeamOutcome outcome = beam_search(driver->grid, &style, budget, jumps);
  if (outcome == BEAM_NO_MEMORY) {
    if (style.width <= FIRST_WIDTH)
      return false;
    driver->widest = style.width / 2;
    return true;
  }
  driver->won = outcome == BEAM_WON;
  if (driver->won || jumps->len > driver->best->len) {
    g_array_unref(driver->best);
    driver->best = g_array_ref(jumps);
  }
  if (!driver->won)
    penalise_leftovers(driver, jumps);
  /* One that was cut short is run again. */
  if (budget_spent(budget))
    return true;
  driver->last_length = (int)jumps->len;
  driver->work += (int64_t)style.width * driver->grid->pegs;
  driver->width = MIN(driver->width * WIDENING, G_MAXINT);
  return true;
}

bool beam_driver_run(BeamDriver *driver, int most_width, Budget *budget) {
  while (!has_met_aim(driver) && driver->width <= most_width && !budget_spent(budget)) {
    if (driver->aim == AIM_WIN)
      renew_pagoda(driver, budget);
    if (beam_driver_has_proof_of_loss(driver))
      break;
    if (!run_one_beam(driver, budget))
      break;
  }
  return driver->won;
}

int beam_driver_next_width(const BeamDriver *driver) {
  return (int)ceil(driver->width);
}

int beam_driver_last_pegs_left(const BeamDriver *driver) {
  return driver->grid->pegs - driver->last_length;
}

bool beam_driver_has_proof_of_loss(const BeamDriver *driver) {
  return driver->pagoda && driver->pagoda->slack < 0;
}

Line *beam_driver_line(const BeamDriver *driver) {
  return cell_grid_line(driver->grid, driver->best);
}
