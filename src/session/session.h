/* Everything about a sitting that is not the terminal: the game in hand, the view, the settings,
 * a lesson. Front ends feed it command lines or keys, and show its reply. */
#pragma once

#include "draw/page.h"
#include "draw/view.h"
#include "game/catalogue.h"
#include "session/autoplay.h"
#include "session/job.h"
#include "session/keymap.h"
#include "store/recent_games.h"

typedef struct Lesson Lesson;

/* Who is giving the commands. */
typedef enum { BY_PLAYER, BY_LESSON, BY_START_UP_FILE } Author;

struct Session {
  const Catalogue *catalogue;
  Game *game;
  View view;
  GHashTable *settings; /* see command.h */
  Keymap *keymap;
  RecentGames *recent;
  bool warned_of_unsaved;
  Lesson *lesson;       /* or NULL */
  bool is_lessons_game; /* the step that is being set up has made the game in hand */
  gint64 now;           /* as last given to session_poll */
  Jobs jobs;
  Autoplay autoplay;
  GRand *random;

  bool on_screen; /* if not, autoplay takes no time and lessons are plain text */
  bool ascii;
  Author author;
  const char *folder; /* where the author's file names start from, or NULL */

  /* The reply to the last command. With no message, the screen shows the game's narration. */
  GString *message;
  Style tone;
  Page *page;
  bool wants_prompt, wants_quit;

  bool has_hint;
  Move hint;
  char *hint_reason;
  GHashTable *exported; /* the fingerprint of each file that `export` has written, by path */

  uint64_t moves;        /* how often the position in hand has changed */
  uint64_t seen_changes; /* the game's position_changes when the session last caught up */
};

/* Starts with the default keys and the catalogue's first game. Nothing is autosaved until
 * recent_games_start_autosave. */
Session *session_new(const Catalogue *catalogue, bool on_screen);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* Runs one line from the player, replacing the reply. A refusal is both returned and made the
 * message. Work that it starts in the background is left running. */
bool session_run(Session *session, const char *line, GError **error);
/* The same for a game file in place of a line. */
bool session_open(Session *session, Reader *reader, GError **error);
/* Runs the commands of the user's start-up file, if there is one. */
bool session_read_start_up_file(Session *session, GError **error);
/* Call when woken or when session_patience has passed: collects finished work and moves autoplay
 * on. */
bool session_poll(Session *session, gint64 now, GError **error);
/* Milliseconds until session_poll is next due, or -1. */
int session_patience(const Session *session);

/* What is in no file because autosaving fails, and why, as a phrase to be freed; else NULL. */
char *session_unsaved(const Session *session);

/* For Ctrl-C and Ctrl-D: pressed again at the question that `quit` may ask, they mean yes. */
const char *session_quit_command(const Session *session);

/* For commands. */

/* Takes the game in place of the one in hand, which joins the recent games. */
void session_adopt(Session *session, Game *game);
/* Adds a sentence to the reply. */
void session_say(Session *session, Style tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Takes the page. */
void session_show(Session *session, Page *page);
/* Plays a move for the player, and lets the computer answer. */
bool session_play(Session *session, const Move *move, GError **error);
void session_offer_hint(Session *session, const Move *move, const char *reason);
/* Brings the view, the hint and the jobs into line with a position that has changed. */
void session_catch_up(Session *session);
/* Whether the side to move is the computer's. */
bool session_computer_to_move(const Session *session);
void session_let_computer_move(Session *session);

/* What to say about the position when no command has anything to say. */
char *session_narration(const Session *session);
/* The modes for looking up keys, NULL-ended. */
typedef struct {
  const char *names[3];
} Modes;
Modes session_modes(const Session *session);
/* The key that runs `command`, or else the command itself. */
const char *session_key_for(const Session *session, const char *command);
