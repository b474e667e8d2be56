/* A diagram is read as its author meant, or refused with the cause and a cure that works. */
#include "games/jump/print/export.h"
#include "support/reading.h"

/* Not symmetrical, so that a flip or a shift shows. */
#define CROSS "board bounded\n#oo#\no.oo\n#oo#\n"

TEST(typed_diagrams_equal_the_clean_one) {
  assert_all_read_as(
      "oo.\n.oo\no..\n", "oo.\n.oo\no..\n", "\xef\xbb\xbfoo.\r\n.oo\r\no..", "oo.\r.oo\ro..\r",
      "\n\noo. \n\n.oo\t\no..\n\n", "My puzzle\noo.\n.oo\no..\n", "Start position\noo.\n.oo\no..",
      "Fill the gap\noo.\n.oo\no..", "Board game night\noo.\n.oo\no..",
      "# a comment\noo.\n.oo\no..", "LASTPEG 1\nTitle: Hi ; there\noo. ; top\n.oo\no..",
      "    oo.\n    .oo\n    o..", "\too.\n\t.oo\n\to..", "o o .\n. o o\no . .",
      "o\to\t.\n.\to\to\no", "  o  o\n  .  o  o\n  o", "oo\n.oo\no",
      "o\xc2\xa0o\xc2\xa0.\n.\xc2\xa0o\xc2\xa0o\no", "XX-\n-XX\nX--", "**_\n_**\n*__",
      "++.\n.++\n+..", "OO.\n.OO\nO..", "110\n011\n100", "11\n011\n1", "1 1 0\n0 1 1\n1 0 0",
      "●●○\n○●●\n●○○", "symbols · o\n··o\no··\n·oo", "PPH\nHPP\nPHH\nsymbols P H",
      "fill (0,0)\nfill (1,1) (2,1)\nfill (0,2) (1,2)", NULL);
}

TEST(bounded_boards_are_recognised) {
  assert_all_read_as("board bounded\n#o#\no.o\n#o#\n", "#o#\no.o\n#o#", " o\no.o\n o",
                     "    o\n  o . o\n    o", "  1\n1 0 1\n  1", "Board Bounded\n o\no.o\n o",
                     "symbols x o -\n-x-\nxox\n-x-", "3x3:OPOPHPOPO", "start 3x3:OPOPHPOPO", NULL);
  assert_all_read_as(".o.\nooo\n.o.\n", " o\nooo\n o", "board infinite\n o.\nooo\n o", NULL);
}

TEST(a_single_ring_or_a_blank_is_the_hole) {
  assert_all_read_as(CROSS, "#xx#\nxoxx\n#xx#", " XX\nXOXX\n XX", "#**#\n*o**\n#**#",
                     "#oo#\no oo\n#oo#", "board bounded\n oo\no oo\n oo", NULL);
}

TEST(titles_comments_and_sizes_are_not_rows) {
  assert_all_read_as(
      CROSS,

      "Small cross\n===========\n  o o\no . o o\n  o o", "Small cross\n-----------\n oo\no.oo\n oo",
      "\tLe Solitaire\n\t============\n\n\t    o   o\n\n\to   .   o   o\n\n\t    o   o\n",
      "A\n#oo#\no.oo\n#oo#", "n = 4\n#oo#\no.oo\n#oo#", "Start:\n#oo#\no.oo\n#oo#",
      "Cross,,,\n#,o,o,#\no,.,o,o\n#,o,o,#", "Board 1\n#oo#\no.oo\n#oo#",
      "# Cross\n# by a friend\n#oo#\no.oo\n#oo#\n// the end", "3 4\n#oo#\no.oo\n#oo#",
      "4x3\n#oo#\no.oo\n#oo#", "4\n3\n#oo#\no.oo\n#oo#", "3\n#oo#\no.oo\n#oo#",
      "Cross\n3,4\n\n#oo#\no.oo\n#oo#", "symbols 1 2 0\n3 4\n0 1 1 0\n1 2 1 1\n0 1 1 0",
      "symbols o . -\nA cross\n-oo-\no.oo\n-oo-", NULL);
  assert_all_read_as("oo\noo\n", "2 2\noo\noo", "2\n11\n11", NULL);
  g_autoptr(Game) game = read_game("3 4\n#oo#\no.oo\n#oo#", NULL);
  g_assert_null(game->title);
}

