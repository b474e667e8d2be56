/* Every position on a win is in a layer, with the fewest moves that reach it. So the line is found
 * from its end: some move leads to each of its positions from one that took a move less. */
#include "solver/fewest/exact.h"

#include "solver/corridor/corridor.h"

enum { MOST_BYTES = 850 << 20, ANY_BIT = -1 };

typedef struct {
  const Corridor *corridor;
  uint64_t key[MOST_KEY_WORDS];
  int depth;
  GArray *jumps; /* the CellJumps from there to the win */
} Tracer;

/* As the layers count them, or 0 if the position is not in its layer. */
static uint64_t moves_to(const Corridor *corridor, int depth, const uint64_t *key) {
  const uint64_t *carried =
      layer_find(end_layer(&corridor->forward, depth), &corridor->tables, key);
  return carried ? *carried : 0;
}

/* Takes back the rest of a move that landed on `to`, as far as a position that took `moves`. */
static bool take_back_move(Tracer *tracer, int to, uint64_t moves) {
  const Corridor *corridor = tracer->corridor;
  const GArray *jumps = corridor->orbits.jumps;
  for (guint i = 0; i < jumps->len && tracer->depth > 0; i++) {
    BitJump jump = g_array_index(jumps, BitJump, i);
    if ((to != ANY_BIT && jump.to != to) || !key_can_take_back(tracer->key, jump))
      continue;
    CellJump played = {corridor->orbits.layout.cell_of[jump.from], jump.way};
    key_play(tracer->key, jump);
    g_array_prepend_val(tracer->jumps, played);
    uint64_t before = moves_to(corridor, --tracer->depth, tracer->key);
    bool goes_on_from_start = !tracer->depth && jump.from == corridor->landed;
    if (before &&
        (before == moves || goes_on_from_start || take_back_move(tracer, jump.from, moves)))
      return true;
    tracer->depth++;
    g_array_remove_index(tracer->jumps, 0);
    key_play(tracer->key, jump);
  }
  return false;
}

static Line *trace_line(const Corridor *corridor) {
  int words = corridor->orbits.layout.words;
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  Tracer tracer = {corridor, .depth = corridor->jumps, .jumps = jumps};
  const GArray *goals = corridor->forward.goals;
  uint64_t fewest = UINT64_MAX;
  for (guint i = 0; i < goals->len; i += (guint)words) {
    const uint64_t *goal = &g_array_index(goals, uint64_t, i);
    uint64_t moves = moves_to(corridor, corridor->jumps, goal);
    if (moves && moves < fewest) {
      fewest = moves;
      key_copy(tracer.key, goal, words);
    }
  }
  while (tracer.depth > 0) {
    uint64_t moves = moves_to(corridor, tracer.depth, tracer.key);
    bool is_traced = take_back_move(&tracer, ANY_BIT, moves - 1);
    g_assert(is_traced);
  }
  return cell_grid_line(corridor->grid, jumps);
}

/* Naming the peg that last landed costs symmetries, so that is done only if it can jump again. */
static bool can_go_on(MoveProblem problem) {
  g_autoptr(GArray) jumps =
      position_jumps(problem.position, rect_of_square(problem.so_far.landed), 1);
  return problem.so_far.moves && jumps->len;
}

Line *fewest_exactly(MoveProblem problem, Budget *budget) {
  CorridorOptions options = {.carry = CARRY_MOVES,
                             .most_bytes = MOST_BYTES,
                             .budget = budget,
                             .landed = can_go_on(problem) ? &problem.so_far.landed : NULL,
                             .keeps_layers = true,
                             .looks_ahead = true};
  g_autoptr(Corridor) corridor = corridor_new(problem.position, options);
  if (!corridor || corridor_meet(corridor) != LAYER_MADE || corridor_finish(corridor) != LAYER_MADE)
    return NULL;
  return trace_line(corridor);
}
