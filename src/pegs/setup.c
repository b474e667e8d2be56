#include "pegs/setup.h"

#include "base/text.h"
#include "pegs/diagram.h"
#include "pegs/life.h"
#include "pegs/notation.h"
#include "pegs/survey.h"
#include "pegs/tatham.h"

#include <string.h>

typedef struct {
  Setup *setup;
  Reader *reader;
  Diagram diagram;
  char *finish; /* kept as text until the board is known, since it may be lettered */
  int64_t finish_line;
  char *doubtful_title; /* a first line such as "Start position" */
  int64_t first_line;
  int64_t lines; /* those with something on them */
} Header;

static bool read_version(Header *header, const char *text, GError **error) {
  int64_t version;
  if (!scan_integer(&text, &version) || !at_end(text) || version < 1)
    return fail(error, "expected \"lastpeg %d\"", FORMAT_VERSION);
  if (version <= FORMAT_VERSION)
    return true;
  error_set(error, ERROR_UNAVAILABLE,
            "this file is in format %" PRId64 ", from a later lastpeg; this one reads format %d",
            version, FORMAT_VERSION);
  return false;
}

static bool read_title(Header *header, const char *text, GError **error) {
  g_autofree char *title = scan_rest(text);
  g_free(header->setup->title);
  header->setup->title = text_label(title);
  return true;
}

static bool read_start(Header *header, const char *text, GError **error) {
  Setup *setup = header->setup;
  if (setup->start && !header->doubtful_title)
    return fail(error, "a second start; a file holds one game");
  if (setup->start)
    read_title(header, header->doubtful_title, NULL);
  g_clear_pointer(&header->doubtful_title, g_free);
  g_free(setup->start);
  setup->start = scan_rest(text);
  setup->start_line = reader_line(header->reader);
  return *setup->start || fail(error, "start needs a size or a name, such as \"start 4\"");
}

static bool read_board(Header *header, const char *text, GError **error) {
  header->diagram.extent = scan_word(&text, "bounded")    ? EXTENT_BOUNDED
                           : scan_word(&text, "infinite") ? EXTENT_INFINITE
                                                          : EXTENT_UNSTATED;
  return (header->diagram.extent != EXTENT_UNSTATED && at_end(text)) ||
         fail(error, "expected \"board bounded\" or \"board infinite\"");
}

static bool read_origin(Header *header, const char *text, GError **error) {
  header->diagram.has_origin = scan_square(&text, RECT_EMPTY, &header->diagram.origin, error);
  return header->diagram.has_origin && (at_end(text) || fail(error, "origin takes one square"));
}

static bool read_finish(Header *header, const char *text, GError **error) {
  Square square;
  const char *after = text;
  if (!scan_square(&after, (Rect){0}, &square, error))
    return false;
  if (!at_end(after) || header->finish)
    return fail(error, "a game has one finish square");
  header->finish = g_strdup(text);
  header->finish_line = reader_line(header->reader);
  return true;
}

static bool read_symbols(Header *header, const char *text, GError **error) {
  for (int meaning = 0; meaning < MEANINGS; meaning++) {
    g_free(header->diagram.symbols[meaning]);
    header->diagram.symbols[meaning] = scan_token(&text);
  }
  return (*header->diagram.symbols[MEANS_EMPTY] && at_end(text)) ||
         fail(error,
              "symbols takes a peg, an empty square and perhaps no square, as in \"symbols x o\"");
}

static bool add_rectangle(Board **board, const char *text, GError **error) {
  Rect area;
  if (!scan_rect(text, RECT_EMPTY, &area, error))
    return false;
  if (!*board)
    *board = board_new();
  return fill_within_limits(*board, area, error);
}

static bool read_fill(Header *header, const char *text, GError **error) {
  return add_rectangle(&header->setup->position.pegs, text, error);
}

static bool read_squares(Header *header, const char *text, GError **error) {
  return add_rectangle(&header->setup->position.squares, text, error);
}

static const struct {
  const char *word;
  bool (*read)(Header *header, const char *text, GError **error);
} DIRECTIVES[] = {{"fill", read_fill},     {"lastpeg", read_version}, {"title", read_title},
                  {"start", read_start},   {"board", read_board},     {"origin", read_origin},
                  {"finish", read_finish}, {"symbols", read_symbols}, {"squares", read_squares}};

