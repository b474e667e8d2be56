/* What a lesson's author can ask for, and what a teacher does with a class. */
#include "lesson/prediction.h"
#include "session/input.h"
#include "session/lesson/walk.h"
#include "support/play.h"

static Session *run_lesson(const char *text) {
  write_file("my.lesson", text);
  Session *session = session_new(&CATALOGUE, ON_SCREEN);
  session_use_hues(session, true);
  session_resize(session, 80, 24);
  g_assert_cmpstr(obey(session, "lesson my.lesson"), ==, "");
  return session;
}

static void press(Session *session, const char *keys) {
  g_auto(GStrv) each = g_strsplit(keys, " ", -1);
  for (GStrv key = each; *key; key++) {
    input_key(session, *key);
    session_wait(session, NULL);
  }
}

static void let_seconds_pass(Session *session, int seconds) {
  for (int i = 0; i < seconds; i++)
    session_poll(session, session->now + G_USEC_PER_SEC, NULL);
}

static const char *screen(Session *session) {
  static char *text;
  g_autoptr(Canvas) canvas = session_frame(session);
  g_free(text);
  return text = canvas_to_text(canvas);
}

TEST(a_paced_step_plays_a_stride_at_each_press_both_ways) {
  g_autoptr(Session) session = run_lesson("## a\n> construct\n@pace triple 2\n## b\n{jumps} made.");
  static const struct {
    const char *key, *jumps;
    guint step;
  } presses[] = {{"PageDown", "3", 1}, {"PageDown", "6", 1}, {"PageDown", "6", 2},
                 {"PageUp", "6", 1},   {"PageUp", "3", 1},   {"x", "4", 1},
                 {"PageDown", "6", 1}, {"R", "0", 1}};
  for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
    press(session, presses[i].key);
    let_seconds_pass(session, 3);
    g_assert_cmpstr(fact(session, "jumps"), ==, presses[i].jumps);
    g_assert_cmpuint(session->step.number, ==, presses[i].step);
  }
  /* A quick hand does not lose a triple. */
  press(session, "PageDown PageDown PageDown");
  g_assert_cmpstr(session->step.text, ==, "6 made.");
}

TEST(a_paced_map_shows_no_triple_beyond_its_step) {
  g_autoptr(Session) session =
      run_lesson("## a\n> new 8\n@show map\n@pace triple 5\n## b\n@show map");
  session_resize(session, 120, 34);
  assert_contains(screen(session), "↓");
  assert_lacks(screen(session), "→");
  assert_lacks(screen(session), "strip");
  obey(session, "next 1");
  assert_contains(screen(session), "→");
}

TEST(lists_and_line_breaks_are_kept) {
  g_autoptr(Session) session =
      run_lesson("## a\nOne\ntwo.\n\nThree\\\nfour, or\n5. Then:\n- a\n  b\n- c\n1. d\n2. e\n");
  g_assert_cmpstr(session->step.text, ==,
                  "One two.\n\nThree\nfour, or 5. Then:\n• a b\n• c\n1. d\n2. e");
}

TEST(tasks_are_read_as_people_write_them) {
  static const char *const tasks[] = {"pegs == 1",        "last = 2,0",
                                      "last = (2, 0)",    "pegs = 7 or jumps = 1",
                                      "state != playing", "STATE = Won AND pegs<2 ; a comment",
                                      "colours = 0,0,1"};
  for (size_t i = 0; i < G_N_ELEMENTS(tasks); i++) {
    g_autofree char *text = g_strconcat("## a\n@board\noo\n@end\n@task ", tasks[i], NULL);
    g_autoptr(Session) session = run_lesson(text);
    g_assert_null(session->step.praise);
    obey(session, "0,0 2,0");
    g_assert_cmpstr(session->step.praise, ==, "Done.");
  }
}

