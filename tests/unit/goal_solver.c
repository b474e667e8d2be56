/* The solver on goals that leave more than one peg. */
#include "pegs/board_queries.h"
#include "pegs/generate.h"
#include "solver/goals/schedule.h"
#include "solver/goals/supply_cut.h"
#include "support/play.h"
#include "support/positions.h"
#include "support/truth.h"

static const Rect SOLDIERS = {-6, -4, 6, 0};

static Square any_centre(GRand *random) {
  return near((Square){0, 0}, g_rand_boolean(random) ? 40 : COORDINATE_LIMIT - 1000, random);
}

/* The goal is met only at the end, and to reach it no jump could be left out. */
static void check_nothing_is_idle(const Position *position, const Line *line) {
  for (int64_t left_out = 0; left_out < line_length(line); left_out++) {
    g_auto(Position) replay = position_copy(position);
    for (int64_t i = 0; i < line_length(line); i++)
      if (i != left_out && position_jump(&replay, line_jump(line, i), NULL))
        g_assert_false(position_is_won(&replay));
  }
}

typedef struct {
  int won, lost_by_search, lost_otherwise;
} Outcomes;

static void check_against_truth(Position *position, Outcomes *outcomes) {
  g_auto(Solution) solution = solve(position, UNHURRIED);
  g_assert_cmpint(solution.verdict, ==, is_winnable(position) ? VERDICT_WINNABLE : VERDICT_LOST);
  check_line(position, &solution);
  if (solution.verdict == VERDICT_WINNABLE) {
    check_nothing_is_idle(position, solution.line);
    outcomes->won += line_length(solution.line) > 1;
  } else if (goal_leaves_one_peg(position->goal)) {
    return;
  } else {
    g_assert_cmpint(line_length(solution.line), ==, 0);
    if (strstr(solution.reason, "was tried"))
      outcomes->lost_by_search++;
    else
      outcomes->lost_otherwise++;
  }
}

static void check_variety(Outcomes outcomes) {
  g_test_message("%d won, %d lost by search, %d otherwise", outcomes.won, outcomes.lost_by_search,
                 outcomes.lost_otherwise);
  g_assert_cmpint(outcomes.won, >, 300);
  g_assert_cmpint(outcomes.lost_by_search, >, 20);
  g_assert_cmpint(outcomes.lost_otherwise, >, 300);
}

static void check_reaching(GoalKind kind) {
  g_autoptr(GRand) random = g_rand_new_with_seed(kind);
  Outcomes outcomes = {0};
  for (int round = 0; round < 4000; round++) {
    Square centre = any_centre(random);
    g_auto(Position) position = huddle(centre, g_rand_int_range(random, 6, 17), random);
    position.goal = (Goal){kind, near(centre, 3, random)};
    if (kind == GOAL_REACH_ROW)
      position.goal.square.y = centre.y + (round % 2 ? 1 : -1) * g_rand_int_range(random, 2, 5);
    check_against_truth(&position, &outcomes);
  }
  check_variety(outcomes);
}

TEST(reaching_a_square_matches_exhaustive_search) {
  check_reaching(GOAL_REACH_SQUARE);
}

TEST(reaching_a_row_matches_exhaustive_search) {
  check_reaching(GOAL_REACH_ROW);
}

/* The pattern is the end of one game, and the position is part of the way through another. */
TEST(leaving_a_pattern_matches_exhaustive_search) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  Outcomes outcomes = {0};
  for (int round = 0; round < 4000; round++) {
    Square centre = any_centre(random);
    g_auto(Position) position = huddle(centre, g_rand_int_range(random, 8, 17), random);
    g_auto(Position) end = position_copy(&position);
    play_at_random(&end, g_rand_int_range(random, 2, 9), random);
    if (round % 8 == 0 || !board_count(end.pegs))
      board_set(end.pegs, near(centre, 2, random), true);
    position.goal = goal_of_pegs(end.pegs);
    play_at_random(&position, g_rand_int_range(random, 0, 3), random);
    check_against_truth(&position, &outcomes);
  }
  check_variety(outcomes);
}

