/* Squares and jumps as text. */
#pragma once

#include "base/scan.h"
#include "formats/limits.h"
#include "pegs/position.h"

/* Refuses a point beyond COORDINATE_LIMIT. */
bool square_from_point(Point point, Square *square, GError **error);

/* The rectangle whose top left square the books call a1; empty on the infinite board. */
Rect position_lettered(const Position *position);

/* Reads "(x,y)", "x,y" or the books' "d4". `lettered` is the bounded board, whose top left square
 * is a1; it is empty on the infinite board. */
bool scan_square(const char **text, Rect lettered, Square *square, GError **error);
/* Reads a square or two, and the end of the line, as the rectangle between them. */
bool scan_rect(const char *text, Rect lettered, Rect *rect, GError **error);

/* Whether the text is all a size, "8" or "5x7", or a faulty attempt at one. */
bool looks_like_block(const char *text);
/* Reads a size, and refuses a side that is not from 1 to BLOCK_MAX_SIDE. */
bool scan_block(const char **text, Point *size, GError **error);

/* Whether a line begins as a list of jumps does. */
bool looks_like_jumps(const char *text);
/* The same, in the books' notation. */
bool looks_like_lettered_jumps(const char *text);
/* Whether it begins with a jump between numbered or lettered holes, such as 42-44 or e-x. Books
 * differ on which hole is which, so these are not read. */
bool looks_like_foreign_jump(const char *text);
/* Says so, names the notations that are read, and returns false. */
bool fail_foreign_jump(const char *text, GError **error);
/* Reads the next jump of a list. `landed` is where the jump before it on the same line landed, or
 * NULL; a chain goes on from there. `pegs` are those before the jump. */
bool scan_jump(const char **text, const Board *pegs, Rect lettered, const Square *landed,
               Jump *jump, GError **error);

/* Appends "(0,1)". */
void square_format(Square square, GString *out);
/* Appends "(0,1) -> (0,-1)". */
void jump_format(Jump jump, GString *out);
/* The same in under JUMP_NAME_SIZE characters, with no terminator. Returns the end. */
char *jump_put(char *out, Jump jump);

enum {
  LETTERED_COLUMNS = 26,
  SQUARE_NAME_SIZE = 32, /* with the terminator */
  JUMP_NAME_SIZE = 2 * SQUARE_NAME_SIZE,
};

/* Whether squares are shown in the books' notation: the board is bounded, and has a letter for
 * each column. */
bool has_lettered_names(Rect lettered);
/* Writes "d4", or "(3,3)" where the square has no such name, and returns `name`. */
const char *square_write_name(Square square, Rect lettered, char name[SQUARE_NAME_SIZE]);
/* Writes "d2-d4" or "(3,5) → (3,3)", and returns `name`. */
const char *jump_write_name(Jump jump, Rect lettered, char name[JUMP_NAME_SIZE]);