static int scan_directive(const char **text) {
  for (int i = 0; i < (int)G_N_ELEMENTS(DIRECTIVES); i++)
    if (scan_word(text, DIRECTIVES[i].word)) {
      /* "start: 4" and "start = 4" are fine, but a title may itself begin with either sign. */
      if ((DIRECTIVES[i].read != read_title || **text == ':') && !scan_char(text, ':'))
        scan_char(text, '=');
      return i;
    }
  return -1;
}

bool is_setup_line(const char *line) {
  return scan_directive(&line) >= 0;
}

/* A first line such as "Finish in the centre" is a title, not a faulty directive. */
static bool obey(Header *header, int directive, const char *line, const char *rest,
                 GError **error) {
  const char *word = skip_blanks(line);
  bool may_be_title = header->lines == 1 && g_ascii_isupper(word[0]) && g_ascii_islower(word[1]) &&
                      !strpbrk(rest, "0123456789(");
  if (!DIRECTIVES[directive].read(header, rest, may_be_title ? NULL : error))
    return may_be_title && read_title(header, line, NULL);
  if (may_be_title && DIRECTIVES[directive].read == read_start)
    header->doubtful_title = g_strdup(line);
  return true;
}

static bool begins_the_record(const Header *header, const char *line) {
  static const char *const words[] = {"place", "variation", "bookmark", "construction", "sweep"};
  if (looks_like_jumps(line) && (header->lines > 1 || !g_ascii_isalpha(*skip_blanks(line))))
    return true;
  for (size_t i = 0; header->lines > 1 && i < G_N_ELEMENTS(words); i++)
    if (scan_word(&(const char *){line}, words[i]))
      return true;
  return header->setup->start && !diagram_is_row(line);
}

/* Checks a start that has no diagram. */
static bool settle_rectangles(Header *header, GError **error) {
  Position *position = &header->setup->position;
  Extent extent = header->diagram.extent;
  if (header->diagram.has_origin)
    return fail(error, "\"origin\" goes with a diagram, and there is none");
  if (!position->squares && extent == EXTENT_BOUNDED)
    return fail(error,
                "\"board bounded\" goes with a diagram or squares lines, and there are none");
  if (!position->squares)
    return true;
  if (extent == EXTENT_INFINITE)
    return fail(error, "squares lines make a bounded board; remove them or \"board infinite\"");
  if (!position->pegs)
    position->pegs = board_new();
  Square stray;
  if (board_find_outside(position->pegs, position->squares, &stray))
    return fail(error,
                "the peg at " SQUARE_FORMAT " is off the board; add \"squares " SQUARE_FORMAT "\"",
                SQUARE_PARTS(stray), SQUARE_PARTS(stray));
  return true;
}

static bool settle_start(Header *header, GError **error) {
  Setup *setup = header->setup;
  Diagram *diagram = &header->diagram;
  g_autofree char *plain_title = diagram_take_title(diagram, header->first_line);
  if (diagram->rows->len && header->doubtful_title) {
    g_clear_pointer(&setup->start, g_free);
    read_title(header, header->doubtful_title, NULL);
  }
  if (!diagram->rows->len && !settle_rectangles(header, error))
    return reader_blame(header->reader, error);
  if (diagram->rows->len && (setup->position.pegs || setup->position.squares))
    return fail_at(header->reader, reader_line(header->reader), error,
                   "use either a diagram or fill and squares lines");
  if (diagram->rows->len && !diagram_read(diagram, header->reader, &setup->position, error))
    return false;
  if (!setup->start && !setup->position.pegs)
    return fail_at(header->reader, reader_line(header->reader), error,
                   "no start: expected a diagram, or a line such as \"start 4\"");
  if (plain_title && !setup->title)
    read_title(header, plain_title, NULL);
  setup->finish = g_steal_pointer(&header->finish);
  setup->finish_line = header->finish_line;
  return true;
}

