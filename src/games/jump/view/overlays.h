/* What lies over the board: the construction, the hint, landing squares, marks and finishes. */
#pragma once

#include "game/context.h"

void add_overlays(const Context *context, Scene *scene);
