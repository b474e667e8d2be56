#include "solver/find/beam.h"

#include "solver/vector.h"
#include "system/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
  NEARBY = GRID_BORDER,
  MEMORY = 256 << 20,
  SEEN_PER_STATE = 8,
  WORD_PADDING = 8,
  FINISH_PULL = 16
};

/* Cells are read 64 at a time, and these 48 have all their neighbours in the row among them. */
static const uint64_t MIDDLE = 0x00ffffffffffff00U;
static const float COMPANY_DECAY = 0.5F, ENOUGH_COMPANY = 0.8F;

typedef struct {
  uint64_t hash;
  float score; /* without the spread, which is not a running sum */
  int32_t sum_x, sum_y, sum_squares;
  int32_t slack;
  uint16_t mark_at[PAGODA_MAX_MARKS];
  uint8_t pegs[]; /* a bit a cell */
} State;

typedef struct {
  float rank, score;
  uint32_t parent;
  CellJump jump;
} Child;

typedef struct {
  uint32_t parent;
  CellJump jump;
} Link;

typedef struct {
  uint64_t key;
  int16_t x, y; /* from the finish, or else the middle of the grid */
  uint16_t label;
  float cost;
} Cell;

typedef struct {
  const CellGrid *grid;
  BeamStyle style;
  Cell *cells;
  uint8_t *open; /* a bit a cell */
  size_t state_size;
  uint8_t *states, *next_states;
  int live;
  Child *children;
  int born;
  float cutoff;
  uint32_t *seen; /* hashes, overwritten freely: a mistake costs a line at worst */
  uint32_t seen_mask;
  float spread, per_peg, per_waste;
  float company[NEARBY + 1][1 << (2 * NEARBY + 1)]; /* of the pegs in a row so far away */
  float loneliness;                                 /* of the state being expanded */
} Beam;

static size_t state_size(const CellGrid *grid) {
  return sizeof(State) + (grid->cells / 8 + WORD_PADDING + 7) / 8 * 8;
}

int beam_max_width(const CellGrid *grid) {
  return (int)(MEMORY / (2 * state_size(grid) + 2 * sizeof(Child) + grid->pegs * sizeof(Link) +
                         2 * SEEN_PER_STATE * sizeof(uint32_t)));
}

static State *state_at(const Beam *beam, uint8_t *states, size_t index) {
  return (State *)(void *)(states + index * beam->state_size);
}

static inline int bit_at(const uint8_t *bits, int cell) {
  return bits[cell >> 3] >> (cell & 7) & 1;
}

static inline uint64_t word_at(const uint8_t *bits, int byte) {
  uint64_t word;
  memcpy(&word, bits + byte, sizeof word);
  return GUINT64_FROM_LE(word);
}

static void flip(const Beam *beam, State *state, int cell, int sign) {
  const Cell *at = &beam->cells[cell];
  state->pegs[cell >> 3] ^= 1 << (cell & 7);
  state->hash ^= at->key;
  state->sum_x += sign * at->x;
  state->sum_y += sign * at->y;
  state->sum_squares += sign * (at->x * at->x + at->y * at->y);
}

/* Moves the `keep` best children to the front, in linear time. */
static void keep_best(Beam *beam, int keep) {
  Child *children = beam->children;
  if (beam->born <= keep)
    return;
  for (int low = 0, high = beam->born - 1; low < high;) {
    float pivot = children[low + (high - low) / 2].rank;
    int below = low;
    for (int i = low; i <= high; i++) {
      Child child = children[i];
      children[i] = children[below];
      children[below] = child;
      below += child.rank < pivot;
    }
    int equal = below;
    for (int i = below; below <= keep && i <= high; i++)
      if (children[i].rank == pivot) {
        Child child = children[i];
        children[i] = children[equal];
        children[equal++] = child;
      }
    if (keep < below)
      high = below - 1;
    else if (keep >= equal)
      low = equal;
    else
      break;
  }
  beam->cutoff = children[keep].rank;
  beam->born = keep;
}

