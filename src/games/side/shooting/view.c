#include "games/side/shooting/view.h"

#include "base/text.h"
#include "games/side/panel.h"
#include "games/side/points/board.h"
#include "games/side/shooting/rules.h"
#include "games/side/summary.h"

char *shooting_rules(const Game *game) {
  const Shooting *shooting = game->state;
  return g_strdup_printf(
      "Everyone soaks their nearest neighbour. Can you move these %d so that all get wet?%s",
      point_count(&shooting->people), shooting_is_even(shooting) ? "" : " If not, prove it.");
}

/* By removing people, or by adding one to an odd number. */
static bool has_dodged_task(const Shooting *shooting) {
  return point_count(&shooting->people) < shooting->first_count ||
         (shooting_is_even(shooting) && shooting->first_count % 2);
}

Digest shooting_digest(const Game *game) {
  return side_digest(game, shooting_is_won(game->state) && !has_dodged_task(game->state));
}

static const char *state_name(const Shooting *shooting) {
  if (shooting_has_tie(shooting))
    return "tied";
  if (!shooting->volley->dry)
    return "won";
  return shooting_is_won(shooting) ? "proved" : "playing";
}

void shooting_status(const Game *game, Facts *facts) {
  const Shooting *shooting = game->state;
  side_status(game, facts, state_name(shooting));
  facts_add(facts, "people", "%d", point_count(&shooting->people));
  facts_add(facts, "dry", "%d", shooting->volley->dry);
  facts_add(facts, "pairs", "%d", shooting_steps_taken(shooting));
}

void shooting_tally(const Game *game, GString *out) {
  const Shooting *shooting = game->state;
  side_tally(game, out, "%d people, %d dry", point_count(&shooting->people), shooting->volley->dry);
}

static void narrate_step(const Shooting *shooting, GString *out) {
  int steps = shooting_steps_taken(shooting);
  int left = point_count(&shooting->people) - 2 * steps;
  if (steps < shooting->volley->proof_steps || !shooting->volley->ends_in_third_shot)
    g_string_append_printf(
        out, "The closest pair soak each other, and nobody else hits them. Set them aside: %s.",
        left ? "the same problem remains, with two people fewer" : "nobody is left");
  else if (left == 1)
    g_string_append(out, "The closest pair soak each other, and take the last shot too. So none is "
                         "left for the one who fired it.");
  else
    g_string_append_printf(out,
                           "The closest pair soak each other, and take a third shot too. That "
                           "leaves at most %d shot%s for the other %d, so one stays dry.",
                           left - 1, plural(left - 1), left);
}

static void narrate_tie(const Shooting *shooting, GString *out) {
  g_autofree char *tie = shooting_describe_tie(shooting);
  g_string_append_printf(out, "This is %s. Move one of them.", tie);
}

void shooting_narrate(const Context *context, GString *out) {
  const Shooting *shooting = context->game->state;
  if (context->pointer.is_holding)
    points_narrate_holding(context, out);
  else if (shooting_has_tie(shooting))
    narrate_tie(shooting, out);
  else if (shooting_steps_taken(shooting) > 0)
    narrate_step(shooting, out);
  else if (shooting->volley->dry == 0 && has_dodged_task(shooting))
    g_string_append_printf(out, "Everyone is wet, but the task was to do it with %d.",
                           shooting->first_count);
  else if (shooting->volley->dry == 0)
    g_string_append_printf(out, "Everyone is wet! Could you do it with %d?",
                           point_count(&shooting->people) + 1);
  else if (context->game->place.depth && (shooting_is_even(shooting) || context->in_lesson))
    g_string_append_printf(out, "%d still dry.", shooting->volley->dry);
  else if (context->game->place.depth)
    g_string_append_printf(
        out, "%d still dry. When you give up, point at the closest pair: %s begins the proof.",
        shooting->volley->dry, context_key_for(context, "closest"));
}

static bool is_aside(const Shooting *shooting, int person) {
  int peeled_at = shooting->volley->fates[person].peeled_at;
  return peeled_at > 0 && peeled_at <= shooting_steps_taken(shooting);
}

