#include "games/side/coprime/view.h"

#include "games/side/coprime/rules.h"
#include "games/side/panel.h"
#include "games/side/summary.h"

static const char *state_name(const Coprime *coprime) {
  if (coprime_is_won(coprime))
    return "won";
  if (coprime_is_refuted(coprime))
    return "proved";
  return coprime_has_overshot(coprime) ? "stuck" : "playing";
}

void coprime_status(const Game *game, Facts *facts) {
  const Coprime *coprime = game->state;
  side_status(game, facts, state_name(coprime));
  facts_add(facts, "target", POINT_FORMAT, POINT_PARTS(coprime->target));
  facts_add(facts, "forward", POINT_FORMAT, POINT_PARTS(coprime->forward));
  facts_add(facts, "backward", POINT_FORMAT, POINT_PARTS(coprime->backward));
  facts_add(facts, "gcd", "%" PRId64, coprime_gcd(coprime->target));
}

void coprime_tally(const Game *game, GString *out) {
  const Coprime *coprime = game->state;
  side_tally(game, out, "at " POINT_FORMAT, POINT_PARTS(coprime->forward));
}

static void narrate_forward(const Coprime *coprime, GString *out) {
  g_string_append_printf(out, "Forwards to " POINT_FORMAT ". ", POINT_PARTS(coprime->forward));
  if (coprime_is_won(coprime))
    g_string_append(out, "You win! That is the target.");
  else if (coprime_has_overshot(coprime))
    g_string_append(
        out, "That is past the target, and the numbers only grow. Undo, or try it backwards.");
}

static void narrate_backward(Point token, GString *out) {
  g_string_append_printf(out, "Back to " POINT_FORMAT ". ", POINT_PARTS(token));
  if (token.x != token.y)
    g_string_append(out, "Only one way leads on.");
  else if (token.x == 1)
    g_string_append(out, "That is the start: read the path forwards to win.");
  else
    g_string_append(out, "No step leads here, so the target cannot be reached.");
}

void coprime_narrate(const Context *context, GString *out) {
  const Coprime *coprime = context->game->state;
  Move last;
  if (!game_last_move(context->game, &last))
    return;
  if (is_backward(last.kind))
    narrate_backward(coprime->backward, out);
  else
    narrate_forward(coprime, out);
}

Digest coprime_digest(const Game *game) {
  return side_digest(game, coprime_is_won(game->state) || coprime_is_refuted(game->state));
}

Framing coprime_framing(const void *state) {
  const Coprime *coprime = state;
  return (Framing){
      {COPRIME_QUADRANT.low,
       {MIN(coprime->target.x + 1, NUMBER_LIMIT), MIN(coprime->target.y + 1, NUMBER_LIMIT)}},
      .needs_margin = false};
}

static Point end_of_way_back(Point point) {
  int64_t gcd = coprime_gcd(point);
  return (Point){gcd, gcd};
}

/* The way back from one point to another that is on it. */
static void draw_trail(Scene *scene, Point from, Point until, Look look) {
  while (!point_equal(from, until)) {
    Point to = box_clamp((Box){until, from}, coprime_corner_before(from));
    scene_add_shape(scene, line_between(from, to, look));
    from = to;
  }
}

/* The idea gives away the whole way back, and not just what the token has walked of it. */
static void draw_trails(const Context *context, Scene *scene) {
  const Coprime *coprime = context->game->state;
  Point until = shows_idea(context) ? end_of_way_back(coprime->target) : coprime->backward;
  draw_trail(scene, coprime->target, until, LOOK_SECOND);
  draw_trail(scene, coprime->forward, COPRIME_QUADRANT.low, LOOK_FIRST);
}

static void draw_reachable_points(Scene *scene) {
  Box seen = box_intersect(scene->window, COPRIME_QUADRANT);
  for (Point at = seen.low; at.y <= seen.high.y; at.y++)
    for (at.x = seen.low.x; at.x <= seen.high.x; at.x++)
      if (coprime_gcd(at) == 1 && scene->has_hues)
        draw_square(scene, at, HUE_C);
      else if (coprime_gcd(at) == 1)
        scene_add(scene, SHAPE_LABEL, at, U'○', INK_C);
}

static void draw_next_points(const Context *context, Scene *scene) {
  const Coprime *coprime = context->game->state;
  for (Way way = 0; way < WAYS && !coprime_is_won(coprime); way++) {
    Point next = coprime_next_point(coprime, way);
    Look look = is_backward(way) ? LOOK_SECOND : LOOK_FIRST;
    if (context->hint && context->hint->kind == (int)way)
      look = LOOK_HINTED;
    if (next.x <= 0 || next.y <= 0)
      continue;
    if (scene->has_hues)
      scene_add_shape(scene, (Shape){SHAPE_LANDING, look.style, look.hue, .at = next, .to = next});
    else
      scene_add(scene, SHAPE_LABEL, next, is_backward(way) && !context->as_text ? '+' : '*',
                look.style);
  }
}

static void draw_token(const Context *context, bool goes_back, Scene *scene) {
  const Coprime *coprime = context->game->state;
  Point at = goes_back ? coprime->backward : coprime->forward;
  Shape token = piece_at(scene, at, goes_back ? 'b' : 'f', goes_back ? LOOK_SECOND : LOOK_FIRST);
  Move move = context->motion.move;
  if (context->motion.is_under_way && is_backward(move.kind) == goes_back) {
    Point before = context->motion.is_undo ? at : coprime_stepped(at, move.kind, -move.amount);
    slide_from(&token, before, coprime_stepped(before, move.kind, move.amount), context->motion);
  }
  scene_add_shape(scene, token);
}

void coprime_draw_scene(const Context *context, Scene *scene) {
  const Coprime *coprime = context->game->state;
  draw_ground(scene, COPRIME_QUADRANT);
  if (!context->as_text)
    draw_trails(context, scene);
  if (shows_idea(context))
    draw_reachable_points(scene);
  draw_next_points(context, scene);
  if (!point_equal(coprime->backward, coprime->target))
    draw_token(context, true, scene);
  scene_add_shape(scene, piece_at(scene, coprime->target, 'T', LOOK_PIECE));
  draw_token(context, false, scene);
  scene_note_extent(scene, (Box){COPRIME_QUADRANT.low, coprime->target});
}

void coprime_draw_panel(const Context *context, const Camera *camera, Layout layout,
                        Canvas *canvas) {
  const Coprime *coprime = context->game->state;
  Panel panel = panel_open(context, canvas, layout, "Pairs");
  panel_key(&panel, LOOK_PIECE, "T", "target    " POINT_FORMAT, POINT_PARTS(coprime->target));
  panel_key(&panel, LOOK_FIRST, "f", "forwards  " POINT_FORMAT, POINT_PARTS(coprime->forward));
  if (!point_equal(coprime->backward, coprime->target))
    panel_key(&panel, LOOK_SECOND, "b", "backwards " POINT_FORMAT, POINT_PARTS(coprime->backward));
  if (!context->as_text) {
    panel_key(&panel, LOOK_FIRST, context->has_hues ? "·" : "*", "one step on");
    panel_key(&panel, LOOK_SECOND, context->has_hues ? "·" : "+", "one step back");
  }
  if (panel_offer_idea(&panel))
    panel_explain(&panel,
                  "Forwards there are two choices each time, and they fan out to every %s. "
                  "Backwards there is one: take the smaller number from the larger. "
                  "That keeps the gcd, here %" PRId64 ", and ends where both equal it.",
                  context->has_hues ? "green square" : "ring", coprime_gcd(coprime->target));
}
