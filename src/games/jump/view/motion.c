#include "games/jump/view/motion.h"

#include <math.h>

static const double ARC_HEIGHT = 0.45;  /* in squares */
static const double SHRINKS_FROM = 0.4; /* of the way */

/* Slow at both ends. */
static double eased(double progress) {
  return progress * progress * (3 - 2 * progress);
}

void add_motion(Motion motion, Scene *scene) {
  if (!motion.is_under_way || scene->size < ROUND_FROM)
    return;
  Point from = motion.move.from;
  Point to = motion.move.to;
  Point over = {(from.x + to.x) / 2, (from.y + to.y) / 2};
  scene_take_disc(scene, from);
  scene_take_disc(scene, to);
  scene_take_disc(scene, over);
  double share = eased(motion.progress);
  double lift = ARC_HEIGHT * sin(G_PI * share);
  Shape jumped = {SHAPE_DISC, .hue = HUE_PEG, .at = over};
  jumped.shrinkage = (float)MAX((motion.progress - SHRINKS_FROM) / (1 - SHRINKS_FROM), 0);
  Shape jumper = {SHAPE_DISC, .hue = HUE_HELD, .at = from};
  jumper.shift.x = (float)((double)(to.x - from.x) * share + (to.x == from.x ? lift : 0));
  jumper.shift.y = (float)((double)(to.y - from.y) * share + (to.y == from.y ? lift : 0));
  scene_add_shape(scene, jumped);
  scene_add_shape(scene, jumper);
}
