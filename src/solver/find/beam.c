/* A jump from a State is first ranked as a small Child, from running sums, without being played.
 * Only the children that are kept become States. */
#include "solver/find/beam.h"

#include "solver/find/loneliness.h"
#include "solver/vector.h"
#include "system/memory.h"

enum {
  MAX_BEAM_BYTES = 256 << 20,
  SEEN_SLOTS_PER_STATE = 8,
  LEAST_SEEN_SLOTS = 512,
  STATES_PER_CLOCK_READING = 256,
  FINISH_PULL = 16, /* heuristic: the extra pegs that a finish counts for in the centre of mass */
};

/* A hash has three uses: its low bits break ties, the next choose a slot of `seen`, and its high
 * half is what the slot holds. */
enum { TIE_BITS = 8, TIE_MASK = (1 << TIE_BITS) - 1, TIE_DIVISOR = 32 << TIE_BITS };

typedef struct {
  uint64_t hash;
  float score;          /* the change since the start in the first three terms of the rank */
  int32_t sum_x, sum_y; /* over the pegs */
  int32_t sum_squares;  /* of x^2 + y^2 */
  int32_t slack;        /* what the line has left of the pagoda's */
  uint16_t mark_at[PAGODA_MAX_MARKS]; /* the cell of the peg that now carries each mark */
  uint8_t pegs[];                     /* see cell_bits.h */
} State;

/* How a position was reached: from which State of the depth before, and by what jump. */
typedef struct {
  uint32_t parent;
  CellJump jump;
} Link;

typedef struct {
  float rank;
  float score;
  Link link;
} Child;

/* What a peg on one cell adds to a State. */
typedef struct {
  uint64_t hash;
  int16_t x, y;   /* from the finish, or else the middle of the grid */
  uint16_t label; /* in the State being expanded */
  float penalty;
} Cell;

typedef struct {
  const CellGrid *grid;
  BeamStyle style;
  Cell *cells;
  uint8_t *open; /* see cell_bits.h */
  CompanyTable company;

  size_t state_size;
  uint8_t *states;
  uint8_t *next_states;
  int state_count;

  Child *children; /* twice the width; the worse half is dropped whenever it fills */
  int child_count;
  float cutoff;   /* the best rank dropped at this depth */
  uint32_t *seen; /* hashes, overwritten freely: a mistake costs a line at worst */
  uint32_t seen_mask;

  /* The parts of the rank that many children share. */
  float per_waste;
  float per_spread;
  float per_mass;
  float parent_loneliness;
} Beam;

static size_t state_size(const CellGrid *grid) {
  return sizeof(State) + cell_bits_size(grid);
}

int beam_max_width(const CellGrid *grid) {
  size_t states = 2 * state_size(grid);
  size_t children = 2 * sizeof(Child);
  size_t links = grid->pegs * sizeof(Link);
  size_t seen = 2 * SEEN_SLOTS_PER_STATE * sizeof(uint32_t); /* rounding up may double it */
  return (int)(MAX_BEAM_BYTES / (states + children + links + seen));
}

static State *state_at(const Beam *beam, uint8_t *states, size_t index) {
  return (State *)(void *)(states + index * beam->state_size);
}

/* Adds a peg if `sign` is 1, and removes one if it is -1. */
static void change_peg(const Beam *beam, State *state, int cell, int sign) {
  const Cell *at = &beam->cells[cell];
  bit_toggle(state->pegs, cell);
  state->hash ^= at->hash;
  state->sum_x += sign * at->x;
  state->sum_y += sign * at->y;
  state->sum_squares += sign * (at->x * at->x + at->y * at->y);
}

/* Both move some of children[low..high] to the front of that range, and return where they end. */

static inline int gather_better(Child *children, int low, int high, float pivot) {
  int end = low;
  /* Swapping every time is quicker than a branch that goes either way at random. */
  for (int i = low; i <= high; i++) {
    Child child = children[i];
    children[i] = children[end];
    children[end] = child;
    end += child.rank < pivot;
  }
  return end;
}

static inline int gather_equal(Child *children, int low, int high, float pivot) {
  int end = low;
  for (int i = low; i <= high; i++)
    if (children[i].rank == pivot) {
      Child child = children[i];
      children[i] = children[end];
      children[end++] = child;
    }
  return end;
}

