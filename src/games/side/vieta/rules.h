/* Vieta jumping. With one number and the quotient k fixed, the other number is a root of a
 * quadratic, and a move flips it to the other root. Flipping a and b in turn walks along a chain
 * in which any two neighbours are a solution. For (a² + b²) / (ab + 1) = 4:
 *
 *     0   2   8   30   112   418 ...       flipping 112 in (112,30) gives (8,30)
 *
 * The proof flips the larger number until no flip leads lower, and reads k off that base case. */
#pragma once

#include "game/kind.h"
#include "games/side/wide.h"

/* a² + b² + above = k (ab + below), in which exactly one of the two is 0.
 * With b fixed, a is a root of  X² - kb X + (b² + above - k below) = 0. */
typedef struct {
  int above, below;
} VietaProblem;

static const VietaProblem QUOTIENT_IS_SQUARE = {.below = 1};
static const VietaProblem QUOTIENT_IS_THREE = {.above = 1};

static inline bool asks_for_squares(VietaProblem problem) {
  return problem.below != 0;
}

/* Which number of the pair. It is also the `kind` of the Move that flips it, whose `to.x` is 1 if
 * it names the other root, and whose `amount` is then that root. */
typedef enum { LETTER_A, LETTER_B } Letter;

/* A plain value, so a copy can be flipped to look along the chain. */
typedef struct {
  VietaProblem problem;
  int64_t pair[2];
  bool is_solution;
  Wide k; /* if it is a solution */
  int64_t first_pair[2];
} Vieta;

static inline Letter other_letter(Letter letter) {
  return letter == LETTER_A ? LETTER_B : LETTER_A;
}

static inline char letter_name(Letter letter) {
  return letter == LETTER_A ? 'a' : 'b';
}

/* If the two are equal, a counts as the larger. */
static inline Letter larger_letter(const Vieta *vieta) {
  return vieta->pair[LETTER_B] > vieta->pair[LETTER_A] ? LETTER_B : LETTER_A;
}

static inline int64_t larger_number(const Vieta *vieta) {
  return MAX(vieta->pair[LETTER_A], vieta->pair[LETTER_B]);
}

static inline int64_t smaller_number(const Vieta *vieta) {
  return MIN(vieta->pair[LETTER_A], vieta->pair[LETTER_B]);
}

Wide vieta_numerator(const Vieta *vieta);
Wide vieta_denominator(const Vieta *vieta);

/* What this number would flip to. Anything too large to hold is given as NUMBER_LIMIT + 1. */
Wide vieta_other_root(const Vieta *vieta, Letter letter);
/* The product of the two roots, which is the constant term of their quadratic. */
Wide vieta_product_of_roots(const Vieta *vieta, Letter letter);
/* Whether no flip leads lower. */
bool vieta_is_at_base(const Vieta *vieta);

/* The pair must be in range. */
Vieta vieta_at(VietaProblem problem, int64_t a, int64_t b);
/* The pair from which the player set out. */
Vieta vieta_at_start(const Vieta *vieta);
/* NULL if the arguments are not two numbers in range. Free it with g_free. */
Vieta *vieta_new(VietaProblem problem, const char *arguments, const char *usage, GError **error);
/* Refuses, and changes nothing, if the pair is no solution or the other root is out of range. */
bool vieta_flip(Vieta *vieta, Letter letter, GError **error);
/* Flips the larger number, or returns false at the base. */
bool vieta_descend(Vieta *vieta);
/* Each pair from this solution down to the base, one a line. */
void vieta_list_descent(Vieta vieta, GString *out);
/* The few Vietas with a ≥ b that the proof leaves to be tried. Those that are solutions are all the
 * base cases. The problem must not ask for squares, since that has infinitely many. */
GArray *vieta_least_candidates(VietaProblem problem);

/* Hooks of GameKind. */
char *vieta_deal(const void *state, Deal deal);
bool vieta_parse(const void *state, const char **text, const Move *previous, Move *move,
                 GError **error);
void vieta_format(const Move *move, GString *out);
bool vieta_play(void *state, const Move *move, GError **error);
void vieta_unplay(void *state, const Move *move);
bool vieta_advise(const void *state, Move *move, GString *why);
bool vieta_answer(const void *state, GString *out, GError **error);
