/* In layers: the ground, the cursor, the solid shapes in their order, and then all text. A cell can
 * show only two hues, so each marker is laid out to meet just one other in any cell. */
#include "draw/cells/hue_painter.h"

#include "base/text.h"
#include "draw/cells/figure_painter.h"
#include "draw/cells/plain_painter.h"
#include "draw/cells/pointer_painter.h"
#include "draw/cells/raster.h"
#include "draw/figures.h"

#include <math.h>
#include <string.h>

/* In squares; chosen by eye, at the sizes from 2 to 8. */
static const double DISC_RADIUS = 0.4;
static const double DOT_RADIUS = 0.17, TRAIL_RADIUS = 0.06, SHAFT_RADIUS = 0.1;
static const double HEAD_BEHIND = 0.25, HEAD_AHEAD = 0.5, HEAD_HALF_WIDTH = 0.42;
static const double GOAL_RADIUS = 0.26;

enum {
  DIAMONDS_FROM = 5,      /* the least at which blocks make a better diamond than the glyph is */
  STARS_FROM = 7,         /* the same for a star */
  LARGE_NUMBERS_FROM = 5, /* the least at which a bar is as thick as a figure is high */
  LARGE_TEXT_FROM = 4,    /* the least at which a piece can still be seen round a figure */
  LONG_ARROWS_FROM = 4,   /* the least at which a shaft can be seen across a piece */
};

typedef struct {
  Canvas *canvas;
  const Camera *camera;
  const Scene *scene;
  Raster *raster;
  bool has_cursor; /* as part of the ground */
} Painter;

static RasterPoint corner_of(const Painter *painter, Point point) {
  Box visible = painter->camera->visible;
  return (RasterPoint){(double)(point.x - visible.low.x), (double)(visible.high.y - point.y)};
}

static RasterPoint moved(RasterPoint point, double right, double down) {
  return (RasterPoint){point.x + right, point.y + down};
}

static RasterPoint centre_of(const Painter *painter, Point point) {
  return moved(corner_of(painter, point), 0.5, 0.5);
}

static RasterPoint direction_of(const Shape *move) {
  return (RasterPoint){(move->to.x > move->at.x) - (move->to.x < move->at.x),
                       (move->to.y < move->at.y) - (move->to.y > move->at.y)};
}

static void fill_square(const Painter *painter, Point point, Hue hue) {
  RasterPoint corner = corner_of(painter, point);
  raster_box(painter->raster, corner, moved(corner, 1, 1), hue);
}

/* However far away the camera is, an area gets at least a pixel. */
static void fill_area(const Painter *painter, const Shape *area) {
  double pixel = (double)painter->camera->scale;
  RasterPoint top_left = corner_of(painter, (Point){area->at.x, area->to.y});
  RasterPoint end = moved(corner_of(painter, (Point){area->to.x, area->at.y}), 1, 1);
  top_left = (RasterPoint){floor(top_left.x / pixel) * pixel, floor(top_left.y / pixel) * pixel};
  end = (RasterPoint){ceil(end.x / pixel) * pixel, ceil(end.y / pixel) * pixel};
  raster_box(painter->raster, top_left, end, area->hue);
}

/* A pixel that is less than half full is grey, but even one piece shows. */
static void fill_density(const Painter *painter) {
  Point pixels = scene_pixels(painter->scene);
  int64_t scale = painter->scene->overview_scale;
  double side = (double)scale;
  for (int y = 0; y < pixels.y; y++)
    for (int x = 0; x < pixels.x; x++) {
      int64_t count = painter->scene->density[y * pixels.x + x];
      RasterPoint corner = {x * side, y * side};
      if (count)
        raster_box(painter->raster, corner, moved(corner, side, side),
                   2 * count / scale >= scale ? HUE_PEG : HUE_TRAIL);
    }
}

