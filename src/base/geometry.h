/* Points of the lattice that any game may use, out to 10^18. The jump game's Square and Rect are
 * the same ideas in 32 bits, which is what makes its board small and fast. y points upwards. */
#pragma once

#include <glib.h>
#include <inttypes.h>
#include <stdbool.h>

#define NUMBER_LIMIT INT64_C(1000000000000000000)

typedef struct {
  int64_t x, y;
} Point;

/* For printf: printf("at " POINT_FORMAT, POINT_PARTS(point)). */
#define POINT_FORMAT "(%" PRId64 ",%" PRId64 ")"
#define POINT_PARTS(point) (point).x, (point).y

/* Includes all four edges. */
typedef struct {
  Point low, high;
} Box;

static inline bool point_equal(Point a, Point b) {
  return a.x == b.x && a.y == b.y;
}

static inline bool box_contains(Box box, Point point) {
  return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
         point.y <= box.high.y;
}

static inline bool box_is_empty(Box box) {
  return box.low.x > box.high.x || box.low.y > box.high.y;
}

static inline Box box_intersect(Box a, Box b) {
  return (Box){{MAX(a.low.x, b.low.x), MAX(a.low.y, b.low.y)},
               {MIN(a.high.x, b.high.x), MIN(a.high.y, b.high.y)}};
}

static const Box BOX_EMPTY = {{1, 1}, {0, 0}};

static inline Box box_union(Box a, Box b) {
  if (box_is_empty(a) || box_is_empty(b))
    return box_is_empty(a) ? b : a;
  return (Box){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
               {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

static inline Box box_grow(Box box, int64_t by) {
  return (Box){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

static inline bool box_within(Box inner, Box outer) {
  return box_is_empty(inner) || (box_contains(outer, inner.low) && box_contains(outer, inner.high));
}

/* The point of `box` that is nearest to `point`. */
static inline Point box_clamp(Box box, Point point) {
  return (Point){CLAMP(point.x, box.low.x, box.high.x), CLAMP(point.y, box.low.y, box.high.y)};
}
