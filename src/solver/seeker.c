#include "solver/seeker.h"

#include "solver/beam.h"

#include <math.h>

/* Tuned on positions from tests/bench/generate.c. */
enum { FIRST_WIDTH = 4, MOST_MARKS = 8, PRICING_ROUNDS = 40 };
static const double WIDENING = 1.9, SPREAD = 2.2, WASTE = 28, LONELY = 38;
static const double BLAME = 4, BLAME_DECAY = 0.35, BLAME_KEPT = 0.6;

struct Seeker {
  const Arena *arena;
  bool hopeful, won;
  double width;
  int widest; /* that there is thought to be memory for */
  GRand *random;
  float *blame; /* by cell: how often earlier beams left a peg there */
  Tariff *tariff;
  int64_t work; /* positions expanded since the tariff was made */
  GArray *best;
};

Seeker *seeker_new(const Arena *arena, bool hopeful, uint32_t seed) {
  Seeker *seeker = g_new(Seeker, 1);
  *seeker = (Seeker){.arena = arena,
                     .hopeful = hopeful,
                     .width = FIRST_WIDTH,
                     .widest = beam_max_width(arena),
                     .random = g_rand_new_with_seed(seed),
                     .blame = g_new0(float, arena->cells),
                     .best = g_array_new(false, false, sizeof(Hop))};
  return seeker;
}

void seeker_free(Seeker *seeker) {
  g_rand_free(seeker->random);
  g_free(seeker->blame);
  tariff_free(seeker->tariff);
  g_array_unref(seeker->best);
  g_free(seeker);
}

/* A number around `middle`, at most `factor` times larger or smaller. */
static float around(Seeker *seeker, double middle, double factor) {
  return (float)(middle * pow(factor, g_rand_double_range(seeker->random, -1, 1)));
}

/* The pegs that a failed line leaves behind should have been dealt with sooner. */
static void blame_leftovers(Seeker *seeker, const GArray *hops) {
  const Arena *arena = seeker->arena;
  g_autofree uint8_t *left = g_memdup2(arena->peg, arena->cells);
  for (guint i = 0; i < hops->len; i++) {
    Hop hop = g_array_index(hops, Hop, i);
    for (int along = 0; along < 3; along++)
      left[hop.from + along * arena->step[hop.way]] ^= 1;
  }
  g_autofree double *near = arena_weights(arena, left, BLAME_DECAY);
  g_autofree double *company = arena_weights(arena, arena->peg, GOLDEN_WEIGHT);
  for (int cell = 0; cell < arena->cells; cell++)
    seeker->blame[cell] =
        (float)(BLAME_KEPT * seeker->blame[cell] + BLAME * near[cell] / (1 + company[cell]));
}

/* Prices anew, with as many marks as the beams since the last pricing have earned. */
static void renew_tariff(Seeker *seeker, Budget *budget) {
  const Arena *arena = seeker->arena;
  int marks = 0;
  while (marks < MOST_MARKS && 1.5 * arena->cells * pow(2.5, marks + 1) < (double)seeker->work)
    marks++;
  if (marks < 2)
    return;
  Tariff *renewed = tariff_new(arena, arena->peg, marks, PRICING_ROUNDS, seeker->tariff, budget);
  if (renewed) {
    tariff_free(seeker->tariff);
    seeker->tariff = renewed;
  }
  seeker->work = 0;
}

bool seeker_run(Seeker *seeker, int width, Budget *budget) {
  const Arena *arena = seeker->arena;
  g_autoptr(GArray) hops = g_array_new(false, false, sizeof(Hop));
  int enough = seeker->hopeful ? arena->pegs : arena->pegs - 2;
  while (!seeker->won && (int)seeker->best->len < enough && seeker->width <= width &&
         !budget_spent(budget)) {
    if (seeker->hopeful)
      renew_tariff(seeker, budget);
    if (seeker_has_proof_of_loss(seeker))
      break;
    BeamStyle style = {.width = MIN((int)seeker->width, seeker->widest),
                       .edge = 1,
                       .lonely = around(seeker, LONELY, 1.5),
                       .spread = around(seeker, SPREAD, 2.3),
                       .waste = around(seeker, WASTE, 2),
                       .cost = seeker->blame,
                       .tariff = seeker->tariff,
                       .seed = g_rand_int(seeker->random)};
    BeamOutcome outcome = beam_search(arena, &style, budget, hops);
    if (outcome == BEAM_NO_MEMORY) {
      if (style.width <= FIRST_WIDTH)
        break;
      seeker->widest = style.width / 2;
      continue;
    }
    seeker->won = outcome == BEAM_WON;
    if (seeker->won || hops->len > seeker->best->len)
      g_array_append_vals(g_array_set_size(seeker->best, 0), hops->data, hops->len);
    if (!seeker->won)
      blame_leftovers(seeker, hops);
    seeker->work += (int64_t)style.width * arena->pegs;
    seeker->width = MIN(seeker->width * WIDENING, G_MAXINT);
  }
  return seeker->won;
}

bool seeker_has_proof_of_loss(const Seeker *seeker) {
  return seeker->tariff && seeker->tariff->slack < 0;
}

Line *seeker_line(const Seeker *seeker) {
  return arena_line(seeker->arena, seeker->best);
}
