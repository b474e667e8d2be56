/* The backward prover, and searches that are stopped and taken up again. */
#include "games/jump/advice/finish_search.h"
#include "pegs/generate.h"
#include "solver/prove/backward_prover.h"
#include "solver/prove/jump_order.h"
#include "solver/prove/needs.h"
#include "support/play.h"
#include "support/positions.h"
#include "support/truth.h"

enum { TABLE_BYTES = 1 << 20 };

/* Two provers with one table take turns, of a few states each. */
typedef struct {
  CellGrid *grid;
  SharedTable *table;
  BackwardProver *provers[2];
} Pair;

static void pair_clear(Pair *pair) {
  for (int i = 0; i < 2; i++)
    backward_prover_free(pair->provers[i]);
  shared_table_free(pair->table);
  cell_grid_free(pair->grid);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pair, pair_clear)

static Pair pair_for(const Position *position, int marks, int effort_before_pagoda) {
  Budget budget = {.deadline = G_MAXINT64};
  Pair pair = {cell_grid_new(position), shared_table_new(TABLE_BYTES)};
  for (int i = 0; i < 2; i++) {
    BackwardOptions options = {marks, pair.table, i, effort_before_pagoda};
    pair.provers[i] = backward_prover_new(pair.grid, options, &budget);
  }
  return pair;
}

/* A win is replayed. */
static bool pair_wins_on(Pair *pair, Position *position, int cell) {
  enum { TURN = 20 /* microseconds */ };
  Budget budget = {.deadline = G_MAXINT64};
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  Proof proof = PROOF_NONE;
  for (int turn = cell; proof == PROOF_NONE; turn++)
    proof = backward_prover_run(pair->provers[turn % 2], cell, g_get_monotonic_time() + TURN,
                                &budget, jumps);
  g_assert_cmpint(proof, !=, PROOF_OUT_OF_DEPTH);
  position->goal = goal_finishing_on(square_of_cell(pair->grid, cell));
  if (proof == PROOF_WIN) {
    g_auto(Solution) solution = {VERDICT_WINNABLE, .line = cell_grid_line(pair->grid, jumps)};
    check_line(position, &solution);
  }
  return proof == PROOF_WIN;
}

static bool suits_the_prover(const Position *position) {
  g_autoptr(CellGrid) grid = cell_grid_new(position);
  return grid && grid->pegs >= 2 && grid->cells <= 500;
}

TEST(every_finish_matches_exhaustive_search) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  int outcomes[2] = {0};
  for (int round = 0; round < 2000; round++) {
    g_auto(Position) position = round % 3 ? small_position(random) : crowded_position(random);
    if (!suits_the_prover(&position))
      continue;
    g_auto(Pair) pair = pair_for(&position, 1 + round % 4, round % 10 ? 0 : 30);
    for (int cell = 0; cell < pair.grid->cells; cell++) {
      if (!pair.grid->goal[cell])
        continue;
      bool wins = pair_wins_on(&pair, &position, cell);
      g_assert_cmpint(wins, ==, is_winnable(&position));
      outcomes[wins]++;
    }
  }
  g_assert_cmpint(MIN(outcomes[false], outcomes[true]), >, 400);
}

/* Jumps taken back at random leave strays that can only just be fetched. */
TEST(tight_wins_are_found) {
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  for (int round = 0; round < 80; round++) {
    g_auto(Position) position = {.pegs = board_new()};
    board_set(position.pegs, (Square){0, 0}, true);
    grow_backwards(&position, 12 + round % 6, random);
    g_auto(Pair) pair = pair_for(&position, 5, round % 4 ? 0 : 300);
    g_assert_true(pair_wins_on(&pair, &position, cell_of_square(pair.grid, (Square){0, 0})));
  }
}

static Proof order_in_row(const char *row, int first_x, int first_way, int second_x,
                          int second_way) {
  g_autoptr(Game) game = read_game(row, NULL);
  g_autoptr(CellGrid) grid = cell_grid_new(position_in(game));
  CellJump pair[] = {{cell_of_square(grid, (Square){first_x, 0}), first_way},
                     {cell_of_square(grid, (Square){second_x, 0}), second_way}};
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  g_array_append_vals(jumps, pair, G_N_ELEMENTS(pair));
  return order_jumps(grid, jumps, &(int64_t){0});
}

TEST(jumps_that_wait_for_each_other_have_no_order) {
  g_assert_cmpint(order_in_row("oo.o", 3, WAY_LEFT, 0, WAY_RIGHT), ==, PROOF_WIN);
  g_assert_cmpint(order_in_row("board bounded\noooo", 3, WAY_LEFT, 0, WAY_RIGHT), ==, PROOF_LOSS);
}

