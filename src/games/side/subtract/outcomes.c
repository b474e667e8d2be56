#include "games/side/subtract/outcomes.h"

#include <glib.h>
#include <inttypes.h>

/* Brent's method may go three times as far as the first repeat before it notices. */
enum { TABLE_LENGTH = 3 * HEAPS_ALWAYS_KNOWN };

/* Fills the table until it repeats. The window is the set of amounts, allowed or not, that would
 * leave a lost heap. The next outcome depends on nothing else, so when a window comes round again,
 * everything after it does too. Brent's method compares each with the one at the last power of two.
 */
static void tabulate(Outcomes *outcomes) {
  const TakeSet takes = outcomes->takes;
  const TakeSet whole_window = ((TakeSet)1 << outcomes->largest_take) - 1;
  uint8_t *lost = outcomes->lost;
  TakeSet window = 0;
  TakeSet saved_window = 0;
  int64_t saved_at = 0;
  for (int64_t heap = 0; heap < TABLE_LENGTH; heap++) {
    bool is_lost = (window & takes) == 0;
    lost[heap] = is_lost;
    if (heap > 0 && window == saved_window) {
      outcomes->period = heap - saved_at;
      outcomes->repeats_from = saved_at;
      return;
    }
    if (heap >= 2 * saved_at) {
      saved_window = window;
      saved_at = heap;
    }
    window = ((window << 1) | is_lost) & whole_window;
  }
}

/* The repeating may have begun well before it was noticed. */
static int64_t earliest_repeat(const Outcomes *outcomes) {
  int64_t heap = outcomes->repeats_from;
  while (heap > 0 && outcomes->lost[heap - 1] == outcomes->lost[heap - 1 + outcomes->period])
    heap--;
  return heap;
}

Outcomes outcomes_find(TakeSet takes) {
  Outcomes outcomes = {.takes = takes, .lost = g_malloc(TABLE_LENGTH)};
  while (takes >> outcomes.largest_take)
    outcomes.largest_take++;
  tabulate(&outcomes);
  if (outcomes.period)
    outcomes.repeats_from = earliest_repeat(&outcomes);
  return outcomes;
}

void outcomes_clear(Outcomes *outcomes) {
  g_clear_pointer(&outcomes->lost, g_free);
}

bool outcomes_is_lost(const Outcomes *outcomes, int64_t heap) {
  if (outcomes->period && heap >= outcomes->repeats_from)
    heap = outcomes->repeats_from + (heap - outcomes->repeats_from) % outcomes->period;
  return outcomes->lost[heap];
}

int outcomes_best_take(const Outcomes *outcomes, int64_t heap) {
  bool any_will_do = outcomes_is_lost(outcomes, heap);
  for (int take = 1; take <= MIN(outcomes->largest_take, heap); take++) {
    if (!outcomes_allow_take(outcomes, take))
      continue;
    if (any_will_do || outcomes_is_lost(outcomes, heap - take))
      return take;
  }
  return 0;
}

char *outcomes_reason(const Outcomes *outcomes, int64_t heap) {
  int take = outcomes_best_take(outcomes, heap);
  if (!take)
    return g_strdup_printf("%" PRId64 " is lost: there is no move", heap);
  if (outcomes_is_lost(outcomes, heap))
    return g_strdup_printf("%" PRId64 " is lost: every take leaves a heap that is won", heap);
  return g_strdup_printf("%" PRId64 " is won: taking %d leaves %" PRId64 ", which is lost", heap,
                         take, heap - take);
}

char *outcomes_lost_residues(const Outcomes *outcomes, int most, const char *separator) {
  GString *list = g_string_new("");
  int listed = 0;
  for (int64_t offset = 0; offset < outcomes->period; offset++) {
    int64_t heap = outcomes->repeats_from + offset;
    if (!outcomes_is_lost(outcomes, heap))
      continue;
    if (listed > 0)
      g_string_append(list, separator);
    if (listed == most) {
      g_string_append(list, "…");
      break;
    }
    g_string_append_printf(list, "%" PRId64, heap % outcomes->period);
    listed++;
  }
  return g_string_free(list, false);
}
