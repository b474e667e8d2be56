/* The fewest moves, against a search of every line. */
#include "solver/fewest/fewest.h"
#include "games/jump/moves.h"
#include "pegs/board_queries.h"
#include "pegs/generate.h"
#include "solver/fewest/exact.h"
#include "solver/fewest/move_beam.h"
#include "support/play.h"
#include "support/positions.h"
#include "support/truth.h"

enum { NO_WIN = 1000 };

/* The least total that is under `limit`, or else that limit. */
static int64_t fewest_of_all(Position *position, MoveCount count, int64_t limit) {
  if (count.moves >= limit || position_is_won(position))
    return MIN(count.moves, limit);
  g_autoptr(GArray) jumps = position_jumps(position, RECT_ALL, G_MAXUINT);
  for (guint i = 0; i < jumps->len; i++) {
    Jump jump = g_array_index(jumps, Jump, i);
    MoveCount after = count;
    move_count_add_jump(&after, jump);
    board_jump(position->pegs, jump);
    limit = fewest_of_all(position, after, limit);
    board_unjump(position->pegs, jump);
  }
  return limit;
}

static void check_moves(MoveProblem problem, Line *line, int64_t moves) {
  check_line(problem.position, &(Solution){VERDICT_WINNABLE, .line = line});
  g_assert_cmpint(moves_added(problem, line), ==, moves);
}

/* Both methods must find the fewest, and the beam must prove that there are no fewer. */
static void check_methods(MoveProblem problem, int moves) {
  enum { AMPLE_WIDTH = 1000000 };
  Budget budget = {.deadline = G_MAXINT64};
  g_autoptr(Line) exact = fewest_exactly(problem, &budget);
  g_assert_true(exact || goal_is_to_reach(problem.position->goal));
  if (exact)
    check_moves(problem, exact, moves);
  g_autoptr(Line) line = NULL;
  g_assert_cmpint(move_beam_search(problem, NO_WIN, AMPLE_WIDTH, 0, &budget, &line), ==,
                  BREADTH_WON);
  check_moves(problem, line, moves);
  if (moves)
    g_assert_cmpint(move_beam_search(problem, moves - 1, AMPLE_WIDTH, 0, &budget, &line), ==,
                    BREADTH_EXHAUSTED);
}

TEST(every_method_matches_a_search_of_all_lines) {
  enum { CASES = 500, MOST_PEGS = 10 };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int checked = 0, helped_by_going_on = 0;
  for (int i = 0; i < CASES; i++) {
    g_auto(Position) position = position_with_any_goal(MOST_PEGS, random);
    MoveProblem problem = {&position};
    Jump jump;
    if (i % 2 && random_jump(&position, RECT_ALL, random, &jump)) {
      board_jump(position.pegs, jump);
      move_count_add_jump(&problem.so_far, jump);
    }
    if (board_count(position.pegs) > MOST_PEGS || position_is_won(&position) ||
        !is_winnable(&position))
      continue;
    int moves = (int)(fewest_of_all(&position, problem.so_far, NO_WIN) - problem.so_far.moves);
    check_methods(problem, moves);
    bool is_proved;
    g_auto(Solution) solution = solve_fewest(problem, NULL, UNHURRIED, &is_proved);
    g_assert_true(is_proved);
    check_moves(problem, solution.line, moves);
    checked++;
    helped_by_going_on += moves < fewest_of_all(&position, (MoveCount){0}, NO_WIN);
  }
  g_assert_cmpint(checked, >, CASES / 8);
  g_assert_cmpint(helped_by_going_on, >, 2);
}

TEST(the_two_methods_agree_where_there_are_symmetries_and_cuts) {
  g_autoptr(Game) block = read_game("start 4", NULL);
  check_methods((MoveProblem){position_in(block)}, 7);
}

TEST(a_narrow_beam_proves_nothing) {
  g_autoptr(Game) game = read_game("start 5", NULL);
  Budget budget = {.deadline = G_MAXINT64};
  Line *line = NULL;
  g_assert_cmpint(move_beam_search((MoveProblem){position_in(game)}, 8, 50, 0, &budget, &line), ==,
                  BREADTH_TOO_NARROW);
}

TEST(the_comment_says_whether_it_is_proved) {
  assert_script(
      "lastpeg solve 4 --fewest --time 600 | tee game | head -1; lastpeg verify game | grep moves",
      0, "in 7 moves (proved fewest)\nmoves: 7\n");
  assert_script("lastpeg solve 40 --fewest --time 0.2 | tee game | head -1", 0,
                "not proved fewest");
  assert_script("lastpeg solve 40 --fewest --time 0.2 | lastpeg verify -", 0, "pegs: 1\n");
  assert_script("lastpeg solve 3 --fewest", 1, "; lost");
  assert_script("lastpeg solve nim 1 2 --fewest", 2, "--fewest is for the jump game");
}

TEST(the_command_lays_the_line_ahead) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  assert_contains(obey(session, "new 2\nsolve --fewest"), "A win in 2 moves (proved fewest)");
  obey(session, "goto end");
  g_assert_cmpstr(fact(session, "moves"), ==, "2");
  assert_contains(obey(session, "fewest"), "the game is won");
  assert_contains(obey(session, "goto 1\nfewest"), "1 more move, 2 in all (proved fewest)");
  assert_contains(obey(session, "new 3\nfewest"), "Lost");
  assert_contains(obey(session, "solve quickly"), "usage: solve [--fewest]");
}

TEST(hints_follow_the_short_line_and_not_the_construction) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new 4\nfewest");
  for (int jump = 0; jump < 15; jump++)
    obey(session, "hint\nstep");
  g_assert_cmpstr(fact(session, "pegs"), ==, "1");
  g_assert_cmpstr(fact(session, "moves"), ==, "7");
}

TEST(a_known_line_is_never_made_worse) {
  g_autofree char *path = source_path("tests/course/wiegleb.pegs");
  g_autoptr(Game) game = CATALOGUE.open(path, NULL, READ_WHOLE, NULL);
  g_autoptr(Line) known = line_new();
  for (int64_t depth = 0; depth < game_length(game); depth++)
    line_add_jump(known, jump_of(game_move_at(game, depth)));
  game_seek(game, 0);
  MoveProblem problem = {position_in(game)};
  bool is_proved;
  g_auto(Solution) solution =
      solve_fewest(problem, known, (SolveOptions){.seconds = 0.05}, &is_proved);
  check_moves(problem, solution.line, 22);
}
