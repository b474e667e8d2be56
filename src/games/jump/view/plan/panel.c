#include "games/jump/view/plan/panel.h"

#include "base/text.h"
#include "draw/cell_painter.h"
#include "draw/heading.h"
#include "games/jump/view/counts.h"
#include "games/jump/view/finishes.h"
#include "games/jump/view/plan/scene.h"
#include "pegs/triples.h"

typedef struct {
  const Game *game;
  const Guide *guide;
  guint stage, stages;
  Canvas *canvas;
  Area *area;
} Panel;

static void link_to_jump(const Panel *panel, Area place, int64_t jump) {
  canvas_button(panel->canvas, place, "goto %" PRId64,
                panel->game->place.depth - panel->guide->played + jump);
}

/* Each strip has an equal share of the timeline, however few its jumps, so the last ones can be
 * seen and clicked. A strip that has several columns is divided between them by triples. */
typedef struct {
  guint stage;
  int64_t jump;
} Moment;

static Moment moment_at(const Panel *panel, int column, int columns) {
  const Construction *construction = panel->guide->construction;
  int64_t stages = panel->stages;
  if (stages > columns) {
    guint index = (guint)(column * (stages - 1) / (columns - 1));
    return (Moment){index, construction_stage(construction, index)->first};
  }
  int64_t index = column * stages / columns;
  int64_t first_column = (index * columns + stages - 1) / stages;
  int64_t end_column = ((index + 1) * columns + stages - 1) / stages;
  const Stage *stage = construction_stage(construction, (guint)index);
  int64_t triples = (stage->end - stage->first) / JUMPS_IN_TRIPLE;
  int64_t passed = triples * (column - first_column) / (end_column - first_column);
  return (Moment){(guint)index, stage->first + JUMPS_IN_TRIPLE * passed};
}

/* The first column of the latest moment that has come. */
static int column_now(const Panel *panel, int columns) {
  if (guide_is_finished(panel->guide))
    return columns - 1;
  int now = 0;
  for (int column = 1; column < columns; column++) {
    int64_t jump = moment_at(panel, column, columns).jump;
    if (jump <= panel->guide->played && jump > moment_at(panel, now, columns).jump)
      now = column;
  }
  return now;
}

static void draw_timeline(const Panel *panel) {
  Area row = area_take_rows(panel->area, 1);
  if (!row.height || row.width < 2)
    return;
  guint band_size = stages_in_band(panel->stages);
  int now = column_now(panel, row.width);
  for (int column = 0; column < row.width; column++) {
    Moment moment = moment_at(panel, column, row.width);
    guint band = moment.stage / band_size;
    int x = row.x + column;
    bool begins_band =
        column > 0 && moment_at(panel, column - 1, row.width).stage / band_size != band;
    gunichar stroke = column < now ? U'━' : U'─';
    if (!panel->canvas->has_hues)
      canvas_put(panel->canvas, x, row.y, begins_band ? U'┼' : stroke,
                 column < now ? INK_MARK : INK_FAINT);
    else
      canvas_put_hued(panel->canvas, x, row.y, column < now ? U'━' : ' ', HUE_WHITE,
                      hue_in_turn(band));
    if (column == now)
      canvas_swatch(panel->canvas, x, row.y, hue_in_turn(band), INK_MARK | BOLD, "●");
    link_to_jump(panel, (Area){x, row.y, 1, 1}, moment.jump);
  }
}

static void draw_stage(const Panel *panel, guint index) {
  const Stage *stage = construction_stage(panel->guide->construction, index);
  Canvas *canvas = panel->canvas;
  Area row = area_take_rows(panel->area, 1);
  if (!row.height)
    return;
  bool is_done = stage->end <= panel->guide->played;
  Style style = is_done ? INK_FAINT : INK_PLAIN;
  const char *sign = is_done ? "✓ " : "  ";
  if (index == panel->stage && !is_done) {
    style = BOLD;
    sign = "▶ ";
  }
  int x = canvas_swatch(canvas, row.x, row.y, hue_in_turn(index), style, sign);
  x = canvas_print(canvas, x + 1, row.y, style, "%s %" PRId64 "×%" PRId64, stage_name(stage),
                   rect_width(stage->area), rect_height(stage->area));
  int64_t first = triple_with_jump(stage->first);
  int64_t last =
      MIN(triple_with_jump(stage->end - 1), construction_triples(panel->guide->construction));
  g_autofree char *triples = g_strdup_printf("%" PRId64 "-%" PRId64, first, last);
  int triples_x = row.x + row.width - text_width(triples);
  if (last > first && triples_x > x)
    canvas_text(canvas, triples_x, row.y, INK_FAINT, triples);
  link_to_jump(panel, row, stage->first);
}

