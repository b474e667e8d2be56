#include "games/jump/settings.h"
#include "session/lesson/run.h"
#include "session/lesson/words.h"
#include "support/play.h"
#include "system/data.h"

static Session *begin(const char *name, Medium medium) {
  Session *session = session_new(&CATALOGUE, medium);
  g_autoptr(GError) error = NULL;
  g_assert_true(session_begin_lesson(session, name, &error));
  g_assert_no_error(error);
  return session;
}

TEST(every_lesson_is_the_same_forwards_and_backwards) {
  for (const DataFile *file = DATA_FILES; file->name; file++) {
    if (!g_str_equal(file->folder, "lessons"))
      continue;
    g_autoptr(Session) session = begin(file->name, IN_SHELL);
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    for (guint step = 0; step < session->step.count; step++) {
      g_ptr_array_add(seen, g_strdup(obey(session, step ? "next 1" : "again")));
      assert_lacks(seen->pdata[step], "Done.");
      g_assert_cmpint(words_rows(&session->step, 78), <=, session->step.is_slide ? 12 : 5);
      obey(session, "random 2\ncolours\nundo\nresult clear");
    }
    assert_contains(obey(session, "next 1"), "That was the last step");
    for (guint step = seen->len; step-- > 0;)
      g_assert_cmpstr(obey(session, step + 1 == seen->len ? "again" : "previous 1"), ==,
                      seen->pdata[step]);
    g_autofree char *check = g_strdup_printf("lesson %s --check", file->name);
    assert_contains(obey(session, check), "has no mistakes");
  }
}

/* All of the screen but the lesson's own words, with the style of each cell. */
static char *picture_of(Session *session, bool with_styles) {
  const LessonStep step = session->step;
  session->step.title = session->step.text = session->step.question = "";
  core_clear_reply(session);
  g_autoptr(Canvas) canvas = session_frame(session);
  session->step = step;
  if (!with_styles)
    return canvas_to_text(canvas);
  return g_base64_encode((const guchar *)canvas->cells,
                         sizeof(Cell) * canvas->width * canvas->height);
}

static void assert_nothing_answers(Session *session) {
  static const char *const spoilers[] = {"goal", "Goal",     "impossible", "must stand", "jumped",
                                         "Why",  "winnable", "Jumps",      "Next",       "✗",
                                         " win", "soaks",    "Weight",     "of reach",   ", par"};
  g_autofree char *text = picture_of(session, false);
  for (size_t i = 0; i < G_N_ELEMENTS(spoilers); i++)
    assert_lacks(text, spoilers[i]);
  if (!(session->step.exhibits & EXHIBIT_PARITIES)) {
    assert_lacks(text, "even");
    assert_lacks(text, "ODD");
  }
  /* Whatever could tell more is switched on and off, and nothing may change. */
  obey(session,
       "verdicts off\nidea off\nplan off\nparities off\ncoach off\nmarks off\nweights off");
  g_autofree char *with_none = picture_of(session, true);
  obey(session, "verdicts on\nidea on\nplan on\nparities on\ncoach on\nmarks on\nweights on");
  g_autofree char *with_all = picture_of(session, true);
  g_assert_true(g_str_equal(with_none, with_all));
}

TEST(nothing_on_the_screen_answers_an_open_question) {
  int questions = 0;
  for (const DataFile *file = DATA_FILES; file->name; file++)
    for (int projector = 0; projector < 2 && g_str_equal(file->folder, "lessons"); projector++) {
      g_autoptr(Session) session = begin(file->name, ON_SCREEN);
      session_use_hues(session, true);
      session_resize(session, 80, 24);
      obey(session, projector ? "projector on" : "projector off");
      for (guint step = 0; step < session->step.count; step++, obey(session, "next 1"))
        if (session->step.has_open_question) {
          assert_nothing_answers(session);
          questions++;
        }
    }
  g_assert_cmpint(questions, >, 100);
}

