/* In layers: the ground, the other shapes in their order, a teacher's marks, and captions. */
#include "draw/paper/painter.h"

#include "base/text.h"
#include "draw/paper/symbols.h"

#include <math.h>
#include <string.h>

/* As shares of a square's side; chosen by eye. */
static const double SQUARE_GAP = 0.02, DISC_RADIUS = 0.37, BAR_RADIUS = 0.4, DOT_RADIUS = 0.14,
                    BADGE_RADIUS = 0.22, BADGE_OFFSET = 0.28, GOAL_INSET = 0.06, RING_RADIUS = 0.45,
                    CORNER_RADIUS = 0.14;
static const double EDGE = 0.025, STROKE = 0.06, TRAIL_WIDTH = 0.1, ARROW_WIDTH = 0.18,
                    TEACHER_STROKE = 0.1, HALO = 0.04;
static const double LETTER = 0.42, BAR_NUMBER = 0.5, SMALL_LETTER = 0.36;
/* A caption wider than so many squares is wrapped, in letters of which two lines fit a square. */
static const double CAPTION_SQUARES = 4, LONG_CAPTION_LETTER = 0.3;

/* In millimetres. */
static const double HAIRLINE = 0.15, LEAST_LETTER = 1.6, LEAST_RADIUS = 0.5;
/* Lines and a teacher's marks are as heavy as on squares of at least, and at most, this side. */
static const double LEAST_WEIGHT = 5, MOST_WEIGHT = 14;

Scene *scene_for_paper(Box window) {
  Scene *scene = scene_new(window, 0);
  scene->size = LETTERED_FROM;
  scene->has_hues = scene->is_on_paper = true;
  return scene;
}

static double weight_of(Figure figure) {
  return CLAMP(figure.cell, LEAST_WEIGHT, MOST_WEIGHT);
}

static Paint paint_of(const Shape *shape) {
  return shape->hue ? paint_of_hue(shape->hue) : paint_of_ink(shape->style);
}

