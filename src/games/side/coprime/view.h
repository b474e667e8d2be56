/* Reaching a pair, in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

void coprime_status(const Game *game, Facts *facts);
void coprime_tally(const Game *game, GString *out);
void coprime_narrate(const Context *context, GString *out);
Digest coprime_digest(const Game *game);
Framing coprime_framing(const void *state);
void coprime_draw_scene(const Context *context, Scene *scene);
void coprime_draw_panel(const Context *context, const Camera *camera, Layout layout,
                        Canvas *canvas);
