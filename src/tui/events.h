/* Turns the terminal's bytes into keys, mouse reports and pasted text. */
#pragma once

#include "session/input.h"

#include <wchar.h>

typedef enum {
  EVENT_NONE,
  EVENT_KEY,
  EVENT_MOUSE,
  EVENT_PASTE,
  EVENT_PASTE_TOO_LONG, /* over PASTE_MAX_BYTES; all of it was dropped */
} EventKind;

typedef struct {
  EventKind kind;
  char name[24];     /* of a key, as in game/keymap.h, but for a leading "Alt-" */
  wchar_t character; /* what a line editor makes of the key; 0 if nothing */
  bool alt;
  MouseEvent mouse;
  /* The whole of a paste, for the receiver to free: UTF-8 whose only control character is LF. */
  char *text;
} Event;

/* Call with the terminal open. EVENT_NONE means that input is drained. Waits briefly for the rest
 * of a sequence, and less still if the player is likely to press Esc. Waits for the rest of a paste
 * too, which a few seconds of silence end and Ctrl-C drops. */
Event events_next(bool expect_escape);
