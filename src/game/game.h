/* One game in progress: a state, the tree of moves played in it, and the place in that tree. */
#pragma once

#include "game/settings.h"
#include "game/tree.h"

/* These hold in play as they do in reading, so that whatever is saved can be read. */
enum {
  GAME_MAX_BOOKMARKS = 1000,
  GAME_MAX_SIZE = 5000000, /* see tree_size; so many jumps take 160 MB */
  GAME_MAX_COMMENT_BYTES = 64 << 20,
};

/* The plain file that a game was read from or last saved to. */
typedef struct {
  char *path;        /* in full; NULL if there is none */
  char *fingerprint; /* at that time */
  bool is_foreign;   /* in another program's format, which `save` must not replace */
} GameSource;

typedef struct {
  char *name;
  Place place;
} Bookmark;

/* What the player has needed so far. It is kept with the autosave, and in no file of theirs. */
typedef struct {
  int64_t hints, undos;
  bool has_had_help; /* a hint, a plan, a verdict that the solver volunteers, or a lesson */
  bool has_claimed;  /* that the start cannot be won, and rightly */
} Effort;

struct Game {
  const GameKind *kind;
  void *state;
  char *start;  /* a GRefString: the lines of a game file that set it up */
  char *name;   /* for the header: "4×4 block" */
  char *title;  /* or NULL */
  char *puzzle; /* which puzzle it is, such as "hook" or "random 12 7"; NULL if it is none */
  GameSource source;
  char *reading; /* how its diagram was read, as in "4 pegs on the infinite board"; or NULL */
  const char *reading_advice; /* about the diagram, so not kept by an autosave; or NULL */
  Tree *tree;
  Place place; /* the branch is the current line */
  GArray *bookmarks;
  char *opening_comments; /* a GRefString: whole lines, which stand above the start */
  size_t comment_bytes;
  Effort effort;
  ComputerSide computer; /* as it was when a move was last played */
  bool is_from_lesson;   /* a lesson set it up */
  uint64_t position_changes;
  uint64_t record_changes; /* of anything that a save holds, other than the place */
};

/* Takes the state; copies the strings. */
Game *game_new(const GameKind *kind, void *state, const char *name, const char *start);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Takes the fingerprint, which is NULL if `path` is not a plain file. */
void game_set_source(Game *game, const char *path, char *fingerprint, bool is_foreign);
/* See response_restate. It counts as a change of position. */
void game_restate(Game *game, const char *start);
/* Its reading with any advice in brackets, to be freed; NULL if it has none. */
char *game_advised_reading(const Game *game);

/* To be freed. */
char *game_rules(const Game *game);

/* Call after moves, before anything describes or draws the game. Cheap if nothing has changed. */
void game_refresh(Game *game);

/* Of the current line. */
int64_t game_length(const Game *game);
/* The single move played from `depth` on the current line, which must go that far. */
Move game_move_at(const Game *game, int64_t depth);
/* The same on any branch. */
Move game_move_from(const Game *game, Place place);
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
 * Start with `*end` at the game's place: the result is the current line. Does nothing unless
 * game_has_room. */
void game_lay(Game *game, Place *end, const Move *move);
/* Whether another move or variation can be recorded. */
bool game_has_room(const Game *game, GError **error);

/* `text` begins with `;`. It stays with the move that led to the game's place. */
bool game_add_comment(Game *game, const char *text, bool on_same_line, GError **error);
/* What was written beside that move, without the `;`; or NULL. */
const char *game_comment(const Game *game);

/* Whether `goto` would take this name for something else. */
bool bookmark_name_is_taken(const char *name);
/* Replaces any bookmark of the same name. */
bool game_set_bookmark(Game *game, const char *name, Place place, GError **error);
const Bookmark *game_bookmark(const Game *game, const char *name);
