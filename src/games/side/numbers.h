/* The numbers that follow a side game's name in its START. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Reads numbers from `least` to NUMBER_LIMIT, separated by blanks, commas or brackets. NULL, with
 * `usage` in the error, unless there are from `fewest` to `most`. */
GArray *numbers_read(const char *text, int64_t least, guint fewest, guint most, const char *usage,
                     GError **error);

static inline int64_t number_at(const GArray *numbers, guint index) {
  return g_array_index(numbers, int64_t, index);
}
