#include "session/lesson/taking_part.h"

#include "base/text.h"
#include "game/digest.h"
#include "lesson/prediction.h"
#include "lesson/task.h"
#include "session/lesson/place.h"
#include "session/lesson/results_table.h"

/* Takes the text. */
static void praise(Session *session, char *text) {
  LessonRun *run = session->lesson;
  g_free(run->praise);
  run->praise = text;
  session->step.praise = text;
  if (!session->on_screen)
    core_say(session, INK_GOOD, "%s", text);
}

bool lesson_task_is_under_way(const Session *session) {
  const LessonRun *run = session->lesson;
  return run && !run->praise && !core_context(session).is_as_set_up &&
         step_has(run_step_as_written(run), CUE_TASK);
}

bool lesson_give_hint(Session *session) {
  LessonRun *run = session->lesson;
  if (!run || run->praise || !session->is_lessons_game)
    return false;
  const Step *step = run_step_as_written(run);
  g_autoptr(GPtrArray) hints = g_ptr_array_new();
  for (guint i = 0; i < step->cues->len; i++)
    if (step_cue(step, i)->kind == CUE_HINT)
      g_ptr_array_add(hints, step_cue(step, i)->text);
  if (!hints->len && !step->is_slide)
    return false;
  if (!hints->len) {
    core_say(session, INK_PLAIN, "This step has no hint; %s goes on.",
             core_key_for(session, "next"));
    return true;
  }
  guint index = run->hints_given++ % hints->len;
  g_autoptr(GString) text = g_string_new("Hint: ");
  if (hints->len > 1)
    g_string_printf(text, "Hint %u of %u: ", index + 1, hints->len);
  g_auto(Facts) facts = facts_of(session->game);
  speech_fill_in(hints->pdata[index], &facts, text, NULL);
  core_say(session, INK_MARK, "%s", text->str);
  return true;
}

static bool any_task_is_done(const Step *step, const Game *game, const Facts *facts) {
  for (guint i = 0; i < step->cues->len; i++)
    if (step_cue(step, i)->kind == CUE_TASK && task_is_done(step_cue(step, i)->text, game, facts))
      return true;
  return false;
}

static void notice_task(Session *session, const Facts *facts) {
  const Step *step = run_step_as_written(session->lesson);
  if (session->lesson->praise || !any_task_is_done(step, session->game, facts))
    return;
  GString *text = g_string_new("Done.");
  for (guint i = 0; i < step->cues->len; i++)
    if (step_cue(step, i)->kind == CUE_DONE)
      speech_fill_in(step_cue(step, i)->text, facts, g_string_append_c(text, ' '), NULL);
  praise(session, g_string_free(text, false));
}

/* The computer answers at once, and may spoil what the player has just done. */
static void notice_tasks(Session *session) {
  if (session->facts_before_reply.keys)
    notice_task(session, &session->facts_before_reply);
  core_forget_facts_before_reply(session);
  if (session->lesson->praise || !step_has(run_step_as_written(session->lesson), CUE_TASK))
    return;
  g_auto(Facts) facts = facts_of(session->game);
  notice_task(session, &facts);
}

/* Once for each position, so that the teacher can still correct the table. */
static void notice_result(Session *session) {
  LessonRun *run = session->lesson;
  if (!(session->step.exhibits & EXHIBIT_RESULTS) || session->step.is_slide ||
      !session->may_have_result)
    return;
  session->may_have_result = false;
  g_auto(Digest) digest = digest_of(session->game);
  if (digest.outcome != OUTCOME_OPEN && results_offer(&run->results, digest.side, digest.pegs))
    place_remember(session);
}

void lesson_notice(Session *session) {
  if (!session->lesson || session->lesson->was_interrupted)
    return;
  notice_tasks(session);
  notice_result(session);
}

static bool ask_for_text(Session *session, const char *command, const char *usage, GError **error) {
  if (!session->on_screen)
    return fail(error, "usage: %s %s", command, usage);
  core_ask_for_prompt(session, command);
  return true;
}

bool lesson_predict(Session *session, const char *text, GError **error) {
  if (!session->step.takes_prediction)
    return refuse(error, "no prediction is asked for here");
  if (!*text)
    return ask_for_text(session, "predict", "ANSWER", error);
  g_autofree char *given = text_excerpt(text);
  if (prediction_is_right(text, run_speech(session->lesson)->answers->str)) {
    praise(session, g_strdup_printf("✓ %s is right.", given));
    return true;
  }
  session->step.praise = NULL;
  core_say(session, INK_BAD | BOLD, "✗ Not %s. Think again, or %s goes on.", given,
           core_key_for(session, "next"));
  return true;
}

bool lesson_enter_result(Session *session, const char *text, GError **error) {
  LessonRun *run = session->lesson;
  if (!run)
    return refuse(error, "the table of results belongs to a lesson");
  if (!*text && session->on_screen)
    core_say(session, INK_MARK, "Type the side and the pegs left, as in 4 2.");
  if (!*text)
    return ask_for_text(session, "result", "SIDE PEGS", error);
  if (!results_edit(&run->results, text, error))
    return false;
  place_remember(session);
  if (!session->on_screen || !(session->step.exhibits & EXHIBIT_RESULTS)) {
    g_autofree char *table = results_in_words(&run->results);
    core_say(session, INK_PLAIN, "%s", table);
  }
  return true;
}
