/* Historic sets in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

void historic_status(const Game *game, Facts *facts);
void historic_tally(const Game *game, GString *out);
void historic_narrate(const Context *context, GString *out);
void historic_draw_scene(const Context *context, Scene *scene);
void historic_draw_panel(const Context *context, const Camera *camera, Layout layout,
                         Canvas *canvas);
