/* Finds the positions that lie on a win, by searching from both ends until the searches meet.
 *
 * A jump taken back is the same jump played on the complement, where pegs and empty cells have
 * changed places. So the search backwards is a search forwards from the complement of the goal:
 *
 *     start  F0 -> F1 -> F2 -> F3 -> W4 -> W5 -> W6  goal
 *                              B3 <- B2 <- B1 <- B0
 *
 * Those are layers (layer.h): F forwards, B backwards, and W of the positions that are in both.
 * Whichever end has the smaller layer goes on. If the goal is the complement of the start, the two
 * searches are one. From where they meet, the forward search keeps only what the other has found.
 * Like a B layer, a W layer holds complements, so the two have the same keys.
 *
 * Goals: those with a fixed number of pegs, which is all but the goals to reach. */
#pragma once

#include "solver/corridor/layer.h"

/* A search from one end. */
typedef struct {
  GPtrArray *layers; /* by depth */
  int depth;         /* of the last that this end needs */
  double growth;     /* of that layer over the one before */
  GArray *goals;     /* keys, end to end */
  GArray *functions; /* as for layer_cuts_new */
} End;

typedef struct {
  Carry carry;
  size_t most_bytes;
  Budget *budget;
  const Square *landed; /* of a peg that may go on without a new move, or NULL */
  bool keeps_layers;    /* if not, those that are no longer needed are NULL */
  bool is_in_one_thread;
  bool looks_ahead; /* it gives LAYER_HOPELESS as soon as it seems that time or memory will not do
                     */
} CorridorOptions;

typedef struct {
  CorridorOptions options;
  CellGrid *grid;
  Orbits orbits;
  ByteTables tables;
  int jumps;  /* in any win */
  int landed; /* its bit, or NO_CELL */
  End forward, backward;
  double time_per_position; /* in microseconds, as it was in the last layer */
} Corridor;

/* NULL if the goal is one to reach or needs no jump; or if the squares that pegs can reach are too
 * many, have no empty one, or are cut short by the coordinate limit. */
Corridor *corridor_new(const Position *position, CorridorOptions options);
void corridor_free(Corridor *corridor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Corridor, corridor_free)

/* Makes one layer. If that is stopped, it may be tried again. */
LayerOutcome corridor_step(Corridor *corridor);
/* Whether the forward search has made the first of its layers that hold only wins. That is empty
 * if the position is lost. */
bool corridor_has_met(const Corridor *corridor);
LayerOutcome corridor_meet(Corridor *corridor);
/* Then makes the rest of them. It needs `keeps_layers`. */
LayerOutcome corridor_finish(Corridor *corridor);

static inline const Layer *end_layer(const End *end, int depth) {
  return end->layers->pdata[depth];
}
