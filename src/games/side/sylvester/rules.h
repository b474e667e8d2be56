/* The player arranges points, never all on one line, and tries in vain to leave no line through
 * exactly two. A MOVE_ARGUE names a Pair, for the descent that lines.h describes, and the game is
 * won at a closest one. */
#pragma once

#include "games/side/sylvester/lines.h"

/* How far the proof has been followed. Any change to the points begins it afresh. */
typedef struct {
  bool has_begun;
  Pair pair;
} Descent;

typedef struct {
  Points points;    /* first, for the hooks of points/board.h */
  GArray *descents; /* the Descent at the start, and after each move */
  GArray *lines; /* see find_two_point_lines; NULL from a change to the points until the refresh */
  Pair closest;  /* found with the lines, if they can be listed and the descent has begun */
  bool has_closest;
} Sylvester;

/* The theorem says that there is one. */
static inline Join sylvester_first_line(const Sylvester *sylvester) {
  return g_array_index(sylvester->lines, Join, 0);
}

static inline Descent sylvester_descent(const Sylvester *sylvester) {
  return g_array_index(sylvester->descents, Descent, sylvester->descents->len - 1);
}

/* The one before it; it has not begun if there is none. */
Descent sylvester_earlier_descent(const Sylvester *sylvester);
/* Whether no pair is closer than the one in hand. Of very many points, it is enough that its line
 * has only two. */
bool sylvester_is_won(const Sylvester *sylvester);
Move move_pairing(const Points *points, Pair pair);

/* The next step of the descent, or false if it has ended. If it has not begun, it begins with the
 * point of that index, or with any for -1. */
bool sylvester_next_step(const Sylvester *sylvester, int first_point, Move *move);

/* Hooks of GameKind. */
void *sylvester_start(const char *arguments, GError **error);
char *sylvester_deal(const void *state, Deal deal);
void sylvester_free(void *state);
bool sylvester_parse(const void *state, const char **text, const Move *previous, Move *move,
                     GError **error);
void sylvester_format(const Move *move, GString *out);
void sylvester_phrase(const void *state, const Move *move, GString *out);
bool sylvester_play(void *state, const Move *move, GError **error);
void sylvester_unplay(void *state, const Move *move);
void sylvester_refresh(void *state);
bool sylvester_advise(const void *state, Move *move, GString *why);
bool sylvester_answer(const void *state, GString *out, GError **error);
