#include "session/lesson.h"

#include "session/command.h"
#include "session/screen.h"
#include "system/data.h"

static void clear_speech(void *data) {
  Speech *speech = data;
  g_string_free(speech->text, true);
  g_string_free(speech->question, true);
}

static void lesson_free(Lesson *lesson) {
  script_free(lesson->script);
  g_array_unref(lesson->speeches);
  g_free(lesson->folder);
  g_free(lesson->praise);
  g_hash_table_unref(lesson->settings);
  g_free(lesson);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)

static bool starts_a_game(const Cue *cue) {
  const char *text = cue->text;
  return cue->kind == CUE_COMMAND && (scan_word(&text, "new") || scan_word(&text, "load"));
}

static bool is_preference(const Session *session, const Cue *cue) {
  g_autofree char *word = scan_token(&(const char *){cue->text}), *name = g_ascii_strdown(word, -1);
  const Command *command = command_find(session, name, NULL);
  return command && (command->choices || command->flags & PREFERENCE);
}

/* Unless `live`, waits for the solver and lets autoplay take no time. */
static bool obey(Session *session, const Lesson *lesson, const char *command, bool live,
                 GError **error) {
  bool on_screen = session->on_screen;
  session->author = BY_LESSON;
  session->folder = lesson->folder;
  session->on_screen = on_screen && live;
  bool obeyed = command_run(session, command, error) &&
                (live || jobs_collect(&session->jobs, session, true, error));
  session_catch_up(session);
  if (session->is_lessons_game)
    recent_games_mark_untouched(session->recent, session->game, true);
  session->on_screen = on_screen;
  session->folder = NULL;
  session->author = BY_PLAYER;
  return obeyed;
}

/* Puts things as they are before the first step. The teacher's choice of projector mode stands. */
static void reset(Session *session, const Lesson *lesson) {
  const char *projector = setting_value(session, "projector");
  g_hash_table_unref(session->settings);
  session->settings = settings_copy(lesson->settings);
  setting_set(session, "projector", projector);
  session->autoplay.speed = lesson->speed;
}

static bool obey_cue(Session *session, const Lesson *lesson, const Cue *cue, bool live,
                     GError **error) {
  if (starts_a_game(cue))
    g_rand_set_seed(session->random, (guint32)cue->line);
  return obey(session, lesson, cue->text, live, error);
}

static void start_afresh(Session *session, const Lesson *lesson) {
  g_autofree char *command = g_strconcat("new ", session->catalogue->first_start, NULL);
  obey_cue(session, lesson, &(Cue){CUE_COMMAND, command, 0}, false, NULL);
}

static bool rehearse_cue(const Cue *cue, const Facts *facts, Speech *speech, GError **error) {
  g_autoptr(GString) unused = g_string_new("");
  GString *out = cue->kind == CUE_TEXT  ? speech->text
                 : cue->kind == CUE_ASK ? speech->question
                                        : unused;
  if (cue->kind == CUE_TASK) {
    cue_task_is_done(cue->text, facts, error);
    return !*error;
  }
  if (out->len)
    g_string_append_c(out, ' ');
  return cue->kind == CUE_COMMAND || cue_fill_in(cue->text, facts, out, error);
}

/* Plays the lesson through on a session of its own, and notes what each step says. */
static bool rehearse(Lesson *lesson, const Catalogue *catalogue, const Reader *reader,
                     GError **error) {
  g_autoptr(Session) stage = session_new(catalogue, false);
  reset(stage, lesson);
  start_afresh(stage, lesson);
  for (guint index = 0; index < lesson->script->steps->len; index++) {
    const Step *step = script_step(lesson->script, index);
    for (guint i = 0; i < step->cues->len; i++)
      if (step_cue(step, i)->kind == CUE_COMMAND &&
          !obey_cue(stage, lesson, step_cue(step, i), false, error))
        return reader_blame_line(reader, step_cue(step, i)->line, error);
    g_auto(Facts) facts = facts_of(stage->game);
    Speech speech = {g_string_new(""), g_string_new("")};
    g_array_append_val(lesson->speeches, speech);
    for (guint i = 0; i < step->cues->len; i++)
      if (!rehearse_cue(step_cue(step, i), &facts, &speech, error))
        return reader_blame_line(reader, step_cue(step, i)->line, error);
  }
  return true;
}

