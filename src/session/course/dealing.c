#include "session/course/dealing.h"

/* Now or earlier. */
static bool has_won_this_start(Session *session) {
  g_auto(Digest) digest = digest_of(session->game);
  return digest.outcome == OUTCOME_WON ||
         recent_games_best(session->recent, session->game, session->game).standing >=
             STANDING_HELPED;
}

static char *deal_after(Session *session, const Game *game, bool is_harder) {
  enum { TRIES = 50 /* to get one that is not the same */ };
  Deal deal = {is_harder, settings_computer_plays(&session->settings, 0), session->random};
  char *start = NULL;
  for (int try = 0; try < TRIES; try++) {
    g_autofree char *arguments = game->kind->deal(game->state, deal);
    g_free(start);
    start = g_strjoin(" ", game->kind->name, arguments, NULL);
    g_autofree char *line = g_strconcat(start, "\n", NULL);
    if (!g_str_has_suffix(game->start, line))
      break;
  }
  return start;
}

char *deal_another(Session *session) {
  return deal_after(session, session->game, has_won_this_start(session));
}

char *deal_by_progress(Session *session, const GameKind *kind, int wins) {
  enum { MOST_STEPS = 30 };
  char *start = g_strdup(kind->example);
  for (int step = 0; step < MIN(wins, MOST_STEPS); step++) {
    g_autoptr(Game) game = session->catalogue->open(start, NULL, READ_WHOLE, NULL);
    g_free(start);
    start = deal_after(session, game, true);
  }
  return start;
}
