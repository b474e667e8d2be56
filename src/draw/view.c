#include "draw/view.h"

#include "base/text.h"

#include <math.h>

static const int SIZES[ZOOM_MOST + 1] = {1, 2, 3, 4, 5, 6, 8, 10, 12};

static int64_t floor_to(int64_t number, int64_t step) {
  return number - (number % step + step) % step;
}

/* The last row of a point with an even size is blank, so the bottom one can do without it. */
static Point capacity(Area area, int zoom) {
  if (zoom < ZOOM_COMPACT)
    return (Point){(int64_t)area.width << (-zoom - 1), 2 * (int64_t)area.height << (-zoom - 1)};
  int size = SIZES[zoom];
  return (Point){MAX(area.width / (2 * size), 1), MAX((area.height + !(size % 2)) / size, 1)};
}

static bool fits(Area area, int zoom, Box content, int64_t margin) {
  Point room = capacity(area, zoom);
  margin <<= zoom < ZOOM_COMPACT ? -zoom - 1 : 0;
  return content.high.x - content.low.x + 2 * margin < room.x &&
         content.high.y - content.low.y + 2 * margin < room.y;
}

static Area inside_labels(Area area, int label_width) {
  return (Area){area.x + label_width + 2, area.y, MAX(area.width - label_width - 3, 1),
                MAX(area.height - 1, 1)};
}

static int label_width(Box content) {
  return MAX(2, MAX(text_integer_width(content.low.y - 3), text_integer_width(content.high.y + 3)));
}

static void fit(View *view, Area area, Box content) {
  area = inside_labels(area, label_width(content));
  int zoom = view->fit == FIT_LARGEST ? ZOOM_MOST
             : view->fit == FIT_TEXT  ? ZOOM_COMPACT
                                      : ZOOM_USUAL + 3;
  while (zoom > view->least_zoom && !fits(area, zoom, content,
                                          view->snug                                           ? 0
                                          : view->fit == FIT_LARGEST || zoom <= ZOOM_USUAL + 1 ? 1
                                                                                               : 2))
    zoom--;
  /* A margin is not worth dropping to the tiny sizes for. */
  if (zoom <= ZOOM_COMPACT && zoom >= -1 && view->fit != FIT_TEXT &&
      fits(area, zoom + 1, content, 0))
    zoom++;
  view->follow =
      (view->fit == FIT_PLAYABLE && zoom < ZOOM_COMPACT) || !fits(area, zoom, content, 0);
  view->zoom = view->follow && view->fit != FIT_TEXT ? ZOOM_USUAL : zoom;
  view->centre = (Point){content.low.x + (content.high.x - content.low.x + 1) / 2,
                         content.low.y + (content.high.y - content.low.y + 1) / 2};
  if (view->follow)
    view->centre = view->cursor;
  view->fit = FIT_NONE;
}

static void place(View *view, Area area) {
  view->size = view->zoom < ZOOM_COMPACT ? 0 : SIZES[view->zoom];
  view->scale = view->size ? 1 : (int64_t)1 << (-view->zoom - 1);
  int64_t half = capacity(inside_labels(area, 2), view->zoom).y / 2 + view->scale;
  view->area = inside_labels(area, MAX(2, MAX(text_integer_width(view->centre.y - half),
                                              text_integer_width(view->centre.y + half))));
  Point room = capacity(view->area, view->zoom);
  Point low = {floor_to(view->centre.x - room.x / 2, view->scale),
               floor_to(view->centre.y - room.y / 2, view->scale)};
  view->visible = (Box){low, {low.x + room.x - 1, low.y + room.y - 1}};
  if (view->size) {
    view->area.height = (int)room.y * view->size - !(view->size % 2);
    view->area.width = (int)room.x * 2 * view->size;
    view->area.y += MAX(area.height - 1 - view->area.height, 0) / 2;
  }
}

/* Scrolls a quarter of the window at a time: each scroll repaints it all, and is a jolt. */
static int64_t shift_towards(int64_t wanted, int64_t low, int64_t high) {
  int64_t leap = (high - low) / 4;
  if (wanted < low - (high - low) || wanted > high + (high - low))
    return wanted - (low + (high - low + 1) / 2);
  return wanted < low ? wanted - low - leap : wanted > high ? wanted - high + leap : 0;
}

bool view_will_fit(const View *view, Area area) {
  /* A message may take a row or two for a moment, which should not change the zoom. */
  return view->fit || (view->fitted && (area.width != view->outer.width ||
                                        ABS(area.height - view->outer.height) > 2));
}

