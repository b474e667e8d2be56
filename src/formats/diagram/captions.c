#include "formats/diagram/captions.h"

#include "base/scan.h"
#include "base/text.h"
#include "formats/diagram/labels.h"

/* The different characters of a line, if they are few enough for a row; otherwise none. */
static char *row_alphabet(const char *text) {
  GString *alphabet = g_string_new("");
  int count = 0;
  for (text = skip_blanks(text); *text; text = skip_blanks(g_utf8_next_char(text))) {
    if (is_among(alphabet->str, g_utf8_get_char(text)))
      continue;
    count++;
    if (count > MOST_SYMBOLS_IN_A_ROW) {
      g_string_truncate(alphabet, 0);
      break;
    }
    g_string_append_unichar(alphabet, g_utf8_get_char(text));
  }
  return g_string_free(alphabet, false);
}

/* As in "A" or "n = 5": a letter that is no symbol, once, in a line with nothing of a row. */
static bool has_lone_letter(const char *text, const char *neighbour, const Legend *legend) {
  text = skip_blanks(text);
  if (!g_ascii_isalpha(*text) || symbol_is_known(legend, (gunichar)*text) ||
      strchr(neighbour, *text))
    return false;
  const char *rest = skip_blanks(text + 1);
  return !*rest || *rest == '=';
}

static int64_t count_commas(const char *text) {
  int64_t commas = 0;
  for (; *text; text++)
    if (*text == ',')
      commas++;
  return commas;
}

static bool is_as_long(const char *text, const char *neighbour) {
  int64_t commas = count_commas(text);
  if (commas > 1 && !g_str_has_suffix(text, ",,") && commas == count_commas(neighbour))
    return true;
  return count_characters(text) == count_characters(neighbour);
}

/* The line below, or else the one above, or else nothing. */
static const char *neighbour_of(const GArray *rows, guint index) {
  if (index + 1 < rows->len)
    return row_at(rows, index + 1)->text;
  return index > 0 ? row_at(rows, index - 1)->text : "";
}

/* A row with a typing slip or with symbols of its own must be reported, not taken for words. It
 * gives itself away by sharing its characters with the line next to it. */
static bool is_words(const GArray *rows, guint index, const Legend *legend) {
  const char *text = row_at(rows, index)->text;
  const char *neighbour = neighbour_of(rows, index);
  if (index == 0 && has_lone_letter(text, neighbour, legend))
    return true;
  if (!has_word(text, legend) || is_column_labels(rows, index))
    return false;
  g_autofree char *shared = row_alphabet(neighbour);
  int64_t length = 0, symbols = 0;
  for (const char *at = skip_blanks(text); *at; at = skip_blanks(g_utf8_next_char(at))) {
    gunichar character = g_utf8_get_char(at);
    length++;
    if (symbol_is_known(legend, character) || is_among(shared, character))
      symbols++;
  }
  /* A line of a row's length needs fewer symbols to be taken for one. */
  enum { PERCENT_IF_AS_LONG = 50, PERCENT_OTHERWISE = 75 };
  int64_t percent = is_as_long(text, neighbour) ? PERCENT_IF_AS_LONG : PERCENT_OTHERWISE;
  return 100 * symbols < percent * length;
}

static bool is_comment(const GArray *rows, guint index, const Legend *legend) {
  const char *text = skip_blanks(row_at(rows, index)->text);
  if (g_str_has_prefix(text, "//") && !legend_names(legend, '/'))
    return true;
  return g_str_has_prefix(text, "# ") && is_words(rows, index, legend);
}

/* Dashes may be a row of empty squares, unless they fit the title better than the diagram. */
static bool is_underline(const GArray *rows, const char *title) {
  const char *text = skip_blanks(row_at(rows, 0)->text);
  size_t length = strspn(text, "-_");
  if (!length || text[length])
    return false;
  if (rows->len == 1)
    return true;
  bool is_used_below = false;
  int64_t widest = 0;
  for (guint i = 1; i < rows->len; i++) {
    is_used_below |= strchr(row_at(rows, i)->text, *text) != NULL;
    widest = MAX(widest, count_characters(row_at(rows, i)->text));
  }
  if ((int64_t)length == widest && is_used_below)
    return false;
  return (glong)length == g_utf8_strlen(title, -1) || (int64_t)length > widest;
}

static const char *words_of(const char *caption) {
  return caption + strspn(caption, "#/ \t");
}

/* Whether a line is a comment depends on its neighbours, so all are found before any is removed. */
static void remove_comments(GArray *rows, const Legend *legend, bool has_title,
                            Originals *originals) {
  g_autoptr(GArray) removed = g_array_new(false, false, sizeof(guint));
  for (guint i = 0; i < rows->len; i++) {
    bool is_title = i == 0 && has_title;
    if (!is_title && !is_comment(rows, i, legend))
      continue;
    if (is_title)
      originals_mark_title(originals, row_at(rows, i)->line);
    else
      originals_mark_comment(originals, row_at(rows, i)->line, words_of(row_at(rows, i)->text));
    g_array_append_val(removed, i);
  }
  for (guint i = 0; i < removed->len; i++) {
    guint index = g_array_index(removed, guint, i);
    row_at(rows, index)->text = NULL;
    if (index + 1 < rows->len)
      row_at(rows, index + 1)->after_gap |= row_at(rows, index)->after_gap;
  }
  rows_compact(rows);
}

char *captions_take_title(GArray *rows, const Legend *legend, int64_t title_line,
                          Originals *originals) {
  Row top = *row_at(rows, 0);
  bool has_title =
      is_comment(rows, 0, legend) || (top.line == title_line && is_words(rows, 0, legend));
  remove_comments(rows, legend, has_title, originals);
  if (!has_title)
    return NULL;
  /* A spreadsheet pads the title to the width of the rows. */
  const char *words = words_of(top.text);
  size_t length = strlen(words);
  while (length && words[length - 1] == ',')
    length--;
  char *title = g_strndup(words, length);
  if (rows->len && row_at(rows, 0)->line == top.line + 1 && is_underline(rows, title))
    g_array_remove_index(rows, 0);
  return title;
}

bool captions_check_words(const GArray *rows, const Legend *legend, const Reader *reader,
                          GError **error) {
  for (guint i = 0; i < rows->len; i++) {
    if (!is_words(rows, i, legend))
      continue;
    const Row *row = row_at(rows, i);
    g_autofree char *excerpt = text_excerpt(row->text);
    const char *cure =
        "if it is a caption, begin it with a semicolon; a row has one symbol for each square";
    if (i > 0 && i + 1 < rows->len && !is_words(rows, i - 1, legend))
      cure = "if it parts several boards, put each in a file of its own";
    return fail_at(reader, row->line, error, "\"%s\" is not a directive, a row or a move; %s",
                   excerpt, cure);
  }
  return true;
}