TEST(labels_on_any_side_are_not_squares) {
  assert_all_read_as(CROSS, "  1 2 3 4\n1   o o\n2 o . o o\n3   o o",
                     "  a b c d\n1   o o   1\n2 o . o o 2\n3   o o   3\n  a b c d",
                     "3  oo\n2 o.oo\n1  oo\n  abcd", "  0123\nA #oo#\nB o.oo\nC #oo#",
                     "1. #oo#\n2. o.oo\n3. #oo#", "Start here\n1. #oo#\n2. o.oo\n3. #oo#",
                     "0: # 1 1 #\n1: 1 0 1 1\n2: # 1 1 #", "#oo# 1\no.oo 2\n#oo# 3",
                     "  1 2 3 4\n1   1 1\n2 1 0 1 1\n3   1 1",
                     "  a b c d\n1   o o\n\n2 o . o o\n\n3   o o\n  a b c d", NULL);
  assert_all_read_as("o.\no.\no.\no.\no.\no.\no.\no.\no.\n.o\n",
                     "1 o.\n2 o.\n3 o.\n4 o.\n5 o.\n6 o.\n7 o.\n8 o.\n9 o.\n10 .o",
                     " 1 o.\n 2 o.\n 3 o.\n 4 o.\n 5 o.\n 6 o.\n 7 o.\n 8 o.\n 9 o.\n10 .o", NULL);
  assert_all_read_as("oo.\n.oo\n", "1 1 0\n0 1 1", NULL);
}

TEST(frames_and_lists_are_not_squares) {
  assert_all_read_as(
      CROSS,

      "+----+\n| oo |\n|o.oo|\n| oo |\n+----+",
      "+---------+\n|   o o   |\n| o - o o |\n|   o o   |\n+---------+",
      "┌────┐\n│#oo#│\n│o.oo│\n│#oo#│\n└────┘", "-------\n  o o\no . o o\n  o o\n-------",
      "    +---+---+\n    | o | o |\n+---+---+---+---+\n| o | . | o | o |\n+---+---+---+---+\n "
      "   | o | o |\n    +---+---+",
      "| | a | b | c | d |\n|---|---|---|---|---|\n| 1 | | o | o | |\n| 2 | o | . | o | o |\n| "
      "3 | | o | o | |",
      "  | a b c d\n--+--------\n1 |   o o\n2 | o . o o\n3 |   o o",
      " ______\n|  oo  |\n| o.oo |\n|  oo  |\n|______|", "-1 x x -1\nx o x x\n-1 x x -1",
      "----\n| xx |\n|x-xx|\n| xx |\n----", ",o,o,\no,.,o,o\n,o,o,", ";o;o;\no;.;o;o\n;o;o;",
      "-1 1 1 -1\n1 0 1 1\n-1 1 1 -1",
      "board = [\n  [-1, 1, 1, -1],\n  [1, 0, 1, 1],\n  [-1, 1, 1, -1],\n]",
      "(-1, 1, 1, -1),\n(1, 0, 1, 1),\n(-1, 1, 1, -1)",
      "[[-1  1  1 -1]\n [ 1  0  1  1]\n [-1  1  1 -1]]",
      "{' ', 'o', 'o', ' '},\n{'o', '.', 'o', 'o'},\n{' ', 'o', 'o', ' '}",
      "[\" oo \",\n\"o.oo\",\n\" oo \"]", "```\n   [o][o]\n[o][.][o][o]\n   [o][o]\n```",
      "symbols 🔴 ⚪\n  🔴🔴\n🔴⚪🔴🔴\n  🔴🔴", NULL);
  /* Dashes that look like the other rows are squares. */
  assert_all_read_as("board bounded\n...\noo.\n", "board bounded\n---\nxx-",
                     "board bounded\nTop\n---\nxx-", "board bounded\n|---|\n|xx-|", NULL);
  assert_all_read_as("board bounded\n...\nooo\n", "board bounded\n---\nxxx",
                     "board bounded\n- - -\n+ + +", NULL);
}

