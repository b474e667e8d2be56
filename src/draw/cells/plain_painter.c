#include "draw/cells/plain_painter.h"

#include "base/text.h"
#include "draw/cells/figure_painter.h"
#include "draw/cells/pointer_painter.h"
#include "draw/figures.h"

#include <math.h>

enum {
  SMALL_SIZE = 2,  /* the largest at which a piece is one row of text */
  CARVED_SIZE = 6, /* the least at which its letter is cut out of it in large */
};

typedef struct {
  Canvas *canvas;
  const Camera *camera;
} Painter;

static bool is_visible(Painter painter, Point point) {
  return box_contains(painter.camera->visible, point);
}

static void put(Painter painter, Point point, gunichar glyph, Style style) {
  Spot cell = camera_locate(painter.camera, point);
  canvas_put(painter.canvas, cell.x, cell.y, glyph, style);
}

static void paint_square(Painter painter, const Shape *shape) {
  if (shape->glyph)
    put(painter, shape->at, shape->glyph, shape->style);
  else if (shape->kind == SHAPE_HOLE && painter.camera->size > SMALL_SIZE)
    put(painter, shape->at, U'○', shape->style);
  else
    put(painter, shape->at, U'·', shape->style);
}

/* A cell is four quarters, each a bit:   1 2
 *                                        4 8   */