/* Drops all but the best `width` children, by quickselect. */
static void keep_best(Beam *beam) {
  Child *children = beam->children;
  int keep = beam->style.width;
  if (beam->child_count <= keep)
    return;
  int low = 0;
  int high = beam->child_count - 1;
  while (low < high) {
    float pivot = children[low + (high - low) / 2].rank;
    int better_end = gather_better(children, low, high, pivot);
    if (keep < better_end) {
      high = better_end - 1;
      continue;
    }
    int equal_end = gather_equal(children, better_end, high, pivot);
    if (keep < equal_end)
      break;
    low = equal_end;
  }
  beam->cutoff = children[keep].rank;
  beam->child_count = keep;
}

/* The perimeter is four edges a peg, less two for each pair of neighbours. A jump from F over O to
 * T takes one peg away, parts F from O and both from any pegs on p, and joins T to any on j:
 *
 *       p p j
 *     p F O T j
 *       p p j
 */
static inline int perimeter_change(const CellGrid *grid, const uint8_t *pegs, int from, int way) {
  int step = grid->step[way];
  int across = grid->step[way_perpendicular(way)];
  int over = from + step;
  int to = over + step;
  int parted = 1 + bit_at(pegs, from - step) + bit_at(pegs, from + across) +
               bit_at(pegs, from - across) + bit_at(pegs, over + across) +
               bit_at(pegs, over - across);
  int joined = bit_at(pegs, to + step) + bit_at(pegs, to + across) + bit_at(pegs, to - across);
  return 2 * (parted - joined) - 4;
}

static inline int squared_distance(const Cell *cell) {
  return cell->x * cell->x + cell->y * cell->y;
}

/* The sum of squared distances from the centre of mass is that from the origin, less
 * |the sum of the places|^2 / the mass. A finish is the origin, so it adds only to the mass. */
static inline float spread_after(const Beam *beam, const State *state, const Cell *from,
                                 const Cell *over, const Cell *to) {
  float x = (float)(state->sum_x + to->x - from->x - over->x);
  float y = (float)(state->sum_y + to->y - from->y - over->y);
  int squares =
      state->sum_squares + squared_distance(to) - squared_distance(from) - squared_distance(over);
  return (float)squares - (x * x + y * y) * beam->per_mass;
}

/* Ranks a legal jump as beam.h says, and makes it a Child if it is good enough and new. */
static inline void consider(Beam *beam, const State *state, uint32_t parent, int cell, int way) {
  const BeamStyle *style = &beam->style;
  int step = beam->grid->step[way];
  const Cell *from = &beam->cells[cell];
  const Cell *over = &beam->cells[cell + step];
  const Cell *to = &beam->cells[cell + 2 * step];

  float perimeter = (float)perimeter_change(beam->grid, state->pegs, cell, way);
  float score =
      state->score + style->perimeter * perimeter + to->penalty - from->penalty - over->penalty;
  if (style->pagoda) {
    int32_t waste = pagoda_waste(style->pagoda, cell, step, from->label, over->label);
    if (waste > state->slack)
      return;
    score += beam->per_waste * (float)waste;
  }
  uint64_t hash = state->hash ^ from->hash ^ over->hash ^ to->hash;
  float rank = score + beam->parent_loneliness +
               beam->per_spread * spread_after(beam, state, from, over, to) +
               (float)(hash & TIE_MASK) / TIE_DIVISOR;
  if (rank >= beam->cutoff)
    return;

  uint32_t *seen = &beam->seen[(hash >> TIE_BITS) & beam->seen_mask];
  if (*seen == (uint32_t)(hash >> 32))
    return;
  *seen = (uint32_t)(hash >> 32);
  beam->children[beam->child_count++] = (Child){rank, score, {parent, {cell, way}}};
  if (beam->child_count == 2 * style->width)
    keep_best(beam);
}

/* Writes the state's labels on the cells, or wipes them off again. */
static void toggle_labels(Beam *beam, const State *state) {
  if (!beam->style.pagoda)
    return;
  for (int mark = 0; mark < beam->style.pagoda->marks; mark++)
    beam->cells[state->mark_at[mark]].label ^= 1 << mark;
}

static inline uint64_t empty_at(const Beam *beam, const State *state, int byte) {
  return window_at(beam->open, byte) & ~window_at(state->pegs, byte);
}

