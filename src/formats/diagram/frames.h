/* What people and programs put around the squares: rules and bars, or the commas, brackets and
 * quotes of a list. A character that the legend names is never taken for one of these. */
#pragma once

#include "formats/diagram/row.h"
#include "formats/diagram/symbols.h"

/* Removes the lines that hold nothing else. */
bool frames_remove_rules(GArray *rows, const Legend *legend, const Reader *reader, GError **error);
/* Leaves each row with only symbols and blanks, in columns. */
bool frames_unwrap_rows(GArray *rows, const Legend *legend, const Reader *reader, GError **error);
