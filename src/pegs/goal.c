/* Each question is a switch with no default, so that the compiler asks it of every new kind. */
#include "pegs/goal.h"

bool goal_is_met(Goal goal, const Board *pegs) {
  switch (goal.kind) {
  case GOAL_ONE_PEG:
    return board_count(pegs) == 1;
  case GOAL_FINISH:
    return board_count(pegs) == 1 && board_has(pegs, goal.square);
  }
  g_assert_not_reached();
}

bool goal_has_square(Goal goal) {
  switch (goal.kind) {
  case GOAL_ONE_PEG:
    return false;
  case GOAL_FINISH:
    return true;
  }
  g_assert_not_reached();
}

bool goal_leaves_one_peg(Goal goal) {
  switch (goal.kind) {
  case GOAL_ONE_PEG:
  case GOAL_FINISH:
    return true;
  }
  g_assert_not_reached();
}

bool goal_is_met_by_peg_on(Goal goal, Square square) {
  g_assert(goal_leaves_one_peg(goal));
  switch (goal.kind) {
  case GOAL_ONE_PEG:
    return true;
  case GOAL_FINISH:
    return square_equal(square, goal.square);
  }
  g_assert_not_reached();
}

bool goal_finish(Goal goal, Square *finish) {
  switch (goal.kind) {
  case GOAL_ONE_PEG:
    return false;
  case GOAL_FINISH:
    *finish = goal.square;
    return true;
  }
  g_assert_not_reached();
}
