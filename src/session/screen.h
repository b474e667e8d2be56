/* Lays out a whole frame: header, the game's board and panel, a lesson, the reply and the keys. */
#pragma once

#include "session/session.h"

/* What a game's draw hook is given. */
struct Scene {
  Canvas *canvas;
  Area board;
  Area panel;     /* has no width when there is no room for one */
  GString *tally; /* for the right of the header, such as "21 pegs"; always fill it in */
  bool projector;
  bool as_text;        /* for `show`: no cursor, and no more board than the position needs */
  bool tally_only;     /* a page covers the board, so draw nothing */
  const KeyHint *keys; /* starts as the game's own, and may be replaced */
};

/* The last row is the key bar, over which a front end may draw its prompt. */
Canvas *screen_draw(Session *session, int width, int height);
/* The board, and under it the panel, as plain text. */
char *screen_board_text(Session *session);