TEST(a_search_goes_on_from_its_notes) {
  g_autoptr(Game) game = read_game(UNDECIDED_GAME, NULL);
  g_auto(SolverNotes) notes = {0};
  SolveOptions options = {.seconds = 0.25, .verdict_only = true, .notes = &notes};
  g_auto(Solution) first = solve(position_in(game), options);
  g_assert_cmpint(first.verdict, ==, VERDICT_UNKNOWN);
  const Study *study = notes.study;
  g_auto(Solution) second = solve(position_in(game), options);
  assert_contains(second.reason, "in 0.5 s");
  g_assert_true(study && notes.study == study);
}

static void add_square(GArray *squares, int32_t x, int32_t y) {
  Square square = {x, y};
  g_array_append_val(squares, square);
}

TEST(finishes_known_to_be_lost_are_not_searched) {
  g_autoptr(Game) game = read_game(UNDECIDED_GAME, NULL);
  g_autoptr(GArray) finishes = finishes_allowed_in(position_in(game), RECT_ALL);
  g_auto(SolverNotes) notes = {.lost_finishes = g_array_new(false, false, sizeof(Square))};
  for (guint i = 0; i < finishes->len; i++) {
    Square square = g_array_index(finishes, Finish, i).square;
    if (!square_equal(square, (Square){9, 0}))
      add_square(notes.lost_finishes, square.x, square.y);
  }
  g_auto(Solution) solution =
      solve(position_in(game), (SolveOptions){.seconds = 0.25, .notes = &notes});
  assert_contains(solution.reason, "1 of 26 finishes still open: (9,0)");
}

TEST(notes_follow_the_blamed_jump_and_no_other) {
  g_autoptr(Game) game = read_game(UNDECIDED_GAME, NULL);
  const Jump blamed = {{0, 0}, {2, 0}};
  const Jump other = {{0, 1}, {2, 1}};
  for (int is_blamed = 0; is_blamed < 2; is_blamed++) {
    SolverCache cache = solver_cache_new();
    g_autoptr(CellGrid) grid = cell_grid_new(position_in(game));
    cache.blamed.jump = blamed;
    cache.blamed_notes = (SolverNotes){g_array_new(false, false, sizeof(Square)),
                                       study_new(position_in(game), grid)};
    add_square(cache.blamed_notes.lost_finishes, 4, 5);
    solver_cache_after_jump(&cache, is_blamed ? blamed : other);
    g_assert_cmpint(solver_cache_finish(&cache, (Square){4, 5}).verdict == VERDICT_LOST, ==,
                    is_blamed);
    g_auto(SolverNotes) notes = solver_cache_lend_notes(&cache);
    g_assert_cmpint(notes.study != NULL, ==, is_blamed);
    g_assert_cmpint(notes.lost_finishes->len, ==, is_blamed);
    solver_cache_clear(&cache);
  }
}

static GBytes *bytes_of_key(const Needs *needs) {
  return g_bytes_new(needs->key, needs->key_words * sizeof *needs->key);
}

/* Up to two of each jump along one row pile up needs in every way that a key must tell apart. */
TEST(different_needs_have_different_keys) {
  enum { JUMPS = 6, COUNTS = 3, CASES = 729 /* COUNTS to the power of JUMPS */ };
  g_autoptr(Game) game = read_game("start 3", NULL);
  g_autoptr(CellGrid) grid = cell_grid_new(position_in(game));
  int home = cell_of_square(grid, (Square){0, 0});
  int first = cell_of_square(grid, (Square){0, 1});
  g_autoptr(GHashTable) spare_of_key = g_hash_table_new_full(
      g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, (GDestroyNotify)g_bytes_unref);
  for (int counts = 0; counts < CASES; counts++) {
    Needs needs;
    needs_init(&needs, grid, &(Pagoda){.marks = 1, .marked = {home}});
    needs_begin(&needs, home);
    for (int jump = 0, digits = counts; jump < JUMPS; jump++, digits /= COUNTS) {
      CellJump rightwards = {first + jump / 2, WAY_RIGHT};
      CellJump leftwards = {first + jump / 2 + 2, WAY_LEFT};
      for (int i = 0; i < digits % COUNTS; i++)
        needs_split(&needs, (Split){jump % 2 ? leftwards : rightwards});
    }
    if (!needs.cells_beyond_key) {
      GBytes *key = bytes_of_key(&needs);
      GBytes *spare = g_bytes_new(needs.spare, grid->cells * sizeof *needs.spare);
      GBytes *earlier = g_hash_table_lookup(spare_of_key, key);
      g_assert_true(!earlier || g_bytes_equal(earlier, spare));
      g_hash_table_insert(spare_of_key, key, spare);
    }
    needs_clear(&needs);
  }
}
