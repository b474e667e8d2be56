#include "support/shapes.h"

#include "pegs/board_queries.h"

#include <math.h>
#include <stdlib.h>

static bool shape_has(Shape shape, int side, Square square, GRand *random) {
  enum { TOOTH = 7 };
  double x = fabs(2.0 * square.x + 1 - side) / side;
  double y = fabs(2.0 * square.y + 1 - side) / side;
  switch (shape) {
  case SHAPE_DISC:
  case SHAPE_DISH:
    return hypot(x, y) <= 1;
  case SHAPE_DIAMOND:
    return x + y <= 1;
  case SHAPE_TRIANGLE:
    return square.x + square.y < side;
  case SHAPE_RING:
    return hypot(x, y) <= 1 && hypot(x, y) >= 0.5;
  case SHAPE_CROSS:
    return MIN(x, y) <= 1.0 / 3;
  case SHAPE_COMB:
    return square.y < TOOTH || (square.x / TOOTH % 2 == 0 && square.x / TOOTH < side / TOOTH);
  case SHAPE_HOLES:
    return g_rand_int_range(random, 0, 20);
  case SHAPE_SPONGE:
    return g_rand_int_range(random, 0, 5);
  default:
    return true;
  }
}

static Square random_peg(const Board *pegs, int side, GRand *random) {
  for (;;) {
    Square square = {g_rand_int_range(random, 0, side), g_rand_int_range(random, 0, side)};
    if (board_has(pegs, square))
      return square;
  }
}

static bool may_be_won(const Position *position) {
  g_autoptr(GArray) jumps = position_jumps(position, RECT_ALL, 1);
  return jumps->len && board_last_colour(position->pegs, COLOURING_SUM) >= 0 &&
         board_last_colour(position->pegs, COLOURING_DIFFERENCE) >= 0;
}

Position shape_position(Shape shape, int side, bool has_finish, GRand *random) {
  Position position = {.pegs = board_new()};
  for (Square square = {0}; square.y < side; square.y++)
    for (square.x = 0; square.x < side; square.x++)
      board_set(position.pegs, square, shape_has(shape, side, square, random));
  if (shape == SHAPE_TRAY || shape == SHAPE_DISH)
    position.squares = board_copy(position.pegs);
  while (!may_be_won(&position))
    board_set(position.pegs, random_peg(position.pegs, side, random), false);
  while (has_finish && position.goal.kind != GOAL_FINISH) {
    Square finish = random_peg(position.pegs, side, random);
    if (board_colours_allow(position.pegs, finish))
      position_set_goal(&position, goal_finishing_on(finish));
  }
  return position;
}
