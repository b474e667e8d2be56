#include "formats/diagram/frames.h"

#include "base/scan.h"
#include "base/text.h"

#define BRACKETS "[]{}()"
#define QUOTES "\"'`"

static bool is_bar(const Legend *legend, gunichar character) {
  bool is_upright = character < FIRST_NON_ASCII ? character == '|' : is_among("│┃║", character);
  return is_upright && !legend_names(legend, character);
}

static bool is_wrapper(const Legend *legend, gunichar character) {
  return is_among(BRACKETS QUOTES, character) && !legend_names(legend, character);
}

static bool is_box_drawing(gunichar character) {
  enum { FIRST = 0x2500, LAST = 0x257f };
  return character >= FIRST && character <= LAST;
}

/* Rules. */

/* These draw rules, and are symbols too. */
enum { DASH = 1 << 0, PLUS = 1 << 1, UNDERSCORE = 1 << 2 };

/* One of those, or 0. */
static unsigned double_duty_of(gunichar character) {
  switch (character) {
  case '-':
    return DASH;
  case '+':
    return PLUS;
  case '_':
    return UNDERSCORE;
  default:
    return 0;
  }
}

/* What a line is made of. */
typedef struct {
  int64_t bars, strokes; /* strokes are the rest, but for blanks and wrappers */
  bool has_touching;     /* two strokes with nothing between them */
  bool has_squares;      /* a character that no rule has */
  bool has_line_drawing; /* a character that only a rule has */
  bool has_dot;
  unsigned double_duty; /* which of DASH, PLUS and UNDERSCORE it has */
} Makeup;

static Makeup makeup_of(const char *text, const Legend *legend) {
  Makeup makeup = {0};
  bool after_stroke = false;
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);
    bool is_stroke = skip_blanks(text) == text && character != ',' &&
                     !is_wrapper(legend, character) && !is_bar(legend, character);
    if (is_bar(legend, character))
      makeup.bars++;
    makeup.has_touching |= is_stroke && after_stroke;
    after_stroke = is_stroke;
    if (!is_stroke)
      continue;
    makeup.strokes++;
    makeup.has_dot |= character == '.';
    if (double_duty_of(character))
      makeup.double_duty |= double_duty_of(character);
    else if ((is_among("=~:", character) || is_box_drawing(character)) &&
             !legend_names(legend, character))
      makeup.has_line_drawing = true;
    else
      makeup.has_squares = true;
  }
  return makeup;
}

/* A quick look that spares large plain diagrams the slow one. */
static bool may_be_rule(const char *text) {
  for (text = skip_blanks(text); *text; text = skip_blanks(g_utf8_next_char(text))) {
    gunichar character = g_utf8_get_char(text);
    if (!is_among("-+_=~:|," BRACKETS QUOTES, character) && !is_box_drawing(character))
      return false;
  }
  return true;
}

/* The makeup of all the rows that are surely rows; `strokes` is that of the longest. */
static Makeup makeup_of_squares(const GArray *rows, const Legend *legend) {
  Makeup all = {0};
  for (guint i = 0; i < rows->len; i++) {
    Makeup row = makeup_of(row_at(rows, i)->text, legend);
    if (!row.has_squares)
      continue;
    all.has_squares = true;
    all.bars = MAX(all.bars, row.bars);
    all.strokes = MAX(all.strokes, row.strokes);
    all.has_dot |= row.has_dot;
    all.has_touching |= row.has_touching;
    all.double_duty |= row.double_duty;
  }
  return all;
}

/* Dashes are a row of empty squares, unless they do not look like the other rows:
 *
 *   no bars     corners     out of step   too long
 *   -----       +---+       -----         -----
 *   |o.o|        o.o        o . o          o.o
 */
static bool is_rule(const char *text, Makeup line, Makeup squares) {
  enum { SIDES = 2 };
  if (line.has_squares)
    return false;
  if (line.has_line_drawing)
    return true;
  if (!line.strokes) /* boxes or fields may all be blank */
    return line.bars <= SIDES && !(strchr(text, ',') && !strpbrk(text, BRACKETS));
  if (!squares.has_squares)
    return false;
  if (squares.bars && !line.bars)
    return true;
  bool has_corners = line.double_duty == (DASH | PLUS) && !(squares.double_duty & PLUS);
  if (has_corners && (squares.bars || line.strokes > squares.strokes))
    return true;
  bool is_out_of_step = line.has_touching && !squares.has_touching && squares.strokes > 1;
  bool is_too_long = line.strokes > squares.strokes && !(line.double_duty & squares.double_duty);
  bool has_other_empties = squares.has_dot || squares.double_duty;
  return line.double_duty != PLUS && (is_out_of_step || (is_too_long && has_other_empties));
}

