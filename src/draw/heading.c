#include "draw/heading.h"

#include "base/text.h"

Area draw_heading(Canvas *canvas, Area *area, const char *title, const char *note) {
  Area row = area_take_rows(area, 1), noted = {0};
  if (!row.height)
    return noted;
  int x = canvas_text(canvas, row.x, row.y, BOLD, title) + 1;
  int rule_end = row.x + row.width;
  if (note && x + text_width(note) < rule_end) {
    noted = (Area){rule_end - text_width(note), row.y, text_width(note), 1};
    canvas_text(canvas, noted.x, noted.y, INK_FAINT, note);
    rule_end = noted.x - 1;
  }
  for (; x < rule_end; x++)
    canvas_put(canvas, x, row.y, U'─', INK_FAINT);
  return noted;
}
