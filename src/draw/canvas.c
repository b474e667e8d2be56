#include "draw/canvas.h"

#include "base/text.h"

#include <string.h>

typedef struct {
  Area area;
  char *command;
} Button;

typedef struct {
  gunichar list[MOST_MARKS_ON_GLYPH + 1];
} Marks;

static void clear_button(void *button) {
  g_free(((Button *)button)->command);
}

Canvas *canvas_new(int width, int height, bool ascii) {
  Canvas *canvas = g_new(Canvas, 1);
  *canvas = (Canvas){.width = width,
                     .height = height,
                     .ascii = ascii,
                     .clip = {0, 0, width, height},
                     .cells = g_new(Cell, (size_t)width * height),
                     .marks = g_array_new(false, true, sizeof(Marks)),
                     .buttons = g_array_new(false, false, sizeof(Button))};
  /* The first entry stays empty, for the cells that have none. */
  g_array_set_size(canvas->marks, 1);
  g_array_set_clear_func(canvas->buttons, clear_button);
  for (int i = 0; i < width * height; i++)
    canvas->cells[i] = (Cell){' ', INK_PLAIN};
  return canvas;
}

void canvas_free(Canvas *canvas) {
  if (!canvas)
    return;
  g_free(canvas->cells);
  g_array_unref(canvas->marks);
  g_array_unref(canvas->buttons);
  g_free(canvas);
}

Area area_intersect(Area a, Area b) {
  int left = MAX(a.x, b.x);
  int top = MAX(a.y, b.y);
  return (Area){left, top, MIN(a.x + a.width, b.x + b.width) - left,
                MIN(a.y + a.height, b.y + b.height) - top};
}

Area area_take_rows(Area *area, int rows) {
  Area taken = {area->x, area->y, area->width, CLAMP(rows, 0, MAX(area->height, 0))};
  area->y += taken.height;
  area->height -= taken.height;
  return taken;
}

static Cell *cell_at(const Canvas *canvas, int x, int y) {
  bool inside = area_contains(canvas->clip, x, y) &&
                area_contains((Area){0, 0, canvas->width, canvas->height}, x, y);
  return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

void canvas_put_cell(Canvas *canvas, int x, int y, Cell cell) {
  Cell *place = cell_at(canvas, x, y);
  if (!place)
    return;
  /* Half of a wide glyph cannot stay. */
  if (!place->glyph)
    place[-1] = (Cell){' ', place[-1].style};
  if (x + 1 < canvas->width && !place[1].glyph)
    place[1].glyph = ' ';
  *place = cell;
}

void canvas_put(Canvas *canvas, int x, int y, gunichar glyph, Style style) {
  canvas_put_cell(canvas, x, y, (Cell){glyph, style});
}

void canvas_put_hued(Canvas *canvas, int x, int y, gunichar glyph, Hue front, Hue back) {
  canvas_put_cell(canvas, x, y, (Cell){glyph, .front = front, .back = back});
}

void canvas_clear(Canvas *canvas, Area area) {
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      canvas_put(canvas, x, y, ' ', INK_PLAIN);
}

void canvas_restyle(Canvas *canvas, int x, int y, int width, Style flags) {
  for (int column = x; column < x + width; column++)
    if (cell_at(canvas, column, y))
      cell_at(canvas, column, y)->style |= flags;
}

const gunichar *canvas_marks(const Canvas *canvas, Cell cell) {
  return g_array_index(canvas->marks, Marks, cell.marks).list;
}

static void add_mark(Canvas *canvas, Cell *cell, gunichar mark) {
  if (!cell->marks) {
    if (canvas->marks->len > UINT16_MAX)
      return;
    cell->marks = (uint16_t)canvas->marks->len;
    g_array_set_size(canvas->marks, canvas->marks->len + 1);
  }
  gunichar *list = g_array_index(canvas->marks, Marks, cell->marks).list;
  for (int i = 0; i < MOST_MARKS_ON_GLYPH; i++) {
    if (!list[i]) {
      list[i] = mark;
      return;
    }
  }
}

/* Returns the cell that holds the glyph, or NULL if it could not be shown. */
static Cell *put_wide(Canvas *canvas, int x, int y, gunichar glyph, Style style) {
  gunichar filler = canvas->ascii ? '?' : ' ';
  canvas_put(canvas, x, y, filler, style);
  canvas_put(canvas, x + 1, y, filler, style);
  Cell *left = cell_at(canvas, x, y), *right = cell_at(canvas, x + 1, y);
  if (canvas->ascii || !left || !right)
    return NULL;
  left->glyph = glyph;
  right->glyph = 0;
  return left;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text) {
  g_autofree char *printable = text_printable(text);
  g_autofree char *composed =
      g_str_is_ascii(printable) ? NULL : g_utf8_normalize(printable, -1, G_NORMALIZE_NFC);
  Cell *base = NULL; /* what a combining mark would sit on */
  for (const char *at = composed ? composed : printable; *at; at = g_utf8_next_char(at)) {
    gunichar glyph = *at == '\n' ? ' ' : g_utf8_get_char(at);
    int width = glyph_width(glyph);
    if (width == 1) {
      canvas_put(canvas, x, y, glyph, style);
      base = cell_at(canvas, x, y);
    } else if (width == 2) {
      base = put_wide(canvas, x, y, glyph, style);
    } else if (base && !canvas->ascii && glyph_combines(glyph)) {
      add_mark(canvas, base, glyph);
    }
    x += width;
  }
  return x;
}

int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return canvas_text(canvas, x, y, style, text);
}

