/* The result and the thumbnail of a game of pegs. */
#pragma once

#include "game/digest.h"
#include "pegs/position.h"

/* The whole position if it is small, and otherwise the part around the game's last move. To be
 * freed. */
char *position_thumbnail(const Position *position, const Game *game);
/* A hook of GameKind. */
Digest jump_digest(const Game *game);
