#include "solver/erode/porthole.h"

#include "solver/find/cell_bits.h"
#include "solver/vector.h"

#include <math.h>

enum { MOST_REMEMBERED = 1 << 15 /* about 16 MB */ };

/* Tuned on shapes from tests/bench/generate.c. In the units of depth. */
enum {
  TARGET_COST = 80,
  PULL = 12, /* for each square nearer to the target, so that the jumps stay around it */
  EDGE_COST = 9,
  LONELY_COST = 150,
  NOISE = 5,
  JUMP_BONUS = 1, /* of two lines that end as tidily, the longer is played */
};
enum { JUMPS_AHEAD = 5 };

enum { TARGET = PORTHOLE_MIDDLE * PORTHOLE_SIDE + PORTHOLE_MIDDLE, ROW_BYTES = PORTHOLE_SIDE / 8 };
enum {
  FIRST_BYTE = PORTHOLE_RIM * ROW_BYTES,
  END_BYTE = PORTHOLE_CELLS / 8 - FIRST_BYTE /* of the open rows */
};
static const int STEPS[WAY_COUNT] = {1, -1, PORTHOLE_SIDE, -PORTHOLE_SIDE};

typedef struct {
  uint8_t pegs[PORTHOLE_CELLS / 8];
  int16_t cost[PORTHOLE_CELLS]; /* of a peg on each cell, less the edges that its neighbours hide */
} State;

/* A position that a line reaches, and the last jump of that line. */
typedef struct {
  uint32_t hash;
  int32_t score; /* lower is better */
  int32_t parent;
  CellJump jump;
} Node;

typedef struct {
  Porthole porthole;
  Clearance clearance;
} Answer;

struct PortholeSolver {
  GHashTable *answers;
  uint32_t hashes[PORTHOLE_CELLS];
  int32_t nearness[PORTHOLE_CELLS]; /* the part of a cell's cost that is the same in every view */
};

typedef struct {
  const uint32_t *hashes;
  uint8_t open[PORTHOLE_CELLS / 8];
  int width;
  Node *nodes;    /* layer after layer, each from its best to its worst */
  int layer, end; /* the nodes of the newest layer */
  int32_t cutoff; /* the score that a node must beat to join it */
  State *states;  /* of its nodes */
  State *spare;
} Beam;

static void bits_of_rows(uint8_t *bits, const uint16_t *rows) {
  for (int byte = 0; byte < PORTHOLE_CELLS / 8; byte++)
    bits[byte] = (uint8_t)(rows[byte / ROW_BYTES] >> byte % ROW_BYTES * 8);
}

/* For a peg that comes (1) or goes (-1). Each pair of neighbours hides two edges. */
static inline void change_costs(State *state, int cell, int pegs) {
  for (int way = 0; way < WAY_COUNT; way++) {
    int16_t *cost = &state->cost[cell + STEPS[way]];
    *cost = (int16_t)(*cost - 2 * EDGE_COST * pegs);
  }
}

static void keep(Beam *beam, int32_t score, int parent, int from, int way) {
  Node *nodes = beam->nodes;
  uint32_t hash = nodes[parent].hash;
  for (int along = 0; along < 3; along++)
    hash ^= beam->hashes[from + along * STEPS[way]];
  /* A score depends on the position alone, so a twin cannot be further up. */
  int place = beam->end;
  for (; place > beam->layer && nodes[place - 1].score >= score; place--)
    if (nodes[place - 1].hash == hash)
      return;
  beam->end = MIN(beam->end + 1, beam->layer + beam->width);
  memmove(&nodes[place + 1], &nodes[place], (size_t)(beam->end - 1 - place) * sizeof *nodes);
  nodes[place] = (Node){hash, score, parent, {(uint16_t)from, (uint16_t)way}};
  if (beam->end - beam->layer == beam->width)
    beam->cutoff = nodes[beam->end - 1].score;
}

