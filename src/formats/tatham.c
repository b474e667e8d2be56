#include "formats/tatham.h"

#include "base/scan.h"
#include "formats/notation.h"
#include "pegs/board_queries.h"

#include <string.h>

/* Pegs refuses less of either. */
enum { SMALLEST_SIDE = 4, FEWEST_PEGS = 2 };
enum { MAX_SQUARES = 4000000 };

/* "7x7", perhaps with the board's type after it, as in "7x7cross". */
static bool scan_size(const char **text, Point *size) {
  const char *at = skip_blanks(*text);
  if (!g_ascii_isdigit(*at) || !scan_integer(&at, &size->x) || g_ascii_tolower(*at++) != 'x' ||
      !g_ascii_isdigit(*at) || !scan_integer(&at, &size->y))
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
  if (!scan_size(&text, &size) || *text++ != ':')
    return fail(error,
                "only Pegs itself can use a random seed; copy the game ID, which has a colon");
  int64_t length = (int64_t)strspn(text, "PHOpho");
  if (!at_end(text + length))
    return fail(error, "square %" PRId64 " of the Pegs ID is not P, H or O", length + 1);
  if (length > MAX_SQUARES || size.x > length || size.y > length || size.x * size.y != length)
    return fail(error, "the Pegs ID is %" PRId64 " by %" PRId64 " but lists %" PRId64 " squares",
                size.x, size.y, length);
  position->pegs = board_new();
  position->squares = board_new();
  for (int64_t i = 0; i < length; i++) {
    Square square = {(int32_t)(i % size.x), (int32_t)(size.y - 1 - i / size.x)};
    board_set(position->pegs, square, g_ascii_toupper(text[i]) == 'P');
    board_set(position->squares, square, g_ascii_toupper(text[i]) != 'O');
  }
  return true;
}

bool tatham_is_save(const char *line) {
  return g_str_has_prefix(skip_blanks(line), "SAVEFILE:");
}

typedef struct {
  const Reader *reader;
  Point size;
  int64_t states, stated_states, stated_place, restarted_at;
} Save;

static bool read_move(const char *value, const Save *save, Setup *setup, GError **error) {
  Point from, to;
  Jump jump;
  if (!setup->start || !scan_point(&value, &from) || !scan_arrow(&value) ||
      !scan_point(&value, &to) || !at_end(value))
    return fail(error, "expected a move such as 3,1-3,3 after the DESC line");
  /* Pegs counts rows from the top. */
  if (!square_from_point((Point){from.x, save->size.y - 1 - from.y}, &jump.from, error) ||
      !square_from_point((Point){to.x, save->size.y - 1 - to.y}, &jump.to, error))
    return false;
  SavedJump saved = {jump, save->states - save->restarted_at - 1, reader_line(save->reader)};
  g_array_append_val(setup->jumps, saved);
  if (save->states == save->stated_place)
    setup->place_depth = saved.before + 1;
  /* Moves up to the next restart are the ones that redo plays. */
  if (save->restarted_at <= save->stated_place)
    setup->place_line_end = setup->jumps->len;
  return true;
}

/* A record is "KEY     :LENGTH:VALUE". */
static bool read_record(const char *line, Save *save, Setup *setup, GError **error) {
  const char *key = line, *at = strchr(line, ':');
  int64_t length;
  if (!at || !scan_char(&at, ':') || !scan_integer(&at, &length) || !scan_char(&at, ':'))
    return fail(error, "expected a line of a Pegs save file, such as \"MOVE    :7:3,1-3,3\"");
  g_autofree char *value = scan_rest(at);
  if (length > (int64_t)strlen(at))
    return fail(error, "this line of the save file is cut short");
  at = value;
  if (scan_word(&key, "game") && !g_str_equal(value, "Pegs"))
    return fail(error, "this is a save of %.32s, not of Pegs", value);
  if (scan_word(&key, "cparams") && !scan_size(&at, &save->size))
    return fail(error, "expected a size such as 7x7");
  if (scan_word(&key, "desc") && !setup->start) {
    setup->start = g_strdup_printf("%" PRId64 "x%" PRId64 ":%s", save->size.x, save->size.y, value);
    setup->start_line = reader_line(save->reader);
  }
  if (scan_word(&key, "nstates"))
    scan_integer(&at, &save->stated_states);
  if (scan_word(&key, "statepos"))
    scan_integer(&at, &save->stated_place);
  if (scan_word(&key, "restart"))
    save->restarted_at = ++save->states;
  if (!scan_word(&key, "move"))
    return true;
  save->states++;
  return read_move(value, save, setup, error);
}

bool tatham_read_save(Reader *reader, Setup *setup, GError **error) {
  Save save = {.reader = reader, .states = 1, .restarted_at = 1};
  setup->jumps = g_array_new(false, false, sizeof(SavedJump));
  for (const char *line; (line = reader_next(reader));)
    if (!at_end(line) && !read_record(line, &save, setup, error))
      return reader_blame(reader, error);
  if (!reader_check(reader, error))
    return false;
  return (setup->start && save.states == save.stated_states && save.stated_place >= 1 &&
          save.stated_place <= save.states) ||
         fail_at(reader, reader_line(reader), error, "the save file is incomplete");
}

static int32_t down_to_multiple_of_3(int32_t number) {
  return number - (number % 3 + 3) % 3;
}

static Rect area_of_id(const Position *position) {
  enum { MARGIN = 3 };
  Rect area = position_bounds(position);
  if (rect_is_empty(area))
    area = (Rect){0};
  if (!position->squares) {
    area = rect_grow(area, MARGIN);
    area.left = down_to_multiple_of_3(area.left);
    area.bottom = down_to_multiple_of_3(area.bottom);
  } else if (area.left >= 0 && area.bottom >= 0 && area.left < 100 && area.bottom < 100) {
    area.left = area.bottom = 0; /* keeps the coordinates of a board that came from an ID */
  }
  area.right = MAX(area.right, area.left + SMALLEST_SIDE - 1);
  area.top = MAX(area.top, area.bottom + SMALLEST_SIDE - 1);
  return area;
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
  for (Square square = {0, area.top}; square.y >= area.bottom; square.y--)
    for (square.x = area.left; square.x <= area.right; square.x++)
      g_string_append_c(out, board_has(position->pegs, square)       ? 'P'
                             : position_has_square(position, square) ? 'H'
                                                                     : 'O');
  g_string_append_c(out, '\n');
  return true;
}
