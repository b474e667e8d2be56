#include "session/autoplay.h"

/* Faster than this, several moves share a frame. */
static const gint64 SHORTEST_FRAME = 30 * G_TIME_SPAN_MILLISECOND;
/* After a suspension, autoplay carries on rather than catching up. */
static const gint64 LONGEST_CATCH_UP = G_TIME_SPAN_SECOND;

bool autoplay_advance(Autoplay *autoplay, Game *game, gint64 now) {
  if (autoplay->state != AUTOPLAY_RUNNING)
    return false;
  gint64 elapsed = MIN(now - autoplay->clock, LONGEST_CATCH_UP);
  int64_t due = elapsed * autoplay->speed / G_USEC_PER_SEC;
  if (due > 0) {
    gint64 left_over = elapsed - due * G_USEC_PER_SEC / autoplay->speed;
    autoplay->clock = now - left_over;
    game_seek(game, MIN(game->place.depth + due, autoplay->until));
  }
  if (game->place.depth >= MIN(autoplay->until, game_length(game)))
    autoplay->state = AUTOPLAY_STOPPED;
  return due > 0;
}

void autoplay_await_plan(Autoplay *autoplay, int64_t until) {
  autoplay->state = AUTOPLAY_AWAITING_PLAN;
  autoplay->until = until;
}

gint64 autoplay_due(const Autoplay *autoplay) {
  if (autoplay->state != AUTOPLAY_RUNNING)
    return -1;
  return autoplay->clock + MAX(G_USEC_PER_SEC / autoplay->speed, SHORTEST_FRAME);
}

int64_t autoplay_next_speed(int64_t speed, bool faster, int64_t moves) {
  enum { SHORTEST_SHOW_SECONDS = 3, ALWAYS_ALLOWED = 30 };
  static const int64_t rungs[] = {1,    2,     5,      10,      30,       100,
                                  1000, 10000, 100000, 1000000, 10000000, AUTOPLAY_MAX_SPEED};
  int64_t below = rungs[0], above = AUTOPLAY_MAX_SPEED;
  for (size_t i = 0; i < G_N_ELEMENTS(rungs); i++) {
    if (rungs[i] < speed)
      below = rungs[i];
    if (rungs[i] > speed)
      above = MIN(above, rungs[i]);
  }
  return MIN(faster ? above : below, MAX(moves / SHORTEST_SHOW_SECONDS, ALWAYS_ALLOWED));
}
