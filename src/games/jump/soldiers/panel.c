#include "games/jump/soldiers/panel.h"

#include "base/text.h"
#include "draw/figures.h"
#include "draw/heading.h"
#include "games/jump/soldiers/report.h"
#include "games/jump/soldiers/scene.h"
#include "games/jump/state.h"
#include "games/jump/view/goal.h"
#include "games/jump/view/panel/large_counts.h"

#include <math.h>

enum {
  WIDEST_TEXT_BAR = 40,
  PROJECTED_PERCENT_OF_WIDTH = 30,
  GAP_FROM_BOARD = 2,
  LARGEST_SCALE = 4,
  ROWS_FOR_PROJECTED_WORDS = 11,
};

static Ink ink_of(Weighing weighing) {
  return weighing.balance == BELOW_ONE ? INK_BAD : INK_GOOD;
}

/* However close it is, a total is seen to fall short of 1, or to pass it. */
static int columns_filled(Weighing weighing, int unit) {
  int columns = (int)round(weighing.total * unit);
  if (weighing.balance == BELOW_ONE)
    return MIN(columns, unit - 1);
  return weighing.balance == ABOVE_ONE ? MAX(columns, unit + 1) : unit;
}

/*    █████████│███░░····     with what has been wasted in grey. Returns the column of the mark. */
static int draw_bar(const SoldierReport *report, Area area, Canvas *canvas) {
  int unit = (area.width - 1) / report->bar_end;
  int filled = columns_filled(report->weighing, unit);
  int wasted = (int)round((report->total_before - report->weighing.total) * unit);
  for (int y = area.y; y < area.y + area.height && unit > 0; y++) {
    for (int i = 0; i < unit * report->bar_end; i++) {
      int x = area.x + i + (i >= unit);
      if (i < filled)
        canvas_put(canvas, x, y, U'█', ink_of(report->weighing));
      else
        canvas_put(canvas, x, y, i < filled + wasted ? U'░' : U'·', INK_FAINT);
    }
    canvas_put(canvas, area.x + unit, y, U'│', BOLD);
  }
  return area.x + unit;
}

static void draw_bar_and_verdict(const SoldierReport *report, int rows, Canvas *canvas,
                                 Area *area) {
  int mark = draw_bar(report, area_take_rows(area, rows), canvas);
  Area scale = area_take_rows(area, 1);
  if (scale.height) {
    canvas_put(canvas, scale.x, scale.y, '0', INK_FAINT);
    canvas_put(canvas, mark, scale.y, '1', BOLD);
  }
  if (report->verdict)
    canvas_write(canvas, area, report->weighing.is_out_of_reach ? INK_BAD | BOLD : INK_PLAIN, "%s",
                 report->verdict);
}

static void draw_legend(const Context *context, const Camera *camera, bool is_projected,
                        Canvas *canvas, Area *area) {
  if (!weights_are_shown(context) || !camera->size)
    return;
  canvas_write(canvas, area, is_projected ? INK_PLAIN : INK_FAINT, "%s",
               weights_are_powers(camera->size, is_projected) ? "n stands for s^n; s = 0.618"
                                                              : "n steps away weighs 0.618^n");
}

/* As the screen's axes name its squares. Takes the text. */
static void write_named(const Context *context, char *text, Style style, Area row, Canvas *canvas) {
  g_autoptr(GString) named = g_string_new(text);
  g_free(text);
  if (!context->as_text)
    context->game->kind->name_points(context->game->state, named);
  canvas_write(canvas, &row, style, "%s", named->str);
}

static void draw_total(const Context *context, const SoldierReport *report, Area row,
                       Canvas *canvas) {
  write_named(context,
              g_strdup_printf("Weight %s towards " SQUARE_FORMAT, report->total,
                              SQUARE_PARTS(report->weighing.target)),
              BOLD, row, canvas);
}

static void draw_wastes(const Context *context, const SoldierReport *report, Canvas *canvas,
                        Area *area) {
  draw_heading(canvas, area, "Jumps", "wasted");
  for (int back = MIN(report->wastes, area->height) - 1; back >= 0; back--) {
    Area row = area_take_rows(area, 1);
    int64_t number = context->game->place.depth - back;
    Move move = game_move_at(context->game, number - 1);
    const char *waste = report->wasted_jumps_ago[back];
    row.width -= text_width(waste) + 1;
    write_named(context,
                g_strdup_printf("%2" PRId64 " " POINT_FORMAT " → " POINT_FORMAT, number,
                                POINT_PARTS(move.from), POINT_PARTS(move.to)),
                back ? INK_FAINT : INK_PLAIN, row, canvas);
    canvas_text(canvas, row.x + row.width + 1, row.y,
                g_str_equal(waste, "0") ? INK_GOOD : INK_BAD | BOLD, waste);
  }
}

