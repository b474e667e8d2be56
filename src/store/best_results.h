/* The player's progress: the best result from each start. Under the state folder, results/KEY holds
 * one line, so it outlasts the game and a damaged one loses no other:
 *
 *     won 18       solved, in so many moves if they were counted
 *     helped 18    the same with help
 *     3            not solved; the fewest pegs left */
#pragma once

#include "game/digest.h"

/* From the worst to the best. */
typedef enum { STANDING_UNPLAYED, STANDING_UNSOLVED, STANDING_HELPED, STANDING_SOLVED } Standing;

typedef struct {
  Standing standing;
  int64_t count; /* the pegs left if it is unsolved, and else the moves; 0 if not known */
} Score;

Score score_better(Score a, Score b);
Score score_of(const Game *game, const Digest *digest);

/* The same for all games from one start, to be freed; NULL if that is too long to be in a menu. */
char *best_result_key(const Game *game);
/* How the keys of a side game begin; to be freed. */
char *best_result_prefix(const GameKind *kind);
/* Adds those with this prefix that have been won to a set, which is to free them. */
void best_result_list_wins(const char *prefix, GHashTable *keys);
Score best_result_read(const char *key);
/* Keeps the better of this and what is there. May run in any thread. A failure is ignored. */
void best_result_offer(const char *key, Score score);
