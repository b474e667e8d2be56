/* Words for the players of a game for two, which is lost by whoever cannot move. The first player
 * is 0 and the second is 1. */
#pragma once

#include "game/context.h"

static inline int opponent_of(int player) {
  return 1 - player;
}

/* "You", "The computer" or "Player 1". */
const char *player_name(const Context *context, int player);

/* In all of these, `mover` is the player who would move next. */

/* Who made the move `moves_ago` before the next: 1 for the last. */
static inline int earlier_mover(int mover, int64_t moves_ago) {
  return moves_ago % 2 ? opponent_of(mover) : mover;
}

/* How many of the latest moves are news: two if the computer has just answered the player's. */
int64_t moves_to_narrate(const Context *context, int mover);
/* Ends a narration with who has won or is to move. */
void narrate_turn(const Context *context, int mover, bool is_over, GString *out);
/* For `status`: "playing", or who has won. */
const char *state_of_play(int mover, bool is_over);
#define STATES_OF_PLAY "playing|first player won|second player won"
/* The first line of an `answer`: who wins with best play. */
void answer_with_winner(int mover, bool mover_wins, GString *out);
/* Whether the game is over, and the player has beaten the computer. */
bool has_beaten_computer(const Game *game, int mover, bool is_over);
