/* Water pistols in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

char *shooting_rules(const Game *game);
Digest shooting_digest(const Game *game);
void shooting_status(const Game *game, Facts *facts);
void shooting_tally(const Game *game, GString *out);
void shooting_narrate(const Context *context, GString *out);
void shooting_draw_scene(const Context *context, Scene *scene);
void shooting_draw_panel(const Context *context, const Camera *camera, Layout layout,
                         Canvas *canvas);
