/* The official solution of IMO 1993 problem 3, extended to rectangles. A strip is two sweeps, so
 * the whole of it takes space in proportion to the side, and any jump or position is found
 * without playing what comes before. */
#pragma once

#include "pegs/line.h"

enum { BLOCK_MAX_SIDE = 10000 };

typedef enum { STAGE_LEFT_STRIP, STAGE_BOTTOM_STRIP, STAGE_BASE_CASE } StageKind;

typedef struct {
  StageKind kind;
  Rect block;         /* the full rectangle of pegs when the stage begins */
  Rect area;          /* the part that it works on */
  int64_t first, end; /* its jumps */
} Stage;

typedef struct {
  Rect block;
  Line *line;
  GArray *stages; /* of Stage; the last is the base case */
} Construction;

/* Adds the jumps that remove the strip of 3 by `height` pegs at (0,0) of `axes`. For a height of 3
 * or more, (3,0) must hold a peg, and (-1,0) and (0,height) must be empty. */
void line_add_strip(Line *line, Axes axes, int height);

/* Leaves one peg if 3 divides neither side and two if it does; a single row keeps half its pegs.
 * Sides run from 1 to BLOCK_MAX_SIDE. */
Construction *construction_new(Rect block);
void construction_free(Construction *construction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Construction, construction_free)

/* The construction for this position, or NULL unless it is a full block on the infinite board. */
Construction *construction_for(const Position *position);

/* Whether its jumps would stay within COORDINATE_LIMIT. */
bool construction_has_room(Rect block);
/* Whether it ends with one peg, on the position's finish if there is one. */
bool construction_wins(const Construction *construction, const Position *position);

static inline const Stage *construction_stage(const Construction *construction, guint index) {
  return &g_array_index(construction->stages, Stage, index);
}

/* The index of the stage that holds jump `index`; past the end, the last. */
guint construction_stage_at(const Construction *construction, int64_t index);
/* The pegs after `jumps` jumps. */
Board *construction_board(const Construction *construction, int64_t jumps);