enum { TOP_HALF = 3, BOTTOM_HALF = 12, WHOLE_CELL = 15, QUARTERS = 4 };
static const gunichar QUARTER_BLOCKS[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/* `across` and `down` count quarters from the top left one of the disc's middle cell. */
static bool disc_covers(int size, int across, int down) {
  const double gap = 0.7; /* between neighbouring discs, in quarters; chosen by eye */
  double x = (across - 0.5) / (2 * size - gap), y = (down - 0.5) / (size - gap);
  return x * x + y * y <= 1;
}

static int quarters_of_disc(int size, int column, int row, char carved_letter) {
  int quarters = 0;
  for (int quarter = 0; quarter < QUARTERS; quarter++) {
    int down = 2 * row + quarter / 2;
    bool is_cut_out =
        figure_has_pixel(carved_letter, column + FIGURE_WIDTH / 2, down + FIGURE_HEIGHT / 2);
    if (disc_covers(size, 2 * column + quarter % 2, down) && !is_cut_out)
      quarters |= 1 << quarter;
  }
  return quarters;
}

/* ASCII has stand-ins only for halves and wholes. */
static int rounded_for_ascii(int quarters) {
  if (__builtin_popcount((unsigned)quarters) > 2)
    return WHOLE_CELL;
  return quarters == TOP_HALF || quarters == BOTTOM_HALF ? quarters : 0;
}

static void paint_large_disc(Canvas *canvas, Spot middle, int size, const Shape *shape) {
  Style ink = shape->style & INK_MASK;
  bool is_carved =
      size >= CARVED_SIZE && !canvas->ascii && shape->glyph >= 'A' && shape->glyph <= 'C';
  for (int row = -(size - 1) / 2; row <= (size - 1) / 2; row++)
    for (int column = 1 - size; column < size; column++) {
      int quarters = quarters_of_disc(size, column, row, is_carved ? (char)shape->glyph : '\0');
      if (canvas->ascii)
        quarters = rounded_for_ascii(quarters);
      canvas_put(canvas, middle.x + column, middle.y + row, QUARTER_BLOCKS[quarters], ink);
    }
  int width = text_width(shape->text);
  if (width && width < 2 * size)
    canvas_text(canvas, middle.x - width / 2, middle.y, ink | INVERSE, shape->text);
  else if (shape->glyph && !is_carved)
    canvas_put(canvas, middle.x, middle.y, shape->glyph, ink | INVERSE);
}

static void paint_disc(Painter painter, const Shape *shape) {
  Canvas *canvas = painter.canvas;
  Spot middle = camera_locate(painter.camera, shape->at);
  int size = painter.camera->size;
  if (size > SMALL_SIZE) {
    paint_large_disc(canvas, middle, size, shape);
    return;
  }
  bool is_solid = size == SMALL_SIZE && shape->style & INVERSE;
  Style style = is_solid ? shape->style : shape->style & ~INVERSE;
  gunichar plain = is_solid ? U'█' : U'●';
  canvas_put(canvas, middle.x, middle.y, shape->glyph ? shape->glyph : plain, style);
  if (size == SMALL_SIZE) {
    canvas_put(canvas, middle.x - 1, middle.y, is_solid ? U'█' : '(', style);
    canvas_put(canvas, middle.x + 1, middle.y, is_solid ? U'█' : ')', style);
  }
}

static void paint_label(Painter painter, const Shape *shape) {
  Spot middle = camera_locate(painter.camera, shape->at);
  if (*shape->text && painter.camera->size >= SMALL_SIZE)
    canvas_text(painter.canvas, middle.x - text_width(shape->text) / 2, middle.y, shape->style,
                shape->text);
  else
    put(painter, shape->at, shape->glyph, shape->style);
}

/* Across the whole square, but for any piece on it. */
static void paint_band(Painter painter, const Shape *goal) {
  Spot middle = camera_locate(painter.camera, goal->at);
  int size = painter.camera->size;
  for (int column = goal->is_on_piece ? size : 1 - size; column <= size; column++)
    canvas_put(painter.canvas, middle.x + column, middle.y, U'━', goal->style);
}

/* A piece of one character keeps it, and the sign follows. */
static void paint_goal(Painter painter, const Shape *goal) {
  Spot cell = camera_locate(painter.camera, goal->at);
  Style style = goal->style;
  if (goal->sign == SIGN_BAND)
    paint_band(painter, goal);
  if (goal->is_on_piece && painter.camera->size == 1)
    cell.x++;
  else if (goal->is_on_piece)
    style |= INVERSE;
  canvas_put(painter.canvas, cell.x, cell.y, goal->glyph ? goal->glyph : sign_glyph(goal->sign),
             style);
}

/* In the gap just before the point where a move ends. At the smallest size rows have no gap. */
static void put_before_landing(Painter painter, const Shape *move, gunichar glyph) {
  Point over = {(move->at.x + move->to.x) / 2, (move->at.y + move->to.y) / 2};
  if (!is_visible(painter, over) || !is_visible(painter, move->to))
    return;
  Spot from = camera_locate(painter.camera, over), to = camera_locate(painter.camera, move->to);
  int rounding = to.y > from.y ? 1 : 0;
  Spot gap = {(from.x + to.x) / 2, (from.y + to.y + rounding) / 2};
  if (painter.camera->size == 1 && from.x == to.x)
    gap = to;
  canvas_put(painter.canvas, gap.x, gap.y, glyph, move->style);
}

/* With four at once, the smallest size has them in a whirl:     ↑✓ ✓→
 *                                                               ←✓ ✓↓   */
Spot lay_out_badge(const Camera *camera, const Shape *badge, char text[BADGE_BYTES]) {
  enum { ROWS_FOR_INSET = 5 };
  int size = camera->size;
  bool is_whirl = size == SMALL_SIZE;
  Spot middle = camera_locate(camera, badge->at);
  int left = middle.x - (size - 1);
  int top = middle.y - (size - 1) / 2;
  /* A large piece has them well inside its rim, where they cannot seem to be its neighbour's. */
  int inset = size / ROWS_FOR_INSET;
  left += 2 * inset;
  top += inset;
  size -= 2 * inset;
  Spot cell;
  if (badge->to.x > badge->at.x)
    cell = (Spot){left + 2 * size - 2, middle.y};
  else if (badge->to.x < badge->at.x)
    cell = (Spot){left, is_whirl ? top + 1 : middle.y};
  else if (badge->to.y > badge->at.y)
    cell = (Spot){is_whirl ? left : middle.x, top};
  else
    cell = (Spot){is_whirl ? left + 2 : middle.x, top + size - 1};
  bool arrow_leads = badge->to.x < badge->at.x || badge->to.y > badge->at.y;
  gunichar arrow = arrow_glyph(badge->at, badge->to);
  int length = g_unichar_to_utf8(arrow_leads ? arrow : badge->glyph, text);
  length += g_unichar_to_utf8(arrow_leads ? badge->glyph : arrow, text + length);
  text[length] = '\0';
  return cell;
}

static void paint_badge(Painter painter, const Shape *badge) {
  if (point_equal(badge->at, badge->to)) {
    if (is_visible(painter, badge->at))
      put(painter, badge->at, badge->glyph, badge->style | INVERSE);
  } else if (painter.camera->size < SMALL_SIZE) {
    put_before_landing(painter, badge, badge->glyph);
  } else if (is_visible(painter, badge->at)) {
    char text[BADGE_BYTES];
    Spot cell = lay_out_badge(painter.camera, badge, text);
    canvas_text(painter.canvas, cell.x, cell.y, badge->style | INVERSE, text);
  }
}

/*     ↓───12───●     */
static void paint_bar(Painter painter, const Shape *bar) {
  Spot from = camera_locate(painter.camera, bar->at);
  Spot to = camera_locate(painter.camera, bar->to);
  bool is_level = from.y == to.y;
  for (int y = MIN(from.y, to.y); y <= MAX(from.y, to.y); y++)
    for (int x = MIN(from.x, to.x); x <= MAX(from.x, to.x); x++)
      canvas_put(painter.canvas, x, y, is_level ? U'─' : U'│', bar->style);
  canvas_put(painter.canvas, from.x, from.y, bar->glyph, bar->style | BOLD);
  canvas_put(painter.canvas, to.x, to.y, U'●', bar->style);
  int width = text_width(bar->text);
  if (width < (is_level ? 4 : 2) * painter.camera->size)
    canvas_text(painter.canvas, (from.x + to.x) / 2 - (width - 1) / 2, (from.y + to.y) / 2,
                bar->style | BOLD, bar->text);
}

/* In the gaps that the pieces leave. At the smallest size rows have none between them. */
static void paint_border(Painter painter, const Shape *border) {
  Canvas *canvas = painter.canvas;
  int size = painter.camera->size;
  if (!is_visible(painter, border->at) || !is_visible(painter, border->to))
    return;
  Spot first = camera_locate(painter.camera, border->at);
  Spot last = camera_locate(painter.camera, border->to);
  int y = first.y + size / 2;
  for (int x = first.x - (size - 1); x < last.x + size; x++)
    if (area_contains(canvas->clip, x, y) && canvas->cells[y * canvas->width + x].glyph == ' ')
      canvas_put(canvas, x, y, size == 1 ? '_' : U'─', border->style);
}

/* Only the overview has any use for it. */
static void paint_area(Painter painter, const Shape *shape) {
  const Camera *camera = painter.camera;
  Box box = box_intersect((Box){shape->at, shape->to}, camera->visible);
  if (camera->size || box_is_empty(box) || !shape->glyph)
    return;
  Spot first = camera_locate(camera, (Point){box.low.x, box.high.y});
  Spot last = camera_locate(camera, (Point){box.high.x, box.low.y});
  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++)
      canvas_put(painter.canvas, x, y, shape->glyph, shape->style);
}

