/* Menus, help and lists as the keys and the mouse use them; and the ways out of the editor. */
#include "draw/page/page_layout.h"
#include "draw/page/thumbnail.h"
#include "session/input.h"
#include "session/screen/layout.h"
#include "support/play.h"

static Session *new_screen(const char *lines) {
  Session *session = session_new(&CATALOGUE, ON_SCREEN);
  session_resize(session, 80, 24);
  obey(session, lines);
  return session;
}

/* Returns the screen, which is valid until the next call. */
static const char *press(Session *session, const char *names) {
  static char *text;
  g_auto(GStrv) keys = g_strsplit(names, " ", -1);
  for (GStrv key = keys; *key; key++) {
    input_key(session, *key);
    session_wait(session, NULL);
  }
  g_autoptr(Canvas) canvas = session_frame(session);
  g_free(text);
  return text = canvas_to_text(canvas);
}

static void use_mouse(Session *session, MouseAction action, int x, int y) {
  g_autoptr(Canvas) canvas = session_frame(session);
  input_mouse(session, canvas, (MouseEvent){action, x, y, "down"});
  session_wait(session, NULL);
}

static const char *chosen_text(const Session *session) {
  return page_chosen_item(session->page)->text;
}

TEST(no_key_reaches_the_game_through_a_page) {
  static const char *const pages[] = {"help", "help commands", "menu", "variations", "status"};
  for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
    g_autoptr(Session) session = new_screen("new 5\nrandom");
    obey(session, pages[i]);
    press(session, "x u u e c P m 3 a");
    g_assert_nonnull(session->page);
    g_assert_cmpstr(fact(session, "jumps"), ==, "1");
    press(session, "q");
    g_assert_null(session->page);
    g_assert_false(session_wants_to_quit(session));
  }
}

TEST(going_back_returns_to_the_item_that_was_chosen) {
  g_autoptr(Session) session = new_screen("new 5\nrandom\nnew 6\nrandom\nnew 7\nrandom\nnew 8");
  press(session, "m / e a r l i Enter Down d");
  assert_contains(press(session, "x"), "Delete this game");
  press(session, "Esc");
  g_assert_cmpstr(chosen_text(session), ==, "6×6 block");
  press(session, "d y");
  g_assert_cmpstr(chosen_text(session), ==, "5×5 block");
  press(session, "q");
  g_assert_cmpstr(chosen_text(session), ==, "Earlier games");
  press(session, "Esc");
  g_assert_null(session->page);
}

TEST(a_filter_narrows_the_list_as_it_is_typed) {
  g_autoptr(Session) session = new_screen("menu boards");
  assert_lacks(press(session, "/ B y Space t w e"), "Four by four");
  assert_contains(press(session, "q Enter"), "Nothing matches");
  assert_contains(press(session, "Backspace Down"), "Twenty by twenty");
  press(session, "Esc");
  assert_contains(chosen_text(session), "Twenty by twenty");
  press(session, "/ s e v Enter");
  g_assert_cmpstr(fact(session, "pegs"), ==, "49");
}

TEST(the_mouse_scrolls_chooses_and_closes) {
  g_autoptr(Session) session = new_screen("menu");
  g_auto(PageLayout) layout = page_layout(session->page, room_for_page(session));
  use_mouse(session, MOUSE_PRESS, layout.list.x, layout.list.y + 2);
  use_mouse(session, MOUSE_WHEEL, 0, 0);
  assert_contains(chosen_text(session), "The letter L");
  press(session, "Esc");
  assert_contains(chosen_text(session), "Puzzles");
  use_mouse(session, MOUSE_PRESS, layout.frame.x, layout.frame.y);
  g_assert_nonnull(session->page);
  use_mouse(session, MOUSE_PRESS, 0, 5);
  g_assert_null(session->page);
}

TEST(the_choice_is_in_sight_at_every_size) {
  g_autoptr(Session) session = new_screen("");
  for (int width = 1; width < 130; width += 7)
    for (int height = 1; height < 40; height += 2) {
      session_resize(session, width, height);
      session_use_hues(session, width % 2);
      press(session, "? End / z Esc Esc Esc");
      obey(session, "menu boards");
      const char *screen = press(session, "End");
      if (width > 20)
        assert_contains(screen, "Diamond");
      press(session, "Esc");
    }
}