/* The line of the last `new` up to this step, or 0. */
static int64_t last_start(const Lesson *lesson) {
  int64_t line = 0;
  for (guint index = 0; index <= lesson->step; index++)
    for (guint i = 0; i < script_step(lesson->script, index)->cues->len; i++)
      if (starts_a_game(step_cue(script_step(lesson->script, index), i)))
        line = step_cue(script_step(lesson->script, index), i)->line;
  return line;
}

static bool set_up_step(Session *session, GError **error) {
  const Lesson *lesson = session->lesson;
  int64_t first_line = last_start(lesson);
  reset(session, lesson);
  session->is_lessons_game = false;
  if (!first_line)
    start_afresh(session, lesson);
  for (guint index = 0; index <= lesson->step; index++) {
    const Step *step = script_step(lesson->script, index);
    int64_t last_command = 0;
    for (guint i = 0; index == lesson->step && i < step->cues->len; i++)
      last_command =
          step_cue(step, i)->kind == CUE_COMMAND ? step_cue(step, i)->line : last_command;
    for (guint i = 0; i < step->cues->len; i++) {
      const Cue *cue = step_cue(step, i);
      bool matters =
          cue->kind == CUE_COMMAND && (cue->line >= first_line || is_preference(session, cue));
      if (matters && !obey_cue(session, lesson, cue, cue->line == last_command, error))
        return false;
    }
  }
  g_string_truncate(session->message, 0);
  session_show(session, NULL);
  return true;
}

static void read_step_aloud(Session *session) {
  const Lesson *lesson = session->lesson;
  const Speech *speech = lesson_speech(lesson);
  g_autofree char *board = screen_board_text(session);
  g_autofree char *title =
      g_strdup_printf("Step %u of %u: %s", lesson->step + 1, lesson->script->steps->len,
                      script_step(lesson->script, lesson->step)->title);
  session_show(session, page_new(title));
  page_add_lines(session->page, board);
  session_say(session, INK_PLAIN, "%s", speech->text->str);
  if (speech->question->len)
    session_say(session, INK_PLAIN, "%s", speech->question->str);
  if (!lesson->step)
    session_say(session, INK_PLAIN,
                "(Type next, previous, again or leave. Any other command works too.)");
}

bool lesson_turn(Session *session, int steps, GError **error) {
  Lesson *lesson = session->lesson;
  if (!lesson)
    return refuse(error, "no lesson is running; the command lesson lists them");
  int64_t wanted = (int64_t)lesson->step + steps;
  if (wanted < 0 || wanted >= lesson->script->steps->len) {
    session_say(session, INK_PLAIN,
                wanted < 0 ? "This is the first step of the lesson; %s leaves it."
                           : "That was the last step of the lesson; %s leaves it.",
                session_key_for(session, "leave"));
    return true;
  }
  lesson->step = (guint)wanted;
  g_clear_pointer(&lesson->praise, g_free);
  if (!set_up_step(session, error))
    return false;
  if (!session->on_screen)
    read_step_aloud(session);
  return true;
}

