#include "games/jump/print/page_setup.h"

#include "formats/notation.h"
#include "games/jump/view/board_scene.h"
#include "games/jump/view/goal.h"

bool check_size_to_print(Rect area, int limit, GError **error) {
  if (MAX(rect_width(area), rect_height(area)) <= limit)
    return true;
  return fail(error,
              "the board is %" PRId64 " by %" PRId64
              " squares, over the limit of %d by %d for this handout",
              rect_width(area), rect_height(area), limit, limit);
}

bool area_to_print(const Position *position, int margin, int limit, Rect *area, GError **error) {
  *area = position_bounds(position);
  if (rect_is_empty(*area))
    *area = (Rect){0};
  if (!check_size_to_print(*area, limit, error))
    return false;
  *area = rect_grow(*area, position->squares ? 0 : margin);
  return true;
}

static Scene *screen_scene(const Position *position, Rect area, bool colours) {
  Scene *scene = scene_for_paper(box_of(area));
  position_scene(position, (DisplayOptions){.colours = colours, .projector = true}, scene);
  Rect lettered = position_lettered(position);
  if (has_lettered_names(lettered))
    scene->lettered = box_of(lettered);
  return scene;
}

Scene *scene_to_print(const Position *position, Rect area, bool colours) {
  Scene *scene = screen_scene(position, area, colours);
  scene_remove_shapes(scene, SHAPE_LABEL);
  return scene;
}

Scene *lettered_scene_to_print(const Position *position, Rect area) {
  return screen_scene(position, area, true);
}

Scene *grid_to_print(const Position *position, Rect area) {
  Scene *scene = screen_scene(position, area, false);
  scene_remove_shapes(scene, SHAPE_DISC);
  for (guint i = 0; i < scene->shapes->len; i++)
    g_array_index(scene->shapes, Shape, i).hue = HUE_NONE;
  return scene;
}

void add_board_to_legend(Legend *legend, const Position *position, bool colours) {
  static const char *const names[] = {"colour A", "colour B", "colour C"};
  for (int colour = 0; colours && colour < (int)G_N_ELEMENTS(names); colour++)
    legend_add(legend, (Shape){SHAPE_SQUARE, .hue = colour_hue(colour)}, names[colour]);
  static const char *const meanings[] = {[GOAL_FINISH] = "where the last peg is to stand",
                                         [GOAL_REACH_SQUARE] = "the square to reach",
                                         [GOAL_REACH_ROW] = "the row to reach",
                                         [GOAL_LEAVE] = "the pegs to leave"};
  GoalKind kind = position->goal.kind;
  if (kind != GOAL_ONE_PEG)
    legend_add(legend, (Shape){SHAPE_GOAL, .sign = sign_of_goal(kind)}, meanings[kind]);
}

const char *goal_for_counters(Goal goal) {
  static const char *const sentences[] = {
      [GOAL_ONE_PEG] = "",
      [GOAL_FINISH] = " The last counter is to stand in the frame.",
      [GOAL_REACH_SQUARE] = " Get a counter to the star; any number may be left.",
      [GOAL_REACH_ROW] = " Get a counter to the row of stars; any number may be left.",
      [GOAL_LEAVE] = " Leave a counter in each thick circle, and no others."};
  return sentences[goal.kind];
}

void draw_scene_in_flow(Flow *flow, const Scene *scene, double largest_cell) {
  Figure figure = figure_fit_with_axes(flow->drawing, scene->window, flow->room, largest_cell);
  if (!scene->hides_axes)
    figure_draw_axes(figure, scene->lettered);
  paint_scene_on_paper(figure, scene);
  flow_take(flow, figure_bounds(figure).height + AXIS_ROOM);
}

void draw_scene_with_legend(Flow *flow, const Scene *scene, const Legend *legend,
                            double largest_cell) {
  const double gap = 2;
  flow_take(flow, gap);
  flow_take_bottom(flow, gap + legend_height(legend, flow->room.width));
  draw_scene_in_flow(flow, scene, largest_cell);
  flow_take(flow, gap);
  legend_draw(legend, flow);
}

Flow begin_handout(Document *document, HandoutStyle style, const char *own_title, bool is_key) {
  Flow flow = document_add_page(document);
  g_autofree char *title =
      g_strconcat(style.title ? style.title : own_title, is_key ? " (answers)" : "", NULL);
  flow_title(&flow, title);
  return flow;
}
