#include "games/jump/advice.h"
#include "session/complete.h"
#include "support/play.h"
#include "system/data.h"

TEST(an_illegal_jump_says_why_and_changes_nothing) {
  static const char *const cases[][2] = {
      {"(9,9) -> (9,7)", "no peg at (9,9)"},
      {"(0,0) -> (0,-2)", "nothing to jump over at (0,-1)"},
      {"(0,0) -> (2,0)", "the landing square (2,0) is occupied"},
      {"(1,1) -> (-1,-1)", "diagonal"},
      {"(0,2) -> (0,-1)", "wrong distance"},
      {"(0,1) -> (0,-1) -> (2,-1)", "nothing to jump over at (1,-1)"},
      {"dance", "unknown command \"dance\""},
      {"new 0", "sides run from 1"},
      {"new 4.5", "a size is a whole number"},
      {"load nothing.pegs", "No such file"},
      {"undo", "nothing to undo"},
      {"goto 3", "from 0 to 0"},
      {"colours purple", "usage: colours [on|off]"},
      {"bookmark end", "cannot be called start, end"},
      {"bookmark Start", "cannot be called start, end"},
      {"bind nimm/x hint", "no mode is called \"nimm\""},
      {"bind x hnit", "unknown command \"hnit\""},
      {"bind nim/x left", "unknown command \"left\""},
      {"e-x", "d2-d4"},
      {"cursor d4", "need a bounded board"},
      {"peel", "another game"},
      {"status now", "no arguments"},
      {"remove (0,0) (1,1)", "three squares side by side"},
      {"remove (1,1) (3,1)", "neither end"},
      {"remove (2,0) (4,0)", "no peg at (4,0)"}};
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(session_run(session, cases[i][0], &error));
    assert_contains(session->message->str, cases[i][1]);
    g_autofree char *text = game_text(session->game);
    g_assert_cmpstr(text, ==, "lastpeg 1\nstart 4\n");
    g_assert_cmpstr(fact(session, "colours"), ==, "6 5 5");
  }
}

TEST(the_cursor_goes_to_a_lettered_square) {
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  obey(session, "new english\ncursor d2\npick\npick D4");
  g_assert_cmpstr(fact(session, "pegs"), ==, "31");
  g_assert_false(board_has(position_in(session->game)->pegs, (Square){3, 5}));
}

TEST(autoplay_plays_only_as_many_jumps_as_asked) {
  static const char *const scripts[] = {"new 5\nautoplay 3", "new english\nautoplay 3",
                                        "new 5\nrandom\nautoplay 2"};
  for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
    g_autoptr(Session) session = session_new(&CATALOGUE, false);
    obey(session, scripts[i]);
    g_assert_cmpstr(fact(session, "jumps"), ==, "3");
  }
}

TEST(following_hints_wins_with_one_search) {
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  assert_contains(obey(session, "new 7\n(3,1) -> (3,-1)\n(5,5) -> (7,5)\nhint"),
                  "The position is winnable");
  obey(session, "step\nundo 2");
  while (!g_str_equal(fact(session, "pegs"), "1") && !g_test_failed()) {
    session_run(session, "hint", NULL);
    g_assert_null(session->jobs.running);
    g_assert_true(session_run(session, "step", NULL));
  }
}

TEST(a_move_cancels_the_hint_that_was_being_sought) {
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  session_run(session, "new wiegleb", NULL);
  session_run(session, "hint", NULL);
  g_assert_nonnull(session->jobs.running);
  obey(session, "e3-e5");
  g_assert_false(session->has_hint);
}

TEST(solve_lays_a_line_even_when_lost) {
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  assert_contains(obey(session, "new english\nsolve"), "31 jumps to 1 peg");
  g_assert_cmpstr(fact(session, "jumps"), ==, "0");
  assert_contains(obey(session, "new 3\nsolve"), "Lost: the colour counts");
  obey(session, "autoplay");
  g_assert_cmpstr(fact(session, "pegs"), ==, "2");
  assert_lacks(obey(session, "new 3\nverdicts off\nhint"), "Lost");
}

TEST(blunder_goes_back_to_the_last_win) {
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  const char *reply =
      obey(session, "3,2 3,4  2,0 4,0  1,2 3,2  1,3 3,3  1,1 1,-1\nrandom 2\nblunder");
  assert_contains(reply, "Jump 5 was (1,1) -> (1,-1), proved to lose");
  g_assert_cmpstr(fact(session, "jumps"), ==, "4");
  assert_contains(obey(session, "step\nblunder"), "No blunder");
  assert_contains(obey(session, "new 3\nrandom 2\nblunder"),
                  "No jump is to blame. The start is lost");
}

