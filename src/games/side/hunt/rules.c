#include "games/side/hunt/rules.h"

#include "games/side/numbers.h"

enum { SMALLEST_SIDE = 2, USUAL_SIDE = 14, LARGEST_SIDE = 200 };
enum { LARGEST_ADDED = 7 /* so that k is one digit, and fits the smallest square */ };

HuntStage hunt_stage(const Hunt *hunt) {
  if (hunt->guess)
    return STAGE_DESCENT;
  return __builtin_popcount(hunt->found) == hunt->count ? STAGE_GUESS : STAGE_HUNT;
}

bool hunt_has_reached(const Hunt *hunt, HuntStage stage, GError **error) {
  if (hunt_stage(hunt) >= stage)
    return true;
  if (hunt_stage(hunt) == STAGE_HUNT)
    return refuse(error, "first find all %d solutions on the grid", hunt->count);
  return refuse(error, "first guess which k occur");
}

int hunt_solution_at(const Hunt *hunt, Point point) {
  Point ordered = {MAX(point.x, point.y), MIN(point.x, point.y)};
  for (int index = 0; index < hunt->count; index++)
    if (point_equal(hunt->solutions[index], ordered))
      return index;
  return -1;
}

char *guess_in_words(int64_t guess, const char *between) {
  GString *words = g_string_new("");
  for (int k = 1; k <= LARGEST_GUESS; k++)
    if (guess >> k & 1)
      g_string_append_printf(words, "%s%d", words->len ? between : "", k);
  return g_string_free(words, false);
}

/* It tries every pair, as the player might. */
static Hunt hunt_on_grid(int64_t side, int added) {
  VietaProblem problem = {.above = added};
  Hunt hunt = {.side = side};
  for (int64_t a = 1; a <= side; a++)
    for (int64_t b = 1; b <= a; b++) {
      Vieta vieta = vieta_at(problem, a, b);
      if (!vieta.is_solution)
        continue;
      g_assert(hunt.count < MOST_SOLUTIONS);
      hunt.solutions[hunt.count++] = (Point){a, b};
      if (!vieta_is_at_base(&vieta))
        hunt.vieta = vieta;
    }
  g_autoptr(GArray) candidates = vieta_least_candidates(problem);
  for (guint i = 0; i < candidates->len; i++) {
    const Vieta *candidate = &g_array_index(candidates, Vieta, i);
    if (candidate->is_solution)
      hunt.truth |= (int64_t)1 << candidate->k;
  }
  return hunt;
}

void *hunt_start(const char *arguments, GError **error) {
  scan_word(&arguments, "hunt");
  g_autoptr(GArray) numbers =
      numbers_read(arguments, -NUMBER_LIMIT, 0, 2, "vieta-three hunt [SIDE [N]]", error);
  if (!numbers)
    return NULL;
  int64_t side = numbers->len > 0 ? number_at(numbers, 0) : USUAL_SIDE;
  int64_t added = numbers->len > 1 ? number_at(numbers, 1) : QUOTIENT_IS_THREE.above;
  if (side < SMALLEST_SIDE || side > LARGEST_SIDE || added < 1 || added > LARGEST_ADDED) {
    error_set(error, ERROR_INVALID, "SIDE runs from %d to the limit of %d, and N from 1 to %d",
              SMALLEST_SIDE, LARGEST_SIDE, LARGEST_ADDED);
    return NULL;
  }
  Hunt hunt = hunt_on_grid(side, (int)added);
  if (!hunt.vieta.is_solution) {
    error_set(error, ERROR_INVALID, "that grid is too small: no solution on it leads down");
    return NULL;
  }
  return g_memdup2(&hunt, sizeof hunt);
}

/* A larger grid alone would have the same solutions, so the equation always changes. A harder hunt
 * has one more to find, as nearly as that can be had. */
char *hunt_deal(const void *state, Deal deal) {
  enum { TRIES = 40, FEWEST_SOLUTIONS = 4, LEEWAY = 6, LARGEST_DEALT = 45 };
  const Hunt *before = state;
  int wanted = MAX(before->count + deal.is_harder, FEWEST_SOLUTIONS);
  int64_t most = CLAMP(before->side + LEEWAY, USUAL_SIDE, LARGEST_DEALT);
  Hunt best = {0};
  for (int try = 0; try < TRIES; try++) {
    int added = (int)random_between(deal.random, 1, LARGEST_ADDED - 1);
    if (added >= before->vieta.problem.above)
      added++;
    Hunt hunt = hunt_on_grid(random_between(deal.random, USUAL_SIDE, most), added);
    if (!try || ABS(hunt.count - wanted) < ABS(best.count - wanted))
      best = hunt;
  }
  return g_strdup_printf("hunt %" PRId64 " %d", best.side, best.vieta.problem.above);
}

