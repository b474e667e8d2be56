#include "formats/life.h"

#include "base/scan.h"
#include "base/text.h"
#include "formats/limits.h"
#include "pegs/board_queries.h"

#include <string.h>

void life_pattern_clear(LifePattern *pattern) {
  g_clear_pointer(&pattern->pegs, board_free);
  g_free(pattern->name);
}

static bool is_rle_header(const char *line) {
  return scan_word(&line, "x") && scan_char(&line, '=');
}

static bool is_bare_rle(const char *line) {
  line = skip_blanks(line);
  return strpbrk(line, "$!") && strpbrk(line, "bo") &&
         at_end(line + strspn(line, "0123456789bo$!"));
}

static bool is_plaintext(const char *line, const char *file_name) {
  line = skip_blanks(line);
  if (*line == '!')
    return true;
  g_autofree char *lower = g_ascii_strdown(file_name, -1);
  return g_str_has_suffix(lower, ".cells") && at_end(line + strspn(line, ".Oo*"));
}

bool life_begins(const char *line, const char *file_name) {
  return is_rle_header(line) || is_bare_rle(line) || is_plaintext(line, file_name);
}

/* Cells. */

/* Where the next cell goes, counted right and down from the top left:
 *
 *   corner . . . .
 *        . . . . .    row 1
 *        . . ^        row 2, column 2
 */
typedef struct {
  Point corner;
  int64_t column, row;
  int64_t count; /* the digits of a run so far; they may go on in the next line */
  int64_t rows;  /* up to the last one with a cell */
  int64_t pegs;
  bool ended;
  Board *board; /* NULL while only measuring */
} Pen;

typedef bool (*LineReader)(Pen *pen, const char *line, GError **error);

static bool draw_run(Pen *pen, int64_t length, bool alive, GError **error) {
  const int64_t longest_side = 2 * (int64_t)COORDINATE_LIMIT + 1;
  int64_t left = pen->corner.x + pen->column;
  int64_t right = left + length - 1;
  int64_t y = pen->corner.y - pen->row;
  pen->column += length;
  pen->rows = pen->row + 1;
  if (alive)
    pen->pegs += length;
  if (pen->pegs > BOARD_MAX_PEGS)
    return fail(error, "the pattern is over the limit of %d pegs", BOARD_MAX_PEGS);
  if (pen->column > longest_side || pen->rows > longest_side)
    return fail_out_of_range(error);
  if (!alive || !pen->board)
    return true;
  if (left < -COORDINATE_LIMIT || right > COORDINATE_LIMIT || ABS(y) > COORDINATE_LIMIT)
    return fail_out_of_range(error);
  Rect run = {(int32_t)left, (int32_t)y, (int32_t)right, (int32_t)y};
  return fill_within_limits(pen->board, run, error);
}

static bool refuse_symbol(const char *at, const char *allowed, GError **error) {
  return fail(error, "\"%.*s\" is not a cell of a two-state pattern, which has %s",
              (int)(g_utf8_next_char(at) - at), at, allowed);
}

/* `at` is what follows the count of a run. */
static bool read_rle_tag(Pen *pen, const char *at, GError **error) {
  int64_t count = MAX(pen->count, 1);
  pen->count = 0;
  switch (*at) {
  case 'b':
  case '.':
    return draw_run(pen, count, false, error);
  case 'o':
  case 'A':
    return draw_run(pen, count, true, error);
  case '$':
    pen->row = MIN(pen->row + count, NUMBER_LIMIT);
    pen->column = 0;
    return true;
  case '!':
    pen->ended = true;
    return true;
  default:
    return refuse_symbol(at, "b and o", error);
  }
}

static bool read_rle_line(Pen *pen, const char *line, GError **error) {
  /* Past every limit, and far from overflowing. */
  const int64_t longest_run = NUMBER_LIMIT / 100;
  if (*skip_blanks(line) == '#' || is_rle_header(line))
    return true;
  for (const char *at = skip_blanks(line); *at && !pen->ended; at = skip_blanks(at + 1)) {
    if (g_ascii_isdigit(*at))
      pen->count = MIN(pen->count * 10 + *at - '0', longest_run);
    else if (!read_rle_tag(pen, at, error))
      return false;
  }
  return true;
}

/* A blank line is a row of empty squares. */
static bool read_plaintext_line(Pen *pen, const char *line, GError **error) {
  if (*skip_blanks(line) == '!')
    return true;
  for (const char *at = skip_blanks(line); *at; at = skip_blanks(at)) {
    bool alive = *at != '.';
    size_t length = strspn(at, alive ? "Oo*" : ".");
    if (!length)
      return refuse_symbol(at, ". and O", error);
    if (!draw_run(pen, (int64_t)length, alive, error))
      return false;
    at += length;
  }
  pen->row++;
  pen->column = 0;
  return true;
}

/* Comments. */

static void note_name(const char *line, LifePattern *pattern) {
  if (pattern->name)
    return;
  line = skip_blanks(line);
  if (g_str_has_prefix(line, "#N "))
    pattern->name = text_label(line + strlen("#N "));
  else if (g_str_has_prefix(line, "!Name:"))
    pattern->name = text_label(line + strlen("!Name:"));
}

/* Whether the line gives the place of the top left cell. Golly's y points down. */
static bool scan_corner(const char *line, Point *corner) {
  if (!g_str_has_prefix(skip_blanks(line), "#CXRLE"))
    return false;
  const char *at = strstr(line, "Pos=");
  if (!at)
    return false;
  at += strlen("Pos=");
  Point golly;
  if (!scan_point(&at, &golly))
    return false;
  *corner = (Point){golly.x, -golly.y};
  return true;
}