bool frames_remove_rules(GArray *rows, const Legend *legend, const Reader *reader, GError **error) {
  Makeup squares = {0};
  bool knows_squares = false;
  g_autoptr(GArray) rules = g_array_new(false, false, sizeof(guint));
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = row_at(rows, i);
    if (!may_be_rule(row->text))
      continue;
    if (!knows_squares)
      squares = makeup_of_squares(rows, legend);
    knows_squares = true;
    Makeup line = makeup_of(row->text, legend);
    if (line.bars && !line.strokes && !squares.bars)
      return fail_at(reader, row->line, error,
                     "lines that join the squares are not read; keep only the squares");
    if (is_rule(row->text, line, squares))
      g_array_append_val(rules, i);
  }
  for (guint i = 0; i < rules->len; i++) {
    guint index = g_array_index(rules, guint, i);
    row_at(rows, index)->text = NULL;
    if (index + 1 < rows->len)
      row_at(rows, index + 1)->after_gap = true;
  }
  rows_compact(rows);
  return true;
}

/* Rows. */

/* What tells one square from the next:
 *
 *   BY_COLUMNS   BY_COMMAS   BY_BARS         BY_WORDS
 *     o o        ,o,o        |   | o | o |   -1 1 1
 *   o . o        o,.,o       | o | . | o |   1 0 1
 */
typedef enum { BY_COLUMNS, BY_COMMAS, BY_BARS, BY_WORDS } Parting;

static bool is_separator(Parting parting, const Legend *legend, const char *at) {
  if (parting == BY_BARS)
    return is_bar(legend, g_utf8_get_char(at));
  if (parting == BY_COMMAS)
    return *at == ',';
  return skip_blanks(at) != at;
}

/* Reads up to the next separator or the end. Returns how many symbols that is, and gives the last
 * of them, or a blank. */
static int64_t scan_field(const char **text, Parting parting, const Legend *legend,
                          gunichar *symbol) {
  int64_t count = 0;
  *symbol = ' ';
  for (; **text && !is_separator(parting, legend, *text); *text = g_utf8_next_char(*text)) {
    gunichar character = g_utf8_get_char(*text);
    if (skip_blanks(*text) != *text || is_wrapper(legend, character))
      continue;
    if (character == '1' && *symbol == '-') {
      *symbol = MINUS_ONE;
      continue;
    }
    *symbol = character;
    count++;
  }
  return count;
}

/* How many fields the row has, or 0 if one of them holds several symbols. */
static int64_t count_fields(const char *text, Parting parting, const Legend *legend) {
  for (int64_t fields = 1;; fields++) {
    gunichar symbol;
    if (scan_field(&text, parting, legend, &symbol) > 1)
      return 0;
    if (!*text)
      return fields;
    text = g_utf8_next_char(text);
  }
}

/* Rewrites the row with one character for each field. It never grows, since each field but the
 * last gives up its separator. */
static void join_fields(char *text, Parting parting, const Legend *legend) {
  char *out = text;
  for (const char *at = text; *at;) {
    gunichar symbol;
    int64_t count = scan_field(&at, parting, legend, &symbol);
    if (*at)
      at = g_utf8_next_char(at);
    if (count || parting != BY_WORDS)
      out += g_unichar_to_utf8(symbol, out);
  }
  *out = '\0';
}

/* Whether the row begins as "1.0 0.0" or "1., 0.," does. */
static bool has_decimals(const char *text) {
  enum { TELLING_NUMBERS = 2 };
  for (int i = 0; i < TELLING_NUMBERS; i++) {
    text += strspn(text, " \t,-" BRACKETS);
    if (!g_ascii_isdigit(text[0]) || text[1] != '.')
      return false;
    text += strlen("1.");
    text += strspn(text, "0");
    if (*text && !is_among(" \t," BRACKETS, (gunichar)*text))
      return false;
  }
  return true;
}

static bool has_inner_comma(const char *text) {
  const char *comma = strchr(text, ',');
  return comma && !consists_of(comma, ", \t" BRACKETS QUOTES);
}

