/* The numbers that follow a side game's name in its START. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Reads numbers from `least` to NUMBER_LIMIT, separated by blanks, commas or brackets. NULL, with
 * `usage` in the error, unless there are from `fewest` to `most`. */
GArray *numbers_read(const char *text, int64_t least, guint fewest, guint most, const char *usage,
                     GError **error);

/* From `least` to `most`, both included. */
static inline int64_t random_between(GRand *random, int64_t least, int64_t most) {
  return least + g_rand_int_range(random, 0, (gint32)(most - least + 1));
}

static inline int64_t number_at(const GArray *numbers, guint index) {
  return g_array_index(numbers, int64_t, index);
}
