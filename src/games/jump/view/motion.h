/* A jump being made: the peg arcs over its neighbour, which shrinks away. */
#pragma once

#include "game/context.h"

/* Redraws the pegs of the jump in a finished scene, whether that has the position before it or
 * after. */
void add_motion(Motion motion, Scene *scene);
