#include "games/side/shooting/volley.h"

typedef struct {
  Wide distance;
  int first, second;
} Couple;

bool is_in_couple(const Nearest *aims, int person) {
  int target = aims[person].neighbour;
  return target >= 0 && aims[target].neighbour == person && aims[person].rival < 0;
}

static int closest_first(const void *left, const void *right) {
  const Couple *a = left;
  const Couple *b = right;
  if (a->distance != b->distance)
    return a->distance < b->distance ? -1 : 1;
  return a->first - b->first;
}

static GArray *couples_in_order(const Nearest *aims, int count) {
  GArray *couples = g_array_new(false, false, sizeof(Couple));
  for (int person = 0; person < count; person++) {
    Couple couple = {aims[person].distance, person, aims[person].neighbour};
    if (couple.first < couple.second && is_in_couple(aims, person))
      g_array_append_val(couples, couple);
  }
  g_array_sort(couples, closest_first);
  return couples;
}

/* Nobody else aims at a couple that is peeled off, so the others keep their targets, and the
 * closest two who remain are simply the next couple. */
static void follow_proof(Volley *volley, int count) {
  g_autoptr(GArray) couples = couples_in_order(volley->aims, count);
  for (guint i = 0; i < couples->len; i++) {
    Couple couple = g_array_index(couples, Couple, i);
    Fate *first = &volley->fates[couple.first];
    Fate *second = &volley->fates[couple.second];
    volley->proof_steps++;
    first->peeled_at = volley->proof_steps;
    second->peeled_at = volley->proof_steps;
    if (first->hits + second->hits > 2) {
      volley->ends_in_third_shot = true;
      return;
    }
  }
}

static int first_tied(const Nearest *aims, int count) {
  for (int person = 0; person < count; person++)
    if (aims[person].rival >= 0)
      return person;
  return -1;
}

static void fire(Volley *volley, int count) {
  for (int person = 0; person < count; person++) {
    int target = volley->aims[person].neighbour;
    if (target >= 0)
      volley->fates[target].hits++;
  }
  for (int person = 0; person < count; person++)
    if (volley->fates[person].hits == 0)
      volley->dry++;
}

Volley *volley_new(const Points *people) {
  int count = point_count(people);
  Volley *volley = g_new(Volley, 1);
  *volley = (Volley){.aims = find_nearest(people), .fates = g_new0(Fate, count)};
  fire(volley, count);
  volley->first_tied = first_tied(volley->aims, count);
  if (volley->first_tied < 0)
    follow_proof(volley, count);
  return volley;
}

void volley_free(Volley *volley) {
  g_free(volley->aims);
  g_free(volley->fates);
  g_free(volley);
}
