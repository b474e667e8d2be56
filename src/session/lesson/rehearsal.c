#include "session/lesson/rehearsal.h"

#include "lesson/task.h"
#include "system/data.h"

#include <string.h>

typedef struct {
  Session *stage;
  Lesson *lesson;
  Mistakes *mistakes;
  const atomic_bool *cancelled;
  /* Its start failed, so what is refused on the board in hand says nothing of the lesson. */
  bool has_wrong_game;
  Box frame;
} Rehearsal;

bool lesson_exists(const char *name, GError **error) {
  if (data_find("lessons", name) ||
      (!g_str_equal(name, "-") && g_file_test(name, G_FILE_TEST_EXISTS)))
    return true;
  return fail(error, "%s: no such lesson or file; lesson with no name lists them", name);
}

/* Takes the "@board:3: " off an error in a diagram, and returns the 3. */
static int64_t take_line_in_board(GError *error) {
  if (!g_str_has_prefix(error->message, BOARD_SOURCE ":"))
    return 0;
  const char *rest = error->message + strlen(BOARD_SOURCE ":");
  int64_t line = 0;
  scan_integer(&rest, &line);
  scan_char(&rest, ':');
  rest = skip_blanks(rest);
  memmove(error->message, rest, strlen(rest) + 1);
  return line;
}

static void note(const Rehearsal *rehearsal, int64_t line, GError **cause) {
  if (*cause && rehearsal->has_wrong_game && (*cause)->code == ERROR_REFUSED)
    g_clear_error(cause);
  if (*cause)
    mistakes_take(rehearsal->mistakes, line + take_line_in_board(*cause), MISTAKE_FATAL, cause);
}

static void remark(const Rehearsal *rehearsal, int64_t line, const char *text) {
  GError *cause = NULL;
  error_set(&cause, ERROR_INVALID, "%s", text);
  mistakes_take(rehearsal->mistakes, line, MISTAKE_HARMLESS, &cause);
}

static void set_board_up(Rehearsal *rehearsal, const Step *step) {
  for (guint i = 0; i < step->cues->len && !*rehearsal->cancelled; i++) {
    const Cue *cue = step_cue(step, i);
    if (!cue_sets_board_up(cue))
      continue;
    bool starts_a_game = cue_starts_a_game(rehearsal->stage, cue);
    rehearsal->has_wrong_game &= !starts_a_game;
    GError *cause = NULL;
    bool has_run = cue_run_through(rehearsal->stage, rehearsal->lesson, cue, true,
                                   rehearsal->cancelled, &cause);
    note(rehearsal, cue->line, &cause);
    if (starts_a_game) {
      rehearsal->has_wrong_game = !has_run;
      rehearsal->frame = BOX_EMPTY;
    }
  }
}

static void check_task(const Rehearsal *rehearsal, const Cue *cue, const Facts *facts) {
  const Game *game = rehearsal->stage->game;
  GError *cause = NULL;
  if (!task_is_well_formed(cue->text, game, facts, &cause))
    note(rehearsal, cue->line, &cause);
  else if (!rehearsal->has_wrong_game && !task_may_be_done(cue->text, game, facts, &cause))
    mistakes_take(rehearsal->mistakes, cue->line, MISTAKE_HARMLESS, &cause);
  else if (!rehearsal->has_wrong_game && task_is_done(cue->text, game, facts))
    remark(rehearsal, cue->line, "this task is done before the step begins");
}

/* Praise and hints come later, when there may be more facts. */
static void check_facts(const Rehearsal *rehearsal, const Cue *cue, const Facts *facts) {
  if (cue_sets_board_up(cue) || cue->kind == CUE_DONE || cue->kind == CUE_HINT)
    return;
  for (guint i = 0; i < facts->keys->len; i++) {
    g_autofree char *quoted = g_strdup_printf("{%s}", (const char *)facts->keys->pdata[i]);
    if (*(const char *)facts->values->pdata[i] || !strstr(cue->text, quoted))
      continue;
    g_autofree char *text = g_strdup_printf("%s is blank in this position", quoted);
    remark(rehearsal, cue->line, text);
  }
}

