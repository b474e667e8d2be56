/* Lines of numbers around a diagram: its size, which is passed over, or a count or a square, which
 * is refused. Either could pass for a short row of digits. */
#pragma once

#include "formats/diagram/row.h"

/* The numbers above a diagram. */
typedef struct {
  int64_t numbers[2];
  int count; /* may be more than `numbers` holds */
  Row row;   /* the first line of them */
} StatedSize;

/* Leaves at least one row, if there was one. */
StatedSize sizes_take(GArray *rows);
/* Refuses numbers that are not the diagram's size. */
bool sizes_check(StatedSize size, int64_t width, int64_t height, const Reader *reader,
                 GError **error);
/* Refuses a line of numbers below it. */
bool sizes_check_footer(const GArray *rows, const Reader *reader, GError **error);
