/* Positions drawn as rows of characters. Lines are gathered first, because what a symbol means
 * and how far apart the squares are can only be told from all of them. */
#pragma once

#include "base/reader.h"
#include "pegs/position.h"

typedef enum { EXTENT_UNSTATED, EXTENT_BOUNDED, EXTENT_INFINITE } Extent;
typedef enum { MEANS_PEG, MEANS_EMPTY, MEANS_NO_SQUARE, MEANINGS } Meaning;

typedef struct {
  GString *text; /* the lines, each ended by a newline */
  GArray *rows;  /* where each starts, and its line number */
  Extent extent;
  bool has_origin;
  Square origin;
  char *symbols[MEANINGS]; /* from a `symbols` line, or all NULL */
} Diagram;

Diagram diagram_new(void);
void diagram_clear(Diagram *diagram);

/* Whether the line is made of the usual symbols alone. */
bool diagram_is_row(const char *line);
bool diagram_add_line(Diagram *diagram, const char *line, int64_t number, GError **error);
/* Removes from the top a line of words that is the file's `first_line`, and comments that begin
 * with "# ". Returns the first of them, or NULL. */
char *diagram_take_title(Diagram *diagram, int64_t first_line);
/* Needs at least one row. `reader` lends its name to errors. */
bool diagram_read(const Diagram *diagram, const Reader *reader, Position *position, GError **error);

/* Whether a diagram of `area` is within the limits on reading one. */
bool diagram_can_hold(Rect area);
void diagram_write(const Position *position, Rect area, GString *out);
