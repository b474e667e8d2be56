/* Learns pagoda functions from the dead positions of a layer, to keep their like out of the next.
 */
#pragma once

#include "solver/corridor/layer.h"

/* Adds to `functions`, laid out as for layer_cuts_new, and then keeps the few that rule out most of
 * a sample of the layer's children. Each holds for all the `goals`, which are keys end to end. The
 * time taken is a small part of that for the next layer. */
void choose_cuts(GArray *functions, const Layer *layer, const ByteTables *tables,
                 const GArray *goals);
/* Adds functions that were learnt for other goals. A pagoda function holds whatever the goal. */
void borrow_cuts(GArray *functions, const GArray *others, const KeyLayout *layout,
                 const GArray *goals);
