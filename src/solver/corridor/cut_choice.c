#include "solver/corridor/cut_choice.h"

#include "solver/goals/morph_cut.h"

/* Tuned on problems of the English and French boards. */
enum {
  FEWEST_SAMPLES = 256,
  MOST_SAMPLES = 2048,
  FEWEST_LESSONS = 4,
  POSITIONS_PER_SAMPLE = 16,
  MOST_LESSONS = 100,
  POSITIONS_PER_LESSON = 3000
};

typedef struct {
  const ByteTables *tables;
  int bits, words;
  GArray *pool;
  GArray *keys;  /* end to end */
  GArray *kills; /* for each function of the pool, the set of the samples that it rules out */
  guint samples;
} Sample;

enum { SET_WORDS = MOST_SAMPLES / 64 };

static int32_t *function_at(const Sample *sample, guint index) {
  return &g_array_index(sample->pool, int32_t, index * (sample->bits + 1));
}

static guint count_functions(const Sample *sample) {
  return sample->pool->len / (guint)(sample->bits + 1);
}

static uint64_t *key_at(const Sample *sample, guint index) {
  return &g_array_index(sample->keys, uint64_t, index * sample->words);
}

/* One random child of each of the first positions, whose order is random too. */
static void take_sample(Sample *sample, const Layer *layer, GRand *random) {
  const GArray *jumps = sample->tables->orbits->jumps;
  size_t wanted = CLAMP(layer_size(layer) / POSITIONS_PER_SAMPLE, FEWEST_SAMPLES, MOST_SAMPLES);
  for (size_t slot = 0; slot < MIN(layer->halves[0].slots, layer->halves[1].slots); slot++)
    for (int half = 0; half < 2; half++) {
      if (sample->samples == wanted)
        return;
      const uint64_t *key = table_entry(&layer->halves[half], slot);
      if (table_is_free(&layer->halves[half], key))
        continue;
      guint first = g_rand_int(random) % jumps->len;
      for (guint i = 0; i < jumps->len; i++) {
        BitJump jump = g_array_index(jumps, BitJump, (first + i) % jumps->len);
        if (key_can_play(key, jump)) {
          g_array_append_vals(sample->keys, key, sample->words);
          key_play(key_at(sample, sample->samples++), jump);
          break;
        }
      }
    }
}

/* Adds the kills of the functions that have none yet, and notes them in `dead`. */
static void judge_new_functions(Sample *sample, uint64_t *dead) {
  while (sample->kills->len < count_functions(sample) * SET_WORDS) {
    const int32_t *value = function_at(sample, sample->kills->len / SET_WORDS);
    uint64_t kills[SET_WORDS] = {0};
    for (guint i = 0; i < sample->samples; i++)
      if (worth_of_key(sample->bits, value, key_at(sample, i)) < value[sample->bits])
        key_toggle(kills, i);
    for (int word = 0; word < SET_WORDS; word++)
      dead[word] |= kills[word];
    g_array_append_vals(sample->kills, kills, SET_WORDS);
  }
}

/* With its images, which hold as well since the symmetries keep the goals. */
static void learn_from(Sample *sample, const uint64_t *key, const GArray *goals) {
  const Orbits *orbits = sample->tables->orbits;
  int32_t goal_worth;
  g_autofree int32_t *value =
      find_morph_cut(sample->bits, orbits->jumps, key, (const uint64_t *)goals->data,
                     (int)goals->len / sample->words, &goal_worth);
  for (int symmetry = 0; value && symmetry < orbits->symmetries; symmetry++) {
    for (int bit = 0; bit < sample->bits; bit++)
      g_array_append_val(sample->pool, value[orbits->image_of_bit[symmetry][bit]]);
    g_array_append_val(sample->pool, goal_worth);
  }
}

/* Each is the one that rules out most of what the others leave. */
static void keep_deadliest(Sample *sample) {
  g_autoptr(GArray) chosen = g_array_new(false, false, sizeof(int32_t));
  uint64_t dead[SET_WORDS] = {0};
  for (int cut = 0; cut < LAYER_CUTS; cut++) {
    guint best = 0;
    int most = 0;
    for (guint i = 0; i < count_functions(sample); i++) {
      int kills = 0;
      for (int word = 0; word < SET_WORDS; word++)
        kills += __builtin_popcountll(g_array_index(sample->kills, uint64_t, i * SET_WORDS + word) &
                                      ~dead[word]);
      if (kills > most) {
        most = kills;
        best = i;
      }
    }
    if (!most)
      break;
    for (int word = 0; word < SET_WORDS; word++)
      dead[word] |= g_array_index(sample->kills, uint64_t, best * SET_WORDS + word);
    g_array_append_vals(chosen, function_at(sample, best), sample->bits + 1);
  }
  g_array_set_size(sample->pool, 0);
  g_array_append_vals(sample->pool, chosen->data, chosen->len);
}

void borrow_cuts(GArray *functions, const GArray *others, const KeyLayout *layout,
                 const GArray *goals) {
  for (guint first = 0; first < others->len; first += (guint)layout->bits + 1) {
    const int32_t *value = &g_array_index(others, int32_t, first);
    int32_t goal_worth = least_worth(layout->bits, value, (const uint64_t *)goals->data,
                                     (int)goals->len / layout->words);
    g_array_append_vals(functions, value, layout->bits);
    g_array_append_val(functions, goal_worth);
  }
}

void choose_cuts(GArray *functions, const Layer *layer, const ByteTables *tables,
                 const GArray *goals) {
  size_t lessons = CLAMP(layer_size(layer) / POSITIONS_PER_LESSON, FEWEST_LESSONS, MOST_LESSONS);
  g_autoptr(GArray) keys = g_array_new(false, false, sizeof(uint64_t));
  g_autoptr(GArray) kills = g_array_new(false, false, sizeof(uint64_t));
  g_autoptr(GRand) random = g_rand_new_with_seed(0);
  const KeyLayout *layout = &tables->orbits->layout;
  Sample sample = {tables, layout->bits, layout->words, functions, keys, kills};
  take_sample(&sample, layer, random);
  uint64_t dead[SET_WORDS] = {0};
  judge_new_functions(&sample, dead);
  for (guint i = 0; i < sample.samples && lessons; i++)
    if (!key_has(dead, i)) {
      learn_from(&sample, key_at(&sample, i), goals);
      judge_new_functions(&sample, dead);
      lessons--;
    }
  keep_deadliest(&sample);
}
