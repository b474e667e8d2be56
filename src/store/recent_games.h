/* Keeps the game in hand safe, and brings back earlier ones: from the state folder, or from memory
 * if there is no autosave or it has failed. */
#pragma once

#include "store/saved_games.h"

typedef struct RecentGames RecentGames;

/* Games stay in memory until autosaving is started. */
RecentGames *recent_games_new(GameReader read);
void recent_games_free(RecentGames *recent);
void recent_games_start_autosave(RecentGames *recent);

/* `game` takes the place of `previous`, which may be NULL. */
void recent_games_switch(RecentGames *recent, const Game *previous, const Game *game);
/* Goes back from `game` to the one that was in hand at the last recent_games_remember_hand, which
 * the caller has kept as it was. */
void recent_games_remember_hand(RecentGames *recent, const Game *game);
void recent_games_switch_back(RecentGames *recent, const Game *game);
/* What the game in hand holds so far is not the player's work. If `is_disposable`, it is not kept
 * at all unless they add to it. */
void recent_games_mark_untouched(RecentGames *recent, const Game *game, bool is_disposable);
bool recent_games_is_untouched(const RecentGames *recent, const Game *game);
/* The player has saved the game in hand to a file of their own. */
void recent_games_note_saved(RecentGames *recent, const Game *game);

/* Call after anything that may have changed the game in hand, and when woken or due. Returns at
 * once. Times are as in autosave.h. */
void recent_games_keep(RecentGames *recent, const Game *game, gint64 now);
gint64 recent_games_due(const RecentGames *recent);
/* Waits until every game is on the disk, or has failed once more. */
void recent_games_flush(RecentGames *recent, const Game *game);

typedef struct {
  int games;         /* whose play is in no file, because writing failed */
  bool is_in_hand;   /* one of them is the game in hand */
  const char *cause; /* NULL if there are none; valid until the next call here */
} Unsaved;

Unsaved recent_games_unsaved(const RecentGames *recent);

/* The player's best result from the start of `other`. */
Score recent_games_best(RecentGames *recent, const Game *in_hand, const Game *other);
/* How many different starts of a side game they have won. */
int recent_games_wins(RecentGames *recent, const Game *in_hand, const GameKind *kind);

typedef struct {
  char *label;
  char *when;      /* NULL if it is only in memory */
  bool is_unsaved; /* because writing failed */
  Digest digest;
} EarlierGame;

/* All of it on one line, to be freed. */
char *earlier_game_line(const EarlierGame *game);

/* In place of a number: the latest game, even one that was left at its start and so is not listed.
 */
enum { GAME_BEFORE_THIS = 0 };

/* The EarlierGames, latest first; valid until the next call here. Their numbers, from 1, then hold
 * until the game in hand is changed for another, whatever other copies of the program do meanwhile.
 */
GPtrArray *recent_games_list(RecentGames *recent);
/* The line of one of them, to be freed. */
char *recent_games_describe(RecentGames *recent, int64_t number, GError **error);
bool recent_games_delete(RecentGames *recent, int64_t number, GError **error);
/* The result must be the next `game` given to recent_games_switch, or NULL. */
Game *recent_games_open(RecentGames *recent, int64_t number, GError **error);
/* The same for the latest game that opens. If that is not the last game as it was left,
 * `*complaint` says why, and is to be freed. */
Game *recent_games_open_latest(RecentGames *recent, char **complaint);
