#include "formats/life.h"

#include "base/scan.h"
#include "base/text.h"
#include "formats/notation.h"
#include "pegs/board_queries.h"

#include <string.h>

/* Where the next cell goes, counted right and down from the top left. */
typedef struct {
  int64_t column, row, count;
  int64_t rows, pegs; /* rows up to the last one with a cell */
  bool ended;
  Board *board; /* NULL while only measuring */
  Point corner;
} Pen;

typedef bool (*LineReader)(Pen *pen, const char *line, GError **error);

static bool is_rle_header(const char *line) {
  return scan_word(&line, "x") && scan_char(&line, '=');
}

static bool is_bare_rle(const char *line) {
  line = skip_blanks(line);
  return strpbrk(line, "$!") && strpbrk(line, "bo") &&
         at_end(line + strspn(line, "0123456789bo$!"));
}

static bool is_plaintext(const char *line, const char *name) {
  g_autofree char *lower = g_ascii_strdown(name, -1);
  line = skip_blanks(line);
  return *line == '!' || (g_str_has_suffix(lower, ".cells") && at_end(line + strspn(line, ".Oo*")));
}

bool life_begins(const char *line, const char *name) {
  return is_rle_header(line) || is_bare_rle(line) || is_plaintext(line, name);
}

static bool draw_run(Pen *pen, int64_t length, bool alive, GError **error) {
  int64_t left = pen->corner.x + pen->column, y = pen->corner.y - pen->row;
  pen->column += length;
  pen->rows = pen->row + 1;
  if (alive && (pen->pegs += length) > BOARD_MAX_PEGS)
    return fail(error, "the pattern is over the limit of %d pegs", BOARD_MAX_PEGS);
  if (MAX(pen->column, pen->rows) > 2 * (int64_t)COORDINATE_LIMIT + 1 ||
      (alive && pen->board && MAX(MAX(-left, left + length - 1), ABS(y)) > COORDINATE_LIMIT))
    return fail_out_of_range(error);
  return !alive || !pen->board ||
         fill_within_limits(
             pen->board,
             (Rect){(int32_t)left, (int32_t)y, (int32_t)(left + length - 1), (int32_t)y}, error);
}

static bool refuse_symbol(const char *at, const char *allowed, GError **error) {
  return fail(error, "\"%.*s\" is not a cell of a two-state pattern, which has %s",
              (int)(g_utf8_next_char(at) - at), at, allowed);
}

static bool read_rle_line(Pen *pen, const char *line, GError **error) {
  if (*skip_blanks(line) == '#' || is_rle_header(line))
    return true;
  for (const char *at = skip_blanks(line); *at && !pen->ended; at = skip_blanks(at + 1)) {
    if (g_ascii_isdigit(*at)) {
      pen->count = MIN(pen->count * 10 + *at - '0', NUMBER_LIMIT / 100);
      continue;
    }
    int64_t count = MAX(pen->count, 1);
    pen->count = 0;
    pen->ended = *at == '!';
    if (*at == '$') {
      pen->row = MIN(pen->row + count, NUMBER_LIMIT);
      pen->column = 0;
    } else if (!strchr("bo.A!", *at)) {
      return refuse_symbol(at, "b and o", error);
    } else if (!pen->ended && !draw_run(pen, count, *at == 'o' || *at == 'A', error)) {
      return false;
    }
  }
  return true;
}

