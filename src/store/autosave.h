/* Keeps games on the disk as they change. One write at a time runs in a thread of its own; all
 * else happens in the caller's. A game that cannot be written stays in memory and is tried again.
 * Times are in microseconds on a monotonic clock. */
#pragma once

#include "store/saved_games.h"

/* A game that the program has had in hand. Its owner may change the two flags. */
typedef struct {
  SavedGame saved;
  SaveRequest waiting;   /* its latest state, until that is on the disk; else has no snapshot */
  bool stays_in_memory;  /* it is not to be written */
  bool has_unsaved_play; /* something added to it is in no file */
  char *failure;         /* of the last write, or NULL */
  gint64 written_at;     /* when that began */
  char *start_key;       /* see best_result_key */
  Score best;            /* that the player has reached in it */
} KeptGame;

typedef struct Autosave Autosave;

Autosave *autosave_new(void);
/* Waits for a write that has begun, but starts none. */
void autosave_free(Autosave *autosave);

/* Begins the next game in hand. The result belongs to the autosave. Takes `saved`, which may be
 * empty. */
KeptGame *autosave_add(Autosave *autosave, SavedGame saved);
/* Makes an earlier one the game in hand again. */
void autosave_bring_back(Autosave *autosave, KeptGame *kept);
/* Makes `game` the state of `kept` that is waiting. Returns at once. */
void autosave_submit(KeptGame *kept, const Game *game, bool only_place_is_new, bool is_untouched);
/* Drops what is waiting, once any write has ended. */
void autosave_withdraw(Autosave *autosave, KeptGame *kept);

/* Collects a write that has ended, and starts the next if it is due. */
void autosave_poll(Autosave *autosave, gint64 now);
/* When autosave_poll must next be called, unless the program is woken first; -1 for never. */
gint64 autosave_due(const Autosave *autosave);
/* Tries to write everything that is waiting, now. */
void autosave_flush(Autosave *autosave);

/* The KeptGames, oldest first. */
const GPtrArray *autosave_games(const Autosave *autosave);
