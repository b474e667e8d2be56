/* Plays along the current line as time passes. */
#pragma once

#include "game/kind.h"

enum { AUTOPLAY_FIRST_SPEED = 2, AUTOPLAY_MAX_SPEED = 100000000 };

typedef struct {
  bool running;
  bool when_laid; /* start as soon as the solver has laid a line */
  int64_t speed;  /* moves a second */
  int64_t until;  /* the depth at which to stop */
  gint64 clock;   /* the time up to which moves have been played */
} Autoplay;

/* Off the screen it goes straight to `until`. */
void autoplay_start(Session *session, int64_t until);
void autoplay_advance(Session *session);
/* Milliseconds until the next move is due, or -1. */
int autoplay_patience(const Session *session);
/* A command that lays a line ahead calls this when it has, or has found that it cannot. */
void autoplay_line_laid(Session *session);
