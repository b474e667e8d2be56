/* A window onto the lattice, with the cursor. It knows nothing of what stands on the points. */
#pragma once

#include "draw/canvas.h"
#include "game/kind.h"

/* From ZOOM_COMPACT up a point gets a patch of cells. Below it is the overview, where a pixel is a
 * point and then, halving each time, a square of points. */
enum { ZOOM_LEAST = -30, ZOOM_COMPACT = 0, ZOOM_USUAL = 1, ZOOM_MOST = 8 };

/* How the next layout should choose the zoom and the centre. */
typedef enum {
  FIT_NONE,
  FIT_PLAYABLE, /* everything if that leaves points large enough to play on; else the cursor */
  FIT_ALL,
  FIT_LARGEST, /* everything, with the least margin */
  FIT_TEXT,    /* everything, small, and no more of the lattice than that needs */
} Fit;

typedef struct {
  Point cursor, centre;
  int zoom, least_zoom; /* a game that can draw the overview lowers the second */
  Fit fit;
  Fit fitted;  /* the last one done, until the player zooms or scrolls; a new size does it again */
  bool follow; /* the next layout brings the cursor into sight */
  bool snug;   /* fitting leaves no margin */
  bool shows_cursor; /* off while a line is being shown, until the player reaches for the cursor */
  bool holding;      /* the thing at `held` has been picked up */
  Point held;

  /* Set by view_layout. */
  Box range;  /* of the cursor; set before drawing, and nothing outside it gets a label */
  Area outer; /* as given */
  Area area;  /* without the labels; empty if the game draws no lattice */
  Box visible;
  int size;      /* rows to a point, which is twice as many columns wide; 0 in the overview */
  int64_t scale; /* points to the side of an overview pixel */
} View;

/* Whether view_layout will look at its `content`, which may be costly to find. */
bool view_will_fit(const View *view, Area area);
/* Call first when drawing. */
void view_layout(View *view, Area area, Box content);
/* The labels, and a mark on each side, in the order right, left, up, down, that has more beyond. */
void view_draw_frame(const View *view, Canvas *canvas, const bool beyond[4]);

/* Moves the cursor, shows it, and has the view follow. */
static inline void view_point_to(View *view, Point point) {
  view->cursor = point;
  view->follow = view->shows_cursor = true;
}

bool view_shows(const View *view, Point point);
/* The middle cell of a visible point; in the overview, its cell. */
void view_locate(const View *view, Point point, int *x, int *y);
bool view_point_at(const View *view, int x, int y, Point *point);

/* These do nothing for a point that is out of sight. */
void view_put(const View *view, Canvas *canvas, Point point, gunichar glyph, Style style);
/* A round piece as large as the zoom allows. `glyph` is 0 for a plain one; INVERSE makes a small
 * one solid. */
void view_draw_disc(const View *view, Canvas *canvas, Point point, gunichar glyph, Style style);
/* A fine line from one point, `reach` of the way to the other; INFINITY goes on at both ends. Draw
 * it before the pieces. */
void view_draw_line(const View *view, Canvas *canvas, Point from, Point to, double reach,
                    Style style);
/* The cursor and what is held. */
void view_draw_cursor(const View *view, Canvas *canvas);
