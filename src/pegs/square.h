/* Squares, rectangles, jumps and colours. y points upwards. */
#pragma once

#include <glib.h>
#include <inttypes.h>
#include <stdbool.h>

/* Pegs stand within this distance of both axes, so the difference of two coordinates fits. */
enum { COORDINATE_LIMIT = 1000000000 };

typedef struct {
  int32_t x, y;
} Square;

typedef struct {
  Square from, to;
} Jump;

/* A "way" is an index into DIRECTIONS. */
enum { WAY_RIGHT, WAY_LEFT, WAY_UP, WAY_DOWN, WAY_COUNT };
static const Square DIRECTIONS[WAY_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static inline int way_opposite(int way) {
  return way ^ 1;
}

/* One of the two ways at right angles. */
static inline int way_perpendicular(int way) {
  return way ^ 2;
}

/* Includes all four edges. Empty when left > right or bottom > top. */
typedef struct {
  int32_t left, bottom, right, top;
} Rect;

#define RECT_EMPTY ((Rect){INT32_MAX / 2, INT32_MAX / 2, -INT32_MAX / 2, -INT32_MAX / 2})
#define RECT_ALL ((Rect){-COORDINATE_LIMIT, -COORDINATE_LIMIT, COORDINATE_LIMIT, COORDINATE_LIMIT})

/* For printf: printf("at " SQUARE_FORMAT, SQUARE_PARTS(square)). */
#define SQUARE_FORMAT "(%d,%d)"
#define SQUARE_PARTS(square) (square).x, (square).y

typedef enum {
  COLOURING_SUM,        /* (x+y) mod 3: A, B, C */
  COLOURING_DIFFERENCE, /* (x-y) mod 3 */
  COLOURING_CHESS,      /* (x+y) mod 2 */
  COLOURINGS,
} Colouring;

static inline int colouring_size(Colouring colouring) {
  return colouring == COLOURING_CHESS ? 2 : 3;
}

/* Adds a multiple of six that makes a coordinate, or the sum of two, positive. */
static inline uint32_t lifted(int32_t number) {
  return (uint32_t)number + 2147483646U;
}

static inline int square_colour(Square square, Colouring colouring) {
  if (colouring == COLOURING_DIFFERENCE)
    return (int)(lifted(square.x - square.y) % 3);
  if (colouring == COLOURING_CHESS)
    return (int)(lifted(square.x + square.y) % 2);
  return (int)(lifted(square.x + square.y) % 3);
}

static inline bool square_equal(Square a, Square b) {
  return a.x == b.x && a.y == b.y;
}

static inline Square square_step(Square square, Square direction, int32_t times) {
  return (Square){square.x + direction.x * times, square.y + direction.y * times};
}

/* Coordinates of one's own: `across` and `up` are perpendicular unit steps. */
typedef struct {
  Square origin, across, up;
} Axes;

static inline Square axes_square(Axes axes, int32_t x, int32_t y) {
  return square_step(square_step(axes.origin, axes.across, x), axes.up, y);
}

static inline Square jump_over(Jump jump) {
  return (Square){(jump.from.x + jump.to.x) >> 1, (jump.from.y + jump.to.y) >> 1};
}

static inline bool jump_equal(Jump a, Jump b) {
  return square_equal(a.from, b.from) && square_equal(a.to, b.to);
}

static inline Rect rect_between(Square a, Square b) {
  return (Rect){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline Rect rect_of_square(Square square) {
  return (Rect){square.x, square.y, square.x, square.y};
}

static inline bool rect_is_empty(Rect rect) {
  return rect.left > rect.right || rect.bottom > rect.top;
}

static inline int64_t rect_width(Rect rect) {
  return (int64_t)rect.right - rect.left + 1;
}

static inline int64_t rect_height(Rect rect) {
  return (int64_t)rect.top - rect.bottom + 1;
}

static inline int64_t rect_area(Rect rect) {
  return rect_is_empty(rect) ? 0 : rect_width(rect) * rect_height(rect);
}

static inline bool rect_equal(Rect a, Rect b) {
  return a.left == b.left && a.bottom == b.bottom && a.right == b.right && a.top == b.top;
}

static inline bool rect_contains(Rect rect, Square square) {
  return square.x >= rect.left && square.x <= rect.right && square.y >= rect.bottom &&
         square.y <= rect.top;
}

static inline Rect rect_intersect(Rect a, Rect b) {
  return (Rect){MAX(a.left, b.left), MAX(a.bottom, b.bottom), MIN(a.right, b.right),
                MIN(a.top, b.top)};
}

static inline Rect rect_union(Rect a, Rect b) {
  return (Rect){MIN(a.left, b.left), MIN(a.bottom, b.bottom), MAX(a.right, b.right),
                MAX(a.top, b.top)};
}

static inline bool rect_within(Rect inner, Rect outer) {
  return rect_equal(rect_union(inner, outer), outer);
}

static inline Rect rect_grow(Rect rect, int32_t margin) {
  return (Rect){rect.left - margin, rect.bottom - margin, rect.right + margin, rect.top + margin};
}