TEST(check_lists_every_mistake_and_every_task_that_cannot_be_done) {
  write_file("bad.lesson",
             "## a\n> new 3\n@task pegs = 1\n@task pegs > 3 and pegs < 2\n"
             "@task state = wno\n@task jumps > 8\n@task last = (0,0)\n@task pegs = few\n"
             "@task pegs = 0 or pegs = 2\n{peggs}\n@wait\n> jump 0,0 9,9\n> frobnicate\n");
  assert_script("lastpeg lesson bad.lesson --check | cut -d: -f1,2 | tr '\\n' ' '", 0,
                "bad.lesson:3 bad.lesson:4 bad.lesson:5 bad.lesson:6 bad.lesson:7 bad.lesson:8 "
                "bad.lesson:10 bad.lesson:11 bad.lesson:12 bad.lesson:13 ");
  assert_script("lastpeg lesson bad.lesson --check", 1, "the colours rule out a single peg");
  write_file("idle.lesson", "## a\n@task pegs > 1\n## b\n## c\n@slide\n@outline 0,0\n");
  assert_script("lastpeg idle.lesson --check | cut -d: -f2 | tr '\\n' ' '", 0, "2 3 6 ");
  /* An impossible task may be meant, so it stops nothing. */
  write_file("dare.lesson", "## a\n> new 3\nTry.\n@task pegs = 1\n");
  assert_script("echo again | lastpeg shell dare.lesson", 0, "Try.");
  assert_script("lastpeg lesson class --check", 0, "");
}

TEST(a_random_puzzle_is_the_same_at_each_visit) {
  g_autoptr(Session) session = run_lesson("## a\n> new random 14\n{title}");
  g_autofree char *title = g_strdup(session->step.text);
  g_assert_cmpstr(fact(session, "title"), ==, title);
  obey(session, "again");
  g_assert_cmpstr(fact(session, "title"), ==, title);
}

TEST(predictions_are_read_as_a_class_calls_them_out) {
  static const char *const right[][2] = {
      {"4 2 2", "4 2 2"},    {"A 4, B 2, C 2", "4 2 2"},
      {"4-2-2", "4 2 2"},    {"B=2 C=2 A=4", "4 2 2"},
      {"on colour A", "A"},  {"X + Y", "x+y"},
      {"422", "4 2 2"},      {"a", "A"},
      {"No!", "never | no"}, {"5x5", "5 5"},
      {"0, −1", "(0,-1)"},   {"c = 112", "112"},
      {"P position", "P"},   {"second player", "the second player"}};
  static const char *const wrong[][2] = {
      {"2 2 4", "4 2 2"}, {"4 2", "4 2 2"}, {"C 4 B 2 A 2", "4 2 2"}, {"x-y", "x+y"},
      {"1.2", "1/2"},     {"not 2", "2"},   {"0 1", "(0,-1)"},        {"not a", "A"},
      {"?", "A"},         {"12", "1 2 0"}};
  for (size_t i = 0; i < G_N_ELEMENTS(right); i++)
    g_assert_true(prediction_is_right(right[i][0], right[i][1]));
  for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
    g_assert_false(prediction_is_right(wrong[i][0], wrong[i][1]));
}

TEST(a_prediction_is_about_the_revealed_position_and_does_not_give_it_away) {
  g_autoptr(Session) session =
      run_lesson("## a\n> new 3\n@predict {colours}\n@reveal\n> (1,0) -> (3,0)");
  assert_contains(obey(session, "predict 3 3 3"), "Not 3 3 3");
  assert_lacks(screen(session), "4 2 2");
  obey(session, "predict 4 2 2");
  assert_contains(screen(session), "4 2 2 is right");
  press(session, "p");
  g_autofree char *words = session_take_prompt_request(session);
  g_assert_cmpstr(words, ==, "predict ");
  assert_contains(obey(session, "next\npredict 1"), "no prediction");
}

TEST(the_table_keeps_the_best_result_of_each_block) {
  g_autoptr(Session) session =
      run_lesson("## a\n> new 2\n@show results\n## b\n@slide\n@show results");
  const int *fewest = session->step.results->fewest;
  obey(session, "0,0 2,0");
  g_assert_cmpint(fewest[2], ==, 0);
  obey(session,
       "0,1 2,1  2,0 2,2\nnew 3\nconstruct\ngoto end\nresult 5 4\nnew 2\n0,0 2,0 1,1 -1,1");
  g_assert_cmpint(fewest[2], ==, 1);
  g_assert_cmpint(fewest[3], ==, 2);
  assert_contains(obey(session, "result 2 5"), "from 1 to 4 pegs");
  obey(session, "result 3 none\nnext");
  g_assert_cmpint(fewest[3], ==, 0);
  g_assert_cmpint(fewest[5], ==, 4);
  assert_contains(screen(session), "9×9");
  obey(session, "contents afresh");
  g_assert_cmpint(fewest[5], ==, 0);
}