/* Considers every legal jump from one State. */
VECTORISED static void expand(Beam *beam, uint32_t parent) {
  const State *state = state_at(beam, beam->states, parent);
  Windows windows = windows_of(beam->grid);
  int row = windows.row_bytes;
  /* Only parents are judged so, since there are far fewer of them than children. */
  beam->parent_loneliness =
      beam->style.loneliness * total_loneliness(&beam->company, beam->grid, state->pegs);
  toggle_labels(beam, state);
  for (int byte = windows.first; byte < windows.end; byte += WINDOW_STEP) {
    uint64_t pegs = window_at(state->pegs, byte);
    uint64_t jumpers = pegs & WINDOW_MIDDLE;
    if (!jumpers)
      continue;
    uint64_t empty = empty_at(beam, state, byte);
    /* The cells that have a peg one step away, and an empty cell two steps away. */
    uint64_t can_jump[WAY_COUNT] = {
        [WAY_RIGHT] = pegs >> 1 & empty >> 2,
        [WAY_LEFT] = pegs << 1 & empty << 2,
        [WAY_UP] = window_at(state->pegs, byte + row) & empty_at(beam, state, byte + 2 * row),
        [WAY_DOWN] = window_at(state->pegs, byte - row) & empty_at(beam, state, byte - 2 * row),
    };
    for (int way = 0; way < WAY_COUNT; way++)
      for (uint64_t bits = jumpers & can_jump[way]; bits; bits &= bits - 1)
        consider(beam, state, parent, window_first_cell(bits, byte), way);
  }
  toggle_labels(beam, state);
}

/* Moves the marks of both pegs of a jump to where it lands, and takes its waste from the slack. */
static void carry_marks(const Pagoda *pagoda, State *state, int from, int step) {
  int jumper = 0;
  int jumped = 0;
  for (int mark = 0; mark < pagoda->marks; mark++) {
    bool on_jumper = state->mark_at[mark] == from;
    bool on_jumped = state->mark_at[mark] == from + step;
    jumper |= on_jumper << mark;
    jumped |= on_jumped << mark;
    if (on_jumper || on_jumped)
      state->mark_at[mark] = (uint16_t)(from + 2 * step);
  }
  state->slack -= pagoda_waste(pagoda, from, step, jumper, jumped);
}

/* Makes the children the States, and notes in `links` how each was reached. */
static void play_children(Beam *beam, Link *links) {
  for (int i = 0; i < beam->child_count; i++) {
    Child child = beam->children[i];
    int from = child.link.jump.from;
    int step = beam->grid->step[child.link.jump.way];
    State *state = state_at(beam, beam->next_states, i);
    memcpy(state, state_at(beam, beam->states, child.link.parent), beam->state_size);
    change_peg(beam, state, from, -1);
    change_peg(beam, state, from + step, -1);
    change_peg(beam, state, from + 2 * step, 1);
    if (beam->style.pagoda)
      carry_marks(beam->style.pagoda, state, from, step);
    state->score = child.score;
    links[i] = child.link;
  }
  uint8_t *spare = beam->states;
  beam->states = beam->next_states;
  beam->next_states = spare;
  beam->state_count = beam->child_count;
}

/* Plays one more jump, to leave `pegs`. False, with the states unchanged, if none can be played or
 * the budget is spent. */
static bool advance(Beam *beam, int pegs, Link *links, Budget *budget) {
  int mass = beam->grid->finish == NO_CELL ? pegs : pegs + FINISH_PULL;
  beam->per_mass = 1.0F / (float)mass;
  beam->per_spread = beam->style.spread / sqrtf((float)pegs);
  beam->child_count = 0;
  beam->cutoff = INFINITY;
  for (int parent = 0; parent < beam->state_count; parent++) {
    if (parent % STATES_PER_CLOCK_READING == 0 && budget_spent(budget))
      return false;
    expand(beam, (uint32_t)parent);
  }
  keep_best(beam);
  if (!beam->child_count)
    return false;
  play_children(beam, links);
  return true;
}

/* The constants are arbitrary odd numbers with well mixed bits. */
static uint64_t next_random(uint64_t *seed) {
  *seed = (*seed ^ *seed >> 31) * 0xd6e8feb86659fd93U + 0x9e3779b97f4a7c15U;
  return *seed ^ *seed >> 32;
}

