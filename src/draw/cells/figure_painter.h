/* The shapes of a geometrical figure, which need not keep to the squares: lines at any angle, and
 * tags. */
#pragma once

#include "draw/camera.h"
#include "draw/cells/raster.h"
#include "draw/scene.h"

/* In a close view. */
void fill_line(Raster *raster, const Camera *camera, const Shape *line);
/* The same in dots, at any zoom. */
void dot_line(Canvas *canvas, const Camera *camera, const Shape *line);
/* The head of an arrow as a glyph, unless fill_line has drawn it. */
void write_head(Canvas *canvas, const Camera *camera, const Shape *line);
/* `raster` is NULL if there are no hues. An overview has no tags. */
void write_tag(Canvas *canvas, const Camera *camera, const Raster *raster, const Shape *tag);
