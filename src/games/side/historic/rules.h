/* Historic sets (IMO shortlist 2001, C4): for a < b, cover 0, 1, 2, ... once each by sets of two
 * shapes. With a = 2 and b = 3:
 *
 *     small   s───────s───────────s       {x, x+a, x+a+b}
 *     big     b───────────b───────b       {x, x+b, x+a+b}
 *             0   1   2   3   4   5
 *
 * The greedy rule never gets stuck: cover the least uncovered number, by a small set if it fits. */
#pragma once

#include "games/side/number_grid.h"

typedef enum { SMALL, BIG, SET_SHAPES } SetShape;

/* Also the words of the moves, and the names of their commands. */
extern const char *const SET_SHAPE_NAMES[SET_SHAPES];

typedef struct {
  SetShape shape;
  int64_t least;
} Set;

/* The members of a set, in order. */
enum { LEAST_MEMBER, MIDDLE_MEMBER, GREATEST_MEMBER, MEMBERS };

typedef struct {
  NumberGrid grid; /* first, for its hooks */
  int64_t a, b;
  int64_t goal; /* the numbers below it are to be covered */
  int64_t least_uncovered;
  GHashTable *covers; /* see historic_set_over */
  /* At the start and after each move, a number: once all below it are covered, by greedy moves from
   * now on, the rule can never get stuck. */
  GArray *safe_from;
} Historic;

static inline Move move_laying(Set set) {
  return (Move){.kind = (int)set.shape, .from.x = set.least};
}

static inline Set set_laid_by(const Move *move) {
  return (Set){move->kind, move->from.x};
}

static inline int64_t historic_member(const Historic *historic, Set set, int member) {
  if (member == LEAST_MEMBER)
    return set.least;
  if (member == GREATEST_MEMBER)
    return set.least + historic->a + historic->b;
  return set.least + (set.shape == SMALL ? historic->a : historic->b);
}

/* The set that covers a number, or NULL. */
const Set *historic_set_over(const Historic *historic, int64_t number);
/* The least member of the set that is covered already, or -1 if the set fits. */
int64_t historic_clash(const Historic *historic, Set set);
bool historic_is_won(const Historic *historic);
/* Whether it is not won, and neither set fits at the least uncovered number. */
bool historic_is_stuck(const Historic *historic);

/* The greedy rule's choice, which may not fit. */
Set historic_greedy_set(const Historic *historic);

static inline int64_t historic_safe_from(const Historic *historic) {
  return g_array_index(historic->safe_from, int64_t, historic->safe_from->len - 1);
}

/* Hooks of GameKind. */
void *historic_start(const char *arguments, GError **error);
char *historic_deal(const void *state, Deal deal);
void historic_free(void *state);
bool historic_parse(const void *state, const char **text, const Move *previous, Move *move,
                    GError **error);
void historic_format(const Move *move, GString *out);
bool historic_play(void *state, const Move *move, GError **error);
void historic_unplay(void *state, const Move *move);