/* Scores leave out what every jump adds alike. */
static inline void offer(Beam *beam, const State *state, int parent, uint64_t jumpers, int byte,
                         int way) {
  int step = STEPS[way];
  int32_t before = beam->nodes[parent].score;
  for (; jumpers; jumpers &= jumpers - 1) {
    int from = window_first_cell(jumpers, byte);
    const int16_t *cost = state->cost + from;
    int32_t score = before + cost[2 * step] - cost[step] - cost[0];
    if (score < beam->cutoff)
      keep(beam, score, parent, from, way);
  }
}

static inline uint64_t empty_at(const Beam *beam, const uint8_t *pegs, int byte) {
  return window_at(beam->open, byte) & ~window_at(pegs, byte);
}

/* The rim keeps the rows apart, so the whole of each window can be used. */
static void expand(Beam *beam, const State *state, int parent) {
  const uint8_t *pegs = state->pegs;
  for (int byte = FIRST_BYTE; byte < END_BYTE; byte += WINDOW_BYTES) {
    uint64_t here = window_at(pegs, byte) & window_at(beam->open, byte);
    uint64_t empty = empty_at(beam, pegs, byte);
    uint64_t up = window_at(pegs, byte + ROW_BYTES) & empty_at(beam, pegs, byte + 2 * ROW_BYTES);
    uint64_t down = window_at(pegs, byte - ROW_BYTES) & empty_at(beam, pegs, byte - 2 * ROW_BYTES);
    offer(beam, state, parent, here & here >> 1 & empty >> 2, byte, WAY_RIGHT);
    offer(beam, state, parent, here & here << 1 & empty << 2, byte, WAY_LEFT);
    offer(beam, state, parent, here & up, byte, WAY_UP);
    offer(beam, state, parent, here & down, byte, WAY_DOWN);
  }
}

/* False if there are no more jumps. */
static bool add_layer(Beam *beam) {
  int first_parent = beam->layer;
  State *parents = beam->states;
  beam->states = beam->spare;
  beam->spare = parents;
  beam->layer = beam->end;
  beam->cutoff = INT32_MAX;
  for (int parent = first_parent; parent < beam->layer; parent++)
    expand(beam, &parents[parent - first_parent], parent);
  for (int i = beam->layer; i < beam->end; i++) {
    const Node *node = &beam->nodes[i];
    State *state = &beam->states[i - beam->layer];
    *state = parents[node->parent - first_parent];
    for (int along = 0; along < 3; along++) {
      int cell = node->jump.from + along * STEPS[node->jump.way];
      bit_toggle(state->pegs, cell);
      change_costs(state, cell, along == 2 ? 1 : -1);
    }
  }
  return beam->end > beam->layer;
}

/* Counts the pegs with no neighbour, and the edges between a peg and no peg. */
static inline int32_t untidiness(const uint8_t *pegs) {
  int32_t total = 0;
  for (int byte = FIRST_BYTE; byte < END_BYTE; byte += WINDOW_BYTES) {
    uint64_t here = window_at(pegs, byte);
    uint64_t above = window_at(pegs, byte + ROW_BYTES);
    uint64_t below = window_at(pegs, byte - ROW_BYTES);
    int lonely = __builtin_popcountll(here & ~(here << 1 | here >> 1 | above | below));
    int edges = __builtin_popcountll(here ^ here >> 1) + __builtin_popcountll(here ^ above);
    total += LONELY_COST * lonely + EDGE_COST * edges;
  }
  uint16_t bottom =
      (uint16_t)(window_at(pegs, FIRST_BYTE) ^ window_at(pegs, FIRST_BYTE - ROW_BYTES));
  return total + EDGE_COST * __builtin_popcount(bottom);
}

static Clearance line_to(const Beam *beam, int node, int jumps) {
  Clearance clearance = {jumps};
  for (; jumps > 0; node = beam->nodes[node].parent)
    clearance.jumps[--jumps] = beam->nodes[node].jump;
  return clearance;
}

