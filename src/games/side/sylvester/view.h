/* The game of two-point lines, in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

void sylvester_status(const Game *game, Facts *facts);
void sylvester_tally(const Game *game, GString *out);
void sylvester_narrate(const Context *context, GString *out);
Digest sylvester_digest(const Game *game);
void sylvester_draw_scene(const Context *context, Scene *scene);
void sylvester_draw_panel(const Context *context, const Camera *camera, Layout layout,
                          Canvas *canvas);
