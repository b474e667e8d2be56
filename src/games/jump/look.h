/* How the jump game and its editor appear. */
#pragma once

#include "games/jump/state.h"
#include "session/screen.h"

/* The settings that decide what is shown, read once a frame. */
typedef struct {
  Colouring colouring;
  bool colours, counts, verdicts, table;
} Look;

Look look_of(const Session *session);

static inline Ink colour_ink(int colour) {
  return (Ink)(INK_A + colour);
}

/* Pegs, squares, the labels and the edge marks. Lays out the view. */
void draw_board(Session *session, Scene *scene, Look look);
/* The construction, the hint, landing squares and the like, over the board. */
void draw_overlays(Session *session, Scene *scene, Look look);
/* Call before draw_board, from which it may take room. */
void draw_panel(Session *session, Scene *scene, Look look);

/* The squares in sight. */
Rect visible_area(const View *view);
/* "A last peg must stand on B", or why there can be none; NULL for the chessboard or no pegs. To be
 * freed. */
char *colour_verdict(const Position *position, Colouring colouring);

/* The triple that the construction is about to remove or is removing. */
typedef struct {
  Sweep sweep;  /* of one triple */
  int64_t done; /* of its three jumps */
} Triple;

/* False where the construction plays jumps that are not a triple, and at its end. */
bool triple_in_hand(const Guide *guide, Triple *triple);

void jump_narrate(const Session *session, GString *out);
void jump_status(const Game *game, Facts *facts);
