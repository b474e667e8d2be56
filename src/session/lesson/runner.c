#include "session/lesson/runner.h"

#include "session/lesson/pacing.h"
#include "session/lesson/place.h"
#include "session/lesson/reading_aloud.h"
#include "session/lesson/rehearsal.h"
#include "session/lesson/words.h"

#include <string.h>

bool lesson_is_file_name(const char *name) {
  const char *ending = strrchr(name, '.');
  return ending && g_ascii_strcasecmp(ending, ".lesson") == 0;
}

/* The teacher's choice of projector mode stands. */
static void restore_settings(Session *session, const LessonRun *run) {
  int projector = core_setting(session, &SETTING_PROJECTOR);
  session->settings = run->settings;
  settings_set(&session->settings, &SETTING_PROJECTOR, projector);
  session->autoplay.speed = run->speed;
}

/* BEGINNING */

typedef struct {
  Theatre theatre;
  char *name;
  Mistakes *mistakes;
  Lesson *lesson;
  GError *error;
} Preparation;

static void prepare(void *data, const atomic_bool *cancelled) {
  Preparation *job = data;
  job->lesson = lesson_rehearse(job->theatre, job->name, job->mistakes, cancelled, &job->error);
}

static void preparation_free(void *data) {
  Preparation *job = data;
  g_free(job->name);
  mistakes_free(job->mistakes);
  g_clear_pointer(&job->lesson, lesson_free);
  g_clear_error(&job->error);
  g_free(job);
}

static bool was_read(Preparation *job, GError **error) {
  if (job->error)
    g_propagate_error(error, g_steal_pointer(&job->error));
  return job->lesson != NULL;
}

/* Returns whether there were any. */
static bool list_mistakes(Session *session, const Mistakes *mistakes) {
  g_autoptr(GString) text = g_string_new("");
  mistakes_write(mistakes, text);
  if (!text->len)
    return false;
  core_show(session, page_new(session->on_screen ? "Mistakes in the lesson" : NULL));
  page_add_lines(session->page, text->str);
  return true;
}

static bool finish_beginning(Session *session, Author author, void *data, GError **error) {
  Preparation *job = data;
  if (!was_read(job, error) || !mistakes_allow_running(job->mistakes, error))
    return false;
  lesson_leave(session);
  LessonRun *run = g_new(LessonRun, 1);
  *run = (LessonRun){g_steal_pointer(&job->lesson), job->theatre.settings, job->theatre.speed};
  place_recall(session, run);
  session->lesson = run;
  if (run->step)
    run->remark =
        g_strdup_printf("You stopped here last time. %s lists the steps, or starts afresh.",
                        core_key_for(session, "contents"));
  return lesson_turn(session, 0, error);
}

static bool finish_check(Session *session, Author author, void *data, GError **error) {
  Preparation *job = data;
  if (!was_read(job, error))
    return false;
  if (!list_mistakes(session, job->mistakes))
    core_say(session, INK_GOOD, "%s has no mistakes.", job->name);
  return true;
}

/* The step of that title that lies nearest, and as many reveals on; or else the same number. */
static guint same_step_in(const Script *script, const Script *before, guint step) {
  guint heading = step;
  while (script_step(before, heading)->is_reveal)
    heading--;
  int nearest = -1;
  for (int index = 0; index < (int)script->steps->len; index++) {
    const Step *candidate = script_step(script, (guint)index);
    bool matches =
        !candidate->is_reveal && g_str_equal(candidate->title, script_step(before, step)->title);
    if (matches && (nearest < 0 || ABS(index - (int)heading) < ABS(nearest - (int)heading)))
      nearest = index;
  }
  if (nearest < 0)
    return MIN(step, script->steps->len - 1);
  guint found = (guint)nearest;
  for (; heading < step && script_reveals_after(script, found); heading++)
    found++;
  return found;
}

static bool finish_reload(Session *session, Author author, void *data, GError **error) {
  Preparation *job = data;
  LessonRun *run = session->lesson;
  if (!was_read(job, error))
    return false;
  g_autoptr(GString) harmless = g_string_new("");
  if (!mistakes_allow_running(job->mistakes, NULL))
    return list_mistakes(session, job->mistakes);
  mistakes_write(job->mistakes, harmless);
  run->remark = g_strdup_printf("Reloaded. %s", g_strchomp(g_strdelimit(harmless->str, "\n", ' ')));
  run->step = same_step_in(job->lesson->script, run->lesson->script, run->step);
  lesson_free(run->lesson);
  run->lesson = g_steal_pointer(&job->lesson);
  return lesson_turn(session, 0, error);
}

static bool start_preparing(Session *session, const char *name,
                            bool (*finish)(Session *, Author, void *, GError **), GError **error) {
  static const JobKind kind = {"Preparing the lesson", .is_exclusive = true, .work = prepare,
                               .free = preparation_free};
  if (!lesson_exists(name, error))
    return false;
  const LessonRun *running = session->lesson;
  Theatre theatre = {session->catalogue, session->commands,
                     running ? running->settings : session->settings,
                     running ? running->speed : session->autoplay.speed};
  Preparation *job = g_new(Preparation, 1);
  *job = (Preparation){theatre, g_strdup(name), mistakes_new(name)};
  jobs_start(&session->jobs, (Job){&kind, job, finish, PLAYER});
  return true;
}

