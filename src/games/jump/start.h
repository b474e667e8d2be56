/* Making games of pegs from a START or from the opening lines of a file. */
#pragma once

#include "formats/setup.h"
#include "game/game.h"

enum { RANDOM_PUZZLE_MAX_PEGS = 400 };

/* `kind` is JUMP_GAME or EDITOR. Takes the position. */
Game *jump_game_of(const GameKind *kind, Position position);

/* Whether `start` is a size, a built-in name, a Pegs ID, "random ..." or "editor". */
bool is_jump_start(const char *start);
/* Takes the setup's position, if it has one. */
Game *jump_game_from_setup(Setup *setup, const Reader *reader, GError **error);
Game *jump_game_from_start(const char *start, GError **error);
