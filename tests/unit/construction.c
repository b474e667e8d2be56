#include "pegs/board_queries.h"
#include "support/play.h"

static int64_t pegs_left_by(int width, int height) {
  Rect block = {0, 0, width - 1, height - 1};
  g_autoptr(Construction) construction = construction_new(block);
  g_autoptr(Board) board = board_new();
  board_fill(board, block);
  for (int64_t index = 0; index < line_length(construction->line); index++)
    if (board_jump(board, line_jump(construction->line, index)) != JUMP_LEGAL)
      return -1;
  return board_count(board);
}

TEST(every_square_to_100_is_legal_and_best) {
  for (int n = 1; n <= 100; n++)
    g_assert_cmpint(pegs_left_by(n, n), ==, n % 3 ? 1 : 2);
}

TEST(every_rectangle_to_20_is_legal_and_best) {
  for (int width = 1; width <= 20; width++)
    for (int height = 1; height <= 20; height++)
      g_assert_cmpint(pegs_left_by(width, height), ==,
                      MIN(width, height) == 1   ? (width * height + 1) / 2
                      : width % 3 && height % 3 ? 1
                                                : 2);
}

TEST(the_jumps_are_the_official_ones) {
  assert_script("lastpeg construct 2", 0,
                "start 2\n(0,0) -> (2,0)\n(0,1) -> (2,1)\n(2,0) -> (2,2)\n");
  assert_script("lastpeg construct 4 | lastpeg verify -", 0, "last: (0,3)");
  assert_script("lastpeg construct 5 | lastpeg verify -", 0, "last: (2,2)");
  assert_script("lastpeg construct 11 | lastpeg verify -", 0, "last: (8,8)");
  /* The first jump of each triple names its support and its empty square. */
  assert_script("lastpeg construct 4 | awk 'NR > 2 && NR % 3 == 0' | tr '\\n' ' '", 0,
                "(0,1) -> (0,-1) (0,2) -> (0,0) (1,2) -> (1,4) (2,2) -> (4,2) (0,3) -> (0,1) ");
  assert_script("lastpeg construct 5 | awk 'NR > 2 && NR % 3 == 0' | tr '\\n' ' '", 0,
                "(0,1) -> (0,-1) (0,2) -> (0,0) (1,2) -> (-1,2) (2,2) -> (0,2) (2,3) -> (2,5) "
                "(2,2) -> (2,4) (3,0) -> (5,0) (2,2) -> (4,2) ");
  assert_script("lastpeg construct 7 | awk 'NR > 2 && NR % 3 == 0' | tr '\\n' ' '", 0,
                "(0,5) -> (0,7) (0,4) -> (0,6) (0,3) -> (0,5) (0,2) -> (0,4) (1,0) -> (-1,0) (2,0) "
                "-> (0,0) (3,0) -> (1,0) "
                "(5,0) -> (7,0) (3,1) -> (3,-1) (3,2) -> (3,0) (3,3) -> (3,1) (3,4) -> (3,2) ");
  assert_script("lastpeg construct 6", 1,
                "; one peg is impossible: the colour counts by (x+y) mod 3 are 12 12 12");
}

TEST(goto_equals_single_steps) {
  static const char *const sizes[] = {"new 8", "new 9", "new 2x11", "new 37x14", "new 70"};
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++) {
    g_autoptr(Session) stepping = session_new(&CATALOGUE, IN_SHELL),
                       leaping = session_new(&CATALOGUE, IN_SHELL);
    obey(stepping, sizes[size]);
    obey(leaping, sizes[size]);
    obey(leaping, "construct");
    int64_t length = game_length(leaping->game);
    for (int64_t depth = 0; depth < length; depth++) {
      Move move = game_move_at(leaping->game, depth);
      g_assert_true(game_play(stepping->game, &move, NULL));
      if (length > 600 && depth % 23)
        continue;
      game_seek(leaping->game, g_rand_int_range(random, 0, (gint32)length));
      game_seek(leaping->game, depth + 1);
      g_assert_true(
          board_equal(position_in(stepping->game)->pegs, position_in(leaping->game)->pegs));
      for (int colour = 0; colour < 3; colour++)
        g_assert_cmpint(
            board_colour_count(position_in(leaping->game)->pegs, COLOURING_SUM, colour), ==,
            board_colour_count(position_in(stepping->game)->pegs, COLOURING_SUM, colour));
    }
  }
}

TEST(steps_by_triple_and_strip_and_can_be_taken_over) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new 8\nconstruct\nredo\ntriple");
  g_assert_cmpstr(fact(session, "jumps"), ==, "3");
  obey(session, "strip\nstrip");
  g_assert_cmpstr(fact(session, "pegs"), ==, "25");
  obey(session, "triple back\nstrip back");
  g_assert_cmpstr(fact(session, "jumps"), ==, "24");
  assert_contains(obey(session, "(6,7) -> (8,7)\ntriple"), "construct lays it ahead");
  assert_contains(obey(session, "construct"), "Back to jump 24");
  obey(session, "goto end");
  g_assert_cmpstr(fact(session, "last"), ==, "(5,5)");
  assert_contains(obey(session, "variations"), "differs from line 1 at jump 25");
  assert_contains(obey(session, "new english\nconstruct"), "needs a full block");
}

TEST(a_place_deep_in_a_huge_construction_saves_in_a_few_lines) {
  assert_script("printf 'construct\\ngoto 50000000\\nsave big.pegs\\n' | lastpeg shell 10000 "
                ">/dev/null; cat big.pegs; lastpeg verify big.pegs",
                0,
                "lastpeg 1\nstart 10000\nplace 1 at 50000000\nconstruction 10000x10000 at "
                "(0,0)\npegs: 50000000\n");
}