bool lesson_begin(Session *session, const char *name, GError **error) {
  return start_preparing(session, name, finish_beginning, error);
}

bool lesson_check(Session *session, const char *name, GError **error) {
  return start_preparing(session, name, finish_check, error);
}

bool lesson_reload(Session *session, GError **error) {
  return lesson_is_running(session, error) &&
         start_preparing(session, session->lesson->lesson->name, finish_reload, error);
}

/* TURNING */

bool lesson_is_running(const Session *session, GError **error) {
  return session->lesson || refuse(error, "no lesson is running; the command lesson lists them");
}

bool lesson_turn(Session *session, int steps, GError **error) {
  if (!lesson_is_running(session, error))
    return false;
  LessonRun *run = session->lesson;
  int64_t wanted = (int64_t)run->step + steps;
  if (wanted < 0 || wanted >= run->lesson->script->steps->len) {
    core_say(session, INK_PLAIN, "%s step of the lesson; %s leaves it.",
             wanted < 0 ? "This is the first" : "That was the last",
             core_key_for(session, "leave"));
    return true;
  }
  run->step = (guint)wanted;
  g_clear_pointer(&run->praise, g_free);
  run->hints_given = 0;
  session->step = lesson_step_at(run->lesson, run->step);
  session->step.results = &run->results;
  session->step.is_ascii = session->ascii;
  restore_settings(session, run);
  core_stop(session, STOP_ALL);
  if (timer_has_run_out(&session->timer, session->now))
    session->timer.is_shown = false;
  session->is_lessons_game = false;
  cues_for_step(session, run->lesson, run->step, &run->cues_to_run);
  run->is_setting_up = true;
  run->was_interrupted = false;
  run->came_backwards = false;
  place_remember(session);
  return true;
}

bool lesson_page(Session *session, int direction, GError **error) {
  if (words_turn_page(&session->step, direction) || pace_step(session, direction))
    return true;
  if (!lesson_turn(session, direction, error))
    return false;
  session->lesson->came_backwards = direction < 0;
  return true;
}

bool lesson_is_setting_up(const Session *session) {
  return session->lesson && session->lesson->is_setting_up;
}

/* A clicker may send arrows. A player who has something to do needs them for the board, unless the
 * class calls out the jumps for a teacher with a mouse. */
static bool arrows_should_page(const Session *session) {
  bool has_task = step_has(run_step_as_written(session->lesson), CUE_TASK);
  bool is_side_game = session->game->kind->start != NULL;
  if (session->pointer.is_shown)
    return false;
  return !has_task || (core_setting(session, &SETTING_PROJECTOR) && !is_side_game);
}

static void finish_setting_up(Session *session) {
  LessonRun *run = session->lesson;
  run->is_setting_up = false;
  run->start = session->game->place;
  core_forget_facts_before_reply(session);
  session->step.horizon = horizon_of_step(session, run->lesson, run->step);
  if (run->came_backwards && run_speech(run)->paced_moves) {
    game_seek(session->game, run->start.depth + run_speech(run)->paced_moves);
    core_catch_up(session);
    session->animation = (Animation){0};
  }
  session->step.changes_when_set_up = session->game->position_changes;
  session->step.arrows_page = arrows_should_page(session);
  core_clear_reply(session);
  core_show(session, NULL);
  if (!session->on_screen)
    read_step_aloud(session);
  g_autofree char *remark = g_steal_pointer(&run->remark);
  if (remark)
    core_say(session, INK_MARK, "%s", remark);
}

bool lesson_go_on(Session *session, GError **error) {
  LessonRun *run = session->lesson;
  while (lesson_is_setting_up(session) && !session->jobs.exclusive) {
    const Job *job = session->jobs.background;
    if (job && job->author.at_once)
      return true;
    if (session->is_lessons_game)
      recent_games_mark_untouched(session->recent, session->game, true);
    const Cue *cue = g_queue_pop_head(&run->cues_to_run);
    if (!cue) {
      finish_setting_up(session);
      break;
    }
    bool is_watched = cue_is_watched(run->lesson, run->step, cue, &run->cues_to_run);
    if (!cue_run(session, run->lesson, cue, !is_watched, error))
      return false;
    if (!is_watched)
      session->animation = (Animation){0};
  }
  return true;
}

void lesson_give_up_setting_up(Session *session) {
  if (!lesson_is_setting_up(session))
    return;
  session->lesson->is_setting_up = false;
  session->lesson->was_interrupted = true;
  /* Its own words would be about another position. */
  session->step =
      (LessonStep){.title = session->step.title,
                   .text = "This step was not set up. The command again tries once more.",
                   .question = "",
                   .number = session->step.number,
                   .count = session->step.count,
                   .frame = BOX_EMPTY};
}

void lesson_leave(Session *session) {
  LessonRun *run = g_steal_pointer(&session->lesson);
  session->step = (LessonStep){0};
  if (!run)
    return;
  restore_settings(session, run);
  lesson_free(run->lesson);
  g_free(run->praise);
  g_free(run->remark);
  g_queue_clear(&run->cues_to_run);
  g_free(run);
}
