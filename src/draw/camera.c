/* The lattice shares its area with the axes:
 *
 *     12 ◀ ·   ·   · ▶      row labels, two columns for a mark, the points, a column for a mark
 *     11   ·   ·   ·
 *          0   1   2        a row for the column labels
 */
#include "draw/camera.h"

#include "base/text.h"

enum {
  COLUMNS_AFTER_LABELS = 2,
  COLUMNS_AT_RIGHT = 1,
  NARROWEST_LABELS = 2,
  LABELS_BEYOND_CONTENT = 3, /* rows that a margin may add */
  PASSING_ROWS = 2,          /* that a message may take for a moment without changing the zoom */
};

int64_t floor_to_multiple(int64_t number, int64_t step) {
  return number - (number % step + step) % step;
}

static int64_t scale_at(int zoom) {
  return zoom < ZOOM_COMPACT ? (int64_t)1 << (-zoom - 1) : 1;
}

static int size_at(int zoom) {
  return zoom < ZOOM_COMPACT ? 0 : zoom + 1;
}

/* How many points there is room for, each way. */
static Point capacity(Area area, int zoom) {
  if (zoom < ZOOM_COMPACT)
    return (Point){area.width * scale_at(zoom), 2 * area.height * scale_at(zoom)};
  return (Point){MAX(area.width / (2 * size_at(zoom)), 1), MAX(area.height / size_at(zoom), 1)};
}

