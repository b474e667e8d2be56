/* The nearest neighbour of each of a set of points. */
#pragma once

#include "games/side/points/points.h"

/* Points are given by their indices. */
typedef struct {
  Wide distance; /* squared */
  int neighbour; /* the first of the nearest; -1 for a point that is alone */
  int rival;     /* the last of them, if there are several; else -1 */
} Nearest;

/* One for each point, to be freed. */
Nearest *find_nearest(const Points *points);
