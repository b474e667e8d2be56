/* Reads the part of a game file that follows the header: moves, comments, variations, bookmarks and
 * the place. */
#pragma once

#include "game/game.h"
#include "system/reader.h"

typedef enum {
  READ_WHOLE,
  /* Only the final position and its depth are wanted, so a plain list of moves is not kept. The
   * game is then good for facts_of and for reading its state, and nothing else. */
  READ_OUTCOME,
} ReadMode;

/* Reads to the end of the file, into a game that is at its start. An error has the line's number.
 */
bool record_read(Reader *reader, Game *game, ReadMode mode, GError **error);

/* Plays every move on a line of text, or none of them, and keeps its comment. */
bool record_play_line(Game *game, const char *text, GError **error);