static void describe_cells(Beam *beam) {
  const CellGrid *grid = beam->grid;
  int stride = grid->stride;
  int middle = grid->cells / stride / 2 * stride + stride / 2;
  int origin = grid->finish == NO_CELL ? middle : grid->finish;
  uint64_t seed = beam->style.seed;
  for (int cell = 0; cell < grid->cells; cell++) {
    beam->cells[cell] = (Cell){.hash = next_random(&seed),
                               .x = (int16_t)(cell % stride - origin % stride),
                               .y = (int16_t)(cell / stride - origin / stride),
                               .penalty = beam->style.penalty ? beam->style.penalty[cell] : 0};
    if (grid->open[cell])
      bit_toggle(beam->open, cell);
  }
}

static void set_first_state(Beam *beam) {
  State *start = state_at(beam, beam->states, 0);
  memset(start, 0, beam->state_size);
  beam->state_count = 1;
  for (int cell = 0; cell < beam->grid->cells; cell++)
    if (beam->grid->peg[cell])
      change_peg(beam, start, cell, 1);
  const Pagoda *pagoda = beam->style.pagoda;
  if (!pagoda)
    return;
  start->slack = pagoda->slack;
  beam->per_waste = beam->style.waste / (float)(pagoda->slack + 1);
  for (int mark = 0; mark < pagoda->marks; mark++)
    start->mark_at[mark] = (uint16_t)pagoda->marked[mark];
}

/* Whether one of the States, which all have one peg, has won; if so, gives its index. */
static bool find_winner(const Beam *beam, uint32_t *winner) {
  for (int i = 0; i < beam->state_count; i++)
    for (int cell = 0; cell < beam->grid->cells; cell++)
      if (beam->grid->goal[cell] && bit_at(state_at(beam, beam->states, i)->pegs, cell)) {
        *winner = (uint32_t)i;
        return true;
      }
  return false;
}

/* Follows the links, which are `width` to a depth, back from one State of the last depth. */
static void trace_line(const Link *links, size_t width, int length, uint32_t state, GArray *jumps) {
  g_array_set_size(jumps, length);
  for (int depth = length - 1; depth >= 0; depth--) {
    Link link = links[depth * width + state];
    g_array_index(jumps, CellJump, depth) = link.jump;
    state = link.parent;
  }
}

BeamOutcome beam_search(const CellGrid *grid, const BeamStyle *style, Budget *budget,
                        GArray *jumps) {
  size_t width = style->width;
  size_t size = state_size(grid);
  int most_jumps = grid->pegs - 1;
  size_t seen_wanted = MAX(width * SEEN_SLOTS_PER_STATE, LEAST_SEEN_SLOTS);
  uint32_t seen_slots = 1U << g_bit_storage(seen_wanted - 1);
  g_autofree Cell *cells = g_new0(Cell, grid->cells);
  g_autofree uint8_t *open = g_malloc0(cell_bits_size(grid));
  g_autofree uint8_t *states = memory_try(2 * width * size);
  g_autofree Child *children = memory_try_zeroed(2 * width * sizeof *children);
  g_autofree uint32_t *seen = memory_try_zeroed(seen_slots * sizeof *seen);
  g_autofree Link *links = memory_try(width * MAX(most_jumps, 1) * sizeof *links);
  if (!states || !children || !seen || !links) {
    budget->short_of_memory = true;
    g_array_set_size(jumps, 0);
    return BEAM_NO_MEMORY;
  }
  Beam beam = {.grid = grid,
               .style = *style,
               .cells = cells,
               .open = open,
               .state_size = size,
               .states = states,
               .next_states = states + width * size,
               .children = children,
               .seen = seen,
               .seen_mask = seen_slots - 1};
  company_table_init(&beam.company);
  describe_cells(&beam);
  set_first_state(&beam);

  int played = 0;
  for (; played < most_jumps; played++)
    if (!advance(&beam, most_jumps - played, links + played * width, budget))
      break;
  uint32_t last_state = 0;
  bool won = played == most_jumps && find_winner(&beam, &last_state);
  trace_line(links, width, played, last_state, jumps);
  return won ? BEAM_WON : BEAM_NO_WIN;
}
