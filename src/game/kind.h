/* What the engine needs to know about a game. Hooks marked optional may be left out. */
#pragma once

#include "base/error.h"
#include "base/scan.h"

typedef struct Command Command;
typedef struct Facts Facts;
typedef struct Game Game;
typedef struct Scene Scene;
typedef struct Session Session;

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
  Move (*move)(void *state, const Move *run, int64_t index);
  /* Lengthens `run` by these single moves, if they go on with it. A run with no span becomes any
   * that begins with them. */
  bool (*extend)(Move *run, const Move moves[RUN_STRIDE]);
} RunHooks;

/* An entry of the key bar: the key bound to `command` is shown beside `label`. */
typedef struct {
  const char *command, *label;
} KeyHint;

typedef struct {
  const char *name;      /* the first word of its START, and the mode of its key bindings */
  const char *title;     /* for the header and the menu */
  const char *example;   /* a whole START */
  const char *rules;     /* shown before the first move */
  const char *controls;  /* follows the rules on the screen */
  const char *move_help; /* how a move is typed */

  /* Makes the state from the rest of START. Left out by games that the catalogue opens itself. */
  void *(*start)(const char *arguments, GError **error);
  void (*free)(void *state);

  /* Reads one move. `previous` is the move before it on the same line, or NULL. Returns false with
   * no error if the text does not look like a move at all. */
  bool (*parse)(const void *state, const char **text, const Move *previous, Move *move,
                GError **error);
  void (*format)(const Move *move, GString *out);
  /* Plays the move, or refuses it with the reason and changes nothing. */
  bool (*play)(void *state, const Move *move, GError **error);
  void (*unplay)(void *state, const Move *move);
  const RunHooks *runs; /* optional */

  void (*status)(const Game *game, Facts *facts);
  /* A sentence or two on the last move and where it leaves the game; nothing for the rules. */
  void (*narrate)(const Session *session, GString *out);
  void (*draw)(Session *session, Scene *scene);
  bool on_lattice; /* `draw` uses the view, so the board can be zoomed and scrolled */
  Box (*cursor_range)(const void *state);
  /* Optional: reads a point, for a game that has more ways to write one than (X,Y). */
  bool (*parse_point)(const void *state, const char **text, Point *point, GError **error);
  /* Optional: the point that the cursor goes to when the position changes. */
  bool (*focus)(const Game *game, Point *point);

  /* Enter or a click on a point. */
  bool (*touch)(Session *session, Point point, GError **error);
  /* Optional: an arrow key while something is held. */
  bool (*push)(Session *session, Point direction, GError **error);

  /* A good move and why; or false and why there is none. Must answer at once. */
  bool (*advise)(const void *state, Move *move, GString *why);
  /* In place of `advise`, for a game that must think: carries out `hint`, or `solve` if `whole`. */
  bool (*consult)(Session *session, bool whole, GError **error);
  /* Optional: whose turn it is, 0 or 1, in a game for two; -1 once it is over. */
  int (*turn)(const void *state);
  /* Optional: called whenever the session is idle, to start work in the background. */
  void (*watch)(Session *session);
  /* Optional: what `lastpeg solve` prints. Long answers call output_stream as they go. */
  bool (*answer)(const void *state, GString *out, GError **error);

  const Command *commands; /* optional; ended by a row with no name, as is the next */
  const KeyHint *keys;
} GameKind;