static void paint_ground(const Painter *painter, const Shape *shape) {
  bool is_square = shape->kind == SHAPE_SQUARE || shape->kind == SHAPE_HOLE;
  if (shape->kind == SHAPE_AREA)
    fill_area(painter, shape);
  else if (is_square && shape->hue)
    fill_square(painter, shape->at, shape->hue);
  else if (is_square || (shape->kind == SHAPE_LINE && !painter->camera->size))
    paint_shape_plainly(painter->canvas, painter->camera, shape);
}

static bool is_held(const Painter *painter, Point point) {
  return painter->scene->is_holding && point_equal(point, painter->scene->held);
}

static void paint_cursor(const Painter *painter) {
  const Scene *scene = painter->scene;
  if (scene->is_holding) {
    RasterPoint held = centre_of(painter, scene->held);
    raster_capsule(painter->raster, held, held, DOT_RADIUS, HUE_HELD);
  }
  if (is_held(painter, scene->cursor))
    return;
  fill_square(painter, scene->cursor, HUE_CURSOR);
}

static Hue hue_of_ink(Style style) {
  static const Hue hues[INKS] = {
      [INK_PLAIN] = HUE_TRAIL, [INK_FAINT] = HUE_TRAIL, [INK_A] = HUE_INK_A,   [INK_B] = HUE_INK_B,
      [INK_C] = HUE_INK_C,     [INK_MARK] = HUE_HELD,   [INK_GOOD] = HUE_GOOD, [INK_BAD] = HUE_BAD};
  return hues[style & INK_MASK];
}

static bool is_on_cursor(const Painter *painter, Point point) {
  return painter->has_cursor && point_equal(point, painter->scene->cursor) &&
         !is_held(painter, point);
}

static Hue hue_of_disc(const Painter *painter, const Shape *disc) {
  if (is_held(painter, disc->at))
    return HUE_HELD;
  if (is_on_cursor(painter, disc->at) && disc->hue)
    return HUE_WHITE;
  return disc->hue ? disc->hue : hue_of_ink(disc->style);
}

/* A small disc on the terminal's own ground is clearer as text. */
static bool is_round(const Painter *painter, const Shape *disc) {
  return painter->camera->size >= (disc->hue ? ROUND_FROM : ROUND_FROM + 1);
}

/* Blocks are half a column wide, so a disc is round only if its radius is a whole number of those.
 */
static double radius_of_pieces(const Painter *painter) {
  const double spare = 0.1;
  double half_columns = 4 * painter->camera->size;
  return (round(DISC_RADIUS * half_columns) + spare) / half_columns;
}

static void paint_disc(const Painter *painter, const Shape *disc) {
  double radius = radius_of_pieces(painter);
  RasterPoint centre = moved(centre_of(painter, disc->at), disc->shift.x, -disc->shift.y);
  raster_capsule(painter->raster, centre, centre, radius * (1 - disc->shrinkage),
                 hue_of_disc(painter, disc));
}

/* Four columns by two rows have no middle cell, so there a bar reaches up to cover the top row,
 * which bears its text. Any smaller, it fills its squares. */
static void paint_bar(const Painter *painter, const Shape *bar) {
  const double lift = 1 / 16.0;
  double radius = radius_of_pieces(painter);
  RasterPoint a = centre_of(painter, bar->at);
  RasterPoint b = centre_of(painter, bar->to);
  RasterPoint first = {MIN(a.x, b.x), MIN(a.y, b.y)};
  RasterPoint last = {MAX(a.x, b.x), MAX(a.y, b.y)};
  if (painter->camera->size > ROUND_FROM)
    raster_capsule(painter->raster, first, last, radius, bar->hue);
  else if (painter->camera->size < ROUND_FROM || !bar->glyph)
    raster_box(painter->raster, moved(first, -0.5, -0.5), moved(last, 0.5, 0.5), bar->hue);
  else if (first.y == last.y)
    raster_capsule(painter->raster, moved(first, lift, -lift), moved(last, -lift, -lift),
                   radius + lift, bar->hue);
  else
    raster_capsule(painter->raster, moved(first, 0, -2 * lift), last, radius, bar->hue);
}

