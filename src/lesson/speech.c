#include "lesson/speech.h"

#include "base/text.h"

#include <string.h>

#define BULLET "• "
#define NAMED "-named"

Speech speech_new(void) {
  return (Speech){.text = g_string_new(""),
                  .question = g_string_new(""),
                  .answers = g_string_new(""),
                  .note = g_string_new(""),
                  .expected = g_string_new(""),
                  .mistake = g_string_new(""),
                  .hints = g_string_new(""),
                  .pointers = g_array_new(false, false, sizeof(Shape)),
                  .frame = BOX_EMPTY};
}

void speech_clear(Speech *speech) {
  GString *texts[] = {speech->text,     speech->question, speech->answers, speech->note,
                      speech->expected, speech->mistake,  speech->hints};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_string_free(texts[i], true);
  g_array_unref(speech->pointers);
}

static const char *look_up(const char *name, const Facts *facts, GError **error) {
  bool is_named = g_str_has_suffix(name, NAMED);
  g_autofree char *key = g_strndup(name, strlen(name) - (is_named ? strlen(NAMED) : 0));
  const char *value = is_named ? facts_get_named(facts, key) : facts_get(facts, key);
  if (!value)
    error_set(error, ERROR_INVALID, "status has no fact called \"%.32s\"", key);
  return value;
}

bool speech_fill_in(const char *text, const Facts *facts, GString *out, GError **error) {
  while (*text) {
    /* Braces around anything but a word, as in {x, y}, are just text. */
    size_t length = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz-") : 0;
    if (!length || text[length + 1] != '}') {
      g_string_append_c(out, *text++);
      continue;
    }
    g_autofree char *name = g_strndup(text + 1, length);
    const char *value = look_up(name, facts, error);
    if (!value)
      return false;
    g_string_append(out, value);
    text += length + strlen("{}");
  }
  return true;
}

/* WORDS */

/* The 2 of "2. ", or 0. */
static int number_of_item(const char *line) {
  enum { MOST_DIGITS = 2 };
  size_t digits = strspn(line, "0123456789");
  bool is_item = digits && digits <= MOST_DIGITS && g_str_has_prefix(line + digits, ". ");
  return is_item ? (int)g_ascii_strtoll(line, NULL, 10) : 0;
}

size_t speech_list_marker(const char *line) {
  if (g_str_has_prefix(line, BULLET))
    return strlen(BULLET);
  return number_of_item(line) ? strcspn(line, " ") + 1 : 0;
}

static bool ends_line(const GString *text) {
  return !text->len || text->str[text->len - 1] == '\n';
}

static void begin_line(GString *text) {
  if (!ends_line(text))
    g_string_append_c(text, '\n');
}

/* A sentence may end in a number that happens to begin a line, so items must count up from 1. */
static bool is_next_item(const GString *text, const char *line) {
  const char *last_break = strrchr(text->str, '\n');
  int number = number_of_item(line);
  if (number == 1 || (number && ends_line(text)))
    return true;
  return number && number == number_of_item(last_break ? last_break + 1 : text->str) + 1;
}

static bool add_words(GString *text, const char *line, const Facts *facts, GError **error) {
  if (!*line) {
    if (text->len && !g_str_has_suffix(text->str, "\n\n"))
      g_string_append(text, ends_line(text) ? "\n" : "\n\n");
    return true;
  }
  if (g_str_has_prefix(line, "- ") || g_str_has_prefix(line, "* ")) {
    begin_line(text);
    g_string_append(text, BULLET);
    line = skip_blanks(line + 1);
  } else if (g_str_has_prefix(line, BULLET) || is_next_item(text, line)) {
    begin_line(text);
  } else if (!ends_line(text)) {
    g_string_append_c(text, ' ');
  }
  if (!speech_fill_in(line, facts, text, error))
    return false;
  if (g_str_has_suffix(line, "\\")) {
    g_string_truncate(text, text->len - 1);
    g_string_truncate(text, strlen(g_strchomp(text->str)));
    begin_line(text);
  }
  return true;
}

void speech_end(Speech *speech) {
  GString *texts[] = {speech->text,     speech->question, speech->note,
                      speech->expected, speech->mistake,  speech->hints};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_string_truncate(texts[i], strlen(g_strchomp(texts[i]->str)));
}

