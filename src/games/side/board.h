/* What the boards of the side games have in common. Each shape gets a hue, for the screen and for
 * paper, and an ink for terminals without hues. */
#pragma once

#include "game/context.h"

typedef struct {
  Hue hue;
  Style style;
} Look;

static const Look LOOK_PIECE = {HUE_PEG, INK_PLAIN | BOLD};
static const Look LOOK_FIRST = {HUE_INK_A, INK_A | BOLD};
static const Look LOOK_SECOND = {HUE_INK_B, INK_B | BOLD};
static const Look LOOK_THIRD = {HUE_INK_C, INK_C | BOLD};
static const Look LOOK_CHOSEN = {HUE_HELD, INK_MARK | BOLD};
static const Look LOOK_HINTED = {HUE_HINT, INK_GOOD | BOLD};
static const Look LOOK_WRONG = {HUE_BAD, INK_BAD | BOLD};
static const Look LOOK_FAINT = {HUE_TRAIL, INK_FAINT};

/* Quiet squares of two tones on the part of `range` that is in sight, unless this is an overview.
 */
void draw_ground(Scene *scene, Box range);
/* One square, in place of that. HUE_NONE gives its quiet tone. */
void draw_square(Scene *scene, Point at, Hue hue);

/* `glyph` may be 0. */
Shape piece_at(const Scene *scene, Point at, gunichar glyph, Look look);
Shape line_between(Point from, Point to, Look look);
/* It keeps `clearance` squares from both points. */
Shape arrow_between(Point from, Point to, double clearance, Look look);
G_GNUC_PRINTF(4, 5) Shape tag_at(Point at, Shift shift, Look look, const char *format, ...);
/* Along the foot of a square, which has room for 3 characters if it is 2 rows high. A square of one
 * row has none. */
G_GNUC_PRINTF(4, 5) void draw_footnote(Scene *scene, Point at, Look look, const char *format, ...);

/* For numbers of up to `widest` characters, which decides whether all are in large figures. One
 * that does not fit its square is cut to its last digits. */
Shape number_at_point(const Scene *scene, Point at, int64_t number, int widest, Style style);

/* Shows the piece on its way from one point to the other, if the picture is making a move. */
void slide_from(Shape *piece, Point from, Point to, Motion motion);
