/* A picture made of a few kinds of mark, written as SVG or TikZ. Lengths are millimetres, and y
 * runs down the page. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The three colours differ in lightness too, so they survive a black-and-white printer. */
typedef enum {
  PAINT_NONE,
  PAINT_BLACK,
  PAINT_WHITE,
  PAINT_GREY,
  PAINT_A,
  PAINT_B,
  PAINT_C,
  PAINTS
} Paint;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE } Align;

typedef struct {
  double x, y;
} PaperPoint;

typedef struct {
  double width, height;
  GArray *marks;
} Drawing;

Drawing *drawing_new(double width, double height);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

void drawing_box(Drawing *drawing, PaperPoint corner, PaperPoint size, Paint fill, Paint outline);
void drawing_disc(Drawing *drawing, PaperPoint centre, double radius, Paint fill, Paint outline);
void drawing_line(Drawing *drawing, PaperPoint from, PaperPoint to, double thickness, Paint paint);
/* `at` is level with the middle of the letters. Any text is safe. */
void drawing_text(Drawing *drawing, PaperPoint at, double size, Align align, Paint paint,
                  const char *format, ...) G_GNUC_PRINTF(6, 7);

void drawing_write_svg(const Drawing *drawing, GString *out);
/* A whole LaTeX document that needs only TikZ. Its tikzpicture can be copied out as it is. */
void drawing_write_tikz(const Drawing *drawing, GString *out);
