#include "formats/diagram/captions.h"

#include "base/scan.h"
#include "base/text.h"
#include "formats/diagram/labels.h"

static int64_t count_characters(const char *text) {
  int64_t count = 0;
  for (text = skip_blanks(text); *text; text = skip_blanks(g_utf8_next_char(text)))
    count++;
  return count;
}

/* The different characters of a line, if they are few enough for a row; otherwise none. */
static char *row_alphabet(const char *text) {
  GString *alphabet = g_string_new("");
  int count = 0;
  for (text = skip_blanks(text); *text; text = skip_blanks(g_utf8_next_char(text))) {
    if (is_among(alphabet->str, g_utf8_get_char(text)))
      continue;
    if (++count > MOST_SYMBOLS_IN_A_ROW)
      return g_string_free(g_string_truncate(alphabet, 0), false);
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
    commas += *text == ',';
  return commas;
}

static bool is_as_long(const char *text, const char *neighbour) {
  int64_t commas = count_commas(text);
  if (commas > 1 && !g_str_has_suffix(text, ",,") && commas == count_commas(neighbour))
    return true;
  return count_characters(text) == count_characters(neighbour);
}

/* A row with a typing slip or with symbols of its own must be reported, not taken for words. It
 * gives itself away by sharing its characters with the line next to it. */
static bool is_words(const GArray *rows, guint index, const Legend *legend) {
  const char *text = row_at(rows, index)->text, *neighbour = "";
  if (rows->len > 1)
    neighbour = row_at(rows, index + 1 < rows->len ? index + 1 : index - 1)->text;
  if (index == 0 && has_lone_letter(text, neighbour, legend))
    return true;
  if (!has_word(text, legend) || is_column_labels(rows, index))
    return false;
  g_autofree char *shared = row_alphabet(neighbour);
  int64_t length = 0, symbols = 0;
  for (const char *at = skip_blanks(text); *at; at = skip_blanks(g_utf8_next_char(at))) {
    gunichar character = g_utf8_get_char(at);
    length++;
    symbols += symbol_is_known(legend, character) || is_among(shared, character);
  }
  return is_as_long(text, neighbour) ? 2 * symbols < length : 4 * symbols < 3 * length;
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

/* Adds the numbers of a line such as "7", "7 7" or "7x7". False if it has anything else. */
static bool scan_numbers(const char *text, StatedSize *size) {
  do {
    int64_t number;
    if (!g_ascii_isdigit(*skip_blanks(text)) || !scan_integer(&text, &number))
      return false;
    if (size->count < (int)G_N_ELEMENTS(size->numbers))
      size->numbers[size->count] = number;
    size->count++;
    text = skip_blanks(text);
    if (text[0] && text[1] && is_among(",xX×*", g_utf8_get_char(text)))
      text = g_utf8_next_char(text);
  } while (*text && *text != ',');
  return !text[strspn(text, ",")];
}

static bool has_character_of_its_own(const GArray *rows, guint index) {
  for (const char *digit = "0123456789"; *digit; digit++) {
    bool is_own = strchr(row_at(rows, index)->text, *digit);
    for (guint i = 0; is_own && i < rows->len; i++)
      is_own = i == index || !strchr(row_at(rows, i)->text, *digit);
    if (is_own)
      return true;
  }
  return false;
}

static bool has_only_numbers(const char *text) {
  return !text[strspn(text, "0123456789-, \t[]")];
}

/* How many squares the line would be as a row. */
static int64_t count_squares(const char *text) {
  if (!has_only_numbers(text))
    return count_characters(text);
  int64_t digits = 0;
  for (; *text; text++)
    digits += g_ascii_isdigit(*text);
  return digits;
}

/* Whether a line of numbers is something other than a row like its `neighbour`. Rows may be short,
 * so that takes more than being short. */
static bool is_not_a_row(const GArray *rows, guint index, guint neighbour) {
  enum { NARROWEST_BOARD = 3, MOST_NUMBERS = 3 };
  const char *text = row_at(rows, index)->text, *other = row_at(rows, neighbour)->text;
  StatedSize size = {0};
  if (!scan_numbers(text, &size) || size.count > MOST_NUMBERS || is_column_labels(rows, index))
    return false;
  int64_t length = count_squares(text), other_length = count_squares(other);
  int64_t other_rows = rows->len - 1;
  bool is_foreign = has_character_of_its_own(rows, index) || strpbrk(text, "xX");
  bool is_indented = skip_blanks(text) - text > skip_blanks(other) - other;
  bool is_short = length < other_length && !is_indented;
  bool gives_height = size.numbers[0] == other_rows || size.numbers[1] == other_rows;
  bool has_zero_side = size.count == 2 && (!size.numbers[0] || !size.numbers[1]);
  if (size.count <= 2 && gives_height && !has_zero_side)
    return is_short || (is_foreign && !is_indented);
  if (length == 1 && other_length >= NARROWEST_BOARD && is_short)
    return true;
  /* Among rows that are not numbers, only a row of 0 and 1 could be one of them. */
  if (!has_only_numbers(other) && strpbrk(text, "23456789"))
    return is_foreign;
  return is_short && is_foreign;
}

StatedSize captions_take_size(GArray *rows) {
  StatedSize size = {0};
  /* The width and the height may have a line each. */
  while (size.count < 2 && rows->len > 1) {
    bool is_first_of_two = rows->len > 2 && !size.count && is_not_a_row(rows, 0, 2) &&
                           scan_numbers(row_at(rows, 1)->text, &(StatedSize){0});
    if (!is_not_a_row(rows, 0, 1) && !is_first_of_two)
      break;
    if (!size.count)
      size.row = *row_at(rows, 0);
    scan_numbers(row_at(rows, 0)->text, &size);
    g_array_remove_index(rows, 0);
  }
  return size;
}

bool captions_check_size(StatedSize size, int64_t width, int64_t height, const Reader *reader,
                         GError **error) {
  int64_t first = size.numbers[0], second = size.numbers[1];
  if (size.count == 0 || (size.count == 1 && first == height))
    return true;
  if (size.count == 2 && MIN(first, second) == MIN(width, height) &&
      MAX(first, second) == MAX(width, height))
    return true;
  g_autofree char *excerpt = text_excerpt(size.row.text);
  return fail_at(reader, size.row.line, error,
                 "\"%s\" is %s of the diagram, which has %" PRId64 " row%s of %" PRId64
                 "; remove that line, and keep one board in a file",
                 excerpt, size.count == 1 ? "a count, and not the size" : "not the size", height,
                 plural(height), width);
}

/* Whether the last line is two numbers below a full rectangle, as a square to finish on may be. */
static bool ends_in_pair(const GArray *rows) {
  enum { FEWEST_ROWS_ABOVE = 3 };
  StatedSize pair = {0};
  const char *last = last_row(rows)->text;
  if (rows->len <= FEWEST_ROWS_ABOVE || !g_ascii_isdigit(*last) || !scan_numbers(last, &pair) ||
      pair.count != 2)
    return false;
  int64_t width = count_squares(row_at(rows, 0)->text);
  for (guint i = 1; i + 1 < rows->len; i++)
    if (count_squares(row_at(rows, i)->text) != width)
      return false;
  return count_squares(last) < width;
}

bool captions_check_footer(const GArray *rows, const Reader *reader, GError **error) {
  if (rows->len < 2)
    return true;
  /* A short last row is common, so it takes more than that to tell. */
  guint last = rows->len - 1;
  bool is_foreign = is_not_a_row(rows, last, last - 1) && has_character_of_its_own(rows, last);
  if (!is_foreign && !ends_in_pair(rows))
    return true;
  g_autofree char *excerpt = text_excerpt(last_row(rows)->text);
  return fail_at(reader, last_row(rows)->line, error,
                 "the numbers \"%s\" below the diagram are not a row or a move; remove that line",
                 excerpt);
}
