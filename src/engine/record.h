/* The part of a game file that follows the start: moves, variations, bookmarks and the place. */
#pragma once

#include "base/reader.h"
#include "engine/game.h"

enum {
  RECORD_MAX_ENTRIES = 5000000 /* moves and runs kept from one file; so many jumps take 160 MB */
};

typedef enum {
  READ_WHOLE,
  /* Only the final position and its depth are wanted, so a plain list of moves is not kept. The
   * game is then good for facts_of and for reading its state, and nothing else. */
  READ_OUTCOME,
} ReadMode;

bool record_read(Reader *reader, Game *game, ReadMode mode, GError **error);

/* Plays every move on a line of text, or none of them. */
bool record_play_line(Game *game, const char *text, GError **error);

/* A game as it stood at one moment. Cheap to take; may be written out by any thread. */
typedef struct Snapshot Snapshot;

/* `comment` may be NULL. */
Snapshot *snapshot_take(const Game *game, const char *comment);
void snapshot_free(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)
const char *snapshot_comment(const Snapshot *snapshot);
GString *snapshot_text(const Snapshot *snapshot);

/* The version, title and start lines. */
void record_write_start(const Game *game, GString *out);
