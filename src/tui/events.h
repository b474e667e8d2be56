/* Turns the terminal's bytes into keys, mouse reports and pasted text. */
#pragma once

#include "engine/input.h"

#include <wchar.h>

typedef enum { EVENT_NONE, EVENT_KEY, EVENT_MOUSE, EVENT_PASTED } EventKind;

typedef struct {
  EventKind kind;
  char name[16];     /* of a key, as in engine/keymap.h */
  wchar_t character; /* what a line editor makes of it; 0 if nothing */
  MouseEvent mouse;
} Event;

/* Call once the terminal is open. */
void events_init(void);
/* Never waits, except briefly for the rest of a sequence; less still if the player is likely to
 * press Esc. EVENT_NONE means that input is drained. */
Event events_next(bool expect_escape);
/* Whether more input came right behind the last key, as it does for Alt and a letter. */
bool events_pending(void);
