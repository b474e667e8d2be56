/* Nim in words and on the screen. These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

void nim_status(const Game *game, Facts *facts);
void nim_tally(const Game *game, GString *out);
void nim_narrate(const Context *context, GString *out);
Digest nim_digest(const Game *game);
Box nim_cursor_range(const void *state);
Framing nim_framing(const void *state);
void nim_draw_scene(const Context *context, Scene *scene);
void nim_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas);