static bool parse_guess(const char **text, Move *move, GError **error) {
  *move = (Move){.kind = MOVE_GUESS};
  for (int64_t k; scan_integer(text, &k); scan_char(text, ',')) {
    if (k < 1 || k > LARGEST_GUESS)
      return fail(error, "a guess is of numbers from 1 to the limit of %d", LARGEST_GUESS);
    move->amount |= (int64_t)1 << k;
  }
  return move->amount || fail(error, "a guess lists the values of k, as in \"guess 2 5 6\"");
}

bool hunt_parse(const void *state, const char **text, const Move *previous, Move *move,
                GError **error) {
  if (scan_word(text, "guess"))
    return parse_guess(text, move, error);
  if (!scan_word(text, "find"))
    return vieta_parse(state, text, previous, move, error);
  *move = (Move){.kind = MOVE_FIND};
  return scan_point(text, &move->to) || fail(error, "a move looks like \"find (2,1)\"");
}

void hunt_format(const Move *move, GString *out) {
  if (move->kind == MOVE_FIND) {
    g_string_append_printf(out, "find " POINT_FORMAT, POINT_PARTS(move->to));
  } else if (move->kind == MOVE_GUESS) {
    g_autofree char *guess = guess_in_words(move->amount, " ");
    g_string_append_printf(out, "guess %s", guess);
  } else {
    vieta_format(move, out);
  }
}

static bool play_find(Hunt *hunt, Point point, GError **error) {
  if (!box_contains(hunt_grid(hunt), point))
    return refuse(error, "a and b run from 1 to %" PRId64, hunt->side);
  int index = hunt_solution_at(hunt, point);
  Vieta pair = hunt_pair_at(hunt, point);
  if (index < 0)
    return refuse(error, "%s does not divide %s", wide_text(vieta_denominator(&pair)).text,
                  wide_text(vieta_numerator(&pair)).text);
  if (hunt->found >> index & 1)
    return refuse(error, "you have found that one, or its mirror image");
  hunt->found |= 1U << index;
  return true;
}

static bool play_flip(Hunt *hunt, const Move *move, GError **error) {
  Vieta after = hunt->vieta;
  if (!vieta_play(&after, move, error))
    return false;
  if (larger_number(&after) > hunt->side)
    return refuse(error, "that leads up, and off the grid");
  hunt->vieta = after;
  return true;
}

bool hunt_play(void *state, const Move *move, GError **error) {
  Hunt *hunt = state;
  if (move->kind == MOVE_FIND)
    return play_find(hunt, move->to, error);
  if (move->kind != MOVE_GUESS)
    return hunt_has_reached(hunt, STAGE_DESCENT, error) && play_flip(hunt, move, error);
  if (!hunt_has_reached(hunt, STAGE_GUESS, error))
    return false;
  if (hunt_stage(hunt) == STAGE_DESCENT)
    return refuse(error, "you have made your guess");
  hunt->guess = move->amount;
  return true;
}

void hunt_unplay(void *state, const Move *move) {
  Hunt *hunt = state;
  int index = move->kind == MOVE_FIND ? hunt_solution_at(hunt, move->to) : -1;
  if (index >= 0)
    hunt->found &= ~(1U << index);
  else if (move->kind == MOVE_GUESS)
    hunt->guess = 0;
  else
    vieta_unplay(state, move);
}

bool hunt_advise(const void *state, Move *move, GString *why) {
  const Hunt *hunt = state;
  HuntStage stage = hunt_stage(hunt);
  if (stage == STAGE_DESCENT)
    return vieta_advise(state, move, why);
  if (stage == STAGE_GUESS) {
    *move = (Move){.kind = MOVE_GUESS, .amount = hunt->truth};
    g_string_append(why, "Every solution leads down to a small one with the same k.");
  } else {
    *move = (Move){.kind = MOVE_FIND, .to = hunt->solutions[__builtin_ctz(~hunt->found)]};
    g_string_append(why, "It is the smallest that you have not found.");
  }
  return true;
}

bool hunt_answer(const void *state, GString *out, GError **error) {
  const Hunt *hunt = state;
  g_autofree char *quotients = guess_in_words(hunt->truth, " or ");
  g_string_append_printf(out, "answer: k = %s\n", quotients);
  vieta_list_descent(hunt->vieta, out);
  return true;
}
