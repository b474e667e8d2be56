#include "formats/notation.h"

#include "base/text.h"
#include "pegs/board_queries.h"
#include "pegs/construction.h"

#include <stdlib.h>
#include <string.h>

bool square_from_point(Point point, Square *square, GError **error) {
  if (imaxabs(point.x) > COORDINATE_LIMIT || imaxabs(point.y) > COORDINATE_LIMIT)
    return fail_out_of_range(error);
  *square = (Square){(int32_t)point.x, (int32_t)point.y};
  return true;
}

/* "d4" reads as (3,3), counted from the top left. */
static bool scan_lettered(const char **text, Point *offset) {
  const char *letter = skip_blanks(*text);
  const char *at = letter + 1;
  if (!g_ascii_isalpha(*letter) || !g_ascii_isdigit(*at) || !scan_integer(&at, &offset->y))
    return false;
  *offset = (Point){g_ascii_tolower(*letter) - 'a', offset->y - 1};
  *text = at;
  return true;
}

bool scan_square(const char **text, Rect lettered, Square *square, GError **error) {
  Point point;
  if (scan_point(text, &point))
    return square_from_point(point, square, error);
  if (!scan_lettered(text, &point)) {
    if (at_end(*text))
      return fail(error, "a square such as (2,0) is missing at the end");
    g_autofree char *excerpt = text_excerpt(*text);
    return fail(error, "expected a square such as (2,0) at \"%s\"", excerpt);
  }
  if (rect_is_empty(lettered))
    return fail(error, "squares such as d4 need a bounded board; here write (x,y)");
  return square_from_point((Point){lettered.left + point.x, lettered.top - point.y}, square, error);
}

Rect position_lettered(const Position *position) {
  return position->squares ? board_bounds(position->squares) : RECT_EMPTY;
}

bool scan_rect(const char *text, Rect lettered, Rect *rect, GError **error) {
  Square first, last;
  if (!scan_square(&text, lettered, &first, error))
    return false;
  last = first;
  if (!at_end(text) && !scan_square(&text, lettered, &last, error))
    return false;
  if (!at_end(text))
    return fail(error, "a rectangle is given by two opposite corners");
  *rect = rect_between(first, last);
  return true;
}

bool looks_like_block(const char *text) {
  int64_t side;
  return scan_integer(&text, &side) && at_end(text + strspn(text, "0123456789xX×*.,- "));
}

static bool scan_times(const char **text) {
  const char *at = skip_blanks(*text);
  if (!g_str_has_prefix(at, "×"))
    return scan_char(text, 'x') || scan_char(text, 'X') || scan_char(text, '*');
  *text = at + strlen("×");
  return true;
}

/* "8" or "5x7", as a whole word. */
static bool scan_sides(const char **text, Point *size) {
  if (!scan_integer(text, &size->x))
    return false;
  size->y = size->x;
  if (scan_times(text) && !scan_integer(text, &size->y))
    return false;
  return at_end(*text) || skip_blanks(*text) != *text;
}

bool scan_block(const char **text, Point *size, GError **error) {
  if (!scan_sides(text, size))
    return fail(error, "a size is a whole number such as 8, or two as in 5x7");
  if (MIN(size->x, size->y) < 1 || MAX(size->x, size->y) > BLOCK_MAX_SIDE)
    return fail(error, "a block's sides run from 1 to the limit of %d", BLOCK_MAX_SIDE);
  return true;
}

/* Skips "12", "12.", "12)" or "12:", but not the x of "12 , 3". */
static const char *skip_move_number(const char *text) {
  const char *end = text + strspn(text, "0123456789");
  if (end == text)
    return text;
  if (*end == '.' || *end == ')' || *end == ':')
    return end + 1;
  const char *next = skip_blanks(end);
  return next > end && *next != ',' ? end : text;
}

/* Skips blanks, a move's number and the word "jump". */
static const char *skip_label(const char *text) {
  text = skip_blanks(text);
  if (*text == '(')
    return text;
  text = skip_move_number(text);
  scan_word(&text, "jump");
  return text;
}

bool looks_like_jumps(const char *text) {
  Point point;
  text = skip_blanks(skip_label(text));
  bool bracketed = *text == '(';
  /* Three numbers in brackets are a row of a diagram. */
  const char *inside = text + 1;
  if (bracketed && scan_point(&inside, &point))
    return !scan_char(&inside, ',');
  if (bracketed && scan_integer(&inside, &point.x))
    return true;
  if (!scan_point(&text, &point) && !scan_lettered(&text, &point))
    return false;
  return scan_arrow(&text) || scan_point(&text, &point) || scan_lettered(&text, &point);
}