static void add_cue(const Rehearsal *rehearsal, guint index, const Cue *cue, const Facts *facts) {
  GError *cause = NULL;
  speech_add(lesson_speech(rehearsal->lesson, index), cue, rehearsal->stage->game, facts, &cause);
  note(rehearsal, cue->line, &cause);
  if (!rehearsal->has_wrong_game)
    check_facts(rehearsal, cue, facts);
}

static void add_predictions(const Rehearsal *rehearsal, guint index, const Facts *facts) {
  const Step *step = script_step(rehearsal->lesson->script, index);
  for (guint i = 0; i < step->cues->len; i++)
    if (step_cue(step, i)->kind == CUE_PREDICT)
      add_cue(rehearsal, index, step_cue(step, i), facts);
}

/* NULL if the cue can have its effect. */
static const char *why_in_vain(const Step *step, const Cue *cue) {
  bool needs_board = cue->kind == CUE_OUTLINE || cue->kind == CUE_ARROW || cue->kind == CUE_LABEL ||
                     cue->kind == CUE_TASK;
  if (step->is_slide && needs_board)
    return "this needs the board, which a @slide does not show";
  if (cue->kind == CUE_DONE && !step_has(step, CUE_TASK))
    return "this is never shown, since its step has no @task";
  return NULL;
}

static bool says_nothing(const Step *step) {
  for (guint i = 0; i < step->cues->len; i++)
    if (*step_cue(step, i)->text)
      return false;
  return !step->is_slide && !step->shown && !step->pace.stride;
}

static void check_sight(const Rehearsal *rehearsal, const Step *step, const Speech *speech) {
  for (guint i = 0; i < speech->pointers->len && !box_is_empty(speech->frame); i++) {
    const Shape *pointer = &g_array_index(speech->pointers, Shape, i);
    if (!box_contains(speech->frame, pointer->at) || !box_contains(speech->frame, pointer->to))
      remark(rehearsal, step->line, "this step points at a square outside its @frame");
  }
}

static void work_out_speech(Rehearsal *rehearsal, guint index) {
  const Script *script = rehearsal->lesson->script;
  const Step *step = script_step(script, index);
  g_auto(Facts) facts = facts_of(rehearsal->stage->game);
  Speech *speech = lesson_speech(rehearsal->lesson, index);
  speech->frame = rehearsal->frame;
  for (guint i = 0; i < step->cues->len; i++) {
    const Cue *cue = step_cue(step, i);
    if (cue->kind == CUE_TASK)
      check_task(rehearsal, cue, &facts);
    else if (cue->kind != CUE_PREDICT)
      add_cue(rehearsal, index, cue, &facts);
    if (why_in_vain(step, cue))
      remark(rehearsal, cue->line, why_in_vain(step, cue));
  }
  if (says_nothing(step))
    remark(rehearsal, step->line, "this step has no words and no commands");
  check_sight(rehearsal, step, speech);
  speech_end(speech);
  rehearsal->frame = speech->frame;
  /* A prediction is about the position that is revealed. */
  if (step->is_reveal)
    add_predictions(rehearsal, index - 1, &facts);
  if (!script_reveals_after(script, index))
    add_predictions(rehearsal, index, &facts);
}

