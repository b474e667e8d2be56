/* A position to be won in the fewest moves. */
#pragma once

#include "pegs/move_count.h"

typedef struct {
  const Position *position;
  MoveCount so_far; /* the peg that last landed may go on without a new move */
} MoveProblem;

/* The moves that a line would add. */
static inline int64_t moves_added(MoveProblem problem, const Line *line) {
  MoveCount count = problem.so_far;
  move_count_add_line(&count, line, 0, line_length(line));
  return count.moves - problem.so_far.moves;
}