static void draw_shot(const Shooting *shooting, int person, int target, Scene *scene) {
  static const double CLEARANCE = 0.42;
  const Nearest *aims = shooting->volley->aims;
  Point from = point_at(&shooting->people, person);
  Point to = point_at(&shooting->people, target);
  Look look = is_aside(shooting, person) ? LOOK_FAINT : (Look){HUE_PEG, INK_A};
  if (aims[person].rival >= 0 || (is_aside(shooting, target) && !is_aside(shooting, person)))
    look = LOOK_WRONG;
  if (box_contains(scene->window, from) || box_contains(scene->window, to))
    scene_add_shape(
        scene,
        arrow_between(from, to, aims[person].distance > 1 ? CLEARANCE : CLEARANCE / 2, look));
}

static void draw_person(const Context *context, int person, Scene *scene) {
  const Shooting *shooting = context->game->state;
  Point at = point_at(&shooting->people, person);
  Fate fate = shooting->volley->fates[person];
  if (shooting->volley->aims[person].rival >= 0)
    points_draw_one(context, at, '?', LOOK_WRONG, scene);
  else if (is_aside(shooting, person))
    points_draw_one(context, at, 'x',
                    fate.peeled_at == shooting_steps_taken(shooting) ? LOOK_THIRD : LOOK_FAINT,
                    scene);
  else if (fate.hits > 0)
    points_draw_one(context, at, 'w', LOOK_FIRST, scene);
  else
    points_draw_one(context, at, 'D', LOOK_SECOND, scene);
}

void shooting_draw_scene(const Context *context, Scene *scene) {
  const Shooting *shooting = context->game->state;
  points_draw_lattice(&shooting->people, scene);
  for (int person = 0; person < point_count(&shooting->people) && !context->as_text; person++) {
    Nearest aim = shooting->volley->aims[person];
    if (aim.neighbour >= 0)
      draw_shot(shooting, person, aim.neighbour, scene);
    if (aim.rival >= 0)
      draw_shot(shooting, person, aim.rival, scene);
  }
  if (context->hint && context->hint->kind == MOVE_SHIFT && !context->as_text)
    scene_add_shape(scene, arrow_between(context->hint->from, context->hint->to, 0, LOOK_HINTED));
  for (int person = 0; person < point_count(&shooting->people); person++)
    draw_person(context, person, scene);
}

static void write_target_of(const Shooting *shooting, Point point, Panel *panel) {
  int person = points_find(&shooting->people, point);
  if (person < 0)
    return;
  int target = shooting->volley->aims[person].neighbour;
  if (target >= 0)
    panel_write(panel, INK_PLAIN, POINT_FORMAT " soaks " POINT_FORMAT ".", POINT_PARTS(point),
                POINT_PARTS(point_at(&shooting->people, target)));
}

void shooting_draw_panel(const Context *context, const Camera *camera, Layout layout,
                         Canvas *canvas) {
  const Shooting *shooting = context->game->state;
  Panel panel = panel_open(context, canvas, layout, "People");
  int dry = shooting->volley->dry;
  panel_key(&panel, LOOK_FIRST, "w", "wet: %d", point_count(&shooting->people) - dry);
  panel_key(&panel, LOOK_SECOND, "D", "dry: %d", dry);
  if (shooting_steps_taken(shooting) > 0 && context->as_text) {
    panel_key(&panel, LOOK_THIRD, "x", "set aside");
  } else if (shooting_steps_taken(shooting) > 0) {
    panel_key(&panel, LOOK_THIRD, "x", "just set aside");
    panel_key(&panel, LOOK_FAINT, "x", "set aside before");
    panel_key(&panel, LOOK_WRONG, "→", "a wasted shot");
  }
  if (!context->has_open_question)
    write_target_of(shooting, context->pointer.cursor, &panel);
  if (panel_offer_idea(&panel))
    panel_explain(&panel,
                  "The closest two soak each other. If anyone else hits them, too few shots are "
                  "left for the rest. If not, set the two aside and repeat.");
}
