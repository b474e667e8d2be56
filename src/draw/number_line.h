/* A row of numbers from 0 up that scrolls with the cursor's x. */
#pragma once

#include "draw/camera.h"

typedef struct {
  int64_t first, last;
  int x, y, pitch; /* of the middle of the first number, and from one to the next */
} NumberLine;

/* What camera_lay_out is to a lattice, for a row `width` columns wide. */
void number_line_lay_out(Camera *camera, int width, int64_t highest, int64_t cursor);

/* Draws the numbers in the top row of `area`, and takes that row. A click on one picks it. */
NumberLine number_line_draw(Canvas *canvas, Area *area, const Camera *camera, int64_t highest,
                            int64_t cursor, bool shows_cursor);

/* Beyond either end, a column just out of sight. */
static inline int number_line_x(NumberLine line, int64_t number) {
  return line.x + (int)(CLAMP(number, line.first - 1, line.last + 1) - line.first) * line.pitch;
}

static inline bool number_line_shows(NumberLine line, int64_t number) {
  return number >= line.first && number <= line.last;
}