TEST(the_coach_and_the_marks_give_verdicts) {
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  assert_contains(obey(session, "new hook\ncoach on"), "Coach: winnable");
  assert_contains(obey(session, "(1,0) -> (3,0)"), "Coach: lost");
  const char *marks = obey(session, "coach off\nundo\nmarks on");
  assert_contains(marks, "(1,0) -> (3,0): lost");
  assert_contains(marks, "(2,0) -> (0,0): winnable");
}

TEST(the_editor_makes_a_position_to_play) {
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  obey(session, "new editor\nput (0,0) (3,2)\ncursor (1,1)\ncorner\npick (3,2)\npick (0,2)\nerase "
                "(0,0) (9,9)\nundo\npick (3,0)");
  assert_contains(obey(session, "show"), "A last peg must stand on B");
  obey(session, "play (0,1)\nremove (0,0) (2,0)");
  g_assert_cmpstr(fact(session, "state"), ==, "won");
  g_assert_cmpstr(fact(session, "jumps"), ==, "3");
  obey(session, "resume");
  g_assert_cmpstr(session->game->kind->name, ==, "editor");
}

TEST(every_puzzle_is_as_intended) {
  const char *const impossible[] = {"corner", "four", "islands", "frame", "ring", NULL};
  int count = 0;
  for (const DataFile *file = DATA_FILES; file->name; file++) {
    if (!g_str_equal(file->folder, "puzzles"))
      continue;
    g_autoptr(Game) game = CATALOGUE.open(file->name, NULL, READ_WHOLE, NULL);
    g_auto(Solution) solution = solve(position_in(game), (SolveOptions){.seconds = 600});
    g_assert_cmpint(solution.verdict, ==,
                    g_strv_contains(impossible, file->name) ? VERDICT_LOST : VERDICT_WINNABLE);
    g_autofree char *numbered = g_strdup_printf("Puzzle %d, ", ++count);
    assert_contains(game->title, numbered);
  }
  g_assert_cmpint(count, >=, 20);
}

TEST(random_puzzles_are_seeded_and_winnable) {
  for (int pegs = 2; pegs <= 40; pegs++) {
    g_autofree char *start = g_strdup_printf("random %d %d", pegs, 100 + pegs);
    g_autoptr(Game) game = CATALOGUE.open(start, NULL, READ_WHOLE, NULL),
                    again = CATALOGUE.open(start, NULL, READ_WHOLE, NULL);
    g_auto(Solution) solution = solve(position_in(game), (SolveOptions){.seconds = 600});
    g_assert_cmpint(line_length(solution.line), ==, pegs - 1);
    g_assert_cmpstr(game->start, ==, again->start);
  }
}

TEST(every_menu_item_and_default_key_runs_a_command) {
  static const char *const menus[] = {"menu", "menu boards", "menu puzzles", "menu lessons",
                                      "menu problems"};
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  for (size_t i = 0; i < G_N_ELEMENTS(menus); i++) {
    obey(session, menus[i]);
    g_autoptr(Page) page = g_steal_pointer(&session->page);
    for (guint item = 0; item < page->items->len; item++) {
      const char *command = g_array_index(page->items, PageItem, item).command;
      g_assert_true(!command || session_run(session, command, NULL));
    }
  }
  const GArray *bindings = keymap_bindings(session->keymap);
  for (guint i = 0; i < bindings->len; i++) {
    Binding binding = g_array_index(bindings, Binding, i);
    g_autofree char *name = scan_token(&(const char *){binding.command});
    g_assert_true(command_find(session, name, NULL) || g_str_equal(binding.mode, "coprime"));
  }
}

static char *completions(const Session *session, const char *line) {
  g_autoptr(GPtrArray) found = complete(session, line, &(size_t){0});
  g_ptr_array_add(found, NULL);
  return g_strjoinv(" ", (GStrv)found->pdata);
}

TEST(completion_comes_from_the_table) {
  static const char *const cases[][2] = {{"bl", "blunder"},     {"colouring x", "x+y x-y"},
                                         {"new en", "english"}, {"lesson tu", "tutorial"},
                                         {"load f", "folder/"}, {"load folder/", "folder/a.pegs"},
                                         {"help und", "undo"},  {"pee", ""}};
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  write_file("folder/a.pegs", "");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *found = completions(session, cases[i][0]);
    g_assert_cmpstr(found, ==, cases[i][1]);
  }
}