static bool shows_bar_at(const Painter *painter, const Shape *bar, Point point) {
  return raster_hue_at(painter->raster, centre_of(painter, point)) == bar->hue;
}

static bool has_large_marks(const Painter *painter, const Shape *bar) {
  return painter->camera->size >= LARGE_NUMBERS_FROM && bar->glyph;
}

static void paint_arrow_on_bar(const Painter *painter, const Shape *bar) {
  const double behind = 0.15, ahead = 0.3, half_width = 0.24;
  RasterPoint way = {(bar->glyph == U'→') - (bar->glyph == U'←'),
                     (bar->glyph == U'↓') - (bar->glyph == U'↑')};
  RasterPoint centre = centre_of(painter, bar->at);
  raster_triangle(painter->raster, moved(centre, -way.x * behind, -way.y * behind),
                  moved(centre, way.x * ahead, way.y * ahead), half_width, HUE_WHITE);
}

/* An upright line lies on the boundary between two columns, and needs half of each to show. */
static double at_least_a_column(const Painter *painter, double radius) {
  const double half_column = 0.22; /* in rows, and a little under */
  return MAX(radius, half_column / painter->camera->size);
}

static void paint_dot(const Painter *painter, Point point, Hue hue) {
  const double least_radius = 0.55; /* in rows; any smaller is wider than it is high */
  RasterPoint centre = centre_of(painter, point);
  raster_capsule(painter->raster, centre, centre,
                 MAX(DOT_RADIUS, least_radius / painter->camera->size), hue);
}

/* Small squares have room for only its head, on the landing square. */
static void paint_arrow(const Painter *painter, const Shape *arrow) {
  RasterPoint way = direction_of(arrow);
  RasterPoint landing = centre_of(painter, arrow->to);
  double columns = 2 * painter->camera->size;
  RasterPoint neck =
      moved(landing, -way.x * round(HEAD_BEHIND * columns) / columns, -way.y * HEAD_BEHIND);
  if (painter->camera->size >= LONG_ARROWS_FROM)
    raster_capsule(painter->raster, centre_of(painter, arrow->at), neck, SHAFT_RADIUS, HUE_HINT);
  raster_triangle(painter->raster, neck, moved(landing, way.x * HEAD_AHEAD, way.y * HEAD_AHEAD),
                  HEAD_HALF_WIDTH, HUE_HINT);
}

static void paint_diamond(const Painter *painter, RasterPoint centre, Hue hue) {
  raster_triangle(painter->raster, centre, moved(centre, 0, -GOAL_RADIUS), GOAL_RADIUS, hue);
  raster_triangle(painter->raster, centre, moved(centre, 0, GOAL_RADIUS), GOAL_RADIUS, hue);
}

/* Five points, each a triangle that stands on the centre. */
static void paint_star(const Painter *painter, RasterPoint centre, Hue hue) {
  enum { POINTS = 5 };
  const double radius = 0.38, half_width = 0.13;
  for (int i = 0; i < POINTS; i++) {
    double angle = 2 * G_PI * i / POINTS;
    raster_triangle(painter->raster, centre,
                    moved(centre, radius * sin(angle), -radius * cos(angle)), half_width, hue);
  }
}

static void paint_ring(const Painter *painter, RasterPoint centre, Hue hue) {
  const double outer_radius = 0.3, inner_radius = 0.18;
  Hue inside = raster_hue_at(painter->raster, centre);
  raster_capsule(painter->raster, centre, centre, outer_radius, hue);
  raster_capsule(painter->raster, centre, centre, inner_radius, inside);
}

static Hue hue_of_goal(const Shape *goal) {
  if (goal->sign == SIGN_RING)
    return HUE_PATTERN;
  if (goal->sign != SIGN_FINISH)
    return HUE_GOLD;
  if (goal->glyph == U'◇')
    return HUE_TRAIL;
  return (goal->style & INK_MASK) == INK_GOOD ? HUE_GOOD : HUE_GOLD;
}

