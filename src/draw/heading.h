/* The rule that opens a section of the panel:   Colours ─────────── x+y */
#pragma once

#include "draw/canvas.h"

/* Takes a row off the area, and returns where the note stands. `note` may be NULL, and is left out
 * if there is no room. */
Area draw_heading(Canvas *canvas, Area *area, const char *title, const char *note);
