/* The clock of a move that the picture is making. Times are in microseconds. */
#pragma once

#include "game/context.h"

typedef struct {
  Move move;
  bool is_undo;
  gint64 begun, duration; /* no duration when there is none */
} Animation;

/* For a game that has gone to its place from `before`. Only a single move, played or taken back,
 * gets one; and only if there is time for it in the `longest` allowed. */
Animation animation_for(const Game *game, Place before, bool on_projector, gint64 longest,
                        gint64 now);
Motion animation_motion(const Animation *animation, gint64 now);
/* When the next frame is due; -1 once the move is made. */
gint64 animation_due(const Animation *animation, gint64 now);
