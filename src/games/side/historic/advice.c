#include "games/side/historic/advice.h"

#include "base/text.h"
#include "games/side/historic/search.h"
#include "system/output.h"

enum { STEPS_FOR_HINT = 100000, STEPS_FOR_ANSWER = 3000000 };

bool historic_advise(const void *state, Move *move, GString *why) {
  const Historic *historic = state;
  if (historic_is_won(historic)) {
    g_string_append(why, "Everything is covered.");
    return false;
  }
  g_autoptr(GArray) sets = g_array_new(false, false, sizeof(Set));
  Covering covering = historic_search(historic, STEPS_FOR_HINT, sets);
  if (covering != COVERING_FOUND) {
    g_string_append(
        why, covering == COVERING_IMPOSSIBLE
                 ? "These sets cannot be completed: every way was tried. Undo some."
                 : "No way to complete these sets was found in the time, though there may be one.");
    return false;
  }
  Set greedy = historic_greedy_set(historic);
  Set set = sets->len ? g_array_index(sets, Set, 0) : greedy;
  *move = move_laying(set);
  if (set.shape != greedy.shape)
    g_string_append(
        why, "The small set fits, but after the sets that you have laid it leads to a dead end.");
  else if (set.shape == SMALL)
    g_string_append(why, "The greedy choice: the small set, at the least uncovered number.");
  else
    g_string_append_printf(
        why, "The greedy choice: the small set would hit %" PRId64 ", so the big one.",
        historic_clash(historic, (Set){SMALL, set.least}));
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

/* What the player has begun at this number, or else the next of `sets` if that begins there. */
static Began chosen_at(const Historic *historic, int64_t number, const GArray *sets, guint *next) {
  const Set *set = historic_set_over(historic, number);
  if (!set && *next < sets->len && g_array_index(sets, Set, *next).least == number)
    set = &g_array_index(sets, Set, (*next)++);
  if (!set || set->least != number)
    return BEGAN_NOTHING;
  return set->shape == SMALL ? BEGAN_SMALL : BEGAN_BIG;
}

/* It lists the sets that have been laid too. */
bool historic_answer(const void *state, GString *out, GError **error) {
  const Historic *historic = state;
  int64_t length = MIN(historic->a + historic->b, historic->goal) + 1;
  if (length > LONGEST_RING)
    return fail(error, "A + B and N are both over the limit of %d", LONGEST_RING);
  g_autoptr(GArray) sets = g_array_new(false, false, sizeof(Set));
  Covering covering = historic_search(historic, STEPS_FOR_ANSWER, sets);
  if (covering == COVERING_TOO_HARD)
    return fail(error, "completing these sets takes more than the limit of %d steps",
                STEPS_FOR_ANSWER);
  if (covering == COVERING_IMPOSSIBLE) {
    g_string_append(out, "answer: stuck\nthe sets that have been laid cannot be completed\n");
    return true;
  }
  int64_t greedy_from = MAX(historic->least_uncovered, historic_safe_from(historic));
  if (sets->len)
    greedy_from = MAX(greedy_from, g_array_index(sets, Set, sets->len - 1).least + 1);
  g_autofree uint8_t *slots = g_malloc0((size_t)length);
  Ring ring = {.began = slots, .length = length};
  g_string_append(out, "answer: covered\n");
  for (guint next = 0; ring.number < historic->goal;) {
    Began began = ring.number < greedy_from ? chosen_at(historic, ring.number, sets, &next)
                                            : greedy_choice(&ring, historic->a, historic->b);
    if (began != BEGAN_NOTHING)
      print_set(historic, (Set){began == BEGAN_BIG ? BIG : SMALL, ring.number}, out);
    ring_advance(&ring, began);
  }
  return true;
}