static bool fits(Area area, int zoom, Box content) {
  Point room = capacity(area, zoom);
  /* The overview's window is aligned to its pixels, which may cost one on each side. */
  int64_t slack = 2 * (scale_at(zoom) - 1);
  return content.high.x - content.low.x + slack < room.x &&
         content.high.y - content.low.y + slack < room.y;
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

static Point middle_of(Box box) {
  return (Point){box.low.x + (box.high.x - box.low.x + 1) / 2,
                 box.low.y + (box.high.y - box.low.y + 1) / 2};
}

/* As near as can be to `wanted`, without looking far beyond the content. */
static Point centre_near(Point wanted, Box content, Point room) {
  Point middle = middle_of(content);
  Point inset = {MAX(room.x / 2 - 1, 0), MAX(room.y / 2 - 1, 0)};
  Box allowed = {
      {MIN(content.low.x + inset.x, middle.x), MIN(content.low.y + inset.y, middle.y)},
      {MAX(content.high.x - inset.x, middle.x), MAX(content.high.y - inset.y, middle.y)}};
  return box_contains(content, wanted) ? box_clamp(allowed, wanted) : wanted;
}

static int fitting_zoom(const Camera *camera, Area area, Box content) {
  int zoom = camera->fit == FIT_TEXT ? MAX(camera->least_zoom, ZOOM_COMPACT) : ZOOM_MOST;
  while (zoom > camera->least_zoom && !fits(area, zoom, content))
    zoom--;
  return zoom;
}

static void fit(Camera *camera, Area area, Box content, Point cursor) {
  area = inside_axes(area, label_width_around(content));
  Area taller = {area.x, area.y, area.width, area.height + camera->spare_rows};
  int zoom = fitting_zoom(camera, area, content);
  camera->borrowed_rows = 0;
  if (fitting_zoom(camera, taller, content) > MAX(zoom, ZOOM_COMPACT)) {
    camera->borrowed_rows = camera->spare_rows;
    area = taller;
    zoom = fitting_zoom(camera, area, content);
  }
  bool is_too_small_to_play = camera->fit == FIT_PLAYABLE && zoom < ZOOM_COMPACT;
  camera->follows_cursor = is_too_small_to_play || !fits(area, zoom, content);
  if (camera->follows_cursor) {
    /* With no overview to fall back on, the player is shown as much as can be. */
    bool stays_small = camera->fit == FIT_TEXT ||
                       (camera->fit == FIT_PLAYABLE && camera->least_zoom == ZOOM_COMPACT);
    camera->zoom = stays_small ? zoom : ZOOM_USUAL;
    camera->centre = centre_near(cursor, content, capacity(area, camera->zoom));
  } else {
    camera->zoom = zoom;
    camera->centre = middle_of(content);
  }
  camera->fit = FIT_NONE;
}

/* Works out what is visible from the zoom and the centre. */
static void place(Camera *camera, Area area) {
  area.height += MIN(camera->borrowed_rows, camera->spare_rows);
  camera->size = size_at(camera->zoom);
  camera->scale = scale_at(camera->zoom);
  int64_t reach = capacity(inside_axes(area, NARROWEST_LABELS), camera->zoom).y / 2 + camera->scale;
  camera->area = inside_axes(area, label_width(camera->centre.y - reach, camera->centre.y + reach));
  Point room = capacity(camera->area, camera->zoom);
  Point low = {floor_to_multiple(camera->centre.x - room.x / 2, camera->scale),
               floor_to_multiple(camera->centre.y - room.y / 2, camera->scale)};
  camera->visible = (Box){low, {low.x + room.x - 1, low.y + room.y - 1}};
  if (camera->size) {
    int spare_columns = camera->area.width - (int)room.x * 2 * camera->size;
    camera->area.height = (int)room.y * camera->size;
    camera->area.width -= spare_columns;
    camera->area.x += MAX(spare_columns, 0) / 2;
    camera->area.y += MAX(area.height - 1 - camera->area.height, 0) / 2;
  }
}

Camera camera_for_inset(Area area, Box box, int size) {
  Camera camera = {.area = area, .size = size, .scale = 1};
  Point sides = {box.high.x - box.low.x + 1, box.high.y - box.low.y + 1};
  if (size) {
    Point room = capacity(area, size - 1);
    Point middle = middle_of(box);
    Point low = {middle.x - room.x / 2, middle.y - room.y / 2};
    camera.visible = (Box){low, {low.x + room.x - 1, low.y + room.y - 1}};
    camera.area.width = (int)room.x * 2 * size;
    camera.area.height = (int)room.y * size;
    return camera;
  }
  Point pixels = capacity(area, ZOOM_COMPACT - 1);
  camera.scale = MAX((sides.x - 1) / pixels.x, (sides.y - 1) / pixels.y) + 1;
  camera.visible = (Box){{box.low.x, box.high.y - pixels.y * camera.scale + 1},
                         {box.low.x + pixels.x * camera.scale - 1, box.high.y}};
  return camera;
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

static void follow(Camera *camera, Area area, Point point) {
  camera->centre.x += shift_towards(point.x, camera->visible.low.x, camera->visible.high.x);
  camera->centre.y += shift_towards(point.y, camera->visible.low.y, camera->visible.high.y);
  place(camera, area);
}

/* By the least shift if there is room, and else by zooming out while pieces stay large enough. */
static void take_in(Camera *camera, Area area, Box all, Point cursor) {
  Box seen = camera->visible;
  if (fits(camera->area, camera->zoom, all)) {
    camera->centre.x += MAX(all.high.x - seen.high.x, 0) + MIN(all.low.x - seen.low.x, 0);
    camera->centre.y += MAX(all.high.y - seen.high.y, 0) + MIN(all.low.y - seen.low.y, 0);
  } else {
    Camera wider = *camera;
    wider.fit = FIT_ALL;
    fit(&wider, area, all, cursor);
    if (wider.zoom >= ZOOM_USUAL)
      *camera = wider;
  }
  place(camera, area);
}

/* A frame that is to be kept gives way only to much larger pieces, or to content that needs more.
 */
static void refit(Camera *camera, Area area, Box content, Point cursor) {
  Camera kept = *camera;
  fit(camera, area, content, cursor);
  bool gains_much =
      camera->zoom > kept.zoom + 1 || (camera->zoom > kept.zoom && kept.zoom <= ZOOM_USUAL);
  if (!kept.keeps_frame || !kept.size || gains_much)
    return;
  place(&kept, area);
  if (!fits(kept.area, kept.zoom, content))
    return;
  kept.fit = FIT_NONE;
  *camera = kept;
  take_in(camera, area, content, cursor);
}

void camera_lay_out(Camera *camera, Area area, Framing framing, Sight sight, Point cursor) {
  if (camera_will_fit(camera, area)) {
    if (!camera->fit)
      camera->fit = camera->last_fit;
    camera->last_fit = camera->fit;
    camera->outer = area;
    if (camera->fit == FIT_TEXT) {
      area = shrunk_to(area, framing.content);
      fit(camera, area, framing.content, cursor);
    } else {
      refit(camera, area, box_union(box_grow(framing.content, framing.needs_margin), sight.all),
            cursor);
    }
  }
  place(camera, area);
  if (camera->checks_sight && camera->last_fit && !box_within(sight.all, camera->visible))
    take_in(camera, area, sight.all, cursor);
  if (camera->follows_cursor && !box_is_empty(sight.closely)) {
    follow(camera, area, sight.closely.low);
    follow(camera, area, sight.closely.high);
  }
  if (camera->follows_cursor)
    follow(camera, area, cursor);
  camera->follows_cursor = false;
  camera->checks_sight = false;
  camera->keeps_frame = false;
}

void camera_zoom(Camera *camera, int steps, Point cursor) {
  camera->fit = camera->last_fit = FIT_NONE;
  camera->borrowed_rows = 0;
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

/* What is further off than any screen is wide stays off it, and its cell fits in an int. */
static int within_reach(int64_t squares) {
  enum { REACH = 1000000 };
  return (int)CLAMP(squares, -REACH, REACH);
}

Spot camera_locate(const Camera *camera, Point point) {
  int64_t across = point.x - camera->visible.low.x, down = camera->visible.high.y - point.y;
  Area area = camera->area;
  int size = camera->size;
  if (!size)
    return (Spot){area.x + within_reach(across / camera->scale),
                  area.y + within_reach(down / camera->scale / 2)};
  return (Spot){area.x + within_reach(across) * 2 * size + size - 1,
                area.y + within_reach(down) * size + (size - 1) / 2};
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
