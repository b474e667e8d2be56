/* Points that the player places and moves: the board of `sylvester` and `shooting`. */
#pragma once

#include "game/command.h"
#include "games/side/wide.h"

enum { MOST_POINTS = 5000 };

/* How far the game's proof has been followed. Any change to the points sets it to all zeros. */
typedef struct {
  int steps;
  int point, line[2];
} Argument;

typedef struct {
  GArray *points;
  GArray *arguments;  /* one for the start and one after each move */
  GArray *worked_out; /* the game's own findings; dropped whenever the points change */
} Points;

/* MOVE_ARGUE is the game's own: it parses, formats and plays it. */
typedef enum { MOVE_ADD, MOVE_DROP, MOVE_SHIFT, MOVE_ARGUE } PointMoveKind;

static inline Point point_at(const Points *points, int index) {
  return g_array_index(points->points, Point, index);
}

static inline int point_count(const Points *points) {
  return (int)points->points->len;
}

static inline Argument points_argument(const Points *points) {
  return g_array_index(points->arguments, Argument, points->arguments->len - 1);
}

/* -1 if there is no point there. */
int points_find(const Points *points, Point point);
/* (b - a) . (d - c) */
Wide dot_product(Point a, Point b, Point c, Point d);

/* Refuses repeated points. */
Points *points_start(const char *arguments, const char *usage, GError **error);
void points_free(void *state);
bool points_parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error);
void points_format(const Move *move, GString *out);
bool points_play(void *state, const Move *move, GError **error);
/* Takes back MOVE_ARGUE as well. */
void points_unplay(void *state, const Move *move);
Box points_cursor_range(const void *state);
Point points_focus(const Game *game, Point cursor);
bool points_touch(const Context *context, Point point, Response *response, GError **error);
bool points_run_drop(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error);

Framing points_framing(const void *state);
/* Begins a scene: the empty lattice, and the marks for points that are out of sight. */
void points_draw_lattice(const Points *points, Scene *scene);
/* True if something is held, in which case it says what to do with it. */
bool points_narrate_holding(const Context *context, GString *out);

/* The hooks that both games take as they are. */
#define POINTS_HOOKS                                                                               \
  .free = points_free, .unplay = points_unplay, .form = BOARD_LATTICE, .has_overview = true,       \
  .framing = points_framing, .cursor_range = points_cursor_range, .focus = points_focus,           \
  .touch = points_touch
