#include "games/side/sylvester/lines.h"

#include <math.h>

static const Join FIRST_LINE = {0, 1};

static Point direction_of(const Points *points, Join line) {
  return vector_between(point_at(points, line.first), point_at(points, line.second));
}

/* Twice the area of the triangle, with a sign. */
static Wide doubled_area(const Points *points, Join line, int point) {
  Point offset = vector_between(point_at(points, line.first), point_at(points, point));
  return cross_product(direction_of(points, line), offset);
}

bool is_on_line(const Points *points, Join line, int point) {
  return doubled_area(points, line, point) == 0;
}

int count_on_line(const Points *points, Join line) {
  int count = 0;
  for (int point = 0; point < point_count(points); point++)
    if (is_on_line(points, line, point))
      count++;
  return count;
}

/* -1 if there is none. */
static int first_point_off(const Points *points, Join line) {
  for (int point = 0; point < point_count(points); point++)
    if (!is_on_line(points, line, point))
      return point;
  return -1;
}

bool are_collinear(const Points *points) {
  return point_count(points) < 3 || first_point_off(points, FIRST_LINE) < 0;
}

double pair_distance(const Points *points, Pair pair) {
  Point base = direction_of(points, pair.line);
  return fabs((double)doubled_area(points, pair.line, pair.point)) /
         sqrt((double)dot_product(base, base));
}

Shift pair_foot(const Points *points, Pair pair) {
  Point base = direction_of(points, pair.line);
  double share =
      (double)doubled_area(points, pair.line, pair.point) / (double)dot_product(base, base);
  return (Shift){(float)(share * (double)base.y), (float)(-share * (double)base.x)};
}

/* A squared distance is area² / base², so two are compared by area² times the other's base². */
bool pair_is_closer(const Points *points, Pair pair, Pair other) {
  static const double ROUNDING = 1e-9;
  double ratio = pair_distance(points, pair) / pair_distance(points, other);
  if (fabs(ratio - 1) > ROUNDING)
    return ratio < 1;
  Wide area = doubled_area(points, pair.line, pair.point);
  Wide other_area = doubled_area(points, other.line, other.point);
  Point base = direction_of(points, pair.line);
  Point other_base = direction_of(points, other.line);
  return wide_product_is_less((Wide[]){ABS(area), ABS(area), dot_product(other_base, other_base)},
                              (Wide[]){ABS(other_area), ABS(other_area), dot_product(base, base)});
}

static Pair any_pair(const Points *points) {
  return (Pair){first_point_off(points, FIRST_LINE), FIRST_LINE};
}

Pair closest_pair(const Points *points) {
  Pair closest = any_pair(points);
  for (int first = 0; first < point_count(points); first++)
    for (int second = first + 1; second < point_count(points); second++)
      for (int point = 0; point < point_count(points); point++) {
        Pair pair = {point, {first, second}};
        if (!is_on_line(points, pair.line, point) && pair_is_closer(points, pair, closest))
          closest = pair;
      }
  return closest;
}

/* A line with many points makes the best start, since there is then something to show. */
Pair opening_pair(const Points *points, int point) {
  enum { MOST_CANDIDATES = 24 /* points to try the lines through */ };
  int candidates = MIN(point_count(points), MOST_CANDIDATES);
  Pair best = any_pair(points);
  int most_on_line = 0;
  for (int first = 0; first < candidates; first++)
    for (int second = first + 1; second < candidates; second++) {
      Join line = {first, second};
      Pair pair = {point >= 0 ? point : first_point_off(points, line), line};
      int on_line = count_on_line(points, line);
      if (on_line > most_on_line && !is_on_line(points, line, pair.point)) {
        best = pair;
        most_on_line = on_line;
      }
    }
  return best;
}

/* Looks for B and C among the points of the line that lie from the foot on, along `direction`. */
static bool find_closer_towards(const Points *points, Pair pair, Point direction, Pair *closer) {
  Point p = point_at(points, pair.point);
  int nearest = -1;
  int farthest = -1;
  Wide least = 0;
  Wide most = 0;
  for (int point = 0; point < point_count(points); point++) {
    /* In proportion to the distance from the foot. */
    Wide along = dot_product(direction, vector_between(p, point_at(points, point)));
    if (along < 0 || !is_on_line(points, pair.line, point))
      continue;
    if (nearest < 0 || along < least) {
      nearest = point;
      least = along;
    }
    if (farthest < 0 || along > most) {
      farthest = point;
      most = along;
    }
  }
  if (nearest == farthest)
    return false;
  *closer = (Pair){nearest, {pair.point, farthest}};
  return true;
}

bool find_closer_pair(const Points *points, Pair pair, Pair *closer) {
  if (count_on_line(points, pair.line) == 2)
    return false;
  Point forwards = direction_of(points, pair.line);
  Point backwards = {-forwards.x, -forwards.y};
  return find_closer_towards(points, pair, backwards, closer) ||
         find_closer_towards(points, pair, forwards, closer);
}

/* Each three points are tried once, in order. By the end of a line's own turn, every three that
 * include its two have been tried. */
static void list_two_point_lines(const Points *points, GArray *lines) {
  int count = point_count(points);
  bool has_third[MOST_POINTS_TO_LIST_LINES][MOST_POINTS_TO_LIST_LINES] = {0};
  for (int first = 0; first < count; first++)
    for (int second = first + 1; second < count; second++) {
      Join line = {first, second};
      for (int third = second + 1; third < count; third++)
        if (is_on_line(points, line, third)) {
          has_third[first][second] = true;
          has_third[first][third] = true;
          has_third[second][third] = true;
        }
      if (!has_third[first][second])
        g_array_append_val(lines, line);
    }
}

static Join end_of_descent(const Points *points) {
  Pair pair = any_pair(points);
  Pair closer;
  while (find_closer_pair(points, pair, &closer))
    pair = closer;
  return pair.line;
}

GArray *find_two_point_lines(const Points *points) {
  GArray *lines = g_array_new(false, false, sizeof(Join));
  if (can_list_lines(points)) {
    list_two_point_lines(points, lines);
  } else {
    Join line = end_of_descent(points);
    g_array_append_val(lines, line);
  }
  return lines;
}