TEST(a_clicker_pages_and_blanks_until_the_keyboard_is_used_on_the_board) {
  g_autoptr(Session) session = run_lesson("## a\n## b\n## c\n@task pegs = 1\n## d");
  press(session, "F5 Right Left Down F9");
  g_assert_cmpuint(session->step.number, ==, 2);
  assert_lacks(screen(session), "F9");
  press(session, "b");
  g_assert_cmpstr(screen(session), ==, "");
  press(session, "PageDown");
  assert_contains(screen(session), "2/4");
  press(session, "l Right");
  g_assert_cmpuint(session->step.number, ==, 2);
  press(session, "P PageDown Right");
  g_assert_cmpuint(session->step.number, ==, 3);
}

TEST(the_timer_counts_down_the_steps_minutes_and_then_rests) {
  g_autoptr(Session) session = run_lesson("## a\n@minutes 3\n## b");
  session_resize(session, 80, 16);
  press(session, "W");
  let_seconds_pass(session, 61);
  assert_contains(screen(session), "1:59");
  g_assert_cmpint(session_milliseconds_to_wait(session), ==, 1000);
  let_seconds_pass(session, 119);
  assert_contains(screen(session), "TIME");
  g_assert_cmpint(session_milliseconds_to_wait(session), ==, -1);
  press(session, "PageDown");
  assert_lacks(screen(session), "TIME");
}

TEST(reloading_stays_at_the_step_or_lists_the_mistakes) {
  g_autoptr(Session) session = run_lesson("## a\n## b\nOld.\n@reveal\nOlder.");
  press(session, "PageDown PageDown");
  write_file("my.lesson", "## new\n## a\n## b\nOld.\n@reveal\nNewer.");
  press(session, "U");
  g_assert_cmpstr(session->step.text, ==, "Newer.");
  write_file("my.lesson", "## a\n@oops\n{peggs}");
  assert_contains(obey(session, "reload"), "my.lesson:3:");
  g_assert_cmpstr(session->step.text, ==, "Newer.");
}

TEST(a_fixed_frame_holds_the_picture_still) {
  g_autoptr(Session) session =
      run_lesson("## a\n> new 2\n@frame (-6,-1) (2,6)\n## b\n> 0,0 2,0\n## c\n> new 2");
  screen(session);
  Box seen = session->camera.visible;
  g_assert_true(box_within((Box){{-6, -1}, {2, 6}}, seen));
  press(session, "PageDown");
  screen(session);
  g_assert_true(box_within(seen, session->camera.visible) &&
                box_within(session->camera.visible, seen));
  press(session, "PageDown");
  screen(session);
  g_assert_false(box_contains(session->camera.visible, (Point){-6, 6}));
}

static bool note_moment(const Moment *moment, void *notes, GError **error) {
  g_string_append_printf(notes, "%u%c%" PRId64 "%s ", moment->step, "skt"[moment->arrival],
                         moment -> context -> game -> place.depth, moment->scene ? "" : "-");
  return true;
}

TEST(a_walk_has_a_moment_for_each_jump_that_the_class_sees) {
  write_file("my.lesson", "## a\n> construct\n@pace triple 2\n## b\n> redo\n## c\n> autoplay 2\n"
                          "## d\n@slide\n");
  const atomic_bool never = false;
  g_autoptr(GString) notes = g_string_new("");
  g_assert_true(lesson_walk(&CATALOGUE, "my.lesson", note_moment, notes, &never, NULL));
  g_assert_cmpstr(notes->str, ==, "0s0 0k1 0t2 0t3 0k4 0t5 0t6 1s6 1t7 2s7 2t8 2t9 3s9- ");
}