static bool add_answers(GString *answers, const char *line, const Facts *facts, GError **error) {
  if (!*line)
    return fail(error, "@predict needs the right answer, such as {colours}");
  if (answers->len)
    g_string_append_c(answers, '|');
  return speech_fill_in(line, facts, answers, error);
}

/* SQUARES */

static bool read_square(const Game *game, const char **text, Point *point, GError **error) {
  if (game->kind->parse_point) {
    if (!game->kind->parse_point(game->state, text, point, error))
      return false;
  } else if (!scan_point(text, point)) {
    return fail(error, "expected a square such as (2,0)");
  }
  if (!box_contains(game->kind->cursor_range(game->state), *point))
    return fail(error, POINT_FORMAT " is off the board", POINT_PARTS(*point));
  return true;
}

/* One square, or two corners. */
static bool read_box(const Game *game, const char *text, Box *box, GError **error) {
  Point first, second;
  if (!read_square(game, &text, &first, error))
    return false;
  second = first;
  if (!at_end(text) && !read_square(game, &text, &second, error))
    return false;
  *box = box_union((Box){first, first}, (Box){second, second});
  return at_end(text) || fail(error, "give one square, or two opposite corners");
}

static bool add_outline(Speech *speech, const char *text, const Game *game, GError **error) {
  Box box;
  if (!read_box(game, text, &box, error))
    return false;
  Shape outline = {SHAPE_OUTLINE, .at = box.low, .to = box.high};
  g_array_append_val(speech->pointers, outline);
  return true;
}

static bool add_arrow(Speech *speech, const char *text, const Game *game, GError **error) {
  Shape arrow = {SHAPE_POINTER};
  if (!read_square(game, &text, &arrow.at, error))
    return false;
  scan_arrow(&text);
  if (!read_square(game, &text, &arrow.to, error))
    return false;
  if (!at_end(text) || point_equal(arrow.at, arrow.to))
    return fail(error, "an arrow goes from one square to another");
  g_array_append_val(speech->pointers, arrow);
  return true;
}

static bool add_label(Speech *speech, const char *text, const Game *game, GError **error) {
  enum { WIDEST = 30 };
  Shape label = {SHAPE_CAPTION};
  if (!read_square(game, &text, &label.at, error))
    return false;
  label.to = label.at;
  label.caption = skip_blanks(text);
  if (!*label.caption || text_width(label.caption) > WIDEST)
    return fail(error, "a label is a square and then from 1 to %d characters", WIDEST);
  g_array_append_val(speech->pointers, label);
  return true;
}

static bool set_frame(Speech *speech, const char *text, const Game *game, GError **error) {
  if (!scan_word(&text, "off"))
    return read_box(game, text, &speech->frame, error);
  speech->frame = BOX_EMPTY;
  return true;
}

bool speech_add(Speech *speech, const Cue *cue, const Game *game, const Facts *facts,
                GError **error) {
  switch (cue->kind) {
  case CUE_TEXT:
    return add_words(speech->text, cue->text, facts, error);
  case CUE_ASK:
    return add_words(speech->question, cue->text, facts, error);
  case CUE_NOTE:
    return add_words(speech->note, cue->text, facts, error);
  case CUE_EXPECT:
    return add_words(speech->expected, cue->text, facts, error);
  case CUE_MISTAKE:
    return add_words(speech->mistake, cue->text, facts, error);
  case CUE_PREDICT:
    return add_answers(speech->answers, cue->text, facts, error);
  case CUE_HINT:
    return add_words(speech->hints, cue->text, facts, error);
  case CUE_DONE: {
    /* Its facts are those of the moment when the task is done, so it is only tried here. */
    g_autoptr(GString) praise = g_string_new("");
    return speech_fill_in(cue->text, facts, praise, error);
  }
  case CUE_OUTLINE:
    return add_outline(speech, cue->text, game, error);
  case CUE_ARROW:
    return add_arrow(speech, cue->text, game, error);
  case CUE_LABEL:
    return add_label(speech, cue->text, game, error);
  case CUE_FRAME:
    return set_frame(speech, cue->text, game, error);
  case CUE_COMMAND:
  case CUE_BOARD:
  case CUE_TASK:
    break;
  }
  return true;
}
