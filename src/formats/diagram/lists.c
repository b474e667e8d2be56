#include "formats/diagram/lists.h"

#include "base/scan.h"
#include "base/text.h"

#define OPENERS "[{("
#define CLOSERS "]})"

/* Semicolons. */

/* The fields at the start of a line that hold a symbol at most, and are parted by semicolons. */
typedef struct {
  int64_t symbols, semicolons;
  const char *rest; /* the first field that holds more, or the end of the line */
} ShortFields;

static const char *skip_padding(const char *text) {
  text = skip_blanks(text);
  while (is_among("\"'" OPENERS CLOSERS, (gunichar)*text))
    text = skip_blanks(text + 1);
  return text;
}

static const char *skip_symbol(const char *text) {
  if (is_minus_one(text))
    return text + strlen("-1");
  return g_utf8_next_char(text);
}

static ShortFields scan_short_fields(const char *line) {
  ShortFields fields = {.rest = line};
  while (*fields.rest) {
    const char *at = skip_padding(fields.rest);
    bool has_symbol = *at && *at != ';';
    if (has_symbol)
      at = skip_padding(skip_symbol(at));
    if (*at && *at != ';')
      break;
    if (has_symbol)
      fields.symbols++;
    if (*at == ';') {
      fields.semicolons++;
      at++;
    }
    fields.rest = at;
  }
  return fields;
}

bool is_semicolon_list(const char *line) {
  if (!strchr(line, ';'))
    return false;
  ShortFields fields = scan_short_fields(line);
  if (fields.symbols > 1)
    return true;
  /* One symbol between blank corners, as in ";o;", but not the comment ";; 1". */
  return fields.symbols == 1 && fields.semicolons > 1 && !*fields.rest &&
         !g_str_has_prefix(line, ";; ");
}

static bool turn_into_commas(char *text, GError **error) {
  const char *rest = scan_short_fields(text).rest;
  if (*rest) {
    g_autofree char *excerpt = text_excerpt(rest);
    return fail(error,
                "semicolons part the squares of this row, and \"%s\" is more than one; put a "
                "comment on a line of its own, after a semicolon",
                excerpt);
  }
  g_strdelimit(text, ";", ',');
  return true;
}

/* Comments. */

static const char *skip_list_ends(const char *text) {
  return text + strspn(text, CLOSERS ", \t");
}

/* In "[1, 1, 0],  # top". NULL if there is none before `end`. */
static const char *find_program_comment(const char *line, const char *end) {
  const Legend no_legend = {0};
  for (const char *at = strpbrk(line, CLOSERS); at && at < end; at = strpbrk(at, CLOSERS)) {
    at = skip_list_ends(at);
    if (at[0] == '/' && at[1] == '/')
      return at;
    if (at[0] == '#' && at[1] == ' ')
      return has_word(at, &no_legend) ? at : NULL;
  }
  return NULL;
}

/* A quick look that spares large plain diagrams the slow one. */
static bool may_have_comment(const char *line) {
  return strchr(line, ';') || strchr(line, '/') || strstr(line, "# ");
}

const char *row_comment(const char *line) {
  if (!may_have_comment(line) || is_semicolon_list(line))
    return line + strlen(line);
  const char *semicolon = line + strcspn(line, ";");
  bool is_bracketed = is_among(OPENERS, (gunichar)*skip_blanks(line)) ||
                      memchr(line, '[', (size_t)(semicolon - line));
  const char *comment = is_bracketed ? find_program_comment(line, semicolon) : NULL;
  return comment ? comment : semicolon;
}

/* In "[1 1 0; 0 1 1]" the semicolon ends a row, and what follows must not be lost. */
static void close_inner_rows(char *text) {
  char *semicolon = strchr(text, ';');
  if (!semicolon)
    return;
  size_t length = (size_t)(semicolon - text);
  if (memchr(text, '[', length) && !memchr(text, ']', length) && strchr(semicolon, ']'))
    *semicolon = ']';
}

static bool cut_comment(char *text, GError **error) {
  if (may_have_comment(text)) {
    if (is_semicolon_list(text) && !turn_into_commas(text, error))
      return false;
    close_inner_rows(text);
    text[row_comment(text) - text] = '\0';
  }
  g_strchomp(text);
  return true;
}

/* The code around an array. */

static bool leaves_bracket_open(const char *text) {
  int64_t depth = 0;
  for (; *text; text++) {
    if (is_among(OPENERS, (gunichar)*text))
      depth++;
    else if (is_among(CLOSERS, (gunichar)*text))
      depth--;
  }
  return depth > 0;
}

/* The first bracket of an array that has code before it, or NULL:
 *
 *   int board[3][3] = {{1, 1, 0},        board = array([[1, 1, 0],
 *                     ^                               ^
 */
static char *find_array(char *text) {
  char *value = text;
  for (char *sign = strpbrk(text, "=:"); sign; sign = strpbrk(sign + 1, "=:"))
    value = sign + 1;
  char *bracket = strpbrk(value, OPENERS);
  if (!bracket || bracket == skip_blanks(text))
    return NULL;
  bool is_assigned = value != text && bracket == skip_blanks(value);
  bool is_argument = g_str_has_prefix(bracket, "([") && g_ascii_isalpha(bracket[-1]);
  bool is_nested = strspn(bracket, OPENERS) > 1;
  bool is_smiley = g_str_equal(bracket, "(") && bracket[-1] == ':';
  if ((is_assigned || is_argument) && (is_nested || leaves_bracket_open(bracket)) && !is_smiley)
    return bracket;
  return NULL;
}

/* Leaves one bracket at the start of the row, so that the rows line up however they were set. */
static void begin_at_own_bracket(Row *row) {
  char *first = row->text + strspn(row->text, " \t");
  size_t brackets = strspn(first, OPENERS);
  if (brackets)
    row->text = first + brackets - 1;
}

/* As in "[0, 1, 1]], dtype=int8)". */
static void cut_last_arguments(char *text, const Legend *legend) {
  char *last_bracket = strrchr(text, ']');
  if (last_bracket && last_bracket[1] == ',' && strchr(last_bracket, '=') &&
      has_word(last_bracket, legend))
    last_bracket[1] = '\0';
}

static void remove_code(GArray *rows, const Legend *legend) {
  for (guint first = 0; first < rows->len; first++) {
    char *array = find_array(row_at(rows, first)->text);
    if (array) {
      row_at(rows, first)->text = array;
      for (guint i = first; i < rows->len; i++)
        begin_at_own_bracket(row_at(rows, i));
      cut_last_arguments(last_row(rows)->text, legend);
      return;
    }
    /* Only a title and comments stand above it. */
    if (!has_word(row_at(rows, first)->text, legend))
      return;
  }
}

bool lists_remove_syntax(GArray *rows, const Legend *legend, const Reader *reader, GError **error) {
  for (guint i = 0; i < rows->len; i++)
    if (!cut_comment(row_at(rows, i)->text, error))
      return reader_blame_line(reader, row_at(rows, i)->line, error);
  remove_code(rows, legend);
  return true;
}
