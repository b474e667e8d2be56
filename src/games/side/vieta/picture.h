/* The pair in hand on two plates, and under them its chain, as far as the player has come down it:
 *
 *        a = 8         b = 30
 *     112   30   8   ?
 *
 * These are hooks of GameKind. */
#pragma once

#include "game/kind.h"

Framing vieta_framing(const void *state);
void vieta_draw_scene(const Context *context, Scene *scene);
