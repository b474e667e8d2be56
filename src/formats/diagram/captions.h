/* The lines around a diagram that are words: a title and comments. */
#pragma once

#include "formats/diagram/remarks.h"
#include "formats/diagram/row.h"
#include "formats/diagram/symbols.h"

/* Removes comments, and a line of words that is the file's `title_line`, with its underline.
 * Returns the title, or else the comment at the top, or NULL; to be freed. Marks it and the other
 * comments in `originals`. Needs a row. */
char *captions_take_title(GArray *rows, const Legend *legend, int64_t title_line,
                          Originals *originals);
/* Refuses any line of words that is left. It may be a misspelt directive or the heading of another
 * board, and neither must pass in silence. */
bool captions_check_words(const GArray *rows, const Legend *legend, const Reader *reader,
                          GError **error);