/* An undecided goal is left to its glyph, which is hollow. */
static bool is_solid_goal(const Painter *painter, const Shape *goal) {
  int least_size = goal->sign == SIGN_STAR || goal->sign == SIGN_BAND ? STARS_FROM : DIAMONDS_FROM;
  return painter->camera->size >= least_size && goal->glyph != U'◇';
}

/* An empty square to reach or to fill has the goal's own hue, on which its sign must show. */
static void paint_goal(const Painter *painter, const Shape *goal) {
  RasterPoint centre = centre_of(painter, goal->at);
  Hue hue = hue_of_goal(goal);
  if (raster_hue_at(painter->raster, centre) == hue)
    hue = goal->sign == SIGN_RING ? HUE_PEG : HUE_INK_B;
  if (goal->sign == SIGN_FINISH)
    paint_diamond(painter, centre, hue);
  else if (goal->sign == SIGN_RING)
    paint_ring(painter, centre, hue);
  else
    paint_star(painter, centre, hue);
}

/* A quarter of a row, which a block character can show. */
static void paint_border(const Painter *painter, const Shape *border) {
  double thickness = 0.25 / MAX(painter->camera->size, 1);
  raster_box(painter->raster, moved(corner_of(painter, border->at), 0, 1 - thickness),
             moved(corner_of(painter, border->to), 1, 1), hue_of_ink(border->style));
}

static void paint_solid(const Painter *painter, const Shape *shape) {
  Raster *raster = painter->raster;
  RasterPoint at = centre_of(painter, shape->at);
  RasterPoint to = centre_of(painter, shape->to);
  if (shape->kind == SHAPE_LINE && painter->camera->size)
    fill_line(raster, painter->camera, shape);
  if (shape->kind == SHAPE_BORDER)
    paint_border(painter, shape);
  if (shape->kind == SHAPE_BAR)
    paint_bar(painter, shape);
  if (shape->kind == SHAPE_BAR && has_large_marks(painter, shape))
    paint_arrow_on_bar(painter, shape);
  if (painter->camera->size < ROUND_FROM)
    return;
  if (shape->kind == SHAPE_DISC && is_round(painter, shape))
    paint_disc(painter, shape);
  else if (shape->kind == SHAPE_TRAIL)
    raster_capsule(raster, at, to, at_least_a_column(painter, TRAIL_RADIUS), HUE_TRAIL);
  else if (shape->kind == SHAPE_LANDING)
    paint_dot(painter, shape->to, is_on_cursor(painter, shape->to) ? HUE_WHITE : shape->hue);
  else if (shape->kind == SHAPE_ARROW)
    paint_arrow(painter, shape);
  else if (shape->kind == SHAPE_POINTER)
    pointer_fill_arrow(raster, at, to);
  else if (shape->kind == SHAPE_GOAL && is_solid_goal(painter, shape))
    paint_goal(painter, shape);
}

/* With HUE_NONE, in whatever can be read there. */
static void write_glyph(const Painter *painter, Spot cell, gunichar glyph, Hue front) {
  Hue back = raster_hue_of_cell(painter->raster, cell);
  if (back == HUE_NONE)
    return;
  canvas_put_cell(
      painter->canvas, cell.x, cell.y,
      (Cell){glyph, front ? 0 : BOLD, .front = front ? front : hue_of_text_on(back), .back = back});
}

static void write_at(const Painter *painter, Point point, gunichar glyph, Hue front) {
  if (glyph && box_contains(painter->camera->visible, point))
    write_glyph(painter, camera_locate(painter->camera, point), glyph, front);
}

/* Only if it fits in that many squares; with a column to spare, unless they are tiny. */
static bool write_text(const Painter *painter, Point point, const char *text, int squares,
                       Hue front) {
  int width = text_width(text);
  int size = painter->camera->size;
  if (!width || width > 2 * size * squares - (size >= ROUND_FROM) ||
      !box_contains(painter->camera->visible, point))
    return false;
  Spot cell = camera_locate(painter->camera, point);
  cell.x -= (width - 1) / 2;
  for (; *text; text = g_utf8_next_char(text), cell.x++)
    write_glyph(painter, cell, g_utf8_get_char(text), front);
  return true;
}

