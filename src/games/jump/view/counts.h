/* The colour counts and what follows from them, for the game and the editor. Functions that are
 * given an area draw at its top, and take those rows off it. */
#pragma once

#include "games/jump/settings.h"
#include "pegs/position.h"

typedef struct {
  int64_t of[3];
} Counts;

Counts counts_of(const Board *pegs, Colouring colouring);
Counts counts_changed_by(Jump jump, Colouring colouring);
int64_t counts_largest(Counts counts);
const char *parity_word(int64_t count);
/* For -1, 0 or 1. */
const char *change_word(int64_t change);

/* On a projector the counts take the panel's place, and on a narrow screen the board's top row. */
void arrange_counts(const Position *position, DisplayOptions options, Layout *layout);
/* Draws those, and returns whether that leaves no panel. */
bool draw_counts_in_place_of_panel(const Position *position, DisplayOptions options, Layout layout,
                                   Canvas *canvas);

/* A row a colour, so that counts of any size fit. `last` is the last jump, or NULL. */
void draw_counts(const Position *position, Colouring colouring, const Jump *last, Canvas *canvas,
                 Area *area);
/* What the colours say of the last peg, unless that is not to be told, and the finish. Returns
 * whether it told the first. */
bool draw_goal(const Position *position, DisplayOptions options, bool may_tell, Canvas *canvas,
               Area *area);
