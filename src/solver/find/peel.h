/* Shrinks a large position from the outside in, in time linear in its pegs. Solid edges go by
 * the strips of the construction, and ragged ones as chunks (chunk.h).
 *
 * Goals: asserts one that leaves one peg, since it removes whatever it can. It proves nothing. */
#pragma once

#include "pegs/line.h"
#include "solver/budget.h"

enum { PEEL_CORE = 150 /* peeling stops at about this many pegs */ };

typedef struct {
  Line *line;
  Position core;    /* what is left to search, on a board without the squares of abandoned pegs */
  Board *abandoned; /* pegs that could not be fetched */
  bool has_core;    /* false if it stopped early */
} Peeling;

/* Each `attempt` goes about it differently, and later ones look harder. Unless `persevere` is
 * set, it stops at the first peg it must abandon. */
Peeling peel(const Position *position, int attempt, bool persevere, Budget *budget);
void peeling_clear(Peeling *peeling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Peeling, peeling_clear)
