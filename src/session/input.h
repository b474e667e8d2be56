/* What keys and the mouse do. Each ends in session_run, unless a page is open and takes it. */
#pragma once

#include "session/session.h"

/* `key` is named as in keymap.h. */
void input_key(Session *session, const char *key);

typedef enum { MOUSE_PRESS, MOUSE_DRAG, MOUSE_RELEASE, MOUSE_WHEEL } MouseAction;

typedef struct {
  MouseAction action;
  int x, y;
  const char *direction; /* of the wheel: "up", "down", "left" or "right" */
} MouseEvent;

/* `canvas` is the frame on which the player aimed. */
void input_mouse(Session *session, const Canvas *canvas, MouseEvent event);