static void draw_stages(const Panel *panel, int rows) {
  int count = (int)panel->stages;
  rows = CLAMP(rows, 1, count);
  int first = CLAMP((int)panel->stage - (rows - 1) / 2, 0, count - rows);
  for (int index = first; index < first + rows; index++)
    draw_stage(panel, (guint)index);
}

static char *why_support_stands(const Construction *construction, Square support) {
  int64_t owner = construction_triple_at(construction, support);
  Square survivor;
  if (owner != NO_TRIPLE)
    return g_strdup_printf("belongs to the later triple %" PRId64, owner);
  if (construction_survivor(construction, &survivor) && square_equal(survivor, support))
    return g_strdup("is the survivor, ★");
  return g_strdup("goes later, with the base case");
}

static char *why_square_is_empty(const Construction *construction, Square square) {
  int64_t owner = construction_triple_at(construction, square);
  if (owner != NO_TRIPLE)
    return g_strdup_printf("which triple %" PRId64 " emptied", owner);
  return g_strdup(rect_contains(construction->block, square) ? "which was emptied earlier"
                                                             : "outside the block");
}

/* NULL where the next jumps are no triple. */
static char *why_triple_can_go(const Guide *guide) {
  Triple triple;
  if (!guide_triple(guide, &triple))
    return NULL;
  Jump out = sweep_jump(triple.sweep, 0);
  g_autofree char *stands = why_support_stands(guide->construction, out.from);
  g_autofree char *is_empty = why_square_is_empty(guide->construction, out.to);
  return g_strdup_printf("Its support, from " SQUARE_FORMAT ", %s. It borrows " SQUARE_FORMAT
                         ", %s.",
                         SQUARE_PARTS(out.from), stands, SQUARE_PARTS(out.to), is_empty);
}

static void draw_reason(const Panel *panel, int rows) {
  const Guide *guide = panel->guide;
  Area area = area_take_rows(panel->area, rows);
  g_autofree char *reason = why_triple_can_go(guide);
  if (!reason) {
    draw_heading(panel->canvas, &area, guide_is_finished(guide) ? "Finished" : "Single jumps", "");
    canvas_write(panel->canvas, &area, INK_PLAIN, "%s",
                 guide_is_finished(guide) ? "No jump of the plan is left."
                                          : "This part is too small for a triple with a support.");
    return;
  }
  g_autofree char *heading =
      g_strdup_printf("Why triple %" PRId64 " can go", triple_with_jump(guide->played));
  draw_heading(panel->canvas, &area, heading, "");
  canvas_write(panel->canvas, &area, INK_PLAIN, "%s", reason);
}

static void draw_inset(const Panel *panel, Area area, Box box, int size) {
  Camera camera = camera_for_inset(area, box, size);
  if (!size) {
    /* A map is no wider than its block. */
    camera.area.width = (int)((box.high.x - box.low.x) / camera.scale + 1);
    camera.area.height = (int)((box.high.y - box.low.y) / (2 * camera.scale) + 1);
  }
  camera.area.x += (area.width - camera.area.width) / 2;
  g_autoptr(Scene) scene = scene_for_camera(&camera, panel->canvas->has_hues);
  plan_scene(panel->game->state, scene);
  paint_scene(panel->canvas, &camera, scene);
}

/* The map closes in each time that what is left has shrunk to a quarter of its side. */
static Box block_to_map(const Guide *guide) {
  enum { CLOSER = 4, LEAST_SIDE = 10 };
  Box map = box_of(guide->construction->block);
  Rect left = guide_stage(guide)->block;
  int64_t needed = MAX(MAX(rect_width(left), rect_height(left)), LEAST_SIDE);
  int64_t side = MAX(map.high.x - map.low.x, map.high.y - map.low.y) + 1;
  while (side / CLOSER >= needed)
    side /= CLOSER;
  return box_intersect(map, (Box){{map.high.x - side + 1, map.high.y - side + 1}, map.high});
}

