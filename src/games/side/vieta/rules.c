#include "games/side/vieta/rules.h"

#include "games/side/numbers.h"

/* The denominator must not be 0. */
static int64_t least_number(VietaProblem problem) {
  return asks_for_squares(problem) ? 0 : 1;
}

Wide vieta_numerator(const Vieta *vieta) {
  Wide a = vieta->pair[LETTER_A];
  Wide b = vieta->pair[LETTER_B];
  return a * a + b * b + vieta->problem.above;
}

Wide vieta_denominator(const Vieta *vieta) {
  return (Wide)vieta->pair[LETTER_A] * vieta->pair[LETTER_B] + vieta->problem.below;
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
  return fixed * fixed + vieta->problem.above - vieta->k * vieta->problem.below;
}

bool vieta_is_at_base(const Vieta *vieta) {
  Wide root = vieta_other_root(vieta, larger_letter(vieta));
  return root < least_number(vieta->problem) || root >= larger_number(vieta);
}

Vieta vieta_at(VietaProblem problem, int64_t a, int64_t b) {
  Vieta vieta = {problem, {a, b}, .first_pair = {a, b}};
  vieta.is_solution = vieta_numerator(&vieta) % vieta_denominator(&vieta) == 0;
  vieta.k = vieta_numerator(&vieta) / vieta_denominator(&vieta);
  return vieta;
}

Vieta vieta_at_start(const Vieta *vieta) {
  return vieta_at(vieta->problem, vieta->first_pair[LETTER_A], vieta->first_pair[LETTER_B]);
}

Vieta *vieta_new(VietaProblem problem, const char *arguments, const char *usage, GError **error) {
  g_autoptr(GArray) numbers = numbers_read(arguments, least_number(problem), 2, 2, usage, error);
  if (!numbers)
    return NULL;
  Vieta vieta = vieta_at(problem, number_at(numbers, 0), number_at(numbers, 1));
  return g_memdup2(&vieta, sizeof vieta);
}

bool vieta_flip(Vieta *vieta, Letter letter, GError **error) {
  if (!vieta->is_solution)
    return refuse(error, "this pair is not a solution, so there is no whole k and no chain");
  Wide root = vieta_other_root(vieta, letter);
  if (root > NUMBER_LIMIT)
    return refuse(error, "the other root is over the limit of 10^18");
  if (root < least_number(vieta->problem))
    return refuse(error, "the other root is %s, which is negative: the chain ends here",
                  wide_text(root).text);
  vieta->pair[letter] = (int64_t)root;
  return true;
}

bool vieta_descend(Vieta *vieta) {
  return !vieta_is_at_base(vieta) && vieta_flip(vieta, larger_letter(vieta), NULL);
}

void vieta_list_descent(Vieta vieta, GString *out) {
  do {
    g_string_append_printf(out, "(%" PRId64 ",%" PRId64 ")\n", larger_number(&vieta),
                           smaller_number(&vieta));
  } while (vieta_descend(&vieta));
}

GArray *vieta_least_candidates(VietaProblem problem) {
  GArray *candidates = g_array_new(false, false, sizeof(Vieta));
  for (int a = 1; a <= problem.above; a++)
    for (int b = 1; b <= a; b++) {
      Vieta vieta = vieta_at(problem, a, b);
      if (a == b ? problem.above % (a * a) == 0 : a * a - b * b <= problem.above)
        g_array_append_val(candidates, vieta);
    }
  return candidates;
}

/* Climbs a chain from its base, and adds each pair whose larger number is in the range. */
static void add_pairs_within(Vieta vieta, int64_t least, int64_t most, GArray *pairs) {
  enum { FEWEST_FLIPS = 2 };
  for (int flips = 0; larger_number(&vieta) <= most; flips++) {
    if (flips >= FEWEST_FLIPS && larger_number(&vieta) >= least)
      g_array_append_val(pairs, vieta);
    vieta_flip(&vieta, other_letter(larger_letter(&vieta)), NULL);
  }
}

/* Any pair, on any chain, of about the size that is wanted. */
char *vieta_deal(const void *state, Deal deal) {
  enum { SMALLEST = 100, LARGEST = 100000000, LEEWAY = 4, LARGEST_ROOT_OF_K = 12 };
  const Vieta *vieta = state;
  int64_t size = CLAMP(MAX(vieta->first_pair[0], vieta->first_pair[1]), SMALLEST, LARGEST);
  g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(Vieta));
  for (int64_t most = size * LEEWAY; pairs->len < 2; most *= 2) {
    int64_t least = deal.is_harder ? size + 1 : size / LEEWAY;
    g_array_set_size(pairs, 0);
    if (!asks_for_squares(vieta->problem))
      add_pairs_within(vieta_at(QUOTIENT_IS_THREE, 1, 1), least, most, pairs);
    for (int root = 2; asks_for_squares(vieta->problem) && root <= LARGEST_ROOT_OF_K; root++)
      if ((Wide)root * root != vieta->k)
        add_pairs_within(vieta_at(QUOTIENT_IS_SQUARE, root, 0), least, most, pairs);
  }
  const Vieta *dealt =
      &g_array_index(pairs, Vieta, g_rand_int_range(deal.random, 0, (gint32)pairs->len));
  return g_strdup_printf("%" PRId64 " %" PRId64, larger_number(dealt), smaller_number(dealt));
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
    return fail(error, "a move looks like \"flip a to 8\", or \"flip b\"");
  move->to.x = scan_word(text, "to");
  if (move->to.x && !scan_integer(text, &move->amount))
    return fail(error, "name the other root, as in \"flip %c to 8\"", letter_name(move->kind));
  return true;
}

void vieta_format(const Move *move, GString *out) {
  g_string_append_printf(out, "flip %c", letter_name(move->kind));
  if (move->to.x)
    g_string_append_printf(out, " to %" PRId64, move->amount);
}

/* It says where to look, and not what the root is. */
static bool refuse_root(const Vieta *vieta, Letter letter, int64_t root, GError **error) {
  char name = letter_name(letter);
  char fixed = letter_name(other_letter(letter));
  if (root == vieta->pair[letter])
    return refuse(error, "that is the root that %c has now; there is another", name);
  return refuse(error,
                "with %c = %" PRId64
                " the quotient is not %s; keep %c, and the two roots for %c add up to k%c",
                name, root, wide_text(vieta->k).text, fixed, name, fixed);
}

bool vieta_play(void *state, const Move *move, GError **error) {
  const Vieta *vieta = state;
  if (move->to.x && vieta->is_solution && move->amount != vieta_other_root(vieta, move->kind))
    return refuse_root(vieta, move->kind, move->amount, error);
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
  Letter letter = larger_letter(vieta);
  *move =
      (Move){.kind = (int)letter, .to.x = 1, .amount = (int64_t)vieta_other_root(vieta, letter)};
  g_string_append_printf(why, "%s leads down, to k%c - %c = %s × %" PRId64 " - %" PRId64 ".",
                         larger_number(vieta) > smaller_number(vieta) ? "The larger number"
                                                                      : "Either number",
                         letter_name(other_letter(letter)), letter_name(letter),
                         wide_text(vieta->k).text, smaller_number(vieta), larger_number(vieta));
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
  vieta_list_descent(*vieta, out);
  return true;
}
