/* The orbits (orbits.h) of positions after some number of jumps, each with what the lines that
 * reach it have in common. Two threads make the next layer, one half each. */
#pragma once

#include "solver/budget.h"
#include "solver/corridor/layer_cuts.h"

/* The words that follow the key in an entry. */
typedef enum {
  CARRY_NOTHING,
  CARRY_SEQUENCES, /* how many sequences of jumps reach the orbit */
  CARRY_MOVES,     /* 1 more than the fewest moves that do; then, as a key, where those last land */
} Carry;

typedef struct {
  Table halves[2];
  Carry carry;
  bool is_complemented; /* its keys have a bit for each empty cell instead */
} Layer;

Layer *layer_new(const ByteTables *tables, Carry carry);
void layer_free(Layer *layer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layer, layer_free)

static inline size_t layer_size(const Layer *layer) {
  return layer->halves[0].used + layer->halves[1].used;
}

static inline size_t layer_bytes(const Layer *layer) {
  return table_bytes(&layer->halves[0]) + table_bytes(&layer->halves[1]);
}

/* Adds a position as the start of one line, and returns what is carried with it. */
uint64_t *layer_add_start(Layer *layer, const ByteTables *tables, const uint64_t *position);
/* What is carried with the orbit of any position, or NULL if the layer lacks it. */
const uint64_t *layer_find(const Layer *layer, const ByteTables *tables, const uint64_t *position);

typedef struct {
  const ByteTables *tables;
  const LayerCuts *cuts; /* positions that they rule out are left out */
  const Layer *within;   /* so are those whose complements are not in this; may be NULL */
  size_t likely_size, most_bytes;
  bool is_in_one_thread;
  Budget *budget;
} Advance;

typedef enum {
  LAYER_MADE,
  LAYER_TOO_LARGE,
  LAYER_NO_MEMORY,
  LAYER_OVERFLOWED,
  LAYER_HOPELESS, /* only from a Corridor that looks ahead */
  LAYER_STOPPED
} LayerOutcome;

/* Gives the layer a jump deeper, to be freed whatever the outcome. LAYER_OVERFLOWED is for a number
 * of sequences that does not fit a word. */
LayerOutcome layer_advance(const Layer *layer, Advance advance, Layer **next);
