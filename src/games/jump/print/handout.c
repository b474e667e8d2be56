#include "games/jump/print/handout.h"

#include "base/text.h"
#include "pegs/board_queries.h"

#include <math.h>

Drawing *draw_position_picture(const Position *position, HandoutStyle style, GError **error) {
  const double largest_cell = 10, least_titled_width = 100, room_for_axis = 10;
  Rect area;
  if (!area_to_print(position, 1, HANDOUT_MAX_SIDE, &area, error))
    return NULL;
  double cell =
      fmin(largest_cell, (PAGE_WIDTH - 2 * PAGE_MARGIN) / MAX(rect_width(area), rect_height(area)));
  double top = style.title ? PAGE_MARGIN + TITLE_ROOM : room_for_axis;
  double width =
      fmax(2 * PAGE_MARGIN + rect_width(area) * cell, style.title ? least_titled_width : 0);
  Drawing *drawing = drawing_new(width, top + rect_height(area) * cell + room_for_axis);
  Figure figure = {drawing, box_of(area), {PAGE_MARGIN, top}, cell};
  g_autoptr(Scene) scene = scene_to_print(position, area, style.colours);
  draw_title(drawing, style.title);
  paint_scene_on_paper(figure, scene);
  paint_axes_on_paper(figure);
  return drawing;
}

/* NULL if the line has more than `most` jumps. */
static Line *line_to_show(const Game *game, int64_t most) {
  const Construction *construction = ((const JumpState *)game->state)->guide.construction;
  if (!game_length(game) && construction)
    return line_length(construction->line) <= most ? g_array_ref(construction->line) : NULL;
  if (game_length(game) > most)
    return NULL;
  Line *line = line_new();
  for (int64_t depth = 0; depth < game_length(game); depth++)
    line_add_jump(line, jump_of(game_move_at(game, depth)));
  return line;
}

static Position position_at_start(const Game *game) {
  Position start = position_copy(jump_position(game->state));
  for (int64_t depth = game->place.depth; depth > 0; depth--)
    board_unjump(start.pegs, jump_of(game_move_at(game, depth - 1)));
  return start;
}

static char *name_of_jumps(int64_t first, int64_t end) {
  if (end == first)
    return g_strdup("end");
  if (end == first + 1)
    return g_strdup_printf("jump %" PRId64, end);
  return g_strdup_printf("jumps %" PRId64 "-%" PRId64, first + 1, end);
}

/* One picture of a sheet: the position before jumps `first` to `end` - 1, which it then plays. */
static void draw_step(Figure figure, bool colours, Position *position, const Line *line,
                      int64_t first, int64_t end) {
  const double caption_gap = 3, caption_size = 2.8;
  Rect area = rect_between(square_of(figure.window.low), square_of(figure.window.high));
  g_autoptr(Scene) scene = scene_to_print(position, area, colours);
  g_autoptr(GArray) pegs = board_list(position->pegs, area);
  for (int64_t index = first; index < end; index++)
    board_jump(position->pegs, line_jump(line, index));
  /* Three arrows would lie on top of each other, so a triple shows its first and crosses its pegs.
   */
  for (guint i = 0; i < pegs->len; i++) {
    Square square = g_array_index(pegs, Square, i);
    if (end - first > 1 && !board_has(position->pegs, square))
      scene_add(scene, SHAPE_FLAG, point_of(square), U'✗', INK_PLAIN);
  }
  if (end > first) {
    Jump jump = line_jump(line, first);
    scene_add_move(scene, SHAPE_ARROW, point_of(jump.from), point_of(jump.to), 0, INK_PLAIN);
  }
  paint_scene_on_paper(figure, scene);
  g_autofree char *jumps = name_of_jumps(first, end);
  drawing_text(figure.drawing, (PaperPoint){figure.corner.x, figure_bottom(figure) + caption_gap},
               caption_size, ALIGN_LEFT, PAINT_BLACK, "%u peg%s: %s", pegs->len, plural(pegs->len),
               jumps);
}

typedef struct {
  int columns;
  double cell, across, down, height; /* `across` and `down` are from one picture to the next */
} SheetLayout;

/* The fewest columns that keep to one page; failing that, the page grows longer. */
static SheetLayout lay_out_sheet(Rect area, int64_t pictures, double top) {
  const double gap = 5, caption_room = 9, least_width = 30, least_cell = 3, largest_cell = 12;
  double usable = PAGE_WIDTH - 2 * PAGE_MARGIN + gap;
  for (int columns = 2;; columns++) {
    SheetLayout layout = {.columns = columns, .across = usable / columns};
    layout.cell = fmin(largest_cell, (layout.across - gap) / (double)rect_width(area));
    layout.down = rect_height(area) * layout.cell + caption_room;
    layout.height = top + ceil((double)pictures / columns) * layout.down + PAGE_MARGIN - gap;
    double next_width = usable / (columns + 1) - gap;
    if (layout.height <= PAGE_HEIGHT ||
        next_width < fmax(least_width, least_cell * rect_width(area)))
      return layout;
  }
}

Drawing *draw_sheet_of_steps(const Game *game, int stride, HandoutStyle style, GError **error) {
  Rect area;
  if (!area_to_print(jump_position(game->state), 0, HANDOUT_MAX_SIDE, &area, error))
    return NULL;
  g_autoptr(Line) line = line_to_show(game, SHEET_MAX_SQUARES);
  int64_t jumps = line ? line_length(line) : 0, pictures = (jumps + stride - 1) / stride + 1;
  for (int64_t index = 0; index < jumps; index++)
    area = rect_union(area, rect_between(line_jump(line, index).from, line_jump(line, index).to));
  if (!line || pictures * rect_area(area) > SHEET_MAX_SQUARES) {
    error_set(error, ERROR_INVALID, "the sheet is over the limit of %d squares in all its pictures",
              SHEET_MAX_SQUARES);
    return NULL;
  }
  double top = PAGE_MARGIN + (style.title ? TITLE_ROOM : 0);
  SheetLayout layout = lay_out_sheet(area, pictures, top);
  Drawing *drawing = drawing_new(PAGE_WIDTH, fmax(layout.height, PAGE_HEIGHT));
  draw_title(drawing, style.title);
  g_auto(Position) position = position_at_start(game);
  for (int64_t picture = 0; picture < pictures; picture++) {
    int64_t row = picture / layout.columns, column = picture % layout.columns;
    Figure figure = {drawing,
                     box_of(area),
                     {PAGE_MARGIN + column * layout.across, top + row * layout.down},
                     layout.cell};
    draw_step(figure, style.colours, &position, line, MIN(picture * stride, jumps),
              MIN((picture + 1) * stride, jumps));
  }
  return drawing;
}