static inline void consider(Beam *beam, const State *state, uint32_t parent, int from, int way) {
  const BeamStyle *style = &beam->style;
  int step = beam->grid->step[way], side = beam->grid->step[way ^ 2];
  int over = from + step, to = over + step;
  const uint8_t *pegs = state->pegs;
  const Cell *a = &beam->cells[from], *b = &beam->cells[over], *c = &beam->cells[to];

  int parted = bit_at(pegs, from - step) + bit_at(pegs, from + side) + bit_at(pegs, from - side) +
               bit_at(pegs, over + side) + bit_at(pegs, over - side);
  int joined = bit_at(pegs, to + step) + bit_at(pegs, to + side) + bit_at(pegs, to - side);
  float score =
      state->score + style->edge * (float)(2 * (parted - joined) - 2) + c->cost - a->cost - b->cost;
  if (style->pagoda) {
    int32_t waste = pagoda_waste(style->pagoda, from, step, a->label, b->label);
    if (waste > state->slack)
      return;
    score += beam->per_waste * (float)waste;
  }

  float x = (float)(state->sum_x + c->x - a->x - b->x),
        y = (float)(state->sum_y + c->y - a->y - b->y);
  int squares = state->sum_squares + c->x * c->x + c->y * c->y - a->x * a->x - a->y * a->y -
                b->x * b->x - b->y * b->y;
  uint64_t hash = state->hash ^ a->key ^ b->key ^ c->key;
  float rank = score + beam->loneliness +
               beam->spread * ((float)squares - (x * x + y * y) * beam->per_peg) +
               (float)(hash & 255) / 8192;
  if (rank >= beam->cutoff)
    return;
  uint32_t *seen = &beam->seen[(hash >> 8) & beam->seen_mask];
  if (*seen == (uint32_t)(hash >> 32))
    return;
  *seen = (uint32_t)(hash >> 32);
  beam->children[beam->born++] = (Child){rank, score, parent, {(uint16_t)from, (uint16_t)way}};
  if (beam->born == 2 * style->width)
    keep_best(beam, style->width);
}

static void toggle_labels(Beam *beam, const State *state) {
  for (int mark = 0; beam->style.pagoda && mark < beam->style.pagoda->marks; mark++)
    beam->cells[state->mark_at[mark]].label ^= 1 << mark;
}

static void weigh_company(Beam *beam) {
  for (int rows = 0; rows <= NEARBY; rows++) {
    float *weights = beam->company[rows];
    for (int column = 0; column <= 2 * NEARBY; column++) {
      float weight = powf(COMPANY_DECAY, (float)(rows + abs(column - NEARBY)));
      for (int lower = 0; lower < 1 << column; lower++)
        weights[1 << column | lower] = weights[lower] + weight;
    }
  }
}

/* A peg with no neighbour costs nothing while others are near, and ever more as they go. Only
 * parents are judged so, since there are far fewer of them than children. */
static inline float loneliness_of(const Beam *beam, const State *state, int cell) {
  float company = -1;
  for (int rows = -NEARBY; rows <= NEARBY; rows++) {
    int first = MAX(cell + rows * beam->grid->stride - NEARBY, 0);
    company += beam->company[abs(rows)][word_at(state->pegs, first / 8) >> first % 8 &
                                        ((2 << 2 * NEARBY) - 1)];
  }
  float want = MAX(1 - company / ENOUGH_COMPANY, 0);
  return want * want;
}

static inline float total_loneliness(const Beam *beam, const State *state) {
  int row = beam->grid->stride / 8, end = beam->grid->cells / 8 - GRID_BORDER * row;
  float total = 0;
  for (int byte = GRID_BORDER * row - 1; byte + 1 < end; byte += 6) {
    uint64_t pegs = word_at(state->pegs, byte);
    uint64_t beside =
        pegs << 1 | pegs >> 1 | word_at(state->pegs, byte + row) | word_at(state->pegs, byte - row);
    for (uint64_t alone = pegs & MIDDLE & ~beside; alone; alone &= alone - 1)
      total += loneliness_of(beam, state, 8 * byte + __builtin_ctzll(alone));
  }
  return total;
}

VECTORISED static void expand(Beam *beam, uint32_t parent) {
  const State *state = state_at(beam, beam->states, parent);
  int row = beam->grid->stride / 8, end = beam->grid->cells / 8 - GRID_BORDER * row;
  beam->loneliness = beam->style.lonely * total_loneliness(beam, state);
  toggle_labels(beam, state);
  for (int byte = GRID_BORDER * row - 1; byte + 1 < end; byte += 6) {
    uint64_t pegs = word_at(state->pegs, byte), open = word_at(beam->open, byte);
    uint64_t movable = pegs & open, empty = ~pegs & open, jumpers = movable & MIDDLE;
    if (!jumpers)
      continue;
    uint64_t ready[4] = {movable >> 1 & empty >> 2, movable << 1 & empty << 2};
    for (int way = 2; way < 4; way++) {
      int over = way == 2 ? byte + row : byte - row, to = 2 * over - byte;
      ready[way] = word_at(state->pegs, over) & word_at(beam->open, over) &
                   ~word_at(state->pegs, to) & word_at(beam->open, to);
    }
    for (int way = 0; way < 4; way++)
      for (uint64_t bits = jumpers & ready[way]; bits; bits &= bits - 1)
        consider(beam, state, parent, 8 * byte + __builtin_ctzll(bits), way);
  }
  toggle_labels(beam, state);
}

static void carry_marks(const Pagoda *pagoda, State *state, int from, int step) {
  int jumper = 0, jumped = 0;
  for (int mark = 0; mark < pagoda->marks; mark++) {
    jumper |= (state->mark_at[mark] == from) << mark;
    jumped |= (state->mark_at[mark] == from + step) << mark;
    if ((jumper | jumped) >> mark)
      state->mark_at[mark] = (uint16_t)(from + 2 * step);
  }
  state->slack -= pagoda_waste(pagoda, from, step, jumper, jumped);
}

