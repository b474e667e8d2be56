#include "session/completion.h"
#include "session/dispatch.h"
#include "solver/solve.h"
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
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(session_run(session, cases[i][0], &error) && session_wait(session, &error));
    assert_contains(session->message->str, cases[i][1]);
    g_autofree char *text = game_text(session->game);
    g_assert_cmpstr(text, ==, "lastpeg 1\nstart 4\n");
    g_assert_cmpstr(fact(session, "colours"), ==, "6 5 5");
  }
}

TEST(the_cursor_goes_to_a_lettered_square) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new english\ncursor d2\npick\npick D4");
  g_assert_cmpstr(fact(session, "pegs"), ==, "31");
  g_assert_false(board_has(position_in(session->game)->pegs, (Square){3, 5}));
}

TEST(autoplay_plays_only_as_many_jumps_as_asked) {
  static const char *const scripts[] = {"new 5\nautoplay 3", "new english\nautoplay 3",
                                        "new 5\nrandom\nautoplay 2"};
  for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
    g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
    obey(session, scripts[i]);
    g_assert_cmpstr(fact(session, "jumps"), ==, "3");
  }
}

TEST(following_hints_wins_with_one_search) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  assert_contains(obey(session, "new 7\n(3,1) -> (3,-1)\n(5,5) -> (7,5)\nhint"),
                  "The position is winnable");
  obey(session, "step\nundo 2");
  while (!g_str_equal(fact(session, "pegs"), "1") && !g_test_failed()) {
    session_run(session, "hint", NULL);
    g_assert_false(session_is_working(session));
    g_assert_true(session_run(session, "step", NULL));
  }
}

TEST(a_move_cancels_the_hint_that_was_being_sought) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new wiegleb");
  session_run(session, "hint", NULL);
  g_assert_true(session_is_working(session));
  obey(session, "e3-e5");
  g_assert_false(session->hint.is_offered);
}

TEST(solve_lays_a_line_even_when_lost) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  assert_contains(obey(session, "new cross\nsolve"), "5 jumps to 1 peg");
  g_assert_cmpstr(fact(session, "jumps"), ==, "0");
  assert_contains(obey(session, "new 3\nsolve"), "Lost: the colour counts");
  obey(session, "autoplay");
  g_assert_cmpstr(fact(session, "pegs"), ==, "2");
  assert_lacks(obey(session, "new 3\nverdicts off\nhint"), "Lost");
}

TEST(blunder_goes_back_to_the_last_win) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  const char *reply =
      obey(session, "3,2 3,4  2,0 4,0  1,2 3,2  1,3 3,3  1,1 1,-1\nrandom 2\nblunder");
  assert_contains(reply, "Jump 5 was (1,1) -> (1,-1), proved to lose");
  g_assert_cmpstr(fact(session, "jumps"), ==, "4");
  assert_contains(obey(session, "step\nblunder"), "No blunder");
  assert_contains(obey(session, "new 3\nrandom 2\nblunder"),
                  "No jump is to blame. The start is lost");
}

TEST(the_coach_and_the_marks_give_verdicts) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  assert_contains(obey(session, "new hook\ncoach on"), "Coach: winnable");
  assert_contains(obey(session, "(1,0) -> (3,0)"), "Coach: lost");
  const char *marks = obey(session, "coach off\nundo\nmarks on");
  assert_contains(marks, "(1,0) -> (3,0): lost");
  assert_contains(marks, "(2,0) -> (0,0): winnable");
}

TEST(the_editor_makes_a_position_to_play) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new editor\nput (0,0) (3,2)\ncursor (1,1)\ncorner\npick (3,2)\npick (0,2)\nerase "
                "(0,0) (9,9)\nundo\npick (3,0)");
  assert_contains(obey(session, "show"), "A last peg must stand on B");
  obey(session, "play (0,1)\nremove (0,0) (2,0)");
  g_assert_cmpstr(fact(session, "state"), ==, "won");
  g_assert_cmpstr(fact(session, "jumps"), ==, "3");
  obey(session, "resume");
  g_assert_cmpstr(session->game->kind->name, ==, "editor");
}

