/* The one wrapper round libedit: a line with history and completion. The front end supplies the
 * characters, so its event loop goes on running while a line is being typed. */
#pragma once

#include "session/session.h"

#include <wchar.h>

typedef struct LineEditor LineEditor;

/* Editing keys, as a source reports them when it decodes the terminal itself. */
typedef enum {
  EDIT_UP = 0x90,
  EDIT_DOWN,
  EDIT_LEFT,
  EDIT_RIGHT,
  EDIT_HOME,
  EDIT_END,
  EDIT_DELETE,
  EDIT_PASTE, /* inserts the text given to editor_offer_paste */
} EditKey;

typedef struct {
  /* Waits for the next character. False gives up the line. */
  bool (*next)(void *data, wchar_t *character);
  /* Shows the completions that Tab could not choose between. */
  void (*list)(void *data, const char *completions);
  void *data;
} EditorSource;

/* With `own_terminal` libedit draws the line on standard output. Without, it touches no terminal
 * and the caller draws editor_line; make such an editor before starting curses. */
LineEditor *editor_new(Session *session, bool own_terminal, EditorSource source);
void editor_free(LineEditor *editor);

/* The line, to be freed, or NULL if it was given up. It joins the history, which is saved. */
char *editor_read(LineEditor *editor);
/* While reading: the text so far, to be freed, and how many of its bytes precede the cursor. */
char *editor_line(LineEditor *editor, size_t *cursor);
/* Keeps a copy of one line of UTF-8 for the next EDIT_PASTE. Unlike typed characters, it cannot be
 * taken for commands in vi mode. */
void editor_offer_paste(LineEditor *editor, const char *text);
/* In vi mode Esc belongs to the editor, which gives up the line on a second one. */
bool editor_wants_escape(LineEditor *editor);
void editor_resize(LineEditor *editor);
/* For an editor with its own terminal, while reading: terminal_suspend's counterpart. */
void editor_suspend(LineEditor *editor);
/* The same, after something else has been printed. */
void editor_redraw(LineEditor *editor);
