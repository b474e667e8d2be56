/* The triples of a construction, numbered from 1 in the order in which they go. The smallest base
 * cases, and strips two high, are played by jumps that make no triple. */
#pragma once

#include "pegs/construction.h"

enum { NO_TRIPLE = 0 };

/* A stage's legs are consecutive in the line. */
typedef struct {
  const Leg *first, *end;
} Legs;

Legs stage_legs(const Construction *construction, const Stage *stage);

static inline int64_t triple_with_jump(int64_t index) {
  return index / JUMPS_IN_TRIPLE + 1;
}

/* The number of the last one. */
int64_t construction_triples(const Construction *construction);
/* The triple that takes the peg which starts on `square`, or NO_TRIPLE. */
int64_t triple_in_legs(Legs legs, Square square);
int64_t construction_triple_at(const Construction *construction, Square square);
