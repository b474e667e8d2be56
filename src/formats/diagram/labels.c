#include "formats/diagram/labels.h"

#include "base/scan.h"

/* So many different digits are more than any diagram uses for its squares. */
enum { SURE_LABELS = 4 };

/* Moves over blanks and whatever may stand between a label and its neighbours. */
static const char *skip_separators(const char *text) {
  while (*text && is_among(" \t\u00a0,|│║\"", g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  return text;
}

/* How many labels the line has if it is all "a b c" or "abc"; otherwise 0. */
static int64_t count_letters(const char *text) {
  int64_t count = 0;
  for (text = skip_separators(text); *text; text = skip_separators(text + 1)) {
    if (g_ascii_tolower(*text) != 'a' + count)
      return 0;
    count++;
  }
  return count;
}

/* The same for "1 2 3" or "0123", where a number may be cut to its last digit. */
static int64_t count_numbers(const char *text) {
  text = skip_separators(text);
  if (*text != '0' && *text != '1')
    return 0;
  int64_t first = *text - '0';
  int64_t count = 0;
  while (*text) {
    char whole[sizeof "9223372036854775807"];
    int length = g_snprintf(whole, sizeof whole, "%" PRId64, first + count);
    if (g_str_has_prefix(text, whole))
      text += length;
    else if (*text == whole[length - 1])
      text++;
    else
      return 0;
    text = skip_separators(text);
    count++;
  }
  return count;
}

bool is_column_labels(const GArray *rows, guint index) {
  if (rows->len < 2)
    return false;
  const char *text = row_at(rows, index)->text;
  const char *other = row_at(rows, index ? index - 1 : 1)->text;
  int64_t numbers = count_numbers(text);
  if (count_letters(text) >= 2 || numbers >= SURE_LABELS)
    return true;
  bool other_is_numbers = consists_of(other, DIGITS "-,| \t");
  bool is_indented = skip_separators(text) - text > skip_separators(other) - other;
  if (other_is_numbers)
    return numbers == SURE_LABELS - 1 && is_indented;
  return numbers == SURE_LABELS - 1 || (numbers == 2 && is_indented);
}

bool labels_remove_columns(GArray *rows) {
  guint before = rows->len;
  if (rows->len && is_column_labels(rows, 0))
    g_array_remove_index(rows, 0);
  if (rows->len && is_column_labels(rows, rows->len - 1))
    g_array_remove_index(rows, rows->len - 1);
  return rows->len < before;
}

typedef struct {
  char *start, *end; /* equal if the row has no label */
  int64_t value;     /* a is 1 */
  bool is_letter;
  bool touches_digit; /* the nearest symbol is a digit, so the label may be a square like it */
} Label;

typedef Label (*LabelFinder)(char *text);

static Label label_between(char *start, char *end) {
  Label label = {.start = start, .end = end, .is_letter = g_ascii_isalpha(*start)};
  if (label.is_letter)
    label.value = g_ascii_tolower(*start) - 'a' + 1;
  else
    label.value = (int64_t)MIN(g_ascii_strtoull(start, NULL, 10), NUMBER_LIMIT);
  return label;
}

static Label left_label(char *text) {
  ptrdiff_t indent = skip_separators(text) - text;
  char *start = text + indent;
  char *end = start + strspn(start, DIGITS);
  if (g_ascii_isalpha(start[0]) && !g_ascii_isalnum(start[1]))
    end = start + 1;
  Label label = label_between(start, end);
  label.touches_digit = is_among(DIGITS, *skip_separators(end)) || strstr(end, "-1");
  if (end > start && (*end == ':' || *end == ')'))
    label.end++;
  return label;
}

static Label right_label(char *text) {
  char *end = text + strlen(text);
  while (end > text && is_among(" \t,|", end[-1]))
    end--;
  char *start = end;
  while (start > text && g_ascii_isdigit(start[-1]))
    start--;
  if (start == end && start > text && g_ascii_isalpha(start[-1]))
    start--;
  char *before = start;
  while (before > text && is_among(" \t,|", before[-1]))
    before--;
  bool ends_a_word = before == start && start > text && g_ascii_isalpha(*start);
  if (ends_a_word)
    start = end;
  Label label = label_between(start, end);
  label.touches_digit = before > text && g_ascii_isdigit(before[-1]);
  return label;
}

/* 1 if that end of the rows counts downwards from the top, -1 if upwards, and 0 if not at all. */
static int counting_step(const GArray *rows, LabelFinder find, const Legend *legend,
                         bool has_column_labels) {
  Label first = find(row_at(rows, 0)->text);
  Label last = find(last_row(rows)->text);
  int step = last.value < first.value ? -1 : 1;
  int64_t lowest = MIN(first.value, last.value);
  int64_t highest = MAX(first.value, last.value);
  bool touches_digits = false;
  for (guint i = 0; i < rows->len; i++) {
    Label label = find(row_at(rows, i)->text);
    if (label.start == label.end || label.is_letter != first.is_letter ||
        label.value != first.value + step * (int64_t)i)
      return 0;
    touches_digits |= label.touches_digit;
  }
  if (lowest > 1)
    return 0;
  if (has_column_labels || rows->len >= SURE_LABELS)
    return step;
  if (rows->len == 1 || legend_names(legend, (gunichar)*last.start))
    return 0;
  if (first.is_letter || first.end[-1] == ':')
    return step;
  /* So few numbers may be squares, if they are all 0 and 1 or stand among other digits. */
  bool may_be_squares = highest <= 1 || touches_digits;
  return may_be_squares ? 0 : step;
}

static bool all_end_in_full_stops(const GArray *rows) {
  for (guint i = 0; i < rows->len; i++)
    if (!g_str_has_prefix(left_label(row_at(rows, i)->text).end, ". "))
      return false;
  return true;
}

/* Whether the wider labels push their rows aside. `punctuation` is the length of what ends each.
 *
 *   9 ooo
 *   10 ooo
 */
static bool labels_push_rows(const GArray *rows, int punctuation) {
  enum { FIRST_WIDE_LABEL = 10 };
  bool has_wide = false, has_unpadded = false;
  for (guint i = 0; i < rows->len; i++) {
    char *text = row_at(rows, i)->text;
    Label label = left_label(text);
    const char *after = label.end + punctuation;
    if (label.is_letter || label.start != text)
      return false;
    if (label.value >= FIRST_WIDE_LABEL)
      has_wide = true;
    else if (after[0] == ' ' && after[1] != ' ')
      has_unpadded = true;
  }
  return has_wide && has_unpadded;
}

static void erase_left_labels(GArray *rows) {
  int punctuation = all_end_in_full_stops(rows) ? 1 : 0;
  bool is_pushed = labels_push_rows(rows, punctuation);
  for (guint i = 0; i < rows->len; i++) {
    Row *row = row_at(rows, i);
    Label label = left_label(row->text);
    memset(label.start, ' ', (size_t)(label.end + punctuation - label.start));
    if (is_pushed)
      row->text = label.end;
  }
}

static void erase_right_labels(GArray *rows) {
  for (guint i = 0; i < rows->len; i++) {
    Label label = right_label(row_at(rows, i)->text);
    memset(label.start, ' ', (size_t)(label.end - label.start));
  }
}

bool labels_remove_rows(GArray *rows, const Legend *legend, bool has_column_labels) {
  if (!rows->len)
    return false;
  int left_step = counting_step(rows, left_label, legend, has_column_labels);
  if (left_step)
    erase_left_labels(rows);
  int right_step = counting_step(rows, right_label, legend, has_column_labels);
  if (right_step)
    erase_right_labels(rows);
  return left_step < 0 || right_step < 0;
}
