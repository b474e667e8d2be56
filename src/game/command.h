/* How a command is described. Dispatch, help and completion are all made from these rows. */
#pragma once

#include "base/arguments.h"
#include "game/response.h"

typedef enum {
  NOT_IN_LESSONS = 1 << 0, /* writes a file, or reaches beyond the board */
  PREFERENCE = 1 << 1,     /* may stand in the start-up file; every setting is one */
  ALSO_IN_FILES = 1 << 2,  /* a line of a game file may begin with the same word */
  STARTS_A_GAME = 1 << 3,
  OPENS_A_LIST = 1 << 4,  /* so choosing it from a menu does not end a lesson */
  FOR_ANY_GAME = 1 << 10, /* though one game owns it; in another, its `state` is NULL */
  /* What to offer as completions: */
  TAKES_FILE = 1 << 5,
  TAKES_START = 1 << 6,
  TAKES_LESSON = 1 << 7,
  TAKES_COMMAND = 1 << 8,
  TAKES_BOOKMARK = 1 << 9,
} CommandFlags;

typedef struct {
  const char *name;
  const char *synopsis; /* its arguments, in brackets if optional; NULL if it takes none */
  const char *summary;  /* a sentence without its full stop */
  CommandFlags flags;
  const char *words; /* what to complete, separated by `|` */
  const char *alias; /* another name that works, or NULL */
  /* Makes the command change this setting: to the value given, or else to the next. Its handler,
   * if it has one, is called afterwards. */
  const Setting *setting;
} Command;

/* A command that belongs to one game. For a setting, `state` is NULL while another is in hand. */
struct GameCommand {
  Command command;
  bool (*run)(void *state, const Context *context, const Arguments *arguments, Response *response,
              GError **error);
};
