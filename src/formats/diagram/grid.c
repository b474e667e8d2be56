#include "formats/diagram/grid.h"

#include "base/scan.h"
#include "base/text.h"

enum { NO_BREAK_SPACE = 0xa0, WIDE_SPACE = 0x3000 };

static int character_width(bool is_wide) {
  return is_wide ? 2 : 1;
}

static const char *skip_repeats(const char *text) {
  const char *end = text + 1;
  while (*end == *text)
    end++;
  return end;
}

bool run_next(Run *run, bool is_wide) {
  while (*run->at) {
    const char *start = run->at;
    bool is_ascii = (guchar)*start < FIRST_NON_ASCII;
    gunichar character = is_ascii ? (gunichar)*start : g_utf8_get_char(start);
    run->at = g_utf8_next_char(start);
    if (character == ' ' || character == NO_BREAK_SPACE) {
      run->next_column++;
    } else if (character == '\t') {
      run->next_column += TAB_STOP - run->next_column % TAB_STOP;
    } else if (character == WIDE_SPACE) {
      run->next_column += character_width(is_wide);
    } else if (is_ascii || character == run->symbol || !g_unichar_iszerowidth(character)) {
      run->symbol = character;
      run->column = run->next_column;
      if (is_ascii && !is_wide) {
        run->at = skip_repeats(start);
        run->length = run->at - start;
        run->next_column += run->length;
      } else {
        run->length = 1;
        run->next_column += character_width(is_wide);
      }
      return true;
    }
  }
  return false;
}

bool row_has_symbol(const Row *row) {
  Run run = {.at = row->text};
  return run_next(&run, false);
}

/* The ends of a row, in columns. */
typedef struct {
  int64_t first, last, symbols;
  gunichar first_symbol, last_symbol;
} Span;

/* What measuring has found so far. */
typedef struct {
  int64_t right;     /* the last column with a symbol, or -1 before the first */
  int64_t row_pitch; /* divides every distance within a row; Grid's also those between rows */
  bool has_touching, has_gaps;
  int64_t crooked_line; /* the first at which spaced rows stopped lining up */
} Spacing;

static int64_t common_divisor(int64_t a, int64_t b) {
  return b ? common_divisor(b, a % b) : ABS(a);
}

static void note_distance(Spacing *spacing, int64_t distance) {
  if (distance == 1)
    spacing->has_touching = true;
  else
    spacing->has_gaps = true;
  if (spacing->row_pitch != 1 && spacing->row_pitch != distance)
    spacing->row_pitch = common_divisor(spacing->row_pitch, distance);
}

/* NULL if there is no room for another. */
static SymbolUse *use_of(Census *census, gunichar symbol, int64_t line) {
  SymbolUse *use = census_find(census, symbol);
  if (use || census->count == MAX_SYMBOLS)
    return use;
  use = &census->uses[census->count++];
  *use = (SymbolUse){.symbol = symbol, .first_line = line};
  return use;
}

static bool measure_row(const Row *row, Grid *grid, Spacing *spacing, Span *span, GError **error) {
  SymbolUse *previous = NULL;
  bool has_changed = false; /* from the symbol that the row begins with */
  *span = (Span){0};
  Run run = {.at = row->text};
  while (run_next(&run, grid->is_wide)) {
    SymbolUse *use = use_of(&grid->census, run.symbol, row->line);
    if (!use)
      return fail(error, "the diagram has over %d different characters; " HOW_TO_DRAW, MAX_SYMBOLS);
    use->count += run.length;
    if (run.length > 1)
      note_distance(spacing, 1);
    if (previous) {
      note_distance(spacing, run.column - span->last);
      previous->enclosed |= has_changed && use != previous;
      has_changed |= use != previous;
    } else {
      span->first = run.column;
      span->first_symbol = run.symbol;
    }
    span->last = run.column + run.length - 1;
    span->last_symbol = run.symbol;
    span->symbols += run.length;
    previous = use;
  }
  return true;
}

static void add_span(Span span, int64_t line, Grid *grid, Spacing *spacing) {
  if (spacing->right < 0)
    grid->left = span.first;
  grid->pitch = common_divisor(grid->pitch, spacing->row_pitch);
  grid->pitch = common_divisor(grid->pitch, span.first - grid->left);
  grid->left = MIN(grid->left, span.first);
  spacing->right = MAX(spacing->right, span.last);
  if (grid->pitch == 1 && spacing->has_gaps && !spacing->crooked_line)
    spacing->crooked_line = line;
}

static void note_corners(Span span, int64_t right, Grid *grid) {
  if (span.first == grid->left)
    census_find(&grid->census, span.first_symbol)->corners++;
  else
    grid->census.blank_corner = true;
  if (span.last == right)
    census_find(&grid->census, span.last_symbol)->corners++;
}

/* Whether each row stands half a square to the side of the one above:
 *
 *     o
 *    o o
 *   o o o
 */