static void paint_arrow(Painter painter, const Shape *shape) {
  put_before_landing(painter, shape, arrow_glyph(shape->at, shape->to));
  if (!is_visible(painter, shape->to))
    return;
  Spot landing = camera_locate(painter.camera, shape->to);
  int padding = painter.camera->size / 3;
  canvas_print(painter.canvas, landing.x - padding, landing.y,
               shape->style | (padding ? INVERSE : 0), "%*s*%*s", padding, "", padding, "");
}

void paint_shape_plainly(Canvas *canvas, const Camera *camera, const Shape *shape) {
  Painter painter = {canvas, camera};
  switch (shape->kind) {
  case SHAPE_SQUARE:
  case SHAPE_HOLE:
    paint_square(painter, shape);
    break;
  case SHAPE_DISC:
    paint_disc(painter, shape);
    break;
  case SHAPE_LABEL:
    paint_label(painter, shape);
    break;
  case SHAPE_FLAG: {
    Spot middle = camera_locate(painter.camera, shape->at);
    canvas_put(painter.canvas, middle.x + 1, middle.y, shape->glyph, shape->style);
    break;
  }
  case SHAPE_GOAL:
    paint_goal(painter, shape);
    break;
  case SHAPE_TRAIL:
    if (is_visible(painter, shape->at))
      put(painter, shape->at, U'○', shape->style);
    break;
  case SHAPE_BAR:
    paint_bar(painter, shape);
    break;
  case SHAPE_AREA:
    paint_area(painter, shape);
    break;
  case SHAPE_LANDING:
  case SHAPE_ARROW:
    paint_arrow(painter, shape);
    break;
  case SHAPE_BADGE:
    paint_badge(painter, shape);
    break;
  case SHAPE_LINE:
    dot_line(canvas, camera, shape);
    break;
  case SHAPE_TAG:
    write_tag(canvas, camera, NULL, shape);
    break;
  case SHAPE_BORDER:
    paint_border(painter, shape);
    break;
  case SHAPE_OUTLINE:
  case SHAPE_POINTER:
  case SHAPE_CAPTION:
    pointer_write(canvas, camera, NULL, shape);
    break;
  }
}

