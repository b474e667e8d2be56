/* Counting wins from both ends, against counting every position. */
#include "pegs/board_queries.h"
#include "solver/corridor/any_win.h"
#include "solver/corridor/wins.h"
#include "solver/goals/morph_cut.h"
#include "solver/orbits.h"
#include "support/play.h"
#include "support/positions.h"
#include "support/truth.h"

static void ignore_row(CountRow row, void *data) {}

static bool check_wins(const Position *position) {
  CountTotals totals;
  Tally wins;
  g_assert_true(
      count_positions(position, G_MAXINT, COUNT_MEMORY_LIMIT, ignore_row, NULL, &totals, NULL));
  g_assert_true(count_wins(position, COUNT_MEMORY_LIMIT, &wins, NULL));
  g_assert_true(wins == totals.wins);
  return wins > 1;
}

TEST(wins_match_the_full_count) {
  enum { CASES = 300 };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int with_many_wins = 0;
  for (int i = 0; i < CASES; i++) {
    g_auto(Position) position = position_with_any_goal(10, random);
    if (board_count(position.pegs))
      with_many_wins += check_wins(&position);
  }
  g_assert_cmpint(with_many_wins, >, CASES / 8);
}

TEST(the_ends_meet_in_a_win_exactly_if_there_is_one) {
  enum { CASES = 300 };
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  Budget budget = {.deadline = G_MAXINT64};
  int won = 0;
  for (int i = 0; i < CASES; i++) {
    g_auto(Position) position = crowded_position(random);
    g_autoptr(Corridor) corridor =
        corridor_new(&position, (CorridorOptions){CARRY_NOTHING, COUNT_MEMORY_LIMIT, &budget,
                                                  .keeps_layers = true});
    if (!corridor)
      continue;
    g_assert_cmpint(corridor_meet(corridor), ==, LAYER_MADE);
    g_autoptr(Line) line = corridor_any_win(corridor);
    g_assert_cmpint(line != NULL, ==, is_winnable(&position));
    if (line)
      check_line(&position, &(Solution){VERDICT_WINNABLE, .line = line});
    won += line != NULL;
  }
  g_assert_cmpint(won, >, CASES / 20);
}

/* No other method proves this: it takes a pagoda function with negative values. */
TEST(a_problem_on_the_diamond_is_proved_lost) {
  assert_script("lastpeg solve diamond a5 c5 --time 20", 1, "; lost");
}

/* Full but for the bottom left corner. A finish there makes the two searches one. */
static Position tray(int width, int height, bool finishes_on_hole) {
  Position position = {board_new(), board_new()};
  board_fill(position.pegs, (Rect){0, 0, width - 1, height - 1});
  board_fill(position.squares, (Rect){0, 0, width - 1, height - 1});
  board_set(position.pegs, (Square){0, 0}, false);
  if (finishes_on_hole)
    position_set_goal(&position, goal_finishing_on((Square){0, 0}));
  return position;
}

TEST(one_search_serves_for_an_odd_or_an_even_number_of_jumps) {
  g_auto(Position) odd = tray(7, 3, true);
  g_assert_true(check_wins(&odd));
  g_auto(Position) even = tray(4, 3, true);
  g_assert_true(check_wins(&even));
}

/* Large enough for cuts and two threads. The numbers are those of count_positions. */
TEST(cuts_lose_no_win_with_one_finish_or_several) {
  static const uint64_t WINS[] = {395714990141, 31580906322};
  for (int has_finish = 0; has_finish < 2; has_finish++) {
    g_auto(Position) position = tray(6, 4, has_finish);
    Tally wins;
    g_assert_true(count_wins(&position, COUNT_MEMORY_LIMIT, &wins, NULL));
    g_assert_cmpuint((uint64_t)wins, ==, WINS[has_finish]);
  }
}

TEST(a_cut_for_several_finishes_spares_each) {
  enum { CASES = 100 };
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_auto(Position) start = tray(6, 4, false);
  g_autoptr(CellGrid) grid = cell_grid_of_all(&start);
  Orbits orbits;
  g_assert_true(orbits_init(&orbits, grid, start.goal));
  g_autoptr(GArray) wins = orbits_list_wins(&orbits, grid, &start);
  const uint64_t *goals = (const uint64_t *)wins->data;
  int bits = orbits.layout.bits;
  int cuts = 0;
  for (int i = 0; i < CASES; i++) {
    uint64_t key = g_rand_int(random) & ((1U << bits) - 1);
    key &= g_rand_int(random); /* which leaves a quarter of the pegs */
    int32_t least;
    g_autofree int32_t *value =
        find_morph_cut(bits, orbits.jumps, &key, goals, (int)wins->len, &least);
    for (guint goal = 0; value && goal < wins->len; goal++)
      g_assert_cmpint(worth_of_key(bits, value, &goals[goal]), >=, least);
    cuts += value != NULL;
  }
  g_assert_cmpint(cuts, >, CASES / 10);
  orbits_clear(&orbits);
}

TEST(the_subcommand_prints_only_the_wins) {
  assert_script("test \"$(lastpeg count 4 --wins)\" = 'wins: 434424368' && echo same", 0, "same");
  assert_script("lastpeg count 2 --wins --finish 2,2", 0, "wins: 4\n");
  assert_script("lastpeg count 3000 --wins", 0, "wins: 0\n");
  assert_script("lastpeg count 4 --wins --depth 3", 2, "does not go with --depth");
  assert_script("lastpeg count 4 --wins=no", 2, "--wins takes no value");
  assert_script("lastpeg solve 4 --wins", 2, "--wins does not go with solve");
}

TEST(counting_wins_stops_at_its_memory_limit) {
  g_autoptr(Game) game = read_game("start english", NULL);
  g_autoptr(GError) error = NULL;
  g_assert_false(count_wins(position_in(game), 1 << 20, &(Tally){0}, &error));
  assert_contains(error->message, "limit of 1 MiB");
}
