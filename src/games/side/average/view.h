/* The labelled plane in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

char *plane_rules(const Game *game);
void plane_status(const Game *game, Facts *facts);
void plane_tally(const Game *game, GString *out);
void plane_narrate(const Context *context, GString *out);
Framing plane_framing(const void *state);
Sight plane_sight(const Context *context);
void plane_draw_scene(const Context *context, Scene *scene);
void plane_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas);
