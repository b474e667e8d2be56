/* Words and numbers that share a line with a row:
 *
 *   Start: ooo        oo.  <- top row        oooo   4
 *          o.o        ooo                    o.oo   3
 *
 * They are refused by name. Left alone, a first row would pass for a title and be lost, and in any
 * other row they would pass for symbols. */
#pragma once

#include "formats/diagram/row.h"
#include "formats/diagram/symbols.h"

/* Refuses words beside a row. The title and comments must still be among the rows, and a line that
 * is `title_line` is also told how to become a title. */
bool notes_check_words(const GArray *rows, const Legend *legend, int64_t title_line,
                       const Reader *reader, GError **error);
/* Refuses numbers to the right of the rows. Labels must have been removed. */
bool notes_check_numbers(const GArray *rows, const Legend *legend, const Reader *reader,
                         GError **error);
