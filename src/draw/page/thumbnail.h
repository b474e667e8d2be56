/* A small picture of a position. It is text, so that it can be kept in a file: a character a
 * square, with the rows from the top down and a THUMBNAIL_ROW_END after each. */
#pragma once

#include "draw/canvas.h"

enum {
  THUMBNAIL_NO_SQUARE = '_',
  THUMBNAIL_EMPTY = '.',
  THUMBNAIL_PIECE = 'o',
  THUMBNAIL_GOAL = '*', /* an empty square to finish on */
  THUMBNAIL_ROW_END = '/',
  THUMBNAIL_MOST_SQUARES = 26, /* each way */
};

/* As large as fits, at the top of `area` and in its middle; one that is too large loses its edges.
 * Any text is safe to paint. */
void paint_thumbnail(Canvas *canvas, Area area, const char *thumbnail);