TEST(spreadsheets_and_programs_are_read) {
  assert_all_read_as("oo.\n.oo\n", "1 ; 1 ; 0\n0 ; 1 ; 1", "1; 1; 0;\n0; 1; 1;",
                     "\"o\";\"o\";\".\"\n\".\";\"o\";\"o\"", ";; 1\n1;1;0\n; a comment\n0;1;1",
                     "board = [[1,1,0],\n[0,1,1]]", "start = [[1,1,0],\n         [0,1,1]]",
                     "My board\nb = [[1 1 0]\n[0 1 1]]", "array([[1, 1, 0],\n       [0, 1, 1]])",
                     "b = np.array([[1, 1, 0],\n  [0, 1, 1]], dtype=int8)",
                     "int board[2][3] = {{1,1,0},\n{0,1,1}};", "{\"board\": [[1,1,0],\n[0,1,1]]}",
                     "rows = [\"oo.\",\n  \".oo\"]", "[[1,1,0], // top\n [0,1,1]] // bottom",
                     "b = [[1,1,0],  # top: 2 pegs\n [0,1,1]]", NULL);
  assert_all_read_as("o.\noo\n", "1 ; 0\n1 ; 1", NULL);
}

static char *replaced(const char *text, const char *old, const char *with) {
  GString *copy = g_string_new(text);
  g_string_replace(copy, old, with, 0);
  return g_string_free(copy, false);
}

/* Each file has ^ where a note begins, so that the cure can be applied. */
TEST(a_note_beside_a_row_is_named_and_a_semicolon_cures_it) {
  static const struct {
    const char *file, *refusal;
  } cases[] = {{"ooo. ^# first row\no.oo", "file:1: \"# first row\""},
               {"ooo.  ^<- top row\no.oo", "file:1: \"<- top row\""},
               {"ooo. ^<-\no.oo", "file:1: \"<-\""},
               {"ooo.^#first\no.oo", "file:1: \"#first\""},
               {"ooo. ^-> three pegs\no.oo", "file:1: \"-> three pegs\""},
               {"ooo. ^(the top)\no.oo ^(the rest)", "file:1: \"(the top)\""},
               {"Title\nooo.\no.oo ^// last", "file:3: \"// last\""},
               {"1 1 1 0 ^# top\n1 0 1 1", "file:1: \"# top\""},
               {"1,1,1,0 ^top row\n1,0,1,1", "file:1: \"top row\""},
               {"1 ooo.  ^top row\n2 o.oo", "file:1: \"top row\""},
               {"| ooo. | ^top row\n| o.oo |", "file:1: \"top row\""},
               {"symbols P H\nPPPH ^first row\nPHPP", "file:2: \"first row\""},
               {"ooo.   ^3\no.oo   ^3", "file:1: \"3\""},
               {"ooo.\no.oo ^(3)", "file:2: \"(3)\""},
               {"o o o . ^3\no . o o ^3", "file:1: \"3\""},
               {"1 1 1 0   ^3\n1 0 1 1   ^3", "file:1: \"3\""}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *file = replaced(cases[i].file, "^", "");
    g_autofree char *refusal = position_text(file);
    assert_contains(refusal, cases[i].refusal);
    assert_contains(refusal, " stands beside a row; put a semicolon before each such note");
    g_autofree char *cured = replaced(cases[i].file, "^", ";");
    assert_all_read_as("ooo.\no.oo\n", cured, NULL);
  }
}

