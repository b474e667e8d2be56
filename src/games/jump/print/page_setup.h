/* What the handouts share. Lengths are in millimetres. */
#pragma once

#include "draw/paper_painter.h"
#include "games/jump/state.h"

static const double PAGE_WIDTH = 210, PAGE_HEIGHT = 297, PAGE_MARGIN = 15, TITLE_ROOM = 6;

typedef struct {
  const char *title; /* or NULL */
  bool colours;
} HandoutStyle;

void draw_title(Drawing *drawing, const char *title);
/* The position's bounds, with `margin` squares around them on the infinite board. Fails if a side
 * is over `limit`. */
bool area_to_print(const Position *position, int margin, int limit, Rect *area, GError **error);
/* The same scene as the screen's. */
Scene *scene_to_print(const Position *position, Rect area, bool colours);
