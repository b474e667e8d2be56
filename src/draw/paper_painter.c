#include "draw/paper_painter.h"

#include <math.h>

/* As shares of a square's side; chosen by eye. */
static const double DISC_RADIUS = 0.4, GOAL_SIDE = 0.88, CROSS_ARM = 0.42, STROKE = 0.07,
                    HALO = 0.16;
static const double DISC_LETTER = 0.5, LABEL_LETTER = 0.45;

static PaperPoint centre_of(Figure figure, Point point) {
  return (PaperPoint){
      figure.corner.x + ((double)(point.x - figure.window.low.x) + 0.5) * figure.cell,
      figure.corner.y + ((double)(figure.window.high.y - point.y) + 0.5) * figure.cell};
}

static void paint_box(Figure figure, PaperPoint centre, double share, Paint outline) {
  double side = share * figure.cell;
  drawing_box(figure.drawing, (PaperPoint){centre.x - side / 2, centre.y - side / 2},
              (PaperPoint){side, side}, PAINT_NONE, outline);
}

static void paint_glyph(Figure figure, PaperPoint centre, gunichar glyph, double share,
                        Paint paint) {
  char text[8] = {0};
  g_unichar_to_utf8(glyph, text);
  drawing_text(figure.drawing, centre, share * figure.cell, ALIGN_CENTRE, paint, "%s", text);
}

static Paint fill_of(Ink ink) {
  switch (ink) {
  case INK_FAINT:
    return PAINT_NONE;
  case INK_A:
    return PAINT_A;
  case INK_B:
    return PAINT_B;
  case INK_C:
    return PAINT_C;
  default:
    return PAINT_GREY;
  }
}

static void paint_disc(Figure figure, PaperPoint centre, const Shape *shape) {
  Paint fill = fill_of(shape->style & INK_MASK);
  drawing_disc(figure.drawing, centre, DISC_RADIUS * figure.cell, fill, PAINT_BLACK);
  if (shape->glyph)
    paint_glyph(figure, centre, shape->glyph, DISC_LETTER,
                fill == PAINT_A ? PAINT_WHITE : PAINT_BLACK);
}

static void paint_cross(Figure figure, PaperPoint centre) {
  double arm = CROSS_ARM * figure.cell;
  for (int sign = -1; sign <= 1; sign += 2)
    drawing_line(figure.drawing, (PaperPoint){centre.x - arm, centre.y - sign * arm},
                 (PaperPoint){centre.x + arm, centre.y + sign * arm}, STROKE * figure.cell,
                 PAINT_BLACK);
}

static void stroke_arrow(Drawing *drawing, PaperPoint from, PaperPoint to, double thickness,
                         Paint paint) {
  /* As shares of half the arrow. */
  const double gap_at_tail = 0.25, head_length = 0.3, head_width = 0.2;
  PaperPoint half = {(to.x - from.x) / 2, (to.y - from.y) / 2};
  drawing_line(drawing, (PaperPoint){from.x + gap_at_tail * half.x, from.y + gap_at_tail * half.y},
               to, thickness, paint);
  for (int sign = -1; sign <= 1; sign += 2)
    drawing_line(drawing, to,
                 (PaperPoint){to.x - head_length * half.x + sign * head_width * half.y,
                              to.y - head_length * half.y + sign * head_width * half.x},
                 thickness, paint);
}

static void paint_shape(Figure figure, const Shape *shape) {
  PaperPoint at = centre_of(figure, shape->at), to = centre_of(figure, shape->to);
  switch (shape->kind) {
  case SHAPE_SQUARE:
  case SHAPE_HOLE:
    paint_box(figure, at, 1, PAINT_GREY);
    break;
  case SHAPE_GOAL:
    paint_box(figure, at, GOAL_SIDE, PAINT_BLACK);
    break;
  case SHAPE_DISC:
    paint_disc(figure, at, shape);
    break;
  case SHAPE_LABEL:
    paint_glyph(figure, at, shape->glyph, LABEL_LETTER,
                shape->style == INK_FAINT ? PAINT_GREY : PAINT_BLACK);
    break;
  case SHAPE_FLAG:
    paint_cross(figure, at);
    break;
  case SHAPE_ARROW:
    stroke_arrow(figure.drawing, at, to, HALO * figure.cell, PAINT_WHITE);
    stroke_arrow(figure.drawing, at, to, STROKE * figure.cell, PAINT_BLACK);
    break;
  case SHAPE_BADGE:
    paint_glyph(figure, to, shape->glyph, LABEL_LETTER, PAINT_BLACK);
    break;
  case SHAPE_LANDING:
  case SHAPE_TRAIL:
  case SHAPE_AREA:
    break;
  case SHAPE_BAR:
  case SHAPE_LINE:
    drawing_line(figure.drawing, at, to, STROKE * figure.cell, PAINT_BLACK);
    break;
  }
}

void paint_scene_on_paper(Figure figure, const Scene *scene) {
  for (guint i = 0; i < scene->shapes->len; i++)
    paint_shape(figure, &g_array_index(scene->shapes, Shape, i));
}

void paint_axes_on_paper(Figure figure) {
  const double largest_size = 3, below = 3, beside = 4, letters_to_a_cell = 1.4;
  Box box = figure.window;
  int64_t longest = MAX(MAX(ABS(box.low.x), ABS(box.high.x)), MAX(ABS(box.low.y), ABS(box.high.y)));
  double size =
      fmin(largest_size, letters_to_a_cell * figure.cell / (log10((double)longest + 1) + 2));
  for (int64_t x = box.low.x; x <= box.high.x; x++)
    drawing_text(figure.drawing,
                 (PaperPoint){centre_of(figure, (Point){x, 0}).x, figure_bottom(figure) + below},
                 size, ALIGN_CENTRE, PAINT_BLACK, "%" PRId64, x);
  for (int64_t y = box.low.y; y <= box.high.y; y++)
    drawing_text(figure.drawing,
                 (PaperPoint){figure.corner.x - beside, centre_of(figure, (Point){0, y}).y}, size,
                 ALIGN_CENTRE, PAINT_BLACK, "%" PRId64, y);
}
