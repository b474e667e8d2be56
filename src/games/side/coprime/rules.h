/* From (1,1), step right to (a+b,b) or up to (a,a+b). Which points can be reached?
 *
 *     3   ·   ┌───────────T        Forwards there are two choices at each point. Backwards there
 *     2   ·   │   ·   ·   ·        is one, to take the smaller number from the larger, and that is
 *     1   f───┘   ·   ·   ·        Euclid's algorithm: it ends at (g,g), where g is the gcd.
 *         1   2   3   4   5
 *
 * One token goes forwards from (1,1), and another goes back from the target. */
#pragma once

#include "game/kind.h"

/* The `kind` of a Move, whose `amount` is how many steps it takes that way. */
typedef enum { RIGHT, UP, LEFT, DOWN, WAYS } Way;

typedef struct {
  Point target;
  Point forward, backward; /* the tokens */
} Coprime;

/* Where the tokens may stand. */
static const Box COPRIME_QUADRANT = {{1, 1}, {NUMBER_LIMIT, NUMBER_LIMIT}};

static inline bool is_backward(Way way) {
  return way == LEFT || way == DOWN;
}

/* The token that goes this way. */
static inline Point coprime_token(const Coprime *coprime, Way way) {
  return is_backward(way) ? coprime->backward : coprime->forward;
}

static inline bool coprime_is_won(const Coprime *coprime) {
  return point_equal(coprime->forward, coprime->target);
}

static inline bool coprime_has_overshot(const Coprime *coprime) {
  return coprime->forward.x > coprime->target.x || coprime->forward.y > coprime->target.y;
}

/* Whether the token that goes back has shown that the target cannot be reached. */
static inline bool coprime_is_refuted(const Coprime *coprime) {
  return coprime->backward.x == coprime->backward.y && coprime->backward.x > 1;
}

/* A negative number of steps takes them back. */
Point coprime_stepped(Point point, Way way, int64_t steps);
/* Where one step this way would put its token, be that in range or not. */
Point coprime_next_point(const Coprime *coprime, Way way);
/* For a point with positive coordinates: where the way back from it next turns or ends. That is the
 * point itself only at (g,g). */
Point coprime_corner_before(Point point);
int64_t coprime_gcd(Point point);

/* Hooks of GameKind. */
void *coprime_start(const char *arguments, GError **error);
char *coprime_deal(const void *state, Deal deal);
bool coprime_parse(const void *state, const char **text, const Move *previous, Move *move,
                   GError **error);
void coprime_format(const Move *move, GString *out);
bool coprime_play(void *state, const Move *move, GError **error);
void coprime_unplay(void *state, const Move *move);
bool coprime_advise(const void *state, Move *move, GString *why);
bool coprime_answer(const void *state, GString *out, GError **error);
