/* The characters of a diagram: those with a usual meaning, those that a `symbols` line names, and
 * how often a diagram uses each. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <string.h>

typedef enum {
  MEANS_PEG,
  MEANS_EMPTY,
  MEANS_NO_SQUARE,
  MEANINGS,
  MEANS_UNKNOWN = MEANINGS,
} Meaning;

enum {
  MINUS_ONE = 0x7f, /* stands for the two characters of -1, so that every symbol has one */
  FIRST_NON_ASCII = 0x80,
  MAX_SYMBOLS = 16,
  MOST_SYMBOLS_IN_A_ROW = 4, /* a line with more different characters may be words */
  ALL_CORNERS = 4,
};

#define HOW_TO_DRAW "draw it with o for a peg, . for an empty square and # for no square"
#define DIGITS "0123456789"

/* `set` may be NULL. */
static inline bool is_among(const char *set, gunichar character) {
  if (!set || !character)
    return false;
  if (character < FIRST_NON_ASCII)
    return strchr(set, (int)character) != NULL;
  return g_utf8_strchr(set, -1, character) != NULL;
}

static inline bool is_minus_one(const char *text) {
  return text[0] == '-' && text[1] == '1';
}

/* Whether the text has no character outside `set`. True if it is empty. */
static inline bool consists_of(const char *text, const char *set) {
  return text[strspn(text, set)] == '\0';
}

/* The words of a `symbols` line; all NULL without one. */
typedef struct {
  char *symbols[MEANINGS];
} Legend;

/* `text` is what follows the word "symbols". */
bool legend_read(Legend *legend, const char *text, GError **error);
void legend_clear(Legend *legend);
bool legend_is_given(const Legend *legend);
Meaning legend_meaning(const Legend *legend, gunichar symbol);
bool legend_names(const Legend *legend, gunichar symbol);

Meaning symbol_usual_meaning(gunichar symbol);
/* Whether authors use it for pegs about as often as for empty squares. */
bool symbol_is_disputed(gunichar symbol);
/* Whether it has a usual meaning or a disputed one. */
bool symbol_is_common(gunichar symbol);
/* Whether it is common, or the legend names it. */
bool symbol_is_known(const Legend *legend, gunichar symbol);
/* Appends it as its author wrote it. */
void symbol_append(gunichar symbol, GString *out);

/* Blanks are not counted. */
int64_t count_characters(const char *text);
/* A quick look that spares large diagrams the slow ones: true only if the text has nothing but
 * known symbols, blanks and the commonest frames. */
bool is_plain_row(const char *text, const Legend *legend);
/* Whether a letter that is no symbol touches a different letter or a digit. */
bool has_word(const char *text, const Legend *legend);

typedef struct {
  gunichar symbol;
  int64_t count, first_line;
  int corners;   /* how many of the drawing's four it stands in */
  bool enclosed; /* somewhere it has other symbols to its left and right */
  Meaning meaning;
} SymbolUse;

/* How a diagram uses its symbols. */
typedef struct {
  SymbolUse uses[MAX_SYMBOLS];
  int count;
  bool blank_corner; /* on the left, since rows may be short */
  bool blank_inside; /* between two symbols of a row */
} Census;

/* NULL if the diagram lacks the symbol. */
static inline SymbolUse *census_find(Census *census, gunichar symbol) {
  for (int i = 0; i < census->count; i++)
    if (census->uses[i].symbol == symbol)
      return &census->uses[i];
  return NULL;
}

/* How many squares have that meaning, and how many different symbols do. */
int64_t census_total(const Census *census, Meaning meaning);
int census_symbols(const Census *census, Meaning meaning);
