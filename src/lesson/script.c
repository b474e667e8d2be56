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

void script_free(Script *script) {
  if (!script)
    return;
  g_free(script->title);
  g_array_unref(script->steps);
  g_free(script);
}

static bool add_step(Script *script, const char *title) {
  Step step = {text_label(title), g_array_new(false, false, sizeof(Cue))};
  g_array_set_clear_func(step.cues, clear_cue);
  g_array_append_val(script->steps, step);
  return true;
}

static bool read_line(Script *script, const char *line, int64_t number, GError **error) {
  static const char *const directives[] = {
      [CUE_ASK] = "@ask", [CUE_TASK] = "@task", [CUE_DONE] = "@done"};
  const Step *step = script->steps->len ? script_step(script, script->steps->len - 1) : NULL;
  line = skip_blanks(line);
  if (!*line || *line == ';')
    return true;
  if (g_str_has_prefix(line, "##"))
    return add_step(script, line + strspn(line, "#"));
  if (!step && !script->title && *line != '>' && *line != '@')
    return (script->title = text_label(line + strspn(line, "#")));
  if (!step)
    return fail(error, "a step must begin first, with a line such as \"## The rules\"");
  if (scan_word(&line, "@reveal"))
    return at_end(line) ? add_step(script, step->title)
                        : fail(error, "the answer goes on the lines after @reveal");
  CueKind kind = scan_char(&line, '>') ? CUE_COMMAND : CUE_TEXT;
  for (CueKind each = CUE_ASK; each <= CUE_DONE && kind == CUE_TEXT; each++)
    if (scan_word(&line, directives[each]))
      kind = each;
  if (kind == CUE_TEXT && *line == '@')
    return fail(error, "unknown directive; there are @ask, @reveal, @task and @done");
  g_array_append_vals(step->cues,
                      &(Cue){kind, g_strstrip(text_printable(skip_blanks(line))), number}, 1);
  return true;
}

static bool read_lines(Script *script, Reader *reader, GError **error) {
  size_t bytes = 0;
  for (const char *line; (line = reader_next(reader));) {
    if ((bytes += strlen(line)) > SCRIPT_MAX_BYTES || reader_line(reader) > SCRIPT_MAX_LINES)
      return fail_at(reader, reader_line(reader), error,
                     "the lesson is over the limit of %d lines or %d MiB", SCRIPT_MAX_LINES,
                     SCRIPT_MAX_BYTES >> 20);
    if (!read_line(script, line, reader_line(reader), error))
      return reader_blame(reader, error);
  }
  return reader_check(reader, error) &&
         (script->steps->len ||
          fail_at(reader, reader_line(reader), error,
                  "the lesson has no steps; each begins with a line such as \"## The rules\""));
}

Script *script_read(Reader *reader, GError **error) {
  g_autoptr(Script) script = g_new0(Script, 1);
  script->steps = g_array_new(false, false, sizeof(Step));
  g_array_set_clear_func(script->steps, clear_step);
  if (!read_lines(script, reader, error))
    return NULL;
  if (!script->title)
    script->title = g_strdup("Lesson");
  return g_steal_pointer(&script);
}

static const char *look_up(const char **text, const Facts *facts, GError **error) {
  const char *start = skip_blanks(*text), *end = start;
  while (g_ascii_isalnum(*end) || *end == '-')
    end++;
  g_autofree char *key = g_ascii_strdown(start, end - start);
  const char *value = facts_get(facts, key);
  if (!value)
    error_set(error, ERROR_INVALID, "status has no fact called \"%.32s\"", key);
  *text = end;
  return value;
}

bool cue_fill_in(const char *text, const Facts *facts, GString *out, GError **error) {
  while (*text) {
    /* Braces around anything but a word, as in {x, y}, are just text. */
    size_t word = strspn(text + 1, "abcdefghijklmnopqrstuvwxyz-");
    if (*text != '{' || !word || text[word + 1] != '}') {
      g_string_append_c(out, *text++);
      continue;
    }
    text++;
    const char *value = look_up(&text, facts, error);
    if (!value)
      return false;
    g_string_append(out, value);
    text++;
  }
  return true;
}

static bool condition_holds(const char *text, const Facts *facts, GError **error) {
  const char *value = look_up(&text, facts, error);
  if (!value)
    return false;
  bool less = scan_char(&text, '<'), more = !less && scan_char(&text, '>'),
       equal = scan_char(&text, '=');
  g_autofree char *wanted = scan_rest(text);
  int64_t have, want;
  if (!less && !more && equal && *wanted)
    return g_str_equal(value, wanted);
  if (!(less || more) || !scan_integer(&text, &want) || !at_end(text))
    return fail(error, "a task looks like \"pegs = 1\" or \"jumps >= 3\"");
  return scan_integer(&value, &have) &&
         ((less && have < want) || (more && have > want) || (equal && have == want));
}

bool cue_task_is_done(const char *task, const Facts *facts, GError **error) {
  g_auto(GStrv) conditions = g_strsplit(*task ? task : " ", " and ", -1);
  bool done = true;
  for (GStrv condition = conditions; *condition && !(error && *error); condition++)
    done &= condition_holds(*condition, facts, error);
  return done;
}
