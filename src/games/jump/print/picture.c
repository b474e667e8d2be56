#include "games/jump/print/picture.h"

#include "game/context.h"

#include <math.h>

static const double CELL_ON_PAGE = 18, CELL_WHEN_CROPPED = 10, CROPPED_MARGIN = 4, GAP = 2;

static void crop_width(Flow *flow, const Scene *scene, bool has_words) {
  const double least_width_for_words = 100;
  Figure figure = figure_fit_with_axes(NULL, scene->window, flow->room, CELL_WHEN_CROPPED);
  flow->room.x = flow->room.y = CROPPED_MARGIN;
  flow->room.width =
      fmax(figure_bounds(figure).width + 2 * AXIS_ROOM, has_words ? least_width_for_words : 0);
  flow->drawing->width = flow->room.width + 2 * CROPPED_MARGIN;
}

void add_picture(Document *document, HandoutStyle style, const char *words, const Scene *scene,
                 const Legend *legend) {
  Flow flow = document_add_page(document);
  if (style.is_cropped)
    crop_width(&flow, scene, style.title || words || legend->len);
  if (style.title)
    flow_title(&flow, style.title);
  if (words)
    flow_write(&flow, BODY_TEXT, words);
  draw_scene_with_legend(&flow, scene, legend, style.is_cropped ? CELL_WHEN_CROPPED : CELL_ON_PAGE);
  if (style.is_cropped)
    flow.drawing->height = flow.room.y + CROPPED_MARGIN;
}

bool add_position_picture(Document *document, const Position *position, HandoutStyle style,
                          GError **error) {
  Rect area;
  if (!area_to_print(position, 1, HANDOUT_MAX_SIDE, &area, error))
    return false;
  g_autoptr(Scene) scene = scene_to_print(position, area, style.colours);
  g_autoptr(Legend) legend = legend_new();
  if (!style.is_cropped)
    add_board_to_legend(legend, position, style.colours);
  add_picture(document, style, NULL, scene, legend);
  return true;
}

bool add_side_game_picture(Document *document, const Game *game, HandoutStyle style,
                           GError **error) {
  Framing framing = game->kind->framing(game->state);
  Box window = box_grow(framing.content, framing.needs_margin);
  if (MAX(window.high.x - window.low.x, window.high.y - window.low.y) >= HANDOUT_MAX_SIDE)
    return fail(error, "the board is over the limit of %d squares a side for a picture",
                HANDOUT_MAX_SIDE);
  g_autoptr(Scene) scene = scene_for_paper(window);
  game->kind->draw_scene(&(Context){.game = game, .settings = &(Settings){0}}, scene);
  g_autoptr(Legend) legend = legend_new();
  g_autofree char *rules = style.is_cropped ? NULL : game_rules(game);
  if (!style.title && !style.is_cropped)
    style.title = game->name;
  add_picture(document, style, rules, scene, legend);
  return true;
}

/* Adds rows and columns evenly on all sides, as long as the squares keep their size. */
static Rect filling(Rect area, PaperBox room, double cell) {
  const double rounding = 1e-6;
  int columns = (int)((room.width + rounding) / cell) - (int)rect_width(area);
  int rows = (int)((room.height + rounding) / cell) - (int)rect_height(area);
  return (Rect){area.left - columns / 2, area.bottom - rows / 2, area.right + (columns + 1) / 2,
                area.top + (rows + 1) / 2};
}

bool add_playing_mat(Document *document, const Position *position, HandoutStyle style,
                     GError **error) {
  const double largest_cell = 22.5, largest_bounded_cell = 26;
  Rect area;
  if (!area_to_print(position, 1, MAT_MAX_SIDE, &area, error))
    return false;
  Flow flow = begin_handout(document, style, "Playing mat", false);
  g_autofree char *rules = g_strconcat(
      "A counter jumps over a neighbour, along a row or column, to the empty square beyond. "
      "The neighbour is taken off.",
      goal_for_counters(position->goal), NULL);
  flow_write(&flow, BODY_TEXT, rules);
  flow_take(&flow, GAP);
  double cell = figure_fit(NULL, box_of(area), flow.room,
                           position->squares ? largest_bounded_cell : largest_cell)
                    .cell;
  if (!position->squares)
    area = filling(area, flow.room, cell);
  g_autoptr(Scene) scene = grid_to_print(position, area);
  Figure figure = figure_fit(flow.drawing, scene->window, flow.room, cell);
  paint_scene_on_paper(figure, scene);
  if (position->squares)
    figure_draw_axes(figure, scene->lettered);
  return true;
}
