#include "games/jump/view/panel.h"

#include "base/text.h"
#include "formats/notation.h"
#include "games/jump/view/board_scene.h"

/* The history of the counts:
 *
 *     jump  A  B  C    A    B    C
 *        0  6  5  5 even  ODD  ODD
 *        1  5  4  6  ODD even even
 *     last -1 -1 +1
 *     goal  1  0  0  ODD even even   */
enum { LABEL_WIDTH = 4, PARITY_WIDTH = 5, MOST_HISTORY_ROWS = 40, ROWS_AROUND_HISTORY = 7 };

typedef struct {
  Canvas *canvas;
  Area *area;
  int colours;
  int count_width; /* 0 where the numbers are too long, and the parities alone tell the story */
} Table;

static void draw_table_heading(Table table) {
  Area row = area_take_rows(table.area, 1);
  int x = canvas_text(table.canvas, row.x, row.y, INK_FAINT, "jump");
  if (table.count_width)
    for (int colour = 0; colour < table.colours; colour++)
      x = canvas_print(table.canvas, x, row.y, colour_ink(colour) | BOLD, "%*c", table.count_width,
                       'A' + colour);
  for (int colour = 0; colour < table.colours; colour++)
    x = canvas_print(table.canvas, x, row.y, colour_ink(colour) | BOLD, "%*c", PARITY_WIDTH,
                     'A' + colour);
}

static void draw_table_row(Table table, const char *label, Counts counts, Style weight) {
  Area row = area_take_rows(table.area, 1);
  if (!row.height)
    return;
  int x = canvas_print(table.canvas, row.x, row.y, weight, "%*s", LABEL_WIDTH, label);
  if (table.count_width)
    for (int colour = 0; colour < table.colours; colour++)
      x = canvas_print(table.canvas, x, row.y, colour_ink(colour) | weight, "%*" PRId64,
                       table.count_width, counts.of[colour]);
  for (int colour = 0; colour < table.colours; colour++)
    x = canvas_print(table.canvas, x, row.y,
                     (counts.of[colour] % 2 ? INK_PLAIN : INK_FAINT) | weight, "%*s", PARITY_WIDTH,
                     parity_word(counts.of[colour]));
}

static void draw_table_changes(Table table, Colouring colouring, const Jump *last) {
  Area row = area_take_rows(table.area, 1);
  if (!last || !row.height)
    return;
  Counts change = counts_changed_by(*last, colouring);
  int x = canvas_text(table.canvas, row.x, row.y, INK_FAINT, "last");
  for (int colour = 0; colour < table.colours; colour++)
    x = canvas_print(table.canvas, x, row.y, colour_ink(colour) | BOLD, "%*s",
                     table.count_width ? table.count_width : PARITY_WIDTH,
                     change_word(change.of[colour]));
}

static char *short_jump_number(int64_t number) {
  if (text_integer_width(number) <= LABEL_WIDTH)
    return g_strdup_printf("%" PRId64, number);
  return g_strdup_printf("…%03d", (int)(number % 1000));
}

static void draw_history(const Game *game, Colouring colouring, const Jump *last, Canvas *canvas,
                         Area *area) {
  const Position *position = jump_position(game->state);
  int64_t depth = game->place.depth;
  int rows = (int)MIN(depth + 1, CLAMP(area->height - ROWS_AROUND_HISTORY, 2, MOST_HISTORY_ROWS));
  Counts jumps_ago[MOST_HISTORY_ROWS] = {counts_of(position->pegs, colouring)};
  for (int back = 1; back < rows; back++) {
    Counts change = counts_changed_by(jump_of(game_move_at(game, depth - back)), colouring);
    for (int colour = 0; colour < colouring_size(colouring); colour++)
      jumps_ago[back].of[colour] = jumps_ago[back - 1].of[colour] - change.of[colour];
  }
  Table table = {canvas, area, colouring_size(colouring),
                 1 + MAX(2, text_integer_width(counts_largest(jumps_ago[rows - 1]) + 1))};
  /* The table may run into the screen's margin. */
  if (LABEL_WIDTH + table.colours * (table.count_width + PARITY_WIDTH) > area->width + 2) {
    draw_counts(position, colouring, last, canvas, area);
    table.count_width = 0;
  }
  draw_table_heading(table);
  for (int back = rows - 1; back >= 0; back--) {
    g_autofree char *label = short_jump_number(depth - back);
    draw_table_row(table, label, jumps_ago[back], back ? INK_PLAIN : BOLD);
  }
  draw_table_changes(table, colouring, last);
  draw_table_row(table, "goal", (Counts){{1, 0, 0}}, BOLD);
  canvas_write(canvas, area, INK_FAINT, "     in some order");
}

/* What has been done is plain, what is in hand bold, and what is to come faint. */
static Style style_in_sequence(int64_t index, int64_t current) {
  if (index == current)
    return BOLD;
  return index < current ? INK_PLAIN : INK_FAINT;
}

