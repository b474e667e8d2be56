/* The inside of a session, and the few operations that keep it consistent. Only the files of this
 * folder, and tests, may include it. */
#pragma once

#include "draw/page/page.h"
#include "game/catalogue.h"
#include "game/command.h"
#include "game/course.h"
#include "game/facts.h"
#include "lesson/results.h"
#include "lesson/speech.h"
#include "session/animation.h"
#include "session/autoplay.h"
#include "session/jobs.h"
#include "session/lesson/timer.h"
#include "store/preferences.h"
#include "store/recent_games.h"

static const Author PLAYER = {BY_PLAYER};

/* One use of a command. */
typedef struct {
  Author author;
  const Arguments *arguments;
  const char *text;  /* the arguments without their quotes, a space apart */
  const char *typed; /* the same as they were typed, with any comment */
} Call;

/* A command that every game has. It replies through the session, and never prints. */
typedef struct {
  Command command;
  bool (*run)(Session *session, const Call *call, GError **error);
} SessionCommand;

/* A list of groups ends with one that has no heading, and its rows with one that has no name. */
typedef struct {
  const char *heading;
  const SessionCommand *rows;
} CommandGroup;

typedef struct LessonRun LessonRun;

/* What the screen shows of a lesson. All that it points to belongs to the LessonRun. */
typedef struct {
  const char *title, *text, *question;
  const char *praise; /* in place of the question, once that has been dealt with */
  guint number, count;
  bool is_reveal, is_slide; /* see Step */
  bool has_open_question, takes_prediction;
  Exhibits exhibits;
  const GArray *pointers; /* see Speech; or NULL */
  Box frame;
  const Results *results;

  int64_t horizon;              /* see Context */
  uint64_t changes_when_set_up; /* the game's position_changes */
  bool is_ascii;
  bool arrows_page;        /* until the player reaches for the cursor with a key */
  int first_row, next_row; /* of the words in sight, and of those that did not fit, if any */
} LessonStep;

/* What is said of a game that has just been solved. */
typedef struct {
  bool is_due;      /* the position has changed since it was last looked for */
  bool is_of_claim; /* which has just been accepted */
  Page *rows;       /* with the heading for a title; NULL if the game is not solved */
  char *next;       /* what `another` would bring, in words; or NULL */
} Result;

struct Session {
  const Catalogue *catalogue;
  const CommandGroup *commands;
  bool on_screen, ascii, has_hues;
  bool has_press_played; /* a move, and the mouse is still down */
  bool has_pressed_held; /* the mouse went down on the piece that was held already */
  int width, height;
  gint64 now; /* at the last poll */
  Settings settings;
  Keymap *keymap;
  GRand *random;

  Game *game;
  Game *waiting_game;    /* during a detour, such as the editor or its own lesson; or NULL */
  uint64_t seen_changes; /* the game's position_changes when core_catch_up last looked */
  Place seen_place;      /* and its place then */
  Animation animation;
  Pointer pointer;
  Camera camera;
  Autoplay autoplay;
  Jobs jobs;
  struct {
    bool is_offered;
    Move move;
    char *reason;
  } hint;

  /* The reply to the last command. With no message, the screen shows the game's narration. */
  GString *message;
  Page *page;      /* or NULL */
  Page *page_left; /* the one that the command under way was chosen from, or NULL */
  Style tone;
  bool has_news; /* the position has changed since the shell last told of it */
  bool is_asking_to_quit, is_warning_of_unsaved, wants_quit;
  char *prompt_request; /* what the prompt is to open with, or NULL */

  Course *course; /* NULL until it is needed */
  int puzzle;     /* the index in it of the game in hand, if that is known; else -1 */
  Result result;

  LessonRun *lesson; /* or NULL */
  LessonStep step;
  Facts facts_before_reply; /* of the computer, until a task has looked at them; else all zeros */
  Area words_screen;        /* for which the place of the words was chosen */
  bool has_words_beside;    /* the board, and not below it */
  bool is_lessons_game;     /* the step that is being set up has made the game in hand */
  bool may_have_result;     /* the position has changed since the table of results last looked */
  bool is_to_wait;          /* the game in hand, once the lesson that explains it has begun */
  bool is_blank;
  Timer timer;

  Preferences *preferences, *lesson_places; /* NULL if nothing is remembered */
  bool is_first_run, offers_tutorial;
  RecentGames *recent;  /* not to be touched during an exclusive job, which may be using it */
  char *unsaved;        /* see session_unsaved */
  GHashTable *exported; /* the fingerprint of each file that `export` has written, by path */
};

/* With the catalogue's first game and no keys. */
Session *core_new(const Catalogue *catalogue, const CommandGroup *commands, bool on_screen);
/* Any lesson must have been left. */
void core_free(Session *session);

Context core_context(const Session *session);
/* See context_key_for. */
const char *core_key_for(const Session *session, const char *command);
/* On the screen, rewrites each (X,Y) as the axes name it. */
void core_name_points(const Session *session, GString *text);
/* The game's `controls`, with the keys that are bound now; to be freed. */
char *core_controls(const Session *session);
static inline int core_setting(const Session *session, const Setting *setting) {
  return settings_get(&session->settings, setting);
}

/* THE REPLY */

void core_clear_reply(Session *session);
/* Adds a sentence. */
void core_say(Session *session, Style tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Takes the page. */
void core_show(Session *session, Page *page);
/* Has the front end open the prompt, with these words typed. */
void core_ask_for_prompt(Session *session, const char *words);
/* What to say about the position when no command has anything to say; to be freed. */
char *core_narration(const Session *session);

/* THE GAME */

typedef enum {
  STOP_AUTOPLAY = 1 << 0,
  STOP_HOLDING = 1 << 1,
  STOP_HINT = 1 << 2,
  STOP_THINKING = 1 << 3,
  STOP_ALL = STOP_AUTOPLAY | STOP_HOLDING | STOP_HINT | STOP_THINKING,
} Stops;

/* Interrupts autoplay, puts a piece back, drops a hint, or ends a search. */
void core_stop(Session *session, Stops stops);
/* Takes the game in place of the one in hand, which joins the recent games. */
void core_adopt(Session *session, Author author, Game *game);
/* Ends a detour, for the waiting game. */
void core_go_back_to_waiting_game(Session *session);
/* Call after anything that may have changed the position, and before any hook is called again. */
void core_catch_up(Session *session);
/* What that does if the position has changed: drops all that was about the last one, and moves the
 * cursor. */
void core_note_new_position(Session *session);
/* Moves the cursor within its range, shows it, and has the camera follow. */
void core_point_to(Session *session, Point point);

/* Both play for the player, stop autoplay, and let the computer answer. The second plays every move
 * on the line, or none. */
bool core_play(Session *session, const Move *move, GError **error);
bool core_play_line(Session *session, const char *line, GError **error);
bool core_is_computers_turn(const Session *session);
void core_let_computer_move(Session *session);
void core_forget_facts_before_reply(Session *session);
void core_offer_hint(Session *session, const Move *move, const char *reason);
void core_hold(Session *session, Point point, int purpose);
void core_set_speed(Session *session, int64_t speed);
void core_start_autoplay(Session *session, Author author, int64_t until);

Course *core_course(Session *session);

/* Brings `unsaved` up to date. */
void core_check_unsaved(Session *session);