/* On a patch of its own colour, so that it is the same on any ground and on a piece. */
static void write_sign(const Painter *painter, Point point, gunichar glyph, Hue hue) {
  if (!box_contains(painter->camera->visible, point))
    return;
  Spot cell = camera_locate(painter->camera, point);
  int first = painter->camera->size > ROUND_FROM ? cell.x - 1 : cell.x;
  for (int x = first; x <= cell.x + 1; x++)
    canvas_put_hued(painter->canvas, x, cell.y, x == cell.x ? glyph : ' ', hue_of_text_on(hue),
                    hue);
}

static bool write_large_number(const Painter *painter, const char *text, Point middle, Hue back) {
  int width = figures_width(1, text), size = painter->camera->size;
  if (size < LARGE_TEXT_FROM || width > 2 * DISC_RADIUS * 2 * size - 1 ||
      !box_contains(painter->camera->visible, middle))
    return false;
  Spot cell = camera_locate(painter->camera, middle);
  Area patch = {cell.x - (width - 1) / 2, cell.y - 1, width, figures_rows(1) + 1 - size % 2};
  canvas_figures_on_swatch(painter->canvas, patch, 1, back, INK_PLAIN, text);
  return true;
}

static bool write_large_text(const Painter *painter, const Shape *shape) {
  const double aside = 0.2; /* on a disc, but off any trail or arrow */
  Hue back = raster_hue_at(painter->raster, moved(centre_of(painter, shape->at), -aside, -aside));
  return shape->is_large && write_large_number(painter, shape->text, shape->at, back);
}

/* A number too long for an upright bar goes down it, two digits to a row. */
static void write_down_bar(const Painter *painter, const Shape *bar, Point middle) {
  enum { DIGITS_IN_ROW = 2 };
  if (!box_contains(painter->camera->visible, middle))
    return;
  int digits = text_width(bar->text);
  int missing = digits % DIGITS_IN_ROW;
  Spot top = camera_locate(painter->camera, middle);
  top.y -= (digits - 1) / DIGITS_IN_ROW / 2;
  for (int i = 0; i < digits; i++) {
    Spot cell = {top.x + (i + missing) % DIGITS_IN_ROW, top.y + (i + missing) / DIGITS_IN_ROW};
    write_glyph(painter, cell, (gunichar)bar->text[i], HUE_NONE);
  }
}

/* Nothing is written where something covers it. Tiny bars touch, so they bear no arrows, and only
 * every other upright one has its number. */
static void write_on_bar(const Painter *painter, const Shape *bar) {
  Point middle = {(bar->at.x + bar->to.x) / 2, (bar->at.y + bar->to.y) / 2};
  bool is_whole = shows_bar_at(painter, bar, bar->at) && shows_bar_at(painter, bar, bar->to);
  bool is_tiny = painter->camera->size < ROUND_FROM;
  bool is_upright = bar->at.x == bar->to.x;
  if (shows_bar_at(painter, bar, middle) && !(is_tiny && is_upright && bar->at.x % 2)) {
    int squares = is_whole && !is_upright ? 2 + is_tiny : 1;
    if (!(has_large_marks(painter, bar) &&
          write_large_number(painter, bar->text, middle, bar->hue)) &&
        !write_text(painter, middle, bar->text, squares, HUE_NONE) && is_upright && !is_tiny)
      write_down_bar(painter, bar, middle);
  }
  if (!is_tiny && !has_large_marks(painter, bar) && shows_bar_at(painter, bar, bar->at))
    write_at(painter, bar->at, bar->glyph, HUE_NONE);
}