static void draw_other_view(const Panel *panel, bool wants_close_up, int rows) {
  enum { SQUARES_IN_CLOSE_UP = 5, LARGEST_SIZE = 3 };
  const Guide *guide = panel->guide;
  Area area = area_take_rows(panel->area, rows);
  if (!wants_close_up) {
    draw_inset(panel, area, block_to_map(guide), 0);
    return;
  }
  /* The base case is seen whole if it can be, so that it holds still. */
  int size = CLAMP(area.height / SQUARES_IN_CLOSE_UP, 2, LARGEST_SIZE);
  const Stage *stage = guide_stage(guide);
  bool shows_stage = stage->kind == STAGE_BASE_CASE &&
                     rect_height(stage->area) + 2 <= area.height / size &&
                     rect_width(stage->area) <= SQUARES_IN_CLOSE_UP;
  Box box = shows_stage ? box_of(stage->area) : plan_focus(guide);
  if (box_is_empty(box)) {
    Point last = game_move_at(panel->game, panel->game->place.depth - 1).to;
    box = (Box){last, last};
  }
  draw_inset(panel, area, box, size);
}

static void draw_counts_in_a_row(const Position *position, DisplayOptions options,
                                 const Panel *panel) {
  Colouring colouring = options.colouring;
  Area row = area_take_rows(panel->area, 1);
  Counts counts = counts_of(position->pegs, colouring);
  int x = row.x;
  for (int colour = 0; colour < colouring_size(colouring) && row.height && options.parities;
       colour++) {
    x = draw_colour_swatch(panel->canvas, x, row.y, colour);
    x = canvas_print(panel->canvas, x, row.y, INK_PLAIN, " %-5s",
                     parity_word(counts.of[colour], true));
  }
}

void draw_plan_panel(const Context *context, const Camera *camera, Area area, Canvas *canvas) {
  enum {
    REASON_ROWS = 6,
    COUNTS_ROWS = 5,
    LEAST_INSET_ROWS = 6, /* for the three squares that a triple needs */
    INSET_ROWS = 8,
    MOST_INSET_ROWS = 21,
    MOST_STAGES = 12,
    ROOMY = 24
  };
  const JumpState *state = context->game->state;
  const Guide *guide = &state->guide;
  const Construction *construction = guide->construction;
  DisplayOptions options = display_options(context);
  Panel panel = {context->game,
                 guide,
                 construction_stage_at(construction, guide->played),
                 construction->stages->len,
                 canvas,
                 &area};
  if (options.finishes)
    draw_finishes_row(context, camera, canvas, area_take_rows(&area, 1));
  if (plan_has_horizon(context)) {
    area_take_rows(&area, 1);
    if (!is_at_horizon(context))
      draw_reason(&panel, area.height);
    return;
  }
  bool wants_close_up = camera->size < ROUND_FROM;
  bool has_inset = wants_close_up || !box_within(box_of(construction->block), camera->visible);
  bool has_full_counts = !has_inset || area.height >= ROOMY;

  g_autofree char *heading = g_strdup_printf("part %u of %u", panel.stage + 1, panel.stages);
  draw_heading(canvas, &area, "Plan", heading);
  draw_timeline(&panel);
  int spare_rows = area.height - REASON_ROWS - (has_full_counts ? COUNTS_ROWS + 1 : 1) - 1;
  int inset_rows =
      has_inset ? CLAMP(spare_rows * 2 / 3, MIN(INSET_ROWS, spare_rows), MOST_INSET_ROWS) : 0;
  draw_stages(&panel, MIN(spare_rows - inset_rows, MOST_STAGES));
  if (has_full_counts)
    area_take_rows(&area, 1);
  if (inset_rows >= LEAST_INSET_ROWS)
    draw_other_view(&panel, wants_close_up, inset_rows);
  draw_reason(&panel, REASON_ROWS);
  if (!options.counts)
    return;
  if (!has_full_counts) {
    draw_counts_in_a_row(jump_position(state), options, &panel);
    return;
  }
  Move last = {0};
  bool has_jumped = game_last_move(context->game, &last);
  Jump jump = jump_of(last);
  draw_counts(jump_position(state), options, has_jumped ? &jump : NULL, canvas, &area);
}
