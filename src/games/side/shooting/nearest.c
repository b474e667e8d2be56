#include "games/side/shooting/nearest.h"

static const Nearest NOBODY = {.neighbour = -1, .rival = -1};

static void consider(Nearest *nearest, int other, Wide distance) {
  if (nearest->neighbour < 0 || distance < nearest->distance) {
    *nearest = (Nearest){distance, other, .rival = -1};
  } else if (distance == nearest->distance) {
    nearest->rival = MAX(nearest->rival, MAX(nearest->neighbour, other));
    nearest->neighbour = MIN(nearest->neighbour, other);
  }
}

Nearest *find_nearest(const Points *points) {
  Nearest *nearest = g_new(Nearest, point_count(points));
  for (int point = 0; point < point_count(points); point++) {
    nearest[point] = NOBODY;
    for (int earlier = 0; earlier < point; earlier++) {
      Wide distance = squared_distance(point_at(points, point), point_at(points, earlier));
      consider(&nearest[point], earlier, distance);
      consider(&nearest[earlier], point, distance);
    }
  }
  return nearest;
}