bool lesson_begin_reading(Session *session, Reader *reader, const char *folder, GError **error) {
  Script *script = script_read(reader, error);
  if (!script)
    return false;
  const Lesson *running = session->lesson;
  g_autoptr(Lesson) lesson = g_new(Lesson, 1);
  *lesson = (Lesson){.script = script,
                     .speeches = g_array_new(false, false, sizeof(Speech)),
                     .folder = g_strdup(folder),
                     .settings = settings_copy(running ? running->settings : session->settings),
                     .speed = running ? running->speed : session->autoplay.speed};
  g_array_set_clear_func(lesson->speeches, clear_speech);
  GError *mistake = NULL;
  if (!rehearse(lesson, session->catalogue, reader, &mistake)) {
    mistake->code = ERROR_INVALID;
    g_propagate_error(error, mistake);
    return false;
  }
  lesson_leave(session);
  session->lesson = g_steal_pointer(&lesson);
  return lesson_turn(session, 0, error);
}

bool lesson_begin(Session *session, const char *name, GError **error) {
  const DataFile *file = data_find("lessons", name);
  if (!file && (g_str_equal(name, "-") || !g_file_test(name, G_FILE_TEST_EXISTS)))
    return fail(error, "%s: no such lesson or file; lesson with no name lists them", name);
  g_autoptr(Reader) reader = file ? data_reader(file) : reader_open(name, error);
  g_autofree char *folder = file ? NULL : g_path_get_dirname(name);
  return reader && lesson_begin_reading(session, reader, folder, error);
}

void lesson_leave(Session *session) {
  if (session->lesson)
    reset(session, session->lesson);
  g_clear_pointer(&session->lesson, lesson_free);
}

void lesson_notice(Session *session) {
  Lesson *lesson = session->lesson;
  if (!lesson || lesson->praise)
    return;
  const Step *step = script_step(lesson->script, lesson->step);
  g_auto(Facts) facts = facts_of(session->game);
  g_autoptr(GString) praise = g_string_new("Done.");
  bool done = false;
  for (guint i = 0; i < step->cues->len; i++) {
    const Cue *cue = step_cue(step, i);
    done |= cue->kind == CUE_TASK && cue_task_is_done(cue->text, &facts, NULL);
    if (cue->kind == CUE_DONE)
      cue_fill_in(cue->text, &facts, g_string_append_c(praise, ' '), NULL);
  }
  if (done)
    lesson->praise = g_strdup(praise->str);
  if (done && !session->on_screen)
    session_say(session, INK_GOOD, "%s", praise->str);
}

static bool run_lesson(Session *session, const char *arguments, GError **error) {
  g_autofree char *name = argument_as_path(arguments);
  return *name ? lesson_begin(session, name, error) : command_run(session, "menu lessons", error);
}

static bool turn_by(Session *session, const char *arguments, int sign, GError **error) {
  int64_t steps = 1;
  return command_number(arguments, 0, SCRIPT_MAX_LINES, &steps, error) &&
         lesson_turn(session, sign * (int)steps, error);
}

static bool run_next(Session *session, const char *arguments, GError **error) {
  return turn_by(session, arguments, 1, error);
}

static bool run_previous(Session *session, const char *arguments, GError **error) {
  return turn_by(session, arguments, -1, error);
}

static bool run_again(Session *session, const char *arguments, GError **error) {
  return lesson_turn(session, 0, error);
}

static bool run_leave(Session *session, const char *arguments, GError **error) {
  lesson_leave(session);
  return true;
}

const Command LESSON_COMMANDS[] = {
    {"lesson", "[NAME|FILE]", "Run a lesson, or list them", .run = run_lesson,
     .flags = NOT_IN_LESSONS | TAKES_LESSON | TAKES_FILE},
    {"next", "[K]", "Go to the next step, or K steps on", .run = run_next, .flags = NOT_IN_LESSONS},
    {"previous", "[K]", "Go to the step before, or K steps back", .run = run_previous,
     .flags = NOT_IN_LESSONS},
    {"again", NULL, "Put the board back as this step had it", .run = run_again,
     .flags = NOT_IN_LESSONS},
    {"leave", NULL, "End the lesson and keep the board", .run = run_leave, .flags = NOT_IN_LESSONS},
    {0},
};
