/* What a game's hook asks of the session. The requests are carried out in order once the hook has
 * returned, even if it refused, and end at the first that fails. */
#pragma once

#include "game/context.h"

#include <stdatomic.h>

/* Goes on where a hook left off, seeing what its requests have done. */
typedef bool (*Continuation)(void *state, const Context *context, void *data, Response *response,
                             GError **error);

/* Work for a background thread. */
typedef struct {
  const char *activity; /* shown while it runs; NULL for work that the player did not ask for */
  /* Commands wait until such a job has ended, so its work may read the game. Any other job may
   * touch only its data, and a change of position cancels it. */
  bool is_exclusive;
  void (*work)(void *data, const atomic_bool *cancelled);
  /* In the main thread, unless the job was cancelled. The data outlasts the requests made here. */
  Continuation finish;
  GDestroyNotify free;
} JobKind;

typedef enum {
  REQUEST_SAY,
  REQUEST_PLAY,
  REQUEST_PLAY_LINE,
  REQUEST_LAY,
  REQUEST_END_PLANNING,
  REQUEST_AUTOPLAY,
  REQUEST_SEEK,
  REQUEST_REFOCUS,
  REQUEST_HINT,
  REQUEST_COUNT_HINT,
  REQUEST_ACCEPT_CLAIM,
  REQUEST_POINT,
  REQUEST_PROMPT,
  REQUEST_FIT,
  REQUEST_HIDE_CURSOR,
  REQUEST_HOLD,
  REQUEST_PUT_BACK,
  REQUEST_SET,
  REQUEST_RESTATE,
  REQUEST_NEW_GAME,
  REQUEST_WRITE_FILE,
  REQUEST_JOB,
  REQUEST_CONTINUE,
} RequestKind;

/* Each kind uses the fields that its function below is given. */
typedef struct {
  RequestKind kind;
  char *text;
  Style tone;
  int64_t depth;
  int purpose;
  int value;
  bool forced;
  Move move;
  Point point;
  GArray *moves;
  Game *game;
  GString *contents;
  const Setting *setting;
  const JobKind *job;
  Continuation continuation;
  void *data;
} Request;

struct Response {
  GQueue requests;
  GRand *random; /* the session's, which a lesson seeds */
};

/* The next request, for the caller to free; NULL if there is none. */
Request *response_take(Response *response);
/* Frees whatever has not been taken out of it. */
void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)
void response_clear(Response *response);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Response, response_clear)

/* Adds a sentence to the reply. */
void response_say(Response *response, Style tone, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Checks and plays a move for the player; the computer may answer. */
void response_play(Response *response, Move move);
/* The same for a line as a game file has it: all its moves, or none. */
void response_play_line(Response *response, const char *line);
/* Takes legal Moves, and makes them the line ahead of the position. */
void response_lay(Response *response, GArray *moves);
/* Ends the answer to `consult` for a whole plan, laid or not. Autoplay may be waiting for it. */
void response_end_planning(Response *response);
/* Plays along the line ahead in time, up to `depth`. */
void response_autoplay(Response *response, int64_t depth);
/* Goes to `depth` on the current line at once. */
void response_seek(Response *response, int64_t depth);
/* Does what follows a change of position, though there has been none. */
void response_refocus(Response *response);
/* Whatever `reason` has before a line break is said before the move is named. */
void response_hint(Response *response, Move move, const char *reason);
/* Counts something other than `hint` as one. */
void response_count_hint(Response *response);
/* The player has said that the start cannot be won, and that is proved. */
void response_accept_claim(Response *response);

/* Moves the cursor, shows it, and puts back anything that is held. */
void response_point(Response *response, Point point);
/* On the screen, opens the prompt with the beginning of a command. */
void response_prompt(Response *response, const char *words);
/* Has the camera take in the framing afresh. */
void response_fit(Response *response);
void response_hide_cursor(Response *response);
void response_hold(Response *response, Point point, int purpose);
void response_put_back(Response *response);

void response_set(Response *response, const Setting *setting, int value);
/* Gives the game other lines for its `start`, after the hook has changed its state to agree. */
void response_restate(Response *response, const char *start);
/* Takes the game, in place of the one in hand. No continuation may follow. */
void response_new_game(Response *response, Game *game);
/* Takes the contents. What may be replaced is as for `export`. */
void response_write_file(Response *response, const char *name, bool forced, GString *contents);
/* Takes the data. A background job cancels the one before it. An exclusive job must be the last
 * request. */
void response_start_job(Response *response, const JobKind *kind, void *data);
void response_continue(Response *response, Continuation continuation, void *data);
