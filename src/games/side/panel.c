#include "games/side/panel.h"

#include "draw/heading.h"

static void write_offer(Panel *panel, const char *command, const char *what) {
  const Context *context = panel->context;
  if (panel->area.height <= 0)
    return;
  canvas_button(panel->canvas, (Area){panel->area.x, panel->area.y, panel->area.width, 1}, "%s",
                command);
  panel_write(panel, INK_FAINT, "%s%s %s.",
              context->as_text || !context->on_screen ? "The command " : "",
              context->as_text ? command : context_key_for(context, command), what);
}

Panel panel_open(const Context *context, Canvas *canvas, Layout layout, const char *heading) {
  enum { LEAST_ROWS_FOR_OFFER = 6 };
  Panel panel = {context, canvas, layout.panel, layout.panel.y};
  if (!context->in_lesson && panel.area.height >= LEAST_ROWS_FOR_OFFER) {
    panel.area.height--;
    Panel foot = {
        context, canvas, {panel.area.x, panel.area.y + panel.area.height, panel.area.width, 1}};
    write_offer(&foot, "explain", "opens the lesson");
  }
  if (!context->as_text)
    draw_heading(canvas, &panel.area, heading, NULL);
  return panel;
}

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

void panel_key(Panel *panel, Look look, const char *sign, const char *format, ...) {
  if (panel->area.height <= 0)
    return;
  Area *area = &panel->area;
  g_autofree char *padded = g_strdup_printf(" %s ", sign);
  int indent =
      canvas_swatch(panel->canvas, area->x, area->y, look.hue, look.style, padded) + 1 - area->x;
  Panel beside = {panel->context,
                  panel->canvas,
                  {area->x + indent, area->y, MAX(area->width - indent, 1), area->height}};
  va_list arguments;
  va_start(arguments, format);
  write_formatted(&beside, INK_PLAIN, format, arguments);
  va_end(arguments);
  area_take_rows(area, beside.area.y - area->y);
}

/* The player has asked for the idea, so on a short panel the rest gives way to it. */
static void make_room_for_idea(Panel *panel) {
  enum { ROWS_FOR_IDEA = 9 };
  Area *area = &panel->area;
  if (area->height >= ROWS_FOR_IDEA)
    return;
  *area = (Area){area->x, panel->top, area->width, area->y + area->height - panel->top};
  canvas_clear(panel->canvas, *area);
}

bool panel_offer_idea(Panel *panel) {
  const Context *context = panel->context;
  area_take_rows(&panel->area, 1);
  if (shows_idea(context)) {
    if (!context->as_text && !context->in_lesson) {
      make_room_for_idea(panel);
      draw_heading(panel->canvas, &panel->area, "The idea", NULL);
    }
    return true;
  }
  if (!context->in_lesson)
    write_offer(panel, "idea", "shows the idea");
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
