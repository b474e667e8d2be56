/* What can be proved about a position with no search, on a board of any size. */
#pragma once

#include "pegs/line.h"

/* Why the position is lost, as a sentence for a pupil, to be freed; NULL if that is not plain.
 *
 * Goals: the colour counts say where a single last peg must stand, so they are used only if the
 * goal leaves one peg. That the goal is not met and no jump is left is a loss for any goal. */
char *reason_at_a_glance(const Position *position);

/* The opening of a reason, to be freed: "the colour counts by (x+y) mod 3 are 3 3 3". */
char *describe_colour_counts(const Board *pegs, Colouring colouring);
/* Takes the reason for a loss, and adds that it rests on the coordinate limit. Only proofs that use
 * a grid can. The others hold on the whole plane. */
char *reason_within_limit(char *reason);

/* False only if it is proved that no peg can ever stand on `square`, whatever the goal. */
bool may_reach(const Board *pegs, Square square);

/* What a winning line does; to be freed. */
char *reason_won(Goal goal, const Line *line);
