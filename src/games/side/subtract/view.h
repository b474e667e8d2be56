/* The subtraction game in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

void subtract_status(const Game *game, Facts *facts);
void subtract_tally(const Game *game, GString *out);
void subtract_narrate(const Context *context, GString *out);
Digest subtract_digest(const Game *game);
void subtract_draw_scene(const Context *context, Scene *scene);
void subtract_draw_panel(const Context *context, const Camera *camera, Layout layout,
                         Canvas *canvas);
