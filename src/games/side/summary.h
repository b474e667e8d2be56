/* How the status and the tally of every side game begin. */
#pragma once

#include "game/facts.h"
#include "game/game.h"

/* Adds the facts that every side game has. `state` is "playing", "won" or the like. */
void side_status(const Game *game, Facts *facts, const char *state);
/* The number of the move, and then the game's own words. */
void side_tally(const Game *game, GString *out, const char *format, ...) G_GNUC_PRINTF(3, 4);
