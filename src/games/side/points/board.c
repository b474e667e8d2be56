#include "games/side/points/board.h"

Framing points_framing(const void *state) {
  return (Framing){points_bounds(state), .needs_margin = true};
}

/* A hint may lead beyond them. */
Sight points_sight(const Context *context) {
  Box all = points_bounds(context->game->state);
  if (context->hint && context->hint->kind == MOVE_SHIFT)
    all = box_taking_in(all, context->hint->to);
  return (Sight){all, BOX_EMPTY};
}

Box points_cursor_range(const void *state) {
  return POINTS_RANGE;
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

bool points_argument(const Context *context, const Arguments *arguments, Point *point) {
  const char *text = arguments->text;
  *point = context->pointer.cursor;
  return !*text || (scan_point(&text, point) && at_end(text));
}

bool points_run_drop(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error) {
  Point point;
  if (!points_argument(context, arguments, &point))
    return fail(error, "usage: drop [(X,Y)]");
  response_play(response, points_dropping(state, point));
  return true;
}

void points_draw_lattice(const Points *points, Scene *scene) {
  draw_ground(scene, POINTS_RANGE);
  scene_note_extent(scene, points_bounds(points));
}

void points_draw_one(const Context *context, Point at, gunichar glyph, Look look, Scene *scene) {
  static const float SHRINKAGE = 0.3F;
  Shape piece = piece_at(scene, at, glyph, look);
  /* A small picture on paper would lose its letters. */
  bool has_room_to_shrink = scene->is_on_paper ? !glyph : scene->size > LETTERED_FROM;
  piece.shrinkage = has_room_to_shrink ? SHRINKAGE : 0;
  Move move = context->motion.move;
  if (move.kind == MOVE_SHIFT && point_equal(at, context->motion.is_undo ? move.from : move.to))
    slide_from(&piece, move.from, move.to, context->motion);
  scene_add_shape(scene, piece);
}

void points_narrate_holding(const Context *context, GString *out) {
  g_string_append_printf(
      out, POINT_FORMAT " is picked up. Put it down with %s or a click; %s puts it back.",
      POINT_PARTS(context->pointer.held), context_key_for(context, "tap"),
      context_key_for(context, "cancel"));
}
