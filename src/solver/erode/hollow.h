/* Sweeps out the inside of each large solid part, in time that grows with its side. A lane is cut
 * from an empty square and through the middle, and then ribs to both sides of it:
 *
 *     o o o o o o o o o o o
 *     o o | | | | | | | o o
 *     o o | | | | | | | o o
 *   . - - - - - - - - - o o
 *     o o | | | | | | | o o
 *     o o o o o o o o o o o
 *
 * Each hollow is a dead end, so the pegs around it stay in one piece. */
#pragma once

#include "pegs/line.h"
#include "solver/budget.h"

/* Plays the sweeps and adds them to `line`. It leaves walls `wall` pegs thick, and one around any
 * finish. */
void hollow_out(Position *position, int wall, Line *line, Budget *budget);
