/* Reads words, numbers and points as people type them. Each function skips blanks first, moves
 * `*text` past what it read, and leaves it alone when it returns false. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

/* Blanks are spaces, tabs and no-break spaces. */
static inline const char *skip_blanks(const char *text) {
  while (*text == ' ' || *text == '\t' || (text[0] == '\xc2' && text[1] == '\xa0'))
    text += *text == '\xc2' ? 2 : 1;
  return text;
}

/* True at the end of the line or of all but its `;` comment. */
static inline bool at_end(const char *text) {
  text = skip_blanks(text);
  return !*text || *text == ';';
}

static inline bool scan_char(const char **text, char wanted) {
  const char *at = skip_blanks(*text);
  if (*at == wanted)
    *text = at + 1;
  return *at == wanted;
}

/* A whole word, in any letter case. */
bool scan_word(const char **text, const char *word);
/* A number beyond NUMBER_LIMIT reads as one past it, so a range check refuses it. */
bool scan_integer(const char **text, int64_t *number);
/* "(3,-4)" or "3,-4". */
bool scan_point(const char **text, Point *point);
/* "->" and its look-alikes, "to", or a dash that is not a minus sign. */
bool scan_arrow(const char **text);
/* All of `text` as up, down, left or right, giving a unit step. */
bool scan_direction(const char *text, Point *step);
/* The text up to the next blank, to be freed; empty at the end. */
char *scan_token(const char **text);
/* The rest of the line without its comment and outer blanks, to be freed. */
char *scan_rest(const char *text);