static PaperBox inset(PaperBox box, double by) {
  return (PaperBox){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static PaperPoint along(PaperPoint from, PaperPoint to, double share) {
  return (PaperPoint){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

/* The part in the window of the box that has the shape's two points as corners. */
static Box span_of(Figure figure, const Shape *shape) {
  Box span = box_union((Box){shape->at, shape->at}, (Box){shape->to, shape->to});
  return box_intersect(span, figure.window);
}

static PaperPoint shifted_centre(Figure figure, Point point, Shift shift) {
  PaperPoint centre = figure_centre_of(figure, point);
  return (PaperPoint){centre.x + shift.x * figure.cell, centre.y - shift.y * figure.cell};
}

static PaperBox square_at(Figure figure, Point point) {
  return figure_box_of(figure, (Box){point, point});
}

/* A pale piece needs an edge to stand out from the ground. */
static Pen pen_of_piece(Figure figure, Paint fill) {
  if (paint_of_text_on(fill) == PAINT_WHITE)
    return (Pen){fill};
  return (Pen){fill, PAINT_BLACK, fmax(HAIRLINE, EDGE * weight_of(figure))};
}

static TextStyle lettering(Figure figure, double share, Paint paint) {
  return (TextStyle){share * figure.cell, paint, ALIGN_CENTRE, .is_bold = true};
}

/* The shape's text, shrunk to `width` if it must be; or else its glyph. */
static void write_on(Figure figure, PaperPoint centre, const Shape *shape, double width,
                     TextStyle style) {
  if (*shape->text) {
    drawing_text(figure.drawing, centre, line_shrunk(width, style, shape->text), shape->text);
  } else if (shape->glyph && (style.size >= LEAST_LETTER || !g_unichar_isalpha(shape->glyph))) {
    draw_glyph(figure.drawing, centre, style, shape->glyph);
  }
}

static void paint_square(Figure figure, const Shape *square) {
  PaperBox box = square_at(figure, square->at);
  if (square->hue)
    drawing_box(figure.drawing, inset(box, SQUARE_GAP * weight_of(figure)), 0,
                (Pen){paint_of(square)});
  else
    drawing_box(
        figure.drawing, box, 0,
        (Pen){PAINT_NONE, PAINT_RULE, fmax(HAIRLINE, EDGE * fmin(figure.cell, MOST_WEIGHT))});
}

/* However small the squares are, an area can be seen. */
static void paint_area(Figure figure, const Shape *area) {
  PaperBox box = figure_box_of(figure, span_of(figure, area));
  box.width = fmax(box.width, 2 * LEAST_RADIUS);
  box.height = fmax(box.height, 2 * LEAST_RADIUS);
  drawing_box(figure.drawing, box, 0, (Pen){paint_of(area)});
}

static void paint_disc(Figure figure, const Shape *disc) {
  guint first_mark = figure.drawing->marks->len;
  PaperPoint centre = shifted_centre(figure, disc->at, disc->shift);
  double radius = fmax(LEAST_RADIUS, DISC_RADIUS * figure.cell) * (1 - disc->shrinkage);
  bool is_ring = !disc->hue && (disc->style & INK_MASK) == INK_FAINT;
  Paint fill = is_ring ? PAINT_WHITE : paint_of(disc);
  drawing_disc(figure.drawing, centre, radius, pen_of_piece(figure, fill));
  write_on(figure, centre, disc, 1.6 * radius,
           lettering(figure, LETTER * (1 - disc->shrinkage), paint_of_text_on(fill)));
  for (guint i = first_mark; i < figure.drawing->marks->len; i++) {
    drawing_mark(figure.drawing, i)->is_piece = true;
    drawing_mark(figure.drawing, i)->piece = disc->at;
  }
}

static void paint_label(Figure figure, const Shape *label) {
  /* The inks of the three colours could not be read on their own tints. */
  bool is_change = *label->text && !label->hue && (label->style & BOLD);
  TextStyle style = lettering(figure, LETTER, is_change ? PAINT_BLACK : paint_of(label));
  style.is_bold = label->style & BOLD;
  write_on(figure, figure_centre_of(figure, label->at), label, 2 * BAR_RADIUS * figure.cell, style);
}

static void paint_flag(Figure figure, const Shape *flag) {
  PaperBox box = inset(square_at(figure, flag->at), SMALL_LETTER / 2 * figure.cell);
  draw_glyph(figure.drawing, (PaperPoint){box.x + box.width, box.y},
             lettering(figure, SMALL_LETTER, paint_of(flag)), flag->glyph);
}

/* On a piece it moves to the corner. */
static void paint_star(Figure figure, const Shape *goal) {
  const double whole = 0.6, small = 0.3, corner = 0.33; /* squares */
  PaperPoint centre = figure_centre_of(figure, goal->at);
  if (goal->is_on_piece)
    centre = (PaperPoint){centre.x + corner * figure.cell, centre.y - corner * figure.cell};
  draw_glyph(figure.drawing, centre,
             lettering(figure, goal->is_on_piece ? small : whole, paint_of_hue(HUE_BAD)), U'★');
}

static void paint_band(Figure figure, const Shape *goal, Pen pen) {
  PaperBox box = square_at(figure, goal->at);
  for (int side = 0; side < 2; side++) {
    double y = box.y + side * box.height;
    drawing_line(figure.drawing, (PaperPoint){box.x, y}, (PaperPoint){box.x + box.width, y},
                 pen.thickness, pen.stroke);
  }
}

/* The game's own goal still shows when a peg stands on it, and in black and white. */
static void paint_goal(Figure figure, const Shape *goal) {
  PaperPoint centre = figure_centre_of(figure, goal->at);
  Pen pen = {PAINT_NONE, paint_of_hue(HUE_BAD), fmax(HAIRLINE, STROKE * figure.cell)};
  if (goal->glyph) {
    draw_glyph(figure.drawing, centre, lettering(figure, LETTER + 4 * HALO, PAINT_WHITE), U'◆');
    draw_glyph(figure.drawing, centre, lettering(figure, LETTER, paint_of(goal)), goal->glyph);
  } else if (goal->sign == SIGN_FINISH) {
    drawing_box(figure.drawing, inset(square_at(figure, goal->at), GOAL_INSET * figure.cell),
                CORNER_RADIUS * figure.cell, pen);
  } else if (goal->sign == SIGN_RING) {
    drawing_disc(figure.drawing, centre, RING_RADIUS * figure.cell, pen);
  } else {
    paint_star(figure, goal);
  }
  if (goal->sign == SIGN_BAND)
    paint_band(figure, goal, pen);
}

/* That of a move stands on the edge of the piece that would make it. */
static void paint_badge(Figure figure, const Shape *badge) {
  PaperPoint at = figure_centre_of(figure, badge->at), to = figure_centre_of(figure, badge->to);
  double length = hypot(to.x - at.x, to.y - at.y);
  PaperPoint centre = length > 0 ? along(at, to, BADGE_OFFSET * figure.cell / length) : at;
  Paint fill = paint_of(badge);
  drawing_disc(figure.drawing, centre, BADGE_RADIUS * figure.cell,
               (Pen){fill, PAINT_WHITE, HALO * figure.cell});
  draw_glyph(figure.drawing, centre, lettering(figure, SMALL_LETTER, paint_of_text_on(fill)),
             badge->glyph);
}

/* A number too long for an upright bar runs up it. */
static void write_number_on_bar(Figure figure, PaperPoint middle, const Shape *bar, Paint paint) {
  enum { DIGITS_ACROSS = 2 };
  TextStyle style = lettering(figure, BAR_NUMBER, paint);
  if (bar->at.x == bar->to.x && strlen(bar->text) > DIGITS_ACROSS)
    drawing_text_upwards(figure.drawing, middle, style, bar->text);
  else
    drawing_text(figure.drawing, middle, style, bar->text);
}

static void paint_bar(Figure figure, const Shape *bar) {
  PaperBox box = figure_box_of(figure, span_of(figure, bar));
  Paint fill = paint_of(bar);
  if (!bar->glyph) {
    drawing_box(figure.drawing, box, 0, (Pen){fill});
    return;
  }
  drawing_box(figure.drawing, inset(box, (0.5 - BAR_RADIUS) * figure.cell),
              BAR_RADIUS * figure.cell, pen_of_piece(figure, fill));
  Paint paint = paint_of_text_on(fill);
  if (box_contains(figure.window, bar->at))
    draw_glyph(figure.drawing, figure_centre_of(figure, bar->at),
               lettering(figure, BAR_NUMBER, paint), bar->glyph);
  Point middle = {(bar->at.x + bar->to.x) / 2, (bar->at.y + bar->to.y) / 2};
  if (*bar->text && box_contains(figure.window, middle))
    write_number_on_bar(figure, figure_centre_of(figure, middle), bar, paint);
}

/* Shares of the way along a line. */
typedef struct {
  double first, last;
} Stretch;

/* Keeps the part of it where one coordinate lies from `low` to `high`. */
static Stretch stretch_within(Stretch stretch, double from, double to, double low, double high) {
  if (from == to)
    return from >= low && from <= high ? stretch : (Stretch){0, 0};
  double enters = (low - from) / (to - from), leaves = (high - from) / (to - from);
  return (Stretch){fmax(stretch.first, fmin(enters, leaves)),
                   fmin(stretch.last, fmax(enters, leaves))};
}

/* The ends of what the window shows of that stretch from `at` to `to`; false if it shows none. */
static bool clip(Figure figure, const Shape *shape, Stretch stretch, PaperPoint ends[2]) {
  PaperPoint from = shifted_centre(figure, shape->at, shape->shift);
  PaperPoint to = shifted_centre(figure, shape->to, shape->to_shift);
  PaperBox bounds = figure_bounds(figure);
  stretch = stretch_within(stretch, from.x, to.x, bounds.x, bounds.x + bounds.width);
  stretch = stretch_within(stretch, from.y, to.y, bounds.y, bounds.y + bounds.height);
  ends[0] = along(from, to, stretch.first);
  ends[1] = along(from, to, stretch.last);
  return stretch.first < stretch.last && (from.x != to.x || from.y != to.y);
}

static void paint_line(Figure figure, const Shape *line) {
  Stretch stretch = {isinf(line->reach) ? -INFINITY : 0, line->reach};
  PaperPoint ends[2];
  if (!clip(figure, line, stretch, ends))
    return;
  if (line->has_head)
    draw_arrow(figure.drawing, ends[0], ends[1], TRAIL_WIDTH * figure.cell, (Pen){paint_of(line)});
  else
    drawing_line(figure.drawing, ends[0], ends[1], STROKE * weight_of(figure), paint_of(line));
}

static void paint_tag(Figure figure, const Shape *tag) {
  const double small = 0.24, large = 1.4, widest_lettered = 1.9; /* squares */
  PaperPoint centre = shifted_centre(figure, tag->at, tag->shift);
  TextStyle style = lettering(figure, tag->reach > 0 ? large : small, PAINT_BLACK);
  if (tag->is_large && tag->reach <= 0)
    style = line_shrunk(widest_lettered * figure.cell, lettering(figure, LETTER, PAINT_BLACK),
                        tag->text);
  style.size = fmax(style.size, LEAST_LETTER);
  if (tag->reach > 0)
    style = line_shrunk(tag->reach * figure.cell, style, tag->text);
  if (tag->hue) {
    double width = typeset_width(tag->text, style) + style.size / 2;
    double height = LINE_PITCH * style.size;
    drawing_box(figure.drawing,
                (PaperBox){centre.x - width / 2, centre.y - height / 2, width, height},
                style.size / 4, (Pen){paint_of(tag)});
    style.paint = paint_of_text_on(paint_of(tag));
  }
  drawing_text(figure.drawing, centre, style, tag->text);
}

static void paint_border(Figure figure, const Shape *border) {
  PaperBox box = figure_box_of(figure, span_of(figure, border));
  double y = box.y + box.height;
  drawing_line(figure.drawing, (PaperPoint){box.x, y}, (PaperPoint){box.x + box.width, y},
               TRAIL_WIDTH * weight_of(figure), paint_of(border));
}

static void paint_trail(Figure figure, const Shape *trail) {
  PaperPoint ends[2];
  if (!clip(figure, trail, (Stretch){0, 1}, ends))
    return;
  drawing_line(figure.drawing, ends[0], ends[1], TRAIL_WIDTH * figure.cell, paint_of(trail));
  drawing_disc(figure.drawing, ends[0], DOT_RADIUS * figure.cell, (Pen){paint_of(trail)});
}

/* Its edge parts it from the pegs and the ground, in grey too. */
static void paint_arrow(Figure figure, const Shape *arrow) {
  Paint paint = paint_of_hue(arrow->hue ? arrow->hue : HUE_HINT);
  const double clear_of_letter = 0.26; /* squares */
  double squares = hypot((double)(arrow->to.x - arrow->at.x), (double)(arrow->to.y - arrow->at.y));
  PaperPoint ends[2];
  if (clip(figure, arrow, (Stretch){clear_of_letter / fmax(squares, 1), 1}, ends))
    draw_arrow(figure.drawing, ends[0], ends[1], (ARROW_WIDTH + HALO) * figure.cell,
               (Pen){paint, paint_of_text_on(paint), HALO * figure.cell});
}

/* It arches over the letters of the squares on its way, or to the right of them. */
static void paint_pointer(Figure figure, const Shape *pointer) {
  const double ends_aside = 0.28, bow = 0.24, width = 0.14; /* squares */
  PaperPoint ends[2];
  if (!clip(figure, pointer, (Stretch){0, 1}, ends))
    return;
  PaperPoint way = {ends[1].x - ends[0].x, ends[1].y - ends[0].y};
  bool is_turned = way.x < 0 || (way.x == 0 && way.y < 0);
  double scale = (is_turned ? -1 : 1) * figure.cell / hypot(way.x, way.y);
  PaperPoint aside = {scale * way.y, -scale * way.x};
  for (int i = 0; i < 2; i++)
    ends[i] = (PaperPoint){ends[i].x + ends_aside * aside.x, ends[i].y + ends_aside * aside.y};
  double weight = weight_of(figure);
  draw_bowed_arrow(figure.drawing, ends[0], ends[1], (PaperPoint){bow * aside.x, bow * aside.y},
                   width * weight, (Pen){PAINT_TEACHER, PAINT_WHITE, EDGE * weight});
}

static void paint_outline(Figure figure, const Shape *outline) {
  PaperBox box = figure_box_of(figure, span_of(figure, outline));
  double weight = weight_of(figure), rounding = CORNER_RADIUS * figure.cell;
  drawing_box(figure.drawing, box, rounding,
              (Pen){PAINT_NONE, PAINT_WHITE, (TEACHER_STROKE + 2 * HALO) * weight});
  drawing_box(figure.drawing, box, rounding,
              (Pen){PAINT_NONE, PAINT_TEACHER, TEACHER_STROKE * weight});
}

static double widest_line(double width, TextStyle style, const char *text) {
  g_auto(GStrv) lines = typeset_wrap(text, style, width);
  double widest = 0;
  for (GStrv line = lines; *line; line++)
    widest = fmax(widest, typeset_width(*line, style));
  return widest;
}

/* On a plate, which is wrapped and moved to stay within the figure. */
static void paint_caption(Figure figure, const Shape *caption) {
  const double slack = 1.02; /* or rounding might wrap a line that just fits */
  double weight = weight_of(figure), padding = CORNER_RADIUS * weight;
  PaperBox room = inset(figure_bounds(figure), 2 * padding);
  TextStyle style = {fmax(LETTER * weight, 1.5 * LEAST_LETTER), PAINT_WHITE, ALIGN_CENTRE, true};
  room.width = fmax(room.width, style.size);
  g_autofree char *text = text_printable(caption->caption);
  double width = fmin(room.width, CAPTION_SQUARES * weight);
  if (typeset_width(text, style) > width)
    style.size = fmax(LONG_CAPTION_LETTER * weight, 1.2 * LEAST_LETTER);
  style = paragraph_shrunk(width, fmax(room.height, LINE_PITCH * style.size), style, text);
  width = fmin(width, slack * widest_line(width, style, text));
  double height = paragraph_height(width, style, text);
  PaperPoint centre = figure_centre_of(figure, caption->at);
  PaperPoint corner = {fmax(room.x, fmin(centre.x - width / 2, room.x + room.width - width)),
                       fmax(room.y, fmin(centre.y - height / 2, room.y + room.height - height))};
  drawing_box(figure.drawing, (PaperBox){corner.x - padding, corner.y, width + 2 * padding, height},
              padding, (Pen){PAINT_TEACHER, PAINT_WHITE, HALO * weight});
  drawing_paragraph(figure.drawing, corner, width, style, text);
}

/* Lines and arrows are clipped instead. */
static bool is_out_of_sight(Figure figure, const Shape *shape) {
  switch (shape->kind) {
  case SHAPE_LINE:
  case SHAPE_TRAIL:
  case SHAPE_ARROW:
  case SHAPE_POINTER:
    return false;
  case SHAPE_AREA:
  case SHAPE_BAR:
  case SHAPE_BORDER:
  case SHAPE_OUTLINE:
    return box_is_empty(span_of(figure, shape));
  case SHAPE_LANDING:
    return !box_contains(figure.window, shape->to);
  default:
    return !box_contains(figure.window, shape->at);
  }
}

void paint_shape_on_paper(Figure figure, const Shape *shape) {
  if (is_out_of_sight(figure, shape))
    return;
  switch (shape->kind) {
  case SHAPE_SQUARE:
  case SHAPE_HOLE:
    paint_square(figure, shape);
    break;
  case SHAPE_DISC:
    paint_disc(figure, shape);
    break;
  case SHAPE_LABEL:
    paint_label(figure, shape);
    break;
  case SHAPE_FLAG:
    paint_flag(figure, shape);
    break;
  case SHAPE_GOAL:
    paint_goal(figure, shape);
    break;
  case SHAPE_ARROW:
    paint_arrow(figure, shape);
    break;
  case SHAPE_LANDING:
    drawing_disc(figure.drawing, figure_centre_of(figure, shape->to), DOT_RADIUS * figure.cell,
                 (Pen){paint_of(shape)});
    break;
  case SHAPE_TRAIL:
    paint_trail(figure, shape);
    break;
  case SHAPE_BADGE:
    paint_badge(figure, shape);
    break;
  case SHAPE_BAR:
    paint_bar(figure, shape);
    break;
  case SHAPE_AREA:
    paint_area(figure, shape);
    break;
  case SHAPE_LINE:
    paint_line(figure, shape);
    break;
  case SHAPE_TAG:
    paint_tag(figure, shape);
    break;
  case SHAPE_BORDER:
    paint_border(figure, shape);
    break;
  case SHAPE_OUTLINE:
    paint_outline(figure, shape);
    break;
  case SHAPE_POINTER:
    paint_pointer(figure, shape);
    break;
  case SHAPE_CAPTION:
    paint_caption(figure, shape);
    break;
  }
}

/* A pixel that is less than half full is grey, as on the screen. */
static void paint_density(Figure figure, const Scene *scene) {
  Point pixels = scene_pixels(scene);
  int64_t scale = scene->overview_scale;
  for (int64_t y = 0; y < pixels.y; y++)
    for (int64_t x = 0; x < pixels.x; x++) {
      int64_t count = scene->density[y * pixels.x + x];
      Point low = {scene->window.low.x + x * scale, scene->window.high.y - (y + 1) * scale + 1};
      Shape pixel = {SHAPE_AREA, .hue = 2 * count / scale >= scale ? HUE_PEG : HUE_TRAIL, .at = low,
                     .to = {low.x + scale - 1, low.y + scale - 1}};
      if (count)
        paint_shape_on_paper(figure, &pixel);
    }
}

typedef enum { LAYER_GROUND, LAYER_PIECES, LAYER_TEACHER, LAYER_CAPTIONS } Layer;

static Layer layer_of(ShapeKind kind) {
  if (kind == SHAPE_SQUARE || kind == SHAPE_HOLE || kind == SHAPE_AREA)
    return LAYER_GROUND;
  if (kind == SHAPE_OUTLINE || kind == SHAPE_POINTER)
    return LAYER_TEACHER;
  if (kind == SHAPE_CAPTION)
    return LAYER_CAPTIONS;
  return LAYER_PIECES;
}

static void paint_layer(Figure figure, const GArray *shapes, Layer layer) {
  for (guint i = 0; i < shapes->len; i++) {
    const Shape *shape = &g_array_index(shapes, Shape, i);
    if (layer_of(shape->kind) == layer)
      paint_shape_on_paper(figure, shape);
  }
}

static guint hash_of_point(const void *data) {
  const Point *point = data;
  return (guint)(point->x * 65599 + point->y);
}

static gboolean points_are_equal(const void *a, const void *b) {
  return point_equal(*(const Point *)a, *(const Point *)b);
}

/* On the screen a label replaces the text below it, but ink would show both. So a label takes the
 * place of an earlier one at its point, or of what the disc there bears. */
static GArray *without_covered_text(const GArray *shapes) {
  /* It never has to grow, so the table may point into it. */
  GArray *kept = g_array_sized_new(false, false, sizeof(Shape), shapes->len);
  g_autoptr(GHashTable) tops = g_hash_table_new(hash_of_point, points_are_equal);
  for (guint i = 0; i < shapes->len; i++) {
    const Shape *shape = &g_array_index(shapes, Shape, i);
    Shape *below = shape->kind == SHAPE_LABEL ? g_hash_table_lookup(tops, &shape->at) : NULL;
    if (below && below->kind == SHAPE_LABEL) {
      *below = *shape;
    } else if (below) {
      below->glyph = shape->glyph;
      g_strlcpy(below->text, shape->text, sizeof below->text);
    } else {
      g_array_append_vals(kept, shape, 1);
      Shape *top = &g_array_index(kept, Shape, kept->len - 1);
      if (top->kind == SHAPE_LABEL || top->kind == SHAPE_DISC)
        g_hash_table_insert(tops, &top->at, top);
    }
  }
  return kept;
}

void paint_scene_on_paper(Figure figure, const Scene *scene) {
  g_autoptr(GArray) shapes = without_covered_text(scene->shapes);
  paint_layer(figure, shapes, LAYER_GROUND);
  if (scene->density)
    paint_density(figure, scene);
  paint_layer(figure, shapes, LAYER_PIECES);
  paint_layer(figure, shapes, LAYER_TEACHER);
  paint_layer(figure, shapes, LAYER_CAPTIONS);
}
