/* What a game is: its state, and hooks that the rest of the program calls.
 *
 * A game never sees the session. A hook gets the game's own state and a Context that it can only
 * read, and answers with a move, with text, or with the requests of a Response. Hooks that describe
 * or draw change nothing. Those marked optional may be left out. */
#pragma once

#include "base/error.h"
#include "base/scan.h"
#include "draw/camera.h"
#include "draw/scene.h"

typedef struct Context Context;
typedef struct Digest Digest;
typedef struct Facts Facts;
typedef struct Game Game;
typedef struct GameCommand GameCommand;
typedef struct Response Response;

/* A move as the history keeps it. Each game gives the fields its own meaning, and puts in them
 * whatever it needs to take the move back. */
typedef struct {
  int kind;
  Point from, to;
  int64_t amount;
  /* If not 0, this is a run: moves `amount` to `amount + span - 1` of a sequence that the game can
   * compute from the other fields. */
  int64_t span;
} Move;

static inline bool move_equal(Move a, Move b) {
  return a.kind == b.kind && point_equal(a.from, b.from) && point_equal(a.to, b.to) &&
         a.amount == b.amount && a.span == b.span;
}

enum { RUN_STRIDE = 3 };

typedef struct {
  /* Whether the run may begin in this state. */
  bool (*check)(void *state, const Move *run, GError **error);
  /* From before move `from` of the sequence to before move `to`, in either direction. */
  void (*seek)(void *state, const Move *run, int64_t from, int64_t to);
  /* For a run that has been checked or that the game has laid. */
  Move (*move)(const void *state, const Move *run, int64_t index);
  /* Lengthens `run` by these single moves, if they go on with it. A run with no span becomes any
   * that begins with them. */
  bool (*extend)(Move *run, const Move moves[RUN_STRIDE]);
} RunHooks;

/* What a lesson's task asks of one fact: a number in a range, or else `value`. */
typedef struct {
  const char *key, *value;
  bool is_number;
  int64_t least, most;
} Wish;

/* An entry of the key bar: the key bound to `command` is shown beside `label`. With no command,
 * `keys` is shown as it is. A list of them ends with one that has no label. */
typedef struct {
  const char *command, *label, *keys;
} KeyHint;

/* What is wanted of a game that is dealt. */
typedef struct {
  bool is_harder; /* than the one in hand; otherwise about as hard */
  bool player_is_second;
  GRand *random;
} Deal;

/* How the game's part of the screen is shared. */
typedef struct {
  Area whole;
  Area board;
  Area panel; /* has no width when there is no room for one */
} Layout;

