#include "pegs/triples.h"

Legs stage_legs(const Construction *construction, const Stage *stage) {
  if (stage->first == stage->end)
    return (Legs){0};
  return (Legs){line_leg_at(construction->line, stage->first),
                line_leg_at(construction->line, stage->end - 1) + 1};
}

int64_t construction_triples(const Construction *construction) {
  for (guint i = construction->line->len; i-- > 0;) {
    const Leg *leg = line_leg(construction->line, i);
    if (leg->sweep.triples)
      return triple_with_jump(leg->first + leg_length(leg) - 1);
  }
  return 0;
}

int64_t triple_in_legs(Legs legs, Square square) {
  for (const Leg *leg = legs.first; leg != legs.end; leg++) {
    Sweep sweep = leg->sweep;
    if (!sweep.triples || !rect_contains(sweep_area(sweep, 0, sweep.triples), square))
      continue;
    int64_t steps_ahead = (int64_t)(square.x - sweep.anchor.x) * sweep.ahead.x +
                          (int64_t)(square.y - sweep.anchor.y) * sweep.ahead.y;
    return triple_with_jump(leg->first) + steps_ahead;
  }
  return NO_TRIPLE;
}

int64_t construction_triple_at(const Construction *construction, Square square) {
  for (guint i = 0; i < construction->stages->len; i++) {
    const Stage *stage = construction_stage(construction, i);
    if (rect_contains(stage->area, square))
      return triple_in_legs(stage_legs(construction, stage), square);
  }
  return NO_TRIPLE;
}
