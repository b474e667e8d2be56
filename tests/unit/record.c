#include "pegs/board_queries.h"
#include "support/play.h"

static void assert_same_game(Game *a, Game *b) {
  g_assert_cmpint(a->place.branch, ==, b->place.branch);
  g_assert_cmpint(a->place.depth, ==, b->place.depth);
  g_assert_cmpstr(a->title, ==, b->title);
  g_assert_cmpuint(a->bookmarks->len, ==, b->bookmarks->len);
  g_assert_cmpint(tree_branches(a->tree), ==, tree_branches(b->tree));
  g_assert_true(board_equal(position_in(a)->pegs, position_in(b)->pegs));
  for (int branch = 0; branch < MIN(tree_branches(a->tree), tree_branches(b->tree)); branch++) {
    game_goto(a, (Place){branch, G_MAXINT});
    game_goto(b, (Place){branch, G_MAXINT});
    g_assert_true(board_equal(position_in(a)->pegs, position_in(b)->pegs));
  }
}

/* Whatever way the position was reached, it must be the start with the line's jumps played. */
static void assert_position_follows_line(const Game *game) {
  g_autoptr(Game) replay = read_game(game->start, NULL);
  for (int64_t depth = 0; depth < game->place.depth; depth++)
    g_assert_true(position_jump(jump_position_to_change(replay->state),
                                jump_of(game_move_at(game, depth)), NULL));
  g_assert_true(board_equal(position_in(replay)->pegs, position_in(game)->pegs));
}

TEST(random_games_with_variations_are_reread_whole) {
  static const char *const starts[] = {"new 5",           "new 8x7",    "new english",
                                       "new random 25 1", "new homing", "new 23"};
  static const char *const commands[] = {"random",       "random 3",   "undo",      "undo %d",
                                         "redo %d",      "goto %d",    "construct", "variation %d",
                                         "bookmark b%d", "title %d é", "goto b%d"};
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (guint32 round = 0; round < 90; round++) {
    g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
    g_rand_set_seed(session->random, round);
    obey(session, starts[round % G_N_ELEMENTS(starts)]);
    if (round % 6 == 5)
      obey(session, "(1,9) -> (-1,9)\nsolve\ngoto 200");
    for (int step = 0; step < 50; step++) {
      g_autoptr(GString) command =
          g_string_new(commands[g_rand_int_range(random, 0, G_N_ELEMENTS(commands))]);
      g_autofree char *number =
          g_strdup_printf("%d", g_rand_int_range(random, 1, round % 6 == 5 && step % 2 ? 300 : 6));
      g_string_replace(command, "%d", number, 1);
      obey(session, command->str);
    }
    assert_position_follows_line(session->game);
    g_autofree char *text = game_text(session->game);
    g_autoptr(Game) reread = read_game(text, NULL);
    g_autofree char *again = reread ? game_text(reread) : NULL;
    g_assert_cmpstr(again, ==, text);
    if (reread)
      assert_same_game(session->game, reread);
  }
}

/* The samples are files of format 1. They must open like this for ever, and must never be edited.
 */
TEST(format_1_still_opens) {
  static const char *const samples[][2] = {
      {"lines.pegs", "pegs: 309\njumps: 151\ncolours: 102 105 102"},
      {"taken-up.pegs", "pegs: 16\njumps: 9"},
      {"named.pegs", "pegs: 31"},
      {"diagram.pegs", "finish: (0,4)"},
      {"scattered.pegs", "colours: 7 5 6"},
      {"pegs-id.pegs", "colours: 7 6 3"},
      {"editor-goals.pegs", "leave: (1,0) (3,0)"},
      {"editor.pegs", "pegs: 19"},
      {"nim.pegs", "heaps: 0 5 5"},
      {"subtract.pegs", "heap: 98\nlabelled: 2"},
      {"historic.pegs", "least: 3"},
      {"coprime.pegs", "forward: (3,4)\nbackward: (3,2)"},
      {"vieta.pegs", "a: 5\nb: 2"},
      {"sylvester.pegs", "lines: 7"},
      {"shooting.pegs", "dry: 1"},
      {"hunt.pegs", "guess: 4 5\na: 1\nb: 2"},
      {"plane.pegs", "stage: spread"},
      {"sloped-torus.pegs", "broken: 16"},
      {"average.pegs", "broken: 12"}};
  for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autofree char *folder = source_path("tests/samples"),
                    *path = g_build_filename(folder, samples[i][0], NULL), *text = read_file(path);
    g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
    g_autofree char *load = g_strconcat("load ", path, "\nstatus", NULL);
    assert_contains(obey(session, load), samples[i][1]);
    g_autofree char *written = game_text(session->game);
    g_assert_cmpstr(written, ==, text);
  }
  g_autofree char *count = g_strdup_printf("%zu samples", G_N_ELEMENTS(samples));
  assert_script("echo $(ls \"$LASTPEG_SOURCE/tests/samples\" | wc -l) samples", 0, count);
}

/* Checks too that the saved file is saved again unchanged. */
static void assert_saved_as(const char *file, const char *expected) {
  g_autoptr(Game) game = read_game(file, NULL);
  g_autofree char *saved = game ? game_text(game) : NULL;
  g_assert_cmpstr(saved, ==, expected);
  g_autoptr(Game) again = read_game(expected, NULL);
  g_autofree char *saved_again = again ? game_text(again) : NULL;
  g_assert_cmpstr(saved_again, ==, expected);
}