TEST(a_first_row_never_passes_for_a_title) {
  static const struct {
    const char *file, *refusal, *cured;
  } cases[] = {
      {"oooo d2-d4\no.oo", "\"d2-d4\" stands beside a row; put moves on a line below",
       "oooo\no.oo"},
      {"Start: ooo\n       o.o", "\"Start:\" stands before a row; remove it", "ooo\no.o"},
      {"Finish: ooo\n        o.o", "\"Finish:\" stands before a row", "ooo\no.o"},
      {"Before  oo\n        o.o", "\"Before\" stands before a row", "oo\no.o"},
      {"top ooo\no.o", "\"top\" stands before a row", "ooo\no.o"},
      {"Before: 1 1 1\n        1 0 1", "\"Before:\" stands before a row", "1 1 1\n1 0 1"},
      {" o  the top\no.o", "\"the top\" stands beside a row", " o ;the top\no.o"},
      {"# o o # the top row\no . o o", "\"the top row\" stands beside", "# o o # ;top\no . o o"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *refusal = position_text(cases[i].file);
    assert_contains(refusal, cases[i].refusal);
    assert_contains(refusal, "or if the line is a title, begin it with \"title\"");
    g_autofree char *titled = g_strconcat("title ", cases[i].file, NULL);
    g_autoptr(Game) with_title = read_game(titled, NULL);
    g_autoptr(Game) cured = read_game(cases[i].cured, NULL);
    g_assert_nonnull(with_title);
    g_assert_nonnull(cured);
  }
}

TEST(a_title_may_have_symbols_among_its_words) {
  static const char *const titles[] = {
      "X marks the spot", "1 peg left",        "10 pegs",           "100 pegs",
      "Puzzle 10",        "o = peg, . = hole", "--- The cross ---", "## Cross",
      "# o is a peg",     "1. The cross",      "7 x 7 board",       "Level 1 - easy",
      "Too hard :(",      "Goal: 1 peg",       "Cross (1,1)",       "Wait for it..."};
  static const char *const diagrams[] = {"#oo#\no.oo\n#oo#", " XX\nX-XX\n XX",
                                         "# 1 1 #\n1 0 1 1\n# 1 1 #"};
  for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
    for (size_t j = 0; j < G_N_ELEMENTS(diagrams); j++) {
      g_autofree char *file = g_strconcat(titles[i], "\n", diagrams[j], NULL);
      assert_all_read_as(CROSS, file, NULL);
    }
}

TEST(a_very_long_line_is_soon_judged) {
  /* What it begins with, repeats and ends with. */
  static const char *const lines[][3] = {
      {"Title", " o ab", ""}, {"o", ";o", ""}, {"[o", "] # [", ""}, {"oo", "o.", " top"}};
  for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
    g_autoptr(GString) file = g_string_new(lines[i][0]);
    while (file->len < READER_MAX_LINE / 2)
      g_string_append(file, lines[i][1]);
    g_string_append_printf(file, "%s\no.o\n", lines[i][2]);
    write_file("long.txt", file->str);
    g_auto(Run) run = run_script("ulimit -t 20; lastpeg verify long.txt");
    g_assert_true(run.status == 0 || run.status == 2);
  }
}

/* The lines that a refusal offers to add, in order. */
static GStrv offered_lines(const char *refusal) {
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  g_auto(GStrv) parts = g_strsplit(refusal, "\"", -1);
  for (guint i = 1; i < g_strv_length(parts); i += 2)
    if (g_str_has_prefix(parts[i], "symbols ") || g_str_has_prefix(parts[i], "board "))
      g_strv_builder_add(lines, parts[i]);
  return g_strv_builder_end(lines);
}

