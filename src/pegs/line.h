/* Sequences of jumps, with repeated three-peg removals stored in constant space. */
#pragma once

#include "pegs/position.h"

/* Three-peg removals side by side. One takes the triple from `anchor` (A) to anchor + 2 * along, in
 * three jumps. It needs a supporting peg at anchor + ahead (S), which ends where it began, and an
 * empty square at anchor - ahead. With `along` to the right and `ahead` upwards:
 *
 *     S            .            .            S
 *     A o o   ->   . o o   ->   o . .   ->   . . .
 *     .            S            S            .
 *
 * Each later triple is a step further ahead. It is the support of the one before it, and finds its
 * empty square where that one stood. So a sweep of three needs only this:
 *
 *     S
 *     3 3 3
 *     2 2 2
 *     1 1 1
 *     .
 */
typedef struct {
  Square anchor, along, ahead; /* `along` and `ahead` are perpendicular unit steps */
  int32_t triples;
} Sweep;

enum { JUMPS_IN_TRIPLE = 3 };

Jump sweep_jump(Sweep sweep, int64_t index);
/* The squares of triples `first` to `end` - 1. */
Rect sweep_area(Sweep sweep, int64_t first, int64_t end);
/* Whether every jump of the sweep would be legal; if not, the reason. */
bool sweep_check(const Position *position, Sweep sweep, GError **error);
/* Takes a board from after jump `from` of a legal sweep to after jump `to`, in either direction. */
void sweep_seek(Board *board, Sweep sweep, int64_t from, int64_t to);

/* Part of a line: a sweep if it has triples, else one jump. */
typedef struct {
  Sweep sweep;
  Jump jump;
  int64_t first; /* the number of jumps before it */
} Leg;

static inline int64_t leg_length(const Leg *leg) {
  return leg->sweep.triples ? JUMPS_IN_TRIPLE * (int64_t)leg->sweep.triples : 1;
}

static inline Jump leg_jump(const Leg *leg, int64_t index) {
  return leg->sweep.triples ? sweep_jump(leg->sweep, index) : leg->jump;
}

typedef GArray Line; /* of Leg */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Line, g_array_unref)

static inline const Leg *line_leg(const Line *line, guint index) {
  return &g_array_index(line, Leg, index);
}

Line *line_new(void);
void line_add_jump(Line *line, Jump jump);
void line_add_sweep(Line *line, Sweep sweep);
void line_add_line(Line *line, const Line *more);
/* Adds jumps `first` to `end` - 1 of `whole`. */
void line_add_part(Line *line, const Line *whole, int64_t first, int64_t end);
int64_t line_length(const Line *line);
/* Both need 0 <= index < line_length. */
const Leg *line_leg_at(const Line *line, int64_t index);
Jump line_jump(const Line *line, int64_t index);
/* Plays the line, checking it; stops at the first leg that is not legal. */
bool line_play(const Line *line, Position *position, GError **error);