static void promote_children(Beam *beam, Link *links) {
  for (int i = 0; i < beam->born; i++) {
    Child child = beam->children[i];
    State *state = state_at(beam, beam->next_states, i);
    memcpy(state, state_at(beam, beam->states, child.parent), beam->state_size);
    int step = beam->grid->step[child.jump.way];
    for (int along = 0; along < 3; along++)
      flip(beam, state, child.jump.from + along * step, along == 2 ? 1 : -1);
    if (beam->style.pagoda)
      carry_marks(beam->style.pagoda, state, child.jump.from, step);
    state->score = child.score;
    links[i] = (Link){child.parent, child.jump};
  }
  uint8_t *spare = beam->states;
  beam->states = beam->next_states;
  beam->next_states = spare;
  beam->live = beam->born;
}

/* Plays one more jump, to leave `pegs`. False, with the states unchanged, if none can be played. */
static bool advance(Beam *beam, int pegs, Link *links, Budget *budget) {
  beam->born = 0;
  beam->cutoff = INFINITY;
  /* A finish draws the centre towards itself, as that many pegs standing on it would. */
  beam->per_peg = 1.0F / (float)(pegs + (beam->grid->finish >= 0 ? FINISH_PULL : 0));
  beam->spread = beam->style.spread / sqrtf((float)pegs);
  for (int parent = 0; parent < beam->live; parent++) {
    if (parent % 256 == 0 && budget_spent(budget))
      return false;
    expand(beam, (uint32_t)parent);
  }
  keep_best(beam, beam->style.width);
  if (!beam->born)
    return false;
  promote_children(beam, links);
  return true;
}

static void lay_out(Beam *beam) {
  const CellGrid *grid = beam->grid;
  State *start = memset(beam->states, 0, beam->state_size);
  uint64_t key = beam->style.seed;
  int middle = grid->finish >= 0 ? grid->finish
                                 : grid->cells / grid->stride / 2 * grid->stride + grid->stride / 2;
  for (int cell = 0; cell < grid->cells; cell++) {
    key = (key ^ key >> 31) * 0xd6e8feb86659fd93U + 0x9e3779b97f4a7c15U;
    beam->cells[cell] = (Cell){.key = key ^ key >> 32,
                               .x = (int16_t)(cell % grid->stride - middle % grid->stride),
                               .y = (int16_t)(cell / grid->stride - middle / grid->stride),
                               .cost = beam->style.cost ? beam->style.cost[cell] : 0};
    beam->open[cell >> 3] |= grid->open[cell] << (cell & 7);
    if (grid->peg[cell])
      flip(beam, start, cell, 1);
  }
  const Pagoda *pagoda = beam->style.pagoda;
  if (pagoda) {
    start->slack = pagoda->slack;
    beam->per_waste = beam->style.waste / (float)(pagoda->slack + 1);
    for (int mark = 0; mark < pagoda->marks; mark++)
      start->mark_at[mark] = (uint16_t)pagoda->marked[mark];
  }
}

/* The state that has won, or -1. All of them have one peg. */
static int find_winner(const Beam *beam) {
  for (int i = 0; i < beam->live; i++)
    for (int cell = 0; cell < beam->grid->cells; cell++)
      if (beam->grid->goal[cell] && bit_at(state_at(beam, beam->states, i)->pegs, cell))
        return i;
  return -1;
}

BeamOutcome beam_search(const CellGrid *grid, const BeamStyle *style, Budget *budget,
                        GArray *jumps) {
  size_t width = style->width, size = state_size(grid);
  int most_jumps = grid->pegs - 1;
  uint32_t seen_slots = 1U << g_bit_storage(MAX(width * SEEN_PER_STATE, 512) - 1);
  g_autofree Cell *cells = g_new0(Cell, grid->cells);
  g_autofree uint8_t *open = g_malloc0(size), *states = memory_try(2 * width * size);
  g_autofree Child *children = memory_try_zeroed(2 * width * sizeof *children);
  g_autofree uint32_t *seen = memory_try_zeroed(seen_slots * sizeof *seen);
  g_autofree Link *trail = memory_try(width * MAX(most_jumps, 1) * sizeof *trail);
  if (!states || !children || !seen || !trail) {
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
               .live = 1,
               .children = children,
               .seen = seen,
               .seen_mask = seen_slots - 1};
  lay_out(&beam);
  weigh_company(&beam);

  int played = 0;
  while (played < most_jumps &&
         advance(&beam, grid->pegs - played - 1, trail + played * width, budget))
    played++;
  int winner = played == most_jumps ? find_winner(&beam) : -1;
  g_array_set_size(jumps, played);
  for (uint32_t index = MAX(winner, 0); played-- > 0; index = trail[played * width + index].parent)
    g_array_index(jumps, CellJump, played) = trail[played * width + index].jump;
  return winner >= 0 ? BEAM_WON : BEAM_NO_WIN;
}
