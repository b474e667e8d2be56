/* The numbers from 0 up, set out in rows like the days of a calendar:
 *
 *     0  1  2  3  4      y = 0
 *     5  6  7  8  9      y = -1
 *
 * The hooks here serve any game whose state begins with its NumberGrid. */
#pragma once

#include "game/command.h"
#include "games/side/board.h"

typedef struct {
  int64_t columns;
  int64_t last;   /* that can be pointed at */
  int64_t framed; /* the last that the camera should take in */
} NumberGrid;

/* With as many columns as make the rows up to `framed` fill a screen. */
NumberGrid number_grid_new(int64_t last, int64_t framed);

static inline Point grid_point(const NumberGrid *grid, int64_t number) {
  return (Point){number % grid->columns, -(number / grid->columns)};
}

/* Past `last` at the end of the last row. */
static inline int64_t grid_number(const NumberGrid *grid, Point point) {
  return point.x - point.y * grid->columns;
}

/* Begins a scene. Calls `draw` for each number in sight, which is to draw its square. */
void grid_draw(const Context *context, Scene *scene,
               void (*draw)(const Context *context, int64_t number, Point at, Scene *scene));
/* A number's square and its figures. */
void grid_draw_number(const NumberGrid *grid, int64_t number, Hue hue, Style style, Scene *scene);

/* Hooks of GameKind. A number N may be written as the point (N,0). */
Framing grid_framing(const void *state);
Box grid_cursor_range(const void *state);
bool grid_parse_point(const void *state, const char **text, Point *point, GError **error);

bool grid_run_columns(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error);
#define COLUMNS_COMMAND                                                                            \
  {                                                                                                \
    {"columns", "N|more|fewer", "Set the numbers out in so many columns", .words = "more|fewer"},  \
        grid_run_columns                                                                           \
  }
