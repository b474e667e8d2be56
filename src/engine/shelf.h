/* Keeps the game in hand safe, and brings back earlier ones: from the autosave folder if there is
 * one, and from memory if there is not or it cannot be written. */
#pragma once

#include "engine/session.h"

Shelf *shelf_new(void);
/* Waits for the last autosave. */
void shelf_free(Shelf *shelf);
/* Starts autosaving under the XDG state directory. */
void shelf_start_autosave(Shelf *shelf);

/* The game in hand is not worth keeping unless the player changes it. */
void shelf_mark_disposable(Shelf *shelf, const Game *game);
/* Call after anything that may have changed the game in hand. Returns at once. */
void shelf_keep(Shelf *shelf, const Game *game);
/* Call just before another game takes its place. `game` may be NULL. */
void shelf_put_away(Shelf *shelf, const Game *game);
/* Waits until what has been kept is on the disk. */
void shelf_wait(Shelf *shelf);
/* The same before leaving: if autosaving has failed, it is given one more chance. */
void shelf_finish(Shelf *shelf, const Game *game);
/* A failure to autosave that has not been reported yet, to be freed; else NULL. */
char *shelf_take_failure(Shelf *shelf);

/* Adds the earlier games to a page, latest first. */
void shelf_list(Shelf *shelf, Page *page);
/* Makes earlier game `number`, counted from 1, the game in hand. */
bool shelf_resume(Session *session, int64_t number, GError **error);
/* The same for the latest game that opens, setting damaged files aside. False if there is none. */
bool shelf_resume_latest(Session *session);
