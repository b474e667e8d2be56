#include "pegs/move_count.h"

/* Within a sweep no jump starts where the one before it landed. */
void move_count_add_leg(MoveCount *count, const Leg *leg, int64_t first, int64_t end) {
  if (first >= end)
    return;
  move_count_add_jump(count, leg_jump(leg, first));
  count->moves += end - first - 1;
  count->landed = leg_jump(leg, end - 1).to;
}

void move_count_add_line(MoveCount *count, const Line *line, int64_t first, int64_t end) {
  for (guint i = 0; i < line->len && line_leg(line, i)->first < end; i++) {
    const Leg *leg = line_leg(line, i);
    move_count_add_leg(count, leg, MAX(first - leg->first, 0),
                       MIN(end - leg->first, leg_length(leg)));
  }
}
