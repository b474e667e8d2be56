/* Paints tinted squares and round pieces, on a canvas that has hues. */
#pragma once

#include "draw/camera.h"
#include "draw/scene.h"

void paint_scene_in_hues(Canvas *canvas, const Camera *camera, const Scene *scene);
