#include "solver/fewest/move_beam.h"

#include "solver/fewest/ranking.h"
#include "solver/find/loneliness.h"
#include "solver/goals/morph_cut.h"
#include "solver/orbits.h"

/* A step is recorded as a CellJump: the cell where its move begins, and in place of the way, the
 * move's number among those from there, counted from 1. The first step of all goes on with the move
 * in progress, or is number 0 and does nothing. */
enum { MOST_MOVES_OF_A_PEG = UINT16_MAX };

/* Tuned on the classic boards. */
enum { MOST_BITS_FOR_CUTS = 128, POSITIONS_PER_LESSON = 500 };

typedef struct {
  CellGrid *grid;
  Orbits orbits;
  int landed;     /* the cell of the peg that may go on, or NO_CELL */
  double *golden; /* by cell, the weight of cell_grid.h seen from the goal; 1 if that is no place */
  CompanyTable company;
  GArray *wins; /* keys; NULL if it learns no cuts */
  Cuts cuts;
  int until_lesson;
  Ranking ranking;
  int most_moves;
  bool left_moves_out;

  /* The position in hand. */
  uint64_t *key;
  uint8_t *peg;      /* a flag a cell */
  uint8_t *peg_bits; /* as in cell_bits.h */
  int pegs;

  /* The move in hand. */
  Breadth *breadth;
  int depth;
  CellJump step;
  GArray *jumps; /* if not NULL, the move with number `wanted` is added, and none is offered */
  int wanted;
} MoveBeam;

/* Over the pegs of a position. */
typedef struct {
  double score, golden;
} Sums;

static double *golden_weights(const CellGrid *grid, Goal goal) {
  bool is_place = goal.kind != GOAL_ONE_PEG && goal.kind != GOAL_LEAVE;
  double *golden = g_new(double, grid->cells);
  for (int cell = 0; cell < grid->cells; cell++) {
    Square square = square_of_cell(grid, cell);
    double rows = fabs((double)square.y - goal.square.y);
    double columns = goal.kind == GOAL_REACH_ROW ? 0 : fabs((double)square.x - goal.square.x);
    golden[cell] = is_place ? pow(GOLDEN_WEIGHT, rows + columns) : 1;
  }
  return golden;
}

static bool set_up(MoveBeam *beam, MoveProblem problem, uint32_t seed) {
  const Position *position = problem.position;
  beam->grid = cell_grid_of_all(position);
  const CellGrid *grid = beam->grid;
  if (!grid || !orbits_init(&beam->orbits, grid, position->goal))
    return false;
  const KeyLayout *layout = &beam->orbits.layout;
  beam->landed = problem.so_far.moves ? cell_grid_open_cell(grid, problem.so_far.landed) : NO_CELL;
  beam->golden = golden_weights(grid, position->goal);
  company_table_init(&beam->company);
  if (!goal_is_to_reach(position->goal) && layout->bits <= MOST_BITS_FOR_CUTS) {
    beam->wins = orbits_list_wins(&beam->orbits, grid, position);
    beam->cuts = cuts_new(layout->bits);
  }
  beam->key = g_new0(uint64_t, layout->words);
  beam->peg = g_new0(uint8_t, grid->cells);
  beam->peg_bits = g_malloc0(cell_bits_size(grid));
  beam->ranking = ranking_new(grid, position, seed);
  return true;
}

static void move_beam_clear(MoveBeam *beam) {
  g_clear_pointer(&beam->grid, cell_grid_free);
  orbits_clear(&beam->orbits);
  g_clear_pointer(&beam->wins, g_array_unref);
  cuts_clear(&beam->cuts);
  g_free(beam->golden);
  g_free(beam->key);
  g_free(beam->peg);
  g_free(beam->peg_bits);
  ranking_clear(&beam->ranking);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MoveBeam, move_beam_clear)

/* THE POSITION IN HAND */

static inline void toggle(MoveBeam *beam, int cell) {
  beam->pegs += beam->peg[cell] ? -1 : 1;
  beam->peg[cell] ^= 1;
  bit_toggle(beam->peg_bits, cell);
  key_toggle(beam->key, beam->orbits.layout.bit_of[cell]);
}

/* Toggles the cell, and returns the new sums. */
static inline Sums change(MoveBeam *beam, int cell, Sums sums) {
  const uint8_t *peg = beam->peg + cell;
  int stride = beam->grid->stride;
  int neighbours = peg[1] + peg[-1] + peg[stride] + peg[-stride];
  double sign = *peg ? -1 : 1;
  sums.score += sign * (beam->ranking.cost[cell] - beam->ranking.company * neighbours);
  sums.golden += sign * beam->golden[cell];
  toggle(beam, cell);
  return sums;
}

static Sums take_position(MoveBeam *beam, const uint64_t *key) {
  const KeyLayout *layout = &beam->orbits.layout;
  memset(beam->key, 0, layout->words * sizeof *key);
  memset(beam->peg, 0, beam->grid->cells);
  memset(beam->peg_bits, 0, cell_bits_size(beam->grid));
  beam->pegs = 0;
  Sums sums = {0};
  for (int word = 0; word < layout->words; word++)
    for (uint64_t bits = key[word]; bits; bits &= bits - 1)
      sums = change(beam, layout->cell_of[64 * word + __builtin_ctzll(bits)], sums);
  return sums;
}

/* ITS MOVES */

static bool cuts_allow_position(const MoveBeam *beam) {
  if (!beam->cuts.added)
    return true;
  Worth slack = cuts_slack_of_pegs(&beam->cuts, beam->key);
  return cuts_allow(&slack);
}

