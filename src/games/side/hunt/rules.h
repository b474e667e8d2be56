/* The hunt for pairs (a,b) on a grid for which ab divides a² + b² + n. The player finds them all,
 * guesses which quotients occur anywhere, and then descends from a large one (vieta/rules.h).
 *
 * For n = 1 the solutions are the neighbours in one chain, 1 1 2 5 13 34 ..., either way round.
 * Another n may have several chains, each with its own quotient. */
#pragma once

#include "games/side/vieta/rules.h"

/* These follow the two flips, as the `kind` of a Move. */
enum {
  MOVE_FIND = LETTER_B + 1, /* the solution at `to`, and its mirror image */
  MOVE_GUESS,               /* bit k of `amount` says that k occurs */
};

enum { LARGEST_GUESS = 60, MOST_SOLUTIONS = 24 };

typedef enum { STAGE_HUNT, STAGE_GUESS, STAGE_DESCENT } HuntStage;

typedef struct {
  Vieta vieta; /* first, for the hooks of vieta/; it starts as high as it can */
  int64_t side;
  int count;                       /* of solutions with a ≥ b */
  Point solutions[MOST_SOLUTIONS]; /* from the smallest up */
  unsigned found;                  /* a bit for each */
  int64_t guess;                   /* a bit for each k; 0 until there is one */
  int64_t truth;                   /* the same for those that do occur */
} Hunt;

HuntStage hunt_stage(const Hunt *hunt);
/* If not, it refuses with what must come first. */
bool hunt_has_reached(const Hunt *hunt, HuntStage stage, GError **error);
/* The index of the solution at this point or its mirror image; -1 if there is none. */
int hunt_solution_at(const Hunt *hunt, Point point);
/* "3 4" if `between` is a blank; to be freed. */
char *guess_in_words(int64_t guess, const char *between);

static inline Vieta hunt_pair_at(const Hunt *hunt, Point point) {
  return vieta_at(hunt->vieta.problem, point.x, point.y);
}

static inline bool hunt_is_won(const Hunt *hunt) {
  return hunt_stage(hunt) == STAGE_DESCENT && vieta_is_at_base(&hunt->vieta);
}

static inline Box hunt_grid(const Hunt *hunt) {
  return (Box){{1, 1}, {hunt->side, hunt->side}};
}

/* Hooks of GameKind. */
void *hunt_start(const char *arguments, GError **error);
char *hunt_deal(const void *state, Deal deal);
bool hunt_parse(const void *state, const char **text, const Move *previous, Move *move,
                GError **error);
void hunt_format(const Move *move, GString *out);
bool hunt_play(void *state, const Move *move, GError **error);
void hunt_unplay(void *state, const Move *move);
bool hunt_advise(const void *state, Move *move, GString *why);
bool hunt_answer(const void *state, GString *out, GError **error);