static bool read_header(Header *header, GError **error) {
  Setup *setup = header->setup;
  Reader *reader = header->reader;
  for (const char *line; (line = reader_next(reader));) {
    if (at_end(line))
      continue;
    if (!header->lines++)
      header->first_line = reader_line(reader);
    const char *rest = line;
    int directive = scan_directive(&rest);
    if (directive >= 0) {
      if (!obey(header, directive, line, rest, error))
        return reader_blame(reader, error);
    } else if (!setup->start && tatham_is_id(line)) {
      read_start(header, line, NULL);
    } else if (!setup->start && (tatham_is_save(line) || life_begins(line, reader_name(reader)))) {
      reader_unread(reader);
      setup->foreign = true;
      position_clear(&setup->position);
      return tatham_is_save(line) ? tatham_read_save(reader, setup, error)
                                  : life_read(reader, header->diagram.text->str, setup, error);
    } else if (begins_the_record(header, line)) {
      reader_unread(reader);
      break;
    } else if (!diagram_add_line(&header->diagram, line, reader_line(reader), error)) {
      return reader_blame(reader, error);
    }
  }
  return reader_check(reader, error) && settle_start(header, error);
}

bool setup_read(Reader *reader, Setup *setup, GError **error) {
  Header header = {.setup = setup, .reader = reader, .diagram = diagram_new()};
  bool read = read_header(&header, error);
  diagram_clear(&header.diagram);
  g_free(header.finish);
  g_free(header.doubtful_title);
  return read;
}

void setup_clear(Setup *setup) {
  g_free(setup->title);
  g_free(setup->start);
  g_free(setup->finish);
  position_clear(&setup->position);
  g_clear_pointer(&setup->jumps, g_array_unref);
}

Rect position_lettered(const Position *position) {
  return position->squares ? board_bounds(position->squares) : RECT_EMPTY;
}

bool position_set_finish(Position *position, const char *text, GError **error) {
  Square finish;
  if (!scan_square(&text, position_lettered(position), &finish, error))
    return false;
  if (!at_end(text))
    return fail(error, "the finish is one square");
  if (!position_has_square(position, finish))
    return fail(error, "the finish " SQUARE_FORMAT " is off the board", SQUARE_PARTS(finish));
  position->has_finish = true;
  position->finish = finish;
  return true;
}

void finish_write(const Position *position, GString *out) {
  if (position->has_finish)
    g_string_append_printf(out, "finish " SQUARE_FORMAT "\n", SQUARE_PARTS(position->finish));
}

static void write_rectangles(const char *directive, const GArray *rectangles, GString *out) {
  for (guint i = 0; i < rectangles->len; i++) {
    Rect rect = g_array_index(rectangles, Rect, i);
    g_string_append_c(g_string_append(out, directive), ' ');
    square_format((Square){rect.left, rect.bottom}, out);
    if (rect_area(rect) > 1)
      square_format((Square){rect.right, rect.top}, g_string_append_c(out, ' '));
    g_string_append_c(out, '\n');
  }
}

/* Writes nothing if the pegs or the squares take more than `most` rectangles. */
static bool write_as_rectangles(const Position *position, int64_t most, GString *out) {
  g_autoptr(GArray) pegs = board_rectangles(position->pegs, most);
  if (!pegs)
    return false;
  if (position->squares) {
    g_autoptr(GArray) squares = board_rectangles(position->squares, most);
    if (!squares)
      return false;
    write_rectangles("squares", squares, g_string_append(out, "board bounded\n"));
  }
  write_rectangles("fill", pegs, out);
  return true;
}

/* Whether a person could take in a diagram of `drawn`, whose bounds are given. */
static bool is_worth_drawing(const Board *drawn, Rect bounds) {
  enum { LONGEST_SIDE = 1000, SMALL_AREA = 10000, AREA_PER_SQUARE = 20 };
  if (MAX(rect_width(bounds), rect_height(bounds)) > LONGEST_SIDE)
    return false;
  return rect_area(bounds) <= MAX(SMALL_AREA, AREA_PER_SQUARE * board_count(drawn));
}

void position_write(const Position *position, GString *out) {
  enum { BYTES_PER_RECTANGLE = 24 };
  const Board *drawn = position->squares ? position->squares : position->pegs;
  Rect bounds = board_count(drawn) ? board_bounds(drawn) : (Rect){0};
  finish_write(position, out);
  /* Beyond what is worth drawing, the shorter form wins, if it can be read back. */
  int64_t most = diagram_can_hold(bounds) ? rect_area(bounds) / BYTES_PER_RECTANGLE : INT64_MAX;
  if (is_worth_drawing(drawn, bounds) || !write_as_rectangles(position, most, out))
    diagram_write(position, bounds, out);
}
