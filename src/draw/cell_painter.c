#include "draw/cell_painter.h"

#include "base/text.h"
#include "draw/axes.h"
#include "draw/cells/hue_painter.h"
#include "draw/cells/plain_painter.h"

Scene *scene_for_camera(const Camera *camera, bool has_hues) {
  Scene *scene = scene_new(camera->visible, camera->size ? 0 : camera->scale);
  scene->size = camera->size;
  scene->has_hues = has_hues;
  return scene;
}

void paint_scene(Canvas *canvas, const Camera *camera, const Scene *scene) {
  Area outer = canvas->clip;
  /* The plain cursor may stand just outside, and a bar may reach far beyond. */
  Area area = camera->area;
  canvas->clip = area_intersect(outer, (Area){area.x - 1, area.y, area.width + 1, area.height});
  if (scene->has_hues)
    paint_scene_in_hues(canvas, camera, scene);
  else
    paint_scene_plainly(canvas, camera, scene);
  canvas->clip = outer;
}

/* Where labels go: beside the part of the lattice that is both in range and in sight. */
typedef struct {
  Canvas *canvas;
  const Camera *camera;
  Box box;
  Box lettered;
  Area cells;
} Axes;

static Area cells_of(const Camera *camera, Box box) {
  if (!camera->size)
    return camera->area;
  int size = camera->size;
  return (Area){camera->area.x + 2 * size * (int)(box.low.x - camera->visible.low.x),
                camera->area.y + size * (int)(camera->visible.high.y - box.high.y),
                2 * size * (int)(box.high.x - box.low.x + 1),
                size * (int)(box.high.y - box.low.y + 1)};
}

/* While a long message covers their row, the labels stand on the foot of the board. */
static void paint_column_label(const Axes *axes, int x, Style style, const char *label) {
  int y = axes->cells.y + axes->cells.height;
  int last_row = axes->canvas->clip.y + axes->canvas->clip.height - 1;
  if (y <= last_row)
    canvas_text(axes->canvas, x, y, style, label);
  else
    canvas_swatch(axes->canvas, x, last_row, HUE_LIGHT_SQUARE, style, label);
}

static void paint_column_labels(const Axes *axes, int64_t cursor) {
  const Camera *camera = axes->camera;
  Box box = axes->box;
  int width = MAX(text_integer_width(box.low.x), text_integer_width(box.high.x)) + 1;
  int pitch = 2 * camera->size;
  int64_t step = axis_step(pitch ? (width + pitch - 1) / pitch : (width + 2) * camera->scale);
  if (pitch && !box_is_empty(axes->lettered))
    step = 1;
  for (int64_t x = axis_first_label(box.low.x, step); x <= box.high.x; x += step) {
    g_autofree char *label = axis_column_label(axes->lettered, x);
    int left = camera_locate(camera, (Point){x, box.low.y}).x - (text_width(label) - 1) / 2;
    if (left >= axes->canvas->clip.x &&
        left + text_width(label) <= camera->area.x + camera->area.width + 1)
      paint_column_label(axes, left, x == cursor ? BOLD : INK_FAINT, label);
  }
}

static void paint_row_labels(const Axes *axes, int64_t cursor) {
  enum { PIXELS_BETWEEN_LABELS = 4 };
  const Camera *camera = axes->camera;
  Box box = axes->box;
  int64_t step = camera->size ? 1 : axis_step(PIXELS_BETWEEN_LABELS * camera->scale);
  for (int64_t y = axis_first_label(box.low.y, step); y <= box.high.y; y += step) {
    int64_t number = axis_row_number(axes->lettered, y);
    canvas_print(axes->canvas, axes->cells.x - 2 - text_integer_width(number),
                 camera_locate(camera, (Point){box.low.x, y}).y, y == cursor ? BOLD : INK_FAINT,
                 "%" PRId64, number);
  }
}

/* They stand in the margins, so as to cover nothing. */
static void paint_edge_marks(Canvas *canvas, Area area, const bool has_more_beyond[EDGES]) {
  int middle = area.y + area.height / 2;
  if (has_more_beyond[EDGE_RIGHT])
    canvas_put(canvas, area.x + area.width, middle, U'▶', INK_MARK);
  if (has_more_beyond[EDGE_LEFT])
    canvas_put(canvas, area.x - 1, middle, U'◀', INK_MARK);
  if (has_more_beyond[EDGE_TOP])
    canvas_put(canvas, area.x - 1, area.y, U'▲', INK_MARK);
  if (has_more_beyond[EDGE_BOTTOM])
    canvas_put(canvas, area.x - 1, area.y + area.height - 1, U'▼', INK_MARK);
}

/* As where a pattern repeats beyond the part that can be played on. */
static bool has_labels_outside(const Scene *scene, Box box) {
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_LABEL && !box_contains(box, shape->at))
      return true;
  }
  return false;
}

void paint_axes(Canvas *canvas, const Camera *camera, const Scene *scene, Box range) {
  Axes axes = {canvas, camera, box_intersect(camera->visible, range), scene->lettered,
               camera->area};
  if (!box_is_empty(axes.lettered))
    axes.box = box_intersect(axes.box, axes.lettered);
  if (!box_is_empty(axes.box) && !scene->hides_axes) {
    /* In plain text they keep to the left edge, where scripts expect them. */
    bool is_plain_text = camera->last_fit == FIT_TEXT && camera->size == 1;
    bool keeps_to_edge =
        (is_plain_text && box_is_empty(axes.lettered)) || has_labels_outside(scene, axes.box);
    axes.cells = keeps_to_edge ? camera->area : cells_of(camera, axes.box);
    paint_column_labels(&axes, scene->cursor.x);
    paint_row_labels(&axes, scene->cursor.y);
  }
  /* Those on the left stand between the row labels and the board. */
  Area marked = camera->area;
  marked.width -= axes.cells.x - marked.x;
  marked.x = axes.cells.x;
  paint_edge_marks(canvas, marked, scene->has_more_beyond);
}