/* The next step begins by making the same moves. */
static void work_out_pace(const Rehearsal *rehearsal, guint index) {
  const Script *script = rehearsal->lesson->script;
  const Game *game = rehearsal->stage->game;
  Pace pace = script_step(script, index)->pace;
  if (!pace.stride)
    return;
  int64_t ahead = game_length(game) - game->place.depth;
  int64_t moves = pace.presses ? pace.presses * pace.stride : ahead;
  if (!ahead || moves > ahead) {
    GError *cause = NULL;
    error_set(&cause, ERROR_REFUSED,
              "too few moves lie ahead (%" PRId64 "); lay a line with construct or solve, or play "
              "it and then goto start",
              ahead);
    note(rehearsal, pace.line, &cause);
    return;
  }
  lesson_speech(rehearsal->lesson, index)->paced_moves = moves;
  if (index + 1 < script->steps->len) {
    Cue redo = {CUE_COMMAND, g_strdup_printf("redo %" PRId64, moves), pace.line};
    g_array_prepend_val(script_step(script, index + 1)->cues, redo);
  }
}

static void check_start(const Rehearsal *rehearsal, const char *start, int64_t line) {
  if (!start)
    return;
  GError *cause = NULL;
  g_autoptr(Game) game =
      rehearsal->stage->catalogue->open(start, rehearsal->lesson->folder, READ_WHOLE, &cause);
  if (game && game->kind->start)
    remark(rehearsal, line, "only a board of pegs can be printed here");
  mistakes_take(rehearsal->mistakes, line, MISTAKE_FATAL, &cause);
}

static void check_handouts(const Rehearsal *rehearsal) {
  const Script *script = rehearsal->lesson->script;
  for (guint i = 0; i < script->sheets->len && !*rehearsal->cancelled; i++) {
    const Sheet *sheet = &g_array_index(script->sheets, Sheet, i);
    check_start(rehearsal, sheet->start, sheet->line);
  }
  for (guint i = 0; i < script->exercises->len && !*rehearsal->cancelled; i++) {
    const Exercise *exercise = &g_array_index(script->exercises, Exercise, i);
    check_start(rehearsal, exercise->start, exercise->line);
  }
}

static Lesson *read_lesson(const Catalogue *catalogue, const char *name, Mistakes *mistakes,
                           GError **error) {
  const DataFile *built_in = data_find("lessons", name);
  g_autoptr(Reader) reader = built_in ? data_reader(built_in) : reader_open(name, error);
  Script *script = reader ? script_read(reader, mistakes, error) : NULL;
  if (!script)
    return NULL;
  Lesson *lesson = g_new(Lesson, 1);
  *lesson =
      (Lesson){.name = g_strdup(name),
               .folder = built_in ? NULL : g_path_get_dirname(name),
               .script = script,
               .speeches = g_array_new(false, false, sizeof(Speech)),
               .first_start = {CUE_COMMAND, g_strconcat("new ", catalogue->first_start, NULL)}};
  g_array_set_clear_func(lesson->speeches, (GDestroyNotify)speech_clear);
  return lesson;
}

Lesson *lesson_rehearse(Theatre theatre, const char *name, Mistakes *mistakes,
                        const atomic_bool *cancelled, GError **error) {
  g_autoptr(Lesson) lesson = read_lesson(theatre.catalogue, name, mistakes, error);
  if (!lesson)
    return NULL;
  Session *stage = core_new(theatre.catalogue, theatre.commands, false);
  stage->settings = theatre.settings;
  stage->autoplay.speed = theatre.speed;
  Rehearsal rehearsal = {stage, lesson, mistakes, cancelled, .frame = BOX_EMPTY};
  cue_run_through(stage, lesson, &lesson->first_start, true, cancelled, NULL);
  for (guint index = 0; index < lesson->script->steps->len && !*cancelled; index++) {
    Speech speech = speech_new();
    g_array_append_val(lesson->speeches, speech);
    set_board_up(&rehearsal, script_step(lesson->script, index));
    work_out_speech(&rehearsal, index);
    work_out_pace(&rehearsal, index);
  }
  check_handouts(&rehearsal);
  core_free(stage);
  if (!*cancelled)
    return g_steal_pointer(&lesson);
  error_set(error, ERROR_REFUSED, "cancelled");
  return NULL;
}
