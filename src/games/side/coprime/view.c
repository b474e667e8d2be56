#include "games/side/coprime/view.h"

#include "games/side/coprime/rules.h"
#include "games/side/panel.h"
#include "games/side/summary.h"

static const Style FORWARD_INK = INK_A;
static const Style BACKWARD_INK = INK_B;

static const char *state_name(const Coprime *coprime) {
  if (coprime_is_won(coprime))
    return "won";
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

Framing coprime_framing(const void *state) {
  const Coprime *coprime = state;
  return (Framing){{COPRIME_QUADRANT.low, coprime->target}, .needs_margin = true};
}

static Point end_of_way_back(Point point) {
  int64_t gcd = coprime_gcd(point);
  return (Point){gcd, gcd};
}

/* The way back from one point to another that is on it. */
static void draw_trail(Scene *scene, Point from, Point until, Style style) {
  while (!point_equal(from, until)) {
    Point to = box_clamp((Box){until, from}, coprime_corner_before(from));
    scene_add_line(scene, from, to, 1, style);
    from = to;
  }
}

/* The idea gives away the whole way back, and not just what the token has walked of it. */
static void draw_trails(const Context *context, Scene *scene) {
  const Coprime *coprime = context->game->state;
  Point until = shows_idea(context) ? end_of_way_back(coprime->target) : coprime->backward;
  draw_trail(scene, coprime->target, until, BACKWARD_INK);
  draw_trail(scene, coprime->forward, COPRIME_QUADRANT.low, FORWARD_INK);
}

static void draw_reachable_points(Scene *scene) {
  Box seen = box_intersect(scene->window, COPRIME_QUADRANT);
  for (int64_t y = seen.low.y; y <= seen.high.y; y++)
    for (int64_t x = seen.low.x; x <= seen.high.x; x++)
      if (coprime_gcd((Point){x, y}) == 1)
        scene_add(scene, SHAPE_LABEL, (Point){x, y}, U'○', FORWARD_INK);
}

static void draw_next_points(const Coprime *coprime, Scene *scene) {
  for (Way way = 0; way < WAYS; way++) {
    Point next = coprime_next_point(coprime, way);
    Style ink = is_backward(way) ? BACKWARD_INK : FORWARD_INK;
    if (next.x > 0 && next.y > 0)
      scene_add(scene, SHAPE_LABEL, next, '*', ink | BOLD);
  }
}

void coprime_draw_scene(const Context *context, Scene *scene) {
  const Coprime *coprime = context->game->state;
  scene_add_squares(scene, COPRIME_QUADRANT);
  if (!context->as_text)
    draw_trails(context, scene);
  if (shows_idea(context))
    draw_reachable_points(scene);
  draw_next_points(coprime, scene);
  scene_add(scene, SHAPE_DISC, coprime->backward, 'b', BACKWARD_INK | BOLD);
  scene_add(scene, SHAPE_DISC, coprime->target, 'T', BACKWARD_INK | BOLD);
  scene_add(scene, SHAPE_DISC, coprime->forward, 'f', FORWARD_INK | BOLD);
  scene_note_extent(scene, coprime_framing(coprime).content);
}

void coprime_draw_panel(const Context *context, const Camera *camera, Layout layout,
                        Canvas *canvas) {
  const Coprime *coprime = context->game->state;
  Panel panel = {context, canvas, layout.panel};
  panel_write(&panel, BACKWARD_INK | BOLD, "T target    " POINT_FORMAT,
              POINT_PARTS(coprime->target));
  panel_write(&panel, FORWARD_INK | BOLD, "f forwards  " POINT_FORMAT,
              POINT_PARTS(coprime->forward));
  panel_write(&panel, BACKWARD_INK, "b backwards " POINT_FORMAT, POINT_PARTS(coprime->backward));
  if (panel_offer_idea(&panel))
    panel_explain(
        &panel,
        "Forwards there are two choices each time, and they fan out to every ○. Backwards "
        "there is one: take the smaller number from the larger. "
        "That keeps the gcd, here %" PRId64 ", and ends where both equal it.",
        coprime_gcd(coprime->target));
}
