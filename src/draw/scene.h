/* What there is to see on a board: shapes at points of the lattice, with meanings and not colours.
 * Games make scenes, and painters turn them into cells or into a page. Later shapes cover earlier.
 */
#pragma once

#include "base/geometry.h"
#include "draw/canvas.h"

typedef enum {
  SHAPE_SQUARE,  /* a place where something may stand; `glyph` names its tint, or is 0 */
  SHAPE_HOLE,    /* the same on a board that has edges */
  SHAPE_DISC,    /* a piece, which may bear `glyph`; INVERSE asks that it stand out */
  SHAPE_LABEL,   /* `text`, or just `glyph` where there is no room or no text */
  SHAPE_FLAG,    /* `glyph`, just after a label */
  SHAPE_GOAL,    /* a square that the game is about, with its `sign`; or `glyph`, if it might be */
  SHAPE_ARROW,   /* a move from `at` to `to` that is being suggested */
  SHAPE_LANDING, /* one that is open to the piece in hand */
  SHAPE_TRAIL,   /* the one that was played last */
  SHAPE_BADGE,   /* `glyph`, said of a move; or of a square, if `to` is the same */
  SHAPE_BAR, /* pieces from `at` to `to` that belong together, with `glyph` at the first and `text`;
              * with no glyph, a gap in one
              */
  SHAPE_AREA, /* the box from `at` up to `to`; without hues, a fill of `glyph` if that is not 0 */
  SHAPE_LINE, /* from `at`, `reach` of the way to `to`; INFINITY goes on at both ends */
  SHAPE_TAG,  /* `text`, on a patch if it has a hue; in large figures up to `reach` squares wide */
  SHAPE_BORDER, /* along the foot of the squares from `at` to `to`, which are on one row */
  /* What a teacher draws on top of the board: */
  SHAPE_OUTLINE, /* around the box from `at` up to `to` */
  SHAPE_POINTER, /* an arrow from `at` to `to`, at any angle */
  SHAPE_CAPTION, /* `caption`, centred on `at` */
} ShapeKind;

typedef enum {
  SIGN_FINISH, /* a diamond: the last piece is to stand here */
  SIGN_STAR,   /* some piece is to get here */
  SIGN_BAND,   /* the same, for a square of a whole row */
  SIGN_RING,   /* a piece is to be left here, as on every other such square */
} GoalSign;

/* The least sizes, in rows to a point, with room for a round piece, and for a letter or badges on
 * it. */
enum { ROUND_FROM = 2, LETTERED_FROM = 3 };

enum { SHAPE_TEXT_BYTES = 20 };

/* From the middle of a square, in squares. y points up. */
typedef struct {
  float x, y;
} Shift;

typedef struct {
  ShapeKind kind;
  Style style;
  Hue hue; /* in place of the style, where there are hues */
  gunichar glyph;
  GoalSign sign;
  bool is_on_piece; /* of a goal */
  bool is_large;    /* the text of a disc or label is wanted in large figures, where they fit; that
                     * of a tag, on paper, as large as the letter on a disc */
  bool has_head;    /* a line that is an arrow */
  float reach;
  Shift shift, to_shift; /* of a disc, a tag or the ends of a line, from `at` and `to` */
  float shrinkage;       /* how much of its size a disc has lost */
  Point at, to;
  char text[SHAPE_TEXT_BYTES];
  const char *caption; /* must outlast the scene */
} Shape;

typedef enum { EDGE_RIGHT, EDGE_LEFT, EDGE_TOP, EDGE_BOTTOM, EDGES } Edge;

typedef struct {
  /* What is asked for. Shapes outside the window are allowed, and ignored. */
  Box window;
  int64_t overview_scale; /* points to the side of a pixel, a power of two; 0 for a close view */
  int size;               /* rows to a point in a close view on the screen; else 0 */
  bool has_hues, is_on_paper;
  bool has_cursor, is_holding;
  Point cursor, held;

  GArray *shapes;
  bool has_ground; /* its squares have hues */
  bool hides_axes; /* as its squares have no coordinates that matter */
  Box lettered;    /* the board whose top left square the axes call a1; or empty */
  bool has_more_beyond[EDGES];
  int64_t *density; /* see scene_density; or NULL */
} Scene;

Scene *scene_new(Box window, int64_t overview_scale);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

void scene_add_shape(Scene *scene, Shape shape);
void scene_remove_shapes(Scene *scene, ShapeKind kind);
/* Takes out any discs at the point, and returns the one that was on top; or all zeros. */
Shape scene_take_disc(Scene *scene, Point at);
/* For the shapes that stand at one point. */
void scene_add(Scene *scene, ShapeKind kind, Point at, gunichar glyph, Style style);
void scene_add_text(Scene *scene, Point at, const char *text, gunichar glyph, Style style);
/* For arrows and badges. */
void scene_add_move(Scene *scene, ShapeKind kind, Point from, Point to, gunichar glyph,
                    Style style);
/* A plain square at each point of `range` in the window, unless this is an overview. */
void scene_add_squares(Scene *scene, Box range);
/* Sets `has_more_beyond` for things that fill `content`. */
void scene_note_extent(Scene *scene, Box content);

gunichar sign_glyph(GoalSign sign);
/* For a move along a row or column. */
gunichar arrow_glyph(Point from, Point to);

/* The pixels of an overview, each way. */
Point scene_pixels(const Scene *scene);
/* For an overview of more pieces than could be listed: how many stand in each pixel, row by row
 * from the top left. They start at zero, for the game to add to. */
int64_t *scene_density(Scene *scene);
