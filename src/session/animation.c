#include "session/animation.h"

static const gint64 USUAL_DURATION = 200 * G_TIME_SPAN_MILLISECOND;
static const gint64 PROJECTOR_DURATION = 500 * G_TIME_SPAN_MILLISECOND;
static const gint64 SHORTEST_DURATION = 120 * G_TIME_SPAN_MILLISECOND;
static const gint64 FRAME = 20 * G_TIME_SPAN_MILLISECOND;

Animation animation_for(const Game *game, Place before, bool on_projector, gint64 longest,
                        gint64 now) {
  int64_t nearer = MIN(before.depth, game->place.depth);
  bool is_one_move = ABS(game->place.depth - before.depth) == 1 && game_length(game) > nearer;
  gint64 duration = MIN(on_projector ? PROJECTOR_DURATION : USUAL_DURATION, longest);
  if (!is_one_move || duration < SHORTEST_DURATION)
    return (Animation){0};
  /* An undo stays on its line; a move may start another. */
  bool is_undo = game->place.depth < before.depth;
  int64_t must_share = is_undo ? before.depth : nearer;
  if (tree_shared(game->tree, before.branch, game->place.branch) < must_share)
    return (Animation){0};
  /* The first frame already shows some movement. */
  return (Animation){game_move_at(game, nearer), is_undo, now - FRAME, duration};
}

Motion animation_motion(const Animation *animation, gint64 now) {
  gint64 elapsed = now - animation->begun;
  if (!animation->duration || elapsed >= animation->duration)
    return (Motion){0};
  double share = (double)elapsed / (double)animation->duration;
  return (Motion){true, animation->move, animation->is_undo ? 1 - share : share,
                  animation->is_undo};
}

gint64 animation_due(const Animation *animation, gint64 now) {
  return animation_motion(animation, now).is_under_way ? now + FRAME : -1;
}
