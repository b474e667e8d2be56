#include "lesson/script.h"

#include "base/text.h"

#include <string.h>

static void clear_cue(void *cue) {
  g_free(((Cue *)cue)->text);
}

static void clear_step(void *data) {
  Step *step = data;
  g_free(step->title);
  g_array_unref(step->cues);
}

static void clear_exercise(void *data) {
  Exercise *exercise = data;
  g_free(exercise->question);
  g_free(exercise->answer);
  g_free(exercise->start);
}

static void clear_sheet(void *sheet) {
  g_free(((Sheet *)sheet)->start);
}

static GArray *new_list(guint size, GDestroyNotify clear) {
  GArray *list = g_array_new(false, false, size);
  g_array_set_clear_func(list, clear);
  return list;
}

void script_free(Script *script) {
  if (!script)
    return;
  g_free(script->title);
  g_array_unref(script->steps);
  g_array_unref(script->exercises);
  g_array_unref(script->sheets);
  g_free(script);
}

bool step_has(const Step *step, CueKind kind) {
  for (guint i = 0; i < step->cues->len; i++)
    if (step_cue(step, i)->kind == kind)
      return true;
  return false;
}

bool script_reveals_after(const Script *script, guint index) {
  return index + 1 < script->steps->len && script_step(script, index + 1)->is_reveal;
}

bool script_has_open_question(const Script *script, guint index) {
  const Step *step = script_step(script, index);
  return (step_has(step, CUE_ASK) || step_has(step, CUE_PREDICT)) &&
         (script_reveals_after(script, index) || !step_has(step, CUE_TASK));
}

typedef struct {
  Script *script;
  int64_t line;
  GString *board; /* since `@board`, or NULL */
  int64_t board_line;
} Parser;

static Step *last_step(const Parser *parser) {
  return &g_array_index(parser->script->steps, Step, parser->script->steps->len - 1);
}

static void add_step(Parser *parser, const char *title) {
  Step step = {text_label(title), new_list(sizeof(Cue), clear_cue), parser->line};
  g_array_append_val(parser->script->steps, step);
}

static void add_cue(Parser *parser, CueKind kind, const char *text) {
  Cue cue = {kind, g_strdup(text), parser->line};
  g_array_append_val(last_step(parser)->cues, cue);
}

/* DIRECTIVES. Each gets the rest of its line. */

static bool read_reveal(Parser *parser, const char *text, GError **error) {
  add_step(parser, last_step(parser)->title);
  last_step(parser)->is_reveal = true;
  return at_end(text) || fail(error, "the answer goes on the lines after @reveal");
}

static bool read_slide(Parser *parser, const char *text, GError **error) {
  last_step(parser)->is_slide = true;
  return at_end(text) || fail(error, "the words go on the lines after @slide");
}

static bool read_board(Parser *parser, const char *text, GError **error) {
  parser->board = g_string_new("");
  parser->board_line = parser->line;
  return at_end(text) || fail(error, "the diagram goes on the lines after @board, up to @end");
}

static bool read_stray_end(Parser *parser, const char *text, GError **error) {
  return fail(error, "@end has no @board before it");
}

static bool read_show(Parser *parser, const char *text, GError **error) {
  Exhibits *shown = &last_step(parser)->shown;
  do {
    if (scan_word(&text, "map")) {
      *shown |= EXHIBIT_MAP;
      add_cue(parser, CUE_COMMAND, "construct");
    } else if (scan_word(&text, "results")) {
      *shown |= EXHIBIT_RESULTS;
    } else if (scan_word(&text, "parities")) {
      *shown |= EXHIBIT_PARITIES;
    } else if (scan_word(&text, "idea")) {
      *shown |= EXHIBIT_IDEA;
    } else if (scan_word(&text, "weights")) {
      *shown |= EXHIBIT_WEIGHTS;
    } else if (scan_word(&text, "line")) {
      *shown |= EXHIBIT_FRONT_LINE;
    } else {
      return fail(error, "@show takes map, results, parities, weights, line or idea");
    }
    scan_char(&text, ',');
  } while (!at_end(text));
  return true;
}

