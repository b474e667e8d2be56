/* How every side game sums itself up: its status, its tally and its result. */
#pragma once

#include "game/digest.h"
#include "game/facts.h"
#include "game/game.h"

/* Adds the facts that every side game has. `state` is "playing", "won" or the like. */
void side_status(const Game *game, Facts *facts, const char *state);
/* The number of the move, and then the game's own words. */
void side_tally(const Game *game, GString *out, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* For the hook `digest` of a game whose wins are not just the state "won". */
Digest side_digest(const Game *game, bool is_won);
/* The hook `sum_up`. */
void side_sum_up(const Game *game, Facts *rows);
