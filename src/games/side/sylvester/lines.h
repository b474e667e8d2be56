/* Lines through Points, and Kelly's proof of the Sylvester-Gallai theorem: if the points are not
 * all on one line, some line passes through exactly two.
 *
 * Take a point P and a line that misses it. If the line has three points, two lie on one side of
 * the foot Q of the perpendicular from P, counting Q as either side. Call the nearer B and the
 * farther C. Then B is closer to the line PC than P is to the line BC:
 *
 *               P
 *               │ ` .
 *               │     ` .
 *               │      /  ` .
 *     ────●─────Q─────B────────C────
 *
 * There are finitely many such pairs of a point and a line, so this descent must end.
 *
 * All is exact but pair_distance and pair_foot. Points are given by their indices. */
#pragma once

#include "games/side/points/points.h"

/* Listing every two-point line takes cubic time. */
enum { MOST_POINTS_TO_LIST_LINES = 100 };

/* The line through two different points. */
typedef struct {
  int first, second;
} Join;

/* A point, and a line that misses it. */
typedef struct {
  int point;
  Join line;
} Pair;

bool is_on_line(const Points *points, Join line, int point);
int count_on_line(const Points *points, Join line);
bool are_collinear(const Points *points);

/* The rest are for points that are not collinear. */

double pair_distance(const Points *points, Pair pair);
/* From the pair's point to the foot of its perpendicular, in squares. */
Shift pair_foot(const Points *points, Pair pair);
bool pair_is_closer(const Points *points, Pair pair, Pair other);
/* Needs can_list_lines. */
Pair closest_pair(const Points *points);
/* A pair to begin the descent from: with `point` if it can be, which is -1 if any will do. */
Pair opening_pair(const Points *points, int point);
/* One step of the descent: B, with the line from P to C. False if the line has only two points. */
bool find_closer_pair(const Points *points, Pair pair, Pair *closer);

static inline bool can_list_lines(const Points *points) {
  return point_count(points) <= MOST_POINTS_TO_LIST_LINES;
}

/* Lines through exactly two points, as an array of Join to be freed: all of them if can_list_lines,
 * and otherwise one that the descent ends at. */
GArray *find_two_point_lines(const Points *points);
