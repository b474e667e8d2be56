#include "games/side/vieta/rules.h"

#include "games/side/numbers.h"

/* Both problems have the form  a² + b² + above = k (ab + below).
 * So with b fixed, a is a root of  X² - kb X + (b² + above - k below) = 0. */
static const struct {
  int above, below;
  int64_t least; /* that a number may be */
} FORMS[] = {
    [QUOTIENT_IS_SQUARE] = {.above = 0, .below = 1, .least = 0},
    [QUOTIENT_IS_THREE] = {.above = 1, .below = 0, .least = 1},
};

Wide vieta_numerator(const Vieta *vieta) {
  Wide a = vieta->pair[LETTER_A];
  Wide b = vieta->pair[LETTER_B];
  return a * a + b * b + FORMS[vieta->problem].above;
}

Wide vieta_denominator(const Vieta *vieta) {
  return (Wide)vieta->pair[LETTER_A] * vieta->pair[LETTER_B] + FORMS[vieta->problem].below;
}

Wide vieta_other_root(const Vieta *vieta, Letter letter) {
  Wide fixed = vieta->pair[other_letter(letter)];
  Wide sum_of_roots;
  if (__builtin_mul_overflow(vieta->k, fixed, &sum_of_roots))
    return (Wide)NUMBER_LIMIT + 1;
  return sum_of_roots - vieta->pair[letter];
}

Wide vieta_product_of_roots(const Vieta *vieta, Letter letter) {
  Wide fixed = vieta->pair[other_letter(letter)];
  return fixed * fixed + FORMS[vieta->problem].above - vieta->k * FORMS[vieta->problem].below;
}

bool vieta_is_at_base(const Vieta *vieta) {
  Wide root = vieta_other_root(vieta, larger_letter(vieta));
  return root < FORMS[vieta->problem].least || root >= larger_number(vieta);
}

Vieta *vieta_new(VietaProblem problem, const char *arguments, const char *usage, GError **error) {
  g_autoptr(GArray) numbers = numbers_read(arguments, FORMS[problem].least, 2, 2, usage, error);
  if (!numbers)
    return NULL;
  Vieta vieta = {problem, {number_at(numbers, 0), number_at(numbers, 1)}};
  vieta.is_solution = vieta_numerator(&vieta) % vieta_denominator(&vieta) == 0;
  vieta.k = vieta_numerator(&vieta) / vieta_denominator(&vieta);
  return g_memdup2(&vieta, sizeof vieta);
}

bool vieta_flip(Vieta *vieta, Letter letter, GError **error) {
  if (!vieta->is_solution)
    return refuse(error, "this pair is not a solution, so there is no whole k and no chain");
  Wide root = vieta_other_root(vieta, letter);
  if (root > NUMBER_LIMIT)
    return refuse(error, "the other root is over the limit of 10^18");
  if (root < FORMS[vieta->problem].least)
    return refuse(error, "the other root is %s, which is negative: the chain ends here",
                  wide_text(root).text);
  vieta->pair[letter] = (int64_t)root;
  return true;
}

bool vieta_descend(Vieta *vieta) {
  return !vieta_is_at_base(vieta) && vieta_flip(vieta, larger_letter(vieta), NULL);
}

bool vieta_parse(const void *state, const char **text, const Move *previous, Move *move,
                 GError **error) {
  if (!scan_word(text, "flip"))
    return false;
  if (scan_word(text, "a"))
    move->kind = LETTER_A;
  else if (scan_word(text, "b"))
    move->kind = LETTER_B;
  else
    return fail(error, "flip a, or flip b");
  return true;
}

void vieta_format(const Move *move, GString *out) {
  g_string_append_printf(out, "flip %c", letter_name(move->kind));
}

bool vieta_play(void *state, const Move *move, GError **error) {
  return vieta_flip(state, move->kind, error);
}

/* A flip is its own inverse. */
void vieta_unplay(void *state, const Move *move) {
  vieta_flip(state, move->kind, NULL);
}

bool vieta_advise(const void *state, Move *move, GString *why) {
  const Vieta *vieta = state;
  if (!vieta->is_solution) {
    g_string_append(why, "This pair is not a solution.");
    return false;
  }
  if (vieta_is_at_base(vieta)) {
    g_string_append(why, "This is the base case: no flip leads lower.");
    return false;
  }
  *move = (Move){.kind = (int)larger_letter(vieta)};
  g_string_append(why, "Flipping the larger number leads down the chain.");
  return true;
}

bool vieta_answer(const void *state, GString *out, GError **error) {
  const Vieta *vieta = state;
  if (!vieta->is_solution) {
    g_string_append_printf(out, "answer: not a solution\n%s does not divide %s\n",
                           wide_text(vieta_denominator(vieta)).text,
                           wide_text(vieta_numerator(vieta)).text);
    return true;
  }
  g_string_append_printf(out, "answer: k = %s\n", wide_text(vieta->k).text);
  Vieta descent = *vieta;
  do {
    g_string_append_printf(out, "(%" PRId64 ",%" PRId64 ")\n", larger_number(&descent),
                           smaller_number(&descent));
  } while (vieta_descend(&descent));
  return true;
}
