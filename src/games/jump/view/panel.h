/* The panel beside the board of the jump game. */
#pragma once

#include "games/jump/view/panel/large_counts.h"

void jump_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas);
