#include "formats/diagram/sizes.h"

#include "base/scan.h"
#include "base/text.h"
#include "formats/diagram/labels.h"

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
  return consists_of(text, ",");
}

static bool is_in_another_row(const GArray *rows, guint index, char character) {
  for (guint i = 0; i < rows->len; i++)
    if (i != index && strchr(row_at(rows, i)->text, character))
      return true;
  return false;
}

static bool has_digit_of_its_own(const GArray *rows, guint index) {
  for (const char *digit = DIGITS; *digit; digit++)
    if (strchr(row_at(rows, index)->text, *digit) && !is_in_another_row(rows, index, *digit))
      return true;
  return false;
}

static bool has_only_numbers(const char *text) {
  return consists_of(text, DIGITS "-, \t[]");
}

/* How many squares the line would be as a row. */
static int64_t count_squares(const char *text) {
  if (!has_only_numbers(text))
    return count_characters(text);
  int64_t digits = 0;
  for (; *text; text++)
    if (g_ascii_isdigit(*text))
      digits++;
  return digits;
}

/* Whether a line of numbers is something other than a row like its `neighbour`. Rows may be short,
 * so that takes more than being short. */
static bool is_not_a_row(const GArray *rows, guint index, guint neighbour) {
  enum { NARROWEST_BOARD = 3, MOST_NUMBERS = 3 };
  const char *text = row_at(rows, index)->text;
  const char *other = row_at(rows, neighbour)->text;
  StatedSize size = {0};
  if (!scan_numbers(text, &size) || size.count > MOST_NUMBERS || is_column_labels(rows, index))
    return false;
  int64_t length = count_squares(text);
  int64_t other_length = count_squares(other);
  int64_t other_rows = rows->len - 1;
  bool is_foreign = has_digit_of_its_own(rows, index) || strpbrk(text, "xX");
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

StatedSize sizes_take(GArray *rows) {
  StatedSize size = {0};
  /* The width and the height may have a line each. */
  while (size.count < 2 && rows->len > 1) {
    StatedSize second = {0};
    bool is_first_of_two = rows->len > 2 && !size.count && is_not_a_row(rows, 0, 2) &&
                           scan_numbers(row_at(rows, 1)->text, &second);
    if (!is_not_a_row(rows, 0, 1) && !is_first_of_two)
      break;
    if (!size.count)
      size.row = *row_at(rows, 0);
    scan_numbers(row_at(rows, 0)->text, &size);
    g_array_remove_index(rows, 0);
  }
  return size;
}

bool sizes_check(StatedSize size, int64_t width, int64_t height, const Reader *reader,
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

bool sizes_check_footer(const GArray *rows, const Reader *reader, GError **error) {
  if (rows->len < 2)
    return true;
  /* A short last row is common, so it takes more than that to tell. */
  guint last = rows->len - 1;
  bool is_foreign = is_not_a_row(rows, last, last - 1) && has_digit_of_its_own(rows, last);
  if (!is_foreign && !ends_in_pair(rows))
    return true;
  g_autofree char *excerpt = text_excerpt(last_row(rows)->text);
  return fail_at(reader, last_row(rows)->line, error,
                 "the numbers \"%s\" below the diagram are not a row or a move; remove that line",
                 excerpt);
}
