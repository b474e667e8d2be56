/* The numbers or letters with which a diagram names its rows and columns, on any side. They are
 * known by counting in steps of one, which squares never do for long. */
#pragma once

#include "formats/diagram/row.h"
#include "formats/diagram/symbols.h"

/* Whether that line is "a b c" or "1 2 3", and not a row. */
bool is_column_labels(const GArray *rows, guint index);
/* Removes the lines of them above and below. Returns whether there were any. */
bool labels_remove_columns(GArray *rows);
/* Removes those at both ends of the rows. Returns whether they count upwards from the bottom. */
bool labels_remove_rows(GArray *rows, const Legend *legend, bool has_column_labels);