static int64_t jumps_to_win(const Position *position) {
  g_auto(Solution) solution = solve(position, UNHURRIED);
  g_assert_cmpint(solution.verdict, ==, VERDICT_WINNABLE);
  check_line(position, &solution);
  return line_length(solution.line);
}

static void check_lost(const Position *position, const char *reason) {
  g_auto(Solution) solution = solve(position, UNHURRIED);
  g_assert_cmpint(solution.verdict, ==, VERDICT_LOST);
  assert_contains(solution.reason, reason);
}

/* Each jump that is taken back moves away from the target, so the army weighs exactly 1. */
TEST(armies_with_no_weight_to_spare_are_won) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (int round = 0; round < 500; round++) {
    Square target = any_centre(random);
    g_auto(Position) position = {board_new(), .goal = {GOAL_REACH_SQUARE, target}};
    board_set(position.pegs, target, true);
    for (int tries = 0; tries < 4000 && board_count(position.pegs) < 2 + round % 24; tries++) {
      Square to = tries ? near(target, 7, random) : target;
      Square way = DIRECTIONS[g_rand_int_range(random, 0, WAY_COUNT)];
      Jump jump = {square_step(to, way, 2), to};
      if (way.x * (to.x - target.x) + way.y * (to.y - target.y) >= 0 &&
          board_has(position.pegs, to) && !board_has(position.pegs, jump.from) &&
          !board_has(position.pegs, jump_over(jump)))
        board_unjump(position.pegs, jump);
    }
    g_assert_cmpint(jumps_to_win(&position), ==, board_count(position.pegs) - 1);
  }
}

/* Small positions are over before a cut is learnt, so the learner is tried on its own. */
TEST(learnt_cuts_refute_no_reachable_square) {
  g_autoptr(GRand) random = g_rand_new_with_seed(10);
  int refuted = 0;
  for (int round = 0; round < 200; round++) {
    g_auto(Position) position = huddle((Square){0, 0}, 14, random);
    g_autoptr(CellGrid) grid = cell_grid_of_all(&position);
    for (int cell = 0; grid && cell < grid->cells; cell++) {
      if (!grid->open[cell] || grid->peg[cell] || g_rand_int_range(random, 0, 4))
        continue;
      Cuts cuts = cuts_new(grid->cells);
      position.goal = (Goal){GOAL_REACH_SQUARE, square_of_cell(grid, cell)};
      if (learn_supply_cut(&cuts, grid, cell, &(uint16_t){cell}, 1)) {
        g_assert_false(is_winnable(&position));
        refuted++;
      }
      cuts_clear(&cuts);
    }
  }
  g_assert_cmpint(refuted, >, 30);
}

static Verdict verdict_of(const Position *position) {
  g_auto(Solution) solution = solve(position, UNHURRIED);
  return solution.verdict;
}

/* Just past the brink, the searches are long enough to drop states and to learn cuts. */
TEST(no_jump_wins_from_the_first_lost_army) {
  g_autoptr(GRand) random = g_rand_new_with_seed(11);
  for (int round = 0; round < 5; round++) {
    g_auto(Position) position = {board_new(), .goal = {GOAL_REACH_ROW, {0, 4}}};
    board_fill(position.pegs, (Rect){-4, -4, 4, 0});
    while (verdict_of(&position) == VERDICT_WINNABLE && !position_is_won(&position))
      play_at_random(&position, 1, random);
    g_autoptr(GArray) jumps = position_jumps(&position, RECT_ALL, G_MAXUINT);
    for (guint i = 0; i < jumps->len; i++) {
      board_jump(position.pegs, g_array_index(jumps, Jump, i));
      g_assert_cmpint(verdict_of(&position), ==, VERDICT_LOST);
      board_unjump(position.pegs, g_array_index(jumps, Jump, i));
    }
  }
}

