/* A game as it stood at one moment, and its text as a game file. */
#pragma once

#include "game/game.h"

typedef struct Snapshot Snapshot;

/* Cheap, however long the game. Take and free it in the game's own thread. */
Snapshot *snapshot_take(const Game *game);
void snapshot_free(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)

Place snapshot_place(const Snapshot *snapshot);
/* Appends the file. Any thread may call it, while the game goes on. */
void snapshot_write(const Snapshot *snapshot, GString *out);
