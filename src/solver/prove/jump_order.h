/* Puts a collection of jumps in an order in which they can be played, by trying every order. */
#pragma once

#include "solver/prove/proof.h"

enum { ORDER_MAX_JUMPS = 127 };

/* Puts CellJumps in some fixed order, so that equal collections become equal arrays. */
void sort_jumps(GArray *jumps);
/* Rearranges the CellJumps, to be played from the grid's pegs. A loss means that there is no such
 * order. It is out of its depth if there are too many to try. Adds the positions visited to
 * `effort`. */
Proof order_jumps(const CellGrid *grid, GArray *jumps, int64_t *effort);
