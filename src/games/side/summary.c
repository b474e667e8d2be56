#include "games/side/summary.h"

void side_status(const Game *game, Facts *facts, const char *state) {
  facts_add(facts, "game", "%s", game->kind->name);
  facts_add(facts, "moves", "%" PRId64, game->place.depth);
  facts_add(facts, "state", "%s", state);
}

void side_tally(const Game *game, GString *out, const char *format, ...) {
  g_string_append_printf(out, "move %" PRId64 "   ", game->place.depth);
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(out, format, arguments);
  va_end(arguments);
}

Digest side_digest(const Game *game, bool is_won) {
  Digest digest = digest_from_facts(game);
  digest.outcome = is_won ? OUTCOME_WON : OUTCOME_OPEN;
  return digest;
}

void side_sum_up(const Game *game, Facts *rows) {
  facts_add(rows, "Moves", "%" PRId64, game->place.depth);
}
