/* Vieta jumping in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

void vieta_status(const Game *game, Facts *facts);
void vieta_tally(const Game *game, GString *out);
void vieta_narrate(const Context *context, GString *out);
void vieta_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas);
