/* The terminal itself: taking it over, painting a canvas on it, and giving it back. */
#pragma once

#include "base/error.h"
#include "draw/canvas.h"

/* Call first. Fails, touching nothing, if the output is not a terminal. */
bool terminal_check(GError **error);
bool terminal_open(bool colour, GError **error);
void terminal_close(void);

/* Where the keys come from. */
int terminal_descriptor(void);
/* Whether it is open, and can show the colours of draw/hue.h. */
bool terminal_has_hues(void);
void terminal_size(int *width, int *height);
/* Call after SIGWINCH, or to repaint everything. */
void terminal_resize(void);
/* Stops the process as Ctrl-Z should, and takes the terminal again when it goes on,
 * unless it is ending. */
void terminal_suspend(void);

/* Sends only what has changed. The text cursor is shown on the last row unless its column is -1. */
void terminal_paint(const Canvas *canvas, int cursor_column);
