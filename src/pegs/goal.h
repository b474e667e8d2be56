/* What it takes to win. */
#pragma once

#include "pegs/board.h"

typedef enum {
  GOAL_ONE_PEG, /* anywhere */
  GOAL_FINISH,  /* one peg, on `square` */
} GoalKind;

typedef struct {
  GoalKind kind;
  Square square;
} Goal;

static inline Goal goal_finishing_on(Square square) {
  return (Goal){GOAL_FINISH, square};
}

bool goal_is_met(Goal goal, const Board *pegs);
/* Whether `square` means anything. If so, it is marked on the board and kept in view. */
bool goal_has_square(Goal goal);

/* Whether every win leaves exactly one peg. Most proofs of loss hold only for such goals. */
bool goal_leaves_one_peg(Goal goal);
/* For such a goal: whether a single peg on `square` would meet it. */
bool goal_is_met_by_peg_on(Goal goal, Square square);
/* Whether every win leaves one peg on one and the same square; if so, gives that square. */
bool goal_finish(Goal goal, Square *finish);