int canvas_swatch(Canvas *canvas, int x, int y, Hue back, Style style, const char *text) {
  int end = canvas_text(canvas, x, y, canvas->has_hues ? BOLD : style, text);
  if (!canvas->has_hues)
    return end;
  for (int column = x; column < end; column++) {
    Cell *cell = cell_at(canvas, column, y);
    if (cell) {
      cell->front = hue_of_text_on(back);
      cell->back = back;
    }
  }
  return end;
}

void canvas_write(Canvas *canvas, Area *area, Style style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments), *printable = text_printable(text);
  va_end(arguments);
  g_autofree char *folded = canvas->ascii ? text_to_ascii(printable) : NULL;
  g_auto(GStrv) lines = text_wrap(folded ? folded : printable, area->width);
  for (GStrv line = lines; *line && area->height > 0; line++)
    canvas_text(canvas, area->x, area_take_rows(area, 1).y, style, *line);
}

void canvas_pixel(Canvas *canvas, int x, int pixel_y, Style style) {
  const Cell *cell = cell_at(canvas, x, pixel_y >> 1);
  if (!cell)
    return;
  bool is_lower = pixel_y & 1;
  gunichar half = is_lower ? U'▄' : U'▀', other_half = is_lower ? U'▀' : U'▄';
  bool fills_cell = cell->glyph == other_half || cell->glyph == U'█';
  canvas_put(canvas, x, pixel_y >> 1, fills_cell ? U'█' : half, style);
}

void canvas_dot(Canvas *canvas, int dot_x, int dot_y, Style style) {
  enum { BRAILLE = 0x2800 };
  static const uint8_t bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
  const Cell *cell = cell_at(canvas, dot_x >> 1, dot_y >> 2);
  if (!cell)
    return;
  gunichar dots =
      ((cell->glyph & ~0xffU) == BRAILLE ? cell->glyph : BRAILLE) | bits[dot_y & 3][dot_x & 1];
  canvas_put(canvas, dot_x >> 1, dot_y >> 2, canvas->ascii ? ':' : dots, style);
}

void canvas_button(Canvas *canvas, Area area, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Button button = {area, g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  g_array_append_val(canvas->buttons, button);
}

const char *canvas_button_at(const Canvas *canvas, int x, int y) {
  for (guint i = canvas->buttons->len; i-- > 0;)
    if (area_contains(g_array_index(canvas->buttons, Button, i).area, x, y))
      return g_array_index(canvas->buttons, Button, i).command;
  return NULL;
}

static void append_cell(const Canvas *canvas, Cell cell, GString *text) {
  if (!cell.glyph)
    return;
  g_string_append_unichar(text, canvas->ascii ? (gunichar)text_ascii(cell.glyph) : cell.glyph);
  for (const gunichar *mark = canvas_marks(canvas, cell); *mark; mark++)
    g_string_append_unichar(text, *mark);
}

char *canvas_to_text(const Canvas *canvas) {
  GString *text = g_string_new("");
  bool follows_blank = true;
  for (int y = 0; y < canvas->height; y++) {
    const Cell *row = &canvas->cells[y * canvas->width];
    int length = canvas->width;
    while (length > 0 && row[length - 1].glyph == ' ')
      length--;
    for (int x = 0; x < length; x++)
      append_cell(canvas, row[x], text);
    if (length > 0 || !follows_blank)
      g_string_append_c(text, '\n');
    follows_blank = length == 0;
  }
  return g_strchomp(g_string_free(text, false));
}
