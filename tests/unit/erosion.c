/* Large positions of any shape. */
#include "solver/erode/erosion.h"
#include "pegs/board_queries.h"
#include "solver/erode/heap.h"
#include "solver/erode/hollow.h"
#include "solver/erode/terrain.h"
#include "support/check.h"
#include "support/shapes.h"
#include "support/truth.h"

static Budget unhurried(void) {
  return (Budget){.deadline = G_MAXINT64};
}

static void assert_leads_to(const Position *start, const Line *line, const Board *pegs) {
  g_auto(Position) replay = position_copy(start);
  for (int64_t index = 0; index < line_length(line); index++)
    g_assert_true(position_jump(&replay, line_jump(line, index), NULL));
  g_assert_true(board_equal(replay.pegs, pegs));
}

TEST(every_shape_is_won_with_a_finish_and_without) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
    for (int has_finish = 0; has_finish < 2; has_finish++) {
      g_auto(Position) position = shape_position(shape, 29 + 12 * has_finish, has_finish, random);
      g_auto(Solution) solution = solve(&position, UNHURRIED);
      g_assert_cmpint(solution.verdict, ==, VERDICT_WINNABLE);
      check_line(&position, &solution);
    }
}

TEST(hollowing_is_legal_and_spares_the_finish) {
  enum { WALL = 5, SIDE = 110 };
  static const Shape SOLID[] = {SHAPE_DISC, SHAPE_TRIANGLE, SHAPE_CROSS, SHAPE_TRAY};
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (size_t i = 0; i < G_N_ELEMENTS(SOLID); i++) {
    g_auto(Position) start = shape_position(SOLID[i], SIDE + (int)i, true, random);
    g_auto(Position) position = position_copy(&start);
    g_autoptr(Line) line = line_new();
    Budget budget = unhurried();
    hollow_out(&position, WALL, line, &budget);
    assert_leads_to(&start, line, position.pegs);
    g_assert_cmpint(board_count(position.pegs), <, board_count(start.pegs) * 4 / 5);
    g_assert_true(board_has(position.pegs, start.goal.square));
  }
}

/* A horseshoe whose ends are three squares apart, with the finish at one of them. */
TEST(depth_goes_round_a_gap) {
  enum { SIDE = 40, THICK = 5 };
  g_auto(Position) position = {board_new(), .goal = goal_finishing_on((Square){17, 2})};
  board_fill(position.pegs, (Rect){0, 0, SIDE - 1, SIDE - 1});
  board_clear(position.pegs, (Rect){THICK, THICK, SIDE - 1 - THICK, SIDE - 1 - THICK});
  board_clear(position.pegs, (Rect){18, 0, 20, THICK});
  Budget budget = unhurried();
  g_autoptr(Terrain) terrain = terrain_new(&position, &budget);
  g_assert_cmpint(terrain_site(terrain, (Square){14, 2})->depth, ==, 3 * DEPTH_PER_SQUARE);
  g_assert_cmpint(terrain_site(terrain, (Square){21, 2})->depth, >, 2 * SIDE * DEPTH_PER_SQUARE);
  g_assert_cmpint(terrain_site(terrain, (Square){SIDE / 2, SIDE / 2})->toll, ==, 0);
}

TEST(a_peg_out_of_reach_is_abandoned_and_the_rest_worn_down) {
  g_auto(Position) position = {board_new()};
  board_fill(position.pegs, (Rect){-20, -20, 9, 9});
  Square stray = {19, 0};
  board_set(position.pegs, stray, true);
  Budget budget = unhurried();
  g_auto(Erosion) stopped = erode(&position, 0, false, &budget);
  g_assert_false(stopped.has_core);
  g_auto(Erosion) erosion = erode(&position, 0, true, &budget);
  g_assert_true(erosion.has_core);
  g_assert_true(board_has(erosion.abandoned, stray));
  g_assert_cmpint(board_count(erosion.abandoned), ==, 1);
  g_assert_cmpint(board_count(erosion.core.pegs), <, 100);
  board_set(erosion.core.pegs, stray, true);
  assert_leads_to(&position, erosion.line, erosion.core.pegs);
}

TEST(a_large_position_is_won_in_the_corner_of_the_plane) {
  g_auto(Position) position = {board_new()};
  Square corner = {COORDINATE_LIMIT, -COORDINATE_LIMIT};
  board_fill(position.pegs, (Rect){corner.x - 39, corner.y, corner.x, corner.y + 39});
  g_auto(Solution) solution = solve(&position, UNHURRIED);
  g_assert_cmpint(solution.verdict, ==, VERDICT_WINNABLE);
  check_line(&position, &solution);
}

TEST(the_heap_gives_the_lowest_first) {
  enum { ENTRIES = 200 };
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_auto(Heap) heap = {0};
  for (int i = 0; i < ENTRIES; i++)
    heap_push(&heap, (HeapEntry){g_rand_int_range(random, 0, ENTRIES / 4), {i, 0}});
  int last = -1;
  for (int i = 0; i < ENTRIES; i++) {
    HeapEntry entry = heap_pop(&heap);
    g_assert_cmpint(entry.order * ENTRIES + entry.square.x, >, last);
    last = entry.order * ENTRIES + entry.square.x;
  }
}
