#include "pegs/line.h"

#include "pegs/board_queries.h"

Jump sweep_jump(Sweep sweep, int64_t index) {
  Square anchor = square_step(sweep.anchor, sweep.ahead, (int32_t)(index / 3));
  Square support = square_step(anchor, sweep.ahead, 1);
  Square empty = square_step(anchor, sweep.ahead, -1);
  switch (index % 3) {
  case 0:
    return (Jump){support, empty};
  case 1:
    return (Jump){square_step(anchor, sweep.along, 2), anchor};
  default:
    return (Jump){empty, support};
  }
}

Rect sweep_area(Sweep sweep, int64_t first, int64_t end) {
  if (first >= end)
    return RECT_EMPTY;
  Square last = square_step(sweep.anchor, sweep.ahead, (int32_t)end - 1);
  return rect_between(square_step(sweep.anchor, sweep.ahead, (int32_t)first),
                      square_step(last, sweep.along, 2));
}

bool sweep_check(const Position *position, Sweep sweep, GError **error) {
  Square support = square_step(sweep.anchor, sweep.ahead, sweep.triples);
  Square empty = square_step(sweep.anchor, sweep.ahead, -1);
  if (board_count_in(position->pegs, sweep_area(sweep, 0, sweep.triples)) !=
      3 * (int64_t)sweep.triples)
    return refuse(error, "a triple needs a peg on each of its three squares");
  if (!board_has(position->pegs, support))
    return refuse(error, "no supporting peg at " SQUARE_FORMAT, SQUARE_PARTS(support));
  if (board_has(position->pegs, empty) || !position_has_square(position, empty))
    return refuse(error, "the support has no empty square at " SQUARE_FORMAT, SQUARE_PARTS(empty));
  return true;
}

void sweep_seek(Board *board, Sweep sweep, int64_t from, int64_t to) {
  int64_t triples_gone = from / 3;
  int64_t triples_to_be_gone = to / 3;
  for (int64_t index = from - 1; index >= 3 * triples_gone; index--)
    board_unjump(board, sweep_jump(sweep, index));
  if (triples_gone < triples_to_be_gone)
    board_clear(board, sweep_area(sweep, triples_gone, triples_to_be_gone));
  else
    board_fill(board, sweep_area(sweep, triples_to_be_gone, triples_gone));
  for (int64_t index = 3 * triples_to_be_gone; index < to; index++)
    board_jump(board, sweep_jump(sweep, index));
}

Line *line_new(void) {
  return g_array_new(false, false, sizeof(Leg));
}

static void add_leg(Line *line, Leg leg) {
  leg.first = line_length(line);
  g_array_append_val(line, leg);
}

void line_add_jump(Line *line, Jump jump) {
  add_leg(line, (Leg){.jump = jump});
}

void line_add_sweep(Line *line, Sweep sweep) {
  if (sweep.triples)
    add_leg(line, (Leg){.sweep = sweep});
}

void line_add_line(Line *line, const Line *more) {
  for (guint i = 0; i < more->len; i++)
    add_leg(line, *line_leg(more, i));
}

void line_add_part(Line *line, const Line *whole, int64_t first, int64_t end) {
  for (guint i = 0; i < whole->len; i++) {
    const Leg *leg = line_leg(whole, i);
    int64_t from = MAX(first - leg->first, 0);
    int64_t to = MIN(end - leg->first, leg_length(leg));
    if (leg->sweep.triples && to - from == leg_length(leg))
      line_add_sweep(line, leg->sweep);
    else
      for (int64_t index = from; index < to; index++)
        line_add_jump(line, leg_jump(leg, index));
  }
}

int64_t line_length(const Line *line) {
  if (!line->len)
    return 0;
  const Leg *last = line_leg(line, line->len - 1);
  return last->first + leg_length(last);
}

/* Callers mostly ask for one jump after another, so the branches here are well predicted. With only
 * two outcomes a step they are compiled to conditional moves, which are slower. */
const Leg *line_leg_at(const Line *line, int64_t index) {
  guint first = 0;
  guint last = line->len - 1;
  while (first < last) {
    guint middle = (first + last + 1) / 2;
    const Leg *leg = line_leg(line, middle);
    if (index < leg->first)
      last = middle - 1;
    else if (index < leg->first + leg_length(leg))
      return leg;
    else
      first = middle;
  }
  return line_leg(line, first);
}

Jump line_jump(const Line *line, int64_t index) {
  const Leg *leg = line_leg_at(line, index);
  return leg_jump(leg, index - leg->first);
}

static bool play_leg(const Leg *leg, Position *position, GError **error) {
  if (!leg->sweep.triples)
    return position_jump(position, leg->jump, error);
  if (!sweep_check(position, leg->sweep, error))
    return false;
  sweep_seek(position->pegs, leg->sweep, 0, leg_length(leg));
  return true;
}

bool line_play(const Line *line, Position *position, GError **error) {
  for (guint i = 0; i < line->len; i++)
    if (!play_leg(line_leg(line, i), position, error))
      return false;
  return true;
}