void view_layout(View *view, Area area, Box content) {
  if (view_will_fit(view, area)) {
    view->fitted = view->fit = view->fit ? view->fit : view->fitted;
    view->outer = area;
  }
  if (view->fit == FIT_TEXT) {
    int labels = label_width(content);
    area.width =
        (int)MIN(area.width, labels + 3 + 2 * MIN(content.high.x - content.low.x + 3, area.width));
    area.height = (int)MIN(area.height, content.high.y - content.low.y + 4);
  }
  if (view->fit)
    fit(view, area, content);
  place(view, area);
  if (view->follow) {
    view->centre.x += shift_towards(view->cursor.x, view->visible.low.x, view->visible.high.x);
    view->centre.y += shift_towards(view->cursor.y, view->visible.low.y, view->visible.high.y);
    place(view, area);
  }
  view->follow = false;
}

bool view_shows(const View *view, Point point) {
  Box box = view->visible;
  return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
         point.y <= box.high.y;
}

void view_locate(const View *view, Point point, int *x, int *y) {
  int64_t across = point.x - view->visible.low.x, down = view->visible.high.y - point.y;
  int size = view->size;
  *x = view->area.x + (int)(size ? across * 2 * size + size - 1 : across / view->scale);
  *y = view->area.y + (int)(size ? down * size + (size - 1) / 2 : down / view->scale / 2);
}

bool view_point_at(const View *view, int x, int y, Point *point) {
  int across = x - view->area.x, down = y - view->area.y, size = view->size;
  *point = (Point){view->visible.low.x + (size ? across / (2 * size) : across * view->scale),
                   view->visible.high.y - (size ? down / size : 2 * down * view->scale)};
  return area_contains(view->area, x, y);
}

/* The least of 1, 2, 5, 10, 20, ... that is at least `least`. */
static int64_t round_step(int64_t least) {
  int64_t power = 1;
  while (5 * power < least)
    power *= 10;
  return power >= least ? power : 2 * power >= least ? 2 * power : 5 * power;
}

static void draw_labels(const View *view, Canvas *canvas) {
  Box box = {
      {MAX(view->visible.low.x, view->range.low.x), MAX(view->visible.low.y, view->range.low.y)},
      {MIN(view->visible.high.x, view->range.high.x),
       MIN(view->visible.high.y, view->range.high.y)}};
  if (box.low.x > box.high.x || box.low.y > box.high.y)
    return;
  int x, y, width = MAX(text_integer_width(box.low.x), text_integer_width(box.high.x)) + 1;
  int64_t step = round_step(view->size ? (width + 2 * view->size - 1) / (2 * view->size)
                                       : (width + 2) * view->scale);
  for (int64_t label = floor_to(box.low.x + step - 1, step); label <= box.high.x; label += step) {
    view_locate(view, (Point){label, box.low.y}, &x, &y);
    x -= text_integer_width(label) / 2;
    if (x >= canvas->clip.x && x + text_integer_width(label) <= view->area.x + view->area.width + 1)
      canvas_print(canvas, x, view->area.y + view->area.height,
                   label == view->cursor.x ? BOLD : INK_FAINT, "%" PRId64, label);
  }
  step = view->size ? 1 : round_step(4 * view->scale);
  for (int64_t label = floor_to(box.low.y + step - 1, step); label <= box.high.y; label += step) {
    view_locate(view, (Point){box.low.x, label}, &x, &y);
    canvas_print(canvas, view->area.x - 2 - text_integer_width(label), y,
                 label == view->cursor.y ? BOLD : INK_FAINT, "%" PRId64, label);
  }
}

void view_draw_frame(const View *view, Canvas *canvas, const bool beyond[4]) {
  draw_labels(view, canvas);
  Area area = view->area;
  /* Marks for up and down stand in the blank columns between points. */
  int pitch = MAX(2 * view->size, 2), columns = area.width / pitch;
  for (int quarter = 1; quarter < 4; quarter++) {
    int x = area.x + columns * quarter / 4 * pitch - 1, y = area.y + area.height * quarter / 4;
    if (beyond[0])
      canvas_put(canvas, area.x + area.width, y, U'▶', INK_MARK);
    if (beyond[1])
      canvas_put(canvas, area.x - 2, y, U'◀', INK_MARK);
    if (beyond[2])
      canvas_put(canvas, x, area.y, U'▲', INK_MARK);
    if (beyond[3])
      canvas_put(canvas, x, area.y + area.height - 1, U'▼', INK_MARK);
  }
}

void view_put(const View *view, Canvas *canvas, Point point, gunichar glyph, Style style) {
  int x, y;
  if (!view_shows(view, point))
    return;
  view_locate(view, point, &x, &y);
  canvas_put(canvas, x, y, glyph, style);
}

