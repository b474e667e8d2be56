/* The player's best result from each start. Under the state folder, results/KEY holds one line,
 * "won" or the fewest pegs left, so it outlasts the game and a damaged one loses no other. */
#pragma once

#include "game/digest.h"

/* The fewest pegs left, or one of these. */
typedef int64_t Score;
enum { SCORE_WON = -1, SCORE_NOT_PLAYED = 0 };

static inline Score score_better(Score a, Score b) {
  if (a == SCORE_NOT_PLAYED || b == SCORE_NOT_PLAYED)
    return a == SCORE_NOT_PLAYED ? b : a;
  return MIN(a, b);
}

Score score_of(const Game *game, const Digest *digest);

/* The same for all games from one start, to be freed; NULL if that is too long to be in a menu. */
char *best_result_key(const Game *game);
Score best_result_read(const char *key);
/* Keeps the better of this and what is there. May run in any thread. A failure is ignored. */
void best_result_offer(const char *key, Score score);