TEST(each_offered_cure_works_and_the_likeliest_is_first) {
  /* A file, and then the position that each cure gives. */
  static const char *const cases[][3] = {
      {"#oo#\noxoo\n#oo#", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {"A cross\n#oo#\noxoo\n#oo#", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {"  . .\n. o . .\n  . .", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {" 00\n0100\n 00", "board bounded\n#oo#\no.oo\n#oo#\n", "board bounded\n#..#\n.o..\n#..#\n"},
      {" ##\n#o##\n ##", "board bounded\n#oo#\no.oo\n#oo#\n", "board bounded\n#..#\n.o..\n#..#\n"},
      {".**.\n*O**\n.**.", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {"-oo-\no.oo\n-oo-", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {"XooX\no.oo\nXooX", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {".●●.\n●○●●\n.●●.", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {"2 1 1 2\n1 0 1 1\n2 1 1 2", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {"0,2,2,0\n2,1,2,2\n0,2,2,0", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {"0 1 1 0\n1 -1 1 1\n0 1 1 0", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {" PP\nPHPP\n PP", "board bounded\n#oo#\no.oo\n#oo#\n", "board bounded\n#..#\n.o..\n#..#\n"},
      {"x o o x\no e o o\nx o o x", "board bounded\n#oo#\no.oo\n#oo#\n",
       "board bounded\n#..#\n.o..\n#..#\n"},
      {"XooX\no oo\nXooX", "board bounded\n#oo#\no.oo\n#oo#\n", NULL},
      {"xxo\noxx\nxoo", "oo.\n.oo\no..\n", "..o\no..\n.oo\n"},
      {"2 2 1 2 2\n1 1 0 1 1", "board bounded\n##o##\noo.oo\n", "board bounded\n##.##\n..o..\n"},
      {"******\n*oo..*\n******", "board bounded\norigin (1,1)\noo..\n",
       "board bounded\norigin (1,1)\n..oo\n"},
      {"xoeex\nooOee\nxeeex", "board bounded\n#o..#\nooo..\n#...#\n",
       "board bounded\n#o..#\noo...\n#...#\n"},
      {"ooPo\no.oo\noooo", "oooo\no.oo\noooo\n", "oo.o\no.oo\noooo\n"},
      {"oo0o\no.oo\noooo", "oo.o\no.oo\noooo\n", "oooo\no.oo\noooo\n"},
      {".ooo\nooOo\nooo.", ".ooo\noooo\nooo.\n", ".ooo\noo.o\nooo.\n"},
      {"....\n.oQ.\n.oo.\n....", "origin (1,1)\noo\noo\n", "origin (1,1)\no.\noo\n"},
      {"ooPo\noHoo\noooo", "oooo\no.oo\noooo\n", "oo.o\no.oo\noooo\n"},
      {"#####\n##.##\n#####\n..#..", "ooooo\noo.oo\nooooo\n..o..\n",
       "board bounded\n##o##\n#####\noo#oo\n"},
      {"###\n#.#\n###", "ooo\no.o\nooo\n", "board bounded\norigin (1,1)\no\n"},
      {"###\n#o#\n###", "ooo\no.o\nooo\n", "board bounded\norigin (1,1)\no\n"},
      {"  ooo\n  ooo\nooooooo\nooo ooo\nooooooo\n  ooo\n  ooo",
       "board bounded\n##ooo##\n##ooo##\nooooooo\nooo.ooo\nooooooo\n##ooo##\n##ooo##\n",
       "..ooo..\n..ooo..\nooooooo\nooo.ooo\nooooooo\n..ooo..\n..ooo..\n"},
      {"  x x\nx   x x\n  x x", CROSS, ".oo.\no.oo\n.oo.\n"},
      {"##\n##", "oo\noo\n", NULL},
      {"#oo#  #o.#\no.oo  oooo", "board bounded\n#oo####o.#\no.oo##oooo\n", NULL},
      {".\noo\nooo\noooo\nooooo", "board bounded\n.####\noo###\nooo##\noooo#\nooooo\n",
       "oo...\nooo..\noooo.\nooooo\n"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *refusal = position_text(cases[i][0]);
    g_auto(GStrv) cures = offered_lines(refusal);
    guint expected = cases[i][2] ? 2 : 1;
    g_assert_cmpuint(g_strv_length(cures), ==, expected);
    for (guint cure = 0; cure < expected && cures[cure]; cure++) {
      g_autofree char *above = g_strconcat(cures[cure], "\n", cases[i][0], NULL);
      g_autofree char *below = g_strconcat(cases[i][0], "\n", cures[cure], NULL);
      assert_all_read_as(cases[i][1 + cure], above, below, NULL);
    }
  }
}

TEST(refusals_name_the_line_and_cause) {
  static const char *const cases[][2] = {
      {"#oo#\nooxo\n#oo#", "file:1: cannot tell the pegs among # o x; above the diagram, add "
                           "\"symbols o x #\" (7 pegs) or \"symbols x o #\" (1 peg)"},
      {".**.\n**O*\n.**.", "add \"symbols * O .\""},
      {"··o\no··", "\"symbols · o\""},
      {"ooo\noQo", "file:2: \"Q\" is not a symbol"},
      {"oooo\no.Po",
       "file:2: \"P\" is not a symbol with a usual meaning; correct it if it is a slip"},
      {"oooo\no.0o", "file:2: \"0\" is a second symbol for an empty square"},
      {"symbols . o\n..o\n.P.", "change it to \"symbols .P o\" (5 pegs) or \"symbols . oP\""},
      {"oo.o # the only row", "file:1: \"# the only row\" stands beside a row"},
      {"oQo\nooo", "file:1: \"Q\""},
      {"symbols o .\n-o-\no.o",
       "file:2: \"-\" is not in the symbols line; change it to \"symbols o . -\""},
      {"2\n#...#\n.oo..\n#...#\n\n#...#\n..oo.\n#...#", "file:6: the file holds several boards"},
      {"oo.\n.oo\n=====\no.o\noo.", "file:4: the file holds several boards"},
      {"Board 1\noo.\n.oo\nBoard 2\no.o\noo.",
       "file:4: \"Board 2\" is not a directive, a row or a move; if it parts several boards"},
      {"1\n#...#\n.oo..\n#...#", "file:1: \"1\" is a count"},
      {"1\n1 1 0\n0 1 1", "file:1: \"1\" is a count"},
      {"3 5\n#oo#\noo.o\n#oo#",
       "file:1: \"3 5\" is not the size of the diagram, which has 3 rows of 4"},
      {"#oo#\noo.o\n#oo#\n0", "file:4: the numbers \"0\" below"},
      {"#oo#\noo.o\n#oo#\nFigure A",
       "file:4: \"Figure A\" is not a directive, a row or a move; if it is a caption"},
      {"  o\n o o\n. o o", "triangular and hexagonal boards are not supported"},
      {"    o\n  o   o\n.   o   o", "triangular"},
      {"o o o\no o o\n o o", "file:3: the squares of this row do not line up"},
      {"ooo\nooooo\noo.oo\nooooo\nooo", "lost their indentation"},
      {"o-o-o\n| | |\no-.-o", "file:2: lines that join the squares"},
      {"[[1,1,0],[0,1,1]]", "several rows"},
      {"\"oo.\", \".oo\"", "more than one symbol"},
      {"grid = [[1,1,0],[0,1,1]]", "put each row on a line of its own"},
      {"1;1;0 ; top\n0;1;1", "file:1: semicolons part the squares of this row, and \"top\" is"},
      {"2 oo.\n1 ooo\n  abc\na1-c1", "numbers its rows from the bottom"},
      {"[1 1 0; 0 1 1]", "several rows"},
      {"oo oo ..\noo oo oo", "add \"board infinite\""},
      {"1.0 1.0 0.0\n1.0 1.0 1.0", "decimal points"},
      {"[[1. 1. 0.]\n [1. 1. 1.]]", "decimal points"},
      {"Start:\noo.\nooo\nGoal:\n...\n.o.", "file:4: \"Goal:\" is not a directive"},
      {"NaN,1,1,-1\n1,0,1,1", "file:1: a field between commas"},
      {"1 1 1\n1 0 1\n1 1 1\n1 1", "file:4: the numbers \"1 1\" below"},
      {"  1 2 3\n4 5 6 7 8\n  9 0 1", "different characters; draw it with o"},
      {"====\n[ ]", "the diagram has no squares"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = position_text(cases[i][0]);
    assert_contains(text, cases[i][1]);
  }
}

/* Each square of a small board is a peg, empty or missing, in every way. */
TEST(every_small_position_reads_back_under_any_title) {
  enum { WIDTH = 4, SQUARES = 8, WAYS = 6561 /* 3 to the 8th */ };
  static const char *const titles[] = {NULL,    "3 4", "oo.o",      "start 5",
                                       "d2-d4", "= x", "#Life 1.05"};
  for (int way = 0; way < 2 * WAYS; way++) {
    bool is_bounded = way < WAYS;
    g_autoptr(GString) file = g_string_new(is_bounded ? "board bounded\n" : "");
    g_string_append(file, is_bounded ? "symbols o . #\n" : "symbols o .#\n");
    for (int square = 0, rest = way; square < SQUARES; square++, rest /= 3)
      g_string_append_printf(file, "%c%s", "o.#"[rest % 3], square == WIDTH - 1 ? "\n" : "");
    g_autoptr(Game) game = read_game(file->str, NULL);
    g_auto(ExportOptions) options = {.format = g_strdup("text"),
                                     .title = g_strdup(titles[way % G_N_ELEMENTS(titles)])};
    g_autoptr(GString) exported = g_string_new("");
    const char *caveat = NULL;
    g_assert_true(jump_export(game, &options, exported, &caveat, NULL));
    g_autofree char *expected = position_text(file->str);
    assert_all_read_as(expected, exported->str, NULL);
  }
}

TEST(solve_says_how_the_start_was_read) {
  static const char *const cases[][2] = {
      {"oo-\noo-", "read as 4 pegs on the infinite board (\"board bounded\" would keep the pegs on "
                   "the drawing)\n"},
      {"board infinite\noo-\noo-", "read as 4 pegs on the infinite board\n"},
      {"board bounded\noo-\noo-", "read as 4 pegs on a bounded board of 6 squares\n"},
      {"#oo#\no oo", "read as 5 pegs on a bounded board of 6 squares (blanks within"},
      {"x = 2, y = 1\n2o!", "read as 2 pegs on the infinite board\n"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_file("board.txt", cases[i][0]);
    g_auto(Run) run = run_script("lastpeg solve board.txt > out; head -1 out; lastpeg verify out");
    assert_contains(run.out, cases[i][1]);
    g_assert_cmpint(run.status, ==, 0);
  }
  g_auto(Run) built_in = run_script("lastpeg solve hook; lastpeg solve 4");
  assert_lacks(built_in.out, "read as");
}

TEST(advice_says_how_the_start_was_read) {
  static const char *const starts[] = {"oo-\noo-", "ooo",  "o.o",
                                       "o",        "oo.o", "oo.o\n(1,0) -> (-1,0)"};
  static const char *const commands[] = {"hint", "solve", "blunder", "coach on"};
  for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
    for (size_t j = 0; j < G_N_ELEMENTS(commands); j++) {
      g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
      write_file("board.txt", starts[i]);
      obey(session, "load board.txt");
      assert_contains(obey(session, commands[j]), "The start was read as ");
    }
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  assert_contains(obey(session, "load board.txt\nnew 2\nresume\nhint"), "was read as");
  assert_lacks(obey(session, "new hook\nnew 2\nresume\nhint"), "was read as");
}
