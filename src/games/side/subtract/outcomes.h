/* Which heaps of a subtraction game are lost for the mover: those from which no take leaves a lost
 * one. Each outcome follows from the few before it, so sooner or later they repeat, and a short
 * table serves for heaps of any size. With takes of 1, 3 and 4:
 *
 *     0 1 2 3 4 5 6 7 8 9 10
 *     L W L W W W W L W L W
 *     ───────       ────────      the same four again, so the period is 7
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
  LARGEST_TAKE = 100,
  HEAPS_ALWAYS_KNOWN = 2000000, /* the outcomes below this are known even with no period */
};

/* A set of numbers from 1 to LARGEST_TAKE: n is bit n - 1. */
__extension__ typedef unsigned __int128 TakeSet;

typedef struct {
  TakeSet takes;
  int largest_take;
  uint8_t *lost;        /* by heap */
  int64_t period;       /* 0 if none was found */
  int64_t repeats_from; /* the least heap from which the period holds */
} Outcomes;

/* For a take from 1 to LARGEST_TAKE. */
static inline TakeSet take_set_of(int64_t take) {
  return (TakeSet)1 << (take - 1);
}

/* There must be at least one take. */
Outcomes outcomes_find(TakeSet takes);
void outcomes_clear(Outcomes *outcomes);

/* For any number at all. */
static inline bool outcomes_allow_take(const Outcomes *outcomes, int64_t take) {
  return take >= 1 && take <= outcomes->largest_take && (outcomes->takes & take_set_of(take)) != 0;
}

/* The rest need a period, or a heap below HEAPS_ALWAYS_KNOWN. */

bool outcomes_is_lost(const Outcomes *outcomes, int64_t heap);
/* The least take that leaves a lost heap, or else the least of all; 0 if there is no move. */
int outcomes_best_take(const Outcomes *outcomes, int64_t heap);
/* Why the heap is won or lost, as a sentence without its full stop. To be freed. */
char *outcomes_reason(const Outcomes *outcomes, int64_t heap);
/* The lost heaps modulo the period, such as "0 2", with "…" for any after `most`. To be freed. */
char *outcomes_lost_residues(const Outcomes *outcomes, int most, const char *separator);
