/* Distinct points that the player adds, drops and moves: the board of `sylvester` and `shooting`.
 */
#pragma once

#include "game/kind.h"
#include "games/side/wide.h"

enum { MOST_POINTS = 5000 };

/* There is always at least one. They keep their order, and so their indices, but for drops. */
typedef struct {
  GArray *array;
} Points;

typedef enum {
  MOVE_ADD,   /* a point at `to` */
  MOVE_DROP,  /* the point at `from`; `amount` is its index, so that it can be put back there */
  MOVE_SHIFT, /* the point at `from`, to `to` */
  MOVE_ARGUE, /* a step of the game's proof, which the game itself reads, writes and plays */
} PointMoveKind;

static inline int point_count(const Points *points) {
  return (int)points->array->len;
}

static inline Point point_at(const Points *points, int index) {
  return g_array_index(points->array, Point, index);
}

static inline Point vector_between(Point from, Point to) {
  return (Point){to.x - from.x, to.y - from.y};
}

static inline Wide dot_product(Point u, Point v) {
  return (Wide)u.x * v.x + (Wide)u.y * v.y;
}

static inline Wide cross_product(Point u, Point v) {
  return (Wide)u.x * v.y - (Wide)u.y * v.x;
}

static inline Wide squared_distance(Point a, Point b) {
  Point between = vector_between(a, b);
  return dot_product(between, between);
}

static inline Box box_taking_in(Box box, Point point) {
  return (Box){{MIN(box.low.x, point.x), MIN(box.low.y, point.y)},
               {MAX(box.high.x, point.x), MAX(box.high.y, point.y)}};
}

/* Where a point may stand. */
static const Box POINTS_RANGE = {{-NUMBER_LIMIT, -NUMBER_LIMIT}, {NUMBER_LIMIT, NUMBER_LIMIT}};

/* Reads the rest of a START. On success, `points` is to be cleared. */
bool points_read(const char *arguments, const char *usage, Points *points, GError **error);
void points_clear(Points *points);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Points, points_clear)

/* `count` different points, from (0,0) to `corner`. */
Points points_at_random(int count, Point corner, GRand *random);
/* As a START has them; to be freed. */
char *points_in_words(const Points *points);

/* The index of a point, or -1 if there is none there. */
int points_find(const Points *points, Point point);
Box points_bounds(const Points *points);

/* The move that drops the point here; points_play refuses it if there is none. */
Move points_dropping(const Points *points, Point point);

/* As the hooks of GameKind, for every kind of move but MOVE_ARGUE. */
bool points_parse(const Points *points, const char **text, Move *move, GError **error);
void points_format(const Move *move, GString *out);
bool points_play(Points *points, const Move *move, GError **error);
void points_unplay(Points *points, const Move *move);
