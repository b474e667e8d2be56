/* Beside the construction: its strips on a timeline, why the next triple can go, and for a large
 * block whichever of the map and the close-up the board is not showing. */
#pragma once

#include "game/context.h"

void draw_plan_panel(const Context *context, const Camera *camera, Area area, Canvas *canvas);
