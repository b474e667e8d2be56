/* Which part of the lattice is in sight, and how large. It knows nothing of what stands there.
 *
 * A camera is laid out first, on its own; drawing then only reads it. */
#pragma once

#include "base/geometry.h"
#include "draw/canvas.h"

/* From ZOOM_COMPACT up a point gets a patch of cells. Below it is the overview, where a pixel is a
 * point and then, halving each time, a square of points. */
enum { ZOOM_LEAST = -30, ZOOM_COMPACT = 0, ZOOM_USUAL = 1, ZOOM_MOST = 11 };

/* How the next layout should choose the zoom and the centre. */
typedef enum {
  FIT_NONE,
  FIT_PLAYABLE, /* everything if that leaves points large enough to play on; else the cursor */
  FIT_ALL,
  FIT_TEXT, /* everything, small, and no more of the lattice than that needs */
} Fit;

/* What fitting must take in. */
typedef struct {
  Box content;
  bool needs_margin;
} Framing;

/* What a game wants in sight just now. Either may be empty. */
typedef struct {
  Box all; /* if it can be, at a size fit for play; the camera then moves no more than it must */
  Box closely; /* in any case */
} Sight;

typedef struct {
  /* What is wanted. */
  Point centre;
  int zoom, least_zoom;
  Fit fit;
  Fit last_fit;        /* done again at a new size, until the player zooms or scrolls */
  bool follows_cursor; /* the next layout brings the cursor into sight */
  bool checks_sight;   /* and, unless the player has zoomed or scrolled, all of the Sight */
  bool keeps_frame;    /* the next fit moves as little as it can */
  int spare_rows;      /* below its area, which it takes only if that makes the pieces larger */

  /* What the last layout made of it. */
  Area outer; /* as given when it last fitted */
  Area area;  /* without the axes */
  int borrowed_rows;
  Box visible;
  int size;      /* rows to a point, which is twice as many columns wide; 0 in the overview */
  int64_t scale; /* points to the side of an overview pixel */
} Camera;

/* Whether camera_lay_out will look at its `framing`, which may be costly to find. */
bool camera_will_fit(const Camera *camera, Area area);
void camera_lay_out(Camera *camera, Area area, Framing framing, Sight sight, Point cursor);

/* A camera for an inset, with no axes: the middle of `box` at that size, or with 0 all of it. */
Camera camera_for_inset(Area area, Box box, int size);

/* These take effect at the next layout. */
void camera_zoom(Camera *camera, int steps, Point cursor);
void camera_close_in(Camera *camera, Point point);

/* The middle cell of a visible point; in the overview, its cell. */
Spot camera_locate(const Camera *camera, Point point);
/* False if the cell is outside the lattice's area. */
bool camera_point_at(const Camera *camera, Spot cell, Point *point);
/* The greatest multiple of `step` that is at most `number`. */
int64_t floor_to_multiple(int64_t number, int64_t step);