static int64_t pegs_in_overview(Session *session, const char *lines) {
  enum { PIXEL_SIDE = 1 << 23 };
  obey(session, lines);
  Context context = core_context(session);
  g_autoptr(Scene) scene = scene_new((Box){{0, 0}, {PIXEL_SIDE - 1, PIXEL_SIDE - 1}}, PIXEL_SIDE);
  session->game->kind->draw_scene(&context, scene);
  return scene_density(scene)[0];
}

TEST(the_overview_follows_edits_to_a_surveyed_board) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  g_assert_cmpint(pegs_in_overview(session, "new editor\nput (0,0) (4999999,0)"), ==, 5000000);
  g_assert_cmpint(pegs_in_overview(session, "put (0,0) (99,1)"), ==, 5000100);
  g_assert_cmpint(pegs_in_overview(session, "erase (90,0) (109,9)"), ==, 5000070);
  g_assert_cmpint(pegs_in_overview(session, "undo"), ==, 5000100);
  g_assert_cmpint(pegs_in_overview(session, "put (0,2) (1999999,2)"), ==, 7000100);
}

/* Whether the line is accepted and makes a difference that the player can see. */
static bool has_effect(Session *session, const char *line) {
  session_run(session, "", NULL);
  g_autoptr(Canvas) before = session_frame(session);
  if (!session_run(session, line, NULL) || !session_wait(session, NULL))
    return false;
  g_autoptr(Canvas) after = session_frame(session);
  for (int i = 0; i < before->width * before->height; i++)
    if (before->cells[i].glyph != after->cells[i].glyph ||
        before->cells[i].style != after->cells[i].style)
      return true;
  g_autofree char *prompt = session_take_prompt_request(session);
  return session_wants_to_quit(session) || prompt;
}

TEST(every_menu_item_does_something) {
  static const char *const menus[] = {"menu", "menu boards", "menu puzzles", "menu lessons",
                                      "menu problems"};
  for (size_t i = 0; i < G_N_ELEMENTS(menus); i++) {
    g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
    session_resize(session, 80, 24);
    obey(session, menus[i]);
    g_autoptr(Page) page = g_steal_pointer(&session->page);
    for (guint item = 0; item < page->items->len; item++) {
      const char *command = g_array_index(page->items, PageItem, item).command;
      obey(session, "leave\nnew 11x3");
      if (command && !has_effect(session, command))
        g_assert_cmpstr(command, ==, "something that has an effect");
    }
  }
}

/* Each key must do something in at least one of these situations where it is bound. */
static bool binding_has_effect(const Binding *binding) {
  static const char *const situations[] = {"new 8\nconstruct\ngoto 21\ncursor (3,3)\nscroll up",
                                           "new 4\ncursor (0,1)\npick",
                                           "new 4\ncursor (0,0)\nbookmark",
                                           "new 3\nrandom",
                                           "new hook\nsolve\ngoto end",
                                           "new english\nd2-d4\nundo\nb4-d4",
                                           "new nim",
                                           "new editor\nput (0,0) (1,0)",
                                           "new editor\nfinish (0,0)\ntool row",
                                           "new choose english\npick",
                                           "lesson parity\nnext\nrandom",
                                           "new historic",
                                           "new subtract",
                                           "new subtract\nlabel",
                                           "new coprime",
                                           "new coprime 7 5",
                                           "new coprime 5 7",
                                           "new sylvester",
                                           "new shooting",
                                           "new shooting 0,0 2,0 6,0\ncursor (0,0)",
                                           "new vieta",
                                           "new vieta-three 34 13",
                                           "new vieta-three hunt 2\nfind (1,1)\nfind (2,1)",
                                           "new average",
                                           "new average 5\nraise 2"};
  for (size_t i = 0; i < G_N_ELEMENTS(situations); i++) {
    g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
    session_seed(session, 1);
    session_resize(session, 80, 24);
    obey(session, situations[i]);
    KeyModes modes = core_context(session).modes;
    bool is_in_force = !*binding->mode || g_strv_contains(modes.names, binding->mode);
    const char *command = keymap_command(session->keymap, modes, binding->key);
    if (is_in_force && g_str_equal(command, binding->command) && has_effect(session, command))
      return true;
  }
  return false;
}