static void draw_jump_list(const Game *game, Canvas *canvas, Area *area) {
  int64_t depth = game->place.depth;
  int64_t end = depth + MIN(game_length(game) - depth, area->height / 3);
  int number_width = text_integer_width(end);
  for (int64_t index = MAX(end - area->height, 0); index < end; index++) {
    g_autoptr(GString) text = g_string_new("");
    jump_format(jump_of(game_move_at(game, index)), text);
    Area row = area_take_rows(area, 1);
    int x = row.x;
    if (number_width + 2 + (int)text->len <= row.width)
      x = canvas_print(canvas, x, row.y, INK_FAINT, "%*" PRId64 "  ", number_width, index + 1);
    canvas_text(canvas, x, row.y, style_in_sequence(index, depth - 1), text->str);
    canvas_button(canvas, row, "goto %" PRId64, index + 1);
  }
}

static void draw_stage(const Guide *guide, const Stage *stage, Area row, Canvas *canvas) {
  enum { WIDEST = 32 };
  static const char *const names[] = {[STAGE_LEFT_STRIP] = "left strip",
                                      [STAGE_BOTTOM_STRIP] = "bottom strip",
                                      [STAGE_BASE_CASE] = "base case"};
  const char *sign = " ";
  Style style = INK_PLAIN;
  if (stage->end <= guide->played) {
    sign = "✓";
    style = INK_FAINT;
  } else if (stage->first <= guide->played) {
    sign = "▶";
    style = BOLD;
  }
  int x = canvas_print(canvas, row.x, row.y, style, "%s %s %" PRId64 "×%" PRId64, sign,
                       names[stage->kind], rect_width(stage->area), rect_height(stage->area));
  g_autofree char *jumps = g_strdup_printf("%" PRId64 "-%" PRId64, stage->first + 1, stage->end);
  if (stage->end > stage->first && x + text_width(jumps) < row.x + row.width)
    canvas_text(canvas, row.x + MIN(row.width, WIDEST) - text_width(jumps), row.y, INK_FAINT,
                jumps);
}

static void draw_legend(Area area, Canvas *canvas) {
  enum { SECOND_COLUMN = 12 };
  static const struct {
    int x, y;
    const char *sign, *meaning;
    Ink ink;
  } entries[] = {{0, 0, "#", " triple", INK_B},
                 {SECOND_COLUMN, 0, "*", " empty square", INK_MARK},
                 {0, 1, "S", " support", INK_A},
                 {SECOND_COLUMN, 1, "s", " its home", INK_A}};
  for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
    int y = area.y + entries[i].y;
    int x = canvas_text(canvas, area.x + entries[i].x, y, entries[i].ink | BOLD, entries[i].sign);
    canvas_text(canvas, x, y, INK_FAINT, entries[i].meaning);
  }
}

static void draw_stages(const Guide *guide, Canvas *canvas, Area *area) {
  enum { LEGEND_ROWS = 2 };
  const Construction *construction = guide->construction;
  int count = (int)construction->stages->len,
      now = (int)construction_stage_at(construction, guide->played);
  int rows = MIN(count, MAX(area->height - 1 - LEGEND_ROWS, 1));
  int first = CLAMP(now - rows / 2, 0, count - rows);
  for (int index = first; index < first + rows; index++)
    if (area->height > 0)
      draw_stage(guide, construction_stage(construction, (guint)index), area_take_rows(area, 1),
                 canvas);
  area_take_rows(area, 1);
  if (area->height >= LEGEND_ROWS && !guide_is_finished(guide))
    draw_legend(*area, canvas);
}

static void draw_coach(const Context *context, Canvas *canvas, Area *area) {
  const JumpState *state = context->game->state;
  Verdict verdict = jump_verdict(state);
  if (verdict == VERDICT_WINNABLE)
    canvas_write(canvas, area, INK_GOOD | BOLD, "Coach: ✓ winnable");
  else if (verdict == VERDICT_LOST)
    canvas_write(canvas, area, INK_BAD | BOLD, "Coach: ✗ lost; %s finds why",
                 context_key_for(context, "blunder"));
  else
    canvas_write(canvas, area, INK_FAINT, "Coach: %s",
                 state->cache.was_searched ? "? unknown" : "thinking");
}

void jump_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas) {
  const Game *game = context->game;
  const JumpState *state = game->state;
  const Position *position = jump_position(state);
  DisplayOptions options = display_options(context);
  if (draw_counts_in_place_of_panel(position, options, layout, canvas))
    return;
  Area *area = &layout.panel;
  Move move = {0};
  bool has_jumped = game_last_move(game, &move);
  Jump last = jump_of(move);
  bool shows_history = options.counts && options.invariant;
  if (shows_history)
    draw_history(game, options.colouring, has_jumped ? &last : NULL, canvas, area);
  else if (options.counts)
    draw_counts(position, options.colouring, has_jumped ? &last : NULL, canvas, area);
  /* A puzzle keeps its secret until the player asks the solver. */
  bool has_told =
      draw_goal(position, options, !game->puzzle || state->cache.was_searched, canvas, area);
  if (context->as_text)
    return;
  if (options.coach)
    draw_coach(context, canvas, area);
  if (has_told)
    area_take_rows(area, 1);
  if (jump_construction_shown(game) && !options.invariant)
    draw_stages(&state->guide, canvas, area);
  else if (!shows_history)
    draw_jump_list(game, canvas, area);
}