static void draw_wastes_in_a_line(const SoldierReport *report, Canvas *canvas, Area *area) {
  enum { MOST_WASTES = 8 };
  g_autofree char *wastes = report_wastes_in_words(report, MOST_WASTES);
  if (*wastes)
    canvas_write(canvas, area, INK_PLAIN, "%s", wastes);
}

static void draw_army(const SoldierReport *report, Canvas *canvas, Area *area) {
  g_autofree char *army = report_army_in_words(report);
  if (report->has_used)
    canvas_write(canvas, area, INK_PLAIN, "%s", army);
}

bool draw_soldiers_panel(const Context *context, const Camera *camera, Canvas *canvas, Area *area) {
  SoldierReport report = soldier_report(context);
  draw_army(&report, canvas, area);
  if (report.has_total) {
    if (context->as_text)
      area->width = MIN(area->width, WIDEST_TEXT_BAR);
    else
      area_take_rows(area, 1);
    draw_total(context, &report, area_take_rows(area, 1), canvas);
    draw_bar_and_verdict(&report, 1, canvas, area);
  }
  draw_legend(context, camera, false, canvas, area);
  if (report.has_total && context->as_text) {
    draw_wastes_in_a_line(&report, canvas, area);
  } else if (report.has_total) {
    area_take_rows(area, 1);
    draw_wastes(context, &report, canvas, area);
  }
  return report.has_total;
}

void arrange_soldiers_in_place_of_panel(Layout *layout) {
  layout->board = layout->whole;
  if (!layout->panel.width) {
    area_take_rows(&layout->board, layout->board.height > FEWEST_BOARD_ROWS);
    return;
  }
  int width = MAX(layout->panel.width, layout->whole.width * PROJECTED_PERCENT_OF_WIDTH / 100);
  layout->panel = layout->whole;
  layout->panel.x += layout->whole.width - width;
  layout->panel.width = width - 1;
  layout->board.width -= width + GAP_FROM_BOARD;
}

/* One scale for every number, so that nothing moves from jump to jump. */
static int scale_for(Area area) {
  int scale = LARGEST_SCALE;
  while (scale > 1 && (figures_width(scale, "0.000") > area.width ||
                       figures_rows(scale) + scale + ROWS_FOR_PROJECTED_WORDS > area.height))
    scale--;
  return scale;
}

static void draw_large(const char *number, int scale, Ink ink, Canvas *canvas, Area *area) {
  Area rows = area_take_rows(area, figures_rows(scale) + 1 - scale % 2);
  if (rows.height >= figures_rows(scale))
    canvas_figures(canvas, rows.x, 2 * rows.y + (scale % 2 == 0), scale, ink, number);
}

static void draw_projected(const Context *context, const Camera *camera, Area area,
                           Canvas *canvas) {
  SoldierReport report = soldier_report(context);
  int scale = scale_for(area);
  const JumpState *state = context->game->state;
  draw_goal(jump_position(state)->goal, state->lettered, canvas, &area);
  draw_army(&report, canvas, &area);
  if (report.has_total) {
    draw_total(context, &report, area_take_rows(&area, 1), canvas);
    if (area.height >= ROWS_FOR_PROJECTED_WORDS)
      draw_large(report.total, scale, ink_of(report.weighing), canvas, &area);
    draw_bar_and_verdict(&report, scale, canvas, &area);
    draw_wastes_in_a_line(&report, canvas, &area);
  } else if (report.has_used) {
    g_autofree char *used = g_strdup_printf("%" PRId64, report.used);
    draw_large(used, scale, INK_PLAIN, canvas, &area);
  }
  draw_legend(context, camera, true, canvas, &area);
}

static void draw_on_one_row(const Context *context, Area row, Canvas *canvas) {
  SoldierReport report = soldier_report(context);
  if (!report.has_total) {
    draw_army(&report, canvas, &row);
    return;
  }
  int x = canvas_print(canvas, row.x, row.y, ink_of(report.weighing) | BOLD, "Weight %s ",
                       report.total);
  if (report.verdict && report.weighing.is_out_of_reach)
    canvas_text(canvas, x, row.y, INK_BAD, "< 1: out of reach");
  else
    draw_bar(&report, (Area){x, row.y, row.x + row.width - x, 1}, canvas);
}

void draw_soldiers_in_place_of_panel(const Context *context, const Camera *camera, Layout layout,
                                     Canvas *canvas) {
  if (layout.panel.width)
    draw_projected(context, camera, layout.panel, canvas);
  else if (layout.board.y > layout.whole.y)
    draw_on_one_row(context, (Area){1, layout.whole.y, layout.whole.width - 2, 1}, canvas);
}
