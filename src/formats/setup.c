#include "formats/setup.h"

#include "base/label.h"
#include "base/text.h"
#include "formats/diagram.h"
#include "formats/diagram/lists.h"
#include "formats/life.h"
#include "formats/limits.h"
#include "formats/notation.h"
#include "formats/tatham.h"
#include "pegs/board_queries.h"

#include <string.h>

typedef struct {
  Setup *setup;
  Reader *reader;
  Diagram diagram;
  char *finish; /* kept as text until the board is known, since it may be lettered */
  int64_t finish_line;
  bool has_version, has_lettered_moves;
  char *doubtful_title; /* a first line such as "Start position" */
  char *first_words;    /* a first line that begins like a directive, and may be a title */
  /* These two leave out `symbols` and `board` lines, which messages ask to be added at the top. */
  int64_t first_line;
  int64_t lines; /* those with something on them */
} Header;

static bool read_version(Header *header, const char *text, GError **error) {
  int64_t version;
  if (!scan_integer(&text, &version) || !at_end(text) || version < 1)
    return fail(error, "expected \"lastpeg %d\"", FORMAT_VERSION);
  header->has_version = true;
  if (version <= FORMAT_VERSION)
    return true;
  error_set(error, ERROR_UNAVAILABLE,
            "this file is in format %" PRId64 ", from a later lastpeg; this one reads format %d",
            version, FORMAT_VERSION);
  return false;
}

static bool read_title(Header *header, const char *text, GError **error) {
  g_free(header->setup->title);
  header->setup->title = scan_label(&text);
  return true;
}

static bool read_start(Header *header, const char *text, GError **error) {
  Setup *setup = header->setup;
  if (at_end(text))
    return fail(error, "start needs a size or a name, such as \"start 4\"");
  if (setup->start && !header->doubtful_title)
    return fail(error, "a second start; a file holds one game");
  if (setup->start)
    read_title(header, header->doubtful_title, NULL);
  g_clear_pointer(&header->doubtful_title, g_free);
  g_free(setup->start);
  setup->start = scan_rest(text);
  setup->start_line = reader_line(header->reader);
  return true;
}

static bool read_board(Header *header, const char *text, GError **error) {
  Extent extent = EXTENT_UNSTATED;
  if (scan_word(&text, "bounded"))
    extent = EXTENT_BOUNDED;
  else if (scan_word(&text, "infinite"))
    extent = EXTENT_INFINITE;
  if (extent == EXTENT_UNSTATED || !at_end(text))
    return fail(error, "expected \"board bounded\" or \"board infinite\"");
  header->diagram.extent = extent;
  return true;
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
  header->diagram.has_lettered_squares |= g_ascii_isalpha(*skip_blanks(text));
  header->finish_line = reader_line(header->reader);
  return true;
}

