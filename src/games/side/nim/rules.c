#include "games/side/nim/rules.h"

#include "base/text.h"
#include "games/side/players.h"

enum { MOST_HEAPS = 1000 };

int64_t nim_largest_heap(const Nim *nim) {
  int64_t largest = 1;
  int64_t most_coins = 0;
  for (int64_t heap = 1; heap <= nim_heap_count(nim); heap++)
    if (nim_coins_in(nim, heap) > most_coins) {
      largest = heap;
      most_coins = nim_coins_in(nim, heap);
    }
  return largest;
}

bool nim_is_over(const Nim *nim) {
  for (int64_t heap = 1; heap <= nim_heap_count(nim); heap++)
    if (nim_coins_in(nim, heap) > 0)
      return false;
  return true;
}

int64_t nim_xor(const Nim *nim) {
  int64_t sum = 0;
  for (int64_t heap = 1; heap <= nim_heap_count(nim); heap++)
    sum ^= nim_coins_in(nim, heap);
  return sum;
}

int64_t nim_winning_take(const Nim *nim, int64_t heap, int64_t sum) {
  int64_t coins = nim_coins_in(nim, heap);
  return MAX(coins - (coins ^ sum), 0);
}

void *nim_start(const char *arguments, GError **error) {
  GArray *heaps =
      numbers_read(arguments, 0, 1, MOST_HEAPS, "nim HEAP..., with at most 1000 heaps", error);
  if (!heaps)
    return NULL;
  Nim nim = {.heaps = heaps};
  for (guint i = 0; i < heaps->len; i++)
    nim.first_coins = MIN(nim.first_coins + number_at(heaps, i), NUMBER_LIMIT);
  nim.first_largest = MAX(nim_coins_in(&nim, nim_largest_heap(&nim)), 1);
  return g_memdup2(&nim, sizeof nim);
}

void nim_free(void *state) {
  Nim *nim = state;
  g_array_unref(nim->heaps);
  g_free(nim);
}

bool nim_parse(const void *state, const char **text, const Move *previous, Move *move,
               GError **error) {
  if (!scan_word(text, "take"))
    return false;
  if (scan_integer(text, &move->amount) && scan_word(text, "from")) {
    scan_word(text, "heap"); /* which may be left out */
    if (scan_integer(text, &move->from.y))
      return true;
  }
  return fail(error, "a move looks like \"take 2 from heap 3\"");
}

void nim_format(const Move *move, GString *out) {
  g_string_append_printf(out, "take %" PRId64 " from heap %" PRId64, move->amount, move->from.y);
}

static void add_coins_and_pass_turn(Nim *nim, int64_t heap, int64_t coins) {
  g_array_index(nim->heaps, int64_t, heap - 1) += coins;
  nim->mover = opponent_of(nim->mover);
}

bool nim_play(void *state, const Move *move, GError **error) {
  Nim *nim = state;
  int64_t heap = move->from.y;
  if (heap < 1 || heap > nim_heap_count(nim))
    return refuse(error, "the heaps are numbered from 1 to %" PRId64, nim_heap_count(nim));
  if (move->amount < 1)
    return refuse(error, "a move takes at least one coin");
  int64_t coins = nim_coins_in(nim, heap);
  if (move->amount > coins)
    return refuse(error, "heap %" PRId64 " has only %" PRId64 " coin%s", heap, coins,
                  plural(coins));
  add_coins_and_pass_turn(nim, heap, -move->amount);
  return true;
}

void nim_unplay(void *state, const Move *move) {
  add_coins_and_pass_turn(state, move->from.y, move->amount);
}

int nim_turn(const void *state) {
  const Nim *nim = state;
  return nim_is_over(nim) ? -1 : nim->mover;
}

bool nim_advise(const void *state, Move *move, GString *why) {
  const Nim *nim = state;
  if (nim_is_over(nim)) {
    g_string_append(why, "The game is over.");
    return false;
  }
  int64_t sum = nim_xor(nim);
  if (sum == 0) {
    /* Taking little leaves the opponent the most chances to go wrong. */
    *move = move_taking(1, nim_largest_heap(nim));
    g_string_append(why, "The XOR is 0, so every move loses to best play.");
    return true;
  }
  /* Some heap has the XOR's highest bit, and that one will do. */
  int64_t heap = 1;
  while (!nim_winning_take(nim, heap, sum))
    heap++;
  *move = move_taking(nim_winning_take(nim, heap, sum), heap);
  g_string_append(why, "It leaves heaps whose XOR is 0.");
  return true;
}

bool nim_answer(const void *state, GString *out, GError **error) {
  const Nim *nim = state;
  int64_t sum = nim_xor(nim);
  answer_with_winner(nim->mover, sum != 0, out);
  g_string_append_printf(out, "xor: %" PRId64 "\n", sum);
  for (int64_t heap = 1; heap <= nim_heap_count(nim); heap++) {
    Move move = move_taking(nim_winning_take(nim, heap, sum), heap);
    if (move.amount) {
      nim_format(&move, out);
      g_string_append_c(out, '\n');
    }
  }
  return true;
}

/* Equal heaps would cancel, and make it too easy. */
char *nim_deal(const void *state, Deal deal) {
  enum {
    FEWEST_COINS = 12,
    MOST_COINS = 80,
    MORE_COINS = 4,
    COINS_PER_EXTRA_HEAP = 24,
    MOST_DEALT = 6,
    LEEWAY = 2
  };
  const Nim *nim = state;
  int64_t wanted = CLAMP(nim->first_coins + deal.is_harder * MORE_COINS, FEWEST_COINS, MOST_COINS);
  int count = 3 + (int)(wanted / COINS_PER_EXTRA_HEAP);
  for (;;) {
    int64_t heaps[MOST_DEALT] = {0};
    int64_t total = 0, sum = 0;
    bool are_distinct = true;
    for (int i = 0; i < count; i++) {
      heaps[i] = random_between(deal.random, 1, 2 * wanted / count);
      for (int other = 0; other < i; other++)
        are_distinct &= heaps[other] != heaps[i];
      total += heaps[i];
      sum ^= heaps[i];
    }
    if (!are_distinct || ABS(total - wanted) > LEEWAY || (sum == 0) != deal.player_is_second)
      continue;
    GString *text = g_string_new("");
    for (int i = 0; i < count; i++)
      g_string_append_printf(text, "%s%" PRId64, i ? " " : "", heaps[i]);
    return g_string_free(text, false);
  }
}