TEST(a_save_keeps_a_diagram_as_its_author_drew_it) {
  assert_saved_as(
      "; first\nMine ; second\n# third, in words\nsymbols P H\n"
      "  a b c\n1 P P H ; top\n; between\n\n2 H P\tP\nfinish (2,1) ; last\n; the moves\n",
      "lastpeg 1\ntitle Mine\n; first\n; second\n; third, in words\n; symbols P H\n"
      ";   a b c\n; 1 P P H ; top\n; between\n;\n; 2 H P\tP\n; last\n"
      "finish (2,1)\noo..\n.o.o\n; the moves\n");
  assert_saved_as("oo. ; top\n.oo\n", "lastpeg 1\n; oo. ; top\n; .oo\noo.\n.oo\n");
  assert_saved_as("oo.\n; middle\n.oo\n", "lastpeg 1\n; oo.\n; middle\n; .oo\noo.\n.oo\n");
  assert_saved_as(";o;\no;o;\n", "lastpeg 1\n; ;o;\n; o;o;\n.o\noo\n");
  assert_saved_as("b = [[1,1], // top\n[0,1]]\n",
                  "lastpeg 1\n; b = [[1,1], // top\n; [0,1]]\noo\n.o\n");
  assert_saved_as("oo\n..\n.o\n..\n",
                  "lastpeg 1\n; oo\n; ..\n; .o\n; ..\norigin (0,1)\noo\n..\n.o\n");
}

TEST(a_diagram_as_lastpeg_writes_it_is_not_repeated) {
  assert_saved_as("Mine\n# by a friend\n\n#oo\no.o\n",
                  "lastpeg 1\ntitle Mine\n; by a friend\nboard bounded\n#oo\no.o\n");
  assert_saved_as("title Old\ntitle New\nstart 2", "lastpeg 1\ntitle New\n; Old\nstart 2\n");
}

TEST(of_a_very_large_diagram_only_the_comments_are_kept) {
  enum { SIDE = 200 };
  g_autofree char *crosses = g_strnfill(SIDE, 'x');
  g_autofree char *rings = g_strnfill(SIDE, 'o');
  g_autoptr(GString) file = g_string_new("; above\n");
  g_autoptr(GString) saved = g_string_new("lastpeg 1\n; above\n; top\n; second row\n; bottom\n");
  g_string_append_printf(file, "%s ; top\n# second row\n", crosses);
  for (int row = 2; row < SIDE; row++)
    g_string_append_printf(file, "%s\n", crosses);
  g_string_append_printf(file, "%s ; bottom\n", crosses);
  for (int row = 0; row < SIDE; row++)
    g_string_append_printf(saved, "%s\n", rings);
  assert_saved_as(file->str, saved->str);
}

static void assert_puzzle(const char *file, const char *puzzle, const char *title) {
  g_autoptr(Game) game = read_game(file, NULL);
  g_autofree char *saved = game_text(game);
  g_autoptr(Game) again = read_game(saved, NULL);
  g_assert_cmpstr(game->puzzle, ==, puzzle);
  g_assert_cmpstr(again->puzzle, ==, puzzle);
  g_assert_cmpstr(again->title, ==, title);
}

TEST(a_puzzle_is_known_by_its_own_line_and_not_by_its_title) {
  assert_puzzle("title Mine\nstart HOOK", "hook", "Mine");
  assert_puzzle("start random 12 7", "random 12 7", "Puzzle: random 12 7");
  assert_puzzle("start english", NULL, NULL);
  assert_puzzle("puzzle\noo.o", "", NULL);
  assert_puzzle("puzzle\nPuzzle 3\noo.o", "", "Puzzle 3");
  assert_puzzle("Monday\npuzzle week one ; hard\noo.o", "week one", "Monday");
  assert_puzzle("Puzzle 3\noo.o", NULL, "Puzzle 3");
  assert_puzzle("puzzle 3\noo.o", NULL, "puzzle 3");
  assert_puzzle("Puzzle\noo.o", NULL, "Puzzle");
  assert_puzzle("title Puzzle 7, my own\noo.o", NULL, "Puzzle 7, my own");
}

/* The first three are as the release before the `puzzle` line saved them. */
TEST(puzzles_saved_without_that_line_are_still_puzzles) {
  assert_puzzle(
      "lastpeg 1\ntitle Puzzle 7, easy: The snake\nooo..\n..o..\n..ooo\n(2,1) -> (2,-1)\n", "snake",
      "Puzzle 7, easy: The snake");
  assert_puzzle("lastpeg 1\ntitle Puzzle 23, hard: Homing\nfinish "
                "(-3,0)\noooo\noooo\noooo\noooo\n(2,2) -> (4,2)\n",
                "homing", "Puzzle 23, hard: Homing");
  assert_puzzle("lastpeg 1\ntitle Puzzle: random 12 7\norigin "
                "(-2,0)\noo...\noooo.\n...o.\n....o\n..ooo\n..o..\n(1,4) -> (1,2)\n",
                "random 12 7", "Puzzle: random 12 7");
  assert_puzzle("lastpeg 1\ntitle Puzzle 9, renumbered\no..\n.oo", "hook", "Puzzle 9, renumbered");
  assert_puzzle("lastpeg 1\ntitle Puzzling\no..\n.oo", NULL, "Puzzling");
}

TEST(playing_after_an_undo_keeps_both_lines) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "0,1 0,-1\n2,0 0,0\nundo 2\n1,1 1,-1\nundo\n0,1 0,-1");
  g_assert_cmpint(tree_branches(session->game->tree), ==, 2);
  obey(session, "redo");
  g_assert_cmpstr(fact(session, "jumps"), ==, "2");
  assert_contains(obey(session, "variations"),
                  "2  1 jump, differs from line 1 at jump 1: (1,1) -> (1,-1)  [variation 2]");
  obey(session, "bookmark both played\nvariation 2");
  g_assert_true(board_has(position_in(session->game)->pegs, (Square){1, -1}));
  obey(session, "goto both played");
  g_assert_cmpstr(fact(session, "pegs"), ==, "14");
}