/* It has no middle cell. Both upper ones are filled, so that it stays symmetric. */
static void write_on_small_disc(const Painter *painter, const Shape *disc) {
  enum { COLUMNS = 2 };
  if ((!disc->glyph && !*disc->text) || text_width(disc->text) > COLUMNS ||
      !box_contains(painter->camera->visible, disc->at))
    return;
  Spot cell = camera_locate(painter->camera, disc->at);
  write_glyph(painter, (Spot){cell.x + 1, cell.y}, ' ', HUE_NONE);
  if (!write_text(painter, disc->at, disc->text, 1, HUE_NONE))
    write_glyph(painter, cell, disc->glyph, HUE_NONE);
}

/* The second cell of its square has room for one character of text. */
static void write_tiny_disc(const Painter *painter, const Shape *disc) {
  Hue hue = hue_of_disc(painter, disc);
  write_at(painter, disc->at, U'●', hue);
  if (strlen(disc->text) != 1 || !box_contains(painter->camera->visible, disc->at))
    return;
  Spot cell = camera_locate(painter->camera, disc->at);
  write_glyph(painter, (Spot){cell.x + 1, cell.y}, (gunichar)*disc->text,
              hue == HUE_PEG ? HUE_TRAIL : hue);
}

static void write_on_disc(const Painter *painter, const Shape *disc) {
  if (!disc->hue && !is_round(painter, disc))
    paint_shape_plainly(painter->canvas, painter->camera, disc);
  else if (!is_round(painter, disc) && disc->glyph)
    write_sign(painter, disc->at, disc->glyph, disc->hue);
  else if (!is_round(painter, disc))
    write_tiny_disc(painter, disc);
  else if (painter->camera->size == ROUND_FROM)
    write_on_small_disc(painter, disc);
  else if (!write_large_text(painter, disc) &&
           !write_text(painter, disc->at, disc->text, 1, HUE_NONE))
    write_at(painter, disc->at, disc->glyph, HUE_NONE);
}

static void write_badge(const Painter *painter, const Shape *badge) {
  Hue hue = hue_of_ink(badge->style);
  if (painter->camera->size < ROUND_FROM || point_equal(badge->at, badge->to)) {
    write_sign(painter, badge->to, badge->glyph, hue);
  } else if (box_contains(painter->camera->visible, badge->at)) {
    char text[BADGE_BYTES];
    Spot cell = lay_out_badge(painter->camera, badge, text);
    canvas_swatch(painter->canvas, cell.x, cell.y, hue, badge->style, text);
  }
}

static void write_label(const Painter *painter, const Shape *label) {
  if (raster_hue_at(painter->raster, centre_of(painter, label->at)) == HUE_NONE)
    paint_shape_plainly(painter->canvas, painter->camera, label);
  else if (!write_large_text(painter, label) &&
           !write_text(painter, label->at, label->text, 1, label->hue))
    write_at(painter, label->at, label->glyph, label->hue);
}

/* The dot or arrow of a move that is on offer matters more than a sign. */
static bool is_landing_place(const Painter *painter, const Shape *goal) {
  Hue hue = raster_hue_at(painter->raster, centre_of(painter, goal->at));
  return !goal->is_on_piece && !goal->glyph &&
         (hue == HUE_HELD || hue == HUE_HINT || hue == HUE_WHITE);
}

/* Pieces, marks, arrows and the cursor all leave the corners of a square free. A pattern has the
 * lower two only, since its squares have a ground of their own and may lie side by side. */
static void write_in_corners(const Painter *painter, const Shape *goal) {
  if (!box_contains(painter->camera->visible, goal->at))
    return;
  int size = painter->camera->size;
  Spot middle = camera_locate(painter->camera, goal->at);
  int left = middle.x - (size - 1), right = middle.x + size;
  int top = middle.y - (size - 1) / 2, bottom = top + size - 1;
  const Spot corners[] = {{left, bottom}, {right, bottom}, {left, top}, {right, top}};
  size_t count = goal->sign == SIGN_RING ? 2 : G_N_ELEMENTS(corners);
  Hue hue = hue_of_goal(goal);
  for (size_t i = 0; i < count; i++)
    canvas_put_hued(painter->canvas, corners[i].x, corners[i].y, sign_glyph(goal->sign),
                    hue_of_text_on(hue), hue);
}