TEST(patterns_at_the_end_of_long_games_are_won) {
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  for (int round = 0; round < 200; round++) {
    g_auto(Position) position = huddle((Square){0, 0}, 8, random);
    position.goal = goal_of_pegs(position.pegs);
    grow_backwards(&position, 20, random);
    jumps_to_win(&position);
  }
}

/* Long enough for searches in both directions, which drop states and learn cuts. */
TEST(the_ends_of_random_english_games_are_won) {
  g_autoptr(GRand) random = g_rand_new_with_seed(12);
  g_autoptr(Game) game = read_game("start english", NULL);
  for (int round = 0; round < 100; round++) {
    g_auto(Position) position = position_copy(position_in(game));
    play_at_random(&position, round % 4, random);
    g_auto(Position) end = position_copy(&position);
    play_at_random(&end, 16 + round % 10, random);
    position.goal = goal_of_pegs(end.pegs);
    jumps_to_win(&position);
  }
}

TEST(soldiers_use_the_least_armies) {
  static const int jumps[] = {1, 3, 7, 19};
  static const Rect armies[] = {{-6, -4, 6, 0}, {-500, -999, 499, 0}};
  for (size_t army = 0; army < G_N_ELEMENTS(armies); army++)
    for (int row = 1; row <= 4; row++) {
      g_auto(Position) position = {board_new(), .goal = {GOAL_REACH_ROW, {0, row}}};
      board_fill(position.pegs, armies[army]);
      g_assert_cmpint(jumps_to_win(&position), ==, jumps[row - 1]);
    }
  write_file("army", "reach (4,7)\nooooooooo\n.ooooo...\n..oooo...\n..o.o....\n");
  assert_script("lastpeg solve army", 0, "a line of 19 jumps reaches (4,7)");
  assert_script("lastpeg solve army | lastpeg verify -", 0, "won");
}

TEST(a_row_is_reached_where_the_pegs_weigh_most) {
  assert_script("lastpeg solve soldiers 1 | tail -n 1", 0, "(0,1)");
  assert_script("lastpeg solve soldiers 4 | tail -n 1", 0, "(0,4)");
  write_file("aside", "fill (3,-4) (11,0)\nreach row 2");
  assert_script("lastpeg solve aside | tail -n 1", 0, "(7,2)");
}

TEST(no_army_reaches_the_fifth_row) {
  g_auto(Position) position = {board_new(), .goal = {GOAL_REACH_ROW, {0, 5}}};
  board_fill(position.pegs, (Rect){-5000, -9999, 4999, 0});
  check_lost(&position, "Conway");
  board_fill(position.pegs, (Rect){-6, 10, 6, 20});
  check_lost(&position, "Conway");
  board_clear(position.pegs, (Rect){-6, 10, 6, 20});
  position.goal.kind = GOAL_REACH_SQUARE;
  check_lost(&position, "Conway");
}

TEST(far_pegs_change_no_verdict) {
  g_auto(Position) position = {board_new(), .goal = {GOAL_REACH_ROW, {0, 3}}};
  board_fill(position.pegs, (Rect){-900000, -1, -899999, 0});
  board_fill(position.pegs, (Rect){0, 0, 9, 0});
  check_lost(&position, "from the best square");
  board_fill(position.pegs, (Rect){5000, 1, 5099, 1});
  check_lost(&position, "was tried");
  board_fill(position.pegs, SOLDIERS);
  g_assert_cmpint(jumps_to_win(&position), ==, 7);
}