typedef struct GameKind {
  const char *name;      /* the first word of its START, and the mode of its key bindings */
  const char *title;     /* for the header and the menu */
  const char *example;   /* a whole START */
  const char *rules;     /* shown before the first move; NULL if it has `rules_of` */
  const char *controls;  /* follows the rules on the screen; {tap} is the key that runs `tap` */
  const char *move_help; /* how a move is typed */
  const char *move_name; /* what one Move is called, if that is not "move" */
  /* The game that was in hand waits meanwhile, and `cancel` goes back to it. */
  bool is_detour;
  bool is_variant; /* it is reached through the `kind_for` of another, and lists leave it out */

  /* THE RULES */

  /* Makes the state from the rest of START. Left out by games that the catalogue opens itself. */
  void *(*start)(const char *arguments, GError **error);
  /* Optional, where two kinds share a name: the one for these arguments. They are empty only in a
   * file, since elsewhere a bare name means the example. */
  const struct GameKind *(*kind_for)(const char *arguments);
  /* With `start`: the arguments for a fresh game, to be freed. It can be won. */
  char *(*deal)(const void *state, Deal deal);
  void (*free)(void *state);
  /* Reads one move. `previous` is the move before it on the same line, or NULL. Returns false with
   * no error if the text does not look like a move at all. */
  bool (*parse)(const void *state, const char **text, const Move *previous, Move *move,
                GError **error);
  /* A game whose `parse` reads nothing may leave out the next three. */
  void (*format)(const Move *move, GString *out);
  /* Plays the move, or refuses it with the reason and changes nothing. */
  bool (*play)(void *state, const Move *move, GError **error);
  void (*unplay)(void *state, const Move *move);
  const RunHooks *runs; /* optional */
  /* Optional: works out what the hooks below will want to know. It is called once after any number
   * of moves, before any of those hooks, so `play` can stay quick and they can stay pure. It must
   * return at once if nothing has changed. */
  void (*refresh)(void *state);
  /* Optional: whose turn it is, 0 or 1, in a game for two; -1 once it is over. */
  int (*turn)(const void *state);

  /* WORDS */

  /* Optional: for the header, where it differs from game to game; to be freed. */
  char *(*title_of)(const void *state);
  /* In place of `rules`, where they differ from game to game; to be freed. */
  char *(*rules_of)(const Game *game);
  void (*status)(const Game *game, Facts *facts);
  const char *states; /* all that the fact "state" can be, parted by | */
  /* Optional: refuses, with the reason, Wishes that no position of this game meets all at once. It
   * need not find them all. */
  bool (*may_come_true)(const Game *game, const GArray *wishes, GError **error);
  /* For the right of the header, such as "21 pegs". */
  void (*tally)(const Game *game, GString *out);
  /* A sentence or two on the last move and where it leaves the game; nothing for the rules. */
  void (*narrate)(const Context *context, GString *out);

  /* Optional: a move as a hint names it, where `format` is not what a player would type. */
  void (*phrase)(const void *state, const Move *move, GString *out);
  /* Optional: rewrites the (X,Y) in a reply as the screen's axes name them. */
  void (*name_points)(const void *state, GString *text);
  /* Optional: what the result of a win is to list first, such as its jumps. */
  void (*sum_up)(const Game *game, Facts *rows);
  /* Optional: for lists of games. It is called after every move, so it must answer at once. */
  Digest (*digest)(const Game *game);

  /* DRAWING, in the order called */

  int least_size; /* rows to a point, if it cannot be read at 1 */
  bool has_overview, hides_cursor;
  bool shows_motion; /* its scenes heed the Context's motion */
  /* Optional: moves the boundary between the board and the panel. */
  void (*arrange)(const Context *context, Layout *layout);
  /* Called only when the camera is to fit or scroll. */
  Framing (*framing)(const void *state);
  /* Optional; called after each change of position or cursor, so it must be quick.
   */
  Sight (*sight)(const Context *context);
  void (*draw_scene)(const Context *context, Scene *scene);
  void (*draw_panel)(const Context *context, const Camera *camera, Layout layout, Canvas *canvas);
  /* The key bar: one of these two. */
  const KeyHint *keys;
  const KeyHint *(*keys_now)(const Context *context);

  /* POINTING */

  Box (*cursor_range)(const void *state);
  /* Optional: reads a point, for a game that has more ways to write one than (X,Y). */
  bool (*parse_point)(const void *state, const char **text, Point *point, GError **error);
  /* Optional: where the cursor goes from `cursor` when the position changes. */
  Point (*focus)(const Game *game, Point cursor);
  /* Enter or a click on a point; the Context has the gesture. */
  bool (*touch)(const Context *context, Point point, Response *response, GError **error);
  /* Optional: a command that takes hold at the cursor, when a click that played a move turns into a
   * drag. The release is then a touch. */
  const char *drag;
  /* Optional: an arrow key while something is held. */
  bool (*push)(const Context *context, Point direction, Response *response, GError **error);

  /* ADVICE */

  /* A good move and why; or false and why there is none. Must answer at once. */
  bool (*advise)(const void *state, Move *move, GString *why);
  /* In place of `advise`, for a game that must think: answers `hint`, or `solve` if `wants_plan`.
   */
  void (*consult)(void *state, const Context *context, bool wants_plan, Response *response);
  /* Optional: called whenever the session is idle, to start work in the background. */
  void (*watch)(void *state, const Context *context, Response *response);
  /* Optional: what `lastpeg solve` prints. Long answers call output_stream as they go. */
  bool (*answer)(const void *state, GString *out, GError **error);

  const GameCommand *commands; /* optional; ended by a row with no name */
} GameKind;

static inline const char *move_name_of(const GameKind *kind) {
  return kind->move_name ? kind->move_name : "move";
}

/* How far a camera may stand back. */
static inline int least_zoom_of(const GameKind *kind, bool allows_overview) {
  return kind->has_overview && allows_overview ? ZOOM_LEAST
                                               : MAX(kind->least_size - 1, ZOOM_COMPACT);
}