static void write_goal(const Painter *painter, const Shape *goal) {
  bool is_to_be_left_on = !goal->glyph && (goal->sign == SIGN_FINISH || goal->sign == SIGN_RING);
  if (is_to_be_left_on && painter->camera->size >= ROUND_FROM) {
    write_in_corners(painter, goal);
    return;
  }
  if (is_solid_goal(painter, goal) || is_landing_place(painter, goal))
    return;
  gunichar glyph = goal->glyph ? goal->glyph : sign_glyph(goal->sign);
  if (goal->is_on_piece && painter->camera->size == 1) {
    Spot piece = camera_locate(painter->camera, goal->at);
    Hue hue = hue_of_goal(goal);
    canvas_put_hued(painter->canvas, piece.x + 1, piece.y, glyph, hue_of_text_on(hue), hue);
  } else if (goal->is_on_piece && goal->sign != SIGN_FINISH) {
    /* The square has the goal's hue, and a patch of that would eat into the piece. */
    write_on_disc(painter, &(Shape){SHAPE_DISC, .hue = HUE_PEG, .glyph = glyph, .at = goal->at});
  } else {
    write_sign(painter, goal->at, glyph, hue_of_goal(goal));
  }
}

static void write_text_of(const Painter *painter, const Shape *shape) {
  bool is_tiny = painter->camera->size < ROUND_FROM;
  switch (shape->kind) {
  case SHAPE_DISC:
    write_on_disc(painter, shape);
    break;
  case SHAPE_BAR:
    write_on_bar(painter, shape);
    break;
  case SHAPE_LABEL:
    write_label(painter, shape);
    break;
  case SHAPE_LINE:
    write_head(painter->canvas, painter->camera, shape);
    break;
  case SHAPE_TAG:
    write_tag(painter->canvas, painter->camera, painter->raster, shape);
    break;
  case SHAPE_FLAG:
    paint_shape_plainly(painter->canvas, painter->camera, shape);
    break;
  case SHAPE_GOAL:
    write_goal(painter, shape);
    break;
  case SHAPE_BADGE:
    write_badge(painter, shape);
    break;
  case SHAPE_TRAIL:
    if (is_tiny)
      write_at(painter, shape->at, U'·', HUE_TRAIL);
    break;
  case SHAPE_LANDING:
    if (is_tiny)
      write_at(painter, shape->to, '*', shape->hue);
    break;
  case SHAPE_ARROW:
    if (is_tiny)
      write_sign(painter, shape->to, arrow_glyph(shape->at, shape->to), HUE_HINT);
    break;
  default:
    pointer_write(painter->canvas, painter->camera, painter->raster, shape);
    break;
  }
}

static void paint_each(const Painter *painter, void (*paint)(const Painter *, const Shape *)) {
  const GArray *shapes = painter->scene->shapes;
  for (guint i = 0; i < shapes->len; i++)
    paint(painter, &g_array_index(shapes, Shape, i));
}

void paint_scene_in_hues(Canvas *canvas, const Camera *camera, const Scene *scene) {
  double columns = camera->size ? 2 * camera->size : 1 / (double)camera->scale;
  g_autoptr(Raster) raster = raster_new(camera->area, columns);
  Painter painter = {canvas, camera, scene, raster};
  paint_each(&painter, paint_ground);
  if (scene->density)
    fill_density(&painter);
  painter.has_cursor = scene->has_cursor && camera->size > (scene->has_ground ? 0 : ROUND_FROM);
  if (painter.has_cursor)
    paint_cursor(&painter);
  paint_each(&painter, paint_solid);
  raster_show(raster, canvas);
  paint_each(&painter, write_text_of);
  if (!painter.has_cursor)
    paint_cursor_plainly(canvas, camera, scene);
}
