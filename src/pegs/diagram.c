#include "pegs/diagram.h"

#include "base/scan.h"
#include "base/text.h"
#include "pegs/limits.h"

#include <string.h>

enum { MAX_ROWS = 1000000, TAB_STOP = 8 };

static const char *const USUAL[MEANINGS] = {"oxX*+O1●", ".-_0○", "#"};
/* Symbols that sources use in both senses. */
static const char *const DISPUTED = "·•¤";

typedef struct {
  size_t offset;
  int64_t line;
} Row;

/* Walks the symbols of one row. */
typedef struct {
  const char *at;
  int64_t column, next_column;
  gunichar symbol;
} Walk;

typedef struct {
  GString *symbols; /* each one that occurs, once */
  int64_t left, right, pitch;
  bool touching, gaps, blank_corner;
} Layout;

Diagram diagram_new(void) {
  return (Diagram){.text = g_string_new(""), .rows = g_array_new(false, false, sizeof(Row))};
}

void diagram_clear(Diagram *diagram) {
  g_string_free(diagram->text, true);
  g_array_unref(diagram->rows);
  for (int meaning = 0; meaning < MEANINGS; meaning++)
    g_free(diagram->symbols[meaning]);
}

static bool among(const char *symbols, gunichar symbol) {
  return symbols &&
         (symbol < 0x80 ? strchr(symbols, (int)symbol) : g_utf8_strchr(symbols, -1, symbol));
}

static bool walk_on(Walk *walk) {
  for (; *walk->at && *walk->at != '\n' && *walk->at != ';';
       walk->at = g_utf8_next_char(walk->at)) {
    walk->column = walk->next_column++;
    if (*walk->at == '\t')
      walk->next_column += TAB_STOP - 1 - walk->column % TAB_STOP;
    walk->symbol = *walk->at & 0x80 ? g_utf8_get_char(walk->at) : (gunichar)*walk->at;
    if (walk->symbol != ' ' && walk->symbol != '\t' && walk->symbol != 0xa0) {
      walk->at = g_utf8_next_char(walk->at);
      return true;
    }
  }
  return false;
}

static const Row *row_at(const Diagram *diagram, guint index) {
  return &g_array_index(diagram->rows, Row, index);
}

static const char *row_text(const Diagram *diagram, guint index) {
  return diagram->text->str + row_at(diagram, index)->offset;
}

static bool is_symbol(const Diagram *diagram, gunichar symbol) {
  bool known = among(DISPUTED, symbol);
  for (int meaning = 0; !known && meaning < MEANINGS; meaning++)
    known = among(USUAL[meaning], symbol) || (diagram && among(diagram->symbols[meaning], symbol));
  return known;
}

/* How many characters the line has, and how many of them are symbols. */
static int64_t count_symbols(const Diagram *diagram, const char *line, int64_t *symbols) {
  int64_t characters = *symbols = 0;
  for (Walk walk = {.at = line}; walk_on(&walk); characters++)
    *symbols += is_symbol(diagram, walk.symbol);
  return characters;
}

bool diagram_is_row(const char *line) {
  int64_t symbols;
  return count_symbols(NULL, line, &symbols) == symbols;
}

bool diagram_add_line(Diagram *diagram, const char *line, int64_t number, GError **error) {
  if (diagram->text->len + strlen(line) >= PATTERN_MAX_BYTES || diagram->rows->len == MAX_ROWS)
    return fail(error, "the diagram is over the limit of %d MiB or %d rows",
                PATTERN_MAX_BYTES >> 20, MAX_ROWS);
  Row row = {diagram->text->len, number};
  g_array_append_val(diagram->rows, row);
  g_string_append_c(g_string_append(diagram->text, line), '\n');
  return true;
}

/* A row with a typing slip must be reported, not taken for a title. */
static bool is_prose(const Diagram *diagram, guint index) {
  int64_t symbols, below_symbols = 0,
                   length = count_symbols(diagram, row_text(diagram, index), &symbols);
  int64_t below = index + 1 < diagram->rows->len
                      ? count_symbols(diagram, row_text(diagram, index + 1), &below_symbols)
                      : 0;
  if (length == below && (2 * symbols >= length || below_symbols < below))
    return false;
  return 4 * symbols < 3 * length;
}

