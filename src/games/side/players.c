#include "games/side/players.h"

static bool has_two_people(const Context *context) {
  return context_setting(context, &SETTING_COMPUTER) == COMPUTER_OFF;
}

static bool is_called_you(const Context *context, int player) {
  return !has_two_people(context) && !settings_computer_plays(context->settings, player);
}

const char *player_name(const Context *context, int player) {
  if (has_two_people(context))
    return player == 0 ? "Player 1" : "Player 2";
  return is_called_you(context, player) ? "You" : "The computer";
}

int64_t moves_to_narrate(const Context *context, int mover) {
  bool was_answered = settings_computer_plays(context->settings, opponent_of(mover));
  return MIN(context->game->place.depth, was_answered ? 2 : 1);
}

void narrate_turn(const Context *context, int mover, bool is_over, GString *out) {
  int player = is_over ? opponent_of(mover) : mover;
  const char *name = player_name(context, player);
  bool is_you = is_called_you(context, player);
  if (is_over)
    g_string_append_printf(out, "No move is left. %s %s!", name, is_you ? "win" : "wins");
  else
    g_string_append_printf(out, "%s %s to move.", name, is_you ? "are" : "is");
}

const char *state_of_play(int mover, bool is_over) {
  if (!is_over)
    return "playing";
  return mover == 0 ? "second player won" : "first player won";
}

void answer_with_winner(int mover, bool mover_wins, GString *out) {
  int winner = mover_wins ? mover : opponent_of(mover);
  g_string_append_printf(out, "answer: %s player wins\n", winner == 0 ? "first" : "second");
}

bool has_beaten_computer(const Game *game, int mover, bool is_over) {
  return is_over && game->computer == (mover == 0 ? COMPUTER_FIRST : COMPUTER_SECOND);
}
