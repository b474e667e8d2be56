/* Random play, forwards and backwards. The same seed gives the same result. */
#pragma once

#include "pegs/position.h"

/* A random legal jump by a peg in `area`; false if there is none. */
bool random_jump(const Position *position, Rect area, GRand *random, Jump *jump);

/* Takes random jumps back from a position until it has `pegs` pegs or none can be taken back, so
 * whatever the position could reach, the result can reach too. Keeps the pegs close together. */
void grow_backwards(Position *position, int pegs, GRand *random);
