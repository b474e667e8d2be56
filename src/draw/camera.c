/* The lattice shares its area with the axes:
 *
 *     12 ◀ ·   ·   · ▶      row labels, two columns for a mark, the points, a column for a mark
 *     11   ·   ·   ·
 *          0   1   2        a row for the column labels
 */
#include "draw/camera.h"

#include "base/text.h"

/* Rows to a point at each zoom from ZOOM_COMPACT. */
static const int SIZES[ZOOM_MOST + 1] = {1, 2, 3, 4, 5, 6, 8, 10, 12};

enum {
  COLUMNS_AFTER_LABELS = 2,
  COLUMNS_AT_RIGHT = 1,
  NARROWEST_LABELS = 2,
  LABELS_BEYOND_CONTENT = 3, /* rows that a margin may add */
  LARGEST_FITTED_ZOOM = ZOOM_USUAL + 3,
  PASSING_ROWS = 2, /* that a message may take for a moment without changing the zoom */
};

int64_t floor_to_multiple(int64_t number, int64_t step) {
  return number - (number % step + step) % step;
}

static int64_t scale_at(int zoom) {
  return zoom < ZOOM_COMPACT ? (int64_t)1 << (-zoom - 1) : 1;
}

/* The last row of a point with an even size is blank, so the bottom point can do without it. */
static int spare_rows(int size) {
  return size % 2 == 0 ? 1 : 0;
}

/* How many points there is room for, each way. */
static Point capacity(Area area, int zoom) {
  if (zoom < ZOOM_COMPACT)
    return (Point){area.width * scale_at(zoom), 2 * area.height * scale_at(zoom)};
  int size = SIZES[zoom];
  return (Point){MAX(area.width / (2 * size), 1), MAX((area.height + spare_rows(size)) / size, 1)};
}

static bool fits(Area area, int zoom, Box content, int margin) {
  Point room = capacity(area, zoom);
  int64_t both_margins = 2 * scale_at(zoom) * margin;
  return content.high.x - content.low.x + both_margins < room.x &&
         content.high.y - content.low.y + both_margins < room.y;
}

static int label_width(int64_t lowest, int64_t highest) {
  return MAX(NARROWEST_LABELS, MAX(text_integer_width(lowest), text_integer_width(highest)));
}

static int label_width_around(Box content) {
  return label_width(content.low.y - LABELS_BEYOND_CONTENT, content.high.y + LABELS_BEYOND_CONTENT);
}

static Area inside_axes(Area area, int labels) {
  int left = labels + COLUMNS_AFTER_LABELS;
  return (Area){area.x + left, area.y, MAX(area.width - left - COLUMNS_AT_RIGHT, 1),
                MAX(area.height - 1, 1)};
}

/* In points. A jump needs two, which is worth having only when the points are large anyway. */
static int margin_at(int zoom, Fit fit, Framing framing) {
  if (!framing.needs_margin)
    return 0;
  return fit == FIT_LARGEST || zoom <= ZOOM_USUAL + 1 ? 1 : 2;
}

static int largest_zoom_for(Fit fit) {
  if (fit == FIT_LARGEST)
    return ZOOM_MOST;
  return fit == FIT_TEXT ? ZOOM_COMPACT : LARGEST_FITTED_ZOOM;
}

static int fitting_zoom(const Camera *camera, Area area, Framing framing) {
  int zoom = largest_zoom_for(camera->fit);
  while (zoom > camera->least_zoom &&
         !fits(area, zoom, framing.content, margin_at(zoom, camera->fit, framing)))
    zoom--;
  /* A margin is not worth dropping to the tiny sizes for. */
  bool is_just_too_small = zoom == ZOOM_COMPACT || zoom == ZOOM_COMPACT - 1;
  if (is_just_too_small && camera->fit != FIT_TEXT && fits(area, zoom + 1, framing.content, 0))
    zoom++;
  return zoom;
}

static void fit(Camera *camera, Area area, Framing framing, Point cursor) {
  Box content = framing.content;
  area = inside_axes(area, label_width_around(content));
  int zoom = fitting_zoom(camera, area, framing);
  bool is_too_small_to_play = camera->fit == FIT_PLAYABLE && zoom < ZOOM_COMPACT;
  camera->follows_cursor = is_too_small_to_play || !fits(area, zoom, content, 0);
  if (camera->follows_cursor) {
    camera->zoom = camera->fit == FIT_TEXT ? zoom : ZOOM_USUAL;
    camera->centre = cursor;
  } else {
    camera->zoom = zoom;
    camera->centre = (Point){content.low.x + (content.high.x - content.low.x + 1) / 2,
                             content.low.y + (content.high.y - content.low.y + 1) / 2};
  }
  camera->fit = FIT_NONE;
}