static bool read_symbols(Header *header, const char *text, GError **error) {
  return legend_read(&header->diagram.legend, text, error);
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

/* Headings such as "Board 2", "board = [" and "Start position", which are no attempt at the
 * directive that they begin with. */
static bool is_heading(int directive, const char *rest) {
  if (DIRECTIVES[directive].read == read_board)
    return !g_ascii_isalpha(*skip_blanks(rest));
  return DIRECTIVES[directive].read == read_start &&
         (is_among("[{", *skip_blanks(rest)) || scan_word(&rest, "position") ||
          scan_word(&rest, "board") || scan_word(&rest, "state"));
}

/* A first line such as "Finish in the centre" is a title, not a faulty directive. */
static bool obey(Header *header, int directive, const char *line, const char *rest,
                 GError **error) {
  const char *word = skip_blanks(line);
  bool may_be_title = header->lines == 1 && g_ascii_isupper(word[0]) && g_ascii_islower(word[1]) &&
                      !strpbrk(rest, "0123456789(");
  if (may_be_title && DIRECTIVES[directive].read != read_title)
    header->first_words = g_strdup(line);
  if (!DIRECTIVES[directive].read(header, rest, may_be_title ? NULL : error))
    return may_be_title && read_title(header, line, NULL);
  if (may_be_title && DIRECTIVES[directive].read == read_start)
    header->doubtful_title = g_strdup(line);
  if (DIRECTIVES[directive].read == read_symbols || DIRECTIVES[directive].read == read_board)
    header->lines--;
  return true;
}

/* Whether one letter was added, left out or changed, or two changed places. */
static bool is_one_slip_from(const char *typed, const char *word) {
  while (*typed && *typed == *word) {
    typed++;
    word++;
  }
  if (!*typed || !*word)
    return strlen(typed) + strlen(word) == 1;
  bool is_swap = typed[0] == word[1] && typed[1] == word[0] && g_str_equal(typed + 2, word + 2);
  return is_swap || g_str_equal(typed + 1, word) || g_str_equal(typed, word + 1) ||
         g_str_equal(typed + 1, word + 1);
}

/* A misspelt directive must not pass for a title. A title that is near one has a capital. */
static bool check_spelling(const char *line, GError **error) {
  g_autofree char *word = scan_token(&line);
  if (!g_ascii_islower(*word) || at_end(line))
    return true;
  for (size_t i = 0; i < G_N_ELEMENTS(DIRECTIVES); i++)
    if (is_one_slip_from(word, DIRECTIVES[i].word))
      return fail(error, "\"%s\" is not a directive; write %s, or begin a title with a capital",
                  word, DIRECTIVES[i].word);
  return true;
}

/* Formats that would otherwise be taken for a faulty diagram. */
static bool check_format(const char *line, GError **error) {
  static const struct {
    const char *signature, *name, *cure;
  } formats[] = {{"#Life 1.05", "Life 1.05", "save the pattern as RLE"},
                 {"#Life 1.06", "Life 1.06", "save the pattern as RLE"},
                 {"[M2]", "Golly's macrocell", "save the pattern as RLE"},
                 {"#MCell", "MCell", "save the pattern as RLE"},
                 {"(define", "PDDL", "draw the board as a diagram"}};
  line = skip_blanks(line);
  for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
    if (!g_ascii_strncasecmp(line, formats[i].signature, strlen(formats[i].signature)))
      return fail(error, "the %s format is not supported; %s", formats[i].name, formats[i].cure);
  return true;
}

static bool has_start(const Header *header) {
  const Setup *setup = header->setup;
  return setup->start || setup->position.pegs || setup->position.squares ||
         header->diagram.rows->len;
}

/* Refuses moves in a notation that is not read, which could pass for a title or a row.
 */
static bool check_first_moves(const Header *header, const char *line, GError **error) {
  /* Rows such as x-x and 10-11 look the same. */
  if (!looks_like_foreign_jump(line) || diagram_is_row(line) ||
      header->diagram.legend.symbols[MEANS_PEG])
    return true;
  if (has_start(header))
    return fail_foreign_jump(line, error);
  return fail(error, "these moves have no start, and their notation is not read; add \"start "
                     "english\" above them, and write each as in d2-d4");
}

static bool begins_the_record(const Header *header, const char *line) {
  static const char *const words[] = {"place", "variation", "bookmark", "construction", "sweep"};
  /* A first line such as "A1 B2" may be a title. */
  if (looks_like_jumps(line) && (header->lines > 1 || !g_ascii_isalpha(*skip_blanks(line))))
    return true;
  for (size_t i = 0; header->lines > 1 && i < G_N_ELEMENTS(words); i++)
    if (scan_word(&(const char *){line}, words[i]))
      return true;
  return header->setup->start && !diagram_is_row(line);
}

static bool fail_without_start(const Header *header, const char *title, GError **error) {
  const Reader *reader = header->reader;
  bool title_is_moves = title && looks_like_jumps(title);
  int64_t line = title_is_moves ? header->first_line : reader_line(reader);
  if (title_is_moves || header->has_lettered_moves)
    return fail_at(reader, line, error,
                   "these moves have no start; above them, add \"start english\" or a diagram");
  return fail_at(
      reader, line, error,
      "no start: expected a diagram, or a line such as \"start 4\" or \"start english\"");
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

static bool settle_diagram(Header *header, GError **error) {
  Setup *setup = header->setup;
  Diagram *diagram = &header->diagram;
  if (header->first_words &&
      !diagram_check_title(diagram, header->reader, header->first_words, header->first_line, error))
    return false;
  if (header->doubtful_title) {
    g_clear_pointer(&setup->start, g_free);
    read_title(header, header->doubtful_title, NULL);
  }
  if (setup->position.pegs || setup->position.squares)
    return fail_at(header->reader, reader_line(header->reader), error,
                   "use either a diagram or fill and squares lines");
  diagram->is_for_editor = setup->start && !g_ascii_strcasecmp(setup->start, "editor");
  diagram->has_lettered_squares |= header->has_lettered_moves;
  return diagram_read(diagram, header->reader, &setup->position, &setup->reading, error);
}

static bool settle_start(Header *header, GError **error) {
  Setup *setup = header->setup;
  g_autofree char *plain_title = NULL;
  if (!diagram_take_title(&header->diagram, header->reader, header->first_line,
                          setup->start || setup->position.pegs, setup->comments, &plain_title,
                          error))
    return false;
  if (header->diagram.rows->len) {
    if (!settle_diagram(header, error))
      return false;
  } else if (!settle_rectangles(header, error)) {
    return reader_blame(header->reader, error);
  }
  if (!setup->start && !setup->position.pegs)
    return fail_without_start(header, plain_title, error);
  if (plain_title && !setup->title)
    setup->title = text_label(plain_title);
  else if (plain_title)
    g_string_append_printf(setup->comments, "; %s\n", plain_title);
  setup->finish = g_steal_pointer(&header->finish);
  setup->finish_line = header->finish_line;
  return true;
}

/* Reads, from `line` on, a file of Pegs or of Life. */
static bool read_foreign(Header *header, const char *line, GError **error) {
  Setup *setup = header->setup;
  reader_unread(header->reader);
  setup->foreign = true;
  position_clear(&setup->position);
  if (tatham_is_save(line))
    return tatham_read_save(header->reader, setup, error);
  g_autofree char *comments = diagram_text(&header->diagram);
  if (!life_read(header->reader, comments, setup, error))
    return false;
  setup->reading = position_reading(&setup->position);
  return true;
}

static bool add_diagram_line(Header *header, const char *line, GError **error) {
  if (!check_first_moves(header, line, error))
    return false;
  if (header->lines == 1 && !check_spelling(line, error))
    return false;
  return diagram_add_line(&header->diagram, line, reader_line(header->reader), error);
}

/* Keeps the comment at the end of one of the start's own lines, after those that came before it. */
static void keep_comments(Header *header, const char *line) {
  Setup *setup = header->setup;
  g_string_append(setup->comments, setup->later_comments->str);
  g_string_truncate(setup->later_comments, 0);
  if (scan_word(&line, "title"))
    g_free(scan_label(&line));
  const char *comment = strchr(line, ';');
  if (comment && !is_semicolon_list(line))
    g_string_append_printf(setup->comments, "%s\n", comment);
}

/* NULL at the end, or past the limit on comments. Tells the diagram of the blank lines on the way.
 */
static const char *next_line(Header *header) {
  Setup *setup = header->setup;
  for (const char *line; (line = reader_next(header->reader));) {
    if (setup->comments->len + setup->later_comments->len > PATTERN_MAX_BYTES)
      return NULL;
    /* In the program's own files, nothing but a comment begins with a semicolon. */
    if (setup->start || header->has_version ? !at_end(line) : diagram_has_content(line))
      return line;
    if (*skip_blanks(line))
      g_string_append_printf(setup->later_comments, "%s\n", skip_blanks(line));
    else
      diagram_add_gap(&header->diagram);
  }
  return NULL;
}

static bool read_header(Header *header, GError **error) {
  Setup *setup = header->setup;
  Reader *reader = header->reader;
  for (const char *line; (line = next_line(header));) {
    if (!header->lines++)
      header->first_line = reader_line(reader);
    if (header->lines == 1 && !check_format(line, error))
      return reader_blame(reader, error);
    const char *rest = line;
    int directive = scan_directive(&rest);
    if (directive >= 0 && !is_heading(directive, rest)) {
      if (!obey(header, directive, line, rest, error))
        return reader_blame(reader, error);
    } else if (!setup->start && tatham_is_id(line)) {
      read_start(header, line, NULL);
    } else if (!setup->start && (tatham_is_save(line) || life_begins(line, reader_name(reader)))) {
      return read_foreign(header, line, error);
    } else if (begins_the_record(header, line)) {
      if (!check_first_moves(header, line, error))
        return reader_blame(reader, error);
      header->has_lettered_moves = looks_like_lettered_jumps(line);
      reader_unread(reader);
      break;
    } else if (!add_diagram_line(header, line, error)) {
      return reader_blame(reader, error);
    }
    keep_comments(header, line);
  }
  if (setup->comments->len + setup->later_comments->len > PATTERN_MAX_BYTES)
    return fail_at(reader, reader_line(reader), error, "the comments are over the limit of %d MiB",
                   PATTERN_MAX_BYTES >> 20);
  return reader_check(reader, error) && settle_start(header, error);
}

bool setup_read(Reader *reader, Setup *setup, GError **error) {
  Header header = {.setup = setup, .reader = reader, .diagram = diagram_new()};
  setup->comments = g_string_new("");
  setup->later_comments = g_string_new("");
  bool read = read_header(&header, error);
  diagram_clear(&header.diagram);
  g_free(header.finish);
  g_free(header.first_words);
  g_free(header.doubtful_title);
  return read;
}

void setup_clear(Setup *setup) {
  g_free(setup->title);
  g_free(setup->start);
  g_free(setup->finish);
  g_free(setup->reading);
  if (setup->comments) {
    g_string_free(setup->comments, true);
    g_string_free(setup->later_comments, true);
  }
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
  position->goal = goal_finishing_on(finish);
  return true;
}

void finish_write(const Position *position, GString *out) {
  if (goal_has_square(position->goal))
    g_string_append_printf(out, "finish " SQUARE_FORMAT "\n", SQUARE_PARTS(position->goal.square));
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
