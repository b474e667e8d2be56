#include "draw/number_line.h"

#include "base/text.h"

enum { END_COLUMNS = 2 /* for the mark at each end */, SHOWN_IN_FULL = 100000 };

/* A blank after the longest number that can be in sight with the cursor. */
static int pitch_near(int64_t cursor) {
  enum { MOST_IN_SIGHT = 100 };
  return CLAMP(text_integer_width(cursor + MOST_IN_SIGHT), 3, 5) + 1;
}

void number_line_lay_out(Camera *camera, int width, int64_t highest, int64_t cursor) {
  int64_t count = MAX((width - 2 * END_COLUMNS) / pitch_near(cursor), 1);
  if (ABS(cursor - camera->centre.x) > count / 3 || camera->fit)
    camera->centre.x = cursor;
  int64_t first = CLAMP(camera->centre.x - count / 2, 0, MAX(highest - count + 1, 0));
  camera->visible = (Box){{first, 0}, {MIN(first + count - 1, highest), 0}};
  camera->fit = FIT_NONE;
}

static void draw_number(Canvas *canvas, NumberLine line, int64_t number, bool is_chosen) {
  g_autofree char *label = number < SHOWN_IN_FULL ? g_strdup_printf("%" PRId64, number)
                                                  : g_strdup_printf("…%03d", (int)(number % 1000));
  int x = number_line_x(line, number), width = text_width(label);
  /* A label with no middle column leans right on a narrow line, and left on a wider one. */
  int start = x - (line.pitch > 4 ? width / 2 : (width - 1) / 2);
  canvas_text(canvas, start, line.y, INK_PLAIN, label);
  canvas_button(canvas, (Area){x - line.pitch / 2, line.y - 1, line.pitch, 3},
                "pick (%" PRId64 ",0)", number);
  if (is_chosen)
    canvas_restyle(canvas, x - (line.pitch - 1) / 2, line.y, line.pitch - 1,
                   INK_MARK | BOLD | INVERSE);
}

NumberLine number_line_draw(Canvas *canvas, Area *area, const Camera *camera, int64_t highest,
                            int64_t cursor, bool shows_cursor) {
  Area row = area_take_rows(area, 1);
  int pitch = pitch_near(cursor);
  NumberLine line = {camera->visible.low.x, camera->visible.high.x, row.x + END_COLUMNS + pitch / 2,
                     row.y, pitch};
  if (!row.height)
    return line;
  for (int64_t number = line.first; number <= line.last; number++)
    draw_number(canvas, line, number, shows_cursor && number == cursor);
  if (line.first > 0)
    canvas_put(canvas, row.x + 1, row.y, U'◀', INK_MARK);
  if (line.last < highest)
    canvas_put(canvas, row.x + row.width - 1, row.y, U'▶', INK_MARK);
  return line;
}
