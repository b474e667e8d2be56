/* Wears a large position of any shape down to a small core, in time linear in its pegs.
 *
 * Its solid parts are hollowed out first (hollow.h). Then each square is given a depth (terrain.h).
 * Again and again, the deepest peg that is near an empty square is taken by a few jumps around it
 * (porthole.h). If it cannot be, the jumps that left it behind are taken back, and it is fetched
 * sooner.
 *
 * Goals: asserts one that leaves one peg, since it removes whatever it can. It proves nothing. */
#pragma once

#include "pegs/line.h"
#include "solver/budget.h"

typedef struct {
  Line *line;
  Position core;    /* what is left to search, on a board without the squares of abandoned pegs */
  Board *abandoned; /* pegs that could not be fetched */
  bool has_core;    /* false if it stopped early */
} Erosion;

/* Each `attempt` goes about it differently, and later ones look harder. Unless `persevere` is
 * set, it stops at the first peg it must abandon. */
Erosion erode(const Position *position, int attempt, bool persevere, Budget *budget);
void erosion_clear(Erosion *erosion);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Erosion, erosion_clear)
