/* The subtraction game: one heap, and a set of amounts that may be taken from it. Besides playing
 * it, the player can solve it by labelling the heaps from 0 up as won or lost. */
#pragma once

#include "games/side/number_grid.h"
#include "games/side/subtract/outcomes.h"

typedef enum {
  MOVE_TAKE,  /* takes `amount` */
  MOVE_LABEL, /* says of heap `from.x` that it is lost if `amount` is 1, and won if it is 0 */
} SubtractMoveKind;

typedef struct {
  NumberGrid grid; /* first, for its hooks */
  Outcomes outcomes;
  int64_t first_heap, heap;
  int64_t next_to_label; /* all smaller heaps have their labels */
  int mover;
} Subtract;

static inline Move move_taking(int64_t amount) {
  return (Move){.kind = MOVE_TAKE, .amount = amount};
}

static inline Move move_labelling(int64_t heap, bool as_lost) {
  return (Move){.kind = MOVE_LABEL, .from.x = heap, .amount = as_lost};
}

bool subtract_is_over(const Subtract *subtract);
/* Reads "won" or "lost", or the textbooks' N or P, in the manner of base/scan.h. */
bool subtract_scan_label(const char **text, bool *is_lost);

/* Hooks of GameKind. */
void *subtract_start(const char *arguments, GError **error);
char *subtract_deal(const void *state, Deal deal);
void subtract_free(void *state);
bool subtract_parse(const void *state, const char **text, const Move *previous, Move *move,
                    GError **error);
void subtract_format(const Move *move, GString *out);
bool subtract_play(void *state, const Move *move, GError **error);
void subtract_unplay(void *state, const Move *move);
int subtract_turn(const void *state);
bool subtract_advise(const void *state, Move *move, GString *why);
bool subtract_answer(const void *state, GString *out, GError **error);
