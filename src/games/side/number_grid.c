#include "games/side/number_grid.h"

#include "base/text.h"

#include <math.h>

enum { FEWEST_COLUMNS = 2, MOST_COLUMNS = 40 };

NumberGrid number_grid_new(int64_t last, int64_t framed) {
  enum { FEWEST_AT_FIRST = 5, MOST_AT_FIRST = 10 };
  static const double WIDTH_OVER_HEIGHT = 1.3;
  int64_t columns = (int64_t)ceil(sqrt(WIDTH_OVER_HEIGHT * ((double)framed + 1)));
  return (NumberGrid){CLAMP(columns, FEWEST_AT_FIRST, MOST_AT_FIRST), last, framed};
}

static Box rows_up_to(const NumberGrid *grid, int64_t number) {
  return (Box){{0, grid_point(grid, number).y}, {MIN(grid->columns - 1, number), 0}};
}

Framing grid_framing(const void *state) {
  const NumberGrid *grid = state;
  return (Framing){rows_up_to(grid, grid->framed), .needs_margin = false};
}

Box grid_cursor_range(const void *state) {
  const NumberGrid *grid = state;
  return rows_up_to(grid, grid->last);
}

bool grid_parse_point(const void *state, const char **text, Point *point, GError **error) {
  if (!scan_point(text, point))
    return fail(error, "expected a number written as a point, such as (7,0)");
  if (!point->y && point->x > 0)
    *point = grid_point(state, point->x);
  return true;
}

void grid_draw(const Context *context, Scene *scene,
               void (*draw)(const Context *context, int64_t number, Point at, Scene *scene)) {
  const NumberGrid *grid = context->game->state;
  Box seen = box_intersect(grid_cursor_range(grid), scene->window);
  for (Point at = {0, seen.high.y}; at.y >= seen.low.y; at.y--)
    for (at.x = seen.low.x; at.x <= seen.high.x && grid_number(grid, at) <= grid->last; at.x++)
      draw(context, grid_number(grid, at), at, scene);
  scene->hides_axes = true;
  scene_note_extent(scene, grid_framing(grid).content);
}

void grid_draw_number(const NumberGrid *grid, int64_t number, Hue hue, Style style, Scene *scene) {
  Point at = grid_point(grid, number);
  draw_square(scene, at, hue);
  scene_add_shape(scene, number_at_point(scene, at, number,
                                         text_integer_width(MAX(grid->framed, number)), style));
}

bool grid_run_columns(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  NumberGrid *grid = state;
  int64_t at_cursor = grid_number(grid, context->pointer.cursor);
  int64_t columns = grid->columns;
  if (g_str_equal(arguments->text, "more"))
    columns = MIN(columns + 1, MOST_COLUMNS);
  else if (g_str_equal(arguments->text, "fewer"))
    columns = MAX(columns - 1, FEWEST_COLUMNS);
  else if (!argument_as_number(arguments->text, FEWEST_COLUMNS, MOST_COLUMNS, &columns, error))
    return false;
  grid->columns = columns;
  response_point(response, grid_point(grid, at_cursor));
  if (!context->pointer.is_shown)
    response_hide_cursor(response);
  response_fit(response);
  response_say(response, INK_PLAIN, "%" PRId64 " columns.", columns);
  return true;
}