TEST(the_keys_of_every_game_fit_one_screen) {
  for (const GameKind *const *kind = CATALOGUE.kinds; *kind; kind++) {
    g_autofree char *start = g_strconcat("new ", (*kind)->example, NULL);
    const char *openings[] = {"", "lesson tutorial"};
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
      g_autoptr(Session) session = new_screen(openings[i]);
      obey(session, start);
      const char *screen = press(session, "?");
      assert_contains(screen, "first, last position");
      assert_contains(screen, "help, quit");
      assert_lacks(screen, "▼");
      assert_lacks(screen, "Other keys");
    }
  }
}

TEST(help_follows_the_bindings_and_the_game) {
  g_autoptr(Session) session = new_screen("bind Home\nbind F5 goto 3\nbind F6 undo");
  const char *screen = press(session, "?");
  assert_lacks(screen, "first, last");
  assert_contains(screen, "last position");
  assert_contains(screen, "goto 3");
  assert_contains(screen, "F6");
  assert_contains(press(session, "/ b l u n"), "Go back to the last position");

  obey(session, "new editor");
  screen = press(session, "?");
  assert_contains(screen, "begin a rectangle");
  assert_lacks(screen, "hint");
  assert_lacks(screen, "idea");
  assert_lacks(obey(session, "help hint"), "Keys");
}

TEST(a_board_shows_the_best_result_so_far) {
  g_autoptr(Session) session = new_screen("menu boards");
  assert_contains(press(session, ""), "not solved");
  obey(session, "new 2\n0,0 2,0\nmenu boards");
  assert_contains(press(session, ""), "best so far: 3 pegs left");
  obey(session, "0,1 2,1\n2,0 2,2\nnew 2\n0,0 2,0\nmenu boards");
  assert_contains(press(session, ""), "✓ 3 moves");
  obey(session, "games");
  assert_contains(press(session, ""), "won in 3 jumps");
}

TEST(games_left_at_their_start_are_not_listed) {
  g_autoptr(Session) session = new_screen("new 5\nrandom\nnew 6\nnew hook\nnew 7\ngames");
  g_assert_cmpint(page_length(session->page), ==, 1);
  obey(session, "resume");
  assert_contains(fact(session, "title"), "The hook");
  obey(session, "resume 1");
  g_assert_cmpstr(fact(session, "pegs"), ==, "24");
}

TEST(a_damaged_thumbnail_stays_in_its_area) {
  static const char *const pictures[] = {
      "", "/", "o", "o/", "ooo/o", "\xff\n/o//", "o/o/o/o/o/o/o/"};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(pictures); i++) {
    g_autoptr(Canvas) canvas = canvas_new(5, 5, false);
    canvas->has_hues = i % 2;
    Area area = {1, 1, 3, 2};
    paint_thumbnail(canvas, area, pictures[i / 2]);
    for (int at = 0; at < 5 * 5; at++)
      if (!area_contains(area, at % 5, at / 5))
        g_assert_true(canvas->cells[at].glyph == ' ' && !canvas->cells[at].back);
  }
}

TEST(escape_leaves_the_editor_for_the_game_as_it_was) {
  g_autoptr(Session) session = new_screen("new 5\nrandom 3\nundo");
  press(session, "e Enter v Esc");
  g_assert_cmpstr(session->game->kind->name, ==, "editor");
  assert_contains(press(session, "Esc"), "jump 2/3");
  assert_contains(obey(session, "games"), "Editor");
  assert_lacks(obey(session, "games"), "5×5");
  assert_contains(press(session, "Esc Esc"), "jump 2/3");
}

TEST(the_editor_keeps_the_title) {
  g_autoptr(Session) session = new_screen("title Mine");
  press(session, "e p");
  g_assert_cmpstr(session->game->kind->name, ==, "jump");
  g_assert_cmpstr(fact(session, "title"), ==, "Mine");
}

