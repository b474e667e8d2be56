/* Showing Points on the lattice, and editing them with the cursor. The hooks here serve any game
 * whose state begins with its Points. */
#pragma once

#include "game/command.h"
#include "games/side/board.h"
#include "games/side/points/points.h"

/* Hooks of GameKind. */
Framing points_framing(const void *state);
Sight points_sight(const Context *context);
Box points_cursor_range(const void *state);
Point points_focus(const Game *game, Point cursor);
bool points_touch(const Context *context, Point point, Response *response, GError **error);

/* The point that the arguments name, or the cursor if there are none. False if they are no point.
 */
bool points_argument(const Context *context, const Arguments *arguments, Point *point);
/* The command `drop [(X,Y)]`. */
bool points_run_drop(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error);

/* Begins a scene: the empty lattice, and the marks for points that are out of sight. */
void points_draw_lattice(const Points *points, Scene *scene);
/* Small, so that lines can be seen to meet it; and on its way, if it is being moved. */
void points_draw_one(const Context *context, Point at, gunichar glyph, Look look, Scene *scene);
/* For when a point is held: says what to do with it. */
void points_narrate_holding(const Context *context, GString *out);
