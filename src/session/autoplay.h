/* Plays along the current line as time passes. Times are in microseconds. */
#pragma once

#include "game/game.h"

enum { AUTOPLAY_FIRST_SPEED = 2, AUTOPLAY_MAX_SPEED = 100000000 };

typedef enum {
  AUTOPLAY_STOPPED,
  AUTOPLAY_AWAITING_PLAN, /* it will start when the solver has laid a line */
  AUTOPLAY_RUNNING,
} AutoplayState;

typedef struct {
  AutoplayState state;
  int64_t speed; /* moves a second */
  int64_t until; /* the depth at which to stop */
  gint64 clock;  /* the time up to which moves have been played */
} Autoplay;

/* Plays the moves that have fallen due, and returns whether there were any. */
bool autoplay_advance(Autoplay *autoplay, Game *game, gint64 now);
/* When the next move is due, or -1. */
gint64 autoplay_due(const Autoplay *autoplay);
/* The next of 1, 2, 5, 10, 30, 100 and then tenfold, up to all `moves` in three seconds. */
int64_t autoplay_next_speed(int64_t speed, bool faster, int64_t moves);
void autoplay_await_plan(Autoplay *autoplay, int64_t until);