TEST(space_does_not_abandon_a_task_that_is_under_way) {
  g_autoptr(Session) session = new_screen("lesson tutorial\nnext 3");
  press(session, "H Space Space");
  g_assert_cmpuint(session->step.number, ==, 4);
  g_assert_cmpstr(fact(session, "jumps"), ==, "1");
  press(session, "PageDown Space");
  g_assert_cmpuint(session->step.number, ==, 6);
}

TEST(the_opening_message_names_the_keys_that_are_bound) {
  static const struct {
    const char *lines, *words;
  } cases[] = {{"new 5", "F5 picks up"},
               {"new nim", "F5 or a click"},
               {"bind vieta/a undo\nbind vieta/F6 root a\nnew vieta", "F6 or b asks"},
               {"new shooting", "F5 picks a person"},
               {"new sylvester", "F5 adds or moves"},
               {"bind v undo\nbind F6 corner\nedit", "press F6 at one corner"},
               {"bind - undo\nbind F6 raise -1\nnew average 5", "+ and F6 change"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Session) session = new_screen("bind Enter undo\nbind F5 tap");
    obey(session, cases[i].lines);
    g_autofree char *message = core_narration(session);
    assert_contains(message, cases[i].words);
    assert_contains(obey(session, "help commands"), cases[i].words);
  }
}

TEST(status_has_a_title_and_lettered_squares_on_the_screen_alone) {
  g_autoptr(Session) session = new_screen("new english\nedit\nplay d4\nstatus");
  assert_contains(press(session, ""), " Status ");
  assert_contains(press(session, ""), "finish: d4");
  g_autoptr(Session) shell = session_new(&CATALOGUE, IN_SHELL);
  assert_contains(obey(shell, "new english\nedit\nplay d4\nstatus"), "finish: (3,3)");
  assert_lacks(obey(shell, "status"), "Status");
}

TEST(a_win_hides_the_cursor_until_it_is_moved) {
  g_autoptr(Session) session = new_screen("motion off\nnew 2x1\ncursor (0,0)");
  assert_lacks(press(session, "Enter Right"), "[");
  g_assert_cmpstr(fact(session, "state"), ==, "won");
  assert_contains(press(session, "Left"), "[");
  assert_contains(press(session, "Right"), "[");
  assert_lacks(press(session, "u r"), "[");
}

TEST(earlier_games_tag_lessons_and_drafts_even_after_resuming) {
  g_autoptr(Session) session = new_screen("lesson parity\nrandom\nleave\nnew 5\ntitle Mine");
  press(session, "e Enter Esc");
  assert_contains(obey(session, "games"), "[draft] Mine");
  assert_contains(obey(session, "games"), "[lesson] 3×3 block");
  assert_contains(obey(session, "resume 2\nrandom\nnew 6\ngames"), "[lesson] 3×3 block");
  assert_lacks(obey(session, "games"), "[lesson] Mine");
}

static glong column_of(const char *screen, const char *word) {
  const char *at = strstr(screen, word);
  g_assert_nonnull(at);
  return g_utf8_pointer_to_offset(g_strrstr_len(screen, at - screen, "\n"), at);
}

TEST(the_results_of_earlier_games_begin_in_one_column) {
  g_autoptr(Session) session =
      new_screen("new 12\nrandom\nnew 2x1\nrandom\nnew 3\nrandom 9\nnew nim\ntap\nnew 5\ngames");
  const char *screen = press(session, "");
  g_assert_cmpint(column_of(screen, "won"), ==, column_of(screen, "left"));
  g_assert_cmpint(column_of(screen, "stuck"), ==, column_of(screen, "left"));
}

TEST(the_finishes_have_a_legend_without_the_usual_panel) {
  static const struct {
    int width;
    const char *lines, *legend;
  } cases[] = {{50, "new 2", "◆ 4 finishes"},
               {50, "new 2\ncounts off", "◆ 4 finishes"},
               {50, "new 3", "No square can be the last."},
               {50, "new 25", "◇ finish the colours allow"},
               {80, "new 2\nprojector on", "◆ 4 finishes"},
               {80, "new 2\nconstruct", "◆ 4 finishes"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Session) session = new_screen(cases[i].lines);
    session_resize(session, cases[i].width, 24);
    assert_lacks(press(session, ""), cases[i].legend);
    obey(session, "finishes on");
    assert_contains(press(session, ""), cases[i].legend);
  }
}
