#include "games/side/subtract/rules.h"

#include "games/side/numbers.h"
#include "games/side/players.h"

enum { MOST_NUMBERS_IN_START = 1000, MOST_RESIDUES_IN_ANSWER = 100 };

/* The takes are the numbers after the heap. */
static bool read_takes(const GArray *numbers, TakeSet *takes, GError **error) {
  if (numbers->len == 1) {
    *takes = take_set_of(1) | take_set_of(3) | take_set_of(4);
    return true;
  }
  *takes = 0;
  for (guint i = 1; i < numbers->len; i++) {
    int64_t take = number_at(numbers, i);
    if (take < 1 || take > LARGEST_TAKE)
      return fail(error, "takes run from 1 to the limit of %d", LARGEST_TAKE);
    *takes |= take_set_of(take);
  }
  return true;
}

void *subtract_start(const char *arguments, GError **error) {
  g_autoptr(GArray) numbers =
      numbers_read(arguments, 0, 1, MOST_NUMBERS_IN_START, "subtract HEAP [TAKE,TAKE,...]", error);
  TakeSet takes;
  if (!numbers || !read_takes(numbers, &takes, error))
    return NULL;
  int64_t heap = number_at(numbers, 0);
  Subtract subtract = {number_grid_new(heap, heap), outcomes_find(takes), .first_heap = heap,
                       .heap = heap};
  if (!subtract.outcomes.period && heap >= HEAPS_ALWAYS_KNOWN) {
    outcomes_clear(&subtract.outcomes);
    error_set(error, ERROR_INVALID,
              "these takes do not repeat within the limit of %d heaps, so the heap must be smaller "
              "than that",
              HEAPS_ALWAYS_KNOWN);
    return NULL;
  }
  return g_memdup2(&subtract, sizeof subtract);
}

/* Larger heaps have larger takes, and so longer periods. */
char *subtract_deal(const void *state, Deal deal) {
  enum { SMALLEST = 12, LARGEST = 90, LARGER = 5, LEEWAY = 2, HEAP_PER_TAKE = 12, TAKES = 3 };
  const Subtract *subtract = state;
  int64_t wanted = CLAMP(subtract->first_heap + deal.is_harder * LARGER, SMALLEST, LARGEST);
  int64_t largest_take = 4 + wanted / HEAP_PER_TAKE;
  for (;;) {
    int64_t heap = random_between(deal.random, wanted - LEEWAY, wanted + LEEWAY);
    int64_t takes[TAKES];
    takes[0] = random_between(deal.random, 1, 2);
    takes[1] = random_between(deal.random, takes[0] + 1, largest_take - 1);
    takes[2] = random_between(deal.random, takes[1] + 1, largest_take);
    Outcomes outcomes =
        outcomes_find(take_set_of(takes[0]) | take_set_of(takes[1]) | take_set_of(takes[2]));
    bool is_fit = outcomes_is_lost(&outcomes, heap) == deal.player_is_second && outcomes.period > 2;
    outcomes_clear(&outcomes);
    if (is_fit)
      return g_strdup_printf("%" PRId64 " [%" PRId64 ",%" PRId64 ",%" PRId64 "]", heap, takes[0],
                             takes[1], takes[2]);
  }
}

void subtract_free(void *state) {
  Subtract *subtract = state;
  outcomes_clear(&subtract->outcomes);
  g_free(subtract);
}

bool subtract_scan_label(const char **text, bool *is_lost) {
  if (scan_word(text, "lost") || scan_word(text, "p"))
    *is_lost = true;
  else if (scan_word(text, "won") || scan_word(text, "n"))
    *is_lost = false;
  else
    return false;
  return true;
}

bool subtract_parse(const void *state, const char **text, const Move *previous, Move *move,
                    GError **error) {
  int64_t number;
  if (scan_word(text, "take")) {
    if (!scan_integer(text, &number))
      return fail(error, "a move looks like \"take 3\"");
    *move = move_taking(number);
    return true;
  }
  if (scan_word(text, "label")) {
    bool is_lost;
    if (!scan_integer(text, &number) || !subtract_scan_label(text, &is_lost))
      return fail(error, "a label looks like \"label 0 lost\" or \"label 1 won\"");
    *move = move_labelling(number, is_lost);
    return true;
  }
  return false;
}

void subtract_format(const Move *move, GString *out) {
  if (move->kind == MOVE_TAKE)
    g_string_append_printf(out, "take %" PRId64, move->amount);
  else
    g_string_append_printf(out, "label %" PRId64 " %s", move->from.x,
                           move->amount ? "lost" : "won");
}

static bool play_label(Subtract *subtract, int64_t heap, bool as_lost, GError **error) {
  if (subtract->next_to_label > subtract->first_heap)
    return refuse(error, "every heap is labelled");
  if (heap != subtract->next_to_label)
    return refuse(error, "labels go from 0 up to the heap, and the next is %" PRId64,
                  subtract->next_to_label);
  if (as_lost != outcomes_is_lost(&subtract->outcomes, heap)) {
    g_autofree char *reason = outcomes_reason(&subtract->outcomes, heap);
    return refuse(error, "no, %s", reason);
  }
  subtract->next_to_label++;
  return true;
}

static bool play_take(Subtract *subtract, int64_t amount, GError **error) {
  if (!outcomes_allow_take(&subtract->outcomes, amount))
    return refuse(error, "%" PRId64 " is not one of the allowed takes", amount);
  if (amount > subtract->heap)
    return refuse(error, "the heap has only %" PRId64, subtract->heap);
  subtract->heap -= amount;
  subtract->mover = opponent_of(subtract->mover);
  return true;
}

bool subtract_play(void *state, const Move *move, GError **error) {
  if (move->kind == MOVE_LABEL)
    return play_label(state, move->from.x, move->amount != 0, error);
  return play_take(state, move->amount, error);
}

void subtract_unplay(void *state, const Move *move) {
  Subtract *subtract = state;
  if (move->kind == MOVE_LABEL) {
    subtract->next_to_label--;
  } else {
    subtract->heap += move->amount;
    subtract->mover = opponent_of(subtract->mover);
  }
}

bool subtract_is_over(const Subtract *subtract) {
  return outcomes_best_take(&subtract->outcomes, subtract->heap) == 0;
}

int subtract_turn(const void *state) {
  const Subtract *subtract = state;
  return subtract_is_over(subtract) ? -1 : subtract->mover;
}

bool subtract_advise(const void *state, Move *move, GString *why) {
  const Subtract *subtract = state;
  g_autofree char *reason = outcomes_reason(&subtract->outcomes, subtract->heap);
  g_string_append_printf(why, "%s.", reason);
  *move = move_taking(outcomes_best_take(&subtract->outcomes, subtract->heap));
  return move->amount > 0;
}

bool subtract_answer(const void *state, GString *out, GError **error) {
  const Subtract *subtract = state;
  const Outcomes *outcomes = &subtract->outcomes;
  answer_with_winner(subtract->mover, !outcomes_is_lost(outcomes, subtract->heap), out);
  g_autofree char *reason = outcomes_reason(outcomes, subtract->heap);
  g_string_append_printf(out, "%s\n", reason);
  if (outcomes->period) {
    g_autofree char *residues = outcomes_lost_residues(outcomes, MOST_RESIDUES_IN_ANSWER, " ");
    g_string_append_printf(out, "period: %" PRId64 " from %" PRId64 "\nlost residues: %s\n",
                           outcomes->period, outcomes->repeats_from, residues);
  }
  return true;
}
