#include "games/side/board.h"

#include "base/text.h"
#include "draw/figures.h"

#include <math.h>

void draw_square(Scene *scene, Point at, Hue hue) {
  Hue quiet = (at.x ^ at.y) & 1 ? HUE_DARK_SQUARE : HUE_LIGHT_SQUARE;
  scene->has_ground = true;
  scene_add_shape(scene, (Shape){SHAPE_SQUARE, INK_FAINT, hue ? hue : quiet, .at = at, .to = at});
}

void draw_ground(Scene *scene, Box range) {
  Box seen = box_intersect(range, scene->window);
  for (int64_t y = seen.low.y; y <= seen.high.y && !scene->overview_scale; y++)
    for (int64_t x = seen.low.x; x <= seen.high.x; x++)
      draw_square(scene, (Point){x, y}, HUE_NONE);
}

/* An overview has no ground, and a dark piece would be lost on a dark terminal. */
Shape piece_at(const Scene *scene, Point at, gunichar glyph, Look look) {
  return (Shape){SHAPE_DISC, look.style, scene->overview_scale ? HUE_NONE : look.hue,
                 glyph,      .at = at,   .to = at};
}

Shape line_between(Point from, Point to, Look look) {
  return (Shape){SHAPE_LINE, look.style & ~BOLD, look.hue, .reach = 1, .at = from, .to = to};
}

Shape arrow_between(Point from, Point to, double clearance, Look look) {
  double length = hypot((double)(to.x - from.x), (double)(to.y - from.y));
  double x = (double)(to.x - from.x) / length;
  double y = (double)(to.y - from.y) / length;
  Shape arrow = line_between(from, to, look);
  arrow.has_head = true;
  arrow.shift = (Shift){(float)(clearance * x), (float)(clearance * y)};
  arrow.to_shift = (Shift){-arrow.shift.x, -arrow.shift.y};
  return arrow;
}

G_GNUC_PRINTF(4, 0)
static Shape formatted_tag(Point at, Shift shift, Look look, const char *format,
                           va_list arguments) {
  Shape tag = {SHAPE_TAG, look.style, look.hue, .shift = shift, .at = at, .to = at};
  g_vsnprintf(tag.text, sizeof tag.text, format, arguments);
  return tag;
}

Shape tag_at(Point at, Shift shift, Look look, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Shape tag = formatted_tag(at, shift, look, format, arguments);
  va_end(arguments);
  tag.is_large = true;
  return tag;
}

void draw_footnote(Scene *scene, Point at, Look look, const char *format, ...) {
  static const Shift FOOT = {0, -0.34F};
  /* Without hues no square shows whose it is, so it goes just under the label. */
  bool is_unframed = !scene->has_hues && !scene->is_on_paper && scene->size > LETTERED_FROM;
  Shift shift =
      is_unframed ? (Shift){0, (scene->size % 2 ? -1 : -0.5F) / (float)scene->size} : FOOT;
  va_list arguments;
  va_start(arguments, format);
  if (scene->size >= ROUND_FROM)
    scene_add_shape(scene, formatted_tag(at, shift, look, format, arguments));
  va_end(arguments);
}

Shape number_at_point(const Scene *scene, Point at, int64_t number, int widest, Style style) {
  static const double SHARE_FOR_FIGURES = 0.8; /* of a square's width */
  Shape label = {SHAPE_LABEL, style, .glyph = U'…', .at = at, .to = at};
  char digits[SHAPE_TEXT_BYTES + 1];
  char *end = text_put_integer(digits, number);
  *end = '\0';
  int room = MAX(2 * scene->size - 1, 2);
  if (end - digits <= room)
    g_strlcpy(label.text, digits, sizeof label.text);
  else
    g_snprintf(label.text, sizeof label.text, "…%s", end - MIN(room - 1, SHAPE_TEXT_BYTES / 2));
  if (end - digits == 1)
    label.glyph = (gunichar)digits[0];
  label.is_large = FIGURE_PITCH * widest <= 2 * scene->size * SHARE_FOR_FIGURES;
  return label;
}

void slide_from(Shape *piece, Point from, Point to, Motion motion) {
  if (!motion.is_under_way)
    return;
  piece->shift.x =
      (float)((double)(from.x - piece->at.x) + motion.progress * (double)(to.x - from.x));
  piece->shift.y =
      (float)((double)(from.y - piece->at.y) + motion.progress * (double)(to.y - from.y));
  piece->glyph = 0;
}