TEST(every_default_key_does_something) {
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  const GArray *bindings = keymap_bindings(session->keymap);
  for (guint i = 0; i < bindings->len; i++) {
    const Binding *binding = &g_array_index(bindings, Binding, i);
    if (!binding_has_effect(binding))
      g_assert_cmpstr(binding->command, ==, "something that has an effect");
  }
}

TEST(a_cancelled_load_leaves_the_game_in_hand) {
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  assert_script("mkfifo pipe", 0, "");
  session_run(session, "load pipe", NULL);
  g_assert_true(session_is_busy(session));
  session_cancel(session);
  g_assert_false(session_wait(session, NULL));
  assert_contains(session->message->str, "cancelled");
  g_assert_cmpstr(fact(session, "pegs"), ==, "16");
}

TEST(saving_for_a_suspension_lets_a_load_go_on) {
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  assert_script("mkfifo pipe", 0, "");
  session_run(session, "load pipe", NULL);
  session_save_all(session);
  g_assert_true(session_is_busy(session));
  if (session_is_busy(session))
    write_file("pipe", "start 5\n");
  session_wait(session, NULL);
  g_assert_cmpstr(fact(session, "pegs"), ==, "25");
}

TEST(a_change_of_speed_plays_no_move) {
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  obey(session, "construct\nautoplay\nspeed faster\nspeed slower");
  g_assert_cmpstr(fact(session, "jumps"), ==, "1");
}

TEST(keys_act_the_same_with_no_frame_between_them) {
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  session_resize(session, 80, 24);
  obey(session, "new 300\ncursor (0,0)\nzoom out\nzoom out\nzoom out\nzoom out\ncursor right");
  g_assert_cmpint(session->pointer.cursor.x, >, 1);
}

TEST(no_command_hides_another) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  g_autoptr(GArray) entries = dispatch_entries(session);
  for (guint i = 0; i < entries->len; i++)
    for (guint earlier = 0; earlier < i; earlier++) {
      CommandEntry a = g_array_index(entries, CommandEntry, earlier);
      CommandEntry b = g_array_index(entries, CommandEntry, i);
      if (!a.owner || a.owner == b.owner)
        g_assert_cmpstr(a.command->name, !=, b.command->name);
    }
}

TEST(a_puzzle_keeps_its_secret_whatever_its_title) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  assert_lacks(obey(session, "new hook\ntitle Mine\nshow"), "A last peg");
  assert_contains(obey(session, "new 4\ntitle Puzzle time\nshow"), "A last peg");
}

static char *completions(const Session *session, const char *line) {
  g_autoptr(GPtrArray) found = complete(session, line, &(size_t){0});
  g_ptr_array_add(found, NULL);
  return g_strjoinv(" ", (GStrv)found->pdata);
}

TEST(completion_comes_from_the_table) {
  static const char *const cases[][2] = {{"blu", "blunder"},    {"colouring x", "x+y x-y"},
                                         {"new en", "english"}, {"lesson tu", "tutorial"},
                                         {"load f", "folder/"}, {"load folder/", "folder/a.pegs"},
                                         {"help und", "undo"},  {"pee", ""}};
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  write_file("folder/a.pegs", "");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *found = completions(session, cases[i][0]);
    g_assert_cmpstr(found, ==, cases[i][1]);
  }
}
