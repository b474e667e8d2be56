#include "solver/corridor/corridor.h"

#include "solver/corridor/cut_choice.h"

#include <string.h>

static GArray *complements_of(const Corridor *corridor, GArray *keys) {
  GArray *complements = g_array_copy(keys);
  for (guint i = 0; i < keys->len; i++)
    g_array_index(complements, uint64_t, i) ^=
        corridor->tables.all_bits[i % corridor->orbits.layout.words];
  return complements;
}

/* Takes the goals. */
static End end_new(const Corridor *corridor, const GArray *starts, GArray *goals, Carry carry) {
  Layer *first = layer_new(&corridor->tables, carry);
  for (guint i = 0; i < starts->len; i += (guint)corridor->orbits.layout.words) {
    uint64_t *carried =
        layer_add_start(first, &corridor->tables, &g_array_index(starts, uint64_t, i));
    if (carry == CARRY_MOVES && corridor->landed != NO_CELL)
      key_toggle(carried + 1, corridor->landed);
  }
  End end = {.layers = g_ptr_array_new_with_free_func((GDestroyNotify)layer_free),
             .goals = goals,
             .functions = g_array_new(false, false, sizeof(int32_t))};
  g_ptr_array_add(end.layers, first);
  return end;
}

static void end_clear(End *end) {
  g_clear_pointer(&end->layers, g_ptr_array_unref);
  g_clear_pointer(&end->goals, g_array_unref);
  g_clear_pointer(&end->functions, g_array_unref);
}

static void set_up_ends(Corridor *corridor, const Position *position) {
  g_autofree uint64_t *start = key_new(&corridor->orbits.layout, corridor->grid->peg);
  g_autoptr(GArray) starts = g_array_new(false, false, sizeof(uint64_t));
  g_array_append_vals(starts, start, corridor->orbits.layout.words);
  GArray *goals = orbits_list_wins(&corridor->orbits, corridor->grid, position);
  g_autoptr(GArray) backward_starts = complements_of(corridor, goals);
  Carry carry = corridor->options.carry;
  corridor->forward = end_new(corridor, starts, goals, carry);
  corridor->backward = end_new(corridor, backward_starts, complements_of(corridor, starts),
                               carry == CARRY_MOVES ? CARRY_NOTHING : carry);
  if (goals->len == starts->len &&
      memcmp(starts->data, backward_starts->data, starts->len * sizeof *start) == 0) {
    g_ptr_array_unref(corridor->backward.layers);
    corridor->backward.layers = g_ptr_array_ref(corridor->forward.layers);
  }
}

Corridor *corridor_new(const Position *position, CorridorOptions options) {
  int64_t pegs = board_count(position->pegs);
  Goal goal = position->goal;
  int64_t jumps = pegs - (goal.kind == GOAL_LEAVE ? goal.pattern->count : 1);
  if (goal_is_to_reach(goal) || jumps < 1 || pegs > 64 * MOST_KEY_WORDS)
    return NULL;
  g_autoptr(Corridor) corridor = g_new(Corridor, 1);
  *corridor =
      (Corridor){options, cell_grid_of_all(position), .jumps = (int)jumps, .landed = NO_CELL};
  if (!corridor->grid || corridor->grid->meets_coordinate_limit ||
      !orbits_init(&corridor->orbits, corridor->grid, goal))
    return NULL;
  /* With no empty cell, the complement would be the key that a Table cannot hold. */
  if (corridor->orbits.layout.words > MOST_KEY_WORDS || corridor->orbits.layout.bits == pegs)
    return NULL;
  if (options.landed) {
    corridor->landed =
        corridor->orbits.layout.bit_of[cell_of_square(corridor->grid, *options.landed)];
    orbits_keep_still(&corridor->orbits, corridor->landed);
  }
  byte_tables_init(&corridor->tables, &corridor->orbits);
  set_up_ends(corridor, position);
  return g_steal_pointer(&corridor);
}

void corridor_free(Corridor *corridor) {
  end_clear(&corridor->forward);
  end_clear(&corridor->backward);
  byte_tables_clear(&corridor->tables);
  orbits_clear(&corridor->orbits);
  g_clear_pointer(&corridor->grid, cell_grid_free);
  g_free(corridor);
}

/* HOW LARGE THE LAYERS WILL BE */

static bool is_one_search(const Corridor *corridor) {
  return corridor->forward.layers == corridor->backward.layers;
}

static size_t bytes_of(const End *end) {
  size_t bytes = 0;
  for (guint depth = 0; depth < end->layers->len; depth++)
    if (end_layer(end, (int)depth))
      bytes += layer_bytes(end_layer(end, (int)depth));
  return bytes;
}

static size_t bytes_left(const Corridor *corridor) {
  size_t used =
      bytes_of(&corridor->forward) + (is_one_search(corridor) ? 0 : bytes_of(&corridor->backward));
  return corridor->options.most_bytes - MIN(used, corridor->options.most_bytes);
}

/* Each layer grows by a little less than the last. */
static double next_growth(double growth) {
  static const double SLOWING = 0.86; /* as on the classic boards and on blocks */
  return growth * SLOWING;
}

static double size_of(const End *end) {
  return (double)layer_size(end_layer(end, end->depth));
}