/* Works out what is visible from the zoom and the centre. */
static void place(Camera *camera, Area area) {
  camera->size = camera->zoom < ZOOM_COMPACT ? 0 : SIZES[camera->zoom];
  camera->scale = scale_at(camera->zoom);
  int64_t reach = capacity(inside_axes(area, NARROWEST_LABELS), camera->zoom).y / 2 + camera->scale;
  camera->area = inside_axes(area, label_width(camera->centre.y - reach, camera->centre.y + reach));
  Point room = capacity(camera->area, camera->zoom);
  Point low = {floor_to_multiple(camera->centre.x - room.x / 2, camera->scale),
               floor_to_multiple(camera->centre.y - room.y / 2, camera->scale)};
  camera->visible = (Box){low, {low.x + room.x - 1, low.y + room.y - 1}};
  if (camera->size) {
    camera->area.height = (int)room.y * camera->size - spare_rows(camera->size);
    camera->area.width = (int)room.x * 2 * camera->size;
    camera->area.y += MAX(area.height - 1 - camera->area.height, 0) / 2;
  }
}

/* Scrolls a quarter of the window at a time: each scroll repaints it all, and is a jolt. */
static int64_t shift_towards(int64_t wanted, int64_t low, int64_t high) {
  int64_t span = high - low;
  if (wanted < low - span || wanted > high + span)
    return wanted - (low + (span + 1) / 2);
  if (wanted < low)
    return wanted - low - span / 4;
  if (wanted > high)
    return wanted - high + span / 4;
  return 0;
}

bool camera_will_fit(const Camera *camera, Area area) {
  bool has_new_size =
      area.width != camera->outer.width || ABS(area.height - camera->outer.height) > PASSING_ROWS;
  return camera->fit || (camera->last_fit && has_new_size);
}

/* Just enough for the content and one point all round, at the compact size. */
static Area shrunk_to(Area area, Box content) {
  int64_t columns = MIN(content.high.x - content.low.x + 3, area.width);
  int axes = label_width_around(content) + COLUMNS_AFTER_LABELS + COLUMNS_AT_RIGHT;
  area.width = (int)MIN(area.width, axes + 2 * columns);
  area.height = (int)MIN(area.height, content.high.y - content.low.y + 4);
  return area;
}

void camera_lay_out(Camera *camera, Area area, Framing framing, Point cursor) {
  if (camera_will_fit(camera, area)) {
    if (!camera->fit)
      camera->fit = camera->last_fit;
    camera->last_fit = camera->fit;
    camera->outer = area;
    if (camera->fit == FIT_TEXT)
      area = shrunk_to(area, framing.content);
    fit(camera, area, framing, cursor);
  }
  place(camera, area);
  if (camera->follows_cursor) {
    camera->centre.x += shift_towards(cursor.x, camera->visible.low.x, camera->visible.high.x);
    camera->centre.y += shift_towards(cursor.y, camera->visible.low.y, camera->visible.high.y);
    place(camera, area);
  }
  camera->follows_cursor = false;
}

void camera_zoom(Camera *camera, int steps, Point cursor) {
  camera->fit = camera->last_fit = FIT_NONE;
  camera->zoom = CLAMP(camera->zoom + steps, camera->least_zoom, ZOOM_MOST);
  if (!box_contains(camera->visible, cursor))
    return;
  /* Close up, keep the picture still; from afar, home in on the cursor. */
  camera->follows_cursor = true;
  if (steps > 0 && camera->zoom <= ZOOM_COMPACT)
    camera->centre = cursor;
}

void camera_close_in(Camera *camera, Point point) {
  camera->zoom = ZOOM_USUAL;
  camera->last_fit = FIT_NONE;
  camera->centre = point;
}

Spot camera_locate(const Camera *camera, Point point) {
  int64_t across = point.x - camera->visible.low.x, down = camera->visible.high.y - point.y;
  Area area = camera->area;
  int size = camera->size;
  if (!size)
    return (Spot){area.x + (int)(across / camera->scale), area.y + (int)(down / camera->scale / 2)};
  return (Spot){area.x + (int)across * 2 * size + size - 1,
                area.y + (int)down * size + (size - 1) / 2};
}

bool camera_point_at(const Camera *camera, Spot cell, Point *point) {
  int across = cell.x - camera->area.x, down = cell.y - camera->area.y, size = camera->size;
  Box visible = camera->visible;
  if (size)
    *point = (Point){visible.low.x + across / (2 * size), visible.high.y - down / size};
  else
    *point =
        (Point){visible.low.x + across * camera->scale, visible.high.y - 2 * down * camera->scale};
  return area_contains(camera->area, cell.x, cell.y);
}
