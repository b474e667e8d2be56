#include "games/jump/view/finishes.h"

#include "base/text.h"
#include "draw/heading.h"
#include "games/jump/advice/finish_search.h"
#include "games/jump/view/board_scene.h"
#include "pegs/board_queries.h"

#define NO_FINISH "No square can be the last."

void add_finishes(const Context *context, Scene *scene) {
  if (!display_options(context).finishes || scene->overview_scale)
    return;
  const JumpState *state = context->game->state;
  g_autoptr(GArray) finishes = finishes_known(state);
  if (!finishes)
    finishes = finishes_allowed_in(jump_position(state), scene_area(scene));
  add_finish_marks(finishes, scene);
}

void add_finish_marks(const GArray *finishes, Scene *scene) {
  for (guint i = 0; i < finishes->len; i++) {
    Finish finish = g_array_index(finishes, Finish, i);
    if (finish.verdict != VERDICT_LOST)
      scene_add(scene, SHAPE_GOAL, point_of(finish.square),
                finish.verdict == VERDICT_WINNABLE ? U'◆' : U'◇', INK_GOOD);
  }
}

Box finishes_extent(const Context *context) {
  g_autoptr(GArray) finishes =
      display_options(context).finishes ? finishes_known(context->game->state) : NULL;
  Rect extent = RECT_EMPTY;
  for (guint i = 0; finishes && i < finishes->len; i++) {
    Finish finish = g_array_index(finishes, Finish, i);
    if (finish.verdict != VERDICT_LOST)
      extent = rect_union(extent, rect_of_square(finish.square));
  }
  return rect_is_empty(extent) ? BOX_EMPTY : box_of(extent);
}

typedef struct {
  int reachable, undecided, ruled_out, out_of_sight;
  bool is_searching;
} Tally;

static Tally tally_finishes(const GArray *finishes, const Camera *camera) {
  Tally tally = {0};
  for (guint i = 0; i < finishes->len; i++) {
    Finish finish = g_array_index(finishes, Finish, i);
    if (finish.verdict == VERDICT_LOST) {
      tally.ruled_out++;
      continue;
    }
    tally.reachable += finish.verdict == VERDICT_WINNABLE;
    tally.undecided += finish.verdict == VERDICT_UNKNOWN;
    tally.is_searching |= finish.verdict == VERDICT_UNKNOWN && finish.rounds < FINISH_ROUNDS;
    tally.out_of_sight += !camera->size || !box_contains(camera->visible, point_of(finish.square));
  }
  return tally;
}

static void draw_entry(const char *sign, int count, const char *meaning, Style style,
                       Canvas *canvas, Area *area) {
  if (!count || area->height <= 0)
    return;
  Area row = area_take_rows(area, 1);
  int x = canvas_text(canvas, row.x, row.y, INK_GOOD | BOLD, sign);
  canvas_print(canvas, x, row.y, style, " %2d %s", count, meaning);
}

void draw_finish_tally(const GArray *finishes, const Camera *camera, Canvas *canvas, Area *area) {
  Tally tally = tally_finishes(finishes, camera);
  draw_heading(canvas, area, "Finishes", tally.is_searching ? "searching" : NULL);
  if (!tally.reachable && !tally.undecided)
    canvas_write(canvas, area, INK_PLAIN, NO_FINISH);
  draw_entry("◆", tally.reachable, "can be reached", INK_PLAIN, canvas, area);
  draw_entry("◇", tally.undecided, "undecided", INK_PLAIN, canvas, area);
  draw_entry(" ", tally.out_of_sight, "of these out of sight", INK_MARK, canvas, area);
  draw_entry(" ", tally.ruled_out, "ruled out by search", INK_FAINT, canvas, area);
}

static bool colours_allow_a_finish(const Board *pegs) {
  return board_last_colour(pegs, COLOURING_SUM) >= 0 &&
         board_last_colour(pegs, COLOURING_DIFFERENCE) >= 0;
}

static void draw_legend_of_colours_alone(const Board *pegs, const Camera *camera, Canvas *canvas,
                                         Area *area) {
  draw_heading(canvas, area, "Finishes", NULL);
  if (!colours_allow_a_finish(pegs)) {
    canvas_write(canvas, area, INK_PLAIN, NO_FINISH);
    return;
  }
  if (area->height > 0) {
    Area row = area_take_rows(area, 1);
    int x = canvas_text(canvas, row.x, row.y, INK_GOOD | BOLD, "◇");
    canvas_text(canvas, x, row.y, INK_PLAIN, " allowed by the colours");
  }
  canvas_write(canvas, area, INK_FAINT, "Too large to search.%s",
               camera->size ? "" : " Zoom in to see them.");
}

void draw_finishes_legend(const Context *context, const Camera *camera, Canvas *canvas,
                          Area *area) {
  const JumpState *state = context->game->state;
  g_autoptr(GArray) finishes = finishes_known(state);
  if (finishes)
    draw_finish_tally(finishes, camera, canvas, area);
  else
    draw_legend_of_colours_alone(jump_position(state)->pegs, camera, canvas, area);
  area_take_rows(area, 1);
}

/* Takes its columns off the row. */
static void draw_short_entry(const char *sign, int count, const char *meaning, Style style,
                             Canvas *canvas, Area *row) {
  enum { GAP = 2 };
  g_autofree char *words = g_strdup_printf("%d %s", count, meaning);
  int width = text_width(sign) + text_width(words);
  if (!count || width > row->width)
    return;
  int x = canvas_text(canvas, row->x, row->y, INK_GOOD | BOLD, sign);
  canvas_text(canvas, x, row->y, style, words);
  row->x += width + GAP;
  row->width -= width + GAP;
}

void draw_finishes_row(const Context *context, const Camera *camera, Canvas *canvas, Area row) {
  if (row.height <= 0)
    return;
  const JumpState *state = context->game->state;
  g_autoptr(GArray) finishes = finishes_known(state);
  if (!finishes && colours_allow_a_finish(jump_position(state)->pegs)) {
    int x = canvas_text(canvas, row.x, row.y, INK_GOOD | BOLD, "◇");
    canvas_text(canvas, x, row.y, INK_PLAIN, " finish the colours allow");
    return;
  }
  Tally tally = finishes ? tally_finishes(finishes, camera) : (Tally){0};
  if (!tally.reachable && !tally.undecided)
    canvas_text(canvas, row.x, row.y, INK_PLAIN, NO_FINISH);
  draw_short_entry("◆ ", tally.reachable, tally.reachable == 1 ? "finish" : "finishes", INK_PLAIN,
                   canvas, &row);
  draw_short_entry("◇ ", tally.undecided, "undecided", INK_PLAIN, canvas, &row);
  draw_short_entry("", tally.out_of_sight, "out of sight", INK_MARK, canvas, &row);
}