/* It looks a few jumps past the one that takes the target, and stops wherever is tidiest. */
VECTORISED static Clearance run_beam(Beam *beam) {
  int best = 0, best_jumps = 0;
  int32_t least = INT32_MAX;
  int last_jump = PORTHOLE_MOST_JUMPS;
  for (int jumps = 1; jumps <= last_jump && add_layer(beam); jumps++) {
    if (!bit_at(beam->states[0].pegs, TARGET))
      last_jump = MIN(last_jump, jumps + JUMPS_AHEAD);
    for (int i = beam->layer; i < beam->end; i++) {
      const uint8_t *pegs = beam->states[i - beam->layer].pegs;
      if (bit_at(pegs, TARGET))
        continue;
      int32_t behind_best = beam->nodes[i].score - beam->nodes[beam->layer].score;
      int32_t mess = untidiness(pegs) + behind_best / 2 - JUMP_BONUS * jumps;
      if (mess < least) {
        least = mess;
        best = i;
        best_jumps = jumps;
      }
    }
  }
  return line_to(beam, best, best_jumps);
}

static Clearance search(const PortholeSolver *solver, const Porthole *porthole) {
  size_t most_nodes = 1 + (size_t)porthole->beam_width * PORTHOLE_MOST_JUMPS;
  g_autofree Node *nodes = g_new(Node, most_nodes);
  g_autofree State *states = g_new(State, 2 * porthole->beam_width);
  Beam beam = {.hashes = solver->hashes,
               .width = porthole->beam_width,
               .nodes = nodes,
               .end = 1,
               .states = states,
               .spare = states + porthole->beam_width};
  nodes[0] = (Node){0};
  bits_of_rows(beam.open, porthole->open);
  bits_of_rows(states->pegs, porthole->pegs);
  for (int cell = 0; cell < PORTHOLE_CELLS; cell++) {
    int32_t noise = (int32_t)((solver->hashes[cell] * porthole->seed >> 16) * NOISE >> 16);
    states->cost[cell] = (int16_t)(porthole->depth[cell] + solver->nearness[cell] + noise);
  }
  for (int cell = PORTHOLE_SIDE; cell < PORTHOLE_CELLS - PORTHOLE_SIDE; cell++)
    if (bit_at(states->pegs, cell))
      change_costs(states, cell, 1);
  return run_beam(&beam);
}

static guint hash_porthole(const void *porthole) {
  uint64_t hash = 0;
  for (size_t byte = 0; byte < sizeof(Porthole); byte += WINDOW_BYTES) {
    hash = (hash ^ window_at(porthole, (int)byte)) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32;
  }
  return (guint)hash;
}

static gboolean are_equal_portholes(const void *a, const void *b) {
  return memcmp(a, b, sizeof(Porthole)) == 0;
}

PortholeSolver *porthole_solver_new(void) {
  PortholeSolver *solver = g_new(PortholeSolver, 1);
  solver->answers = g_hash_table_new_full(hash_porthole, are_equal_portholes, g_free, NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(0);
  for (int cell = 0; cell < PORTHOLE_CELLS; cell++) {
    int x = cell % PORTHOLE_SIDE - PORTHOLE_MIDDLE;
    int y = cell / PORTHOLE_SIDE - PORTHOLE_MIDDLE;
    solver->hashes[cell] = g_rand_int(random);
    solver->nearness[cell] = (int32_t)(-PULL * hypot(x, y));
  }
  solver->nearness[TARGET] = TARGET_COST;
  return solver;
}

void porthole_solver_free(PortholeSolver *solver) {
  g_hash_table_unref(solver->answers);
  g_free(solver);
}

Clearance porthole_solve(PortholeSolver *solver, const Porthole *porthole) {
  Answer *answer = g_hash_table_lookup(solver->answers, porthole);
  if (answer)
    return answer->clearance;
  if (g_hash_table_size(solver->answers) == MOST_REMEMBERED)
    g_hash_table_remove_all(solver->answers);
  answer = g_new(Answer, 1);
  *answer = (Answer){*porthole, search(solver, porthole)};
  g_hash_table_add(solver->answers, answer);
  return answer->clearance;
}