static bool is_staggered(const Span *spans, int64_t height, int64_t row_pitch) {
  if (height < 2 || row_pitch < 2 || row_pitch % 2)
    return false;
  for (int64_t i = 1; i < height; i++)
    if (ABS(spans[i].first - spans[i - 1].first) % row_pitch != row_pitch / 2)
      return false;
  return true;
}

static bool check_indentation(const GArray *rows, const Reader *reader, GError **error) {
  char first = *row_at(rows, 0)->text;
  for (guint i = 1; i < rows->len; i++) {
    char indent = *row_at(rows, i)->text;
    if ((first == ' ' && indent == '\t') || (first == '\t' && indent == ' '))
      return fail_at(reader, row_at(rows, i)->line, error,
                     "some rows are indented with tabs and some with spaces");
  }
  return true;
}

bool grid_measure(const GArray *rows, Grid *grid, const Reader *reader, GError **error) {
  *grid = (Grid){.height = rows->len};
  grid->is_wide = g_unichar_iswide(g_utf8_get_char(skip_blanks(row_at(rows, 0)->text)));
  Spacing spacing = {.right = -1};
  g_autofree Span *spans = g_new(Span, rows->len);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = row_at(rows, i);
    if (!measure_row(row, grid, &spacing, &spans[i], error))
      return reader_blame_line(reader, row->line, error);
    if (spans[i].symbols)
      add_span(spans[i], row->line, grid, &spacing);
  }
  if (is_staggered(spans, grid->height, spacing.row_pitch))
    return fail_at(reader, row_at(rows, 1)->line, error,
                   "the squares of this row stand between those above: triangular and hexagonal "
                   "boards are not supported; on a square board, line the rows up");
  if (spacing.crooked_line && !spacing.has_touching)
    return fail_at(reader, spacing.crooked_line, error,
                   "the squares of this row do not line up with those above");
  if (spacing.has_touching && !check_indentation(rows, reader, error))
    return false;

  if (!spacing.has_gaps)
    grid->pitch = 1;
  grid->width = (spacing.right - grid->left) / grid->pitch + 1;
  grid->is_full = true;
  for (guint i = 0; i < rows->len; i++) {
    Span span = spans[i];
    grid->is_full &= span.symbols == grid->width;
    int64_t squares = (span.last - span.first) / grid->pitch + 1;
    grid->census.blank_inside |= span.symbols > 0 && span.symbols < squares;
  }
  grid->is_solid = grid->is_full && !spacing.has_gaps;
  note_corners(spans[0], spacing.right, grid);
  note_corners(spans[rows->len - 1], spacing.right, grid);
  return true;
}

/* In squares; -1 if the row does not begin at the left. */
static int64_t flush_length(const Row *row, const Grid *grid) {
  int64_t length = 0;
  Run run = {.at = row->text};
  while (run_next(&run, grid->is_wide)) {
    if (run_x(&run, grid) != length)
      return -1;
    length += run.length;
  }
  return length;
}

bool grid_check_outline(const GArray *rows, const Grid *grid, const Reader *reader,
                        GError **error) {
  enum { SMALLEST_BOARD = 5 };
  if (grid->is_full || grid->height != grid->width || grid->height < SMALLEST_BOARD)
    return true;
  /*   growing   shrinking   centred, had it been indented
   *   o         ooo         o
   *   oo        oo          ooo
   *   ooo       o           o
   */
  bool is_growing = true;
  bool is_shrinking = true;
  bool is_centred = true;
  for (guint i = 0; i < rows->len; i++) {
    int64_t length = flush_length(row_at(rows, i), grid);
    is_growing &= length == i + 1;
    is_shrinking &= length == rows->len - i;
    is_centred &= length > 0 && (grid->width - length) % 2 == 0 &&
                  length == flush_length(row_at(rows, rows->len - 1 - i), grid);
  }
  const char *cause = NULL;
  if (is_growing || is_shrinking)
    cause = "triangular boards are not supported";
  else if (is_centred && flush_length(row_at(rows, 0), grid) < grid->width)
    cause = "the short rows seem to have lost their indentation, so indent them";
  if (!cause)
    return true;
  return fail_at(reader, row_at(rows, 0)->line, error,
                 "%s; for a square lattice just as drawn, add \"board bounded\" or \"board "
                 "infinite\"",
                 cause);
}

bool grid_is_divided(const GArray *rows, const Grid *grid) {
  if (grid->is_full)
    return false;
  for (guint i = 0; i < rows->len; i++)
    if (!row_has_symbol(row_at(rows, i)))
      return true;
  if (!grid->census.blank_inside)
    return false;
  g_autofree char *is_used = g_malloc0((size_t)grid->width);
  for (guint i = 0; i < rows->len; i++) {
    Run run = {.at = row_at(rows, i)->text};
    while (run_next(&run, grid->is_wide))
      memset(is_used + run_x(&run, grid), true, (size_t)run.length);
  }
  return memchr(is_used, false, (size_t)grid->width) != NULL;
}
