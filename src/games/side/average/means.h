/* What the two games of `average` share. Positive whole numbers on all lattice points, each the
 * mean of its four neighbours, are all equal. */
#pragma once

#include "game/kind.h"

enum { NEIGHBOURS = 4 };

static inline Point neighbour(Point point, int which) {
  static const Point steps[NEIGHBOURS] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  return (Point){point.x + steps[which].x, point.y + steps[which].y};
}

/* The hook `answer`, which is the same whatever has been played. */
static inline bool means_answer(const void *state, GString *out, GError **error) {
  g_string_append(out, "answer: all labels are equal\n"
                       "A least label exists. It is the mean of four labels that are no smaller, "
                       "so they equal it.\n"
                       "The same then holds for each of them, and so on to every point.\n");
  return true;
}
