#include "formats/tatham.h"

#include "base/scan.h"
#include "formats/notation.h"
#include "pegs/board_queries.h"

#include <string.h>

/* Pegs refuses less of either. */
enum { SMALLEST_SIDE = 4, FEWEST_PEGS = 2 };
enum { MAX_SQUARES = 4000000 };
/* The letters of an ID. */
enum { PEG = 'P', HOLE = 'H', OBSTACLE = 'O' };

/* Reading an ID. */

static bool scan_digits(const char **text, int64_t *number) {
  return g_ascii_isdigit(**text) && scan_integer(text, number);
}

/* "7x7", perhaps with the board's type after it, as in "7x7cross". */
static bool scan_size(const char **text, Point *size) {
  const char *at = skip_blanks(*text);
  if (!scan_digits(&at, &size->x) || g_ascii_tolower(*at) != 'x')
    return false;
  at++;
  if (!scan_digits(&at, &size->y))
    return false;
  while (g_ascii_isalpha(*at))
    at++;
  *text = at;
  return true;
}

bool tatham_is_id(const char *text) {
  Point size;
  return scan_size(&text, &size) && (*text == ':' || *text == '#') && g_ascii_isalnum(text[1]);
}

bool tatham_read_id(const char *text, Position *position, GError **error) {
  Point size;
  if (!scan_size(&text, &size) || *text != ':')
    return fail(error,
                "only Pegs itself can use a random seed; copy the game ID, which has a colon");
  const char *letters = text + 1;
  int64_t length = (int64_t)strspn(letters, "PHOpho");
  if (!at_end(letters + length))
    return fail(error, "square %" PRId64 " of the Pegs ID is not P, H or O", length + 1);
  if (length > MAX_SQUARES || size.x > length || size.y > length || size.x * size.y != length)
    return fail(error, "the Pegs ID is %" PRId64 " by %" PRId64 " but lists %" PRId64 " squares",
                size.x, size.y, length);
  position->pegs = board_new();
  position->squares = board_new();
  for (int64_t i = 0; i < length; i++) {
    Square square = {(int32_t)(i % size.x), (int32_t)(size.y - 1 - i / size.x)};
    char letter = g_ascii_toupper(letters[i]);
    board_set(position->pegs, square, letter == PEG);
    board_set(position->squares, square, letter != OBSTACLE);
  }
  return true;
}

/* Writing an ID. */

/* The colours of the squares repeat at this distance. */
enum { COLOUR_PERIOD = 3 };

static int32_t down_to_period(int32_t number) {
  return number - (number % COLOUR_PERIOD + COLOUR_PERIOD) % COLOUR_PERIOD;
}

/* An ID's bottom left square reads back as (0,0), so a board near there is padded out to it. That
 * keeps the coordinates of one that came from an ID. */
static bool is_near_origin(Rect area) {
  enum { MOST_PADDING = 99 };
  return area.left >= 0 && area.left <= MOST_PADDING && area.bottom >= 0 &&
         area.bottom <= MOST_PADDING;
}

static Rect area_of_id(const Position *position) {
  enum { MARGIN = 3 };
  Rect area = position_bounds(position);
  if (rect_is_empty(area))
    area = (Rect){0};
  if (!position->squares) {
    area = rect_grow(area, MARGIN);
    area.left = down_to_period(area.left);
    area.bottom = down_to_period(area.bottom);
  } else if (is_near_origin(area)) {
    area.left = 0;
    area.bottom = 0;
  }
  area.right = MAX(area.right, area.left + SMALLEST_SIDE - 1);
  area.top = MAX(area.top, area.bottom + SMALLEST_SIDE - 1);
  return area;
}

static char letter_at(const Position *position, Square square) {
  if (board_has(position->pegs, square))
    return PEG;
  return position_has_square(position, square) ? HOLE : OBSTACLE;
}

bool tatham_write_id(const Position *position, GString *out, GError **error) {
  int64_t pegs = board_count(position->pegs);
  if (pegs < FEWEST_PEGS)
    return fail(error, "Pegs refuses a game with fewer than %d pegs; export an earlier position",
                FEWEST_PEGS);
  if (position->squares && board_count(position->squares) == pegs)
    return fail(error, "Pegs refuses a board with no empty square; take a peg off first");
  Rect area = area_of_id(position);
  if (rect_area(area) > MAX_SQUARES)
    return fail(error, "the board is over the limit of %d squares for a Pegs ID", MAX_SQUARES);
  g_string_append_printf(out, "%" PRId64 "x%" PRId64 ":", rect_width(area), rect_height(area));
  for (int32_t y = area.top; y >= area.bottom; y--)
    for (int32_t x = area.left; x <= area.right; x++)
      g_string_append_c(out, letter_at(position, (Square){x, y}));
  g_string_append_c(out, '\n');
  return true;
}