static bool read_pace(Parser *parser, const char *text, GError **error) {
  Pace pace = {.line = parser->line};
  if (scan_word(&text, "jump") || scan_word(&text, "move"))
    pace.stride = 1;
  else if (scan_word(&text, "triple"))
    pace.stride = RUN_STRIDE;
  bool has_count = scan_integer(&text, &pace.presses);
  if (!pace.stride || !at_end(text) || (has_count && (pace.presses < 1 || pace.presses > G_MAXINT)))
    return fail(error, "@pace takes jump or triple, and then perhaps how many");
  last_step(parser)->pace = pace;
  return true;
}

static bool read_minutes(Parser *parser, const char *text, GError **error) {
  int64_t minutes;
  if (!scan_integer(&text, &minutes) || !at_end(text) || minutes < 1 ||
      minutes > SCRIPT_MAX_MINUTES)
    return fail(error, "@minutes takes a whole number from 1 to %d", SCRIPT_MAX_MINUTES);
  last_step(parser)->minutes = (int)minutes;
  return true;
}

static bool read_homework(Parser *parser, const char *text, GError **error) {
  Exercise exercise = {g_strdup(text)};
  g_array_append_val(parser->script->exercises, exercise);
  return *text || fail(error, "@homework needs its question on the same line");
}

static Exercise *last_exercise(const Parser *parser, GError **error) {
  GArray *exercises = parser->script->exercises;
  if (exercises->len)
    return &g_array_index(exercises, Exercise, exercises->len - 1);
  error_set(error, ERROR_INVALID, "this belongs to a @homework, and none comes before it");
  return NULL;
}

static bool read_key(Parser *parser, const char *text, GError **error) {
  Exercise *exercise = last_exercise(parser, error);
  if (!exercise)
    return false;
  g_autofree char *so_far = exercise->answer;
  exercise->answer = so_far ? g_strjoin(" ", so_far, text, NULL) : g_strdup(text);
  return true;
}

static bool read_picture(Parser *parser, const char *text, GError **error) {
  Exercise *exercise = last_exercise(parser, error);
  if (!exercise)
    return false;
  if (exercise->start || at_end(text))
    return fail(error, "a @homework may have one @picture, with a start such as 4x5");
  exercise->start = scan_rest(text);
  exercise->line = parser->line;
  return true;
}

static bool read_sheet(Parser *parser, const char *text, GError **error) {
  static const char *const names[] = {[SHEET_MAT] = "mat",
                                      [SHEET_PARITY] = "parity",
                                      [SHEET_TRIPLES] = "triples",
                                      [SHEET_FRONT] = "front",
                                      [SHEET_WEIGHTS] = "weights"};
  for (SheetKind kind = 0; kind < G_N_ELEMENTS(names); kind++) {
    const char *start = text;
    bool has_start = kind == SHEET_PARITY || kind == SHEET_TRIPLES;
    if (scan_word(&start, names[kind]) && at_end(start) != has_start) {
      Sheet sheet = {kind, has_start ? scan_rest(start) : NULL, parser->line};
      g_array_append_val(parser->script->sheets, sheet);
      return true;
    }
  }
  return fail(error,
              "@sheet takes mat, front or weights, or parity or triples and a start such as 5");
}

/* One with no reader becomes a cue. */
static const struct {
  const char *name;
  bool (*read)(Parser *parser, const char *text, GError **error);
  CueKind kind;
} DIRECTIVES[] = {
    {"@ask", .kind = CUE_ASK},
    {"@reveal", read_reveal},
    {"@task", .kind = CUE_TASK},
    {"@done", .kind = CUE_DONE},
    {"@hint", .kind = CUE_HINT},
    {"@predict", .kind = CUE_PREDICT},
    {"@slide", read_slide},
    {"@board", read_board},
    {"@end", read_stray_end},
    {"@outline", .kind = CUE_OUTLINE},
    {"@arrow", .kind = CUE_ARROW},
    {"@label", .kind = CUE_LABEL},
    {"@frame", .kind = CUE_FRAME},
    {"@show", read_show},
    {"@pace", read_pace},
    {"@minutes", read_minutes},
    {"@note", .kind = CUE_NOTE},
    {"@expect", .kind = CUE_EXPECT},
    {"@mistake", .kind = CUE_MISTAKE},
    {"@sheet", read_sheet},
    {"@homework", read_homework},
    {"@picture", read_picture},
    {"@key", read_key},
};

