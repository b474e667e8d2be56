/* Paints with inks and letters alone: for eight colours or none, for ASCII, and for the shell. */
#pragma once

#include "draw/camera.h"
#include "draw/scene.h"

void paint_scene_plainly(Canvas *canvas, const Camera *camera, const Scene *scene);
void paint_shape_plainly(Canvas *canvas, const Camera *camera, const Shape *shape);
void paint_cursor_plainly(Canvas *canvas, const Camera *camera, const Scene *scene);

/* A badge is its sign and an arrow, on the side of the piece that the move goes to. The size must
 * be at least 2. Returns its first cell. */
enum { BADGE_BYTES = 9 };
Spot lay_out_badge(const Camera *camera, const Shape *badge, char text[BADGE_BYTES]);