TEST(the_classes_take_45_minutes_and_each_question_has_its_answer) {
  static const char *const names[] = {"class", "class-two", "soldiers"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(Session) session = begin(names[i], IN_SHELL);
    const Script *script = session->lesson->lesson->script;
    int minutes = 0;
    for (guint index = 0; index < script->steps->len; index++) {
      const Step *step = script_step(script, index);
      minutes += step->minutes;
      g_assert_true(step->is_reveal || step->minutes);
      if (step_has(step, CUE_ASK) && index + 1 < script->steps->len)
        g_assert_true(step_has(step, CUE_EXPECT));
    }
    g_assert_cmpint(minutes, ==, 45);
  }
}

TEST(lessons_run_in_the_shell) {
  assert_script("(echo lesson class; yes next | head -60) | lastpeg shell | grep -c '^Step '", 0,
                "33\n");
  assert_script("printf 'lesson parity\\nnext 2\\n' | lastpeg shell", 0,
                "The counts are A 3, B 3, C 3.");
}

TEST(steps_hide_reveal_and_notice) {
  write_file("own/start.pegs", "oo.o");
  write_file("own/my.lesson", "\xef\xbb\xbf# Mine\r\n## One\r\n> load start.pegs\r\n> counts "
                              "off\r\nThere are {pegs} in {x, y}.\r\n@ask How many?\r\n"
                              "@task pegs = 1 and last = (4,0)\r\n@done At {last}.\r\n@REVEAL\r\n> "
                              "counts on\r\nNow {colours}.");
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  const char *first = obey(session, "lesson own/my.lesson");
  assert_contains(first, "There are 3 in {x, y}.\nHow many?");
  assert_lacks(first, "parity");
  assert_lacks(obey(session, "0,0 2,0\n3,0 1,0"), "Done");
  assert_contains(obey(session, "undo\n2,0 4,0"), "Done. At (4,0).");
  assert_contains(obey(session, "next"), "Now 2 1 0.");
  obey(session, "previous\nleave");
  g_assert_true(core_setting(session, &SETTING_COUNTS));
  /* The pupil's detour was kept; the lesson's own boards were not. */
  assert_contains(obey(session, "games"), "1  Infinite board, after 2 moves, won  [resume 1]\n");
  assert_lacks(obey(session, "games"), "resume 2");
}

TEST(an_interrupted_step_does_not_describe_the_wrong_board) {
  write_file("my.lesson", "## One\n> new 4\n## Two\n> new 5\nThere are {pegs}.");
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  obey(session, "lesson my.lesson");
  session_run(session, "next", NULL);
  session_cancel(session);
  session_wait(session, NULL);
  assert_contains(session->step.text, "not set up");
  obey(session, "again");
  g_assert_cmpstr(session->step.text, ==, "There are 25.");
}

TEST(words_that_do_not_fit_come_a_page_at_a_time) {
  write_file("my.lesson", "## One\nThis narration is so long that a screen of forty columns needs "
                          "more than the four rows that it can spare for it, with the board "
                          "above them.\n@ask Seen it all?\n## Two");
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  session_resize(session, 40, 12);
  obey(session, "lesson my.lesson\nnext");
  g_autoptr(Canvas) canvas = session_frame(session);
  g_autofree char *text = canvas_to_text(canvas);
  assert_contains(text, "Seen it all?");
  obey(session, "next");
  g_assert_cmpuint(session->step.number, ==, 2);
}

