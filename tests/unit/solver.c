#include "pegs/board_queries.h"
#include "pegs/generate.h"
#include "solver/prove/pagoda_prices.h"
#include "solver/prove/prover.h"
#include "solver/prove/separation.h"
#include "solver/reasons.h"
#include "support/play.h"
#include "support/positions.h"
#include "support/truth.h"

TEST(verdicts_match_exhaustive_search) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  int searched = 0, won = 0;
  for (int round = 0; round < 3000; round++) {
    g_auto(Position) position = small_position(random);
    g_auto(Solution) solution = solve(&position, UNHURRIED);
    g_assert_cmpint(solution.verdict, ==, is_winnable(&position) ? VERDICT_WINNABLE : VERDICT_LOST);
    check_line(&position, &solution);
    searched += strstr(solution.reason, "every line") != NULL;
    won += solution.verdict == VERDICT_WINNABLE;
  }
  g_assert_cmpint(searched, >, 200);
  g_assert_cmpint(won, >, 500);
}

/* The prover on its own must find every win, since no beam covers for it here. Every set of cuts is
 * tried, because each leaves positions in the table that the others then rely on. */
TEST(no_cut_of_the_prover_loses_a_win) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  Budget budget = {.deadline = G_MAXINT64};
  for (int round = 0; round < 700; round++) {
    g_auto(Position) position = small_position(random);
    g_autoptr(CellGrid) grid = cell_grid_new(&position);
    if (!grid || grid->pegs < 2 || grid->cells > 1000)
      continue;
    bool winnable = is_winnable(&position);
    for (int cuts = 0; cuts <= CUT_ALL; cuts++) {
      ProverOptions options = {(Cuts)cuts, .effort_before_pagoda = 1 + round % 3};
      g_autoptr(Prover) prover = prover_new(grid, options);
      g_assert_cmpint(prover_run(prover, 1 << 20, &budget, jumps), ==,
                      winnable ? PROOF_WIN : PROOF_LOSS);
    }
  }
}

static void assert_no_negative_waste(const Pagoda *pagoda, int from, int step) {
  for (int jumper = 0; jumper < 1 << pagoda->marks; jumper++)
    for (int jumped = 0; jumped < 1 << pagoda->marks; jumped++)
      if (!(jumper & jumped))
        g_assert_cmpint(pagoda_waste(pagoda, from, step, jumper, jumped), >=, 0);
}

TEST(a_pagoda_holds_for_every_jump_and_pair_of_labels) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (int round = 0; round < 200; round++) {
    g_auto(Position) position = small_position(random);
    g_autoptr(CellGrid) grid = cell_grid_new(&position);
    if (!grid || grid->pegs < 2)
      continue;
    /* One that is cut short must hold too. */
    Budget budget = {.deadline = round % 7 ? G_MAXINT64 : 0};
    g_autoptr(Pagoda) pagoda = pagoda_new(grid, grid->peg, round % 5, 5, NULL, &budget);
    for (int from = 0; from < grid->cells; from++)
      for (int way = 0; way < WAY_COUNT; way++) {
        int step = grid->step[way];
        if (grid->open[from] && grid->open[from + step] && grid->open[from + 2 * step])
          assert_no_negative_waste(pagoda, from, step);
      }
  }
}

TEST(no_rule_condemns_a_position_on_a_winning_line) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  Budget budget = {.deadline = G_MAXINT64};
  for (int round = 0; round < 12; round++) {
    g_auto(Position)
        position = {.pegs = board_new(), .goal.kind = round % 2 ? GOAL_FINISH : GOAL_ONE_PEG};
    board_set(position.pegs, position.goal.square, true);
    for (int pegs = 2; pegs < 40; pegs++) {
      grow_backwards(&position, pegs, random);
      g_autoptr(CellGrid) grid = cell_grid_new(&position);
      g_autoptr(Pagoda) pagoda = pagoda_new(grid, grid->peg, 1 + pegs % 5, 20, NULL, &budget);
      g_autoptr(GArray) squares = board_list(position.pegs, RECT_ALL);
      g_assert_cmpint(pagoda->slack, >=, 0);
      g_assert_null(reason_at_a_glance(&position));
      g_assert_null(reason_far_apart(&position));
      g_assert_null(reason_out_of_reach(&position, grid, &budget));
      g_assert_true(may_reach(position.pegs, position.goal.square));
      for (guint i = 0; i < squares->len; i++)
        g_assert_null(reason_stranded(&position, g_array_index(squares, Square, i)));
    }
  }
}

static void assert_verdict(const char *text, Verdict verdict, const char *reason,
                           int64_t pegs_left) {
  g_autoptr(Game) game = read_game(text, NULL);
  g_auto(Solution) solution = solve(position_in(game), UNHURRIED);
  g_assert_cmpint(solution.verdict, ==, verdict);
  assert_contains(solution.reason, reason);
  check_line(position_in(game), &solution);
  if (pegs_left)
    g_assert_cmpint(board_count(position_in(game)->pegs) - line_length(solution.line), ==,
                    pegs_left);
}

