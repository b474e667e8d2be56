/* Making text fit to print. Results are to be freed unless said otherwise. */
#pragma once

#include <glib.h>
#include <inttypes.h>
#include <stdbool.h>

/* Valid UTF-8 in which a tab has become a space, and every other control character but the
 * newline `?`, as has any character that XML forbids. */
char *text_printable(const char *text);
/* The same on one line, and short enough for a title. */
char *text_label(const char *text);
/* The start of some input, to quote in a message. */
char *text_excerpt(const char *text);
/* The nearest ASCII character. */
char text_ascii(gunichar glyph);
/* The same for prose, where a few signs take more than one character and marks take none. */
char *text_to_ascii(const char *text);
/* Terminal columns: 0, 1 or 2 for a character. */
int glyph_width(gunichar glyph);
/* Whether a character of no width is part of the spelling of the one before. Those that choose or
 * join emoji are not: terminals disagree on how wide the result is. */
bool glyph_combines(gunichar glyph);
int text_width(const char *text);
/* Breaks at spaces into lines of at most `width` columns, keeping newlines, and keeping a
 * formula such as "a + b ≤ 3" whole if it can. */
GStrv text_wrap(const char *text, int width);
/* How many lines that makes of any text, once it is printable. */
int text_rows(const char *text, int width);

/* Writes at most 20 characters and no terminator, and returns the end. Far faster than printf. */
char *text_put_integer(char *out, int64_t number);
/* The characters that it would write, with the sign. */
int text_integer_width(int64_t number);

static inline const char *plural(int64_t count) {
  return count == 1 ? "" : "s";
}
