/* Random positions that are small enough for a search with no cuts. */
#pragma once

#include "pegs/position.h"

/* These two have goals that leave one peg. Up to 12 pegs, on any board, and half of them won or
 * nearly so. */
Position small_position(GRand *random);
/* A tray of up to 20 squares, so full that pegs are in each other's way. */
Position crowded_position(GRand *random);

/* Up to `pegs` close together; half the time on a small board with holes. */
Position huddle(Square centre, int pegs, GRand *random);
/* One of the above, with a goal that can often be met. */
Position position_with_any_goal(int pegs, GRand *random);

void play_at_random(Position *position, int jumps, GRand *random);
Goal goal_of_pegs(const Board *pegs);

/* A 10 by 10 game, as a file, that no search has decided. Most of its finishes are soon lost. */
extern const char UNDECIDED_GAME[];