/* Whether a disc covers a quarter of a cell, given in half columns and half rows from its middle.
 */
static bool disc_covers(int size, int across, int down) {
  double dx = (across - 0.5) / (2 * size - 0.7), dy = (down - 0.5) / (size - 0.7);
  return dx * dx + dy * dy <= 1;
}

static void draw_large_disc(Canvas *canvas, int x, int y, int size, gunichar glyph, Style ink) {
  /* By quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
  static const gunichar blocks[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
  bool carved = size >= 6 && !canvas->ascii && glyph >= 'A' && glyph <= 'C';
  for (int row = -(size - 1) / 2; row <= (size - 1) / 2; row++)
    for (int column = 1 - size; column < size; column++) {
      int quarters = 0;
      for (int quarter = 0; quarter < 4; quarter++) {
        int down = 2 * row + quarter / 2;
        if (disc_covers(size, 2 * column + quarter % 2, down) &&
            !(carved && figure_has_pixel((char)glyph, column + 1, down + 2)))
          quarters |= 1 << quarter;
      }
      if (canvas->ascii)
        quarters = __builtin_popcount((unsigned)quarters) > 2 ? 15
                   : quarters == 3 || quarters == 12          ? quarters
                                                              : 0;
      canvas_put(canvas, x + column, y + row, blocks[quarters], ink);
    }
  if (glyph && !carved)
    canvas_put(canvas, x, y, glyph, ink | INVERSE);
}

void view_draw_disc(const View *view, Canvas *canvas, Point point, gunichar glyph, Style style) {
  int x, y;
  if (!view_shows(view, point))
    return;
  view_locate(view, point, &x, &y);
  bool is_solid = view->size == 2 && style & INVERSE;
  if (view->size > 2)
    draw_large_disc(canvas, x, y, view->size, glyph, style & INK_MASK);
  else
    canvas_put(canvas, x, y, glyph ? glyph : is_solid ? U'█' : U'●', style);
  for (int side = -1; view->size == 2 && side <= 1; side += 2)
    canvas_put(canvas, x + side, y, is_solid ? U'█' : side < 0 ? '(' : ')', style);
}

static void draw_brackets(const View *view, Canvas *canvas, Point point, const char *pair) {
  int x, y;
  if (!view_shows(view, point))
    return;
  view_locate(view, point, &x, &y);
  int out = view->size > 2 ? view->size : 1, reach = (view->size - 1) / 2;
  for (int down = -reach; down <= reach; down++)
    for (int side = 0; side < 2; side++)
      canvas_put(canvas, side ? x + out : x - out, y + down, down ? U'█' : (gunichar)pair[side],
                 INK_MARK | BOLD | (view->size > 1 ? INVERSE : 0));
}

/* In dots from the top left of the view: a cell is two dots wide and four high. */
static void dots_of(const View *view, Point point, double dots[2]) {
  double across = (double)(point.x - view->visible.low.x),
         down = (double)(view->visible.high.y - point.y);
  int size = view->size, middle_row = (size - 1) / 2;
  dots[0] = size ? 4 * size * across + 2 * size - 1 : 2 * (across + 0.5) / (double)view->scale;
  dots[1] = size ? 4 * size * down + 4 * middle_row + 2 : 2 * (down + 0.5) / (double)view->scale;
}

void view_draw_line(const View *view, Canvas *canvas, Point from, Point to, double reach,
                    Style style) {
  double a[2], b[2];
  dots_of(view, from, a);
  dots_of(view, to, b);
  int extent[] = {2 * view->area.width, 4 * view->area.height};
  int major = fabs(b[1] - a[1]) > fabs(b[0] - a[0]), minor = !major;
  for (int along = 0; along < extent[major] && a[major] != b[major]; along++) {
    double share = (along + 0.5 - a[major]) / (b[major] - a[major]), dot[2];
    dot[major] = along;
    dot[minor] = a[minor] + share * (b[minor] - a[minor]);
    if ((isinf(reach) || (share >= 0 && share <= reach)) && dot[minor] >= 0 &&
        dot[minor] < extent[minor])
      canvas_dot(canvas, 2 * view->area.x + (int)dot[0], 4 * view->area.y + (int)dot[1], style);
  }
}

void view_draw_cursor(const View *view, Canvas *canvas) {
  if (!view->size) {
    view_put(view, canvas, view->cursor, '+', INK_MARK | BOLD | INVERSE);
    return;
  }
  draw_brackets(view, canvas, view->cursor, "[]");
  if (view->holding)
    draw_brackets(view, canvas, view->held, "<>");
}
