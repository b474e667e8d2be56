#include "draw/cells/figure_painter.h"

#include "base/text.h"
#include "draw/figures.h"

#include <math.h>

enum {
  SOLID_HEADS_FROM = 4 /* the least size at which blocks make a better head than a glyph is */
};

/* In squares from the top left corner of the view. */
static RasterPoint place_of(const Camera *camera, Point point, Shift shift) {
  return (RasterPoint){(double)(point.x - camera->visible.low.x) + 0.5 + shift.x,
                       (double)(camera->visible.high.y - point.y) + 0.5 - shift.y};
}

static RasterPoint gone(RasterPoint from, RasterPoint way, double distance) {
  return (RasterPoint){from.x + way.x * distance, from.y + way.y * distance};
}

static Spot cell_of(const Camera *camera, RasterPoint place) {
  return (Spot){camera->area.x + (int)floor(2 * camera->size * place.x),
                camera->area.y + (int)floor(camera->size * place.y)};
}

/* The part of a line that is near enough to be in sight. */
typedef struct {
  RasterPoint first, way;
  double length; /* not positive if there is none */
  bool has_head;
} Stretch;

static Stretch stretch_of(const Camera *camera, const Shape *line) {
  RasterPoint from = place_of(camera, line->at, line->shift);
  RasterPoint to = place_of(camera, line->to, line->to_shift);
  double length = hypot(to.x - from.x, to.y - from.y);
  if (length == 0)
    return (Stretch){0};
  RasterPoint way = {(to.x - from.x) / length, (to.y - from.y) / length};
  Box seen = camera->visible;
  double sight = hypot((double)(seen.high.x - seen.low.x), (double)(seen.high.y - seen.low.y)) + 2;
  if (fabs(from.x * way.y - from.y * way.x) > sight)
    return (Stretch){0};
  double nearest = -from.x * way.x - from.y * way.y; /* to the corner of the view */
  double first = fmax(isinf(line->reach) ? -INFINITY : 0, nearest - sight);
  double last = fmin(line->reach * length, nearest + sight);
  return (Stretch){gone(from, way, first), way, last - first,
                   line->has_head && last < nearest + sight};
}

void fill_line(Raster *raster, const Camera *camera, const Shape *line) {
  /* Chosen by eye. A line needs half a column on each side to show when it is upright. */
  double radius = fmax(0.035, 0.2 / camera->size);
  double head_length = 0.5;
  Stretch stretch = stretch_of(camera, line);
  if (stretch.length <= 0)
    return;
  bool has_head = stretch.has_head && camera->size >= SOLID_HEADS_FROM;
  head_length = has_head ? fmin(head_length, stretch.length) : 0;
  RasterPoint aside = {-stretch.way.y, stretch.way.x};
  RasterPoint neck = gone(stretch.first, stretch.way, stretch.length - head_length);
  RasterPoint corners[] = {gone(stretch.first, aside, radius), gone(stretch.first, aside, -radius),
                           gone(neck, aside, -radius), gone(neck, aside, radius)};
  raster_polygon(raster, corners, G_N_ELEMENTS(corners), line->hue);
  if (has_head)
    raster_triangle(raster, neck, gone(neck, stretch.way, head_length), 0.55 * head_length,
                    line->hue);
}

/* A cell is two dots wide and four high. Where a point has no middle cell, the line goes through
 * the cell that bears its glyph. */
static RasterPoint dot_of(const Camera *camera, RasterPoint place) {
  int size = camera->size;
  if (!size)
    return (RasterPoint){2 * place.x / (double)camera->scale, 2 * place.y / (double)camera->scale};
  return (RasterPoint){4 * size * place.x - 1, 4 * size * place.y - (size % 2 ? 0 : 2)};
}

static const char *head_for(RasterPoint way) {
  static const char *const HEADS[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
  enum { COUNT = G_N_ELEMENTS(HEADS) };
  return HEADS[(lround(atan2(way.y, way.x) / (2 * G_PI) * COUNT) + COUNT) % COUNT];
}

void write_head(Canvas *canvas, const Camera *camera, const Shape *line) {
  const double set_back = 0.2; /* squares, to clear the piece that it points at */
  Stretch stretch = stretch_of(camera, line);
  if (stretch.length <= 0 || !stretch.has_head || !camera->size ||
      (canvas->has_hues && camera->size >= SOLID_HEADS_FROM))
    return;
  RasterPoint tip =
      gone(stretch.first, stretch.way, stretch.length - fmin(set_back, stretch.length / 2));
  Spot cell = cell_of(camera, tip);
  if (!canvas->has_hues)
    cell.y = camera->area.y + (int)floor(dot_of(camera, tip).y / 4);
  if (area_contains(camera->area, cell.x, cell.y))
    canvas_swatch(canvas, cell.x, cell.y, line->hue, line->style | BOLD, head_for(stretch.way));
}

void dot_line(Canvas *canvas, const Camera *camera, const Shape *line) {
  Stretch stretch = stretch_of(camera, line);
  if (stretch.length <= 0)
    return;
  Area area = camera->area;
  RasterPoint from = dot_of(camera, stretch.first);
  RasterPoint to = dot_of(camera, gone(stretch.first, stretch.way, stretch.length));
  int steps = (int)ceil(fmax(fabs(to.x - from.x), fabs(to.y - from.y)));
  for (int step = 0; step <= steps; step++) {
    RasterPoint dot =
        gone(from, (RasterPoint){to.x - from.x, to.y - from.y}, (double)step / MAX(steps, 1));
    if (dot.x >= 0 && dot.y >= 0 && dot.x < 2 * area.width && dot.y < 4 * area.height)
      canvas_dot(canvas, 2 * area.x + (int)dot.x, 4 * area.y + (int)dot.y, line->style);
  }
}

/* False if not even the smallest figures fit. */
static bool write_large_tag(Canvas *canvas, const Camera *camera, Spot middle, Hue back,
                            const Shape *tag) {
  enum { MOST_SQUARES_HIGH = 2 };
  int room = (int)(2.0F * (float)camera->size * tag->reach);
  int scale = MOST_SQUARES_HIGH * camera->size / 3;
  while (scale > 0 && figures_width(scale, tag->text) > room)
    scale--;
  if (!scale)
    return false;
  int width = figures_width(scale, tag->text);
  int rows = figures_rows(scale);
  Area patch = {middle.x - width / 2, middle.y - rows / 2, width, rows};
  canvas_figures_on_swatch(canvas, patch, scale, back, tag->style, tag->text);
  return true;
}

void write_tag(Canvas *canvas, const Camera *camera, const Raster *raster, const Shape *tag) {
  RasterPoint place = place_of(camera, tag->at, tag->shift);
  Box seen = camera->visible;
  if (!camera->size || place.x < 0 || place.y < 0 ||
      place.x > (double)(seen.high.x - seen.low.x + 1) ||
      place.y >= (double)(seen.high.y - seen.low.y + 1))
    return;
  Spot middle = cell_of(camera, place);
  Hue back = tag->hue || !raster ? tag->hue : raster_hue_of_cell(raster, middle);
  if (write_large_tag(canvas, camera, middle, back, tag))
    return;
  int width = text_width(tag->text);
  int left = CLAMP(middle.x - (width + 1) / 2, camera->area.x,
                   MAX(camera->area.x + camera->area.width - width, camera->area.x));
  if (raster && back)
    canvas_swatch(canvas, left, middle.y, back, tag->style, tag->text);
  else
    canvas_text(canvas, left, middle.y, tag->style, tag->text);
}
