/* Paints a scene in the cells of a terminal, as a camera sees it. */
#pragma once

#include "draw/camera.h"
#include "draw/scene.h"

/* An empty scene that asks for what the camera sees. */
Scene *scene_for_camera(const Camera *camera, bool has_hues);
void paint_scene(Canvas *canvas, const Camera *camera, const Scene *scene);
/* Labels the part of `range` that is in sight, and marks each edge that has more beyond it. */
void paint_axes(Canvas *canvas, const Camera *camera, const Scene *scene, Box range);
