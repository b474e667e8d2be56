#include "session/autoplay.h"

#include "session/session.h"

enum { FRAME_MILLISECONDS = 30, TOO_FAST_TO_FOLLOW = 100 };

void autoplay_start(Session *session, int64_t until) {
  Autoplay *autoplay = &session->autoplay;
  autoplay->running = session->on_screen;
  session->view.shows_cursor = false;
  autoplay->until = until;
  autoplay->clock = session->now;
  if (autoplay->speed >= TOO_FAST_TO_FOLLOW && !session->view.fit)
    session->view.fit = FIT_ALL;
  /* A lesson's step shows its position first; a player wants to see the key take effect. */
  if (!session->on_screen)
    game_seek(session->game, until);
  else if (session->author == BY_PLAYER)
    game_seek(session->game, session->game->place.depth + 1);
}

void autoplay_advance(Session *session) {
  Autoplay *autoplay = &session->autoplay;
  Game *game = session->game;
  if (!autoplay->running)
    return;
  /* After a suspension, carry on rather than catch up. */
  gint64 now = session->now, elapsed = MIN(now - autoplay->clock, G_USEC_PER_SEC);
  int64_t due = elapsed * autoplay->speed / G_USEC_PER_SEC;
  if (due) {
    autoplay->clock = now - (elapsed - due * G_USEC_PER_SEC / autoplay->speed);
    if (session->tone != INK_BAD)
      g_string_truncate(session->message, 0);
    game_seek(game, MIN(game->place.depth + due, autoplay->until));
  }
  autoplay->running = game->place.depth < MIN(autoplay->until, game_length(game));
}

int autoplay_patience(const Session *session) {
  const Autoplay *autoplay = &session->autoplay;
  if (!autoplay->running)
    return -1;
  gint64 gap = MAX(G_USEC_PER_SEC / autoplay->speed, FRAME_MILLISECONDS * 1000);
  return (int)MAX((autoplay->clock + gap - session->now + 999) / 1000, 0);
}

void autoplay_line_laid(Session *session) {
  if (session->autoplay.when_laid && session->game->place.depth < game_length(session->game))
    autoplay_start(session, session->autoplay.until);
  session->autoplay.when_laid = false;
}
