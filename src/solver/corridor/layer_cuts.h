/* A few pagoda functions (goals/cuts.h), laid out to be applied together in one vector. */
#pragma once

#include "solver/corridor/byte_tables.h"

enum { LAYER_CUTS = 16 };

/* By function. Those not in use are zero. */
typedef int32_t Slack __attribute__((vector_size(LAYER_CUTS * sizeof(int32_t))));

typedef struct {
  Slack *of_byte; /* by byte and value, what the pegs are worth; the first byte's less the goal */
  Slack *waste;   /* by jump */
} LayerCuts;

/* `functions` has up to LAYER_CUTS of them end to end: each a value for every bit, and then the
 * worth of the goal. */
LayerCuts layer_cuts_new(const ByteTables *tables, const GArray *functions);
void layer_cuts_clear(LayerCuts *cuts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LayerCuts, layer_cuts_clear)

static inline bool slack_covers(const Slack *slack, const Slack *waste) {
  /* As arrays, since the compiler would take the vectors apart one number at a time. */
  const int32_t *have = (const int32_t *)slack;
  const int32_t *need = (const int32_t *)waste;
  int32_t signs = 0;
  for (int cut = 0; cut < LAYER_CUTS; cut++)
    signs |= have[cut] - need[cut];
  return signs >= 0;
}