TEST(mistakes_are_reported_before_the_lesson_starts) {
  static const char *const cases[][2] = {
      {"## a\n## b\n> (0,0) -> (2,0)", "bad:3: the landing square"},
      {"## a\n> save out.pegs", "bad:2: a lesson may not use save"},
      {"## a\n> export svg out.pegs", "may not use export"},
      {"## a\n> bind x save out.pegs", "may not use bind"},
      {"## a\n> lesson bad", "may not use lesson"},
      {"## a\n\n{peggs}", "bad:3: status has no fact called \"peggs\""},
      {"## a\n@task pegs is 1", "bad:2: a task looks like"},
      {"## a\n@answer", "bad:2: unknown directive"},
      {"> new 4\n## a", "bad:1: a step must begin first"},
      {"## a\n@board\noo\n@end\n@board\noo\n(0,0) -> (0,2)\n@end", "bad:7: "},
      {"## a\n@board\noo", "bad:2: this @board has no @end"},
      {"## a\n@pace jump", "bad:2: too few moves lie ahead"},
      {"## a\n> new english\n@outline z9", "bad:3: "},
      {"## a\n> new vieta\n@arrow 0,0 1,1", "bad:3: (1,1) is off the board"},
      {"## a\n@sheet parity nowhere", "bad:2: nowhere: no such file"},
      {"# Only a title", "has no steps"}};
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new 7");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_file("bad", cases[i][0]);
    assert_contains(obey(session, "lesson bad"), cases[i][1]);
    g_assert_null(session->lesson);
    g_assert_cmpstr(fact(session, "pegs"), ==, "49");
  }
  g_assert_false(g_file_test("out.pegs", G_FILE_TEST_EXISTS));
}

TEST(hints_do_each_task_of_a_side_game_or_the_step_has_its_own) {
  int tasks = 0;
  for (const GameKind *const *kind = CATALOGUE.kinds; *kind; kind++) {
    if (!(*kind)->start || (*kind)->is_variant)
      continue;
    g_autoptr(Session) session = begin((*kind)->name, IN_SHELL);
    for (guint index = 0; index < session->step.count; index++, obey(session, "next 1")) {
      const Step *step = run_step_as_written(session->lesson);
      if (step_has(step, CUE_HINT))
        continue;
      g_assert_cmpint(step_has(step, CUE_ASK), ==, step_has(step, CUE_TASK));
      if (!step_has(step, CUE_TASK))
        continue;
      for (int hints = 0; hints < 20 && !session->step.praise; hints++)
        obey(session, "hint\nstep");
      g_assert_cmpuint(session->lesson->step, ==, index);
      g_assert_nonnull(session->step.praise);
      tasks++;
    }
  }
  g_assert_cmpint(tasks, >=, 9);
}

TEST(a_steps_hints_come_in_turn_until_its_task_is_done) {
  write_file("hints.lesson", "## One\n> new 2\n@task jumps = 1\n@hint {pegs} are here.\n"
                             "@hint Jump.\n");
  g_autoptr(Session) session = begin("hints.lesson", IN_SHELL);
  g_assert_cmpstr(obey(session, "hint"), ==, "Hint 1 of 2: 4 are here.");
  g_assert_cmpstr(obey(session, "hint"), ==, "Hint 2 of 2: Jump.");
  assert_contains(obey(session, "0,0 2,0\nhint"), "Hint: (0,1) -> (2,1)");
}

TEST(a_task_is_done_even_if_the_computer_answers_at_once) {
  write_file("xor.lesson", "## One\n> new nim 3 5\n@task xor = 0\n@done Now {heaps}.\n");
  g_autoptr(Session) session = begin("xor.lesson", IN_SHELL);
  assert_contains(obey(session, "take 2 from 2"), "Done. Now 3 3.");
}

TEST(a_check_finds_blank_facts_and_pictures_that_cannot_be_printed) {
  write_file("odd.lesson", "## One\n> new 2\nOn {last}.\n@homework Win.\n@picture nim 4 5\n");
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  const char *report = obey(session, "lesson odd.lesson --check");
  assert_contains(report, "odd.lesson:3: {last} is blank");
  assert_contains(report, "odd.lesson:5: only a board of pegs");
}

TEST(a_lessons_board_is_neither_swapped_nor_hinted_at_unseen) {
  g_autoptr(Session) session = begin("nim", ON_SCREEN);
  assert_contains(obey(session, "another"), "first leave it");
  g_assert_cmpstr(fact(session, "heaps"), ==, "3 5 9");
  assert_contains(obey(session, "contents 9\nhint"), "has no hint");
}
