/* The command table. Keys, the prompt, the shell, lessons and the start-up file all come through
 * command_run, and help and completion are made from the same rows. */
#pragma once

#include "base/arguments.h"
#include "session/session.h"

typedef enum {
  NOT_IN_LESSONS = 1, /* writes a file, or reaches beyond the board */
  PREFERENCE = 2,     /* may stand in the start-up file; every setting is one */
  ALSO_A_MOVE = 128,  /* a game file may have a move that begins with the same word */
  /* What to offer as completions: */
  TAKES_FILE = 4,
  TAKES_START = 8,
  TAKES_LESSON = 16,
  TAKES_COMMAND = 32,
  TAKES_BOOKMARK = 64,
} CommandFlags;

struct Command {
  const char *name;
  const char *synopsis; /* its arguments; NULL if it takes none */
  const char *summary;
  /* `arguments` are the words without quotes, a space apart. Replies through the session, and never
   * prints. */
  bool (*run)(Session *session, const char *arguments, GError **error);
  /* In place of `run`, for a command that must know where each word ends. */
  bool (*run_words)(Session *session, const Arguments *arguments, GError **error);
  /* Makes the row a setting with these values, separated by `|`; the first is the default. With no
   * argument it takes the next value. `run`, if given, is called after the change. */
  const char *choices;
  const char *words; /* what to complete, separated by `|` */
  CommandFlags flags;
};

/* Rows ended by one with no name. */
typedef struct {
  const char *heading;
  const Command *rows;
  const GameKind *kind; /* the game they belong to, or NULL for all */
} CommandGroup;

/* The engine's groups and then each game's, as CommandGroups. */
GArray *command_groups(const Catalogue *catalogue);
/* The row for the game in hand, or else any game's, or NULL. `owner` may be NULL. */
const Command *command_find(const Session *session, const char *name, const GameKind **owner);

/* Runs a command, or plays the moves on the line. A blank line does nothing. */
bool command_run(Session *session, const char *line, GError **error);

GHashTable *settings_new(const Catalogue *catalogue);
GHashTable *settings_copy(GHashTable *settings);
const char *setting_value(const Session *session, const char *name);
bool setting_is(const Session *session, const char *name, const char *value);
void setting_set(Session *session, const char *name, const char *value);

/* Reads all of `arguments` as a number from `least` to `most`; if empty, keeps `*number`. */
bool command_number(const char *arguments, int64_t least, int64_t most, int64_t *number,
                    GError **error);

/* Writes a file. One that exists is replaced only if `forced`, or if it is unchanged since this
 * game was read from it or saved to it (`is_the_game`), or since this session exported it. */
bool command_write_file(Session *session, const char *name, bool forced, const GString *text,
                        bool is_the_game, GError **error);
/* Does the work of `solve`, and then starts autoplay if that was asked for. */
bool lay_plan(Session *session, GError **error);

extern const Command PLAY_COMMANDS[], LINE_COMMANDS[], VIEW_COMMANDS[], FILE_COMMANDS[],
    LESSON_COMMANDS[], HELP_COMMANDS[];