/* Over the layers that are still to be made before the ends meet. */
static double positions_to_come(const Corridor *corridor) {
  const End *ends[] = {&corridor->forward, &corridor->backward};
  double sizes[] = {size_of(ends[0]), size_of(ends[1])};
  double growths[] = {ends[0]->growth, ends[1]->growth};
  int layers = corridor->jumps - ends[0]->depth - ends[1]->depth - 1;
  double total = 0;
  for (int i = 0; i < (is_one_search(corridor) ? layers / 2 : layers); i++) {
    int end = !is_one_search(corridor) && sizes[1] < sizes[0];
    growths[end] = next_growth(growths[end]);
    sizes[end] *= growths[end];
    total += sizes[end];
  }
  return total;
}

static bool seems_hopeless(const Corridor *corridor) {
  enum { LEAST_TO_JUDGE_BY = 50000 /* positions */ };
  static const double ROOM_TO_SPARE = 1.3;
  if (!corridor->options.looks_ahead || size_of(&corridor->forward) < LEAST_TO_JUDGE_BY)
    return false;
  double positions = positions_to_come(corridor);
  const End *forward = &corridor->forward;
  double bytes_each = (double)layer_bytes(end_layer(forward, forward->depth)) / size_of(forward);
  gint64 time_left = corridor->options.budget->deadline - g_get_monotonic_time();
  return positions * corridor->time_per_position > (double)time_left ||
         positions * bytes_each * ROOM_TO_SPARE > (double)bytes_left(corridor);
}

/* MAKING THEM */

static void add_layer(Corridor *corridor, End *end, Layer *layer) {
  g_ptr_array_add(end->layers, layer);
  end->depth++;
  int needed = is_one_search(corridor) ? MIN(corridor->backward.depth, end->depth) : end->depth;
  for (int depth = 0; !corridor->options.keeps_layers && depth < needed; depth++)
    g_clear_pointer((Layer **)&end->layers->pdata[depth], layer_free);
}

static double likely_growth(const End *end, const Layer *within) {
  static const double SHARE_THAT_WINS = 0.25;
  if (!within)
    return next_growth(end->growth);
  return end_layer(end, end->depth)->is_complemented ? 1 : SHARE_THAT_WINS;
}

static LayerOutcome advance(Corridor *corridor, End *end, const Layer *within) {
  const Layer *layer = end_layer(end, end->depth);
  if (!within && end->goals->len) {
    const End *other = end == &corridor->forward ? &corridor->backward : &corridor->forward;
    borrow_cuts(end->functions, other->functions, &corridor->orbits.layout, end->goals);
    choose_cuts(end->functions, layer, &corridor->tables, end->goals);
  }
  g_auto(LayerCuts) cuts = layer_cuts_new(&corridor->tables, end->functions);
  Advance how = {.tables = &corridor->tables,
                 .cuts = &cuts,
                 .within = within,
                 .likely_size = (size_t)(size_of(end) * likely_growth(end, within)),
                 .most_bytes = bytes_left(corridor),
                 .is_in_one_thread = corridor->options.is_in_one_thread,
                 .budget = corridor->options.budget};
  g_autoptr(Layer) next = NULL;
  gint64 begun = g_get_monotonic_time();
  LayerOutcome outcome = layer_advance(layer, how, &next);
  end->growth = (double)layer_size(next) / (double)MAX(layer_size(layer), 1);
  corridor->time_per_position =
      (double)(g_get_monotonic_time() - begun) / (double)(layer_size(next) + 1);
  if (outcome == LAYER_MADE)
    add_layer(corridor, end, g_steal_pointer(&next));
  return outcome;
}

static LayerOutcome advance_within_backward(Corridor *corridor) {
  End *forward = &corridor->forward;
  return advance(corridor, forward,
                 end_layer(&corridor->backward, corridor->jumps - forward->depth - 1));
}

bool corridor_has_met(const Corridor *corridor) {
  return corridor->forward.depth + corridor->backward.depth >= corridor->jumps;
}

LayerOutcome corridor_step(Corridor *corridor) {
  End *forward = &corridor->forward;
  End *backward = &corridor->backward;
  if (forward->depth + backward->depth + 1 >= corridor->jumps)
    return advance_within_backward(corridor);
  if (seems_hopeless(corridor))
    return LAYER_HOPELESS;
  if (!is_one_search(corridor))
    return advance(corridor, size_of(backward) < size_of(forward) ? backward : forward, NULL);
  if (backward->depth == forward->depth)
    return advance(corridor, forward, NULL);
  backward->depth++;
  return LAYER_MADE;
}

LayerOutcome corridor_meet(Corridor *corridor) {
  LayerOutcome outcome = LAYER_MADE;
  while (outcome == LAYER_MADE && !corridor_has_met(corridor))
    outcome = corridor_step(corridor);
  return outcome;
}

LayerOutcome corridor_finish(Corridor *corridor) {
  g_assert(corridor->options.keeps_layers);
  LayerOutcome outcome = LAYER_MADE;
  while (outcome == LAYER_MADE && corridor->forward.depth < corridor->jumps)
    outcome = corridor_step(corridor);
  return outcome;
}
