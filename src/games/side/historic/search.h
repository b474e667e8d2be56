/* Whether the numbers can still be covered, after sets that the greedy rule would not have laid. */
#pragma once

#include "games/side/historic/rules.h"

typedef enum { COVERING_FOUND, COVERING_IMPOSSIBLE, COVERING_TOO_HARD } Covering;

/* If it finds a way within `most_steps`, `sets` gets the Sets to lay, in order, until the game is
 * won or the greedy rule is safe. There are none if it is safe already. */
Covering historic_search(const Historic *historic, int64_t most_steps, GArray *sets);