/* 0 if the line is not "x = 3, y = 4". */
static int64_t stated_height(const char *line) {
  int64_t width, height;
  if (!scan_word(&line, "x") || !scan_char(&line, '=') || !scan_integer(&line, &width) ||
      !scan_char(&line, ','))
    return 0;
  if (!scan_word(&line, "y") || !scan_char(&line, '=') || !scan_integer(&line, &height))
    return 0;
  return height <= COORDINATE_LIMIT ? height : 0;
}

/* Whole patterns. */

static bool fail_too_long(const Reader *reader, GError **error) {
  return fail_at(reader, reader_line(reader), error, "the pattern is over the limit of %d MiB",
                 PATTERN_MAX_BYTES >> 20);
}

static bool check_ending(const Pen *pen, const Reader *reader, GError **error) {
  if (!pen->ended && !reader_check(reader, error))
    return false;
  if (pen->count)
    return fail_at(reader, reader_line(reader), error, "the pattern ends in the middle of a run");
  return true;
}

/* A pattern that says where it stands is drawn as it comes. Its text is not kept, so it may be as
 * long as its pegs require, and whatever life_write_rle writes can be read. */
static bool read_placed(Reader *reader, LineReader read_line, Point corner, LifePattern *pattern,
                        GError **error) {
  enum { MOST_BYTES_PER_PEG = 32 };
  Pen pen = {.board = pattern->pegs, .corner = corner};
  int64_t bytes = 0;
  for (const char *line = reader_next(reader); line; line = reader_next(reader)) {
    note_name(line, pattern);
    if (!read_line(&pen, line, error))
      return reader_blame(reader, error);
    bytes += (int64_t)strlen(line) + 1;
    if (bytes > PATTERN_MAX_BYTES + MOST_BYTES_PER_PEG * board_count(pen.board))
      return fail_too_long(reader, error);
    if (pen.ended)
      break;
  }
  return check_ending(&pen, reader, error);
}

/* The bottom row is to be y = 0, so the rows are counted in one pass and placed in a second. */
static bool read_unplaced(Reader *reader, LineReader read_line, LifePattern *pattern,
                          GError **error) {
  Pen measured = {0};
  Pen pen = {.board = pattern->pegs};
  bool is_placed = false;
  const char *line = reader_next(reader);
  int64_t number = reader_line(reader);
  int64_t height = stated_height(line);
  g_autoptr(GString) kept = g_string_new(""); /* each line with its NUL */
  for (; line; line = reader_next(reader)) {
    note_name(line, pattern);
    is_placed |= scan_corner(line, &pen.corner);
    if (kept->len + strlen(line) >= PATTERN_MAX_BYTES)
      return fail_too_long(reader, error);
    g_string_append_len(kept, line, (gssize)strlen(line) + 1);
    if (!read_line(&measured, line, error))
      return reader_blame(reader, error);
    if (measured.ended)
      break;
  }
  if (!check_ending(&measured, reader, error))
    return false;

  if (!is_placed)
    pen.corner.y = MAX(height, measured.rows) - 1;
  for (line = kept->str; line < kept->str + kept->len; line += strlen(line) + 1) {
    if (!read_line(&pen, line, error))
      return reader_blame_line(reader, number, error);
    number++;
  }
  return true;
}

bool life_read(Reader *reader, const char *lines_above, LifePattern *pattern, GError **error) {
  Point corner = {0};
  bool is_placed = false;
  g_auto(GStrv) comments = g_strsplit(lines_above, "\n", -1);
  for (GStrv comment = comments; *comment; comment++) {
    note_name(*comment, pattern);
    is_placed |= scan_corner(*comment, &corner);
  }
  LineReader read_line =
      is_plaintext(reader_next(reader), reader_name(reader)) ? read_plaintext_line : read_rle_line;
  reader_unread(reader);
  pattern->pegs = board_new();
  if (is_placed)
    return read_placed(reader, read_line, corner, pattern, error);
  return read_unplaced(reader, read_line, pattern, error);
}

/* Writing. */

typedef struct {
  GString *out;
  size_t line_start;
} RleWriter;

static void write_run(RleWriter *writer, int64_t count, char tag) {
  enum { LINE_LENGTH = 70, LONGEST_RUN = 24 };
  if (!count)
    return;
  char run[LONGEST_RUN];
  char *end = count > 1 ? text_put_integer(run, count) : run;
  *end++ = tag;
  GString *out = writer->out;
  if (out->len - writer->line_start + (size_t)(end - run) > LINE_LENGTH) {
    g_string_append_c(out, '\n');
    writer->line_start = out->len;
  }
  g_string_append_len(out, run, end - run);
}

void life_write_rle(const Board *pegs, const char *title, GString *out) {
  Rect bounds = board_count(pegs) ? board_bounds(pegs) : (Rect){0};
  g_string_append_printf(out, "#CXRLE Pos=%d,%d\n", bounds.left, -bounds.top);
  if (title)
    g_string_append_printf(out, "#N %s\n", title);
  g_string_append_printf(out, "x = %" PRId64 ", y = %" PRId64 ", rule = B3/S23\n",
                         rect_width(bounds), rect_height(bounds));
  g_autoptr(GArray) runs = board_runs(pegs, RECT_ALL);
  RleWriter writer = {out, out->len};
  Square next = {bounds.left, bounds.top};
  for (guint i = 0; i < runs->len; i++) {
    Rect run = g_array_index(runs, Rect, i);
    if (run.top != next.y) {
      write_run(&writer, next.y - run.top, '$');
      next.x = bounds.left;
    }
    write_run(&writer, run.left - next.x, 'b');
    write_run(&writer, rect_width(run), 'o');
    next = (Square){run.right + 1, run.top};
  }
  write_run(&writer, 1, '!');
  g_string_append_c(out, '\n');
}
