/* A grid of glyphs with meanings. Scenes and panels are drawn on it; the terminal shows it and
 * the shell prints it.
 * Drawing outside the clip does nothing, and control characters are never stored. */
#pragma once

#include "draw/hue.h"

#include <glib.h>
#include <inttypes.h>
#include <stdbool.h>

/* One ink, with any of the flags. */
typedef enum {
  INK_PLAIN,
  INK_FAINT,
  INK_A,
  INK_B,
  INK_C,
  INK_MARK, /* the cursor, landing squares, hints */
  INK_GOOD,
  INK_BAD,
  INKS,
  INK_MASK = 15,
  BOLD = 16,
  INVERSE = 32,
} Ink;

typedef unsigned Style;

/* A cell of the canvas, and a rectangle of them. y points down. */
typedef struct {
  int x, y;
} Spot;

typedef struct {
  int x, y, width, height;
} Area;

/* As many as curses keeps on one character. */
enum { MOST_MARKS_ON_GLYPH = 4 };

/* Combining marks are rare, so they are kept apart and cells stay small. */
typedef struct {
  gunichar glyph; /* 0 in the second column of a wide one */
  uint16_t style;
  uint16_t marks; /* 0 if it has none; see canvas_marks */
  /* Hues. Unless `front` is HUE_NONE, they take the place of the style's ink. */
  uint16_t front, back;
} Cell;

typedef struct {
  int width, height;
  bool ascii;
  bool has_hues; /* false until its maker says that the terminal can show them */
  Area clip;
  Cell *cells;
  GArray *marks;
  GArray *buttons;
} Canvas;

Canvas *canvas_new(int width, int height, bool ascii);
void canvas_free(Canvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, canvas_free)

static inline bool area_contains(Area area, int x, int y) {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

Area area_intersect(Area a, Area b);
/* Takes the top `rows` rows off an area and returns them. */
Area area_take_rows(Area *area, int rows);

/* The combining marks on a cell's glyph, ended by 0; valid until the next drawing. */
const gunichar *canvas_marks(const Canvas *canvas, Cell cell);

/* A glyph one column wide. */
void canvas_put(Canvas *canvas, int x, int y, gunichar glyph, Style style);
/* The same in hues, for a canvas that has them. */
void canvas_put_hued(Canvas *canvas, int x, int y, gunichar glyph, Hue front, Hue back);
void canvas_put_cell(Canvas *canvas, int x, int y, Cell cell);
void canvas_clear(Canvas *canvas, Area area);
void canvas_restyle(Canvas *canvas, int x, int y, int width, Style flags);
/* Both return the column after the text. A wide glyph that the clip cuts leaves a blank. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
/* Text on a patch of colour; without hues, in `style`. Returns the column after it. */
int canvas_swatch(Canvas *canvas, int x, int y, Hue back, Style style, const char *text);
/* Wraps text into the top of `area` and takes those rows off it. */
void canvas_write(Canvas *canvas, Area *area, Style style, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Pixels are half a row high, which makes them square: pixel row 2y is the top half of row y. */
void canvas_pixel(Canvas *canvas, int x, int pixel_y, Style style);
/* Dots, for fine lines, are two to a column and four to a row. */
void canvas_dot(Canvas *canvas, int dot_x, int dot_y, Style style);

/* A click in `area` runs a command. */
void canvas_button(Canvas *canvas, Area area, const char *format, ...) G_GNUC_PRINTF(3, 4);
const char *canvas_button_at(const Canvas *canvas, int x, int y);

/* Plain lines without trailing blanks; a blank line stands only between two others. */
char *canvas_to_text(const Canvas *canvas);
