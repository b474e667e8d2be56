/* Lines that arrive together: a paste, or a script. Each is run as if typed, except that the lines
 * of a game file among them are gathered and opened as a game. */
#pragma once

#include "session/session.h"

enum { GATHERED_FILE_MAX_BYTES = 64 << 20 };

/* The lines of a game file that has not ended yet. */
typedef struct {
  GString *text; /* or NULL */
  int64_t first_line;
} GatheredFile;

/* True if `line` begins a game file or goes on with one, and so has been taken. Otherwise open
 * what has been gathered, and then run the line. `number` counts lines from 1. */
bool gathered_file_takes(GatheredFile *file, const Session *session, const char *line,
                         int64_t number);
/* As session_open_text, and empties `file`, which must hold something. */
bool gathered_file_open(GatheredFile *file, Session *session, const char *source, GError **error);

typedef struct Paste Paste;

Paste *paste_new(const char *text);
void paste_free(Paste *paste);
/* Polls the session, and runs some more lines unless it has work that the player must wait for.
 * False once there is no more to do: at the end, or at the first line that is refused. */
bool paste_go_on(Paste *paste, Session *session, gint64 now);
