/* The hunt in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

char *hunt_title(const void *state);
void hunt_status(const Game *game, Facts *facts);
void hunt_tally(const Game *game, GString *out);
void hunt_narrate(const Context *context, GString *out);
void hunt_draw_scene(const Context *context, Scene *scene);
void hunt_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas);
