/* Random positions that are small enough for a search with no cuts. Their goals leave one peg. */
#pragma once

#include "pegs/position.h"

/* Up to 12 pegs, on any board, and half of them won or nearly so. */
Position small_position(GRand *random);
/* A tray of up to 20 squares, so full that pegs are in each other's way. */
Position crowded_position(GRand *random);

/* A 10 by 10 game, as a file, that no search has decided. Most of its finishes are soon lost. */
extern const char UNDECIDED_GAME[];
