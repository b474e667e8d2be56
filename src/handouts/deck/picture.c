#include "handouts/deck/picture.h"

#include "draw/paper/painter.h"
#include "draw/paper/svg.h"

#include <math.h>

/* The painter's millimetres. The browser enlarges the view, so a small one makes lines and the
 * axes' numbers heavy enough for a projector. */
static const double LONGER_SIDE = 90, LARGEST_CELL = 18, LEAST_VIEW = 80, MARGIN = 1.5;

static Figure figure_for(Drawing *drawing, Box window) {
  Figure figure =
      figure_fit(drawing, window, (PaperBox){0, 0, LONGER_SIDE, LONGER_SIDE}, LARGEST_CELL);
  figure.corner = (PaperPoint){AXIS_ROOM, MARGIN};
  return figure;
}

static void write_view(Figure figure, GString *out) {
  PaperBox bounds = figure_bounds(figure);
  double width = AXIS_ROOM + bounds.width + MARGIN, height = MARGIN + bounds.height + AXIS_ROOM;
  double spare = fmax(LEAST_VIEW - width, 0);
  g_string_append_printf(out, " data-view=\"%.2f 0 %.2f %.2f\"", -spare / 2, width + spare, height);
}

static guint number_of_mark(const Mark *mark, Stock *marks) {
  g_autoptr(GString) element = g_string_new("");
  if (mark->is_piece)
    g_string_append_printf(element, "<g data-piece=\"" POINT_FORMAT "\">",
                           POINT_PARTS(mark->piece));
  svg_write_mark(mark, element);
  if (mark->is_piece)
    g_string_append(element, "</g>");
  return stock_number(marks, element->str);
}

/* Marks are numbered as they are first drawn, so a frame is a few long runs, broken only where it
 * differs from those before. */
static void write_marks(const Drawing *drawing, Stock *marks, GString *out) {
  guint count = drawing->marks->len;
  g_autofree guint *numbers = g_new(guint, count);
  for (guint i = 0; i < count; i++)
    numbers[i] = number_of_mark(drawing_mark(drawing, i), marks);
  g_string_append(out, " data-marks=\"");
  for (guint first = 0, last = 0; first < count; first = ++last) {
    while (last + 1 < count && numbers[last + 1] == numbers[last] + 1)
      last++;
    g_string_append_printf(out, "%s%u", first ? " " : "", numbers[first]);
    if (last > first)
      g_string_append_printf(out, "-%u", numbers[last]);
  }
  g_string_append_c(out, '"');
}

static void write_jump(Figure figure, const Move *jump, GString *out) {
  PaperPoint from = figure_centre_of(figure, jump->from), to = figure_centre_of(figure, jump->to);
  g_string_append_printf(
      out, " data-from=\"" POINT_FORMAT "\" data-to=\"" POINT_FORMAT "\" data-shift=\"%.2f %.2f\"",
      POINT_PARTS(jump->from), POINT_PARTS(jump->to), to.x - from.x, to.y - from.y);
}

/* A projector's scene has the colours' letters, which the back row needs. */
static Scene *projected_scene(const Moment *moment) {
  Context context = *moment->context;
  Settings settings = *context.settings;
  settings_set(&settings, &SETTING_PROJECTOR, true);
  context.settings = &settings;
  Scene *scene = scene_for_paper(moment->scene->window);
  context.game->kind->draw_scene(&context, scene);
  const GArray *pointers = moment->speech->pointers;
  g_array_append_vals(scene->shapes, pointers->data, pointers->len);
  return scene;
}

void picture_write(const Moment *moment, Stock *marks, GString *out) {
  g_autoptr(Scene) close_up = moment->scene->overview_scale ? NULL : projected_scene(moment);
  const Scene *scene = close_up ? close_up : moment->scene;
  g_autoptr(Drawing) drawing = drawing_new(LONGER_SIDE, LONGER_SIDE);
  Figure figure = figure_for(drawing, scene->window);
  if (!scene->hides_axes)
    figure_draw_axes(figure, scene->lettered);
  paint_scene_on_paper(figure, scene);
  write_view(figure, out);
  write_marks(drawing, marks, out);
  if (moment->move && moment->context->game->kind->shows_motion)
    write_jump(figure, moment->move, out);
}
