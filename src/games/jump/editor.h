/* The editor is a game of its own whose moves place and remove pegs, so it has undo and autosave.
 */
#pragma once

#include "game/response.h"
#include "pegs/position.h"

/* Between playing and editing: starts a game of `kind` on a copy of `position`. The boards must be
 * those of the game in hand, and are copied in another thread. */
void start_game_from(const GameKind *kind, Position position, Response *response);
