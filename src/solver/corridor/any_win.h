/* Reads a win out of a Corridor. */
#pragma once

#include "solver/corridor/corridor.h"

/* For one that has just met, and keeps its layers. NULL if the position is lost. */
Line *corridor_any_win(const Corridor *corridor);
