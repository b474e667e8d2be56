#include "solver/goals/morph_cut.h"

#include <math.h>

enum {
  GREATEST_VALUE = 1 << 11, /* mending may add thrice this; on 2^16 squares, that fits a Worth */
  SWEEPS = 200,
};

int32_t worth_of_key(int bits, const int32_t *value, const uint64_t *key) {
  int32_t worth = 0;
  for (int word = 0; 64 * word < bits; word++)
    for (uint64_t pegs = key[word]; pegs; pegs &= pegs - 1)
      worth += value[64 * word + __builtin_ctzll(pegs)];
  return worth;
}

int32_t least_worth(int bits, const int32_t *value, const uint64_t *keys, int count) {
  int32_t least = INT32_MAX;
  for (int i = 0; i < count; i++)
    least = MIN(least, worth_of_key(bits, value, keys + i * ((bits + 63) / 64)));
  return least;
}

/* Keys end to end, and how much of each is aimed at. The shares add up to 1. */
typedef struct {
  const uint64_t *keys;
  int count, words;
  double *share;
} Goals;

/* Moves some of the aim to this goal from the other, or back, whichever lacks less. */
static void shift_aim(Goals goals, int goal, int other, double *lack) {
  const uint64_t *key = goals.keys + goal * goals.words;
  const uint64_t *other_key = goals.keys + other * goals.words;
  double slope = 0;
  int differences = 0;
  for (int word = 0; word < goals.words; word++)
    for (uint64_t bits = key[word] ^ other_key[word]; bits; bits &= bits - 1, differences++) {
      int bit = 64 * word + __builtin_ctzll(bits);
      slope += key_has(key, bit) ? -lack[bit] : lack[bit];
    }
  double more = CLAMP(slope / differences, -goals.share[goal], goals.share[other]);
  goals.share[goal] += more;
  goals.share[other] -= more;
  for (int word = 0; word < goals.words; word++)
    for (uint64_t bits = key[word] ^ other_key[word]; bits; bits &= bits - 1) {
      int bit = 64 * word + __builtin_ctzll(bits);
      lack[bit] += key_has(key, bit) ? more : -more;
    }
}

/* Plays fractions of jumps, in any order and with no regard for the rules, to bring the position as
 * near to the goal as least squares can. What each square then still lacks is nearly a pagoda
 * function, since a jump that would gain by it would have been played more. */
static double *find_lack(int bits, const GArray *jumps, const uint64_t *key, Goals goals) {
  static const double OVERSHOOT = 1.6; /* speeds the descent; must be under 2 */
  double *lack = g_new(double, bits);
  g_autofree double *played = g_new0(double, jumps->len);
  for (int bit = 0; bit < bits; bit++)
    lack[bit] = key_has(goals.keys, bit) - key_has(key, bit);
  goals.share[0] = 1;
  for (int sweep = 0; sweep < SWEEPS; sweep++) {
    for (int goal = 0; goals.count > 1 && goal < goals.count; goal++)
      shift_aim(goals, goal, (goal + 1 + sweep % (goals.count - 1)) % goals.count, lack);
    for (guint i = 0; i < jumps->len; i++) {
      BitJump jump = g_array_index(jumps, BitJump, i);
      double gain = lack[jump.to] - lack[jump.from] - lack[jump.over];
      double more = MAX(gain * (OVERSHOOT / 3), -played[i]);
      played[i] += more;
      lack[jump.from] += more;
      lack[jump.over] += more;
      lack[jump.to] -= more;
    }
  }
  return lack;
}

/* Adding 1 to every value adds 1 to what every jump wastes, which mends any that would gain. */
static int32_t *pagoda_near(int bits, const GArray *jumps, const double *lack) {
  double greatest = 1e-9;
  for (int bit = 0; bit < bits; bit++)
    greatest = MAX(greatest, fabs(lack[bit]));
  int32_t *value = g_new0(int32_t, bits);
  for (int bit = 0; bit < bits; bit++)
    value[bit] = (int32_t)lround(lack[bit] / greatest * GREATEST_VALUE);
  int32_t gain = 0;
  for (guint i = 0; i < jumps->len; i++) {
    BitJump jump = g_array_index(jumps, BitJump, i);
    gain = MAX(gain, value[jump.to] - value[jump.from] - value[jump.over]);
  }
  for (int bit = 0; bit < bits; bit++)
    value[bit] += gain;
  return value;
}

int32_t *find_morph_cut(int bits, const GArray *jumps, const uint64_t *key, const uint64_t *goals,
                        int goal_count, int32_t *goal_worth) {
  int words = (bits + 63) / 64;
  g_autofree double *shares = g_new0(double, goal_count);
  g_autofree double *lack = find_lack(bits, jumps, key, (Goals){goals, goal_count, words, shares});
  g_autofree int32_t *value = pagoda_near(bits, jumps, lack);
  *goal_worth = least_worth(bits, value, goals, goal_count);
  return worth_of_key(bits, value, key) < *goal_worth ? g_steal_pointer(&value) : NULL;
}

bool learn_morph_cut(Cuts *cuts, const GArray *jumps, const uint64_t *key, const uint64_t *goal) {
  int32_t goal_worth;
  g_autofree int32_t *value = find_morph_cut(cuts->places, jumps, key, goal, 1, &goal_worth);
  if (value)
    cuts_add(cuts, value, goal_worth);
  return value;
}
