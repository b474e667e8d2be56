/* Vieta jumping in words and on the screen. Any game may use these whose state begins with its
 * Vieta. */
#pragma once

#include "games/side/panel.h"
#include "games/side/vieta/rules.h"

/* Hooks of GameKind. */
void vieta_status(const Game *game, Facts *facts);
void vieta_tally(const Game *game, GString *out);
void vieta_narrate(const Context *context, GString *out);
void vieta_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas);

/* At the bottom of the chain, the proof takes the place of the board, and vieta_draw_panel writes
 * it there. */
bool vieta_shows_proof(const Context *context);
/* The equation of a pair, with its numbers. */
void vieta_write_quotient(const Vieta *vieta, Panel *panel);
