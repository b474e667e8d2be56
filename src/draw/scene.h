/* What there is to see on a board: shapes at points of the lattice, with meanings and not colours.
 * Games make scenes, and painters turn them into cells or into a page. Later shapes cover earlier.
 */
#pragma once

#include "base/geometry.h"
#include "draw/canvas.h"

typedef enum {
  SHAPE_SQUARE, /* a place where something may stand; `glyph` names its tint, or is 0 */
  SHAPE_HOLE,   /* the same on a board that has edges */
  SHAPE_DISC,   /* a piece, which may bear `glyph`; INVERSE asks that it stand out */
  SHAPE_LABEL,  /* `text`, or just `glyph` where there is no room or no text */
  SHAPE_FLAG,   /* `glyph`, just after a label */
  SHAPE_GOAL,   /* the square that the game is about */
  SHAPE_ARROW,  /* a move from `at` to `to` */
  SHAPE_BADGE,  /* `glyph`, said of such a move */
  SHAPE_LINE,   /* from `at`, `reach` of the way to `to`; INFINITY goes on at both ends */
} ShapeKind;

enum { SHAPE_TEXT_BYTES = 8 };

typedef struct {
  ShapeKind kind;
  Style style;
  gunichar glyph;
  float reach;
  Point at, to;
  char text[SHAPE_TEXT_BYTES];
} Shape;

typedef enum { EDGE_RIGHT, EDGE_LEFT, EDGE_TOP, EDGE_BOTTOM, EDGES } Edge;

typedef struct {
  /* What is asked for. Shapes outside the window are allowed, and ignored. */
  Box window;
  int64_t overview_scale; /* points to the side of a pixel, a power of two; 0 for a close view */

  GArray *shapes;
  bool has_more_beyond[EDGES];
  int64_t *density; /* see scene_density; or NULL */
} Scene;

Scene *scene_new(Box window, int64_t overview_scale);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* For the shapes that stand at one point. */
void scene_add(Scene *scene, ShapeKind kind, Point at, gunichar glyph, Style style);
void scene_add_text(Scene *scene, Point at, const char *text, gunichar glyph, Style style);
/* For arrows and badges. */
void scene_add_move(Scene *scene, ShapeKind kind, Point from, Point to, gunichar glyph,
                    Style style);
void scene_add_line(Scene *scene, Point from, Point to, double reach, Style style);
/* A plain square at each point of `range` in the window, unless this is an overview. */
void scene_add_squares(Scene *scene, Box range);
/* Sets `has_more_beyond` for things that fill `content`. */
void scene_note_extent(Scene *scene, Box content);

/* The pixels of an overview, each way. */
Point scene_pixels(const Scene *scene);
/* For an overview of more pieces than could be listed: how many stand in each pixel, row by row
 * from the top left. They start at zero, for the game to add to. */
int64_t *scene_density(Scene *scene);
