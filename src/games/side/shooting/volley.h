/* What happens when everyone soaks their nearest neighbour, and why one of an odd number stays dry.
 *
 * The closest two are a couple: they soak each other. If a third shot hits them, too few are left
 * for the rest. If none does, the proof peels them off, and the same problem remains:
 *
 *     A ⇄ B         C  ⇄  D   ←   E         A and B are peeled off; C and D take a third shot
 *
 * People are given by their indices. */
#pragma once

#include "games/side/shooting/nearest.h"

typedef struct {
  int hits;
  int peeled_at; /* the step of the proof, from 1, that sets this person aside; or 0 */
} Fate;

typedef struct {
  Nearest *aims;  /* by person */
  Fate *fates;    /* by person */
  int dry;        /* how many */
  int first_tied; /* who has two nearest neighbours, or -1. With a tie, the proof has no steps. */
  int proof_steps;
  bool ends_in_third_shot; /* at the couple of the last step */
} Volley;

Volley *volley_new(const Points *people);
void volley_free(Volley *volley);

/* Whether this person and another soak each other, and this one has no tie. */
bool is_in_couple(const Nearest *aims, int person);