/* A pixel that is less than half full has another ink, but even one piece shows. */
static void paint_density(Painter painter, const Scene *scene) {
  Area area = painter.camera->area;
  Point pixels = scene_pixels(scene);
  int64_t scale = scene->overview_scale;
  for (int y = 0; y < pixels.y; y++)
    for (int x = 0; x < pixels.x; x++) {
      int64_t count = scene->density[y * pixels.x + x];
      if (count)
        canvas_pixel(painter.canvas, area.x + x, 2 * area.y + y,
                     2 * count / scale >= scale ? INK_A : INK_B);
    }
}

void paint_scene_plainly(Canvas *canvas, const Camera *camera, const Scene *scene) {
  Painter painter = {canvas, camera};
  if (scene->density)
    paint_density(painter, scene);
  for (guint i = 0; i < scene->shapes->len; i++)
    paint_shape_plainly(canvas, camera, &g_array_index(scene->shapes, Shape, i));
  /* After all the lines, so that none covers them. */
  for (guint i = 0; i < scene->shapes->len; i++)
    if (g_array_index(scene->shapes, Shape, i).has_head)
      write_head(canvas, camera, &g_array_index(scene->shapes, Shape, i));
  paint_cursor_plainly(canvas, camera, scene);
}

static void paint_brackets(Painter painter, Point point, gunichar left, gunichar right) {
  if (!is_visible(painter, point))
    return;
  Spot middle = camera_locate(painter.camera, point);
  int size = painter.camera->size;
  int out = size > SMALL_SIZE ? size : 1;
  int reach = (size - 1) / 2;
  Style style = INK_MARK | BOLD | (size > 1 ? INVERSE : 0);
  for (int down = -reach; down <= reach; down++) {
    canvas_put(painter.canvas, middle.x - out, middle.y + down, down ? U'█' : left, style);
    canvas_put(painter.canvas, middle.x + out, middle.y + down, down ? U'█' : right, style);
  }
}

void paint_cursor_plainly(Canvas *canvas, const Camera *camera, const Scene *scene) {
  Painter painter = {canvas, camera};
  if (!scene->has_cursor)
    return;
  if (!camera->size) {
    if (is_visible(painter, scene->cursor))
      put(painter, scene->cursor, '+', INK_MARK | BOLD | INVERSE);
    return;
  }
  paint_brackets(painter, scene->cursor, '[', ']');
  if (scene->is_holding)
    paint_brackets(painter, scene->held, '<', '>');
}