char *diagram_take_title(Diagram *diagram, int64_t first_line) {
  guint lines = 0;
  /* Words anywhere else may be a misspelt directive, which must not pass in silence. */
  while (lines < diagram->rows->len && is_prose(diagram, lines) &&
         (row_at(diagram, lines)->line == first_line ||
          g_str_has_prefix(skip_blanks(row_text(diagram, lines)), "# ")))
    lines++;
  if (!lines)
    return NULL;
  const char *first = row_text(diagram, 0);
  first += strspn(first, "# ");
  g_array_remove_range(diagram->rows, 0, lines);
  return g_strndup(first, strcspn(first, "\n"));
}

static int64_t common_divisor(int64_t a, int64_t b) {
  return b ? common_divisor(b, a % b) : ABS(a);
}

static bool measure_row(const Diagram *diagram, guint index, Layout *layout, GError **error) {
  int64_t previous = -1;
  for (Walk walk = {.at = row_text(diagram, index)}; walk_on(&walk); previous = walk.column) {
    if (!among(layout->symbols->str, walk.symbol)) {
      g_string_append_unichar(layout->symbols, walk.symbol);
      if (!is_symbol(diagram, walk.symbol))
        return fail(
            error,
            "\"%s\" is not a symbol of a diagram; use o . # or name yours, as in \"symbols P H\"",
            g_utf8_prev_char(layout->symbols->str + layout->symbols->len));
    }
    if (layout->right < 0)
      layout->left = layout->right = walk.column;
    if (layout->pitch != 1)
      layout->pitch = common_divisor(layout->pitch, walk.column - layout->left);
    layout->left = MIN(layout->left, walk.column);
    layout->right = MAX(layout->right, walk.column);
    if (previous >= 0)
      *(walk.column == previous + 1 ? &layout->touching : &layout->gaps) = true;
  }
  return true;
}

static bool starts_late(const Diagram *diagram, guint index, const Layout *layout) {
  Walk walk = {.at = row_text(diagram, index)};
  return walk_on(&walk) && walk.column > layout->left;
}

static bool measure(const Diagram *diagram, const Reader *reader, Layout *layout, GError **error) {
  for (guint index = 0; index < diagram->rows->len; index++) {
    g_autofree char *excerpt =
        !index && is_prose(diagram, index) ? text_excerpt(row_text(diagram, index)) : NULL;
    if (excerpt)
      return fail_at(reader, row_at(diagram, index)->line, error,
                     "\"%.*s\" is not a directive, a row or a move", (int)strcspn(excerpt, " "),
                     excerpt);
    if (!measure_row(diagram, index, layout, error))
      return reader_blame_line(reader, row_at(diagram, index)->line, error);
    char indent = *row_text(diagram, index), first_indent = *row_text(diagram, 0);
    if (indent + first_indent == ' ' + '\t' && layout->touching)
      return fail_at(reader, row_at(diagram, index)->line, error,
                     "some rows are indented with tabs and some with spaces");
    if (layout->gaps && !layout->touching && layout->pitch == 1)
      return fail_at(reader, row_at(diagram, index)->line, error,
                     "the squares of this row do not line up with those above");
  }
  if (!layout->gaps)
    layout->pitch = 1;
  layout->blank_corner =
      starts_late(diagram, 0, layout) || starts_late(diagram, diagram->rows->len - 1, layout);
  return true;
}

static Meaning meaning_of(const Diagram *diagram, const char *present, gunichar symbol) {
  for (Meaning meaning = 0; meaning < MEANINGS; meaning++)
    if (among(diagram->symbols[meaning], symbol))
      return meaning;
  if (diagram->symbols[MEANS_PEG])
    return symbol == '#' ? MEANS_NO_SQUARE : MEANINGS;
  if (symbol == 'o' && strpbrk(present, "xX*"))
    return MEANS_EMPTY;
  Meaning meaning = 0;
  while (meaning < MEANINGS && !among(USUAL[meaning], symbol))
    meaning++;
  return meaning;
}

