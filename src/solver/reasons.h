/* What can be proved about a position with no search, on a board of any size. */
#pragma once

#include "pegs/position.h"

/* Why the position is lost, as a sentence for a pupil, to be freed; NULL if that is not plain.
 *
 * Goals: the colour counts say where a single last peg must stand, so they are used only if the
 * goal leaves one peg. That the goal is not met and no jump is left is a loss for any goal. */
char *reason_at_a_glance(const Position *position);

/* False only if it is proved that no peg can ever stand on `square`, whatever the goal. */
bool may_reach(const Board *pegs, Square square);