static inline void offer(MoveBeam *beam, Sums sums) {
  static const double ROUNDING = 1e-9;
  const Orbits *orbits = &beam->orbits;
  bool is_last = beam->pegs <= orbits->pegs_needed;
  if ((is_last || orbits->allows_other_pegs) && orbit_is_won(orbits, beam->key)) {
    breadth_win(beam->breadth, beam->step);
    return;
  }
  if (is_last || beam->depth == beam->most_moves || sums.golden < 1 - ROUNDING ||
      sums.score > breadth_cutoff(beam->breadth) || !cuts_allow_position(beam))
    return;
  double loneliness = total_loneliness(&beam->company, beam->grid, beam->peg_bits);
  breadth_offer(beam->breadth, beam->key, beam->step,
                sums.score + beam->ranking.loneliness * loneliness);
}

/* Visits each way for the peg on `from` to go on. True once the wanted move has been played. */
static bool go_on(MoveBeam *beam, int from, Sums before) {
  for (int way = 0; way < WAY_COUNT; way++) {
    int step = beam->grid->step[way];
    int to = from + 2 * step;
    if (!(beam->peg[from + step] & beam->grid->open[to] & ~beam->peg[to]))
      continue;
    if (beam->step.way == MOST_MOVES_OF_A_PEG) {
      beam->left_moves_out = true;
      return false;
    }
    beam->step.way++;
    Sums sums = before;
    for (int along = 0; along < 3; along++)
      sums = change(beam, from + along * step, sums);
    if (beam->jumps) {
      CellJump jump = {(uint16_t)from, (uint16_t)way};
      g_array_append_val(beam->jumps, jump);
      if (beam->step.way == beam->wanted || go_on(beam, to, sums))
        return true;
      g_array_set_size(beam->jumps, beam->jumps->len - 1);
    } else {
      offer(beam, sums);
      go_on(beam, to, sums);
    }
    for (int along = 0; along < 3; along++)
      toggle(beam, from + along * step);
  }
  return false;
}

/* Of first moves that are images of each other, those from one cell are enough. */
static bool is_least_image(const Orbits *orbits, int bit) {
  for (int symmetry = 1; symmetry < orbits->symmetries; symmetry++)
    if (orbits->image_of_bit[symmetry][bit] < bit)
      return false;
  return true;
}

/* Now and then. One that is learnt makes another likely. */
static void try_to_learn_cut(MoveBeam *beam, const uint64_t *key) {
  const KeyLayout *layout = &beam->orbits.layout;
  if (!beam->wins || !beam->wins->len || beam->until_lesson-- > 0)
    return;
  int32_t goal_worth;
  g_autofree int32_t *value =
      find_morph_cut(layout->bits, beam->orbits.jumps, key, (const uint64_t *)beam->wins->data,
                     (int)beam->wins->len / layout->words, &goal_worth);
  if (value)
    cuts_add(&beam->cuts, value, goal_worth);
  beam->until_lesson = value ? POSITIONS_PER_LESSON / 8 : POSITIONS_PER_LESSON;
}

static void expand(void *data, const uint64_t *key, int depth, Breadth *breadth) {
  MoveBeam *beam = data;
  const KeyLayout *layout = &beam->orbits.layout;
  beam->breadth = breadth;
  beam->depth = depth;
  Sums sums = take_position(beam, key);
  if (!depth) {
    beam->step = (CellJump){(uint16_t)beam->landed};
    offer(beam, sums);
    if (beam->landed != NO_CELL)
      go_on(beam, beam->landed, sums);
    return;
  }
  if (!cuts_allow_position(beam))
    return;
  try_to_learn_cut(beam, key);
  bool is_start = depth == 1 && beam->pegs == beam->grid->pegs;
  for (int word = 0; word < layout->words; word++)
    for (uint64_t bits = key[word]; bits; bits &= bits - 1) {
      int bit = 64 * word + __builtin_ctzll(bits);
      beam->step = (CellJump){layout->cell_of[bit]};
      if (!is_start || is_least_image(&beam->orbits, bit))
        go_on(beam, layout->cell_of[bit], sums);
    }
}

/* THE SEARCH */

static int key_words(void *data, int depth) {
  const MoveBeam *beam = data;
  return beam->orbits.layout.words;
}

static Line *replay(MoveBeam *beam, const uint64_t *start, const GArray *steps) {
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  take_position(beam, start);
  beam->jumps = jumps;
  for (guint i = 0; i < steps->len; i++) {
    CellJump step = g_array_index(steps, CellJump, i);
    beam->step.way = 0;
    beam->wanted = step.way;
    if (step.way)
      go_on(beam, step.from, (Sums){0});
  }
  return cell_grid_line(beam->grid, jumps);
}

BreadthResult move_beam_search(MoveProblem problem, int most_moves, size_t width, uint32_t seed,
                               Budget *budget, Line **line) {
  g_auto(MoveBeam) beam = {.most_moves = most_moves};
  if (!set_up(&beam, problem, seed))
    return BREADTH_STOPPED;
  g_autofree uint64_t *start = key_new(&beam.orbits.layout, beam.grid->peg);
  g_autoptr(GArray) steps = g_array_new(false, false, sizeof(CellJump));
  StateSpace space = {key_words, expand, &beam, start, most_moves + 1};
  BreadthResult result = breadth_search(&space, width, budget, steps);
  if (result == BREADTH_WON)
    *line = replay(&beam, start, steps);
  return result == BREADTH_EXHAUSTED && beam.left_moves_out ? BREADTH_TOO_NARROW : result;
}