static bool read_directive(Parser *parser, const char *line, GError **error) {
  for (size_t i = 0; i < G_N_ELEMENTS(DIRECTIVES); i++) {
    if (!scan_word(&line, DIRECTIVES[i].name))
      continue;
    if (DIRECTIVES[i].read)
      return DIRECTIVES[i].read(parser, skip_blanks(line), error);
    add_cue(parser, DIRECTIVES[i].kind, skip_blanks(line));
    return true;
  }
  g_autofree char *word = scan_token(&line), *excerpt = text_excerpt(word);
  return fail(error, "unknown directive %s; lastpeg-files(5) lists them", excerpt);
}

/* LINES */

/* A diagram keeps its blanks, and its # is no heading. */
static void read_line_of_board(Parser *parser, const char *line) {
  const char *rest = line;
  if (!scan_word(&rest, "@end")) {
    g_string_append_printf(parser->board, "%s\n", line);
    return;
  }
  Cue cue = {CUE_BOARD, g_string_free(g_steal_pointer(&parser->board), false), parser->board_line};
  g_array_append_val(last_step(parser)->cues, cue);
}

static bool read_opening_line(Parser *parser, const char *line, GError **error) {
  if (!*line)
    return true;
  if (parser->script->title || *line == '>' || *line == '@')
    return fail(error, "a step must begin first, with a line such as \"## The rules\"");
  parser->script->title = text_label(line + strspn(line, "#"));
  return true;
}

static bool read_line(Parser *parser, const char *raw, GError **error) {
  if (parser->board) {
    read_line_of_board(parser, raw);
    return true;
  }
  g_autofree char *printable = text_printable(raw);
  /* A word processor leaves no-break spaces, at which a narrow screen could not wrap. */
  g_autoptr(GString) spaced = g_string_new(printable);
  g_string_replace(spaced, "\u00a0", " ", 0);
  const char *line = g_strstrip(spaced->str);
  if (*line == ';')
    return true;
  if (g_str_has_prefix(line, "##"))
    add_step(parser, line + strspn(line, "#"));
  else if (!parser->script->steps->len)
    return read_opening_line(parser, line, error);
  else if (*line == '@')
    return read_directive(parser, line, error);
  else if (scan_char(&line, '>'))
    add_cue(parser, CUE_COMMAND, skip_blanks(line));
  else
    add_cue(parser, CUE_TEXT, line);
  return true;
}

static bool read_lines(Parser *parser, Reader *reader, Mistakes *mistakes, GError **error) {
  size_t bytes = 0;
  for (const char *line = reader_next(reader); line; line = reader_next(reader)) {
    bytes += strlen(line);
    parser->line = reader_line(reader);
    if (bytes > SCRIPT_MAX_BYTES || parser->line > SCRIPT_MAX_LINES)
      return fail_at(reader, parser->line, error,
                     "the lesson is over the limit of %d lines or %d MiB", SCRIPT_MAX_LINES,
                     SCRIPT_MAX_BYTES >> 20);
    GError *cause = NULL;
    read_line(parser, line, &cause);
    mistakes_take(mistakes, parser->line, MISTAKE_FATAL, &cause);
  }
  if (!reader_check(reader, error))
    return false;
  if (!parser->script->steps->len)
    return fail_at(reader, MAX(reader_line(reader), 1), error,
                   "the lesson has no steps; each begins with a line such as \"## The rules\"");
  return true;
}

Script *script_read(Reader *reader, Mistakes *mistakes, GError **error) {
  g_autoptr(Script) script = g_new(Script, 1);
  *script = (Script){.steps = new_list(sizeof(Step), clear_step),
                     .exercises = new_list(sizeof(Exercise), clear_exercise),
                     .sheets = new_list(sizeof(Sheet), clear_sheet)};
  Parser parser = {script};
  bool is_read = read_lines(&parser, reader, mistakes, error);
  if (parser.board) {
    GError *cause = NULL;
    error_set(&cause, ERROR_INVALID, "this @board has no @end");
    mistakes_take(mistakes, parser.board_line, MISTAKE_FATAL, &cause);
    g_string_free(parser.board, true);
  }
  if (!is_read)
    return NULL;
  if (!script->title)
    script->title = g_strdup("Lesson");
  return g_steal_pointer(&script);
}
