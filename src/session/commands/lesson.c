/* Starting a lesson, moving through it, and running a class. */
#include "session/commands/groups.h"
#include "session/dispatch.h"
#include "session/lesson/run.h"
#include "session/lesson/runner.h"
#include "session/lesson/taking_part.h"

#include <string.h>

static bool run_lesson(Session *session, const Call *call, GError **error) {
  static const char check[] = " --check";
  if (!*call->text)
    return dispatch_line(session, call->author, "menu lessons", error);
  bool only_checks = g_str_has_suffix(call->text, check);
  g_autofree char *given =
      g_strndup(call->text, strlen(call->text) - (only_checks ? strlen(check) : 0));
  g_autofree char *name = argument_as_path(given);
  return only_checks ? lesson_check(session, name, error) : lesson_begin(session, name, error);
}

static bool run_explain(Session *session, const Call *call, GError **error) {
  const GameKind *kind = session->game->kind;
  session->is_to_wait = kind->start && !session->lesson && session->on_screen;
  return lesson_begin(session, kind->start ? kind->name : "parity", error);
}

static bool turn_by(Session *session, const Call *call, int direction, GError **error) {
  int64_t steps;
  if (!*call->text)
    return lesson_page(session, direction, error);
  return argument_as_number(call->text, 0, SCRIPT_MAX_LINES, &steps, error) &&
         lesson_turn(session, direction * (int)steps, error);
}

static bool run_next(Session *session, const Call *call, GError **error) {
  return turn_by(session, call, 1, error);
}

static bool run_previous(Session *session, const Call *call, GError **error) {
  return turn_by(session, call, -1, error);
}

static bool run_again(Session *session, const Call *call, GError **error) {
  return lesson_turn(session, 0, error);
}

static int minutes_under_title(const Script *script, guint index) {
  int minutes = script_step(script, index)->minutes;
  while (script_reveals_after(script, index))
    minutes += script_step(script, ++index)->minutes;
  return minutes;
}

static void list_steps(Session *session) {
  const LessonRun *run = session->lesson;
  const Script *script = run->lesson->script;
  Page *page = page_new(script->title);
  page_add(page, INK_PLAIN, "Start afresh, with no results");
  page_link(page, "contents afresh");
  for (guint index = 0; index < script->steps->len; index++) {
    const Step *step = script_step(script, index);
    if (step->is_reveal)
      continue;
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *minutes = g_strdup_printf("%d min", minutes_under_title(script, index));
    page_add(page, INK_PLAIN, "%s", step->title);
    page_set_label(page, number);
    if (minutes_under_title(script, index))
      page_set_note(page, INK_FAINT, minutes);
    page_link(page, "contents %s", number);
    if (index <= run->step)
      page->chosen = page_length(page) - 1;
  }
  core_show(session, page);
}

static bool run_contents(Session *session, const Call *call, GError **error) {
  int64_t number = 1;
  if (!lesson_is_running(session, error))
    return false;
  LessonRun *run = session->lesson;
  if (!*call->text) {
    list_steps(session);
    return true;
  }
  if (g_ascii_strcasecmp(call->text, "afresh") == 0)
    run->results = (Results){0};
  else if (!argument_as_number(call->text, 1, session->step.count, &number, error))
    return false;
  return lesson_turn(session, (int)number - 1 - (int)run->step, error);
}

static bool run_reload(Session *session, const Call *call, GError **error) {
  return lesson_reload(session, error);
}

static bool run_leave(Session *session, const Call *call, GError **error) {
  if (session->lesson && session->waiting_game && !session->game->kind->is_detour) {
    lesson_leave(session);
    core_go_back_to_waiting_game(session);
    core_say(session, INK_PLAIN, "Back at your game.");
    return true;
  }
  if (session->lesson && session->on_screen)
    core_say(session, INK_PLAIN,
             "The lesson is over. Your own games are under Earlier games; %s opens the menu.",
             core_key_for(session, "menu"));
  lesson_leave(session);
  return true;
}

static bool run_predict(Session *session, const Call *call, GError **error) {
  return lesson_predict(session, call->text, error);
}

static bool run_result(Session *session, const Call *call, GError **error) {
  return lesson_enter_result(session, call->text, error);
}

static bool run_timer(Session *session, const Call *call, GError **error) {
  enum { USUAL_MINUTES = 2 };
  Timer *timer = &session->timer;
  if (!session->on_screen)
    return refuse(error, "the timer needs the full screen");
  if (g_ascii_strcasecmp(call->text, "off") == 0 || (!*call->text && timer->is_shown)) {
    timer->is_shown = false;
    return true;
  }
  int minutes = session->lesson ? run_step_as_written(session->lesson)->minutes : 0;
  g_autofree char *usual = g_strdup_printf("%d", minutes ? minutes : USUAL_MINUTES);
  return timer_start(timer, *call->text ? call->text : usual, session->now, error);
}

static bool run_blank(Session *session, const Call *call, GError **error) {
  core_stop(session, STOP_HOLDING);
  session->is_blank = session->on_screen;
  return true;
}

const SessionCommand LESSON_COMMANDS[] = {
    {{"lesson", "[NAME|FILE [--check]]", "Run a lesson, list its mistakes, or list the lessons",
      NOT_IN_LESSONS | TAKES_LESSON | TAKES_FILE},
     run_lesson},
    {{"explain", NULL, "Open the lesson on the game in hand", NOT_IN_LESSONS}, run_explain},
    {{"next", "[K]", "Go on in the lesson, or K whole steps on", NOT_IN_LESSONS}, run_next},
    {{"previous", "[K]", "Go back in the lesson, or K whole steps back", NOT_IN_LESSONS},
     run_previous},
    {{"again", NULL, "Put the board back as this step had it", NOT_IN_LESSONS}, run_again},
    {{"contents", "[N|afresh]", "List the steps, go to one, or start with no results",
      NOT_IN_LESSONS | OPENS_A_LIST, "afresh"},
     run_contents},
    {{"predict", "[ANSWER]", "Check the class's prediction", NOT_IN_LESSONS}, run_predict},
    {{"result", "[SIDE PEGS|SIDE none|clear]", "Enter the fewest pegs left of a block",
      NOT_IN_LESSONS, "clear"},
     run_result},
    {{"timer", "[MINUTES|M:SS|off]", "Start or stop a countdown", NOT_IN_LESSONS, "off"},
     run_timer},
    {{"blank", NULL, "Blank the screen until the next key", NOT_IN_LESSONS}, run_blank},
    {{"reload", NULL, "Read the lesson's file again, and stay at this step", NOT_IN_LESSONS},
     run_reload},
    {{"leave", NULL, "End the lesson and keep the board", NOT_IN_LESSONS}, run_leave},
    {{0}},
};
