#include "games/side/historic/rules.h"

#include "games/side/numbers.h"

const char *const SET_SHAPE_NAMES[SET_SHAPES] = {[SMALL] = "small", [BIG] = "big"};

enum { MOST_FRAMED_BEYOND = 10 /* the goal, for the ends of the last sets */ };

/* An entry of `covers`. */
typedef struct {
  int64_t number; /* first, so that the entry is its own key */
  Set set;
} Cover;

const Set *historic_set_over(const Historic *historic, int64_t number) {
  const Cover *cover = g_hash_table_lookup(historic->covers, &number);
  return cover ? &cover->set : NULL;
}

int64_t historic_clash(const Historic *historic, Set set) {
  for (int member = 0; member < MEMBERS; member++) {
    int64_t number = historic_member(historic, set, member);
    if (historic_set_over(historic, number))
      return number;
  }
  return -1;
}

bool historic_is_won(const Historic *historic) {
  return historic->least_uncovered >= historic->goal;
}

bool historic_is_stuck(const Historic *historic) {
  int64_t least = historic->least_uncovered;
  return !historic_is_won(historic) && historic_clash(historic, (Set){SMALL, least}) >= 0 &&
         historic_clash(historic, (Set){BIG, least}) >= 0;
}

Set historic_greedy_set(const Historic *historic) {
  Set small = {SMALL, historic->least_uncovered};
  return historic_clash(historic, small) < 0 ? small : (Set){BIG, small.least};
}

/* Two sets long, so that sets get in each other's way, but neither trivial nor endless. */
static int64_t usual_goal(int64_t a, int64_t b) {
  enum { NEAREST = 30, FARTHEST = 10000 };
  return CLAMP(2 * (a + b), NEAREST, FARTHEST);
}

void *historic_start(const char *arguments, GError **error) {
  g_autoptr(GArray) numbers = numbers_read(arguments, 1, 2, 3, "historic A B [N]", error);
  if (!numbers)
    return NULL;
  int64_t a = MIN(number_at(numbers, 0), number_at(numbers, 1));
  int64_t b = MAX(number_at(numbers, 0), number_at(numbers, 1));
  if (a == b) {
    error_set(error, ERROR_INVALID, "the two gaps must differ");
    return NULL;
  }
  Historic historic = {.a = a,
                       .b = b,
                       .goal = numbers->len == 3 ? number_at(numbers, 2) : usual_goal(a, b),
                       .covers = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                       .safe_from = g_array_new(false, true, sizeof(int64_t))};
  g_array_set_size(historic.safe_from, 1);
  historic.grid = number_grid_new(
      NUMBER_LIMIT, MIN(historic.goal - 1 + MIN(a + b, MOST_FRAMED_BEYOND), NUMBER_LIMIT));
  return g_memdup2(&historic, sizeof historic);
}

char *historic_deal(const void *state, Deal deal) {
  enum { LEAST_SPAN = 5, MOST_SPAN = 16, GOAL_PER_SPAN = 6 };
  const Historic *historic = state;
  int64_t span = CLAMP(historic->a + historic->b + deal.is_harder, LEAST_SPAN, MOST_SPAN);
  int64_t a = random_between(deal.random, 1, (span - 1) / 2);
  int64_t goal = GOAL_PER_SPAN * span + random_between(deal.random, -2, 2);
  return g_strdup_printf("%" PRId64 " %" PRId64 " %" PRId64, a, span - a, goal);
}

void historic_free(void *state) {
  Historic *historic = state;
  g_hash_table_unref(historic->covers);
  g_array_unref(historic->safe_from);
  g_free(historic);
}

bool historic_parse(const void *state, const char **text, const Move *previous, Move *move,
                    GError **error) {
  Set set;
  if (scan_word(text, SET_SHAPE_NAMES[BIG]))
    set.shape = BIG;
  else if (scan_word(text, SET_SHAPE_NAMES[SMALL]))
    set.shape = SMALL;
  else
    return false;
  if (!scan_integer(text, &set.least))
    return fail(error, "a move names a shape and its least number, as in \"small 0\"");
  *move = move_laying(set);
  return true;
}

void historic_format(const Move *move, GString *out) {
  Set set = set_laid_by(move);
  g_string_append_printf(out, "%s %" PRId64, SET_SHAPE_NAMES[set.shape], set.least);
}

/* The proof needs every set to start below the least uncovered number x, and any that starts at
 * x - a to have been greedy. A set too far on to meet one that is needed does no harm. */
static void note_safety(Historic *historic, Set set) {
  Set greedy = historic_greedy_set(historic);
  int64_t safe_from = historic_safe_from(historic);
  bool is_greedy = set.least == greedy.least && set.shape == greedy.shape;
  if (!is_greedy && set.least < historic->goal + historic->a + historic->b)
    safe_from = MAX(safe_from, set.least + historic->a + 1);
  g_array_append_val(historic->safe_from, safe_from);
}

bool historic_play(void *state, const Move *move, GError **error) {
  Historic *historic = state;
  Set set = set_laid_by(move);
  if (set.least < 0 || set.least > NUMBER_LIMIT)
    return refuse(error, "a set starts at a number from 0 to the limit of 10^18");
  int64_t clash = historic_clash(historic, set);
  if (clash >= 0)
    return refuse(error, "the %s set at %" PRId64 " would cover %" PRId64 " a second time",
                  SET_SHAPE_NAMES[set.shape], set.least, clash);
  note_safety(historic, set);
  for (int member = 0; member < MEMBERS; member++) {
    Cover cover = {historic_member(historic, set, member), set};
    g_hash_table_add(historic->covers, g_memdup2(&cover, sizeof cover));
  }
  while (historic_set_over(historic, historic->least_uncovered))
    historic->least_uncovered++;
  return true;
}

void historic_unplay(void *state, const Move *move) {
  Historic *historic = state;
  Set set = set_laid_by(move);
  for (int member = 0; member < MEMBERS; member++) {
    int64_t number = historic_member(historic, set, member);
    g_hash_table_remove(historic->covers, &number);
  }
  g_array_set_size(historic->safe_from, historic->safe_from->len - 1);
  historic->least_uncovered = MIN(historic->least_uncovered, set.least);
}
