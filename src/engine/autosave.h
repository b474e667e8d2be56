/* Writes games to a folder from a background thread, a file a game. Each write replaces the file in
 * one step, and a file that another copy of the program has written since is left to that copy. */
#pragma once

#include "engine/record.h"

#include <sys/stat.h>

typedef struct Autosave Autosave;

typedef struct {
  char *path;
  struct stat seen; /* the file as this program last looked at it or wrote it */
} SavedGame;

Autosave *autosave_new(const char *folder);
/* Writes what is waiting first. */
void autosave_free(Autosave *autosave);

/* What is submitted from now on is another game. `origin` is NULL if it is new. */
void autosave_switch(Autosave *autosave, const SavedGame *origin);
/* Returns at once, and takes the snapshot. Games that are `unplayed` share one file when they are
 * alike, so that opening a board twice does not list it twice. */
void autosave_submit(Autosave *autosave, Snapshot *snapshot, bool unplayed);
/* Waits until everything submitted has been written, or has failed. */
void autosave_flush(Autosave *autosave);

/* The first failure of a series, once, to be freed; else NULL. */
char *autosave_take_failure(Autosave *autosave);
bool autosave_has_ever_failed(Autosave *autosave);

/* The SavedGames but the current one, latest first. Flushes. */
GArray *autosave_list(Autosave *autosave);
