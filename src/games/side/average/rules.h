/* The player refutes two claims to have labelled the whole plane without making all labels equal.
 *
 * The first is a slope, such as x + 100. Every mean is right, but far enough away a label is not
 * positive. Of the second only a few labels are known, and that none anywhere is less than all of
 * them. The least forces its neighbours to equal it, and theirs, until that meets another:
 *
 *     .  4  .  .  .
 *     4  4  4 (7) .       4 was known, and has spread as far as the 7
 *     .  4  4  .  .
 */
#pragma once

#include "games/side/average/means.h"

enum { MOST_CLUES = 30, PLANE_LIMIT = 1000000 /* for coordinates and every number of a START */ };

/* The `kind` of a Move, whose point is `to`. */
typedef enum { MOVE_OBJECT, MOVE_LEAST, MOVE_SPREAD, PLANE_MOVES } PlaneMove;

/* By PlaneMove: the words of the moves. */
extern const char *const PLANE_MOVE_NAMES[PLANE_MOVES];

typedef struct {
  Point at;
  int64_t label;
} Clue;

typedef struct {
  Point slope;    /* of the first claim, along x and y */
  int64_t height; /* its label at (0,0) */
  int clue_count;
  Clue clues[MOST_CLUES];
  int least_clue;

  PlaneMove next;  /* the kind of move that is due */
  GArray *sources; /* the Points from which the least label has spread, in order */
} Plane;

static const Box PLANE_RANGE = {{-PLANE_LIMIT, -PLANE_LIMIT}, {PLANE_LIMIT, PLANE_LIMIT}};

static inline int64_t slope_label(const Plane *plane, Point point) {
  return plane->height + plane->slope.x * point.x + plane->slope.y * point.y;
}

static inline Clue least_clue(const Plane *plane) {
  return plane->clues[plane->least_clue];
}

/* NULL if there is none there. */
const Clue *plane_clue_at(const Plane *plane, Point point);
/* Whether the least label has been shown to stand here. */
bool plane_is_forced(const Plane *plane, Point point);
bool plane_has_spread_from(const Plane *plane, Point point);
/* The larger label that the least has been forced onto, which wins; or NULL. */
const Clue *plane_contradiction(const Plane *plane);

/* Hooks of GameKind. */
void *plane_start(const char *arguments, GError **error);
char *plane_deal(const void *state, Deal deal);
void plane_free(void *state);
bool plane_parse(const void *state, const char **text, const Move *previous, Move *move,
                 GError **error);
void plane_format(const Move *move, GString *out);
bool plane_play(void *state, const Move *move, GError **error);
void plane_unplay(void *state, const Move *move);
bool plane_advise(const void *state, Move *move, GString *why);
