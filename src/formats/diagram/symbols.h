/* What the characters of a diagram mean. Authors use o, x and the dot both ways round, so a diagram
 * is read only where its file or its shape leaves no doubt. Otherwise it is refused, with the
 * `symbols` lines that would settle the matter. */
#pragma once

#include "system/reader.h"

#include <string.h>

typedef enum { MEANS_PEG, MEANS_EMPTY, MEANS_NO_SQUARE, MEANINGS } Meaning;

enum {
  MINUS_ONE = 0x7f, /* stands for the two characters of -1, so that every symbol has one */
  MAX_SYMBOLS = 16,
};

#define HOW_TO_DRAW "draw it with o for a peg, . for an empty square and # for no square"

/* The words of a `symbols` line; all NULL without one. */
typedef struct {
  char *symbols[MEANINGS];
} Legend;

/* `text` is what follows the word "symbols". */
bool legend_read(Legend *legend, const char *text, GError **error);
void legend_clear(Legend *legend);
bool legend_names(const Legend *legend, gunichar symbol);

/* Whether the symbol is a usual one, or one that the legend names. */
bool symbol_is_known(const Legend *legend, gunichar symbol);

/* `set` may be NULL. */
static inline bool is_among(const char *set, gunichar character) {
  if (!set || !character)
    return false;
  return character < 0x80 ? strchr(set, (int)character) : g_utf8_strchr(set, -1, character);
}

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

/* Gives each use its meaning. `is_deliberate` says that the file is known to follow lastpeg's own
 * conventions, so that a board with hardly a peg is no cause for doubt. */
bool census_interpret(Census *census, const Legend *legend, bool is_deliberate,
                      const Reader *reader, GError **error);
/* How many characters have that meaning. */
int64_t census_total(const Census *census, Meaning meaning);