/* A blank line is a row of empty squares. */
static bool read_plaintext_line(Pen *pen, const char *line, GError **error) {
  if (*skip_blanks(line) == '!')
    return true;
  for (const char *at = skip_blanks(line); *at; at = skip_blanks(at)) {
    size_t alive = strspn(at, "Oo*"), length = alive ? alive : strspn(at, ".");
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

/* Takes the name, and the place of the top left cell, from a comment. Golly's y points down. */
static void read_comment(const char *line, Setup *setup, Point *corner, bool *placed) {
  line = skip_blanks(line);
  const char *position = g_str_has_prefix(line, "#CXRLE") ? strstr(line, "Pos=") : NULL;
  if (position && scan_point(&(const char *){position + strlen("Pos=")}, corner)) {
    corner->y = -corner->y;
    *placed = true;
  }
  if (!setup->title && (g_str_has_prefix(line, "#N ") || g_str_has_prefix(line, "!Name:")))
    setup->title = text_label(line + (*line == '#' ? strlen("#N") : strlen("!Name:")));
}

static int64_t stated_height(const char *header) {
  int64_t width, height;
  bool stated = scan_word(&header, "x") && scan_char(&header, '=') &&
                scan_integer(&header, &width) && scan_char(&header, ',') &&
                scan_word(&header, "y") && scan_char(&header, '=') &&
                scan_integer(&header, &height);
  return stated && height <= COORDINATE_LIMIT ? height : 0;
}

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
static bool read_placed(Reader *reader, LineReader read_line, Point corner, Setup *setup,
                        GError **error) {
  enum { MOST_BYTES_PER_PEG = 32 };
  Pen pen = {.board = board_new(), .corner = corner};
  setup->position.pegs = pen.board;
  int64_t bytes = 0;
  for (const char *line; !pen.ended && (line = reader_next(reader));) {
    read_comment(line, setup, &(Point){0}, &(bool){false});
    if (!read_line(&pen, line, error))
      return reader_blame(reader, error);
    bytes += (int64_t)strlen(line) + 1;
    if (bytes > PATTERN_MAX_BYTES + MOST_BYTES_PER_PEG * board_count(pen.board))
      return fail_too_long(reader, error);
  }
  return check_ending(&pen, reader, error);
}

/* The bottom row is to be y = 0, so the rows are counted in one pass and placed in a second. */
static bool read_unplaced(Reader *reader, LineReader read_line, Setup *setup, GError **error) {
  Pen measured = {0}, pen = {0};
  bool placed = false;
  const char *line = reader_next(reader);
  int64_t first_line = reader_line(reader), height = stated_height(line);
  g_autoptr(GString) kept = g_string_new("");
  for (; line && !measured.ended; line = reader_next(reader)) {
    read_comment(line, setup, &pen.corner, &placed);
    if (kept->len + strlen(line) >= PATTERN_MAX_BYTES)
      return fail_too_long(reader, error);
    g_string_append_len(kept, line, (gssize)strlen(line) + 1);
    if (!read_line(&measured, line, error))
      return reader_blame(reader, error);
  }
  if (!check_ending(&measured, reader, error))
    return false;

  if (!placed)
    pen.corner.y = MAX(height, measured.rows) - 1;
  setup->position.pegs = pen.board = board_new();
  for (line = kept->str; line < kept->str + kept->len; line += strlen(line) + 1, first_line++)
    if (!read_line(&pen, line, error))
      return reader_blame_line(reader, first_line, error);
  return true;
}

bool life_read(Reader *reader, const char *before, Setup *setup, GError **error) {
  Point corner = {0};
  bool placed = false;
  g_auto(GStrv) comments = g_strsplit(before, "\n", -1);
  for (GStrv comment = comments; *comment; comment++)
    read_comment(*comment, setup, &corner, &placed);
  LineReader read_line =
      is_plaintext(reader_next(reader), reader_name(reader)) ? read_plaintext_line : read_rle_line;
  reader_unread(reader);
  return placed ? read_placed(reader, read_line, corner, setup, error)
                : read_unplaced(reader, read_line, setup, error);
}

static void write_run(GString *out, size_t *line_start, int64_t count, char symbol) {
  enum { LINE_LENGTH = 70 };
  if (!count)
    return;
  char run[24], *end = count > 1 ? text_put_integer(run, count) : run;
  *end++ = symbol;
  if (out->len - *line_start + (size_t)(end - run) > LINE_LENGTH)
    *line_start = g_string_append_c(out, '\n')->len;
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
  size_t line_start = out->len;
  Square next = {bounds.left, bounds.top};
  for (guint i = 0; i < runs->len; i++) {
    Rect run = g_array_index(runs, Rect, i);
    write_run(out, &line_start, next.y - run.top, '$');
    write_run(out, &line_start, run.left - (next.y == run.top ? next.x : bounds.left), 'b');
    write_run(out, &line_start, rect_width(run), 'o');
    next = (Square){run.right + 1, run.top};
  }
  write_run(out, &line_start, 1, '!');
  g_string_append_c(out, '\n');
}
