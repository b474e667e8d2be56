/* Paints a scene on paper. */
#pragma once

#include "draw/paper.h"
#include "draw/scene.h"

/* Where a scene's window goes on the page. */
typedef struct {
  Drawing *drawing;
  Box window;
  PaperPoint corner; /* top left */
  double cell;       /* the side of a square */
} Figure;

static inline double figure_bottom(Figure figure) {
  return figure.corner.y + (double)(figure.window.high.y - figure.window.low.y + 1) * figure.cell;
}

/* A faint disc is a ring, to be covered with a counter, and a flag crosses its point out. */
void paint_scene_on_paper(Figure figure, const Scene *scene);
void paint_axes_on_paper(Figure figure);