/* One peg hops along a chain from beyond the part of a large position that is searched. */
TEST(a_window_proves_no_loss) {
  g_auto(Position) position = {board_new(), .goal = {GOAL_REACH_SQUARE, {0, 0}}};
  for (int x = 1; x < 200; x += 2)
    board_set(position.pegs, (Square){x, 0}, true);
  board_set(position.pegs, (Square){200, 0}, true);
  g_assert_cmpint(jumps_to_win(&position), ==, 100);
  board_fill(position.pegs, (Rect){1000, 0, 1099, 99});
  g_auto(Solution) solution = solve(&position, UNHURRIED);
  g_assert_cmpint(solution.verdict, !=, VERDICT_LOST);
  assert_script(
      "printf 'fill (0,0) (1,1)\\nfill (60,0) (159,99)\\nreach (3,1)\\n' | lastpeg solve -", 3,
      "too many to search");
}

/* The first and last jumps each make a peg only for the other. */
TEST(a_ring_in_a_supply_is_struck_out) {
  g_auto(Position) position = {board_new(), .goal = {GOAL_REACH_SQUARE, {0, 0}}};
  board_fill(position.pegs, (Rect){0, 1, 0, 2});
  board_set(position.pegs, (Square){2, 0}, true);
  board_set(position.pegs, (Square){-1, 0}, true);
  static const Jump jumps[] = {{{2, 0}, {0, 0}}, {{0, 2}, {0, 0}}, {{-1, 0}, {1, 0}}};
  g_autoptr(Line) supply = line_new();
  for (size_t i = 0; i < G_N_ELEMENTS(jumps); i++)
    line_add_jump(supply, jumps[i]);
  g_autoptr(Line) line = schedule_supply(&position, supply);
  g_assert_cmpint(line_length(line), ==, 1);
  g_assert_true(jump_equal(line_jump(line, 0), jumps[1]));
}

TEST(losses_have_plain_reasons) {
  static const char *const cases[][2] = {
      {"reach (3,0)\noo\n", "golden weight is 0.618 from the goal"},
      {"leave (0,0) (1,0) (5,0)\noo\n", "the pattern has 3 pegs, more than the 2"},
      {"leave (1,0) (5,0)\noo\n", "any jump leaves too few"},
      {"start 3\nleave (0,0) (1,0)\n", "(x+y) mod 3 are 3 3 3; every jump flips"},
      {"start 3\nleave (0,1) (1,0)\n", "(x-y) mod 3"},
      {"start 3\nleave (0,0) (30,0)\n", "no peg can ever reach (30,0)"},
      {"start english\nleave d2 d3 d4 d5 d6 b4 c4 e4 f4\n", "the pattern weighs more"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_file("game", cases[i][0]);
    assert_script("lastpeg solve game", 1, cases[i][1]);
  }
}

TEST(a_cancelled_search_is_unknown) {
  g_auto(Position) position = {board_new(), .goal = {GOAL_REACH_ROW, {0, 4}}};
  board_fill(position.pegs, SOLDIERS);
  atomic_bool cancel = true;
  g_auto(Solution) reaching = solve(&position, (SolveOptions){600, &cancel});
  g_assert_cmpint(reaching.verdict, ==, VERDICT_UNKNOWN);
  position.goal = goal_of_pegs(position.pegs);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  grow_backwards(&position, 70, random);
  g_auto(Solution) leaving = solve(&position, (SolveOptions){600, &cancel});
  g_assert_cmpint(leaving.verdict, ==, VERDICT_UNKNOWN);
}

TEST(advice_names_the_goal) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  assert_contains(obey(session, "new soldiers 3\nsolve"), "7 jumps to reach row 3");
  write_file("game", "reach (4,0)\noo.o\n");
  assert_contains(obey(session, "load game\nhint"), "(0,0) -> (2,0)");
  assert_contains(obey(session, "1,0 -1,0\nhint"), "Lost");
  assert_contains(obey(session, "blunder"), "proved to lose");
}

TEST(a_plan_to_reach_keeps_no_idle_jump_that_was_undone) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new soldiers 2\n-6,-3 -6,-5\nhint\nundo");
  assert_contains(obey(session, "solve"), " 3 jumps to reach row 2");
}