bool looks_like_lettered_jumps(const char *text) {
  return looks_like_jumps(text) && g_ascii_isalpha(*skip_blanks(skip_label(text)));
}

/* One letter, or a number of one or two digits. */
static bool scan_hole_name(const char **text) {
  enum { MOST_DIGITS = 2 };
  const char *at = skip_blanks(*text);
  size_t length = g_ascii_isalpha(*at) ? 1 : strspn(at, "0123456789");
  if (!length || length > MOST_DIGITS || g_ascii_isalnum(at[length]))
    return false;
  *text = at + length;
  return true;
}

bool looks_like_foreign_jump(const char *text) {
  text = skip_label(text);
  const char *first = skip_blanks(text);
  if (!scan_hole_name(&text) || !scan_arrow(&text))
    return false;
  const char *second = skip_blanks(text);
  return g_ascii_isalpha(*first) == g_ascii_isalpha(*second) && scan_hole_name(&text);
}

bool fail_foreign_jump(const char *text, GError **error) {
  g_autofree char *excerpt = text_excerpt(text);
  return fail(error,
              "\"%s\" is in a notation that is not read; write a jump as d2-d4, with column a at "
              "the left and row 1 at the top, or as (3,5) -> (3,3)",
              excerpt);
}

/* A list may end in a comma or a full stop. */
static inline bool scan_landing(const char **text, Rect lettered, Square *square, GError **error) {
  if (!scan_square(text, lettered, square, error))
    return false;
  const char *after = *text;
  if ((scan_char(&after, ',') || scan_char(&after, '.')) && at_end(after))
    *text = after;
  return true;
}

bool scan_jump(const char **text, const Board *pegs, Rect lettered, const Square *landed,
               Jump *jump, GError **error) {
  bool may_be_chain = landed && !scan_char(text, ',');
  if (may_be_chain && scan_arrow(text)) {
    jump->from = *landed;
    return scan_landing(text, lettered, &jump->to, error);
  }

  const char *first = skip_label(*text);
  if (*skip_blanks(first) != '(' && !rect_is_empty(lettered) && looks_like_foreign_jump(*text))
    return fail_foreign_jump(*text, error);
  if (first != skip_blanks(*text))
    may_be_chain = false;
  *text = first;
  if (!scan_square(text, lettered, &jump->from, error))
    return false;
  bool has_arrow = scan_arrow(text);
  /* In "0,0 2,0 2,2" only the board can tell a chain from a new jump: a chain lands on an empty
   * square, and a new jump leaves a full one. */
  if (may_be_chain && !has_arrow && (at_end(*text) || !board_has(pegs, jump->from))) {
    *jump = (Jump){*landed, jump->from};
    return true;
  }
  return scan_landing(text, lettered, &jump->to, error);
}

/* Writes no terminator, and returns the end. */
static char *put_square(char *out, Square square) {
  *out++ = '(';
  out = text_put_integer(out, square.x);
  *out++ = ',';
  out = text_put_integer(out, square.y);
  *out++ = ')';
  return out;
}

void square_format(Square square, GString *out) {
  char text[SQUARE_NAME_SIZE];
  g_string_append_len(out, text, put_square(text, square) - text);
}

char *jump_put(char *out, Jump jump) {
  static const char ARROW[] = {' ', '-', '>', ' '};
  out = put_square(out, jump.from);
  memcpy(out, ARROW, sizeof ARROW);
  return put_square(out + sizeof ARROW, jump.to);
}

void jump_format(Jump jump, GString *out) {
  char text[JUMP_NAME_SIZE];
  g_string_append_len(out, text, jump_put(text, jump) - text);
}

bool has_lettered_names(Rect lettered) {
  return !rect_is_empty(lettered) && rect_width(lettered) <= LETTERED_COLUMNS;
}

static bool is_lettered(Square square, Rect lettered) {
  return has_lettered_names(lettered) && rect_contains(lettered, square);
}

const char *square_write_name(Square square, Rect lettered, char name[SQUARE_NAME_SIZE]) {
  if (is_lettered(square, lettered)) {
    name[0] = (char)('a' + square.x - lettered.left);
    *text_put_integer(name + 1, (int64_t)lettered.top - square.y + 1) = '\0';
  } else {
    *put_square(name, square) = '\0';
  }
  return name;
}

const char *jump_write_name(Jump jump, Rect lettered, char name[JUMP_NAME_SIZE]) {
  char from[SQUARE_NAME_SIZE], to[SQUARE_NAME_SIZE];
  char *end = stpcpy(name, square_write_name(jump.from, lettered, from));
  end = stpcpy(end, is_lettered(jump.from, lettered) ? "-" : " → ");
  stpcpy(end, square_write_name(jump.to, lettered, to));
  return name;
}
