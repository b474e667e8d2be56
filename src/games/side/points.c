#include "games/side/points.h"
#include "game/command.h"
#include "games/side/numbers.h"
#include "games/side/wide.h"

int points_find(const Points *points, Point point) {
  for (int index = 0; index < point_count(points); index++)
    if (point_equal(point_at(points, index), point))
      return index;
  return -1;
}

Wide dot_product(Point a, Point b, Point c, Point d) {
  return (Wide)(b.x - a.x) * (d.x - c.x) + (Wide)(b.y - a.y) * (d.y - c.y);
}

void points_free(void *state) {
  Points *points = state;
  g_array_unref(points->points);
  g_array_unref(points->arguments);
  g_clear_pointer(&points->worked_out, g_array_unref);
  g_free(points);
}

Points *points_start(const char *arguments, const char *usage, GError **error) {
  g_autoptr(GArray) numbers =
      numbers_read(arguments, -NUMBER_LIMIT, 2, 2 * MOST_POINTS, usage, error);
  if (!numbers)
    return NULL;
  Points *points = g_new(Points, 1);
  *points = (Points){.points = g_array_new(false, false, sizeof(Point)),
                     .arguments = g_array_new(false, true, sizeof(Argument))};
  bool valid = numbers->len % 2 == 0 || fail(error, "usage: %s", usage);
  for (guint i = 0; valid && i < numbers->len; i += 2)
    valid = points_play(
        points, &(Move){.kind = MOVE_ADD, .to = {number_at(numbers, i), number_at(numbers, i + 1)}},
        error);
  g_array_set_size(points->arguments, 1);
  if (valid)
    return points;
  if (error && *error)
    (*error)->code = ERROR_INVALID;
  points_free(points);
  return NULL;
}

bool points_parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  move->kind = scan_word(text, "add") ? MOVE_ADD : scan_word(text, "drop") ? MOVE_DROP : MOVE_SHIFT;
  if (move->kind != MOVE_ADD && !scan_point(text, &move->from))
    return move->kind == MOVE_DROP && fail(error, "drop needs a point such as (2,0)");
  if (move->kind == MOVE_SHIFT)
    scan_arrow(text);
  move->amount = move->kind == MOVE_DROP ? points_find(state, move->from) : 0;
  return move->kind == MOVE_DROP || scan_point(text, &move->to) ||
         fail(error, "a point such as (2,0) is missing");
}

void points_format(const Move *move, GString *out) {
  if (move->kind == MOVE_SHIFT)
    g_string_append_printf(out, POINT_FORMAT " -> " POINT_FORMAT, POINT_PARTS(move->from),
                           POINT_PARTS(move->to));
  else if (move->kind == MOVE_ADD)
    g_string_append_printf(out, "add " POINT_FORMAT, POINT_PARTS(move->to));
  else
    g_string_append_printf(out, "drop " POINT_FORMAT, POINT_PARTS(move->from));
}

bool points_play(void *state, const Move *move, GError **error) {
  Points *points = state;
  int index = move->kind == MOVE_ADD ? 0 : points_find(points, move->from);
  if (index < 0)
    return refuse(error, "there is nothing at " POINT_FORMAT, POINT_PARTS(move->from));
  if (move->kind != MOVE_DROP && points_find(points, move->to) >= 0)
    return refuse(error, POINT_FORMAT " would be repeated", POINT_PARTS(move->to));
  if (MAX(ABS(move->to.x), ABS(move->to.y)) > NUMBER_LIMIT)
    return refuse(error, "a coordinate is over the limit of 10^18");
  if (move->kind == MOVE_ADD ? point_count(points) == MOST_POINTS
                             : move->kind == MOVE_DROP && point_count(points) == 1)
    return refuse(error, "there are from 1 to the limit of %d points", MOST_POINTS);
  if (move->kind == MOVE_ADD)
    g_array_append_val(points->points, move->to);
  else if (move->kind == MOVE_DROP)
    g_array_remove_index(points->points, (guint)index);
  else
    g_array_index(points->points, Point, index) = move->to;
  g_array_set_size(points->arguments, points->arguments->len + 1);
  g_clear_pointer(&points->worked_out, g_array_unref);
  return true;
}

void points_unplay(void *state, const Move *move) {
  Points *points = state;
  g_array_set_size(points->arguments, points->arguments->len - 1);
  if (move->kind == MOVE_ADD)
    g_array_set_size(points->points, points->points->len - 1);
  else if (move->kind == MOVE_DROP)
    g_array_insert_val(points->points, (guint)move->amount, move->from);
  else if (move->kind == MOVE_SHIFT)
    g_array_index(points->points, Point, points_find(points, move->to)) = move->from;
  if (move->kind != MOVE_ARGUE)
    g_clear_pointer(&points->worked_out, g_array_unref);
}

Box points_cursor_range(const void *state) {
  return (Box){{-NUMBER_LIMIT, -NUMBER_LIMIT}, {NUMBER_LIMIT, NUMBER_LIMIT}};
}

Point points_focus(const Game *game, Point cursor) {
  const Points *points = game->state;
  return game->place.depth ? cursor : point_at(points, point_count(points) - 1);
}

bool points_touch(const Context *context, Point point, Response *response, GError **error) {
  Pointer pointer = context->pointer;
  bool is_empty = points_find(context->game->state, point) < 0;
  if (is_empty && pointer.is_holding)
    response_play(response, (Move){.kind = MOVE_SHIFT, .from = pointer.held, .to = point});
  else if (is_empty)
    response_play(response, (Move){.kind = MOVE_ADD, .to = point});
  else if (pointer.is_holding && point_equal(point, pointer.held))
    response_put_back(response);
  else
    response_hold(response, point, 0);
  return true;
}

bool points_run_drop(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error) {
  const char *text = arguments->text;
  Move move = {.kind = MOVE_DROP, .from = context->pointer.cursor};
  if (*text && (!scan_point(&text, &move.from) || !at_end(text)))
    return fail(error, "usage: drop [(X,Y)]");
  move.amount = points_find(state, move.from);
  response_play(response, move);
  return true;
}

static Box bounding_box(const Points *points) {
  Box box = {point_at(points, 0), point_at(points, 0)};
  for (int index = 1; index < point_count(points); index++) {
    Point point = point_at(points, index);
    box = (Box){{MIN(box.low.x, point.x), MIN(box.low.y, point.y)},
                {MAX(box.high.x, point.x), MAX(box.high.y, point.y)}};
  }
  return box;
}

Framing points_framing(const void *state) {
  return (Framing){bounding_box(state), .needs_margin = true};
}

void points_draw_lattice(const Points *points, Scene *scene) {
  scene_add_squares(scene, points_cursor_range(points));
  scene_note_extent(scene, bounding_box(points));
}

bool points_narrate_holding(const Context *context, GString *out) {
  if (!context->pointer.is_holding)
    return false;
  g_string_append_printf(
      out, POINT_FORMAT " is picked up. Put it down with Enter or a click; Esc puts it back.",
      POINT_PARTS(context->pointer.held));
  return true;
}
