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

static bool read_fill(Header *header, const char *text, GError **error) {
  Position *position = &header->setup->position;
  Rect area;
  if (!scan_rect(text, RECT_EMPTY, &area, error))
    return false;
  if (!position->pegs)
    position->pegs = board_new();
  return fill_within_limits(position->pegs, area, error);
}

static const struct {
  const char *word;
  bool (*read)(Header *header, const char *text, GError **error);
} DIRECTIVES[] = {{"fill", read_fill},     {"lastpeg", read_version}, {"title", read_title},
                  {"start", read_start},   {"board", read_board},     {"origin", read_origin},
                  {"finish", read_finish}, {"symbols", read_symbols}};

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

static bool settle_start(Header *header, GError **error) {
  Setup *setup = header->setup;
  Diagram *diagram = &header->diagram;
  g_autofree char *plain_title = diagram_take_title(diagram, header->first_line);
  if (diagram->rows->len && header->doubtful_title) {
    g_clear_pointer(&setup->start, g_free);
    read_title(header, header->doubtful_title, NULL);
  }
  if (!diagram->rows->len && (diagram->has_origin || diagram->extent == EXTENT_BOUNDED))
    return fail_at(header->reader, reader_line(header->reader), error,
                   "\"origin\" and \"board bounded\" go with a diagram, and there is none");
  if (diagram->rows->len && setup->position.pegs)
    return fail_at(header->reader, reader_line(header->reader), error,
                   "use either a diagram or fill lines");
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
      g_clear_pointer(&setup->position.pegs, board_free);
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

static void write_fills(const Board *pegs, GString *out) {
  g_autoptr(GArray) runs = board_runs(pegs, RECT_ALL);
  const Rect *run = (const void *)runs->data;
  for (guint first = 0, last = 0; first < runs->len; first = ++last) {
    while (last + 1 < runs->len && run[last + 1].left == run[first].left &&
           run[last + 1].right == run[first].right && run[last + 1].top == run[last].top - 1)
      last++;
    square_format((Square){run[first].left, run[last].top}, g_string_append(out, "fill "));
    if (first != last || run[first].left != run[first].right)
      square_format((Square){run[first].right, run[first].top}, g_string_append_c(out, ' '));
    g_string_append_c(out, '\n');
  }
}

void position_write(const Position *position, GString *out) {
  enum { WIDEST_DIAGRAM = 1000, SMALL_DIAGRAM = 10000, SPARSEST_DIAGRAM = 20 };
  Rect bounds = board_bounds(position->squares ? position->squares : position->pegs);
  int64_t area = rect_area(bounds);
  finish_write(position, out);
  if (position->squares ||
      (MAX(rect_width(bounds), rect_height(bounds)) <= WIDEST_DIAGRAM &&
       (area <= SMALL_DIAGRAM || area <= SPARSEST_DIAGRAM * board_count(position->pegs))))
    diagram_write(position, area ? bounds : (Rect){0}, out);
  else
    write_fills(position->pegs, out);
}