/* A table need not line up, but then every row has all its bars. */
static bool is_table(const GArray *rows, const Legend *legend) {
  enum { FEWEST_FIELDS = 2 };
  int64_t fields = count_fields(row_at(rows, 0)->text, BY_BARS, legend);
  if (fields < FEWEST_FIELDS)
    return false;
  for (guint i = 1; i < rows->len; i++)
    if (count_fields(row_at(rows, i)->text, BY_BARS, legend) != fields)
      return false;
  return true;
}

/* Nor do numbers line up when some of them are negative. */
static bool is_signed_numbers(const GArray *rows, const Legend *legend) {
  bool has_minus_one = false;
  for (guint i = 0; i < rows->len; i++)
    has_minus_one |= strstr(row_at(rows, i)->text, "-1") != NULL;
  if (!has_minus_one)
    return false;
  for (guint i = 0; i < rows->len; i++)
    if (!count_fields(row_at(rows, i)->text, BY_WORDS, legend))
      return false;
  return true;
}

static Parting parting_of(const GArray *rows, const Legend *legend) {
  for (guint i = 0; i < rows->len; i++)
    if (has_inner_comma(row_at(rows, i)->text) && !legend_names(legend, ','))
      return BY_COMMAS;
  if (is_table(rows, legend))
    return BY_BARS;
  return is_signed_numbers(rows, legend) ? BY_WORDS : BY_COLUMNS;
}

/* As in "[[0,1],[1,0]]", but not "[o][.]". */
static bool has_several_rows(const char *text, const Legend *legend) {
  int64_t symbols = 0;
  bool has_ended_row = false;
  for (text = skip_blanks(text); *text; text = skip_blanks(g_utf8_next_char(text))) {
    gunichar character = g_utf8_get_char(text);
    if (is_wrapper(legend, character) && is_among(BRACKETS, character)) {
      has_ended_row |= symbols > 1 && is_among("]})", character);
      symbols = 0;
    } else if (character != ',' && !is_wrapper(legend, character)) {
      symbols++;
    }
    if (has_ended_row && symbols)
      return true;
  }
  return false;
}

/* Turns wrappers, a final comma and the bars of a frame into blanks. Other bars stay, to be
 * reported as symbols: as blanks they would part squares that touch. */
static void blank_frame(Row *row, const Legend *legend) {
  bool has_box_bar = strstr(row->text, "│") || strstr(row->text, "┃") || strstr(row->text, "║");
  if (!has_box_bar && !strpbrk(row->text, BRACKETS QUOTES ",|"))
    return;
  /* What is between quotes lines up with the other rows; what is before them need not. */
  char *quote = strpbrk(row->text, QUOTES);
  if (quote && quote == row->text + strspn(row->text, " \t" BRACKETS) &&
      is_wrapper(legend, (gunichar)*quote))
    row->text = quote;
  bool is_boxed = count_fields(row->text, BY_BARS, legend) > 0;
  const char *first = skip_blanks(row->text);
  char *out = row->text;
  for (const char *at = row->text; *at;) {
    gunichar character = g_utf8_get_char(at);
    bool is_first = at == first;
    at = g_utf8_next_char(at);
    if (is_bar(legend, character) && (is_boxed || is_first || !*skip_blanks(at)))
      character = ' ';
    if (is_wrapper(legend, character) || (character == ',' && !legend_names(legend, ',')))
      character = ' ';
    out += g_unichar_to_utf8(character, out);
  }
  *out = '\0';
}

bool frames_unwrap_rows(GArray *rows, const Legend *legend, const Reader *reader, GError **error) {
  if (!rows->len)
    return true;
  if (has_decimals(row_at(rows, 0)->text))
    return fail_at(reader, row_at(rows, 0)->line, error,
                   "these numbers have decimal points; write each square as a whole number");
  Parting parting = parting_of(rows, legend);
  for (guint i = 0; i < rows->len; i++) {
    Row *row = row_at(rows, i);
    if (strpbrk(row->text, BRACKETS) && has_several_rows(row->text, legend))
      return fail_at(reader, row->line, error,
                     "this line holds several rows; put each row on a line of its own");
    if (parting == BY_COLUMNS) {
      blank_frame(row, legend);
      continue;
    }
    if (!count_fields(row->text, parting, legend))
      return fail_at(reader, row->line, error,
                     "a field between commas holds more than one symbol; write one for each "
                     "square, and put each row on a line of its own");
    join_fields(row->text, parting, legend);
  }
  return true;
}
