/* One game in progress: a state, the tree of moves played in it, and the place in that tree. */
#pragma once

#include "engine/tree.h"

enum { GAME_MAX_BOOKMARKS = 1000 };

typedef struct {
  char *name;
  Place place;
} Bookmark;

struct Game {
  const GameKind *kind;
  void *state;
  char *start;   /* a GRefString: the lines of a game file that set it up */
  char *name;    /* for the header: "4×4 block" */
  char *title;   /* or NULL */
  char *path;    /* the game file that it came from or was last saved to, or NULL */
  char *reading; /* how its diagram was read, as in "4 pegs on the infinite board"; or NULL */
  Tree *tree;
  Place place; /* the branch is the current line */
  GArray *bookmarks;
  uint64_t position_changes, record_changes; /* the second counts anything that a save holds */
};

/* Takes the state; copies the strings. */
Game *game_new(const GameKind *kind, void *state, const char *name, const char *start);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Of the current line. */
int64_t game_length(const Game *game);
/* The single move played from `depth` on the current line, which must go that far. */
Move game_move_at(const Game *game, int64_t depth);
/* False before the first move. */
bool game_last_move(const Game *game, Move *move);

void game_goto(Game *game, Place place);
/* Along the current line, stopping at its ends. */
void game_seek(Game *game, int64_t depth);

/* Checks and plays a move or a whole run on a state, without recording it. */
bool move_apply(const GameKind *kind, void *state, const Move *move, GError **error);
/* The same, recorded. If it was played from here before, that line becomes the
 * current one; a new move before the end of a line starts a variation. */
bool game_play(Game *game, const Move *move, GError **error);
/* Adds a move that is known to be legal at `*end`, without playing it, and moves `*end` past it.
 * Start with `*end` at the game's place: the result is the current line. */
void game_lay(Game *game, Place *end, const Move *move);

/* Replaces any bookmark of the same name. */
bool game_set_bookmark(Game *game, const char *name, Place place, GError **error);
const Bookmark *game_bookmark(const Game *game, const char *name);
