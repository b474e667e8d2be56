#include "support/positions.h"

#include "pegs/board_queries.h"
#include "pegs/generate.h"
#include "support/truth.h"

/* Most are a win spoilt by a jump or by moving a peg three squares, which keeps the colours and so
 * leaves the verdict to the search. */
Position small_position(GRand *random) {
  Square centre =
      near((Square){0, 0}, g_rand_boolean(random) ? 40 : COORDINATE_LIMIT - 1000, random);
  Position position = {
      .pegs = board_new(),
      .goal = {g_rand_int_range(random, 0, 3) == 0 ? GOAL_FINISH : GOAL_ONE_PEG, centre}};
  if (g_rand_int_range(random, 0, 3) == 0) {
    position.squares = board_new();
    board_fill(position.squares, rect_grow(rect_between(centre, near(centre, 1, random)), 2));
    for (int hole = 0; hole < 3; hole++)
      board_set(position.squares, near(centre, 3, random), false);
    board_set(position.squares, centre, true);
  }
  board_set(position.pegs, centre, true);
  int shape = g_rand_int_range(random, 0, 8);
  for (int link = 0; shape == 0 && !position.squares && link < 9; link++)
    board_unjump(position.pegs, (Jump){square_step(centre, DIRECTIONS[0], 2 * link + 2),
                                       square_step(centre, DIRECTIONS[0], 2 * link)});
  grow_backwards(&position, g_rand_int_range(random, 3, 12), random);
  Jump jump;
  for (int jumps = g_rand_int_range(random, 0, 3);
       jumps > 0 && random_jump(&position, RECT_ALL, random, &jump); jumps--)
    board_jump(position.pegs, jump);
  for (int tries = shape <= 3 ? 2 : 0; tries > 0; tries--) {
    Square from = near(centre, 2, random),
           to = square_step(from, DIRECTIONS[g_rand_int_range(random, 0, 4)],
                            shape == 1 ? 3 * g_rand_int_range(random, 2, 30) : 3);
    if (board_has(position.pegs, from) && !board_has(position.pegs, to) &&
        position_has_square(&position, to)) {
      board_set(position.pegs, from, false);
      board_set(position.pegs, to, true);
    }
  }
  if (shape == 4 && !position.squares)
    board_set(position.pegs, near(centre, 3, random), true);
  return position;
}

Position crowded_position(GRand *random) {
  Position position = {.pegs = board_new(), .squares = board_new()};
  Rect tray = {0, 0, g_rand_int_range(random, 2, 5), g_rand_int_range(random, 2, 4)};
  board_fill(position.squares, tray);
  for (Square square = {0, 0}; square.y <= tray.top; square.y++)
    for (square.x = 0; square.x <= tray.right; square.x++)
      board_set(position.pegs, square, g_rand_int_range(random, 0, 4) > 0);
  return position;
}

const char UNDECIDED_GAME[] =
    "start 10\n1,9 -1,9\n1,8 -1,8\n-1,9 -1,7\n8,0 10,0\n8,2 8,0\n9,2 9,0\n9,0 11,0\n7,1 7,-1\n6,1 "
    "6,-1\n7,-1 5,-1\n1,0 -1,0\n5,0 5,-2\n9,4 9,2\n3,0 5,0\n5,1 5,-1\n5,-2 5,0\n3,1 5,1\n7,3 "
    "9,3\n9,2 9,4\n3,9 1,9\n6,2 8,2\n0,7 -2,7\n3,8 1,8\n5,1 5,-1\n0,2 0,0\n-1,0 1,0\n2,0 0,0\n1,1 "
    "3,1\n8,4 10,4\n1,8 1,10\n4,2 6,2\n0,4 0,2\n0,5 0,7\n8,5 10,5\n";

Position huddle(Square centre, int pegs, GRand *random) {
  Position position = {board_new()};
  if (g_rand_boolean(random)) {
    position.squares = board_new();
    board_fill(position.squares, rect_grow(rect_between(centre, near(centre, 2, random)), 2));
    for (int hole = 0; hole < 3; hole++)
      board_set(position.squares, near(centre, 3, random), false);
  }
  Square other = near(centre, 1, random);
  for (int peg = 0; peg < pegs; peg++) {
    Square square = near(peg % 2 ? centre : other, peg % 4 ? 1 : 2, random);
    board_set(position.pegs, square, position_has_square(&position, square));
  }
  return position;
}

void play_at_random(Position *position, int jumps, GRand *random) {
  for (Jump jump; jumps-- > 0 && random_jump(position, RECT_ALL, random, &jump);)
    board_jump(position->pegs, jump);
}

Goal goal_of_pegs(const Board *pegs) {
  g_autoptr(GArray) squares = board_list(pegs, RECT_ALL);
  return goal_leaving(squares);
}

Position position_with_any_goal(int pegs, GRand *random) {
  Position position = huddle((Square){0, 0}, pegs, random);
  g_auto(Position) end = position_copy(&position);
  GoalKind kind = g_rand_int_range(random, GOAL_ONE_PEG, GOAL_LEAVE + 1);
  if (kind <= GOAL_FINISH || !board_count(position.pegs)) {
    position_clear(&position);
    return g_rand_boolean(random) ? small_position(random) : crowded_position(random);
  }
  play_at_random(&end, g_rand_int_range(random, 2, pegs), random);
  Rect bounds = board_bounds(end.pegs);
  position_set_goal(&position, kind == GOAL_LEAVE ? goal_of_pegs(end.pegs)
                                                  : (Goal){kind, {bounds.right, bounds.top}});
  return position;
}