/* Save files. */

void pegs_save_clear(PegsSave *save) {
  g_clear_pointer(&save->id, g_free);
  g_clear_pointer(&save->jumps, g_array_unref);
}

bool tatham_is_save(const char *line) {
  return g_str_has_prefix(skip_blanks(line), "SAVEFILE:");
}

/* Pegs numbers its states from 1, the start. Each move or restart makes the next. */
typedef struct {
  const Reader *reader;
  PegsSave *save;
  Point size;
  int64_t states;       /* so far */
  int64_t restarted_at; /* the last state that is the start */
  int64_t stated_states, stated_place;
} SaveReading;

/* Pegs counts rows from the top. */
static bool square_of_save(const SaveReading *reading, Point point, Square *square,
                           GError **error) {
  return square_from_point((Point){point.x, reading->size.y - 1 - point.y}, square, error);
}

static bool read_move(SaveReading *reading, const char *value, GError **error) {
  PegsSave *save = reading->save;
  Point from, to;
  if (!save->id || !scan_point(&value, &from) || !scan_arrow(&value) || !scan_point(&value, &to) ||
      !at_end(value))
    return fail(error, "expected a move such as 3,1-3,3 after the DESC line");
  SavedJump saved = {.before = reading->states - reading->restarted_at,
                     .line = reader_line(reading->reader)};
  if (!square_of_save(reading, from, &saved.jump.from, error) ||
      !square_of_save(reading, to, &saved.jump.to, error))
    return false;
  g_array_append_val(save->jumps, saved);
  reading->states++;
  if (reading->states == reading->stated_place)
    save->place_depth = saved.before + 1;
  /* Moves up to the next restart are the ones that redo plays. */
  if (reading->restarted_at <= reading->stated_place)
    save->place_line_end = save->jumps->len;
  return true;
}

/* Keys that are not needed are passed over. */
static bool read_value(SaveReading *reading, const char *key, const char *value, GError **error) {
  PegsSave *save = reading->save;
  if (scan_word(&key, "move"))
    return read_move(reading, value, error);
  if (scan_word(&key, "game")) {
    if (!g_str_equal(value, "Pegs"))
      return fail(error, "this is a save of %.32s, not of Pegs", value);
  } else if (scan_word(&key, "cparams")) {
    if (!scan_size(&value, &reading->size))
      return fail(error, "expected a size such as 7x7");
  } else if (scan_word(&key, "desc") && !save->id) {
    save->id = g_strdup_printf("%" PRId64 "x%" PRId64 ":%s", POINT_PARTS(reading->size), value);
    save->id_line = reader_line(reading->reader);
  } else if (scan_word(&key, "nstates")) {
    scan_integer(&value, &reading->stated_states);
  } else if (scan_word(&key, "statepos")) {
    scan_integer(&value, &reading->stated_place);
  } else if (scan_word(&key, "restart")) {
    reading->states++;
    reading->restarted_at = reading->states;
  }
  return true;
}

/* A line is "KEY     :LENGTH:VALUE". */
static bool read_save_line(SaveReading *reading, const char *line, GError **error) {
  const char *at = line + strcspn(line, ":");
  int64_t length;
  if (!scan_char(&at, ':') || !scan_integer(&at, &length) || !scan_char(&at, ':'))
    return fail(error, "expected a line of a Pegs save file, such as \"MOVE    :7:3,1-3,3\"");
  if (length > (int64_t)strlen(at))
    return fail(error, "this line of the save file is cut short");
  g_autofree char *value = scan_rest(at);
  return read_value(reading, line, value, error);
}

bool tatham_read_save(Reader *reader, PegsSave *save, GError **error) {
  SaveReading reading = {.reader = reader, .save = save, .states = 1, .restarted_at = 1};
  save->jumps = g_array_new(false, false, sizeof(SavedJump));
  for (const char *line = reader_next(reader); line; line = reader_next(reader))
    if (!at_end(line) && !read_save_line(&reading, line, error))
      return reader_blame(reader, error);
  if (!reader_check(reader, error))
    return false;
  bool has_place = reading.stated_place >= 1 && reading.stated_place <= reading.states;
  if (!save->id || reading.states != reading.stated_states || !has_place)
    return fail_at(reader, reader_line(reader), error, "the save file is incomplete");
  return true;
}