TEST(each_loss_has_its_reason_and_a_best_line) {
  assert_verdict("start 6", VERDICT_LOST, "(x+y) mod 3 are 12 12 12", 2);
  assert_verdict("o.\noo", VERDICT_LOST, "(x-y) mod 3 are 1 1 1", 2);
  assert_verdict("oooo", VERDICT_LOST, "every line was tried", 2);
  assert_verdict("o.o", VERDICT_LOST, "no jump is left", 2);
  assert_verdict("oo.......o\noo.......o", VERDICT_LOST, "can never meet", 2);
  assert_verdict("fill (0,0) (4,4)\nfill (999999000,0) (999999005,4)", VERDICT_LOST,
                 "can never meet", 3);
  assert_verdict("start 4\nfinish (1,1)", VERDICT_LOST, "the finish (1,1) is C", 1);
  assert_verdict("start 4\nfinish (30,30)", VERDICT_LOST, "can ever reach the finish", 1);
  assert_verdict("start 4\nfinish (-3,-3)", VERDICT_LOST, "", 1);
  assert_verdict("fill (0,0) (299,299)\nfill (308,100)", VERDICT_LOST, "can never meet", 0);
  assert_verdict("##ooo##\n#ooooo#\nooooooo\nooo.ooo\nooooooo\n#ooooo#\n##ooo##", VERDICT_LOST,
                 "colour counts", 0);
}

static void assert_limit_is_not_named(const char *text) {
  g_autoptr(Game) game = read_game(text, NULL);
  g_auto(Solution) solution = solve(position_in(game), UNHURRIED);
  g_assert_cmpint(solution.verdict, ==, VERDICT_LOST);
  assert_lacks(solution.reason, "limit");
}

TEST(a_loss_that_rests_on_the_coordinate_limit_names_it) {
  assert_verdict("fill (-1,0)\nfill (0,-2) (0,0)", VERDICT_WINNABLE, "3 jumps", 1);
  assert_verdict("fill (999999999,0)\nfill (1000000000,-2) (1000000000,0)", VERDICT_LOST,
                 "past the coordinate limit of 1000000000", 2);
  assert_verdict("fill (0,-999999999)\nfill (-2,-1000000000) (0,-1000000000)", VERDICT_LOST,
                 "past the coordinate limit of 1000000000", 2);
  assert_limit_is_not_named("fill (999999900,0) (999999903,0)");
  assert_limit_is_not_named("fill (999999998,0) (1000000000,2)"); /* lost by its colours */
  assert_limit_is_not_named("#oooo.");                            /* a board with its own edge */
}

TEST(the_classic_boards_are_won) {
  assert_verdict("start english\nfinish d4", VERDICT_WINNABLE, "31 jumps", 1);
  assert_verdict("start french", VERDICT_WINNABLE, "35 jumps", 1);
  assert_verdict("start wiegleb", VERDICT_WINNABLE, "43 jumps", 1);
  assert_verdict("start diamond", VERDICT_WINNABLE, "39 jumps", 1);
}

TEST(the_last_peg_of_4_by_4_has_twelve_squares) {
  g_autoptr(Game) game = read_game("start 4", NULL);
  Position *position = jump_position_to_change(game->state);
  int reached = 0;
  position->goal.kind = GOAL_FINISH;
  for (int i = 0; i < 14 * 14; i++) {
    position->goal.square = (Square){i % 14 - 5, i / 14 - 5};
    g_auto(Solution) solution =
        solve(position, (SolveOptions){.seconds = 600, .verdict_only = true});
    reached += solution.verdict == VERDICT_WINNABLE;
  }
  g_assert_cmpint(reached, ==, 12);
}

TEST(large_and_long_positions_are_won) {
  assert_verdict("start 200x130\n(1,70) -> (-1,70)\n(3,70) -> (1,70)\n(198,0) -> (200,0)\n(90,128) "
                 "-> (90,130)",
                 VERDICT_WINNABLE, "", 1);
  assert_verdict("start 100\nfinish (51,48)", VERDICT_WINNABLE, "", 1);
  assert_verdict("start 500x4\n(100,1) -> (100,-1)", VERDICT_WINNABLE, "", 1);
  g_autoptr(GString) chain = g_string_new("o");
  for (int link = 0; link < 600; link++)
    g_string_append(chain, "o.");
  assert_verdict(chain->str, VERDICT_WINNABLE, "600 jumps", 1);
  assert_verdict(g_string_append(g_string_truncate(chain, 501), "oooo")->str, VERDICT_LOST, "", 0);
}

TEST(a_search_cut_short_proves_nothing) {
  g_autoptr(Game) game = read_game("start wiegleb", NULL);
  atomic_bool cancelled = true;
  g_auto(Solution) stopped =
      solve(position_in(game), (SolveOptions){.seconds = 600, .cancel = &cancelled});
  g_assert_cmpint(stopped.verdict, ==, VERDICT_UNKNOWN);
  for (int microseconds = 10; microseconds < 10000; microseconds *= 2) {
    g_auto(Solution) hurried =
        solve(position_in(game), (SolveOptions){.seconds = microseconds / 1e6});
    g_assert_cmpint(hurried.verdict, !=, VERDICT_LOST);
    check_line(position_in(game), &hurried);
  }
}
