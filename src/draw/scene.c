#include "draw/scene.h"

Scene *scene_new(Box window, int64_t overview_scale) {
  Scene *scene = g_new(Scene, 1);
  *scene = (Scene){window, overview_scale, .shapes = g_array_new(false, false, sizeof(Shape)),
                   .lettered = BOX_EMPTY};
  return scene;
}

void scene_free(Scene *scene) {
  g_array_unref(scene->shapes);
  g_free(scene->density);
  g_free(scene);
}

void scene_add_shape(Scene *scene, Shape shape) {
  g_array_append_val(scene->shapes, shape);
}

void scene_remove_shapes(Scene *scene, ShapeKind kind) {
  guint kept = 0;
  for (guint i = 0; i < scene->shapes->len; i++)
    if (g_array_index(scene->shapes, Shape, i).kind != kind)
      g_array_index(scene->shapes, Shape, kept++) = g_array_index(scene->shapes, Shape, i);
  g_array_set_size(scene->shapes, kept);
}

Shape scene_take_disc(Scene *scene, Point at) {
  Shape top = {0};
  for (guint i = scene->shapes->len; i-- > 0;) {
    Shape shape = g_array_index(scene->shapes, Shape, i);
    if (shape.kind != SHAPE_DISC || !point_equal(shape.at, at))
      continue;
    if (top.kind != SHAPE_DISC)
      top = shape;
    g_array_remove_index(scene->shapes, i);
  }
  return top;
}

gunichar sign_glyph(GoalSign sign) {
  static const gunichar glyphs[] = {
      [SIGN_FINISH] = U'◆', [SIGN_STAR] = U'★', [SIGN_BAND] = U'★', [SIGN_RING] = U'◎'};
  return glyphs[sign];
}

gunichar arrow_glyph(Point from, Point to) {
  if (to.x != from.x)
    return to.x > from.x ? U'→' : U'←';
  return to.y > from.y ? U'↑' : U'↓';
}

void scene_add(Scene *scene, ShapeKind kind, Point at, gunichar glyph, Style style) {
  Shape shape = {.kind = kind, .style = style, .glyph = glyph, .at = at};
  if (box_contains(scene->window, at))
    g_array_append_val(scene->shapes, shape);
}

void scene_add_text(Scene *scene, Point at, const char *text, gunichar glyph, Style style) {
  Shape shape = {.kind = SHAPE_LABEL, .style = style, .glyph = glyph, .at = at};
  g_strlcpy(shape.text, text, sizeof shape.text);
  if (box_contains(scene->window, at))
    g_array_append_val(scene->shapes, shape);
}

void scene_add_move(Scene *scene, ShapeKind kind, Point from, Point to, gunichar glyph,
                    Style style) {
  Shape shape = {.kind = kind, .style = style, .glyph = glyph, .at = from, .to = to};
  g_array_append_val(scene->shapes, shape);
}

void scene_add_squares(Scene *scene, Box range) {
  if (scene->overview_scale)
    return;
  Box box = box_intersect(range, scene->window);
  for (int64_t y = box.low.y; y <= box.high.y; y++)
    for (int64_t x = box.low.x; x <= box.high.x; x++)
      scene_add(scene, SHAPE_SQUARE, (Point){x, y}, 0, INK_FAINT);
}

void scene_note_extent(Scene *scene, Box content) {
  scene->has_more_beyond[EDGE_RIGHT] = content.high.x > scene->window.high.x;
  scene->has_more_beyond[EDGE_LEFT] = content.low.x < scene->window.low.x;
  scene->has_more_beyond[EDGE_TOP] = content.high.y > scene->window.high.y;
  scene->has_more_beyond[EDGE_BOTTOM] = content.low.y < scene->window.low.y;
}

Point scene_pixels(const Scene *scene) {
  Box window = scene->window;
  return (Point){(window.high.x - window.low.x + 1) / scene->overview_scale,
                 (window.high.y - window.low.y + 1) / scene->overview_scale};
}

int64_t *scene_density(Scene *scene) {
  Point pixels = scene_pixels(scene);
  if (!scene->density)
    scene->density = g_new0(int64_t, pixels.x * pixels.y);
  return scene->density;
}
