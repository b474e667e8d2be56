/* A move, as the books count them, is a chain of jumps by one peg. */
#pragma once

#include "pegs/line.h"

/* All zeros before the first jump. */
typedef struct {
  int64_t moves;
  Square landed;
} MoveCount;

static inline void move_count_add_jump(MoveCount *count, Jump jump) {
  count->moves += !count->moves || !square_equal(jump.from, count->landed);
  count->landed = jump.to;
}

/* Jumps `first` to `end` - 1 of each, in no more time than it has legs. */
void move_count_add_leg(MoveCount *count, const Leg *leg, int64_t first, int64_t end);
void move_count_add_line(MoveCount *count, const Line *line, int64_t first, int64_t end);
