/* Finds and runs commands. Keys, the prompt, the shell, lessons and the start-up file all come
 * through dispatch_line, and help and completion are made from the same rows. */
#pragma once

#include "session/core.h"

/* A command, with exactly one of its two kinds of row. */
typedef struct {
  const Command *command; /* NULL if none was found */
  const SessionCommand *of_session;
  const GameCommand *of_game;
  const GameKind *owner; /* of the second kind */
  const char *heading;   /* of its group */
} CommandEntry;

/* The CommandEntries of the session's groups, and then those of each game. */
GArray *dispatch_entries(const Session *session);
/* The command that `*line` begins with, in any letter case: the one for the game in hand, or else
 * any game's. If there is one, moves `*line` past its name. */
CommandEntry dispatch_find(const Session *session, const char **line);
/* Its name and arguments, as in "colours [on|off]"; to be freed. */
char *command_usage(const Command *command);
/* Says that the first word of `line` is no command, and returns false. */
bool fail_unknown_command(const char *line, GError **error);

/* Runs a command, or plays the moves on the line. A blank line does nothing. */
bool dispatch_line(Session *session, Author author, const char *line, GError **error);
