#include "games/side/points/points.h"

#include "games/side/numbers.h"

int points_find(const Points *points, Point point) {
  for (int index = 0; index < point_count(points); index++)
    if (point_equal(point_at(points, index), point))
      return index;
  return -1;
}

Box points_bounds(const Points *points) {
  Box box = {point_at(points, 0), point_at(points, 0)};
  for (int index = 1; index < point_count(points); index++)
    box = box_taking_in(box, point_at(points, index));
  return box;
}

static guint hash_point(const void *key) {
  const uint64_t golden_ratio = 0x9e3779b97f4a7c15; /* of 2^64; it spreads rows and grids evenly */
  const Point *point = key;
  return (guint)((((uint64_t)point->x * golden_ratio + (uint64_t)point->y) * golden_ratio) >> 32);
}

static gboolean are_same_point(const void *a, const void *b) {
  return point_equal(*(const Point *)a, *(const Point *)b);
}

static bool check_distinct(const Points *points, GError **error) {
  g_autoptr(GHashTable) seen = g_hash_table_new(hash_point, are_same_point);
  for (int index = 0; index < point_count(points); index++) {
    Point *point = &g_array_index(points->array, Point, index);
    if (!g_hash_table_add(seen, point))
      return fail(error, POINT_FORMAT " would be repeated", POINT_PARTS(*point));
  }
  return true;
}

bool points_read(const char *arguments, const char *usage, Points *points, GError **error) {
  g_autoptr(GArray) numbers =
      numbers_read(arguments, -NUMBER_LIMIT, 2, 2 * MOST_POINTS, usage, error);
  if (!numbers)
    return false;
  if (numbers->len % 2 != 0)
    return fail(error, "usage: %s", usage);
  points->array = g_array_sized_new(false, false, sizeof(Point), numbers->len / 2);
  for (guint i = 0; i < numbers->len; i += 2) {
    Point point = {number_at(numbers, i), number_at(numbers, i + 1)};
    g_array_append_val(points->array, point);
  }
  if (check_distinct(points, error))
    return true;
  points_clear(points);
  return false;
}

void points_clear(Points *points) {
  g_clear_pointer(&points->array, g_array_unref);
}

Points points_at_random(int count, Point corner, GRand *random) {
  Points points = {g_array_new(false, false, sizeof(Point))};
  while (point_count(&points) < count) {
    Point point = {random_between(random, 0, corner.x), random_between(random, 0, corner.y)};
    if (points_find(&points, point) < 0)
      g_array_append_val(points.array, point);
  }
  return points;
}

char *points_in_words(const Points *points) {
  GString *words = g_string_new("");
  for (int index = 0; index < point_count(points); index++)
    g_string_append_printf(words, "%s%" PRId64 ",%" PRId64, index ? " " : "",
                           POINT_PARTS(point_at(points, index)));
  return g_string_free(words, false);
}

Move points_dropping(const Points *points, Point point) {
  return (Move){.kind = MOVE_DROP, .from = point, .amount = points_find(points, point)};
}

static bool parse_destination(const char **text, Move *move, GError **error) {
  return scan_point(text, &move->to) || fail(error, "a point such as (2,0) is missing");
}

bool points_parse(const Points *points, const char **text, Move *move, GError **error) {
  Point point;
  if (scan_word(text, "add")) {
    *move = (Move){.kind = MOVE_ADD};
    return parse_destination(text, move, error);
  }
  if (scan_word(text, "drop")) {
    if (!scan_point(text, &point))
      return fail(error, "drop needs a point such as (2,0)");
    *move = points_dropping(points, point);
    return true;
  }
  if (!scan_point(text, &point))
    return false;
  scan_arrow(text); /* which may be left out */
  *move = (Move){.kind = MOVE_SHIFT, .from = point};
  return parse_destination(text, move, error);
}

void points_format(const Move *move, GString *out) {
  if (move->kind == MOVE_ADD)
    g_string_append_printf(out, "add " POINT_FORMAT, POINT_PARTS(move->to));
  else if (move->kind == MOVE_DROP)
    g_string_append_printf(out, "drop " POINT_FORMAT, POINT_PARTS(move->from));
  else
    g_string_append_printf(out, POINT_FORMAT " -> " POINT_FORMAT, POINT_PARTS(move->from),
                           POINT_PARTS(move->to));
}

static bool check_destination(const Points *points, Point to, GError **error) {
  if (points_find(points, to) >= 0)
    return refuse(error, POINT_FORMAT " would be repeated", POINT_PARTS(to));
  if (!box_contains(POINTS_RANGE, to))
    return refuse(error, "a coordinate is over the limit of 10^18");
  return true;
}

static bool check_count(int count, GError **error) {
  if (count < 1 || count > MOST_POINTS)
    return refuse(error, "there are from 1 to the limit of %d points", MOST_POINTS);
  return true;
}

bool points_play(Points *points, const Move *move, GError **error) {
  if (move->kind == MOVE_ADD) {
    if (!check_destination(points, move->to, error) || !check_count(point_count(points) + 1, error))
      return false;
    g_array_append_val(points->array, move->to);
    return true;
  }
  int index = points_find(points, move->from);
  if (index < 0)
    return refuse(error, "there is nothing at " POINT_FORMAT, POINT_PARTS(move->from));
  if (move->kind == MOVE_DROP) {
    if (!check_count(point_count(points) - 1, error))
      return false;
    g_array_remove_index(points->array, (guint)index);
  } else {
    if (!check_destination(points, move->to, error))
      return false;
    g_array_index(points->array, Point, index) = move->to;
  }
  return true;
}

void points_unplay(Points *points, const Move *move) {
  if (move->kind == MOVE_ADD)
    g_array_set_size(points->array, points->array->len - 1);
  else if (move->kind == MOVE_DROP)
    g_array_insert_val(points->array, (guint)move->amount, move->from);
  else
    g_array_index(points->array, Point, points_find(points, move->to)) = move->from;
}
