#include "solver/fewest/ranking.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
  double peg;
  double spread; /* for its squared distance from the middle */
  double corner; /* for one that cannot be jumped, and so needs a move of its own */
  double company, loneliness;
  double pull; /* how far the middle is moved towards a finish */
} Weights;

typedef struct {
  double x, y;
} Middle;

/* Tuned on blocks and on the classic boards. No one set suits them all, so each is varied. */
static Weights draw_weights(const CellGrid *grid, bool is_bounded, uint32_t seed) {
  static const double MOST_VARIED = 0.5, USUAL_PEGS = 40, PEGS_PER_CAUTION = 200,
                      MOST_CAUTION = 1.5;
  static const Weights IF_BOUNDED = {2.3, 0.25, 7, 1.2, 40, 0.15};
  static const Weights IF_INFINITE = {3, 0.25, 4, 0.3, 30, 0.3};
  Weights weights = is_bounded ? IF_BOUNDED : IF_INFINITE;
  weights.spread *= fmin(USUAL_PEGS / grid->pegs, 1);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  double *varied[] = {&weights.spread, &weights.corner, &weights.company, &weights.loneliness,
                      &weights.pull};
  for (size_t i = 0; i < G_N_ELEMENTS(varied); i++)
    *varied[i] *= exp(g_rand_double_range(random, -MOST_VARIED, MOST_VARIED));
  /* The more pegs there are, the likelier a greedy line is to leave one behind. */
  weights.company += fmin(grid->pegs / PEGS_PER_CAUTION, MOST_CAUTION) * g_rand_double(random);
  return weights;
}

static Middle middle_of_pegs(const CellGrid *grid) {
  Middle middle = {0};
  for (int cell = 0; cell < grid->cells; cell++)
    if (grid->peg[cell]) {
      middle.x += (double)square_of_cell(grid, cell).x / grid->pegs;
      middle.y += (double)square_of_cell(grid, cell).y / grid->pegs;
    }
  return middle;
}

static bool can_be_jumped(const CellGrid *grid, int cell) {
  const uint8_t *open = grid->open + cell;
  return (open[-1] && open[1]) || (open[-grid->stride] && open[grid->stride]);
}

/* An army gains by pegs near its goal, and by staying together along a row that it is to reach. */
static double cost_in_army(Goal goal, Square square, Middle middle) {
  static const double DECAY = 0.55;
  double column = goal.kind == GOAL_REACH_ROW ? middle.x : goal.square.x;
  return -pow(DECAY, abs(square.y - goal.square.y) + fabs(square.x - column));
}

Ranking ranking_new(const CellGrid *grid, const Position *position, uint32_t seed) {
  Goal goal = position->goal;
  Weights weights = draw_weights(grid, position->squares, seed);
  Middle middle = middle_of_pegs(grid);
  if (goal.kind == GOAL_FINISH) {
    middle.x += weights.pull * (goal.square.x - middle.x);
    middle.y += weights.pull * (goal.square.y - middle.y);
  }
  Ranking ranking = {g_new0(double, grid->cells)};
  for (int cell = 0; cell < grid->cells; cell++) {
    Square square = square_of_cell(grid, cell);
    if (!grid->open[cell] || (goal.kind == GOAL_LEAVE && goal_marks(goal, square)))
      continue;
    if (goal_is_to_reach(goal))
      ranking.cost[cell] = cost_in_army(goal, square, middle);
    else
      ranking.cost[cell] = weights.peg + weights.corner * !can_be_jumped(grid, cell) +
                           weights.spread * pow(hypot(square.x - middle.x, square.y - middle.y), 2);
  }
  if (goal_leaves_one_peg(goal)) {
    ranking.company = weights.company;
    ranking.loneliness = weights.loneliness;
  }
  return ranking;
}

void ranking_clear(Ranking *ranking) {
  g_clear_pointer(&ranking->cost, g_free);
}
