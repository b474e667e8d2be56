#include "games/side/historic/rules.h"

#include "base/text.h"
#include "games/side/numbers.h"
#include "system/output.h"

const char *const SET_SHAPE_NAMES[SET_SHAPES] = {[SMALL] = "small", [BIG] = "big"};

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
                       .covers = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
  return g_memdup2(&historic, sizeof historic);
}

void historic_free(void *state) {
  Historic *historic = state;
  g_hash_table_unref(historic->covers);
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

bool historic_play(void *state, const Move *move, GError **error) {
  Historic *historic = state;
  Set set = set_laid_by(move);
  if (set.least < 0 || set.least > NUMBER_LIMIT)
    return refuse(error, "a set starts at a number from 0 to the limit of 10^18");
  int64_t clash = historic_clash(historic, set);
  if (clash >= 0)
    return refuse(error, "the %s set at %" PRId64 " would cover %" PRId64 " a second time",
                  SET_SHAPE_NAMES[set.shape], set.least, clash);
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
  historic->least_uncovered = MIN(historic->least_uncovered, set.least);
}

bool historic_advise(const void *state, Move *move, GString *why) {
  const Historic *historic = state;
  if (historic_is_won(historic)) {
    g_string_append(why, "Everything is covered.");
    return false;
  }
  if (historic_is_stuck(historic)) {
    g_string_append(why, "Neither set fits at the least uncovered number; undo some.");
    return false;
  }
  Set set = {SMALL, historic->least_uncovered};
  int64_t clash = historic_clash(historic, set);
  if (clash < 0) {
    g_string_append(why, "The greedy choice: the small set, at the least uncovered number.");
  } else {
    set.shape = BIG;
    g_string_append_printf(
        why, "The greedy choice: the small set would hit %" PRId64 ", so the big one.", clash);
  }
  *move = move_laying(set);
  return true;
}

/* The greedy covering can run to billions of sets, so the answer does not keep them. What it does
 * at a number depends only on which sets began in the a + b places before, and a ring holds those.
 */

enum { LONGEST_RING = 200000000 };

typedef enum { BEGAN_NOTHING, BEGAN_SMALL, BEGAN_BIG } Began;

typedef struct {
  uint8_t *began; /* a Began for each of the last `length` numbers */
  int64_t length;
  int64_t number; /* that the covering has come to */
  int64_t slot;   /* number % length */
} Ring;

static Began began_before(const Ring *ring, int64_t distance) {
  if (distance > ring->number)
    return BEGAN_NOTHING;
  int64_t slot = ring->slot - distance;
  return ring->began[slot < 0 ? slot + ring->length : slot];
}

static void ring_advance(Ring *ring, Began began) {
  ring->began[ring->slot] = began;
  ring->number++;
  ring->slot++;
  if (ring->slot == ring->length)
    ring->slot = 0;
}

/* For the number x that the ring has come to. */
static Began greedy_choice(const Ring *ring, int64_t a, int64_t b) {
  /* x is the middle of a small set, the middle of a big one, or the end of either. */
  bool is_covered = began_before(ring, a) == BEGAN_SMALL || began_before(ring, b) == BEGAN_BIG ||
                    began_before(ring, a + b) != BEGAN_NOTHING;
  if (is_covered)
    return BEGAN_NOTHING;
  /* x + a is the end of either set, or the middle of a big one. */
  bool is_small_blocked =
      began_before(ring, b) != BEGAN_NOTHING || began_before(ring, b - a) == BEGAN_BIG;
  return is_small_blocked ? BEGAN_BIG : BEGAN_SMALL;
}

static void print_set(const Historic *historic, Set set, GString *out) {
  char line[MEMBERS * sizeof "9223372036854775807"];
  char *end = line;
  for (int member = 0; member < MEMBERS; member++) {
    end = text_put_integer(end, historic_member(historic, set, member));
    *end++ = member == GREATEST_MEMBER ? '\n' : ' ';
  }
  output_stream(g_string_append_len(out, line, end - line));
}

bool historic_answer(const void *state, GString *out, GError **error) {
  const Historic *historic = state;
  int64_t length = MIN(historic->a + historic->b, historic->goal) + 1;
  if (length > LONGEST_RING)
    return fail(error, "A + B and N are both over the limit of %d", LONGEST_RING);
  g_autofree uint8_t *slots = g_malloc0((size_t)length);
  Ring ring = {.began = slots, .length = length};
  g_string_append(out, "answer: covered\n");
  while (ring.number < historic->goal) {
    Began began = greedy_choice(&ring, historic->a, historic->b);
    if (began != BEGAN_NOTHING)
      print_set(historic, (Set){began == BEGAN_BIG ? BIG : SMALL, ring.number}, out);
    ring_advance(&ring, began);
  }
  return true;
}
