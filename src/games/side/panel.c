#include "games/side/panel.h"

G_GNUC_PRINTF(3, 0)
static void write_formatted(Panel *panel, Style style, const char *format, va_list arguments) {
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  canvas_write(panel->canvas, &panel->area, style, "%s", text);
}

void panel_write(Panel *panel, Style style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_formatted(panel, style, format, arguments);
  va_end(arguments);
}

bool panel_offer_idea(Panel *panel) {
  const Context *context = panel->context;
  area_take_rows(&panel->area, 1);
  if (shows_idea(context))
    return true;
  if (!context->in_lesson && panel->area.height > 0) {
    Area row = {panel->area.x, panel->area.y, panel->area.width, 1};
    canvas_button(panel->canvas, row, "idea");
    panel_write(panel, INK_FAINT, "%s shows the idea.",
                context->as_text ? "The command idea" : context_key_for(context, "idea"));
  }
  return false;
}

void panel_explain(Panel *panel, const char *format, ...) {
  if (panel->context->in_lesson)
    return;
  va_list arguments;
  va_start(arguments, format);
  write_formatted(panel, INK_PLAIN, format, arguments);
  va_end(arguments);
}

Layout layout_stacked(const Context *context, Area whole, int rows) {
  enum { READING_WIDTH = 100, MARGIN = 2, USUAL_PANEL_ROWS = 7 };
  Area rest = whole;
  if (!context->as_text) {
    /* A third of the spare rows go above, which looks better on a tall screen than none or half. */
    int spare_rows = MAX(whole.height - rows - USUAL_PANEL_ROWS, 0);
    area_take_rows(&rest, spare_rows / 3);
  }
  Area board = area_take_rows(&rest, rows);
  Area panel = {context->as_text ? 0 : MARGIN, rest.y,
                CLAMP(rest.width - 2 * MARGIN, 1, READING_WIDTH), rest.height};
  return (Layout){whole, board, panel};
}