/* Unless the file says what its symbols mean, each meaning may have only one. */
static bool check_symbols(const Diagram *diagram, const char *present, GError **error) {
  int counts[MEANINGS + 1] = {[MEANS_PEG] = -(strchr(present, 'x') && strchr(present, 'X'))};
  g_autoptr(GString) listed = g_string_new("");
  for (const char *at = present; *at; at = g_utf8_next_char(at)) {
    counts[meaning_of(diagram, present, g_utf8_get_char(at))]++;
    if (*at != '#')
      g_string_append_unichar(g_string_append_c(listed, ' '), g_utf8_get_char(at));
  }
  if (diagram->symbols[MEANS_PEG])
    return !counts[MEANINGS] ||
           fail(error, "the diagram uses%s, and the symbols line leaves some out", listed->str);
  return (!counts[MEANINGS] && counts[MEANS_PEG] <= 1 && counts[MEANS_EMPTY] <= 1) ||
         fail(error,
              "cannot tell the pegs among%s; add a line such as \"symbols%s\" (peg, then empty "
              "square%s)",
              listed->str, listed->str,
              g_utf8_strlen(listed->str, -1) > 4 ? ", then no square" : "");
}

static bool uses(const Diagram *diagram, const char *present, Meaning meaning) {
  for (const char *at = present; *at; at = g_utf8_next_char(at))
    if (meaning_of(diagram, present, g_utf8_get_char(at)) == meaning)
      return true;
  return false;
}

static bool place_run(Position *position, Rect run, Meaning meaning, GError **error) {
  return (meaning != MEANS_PEG || fill_within_limits(position->pegs, run, error)) &&
         (meaning > MEANS_EMPTY || !position->squares ||
          fill_within_limits(position->squares, run, error));
}

static bool place_row(const Diagram *diagram, const Layout *layout, guint index, Position *position,
                      GError **error) {
  int32_t y = diagram->origin.y + (int32_t)(diagram->rows->len - 1 - index);
  Rect run = RECT_EMPTY;
  gunichar symbol = '#';
  for (Walk walk = {.at = row_text(diagram, index)}; walk_on(&walk); run.right++) {
    int32_t x = diagram->origin.x + (int32_t)((walk.column - layout->left) / MAX(layout->pitch, 1));
    if (walk.symbol == symbol && x == run.right + 1)
      continue;
    if (!place_run(position, run, meaning_of(diagram, layout->symbols->str, symbol), error))
      return false;
    symbol = walk.symbol;
    run = (Rect){x, y, x - 1, y};
  }
  return place_run(position, run, meaning_of(diagram, layout->symbols->str, symbol), error);
}

bool diagram_read(const Diagram *diagram, const Reader *reader, Position *position,
                  GError **error) {
  g_autoptr(GString) present = g_string_new("");
  Layout layout = {.symbols = present, .right = -1};
  if (!measure(diagram, reader, &layout, error))
    return false;
  bool has_walls = uses(diagram, present->str, MEANS_NO_SQUARE);
  if (!check_symbols(diagram, present->str, error))
    return reader_blame_line(reader, row_at(diagram, 0)->line, error);
  if (has_walls && diagram->extent == EXTENT_INFINITE)
    return fail_at(reader, row_at(diagram, 0)->line, error,
                   "an infinite board has no missing squares");
  bool looks_bounded =
      has_walls || (layout.blank_corner && uses(diagram, present->str, MEANS_EMPTY));
  position->pegs = board_new();
  if (diagram->extent == EXTENT_UNSTATED ? looks_bounded : diagram->extent == EXTENT_BOUNDED)
    position->squares = board_new();
  for (guint index = 0; index < diagram->rows->len; index++)
    if (!place_row(diagram, &layout, index, position, error))
      return reader_blame_line(reader, row_at(diagram, index)->line, error);
  return true;
}

bool diagram_can_hold(Rect area) {
  return rect_width(area) <= READER_MAX_LINE && rect_height(area) <= MAX_ROWS &&
         (rect_width(area) + 1) * rect_height(area) < PATTERN_MAX_BYTES;
}

void diagram_write(const Position *position, Rect area, GString *out) {
  if (position->squares)
    g_string_append(out, "board bounded\n");
  if (area.left || area.bottom)
    g_string_append_printf(out, "origin " SQUARE_FORMAT "\n", area.left, area.bottom);
  for (Square square = {0, area.top}; square.y >= area.bottom; square.y--) {
    for (square.x = area.left; square.x <= area.right; square.x++)
      g_string_append_c(out, board_has(position->pegs, square)       ? 'o'
                             : position_has_square(position, square) ? '.'
                                                                     : '#');
    g_string_append_c(out, '\n');
  }
}
