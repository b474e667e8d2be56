#include "games/side/hunt/view.h"

#include "games/side/hunt/rules.h"
#include "games/side/summary.h"
#include "games/side/vieta/view.h"

enum { LAMP_RADIUS = 2 /* around the cursor, where the quotients can be seen */ };

static const Look LOOK_LIT = {HUE_GOLD, INK_B | BOLD};

char *hunt_title(const void *state) {
  const Hunt *hunt = state;
  return g_strdup_printf("When ab divides a² + b² + %d", hunt->vieta.problem.above);
}

void hunt_status(const Game *game, Facts *facts) {
  static const char *const STATES[] = {
      [STAGE_HUNT] = "hunting", [STAGE_GUESS] = "guessing", [STAGE_DESCENT] = "playing"};
  const Hunt *hunt = game->state;
  g_autofree char *guess = guess_in_words(hunt->guess, " ");
  side_status(game, facts, hunt_is_won(hunt) ? "won" : STATES[hunt_stage(hunt)]);
  facts_add(facts, "found", "%d", __builtin_popcount(hunt->found));
  facts_add(facts, "solutions", "%d", hunt->count);
  if (!hunt->guess) {
    static const char *const LATER[] = {"guess", "a", "b", "k"};
    for (size_t i = 0; i < G_N_ELEMENTS(LATER); i++)
      facts_add_absent(facts, LATER[i]);
    return;
  }
  facts_add(facts, "guess", "%s", guess);
  facts_add(facts, "a", "%" PRId64, hunt->vieta.pair[LETTER_A]);
  facts_add(facts, "b", "%" PRId64, hunt->vieta.pair[LETTER_B]);
  facts_add(facts, "k", "%s", wide_text(hunt->vieta.k).text);
}

void hunt_tally(const Game *game, GString *out) {
  const Hunt *hunt = game->state;
  side_tally(game, out, "%d of %d found", __builtin_popcount(hunt->found), hunt->count);
}

static void judge_guess(const Hunt *hunt, GString *out) {
  g_autofree char *truth = guess_in_words(hunt->truth, " or ");
  if (hunt->guess == hunt->truth)
    g_string_append(out, " Your guess was right.");
  else
    g_string_append_printf(out, " So your guess was wrong: k is always %s.", truth);
}

void hunt_narrate(const Context *context, GString *out) {
  const Hunt *hunt = context->game->state;
  Move last;
  if (!game_last_move(context->game, &last))
    return;
  if (last.kind == MOVE_FIND) {
    g_string_append_printf(out, POINT_FORMAT " has k = %s. ", POINT_PARTS(last.to),
                           wide_text(hunt_pair_at(hunt, last.to).k).text);
    if (hunt_stage(hunt) == STAGE_HUNT)
      g_string_append_printf(out, "Still to find: %d.",
                             hunt->count - __builtin_popcount(hunt->found));
    else
      g_string_append_printf(
          out, "That is all on this grid. Which k occur on an endless one? %s takes your guess.",
          context_key_for(context, context->on_screen ? "tap" : "guess"));
  } else if (last.kind == MOVE_GUESS) {
    g_string_append_printf(out,
                           "Now test that: go down from (%" PRId64 ",%" PRId64
                           "). %s or %s asks for the other value that keeps k.",
                           hunt->vieta.pair[LETTER_A], hunt->vieta.pair[LETTER_B],
                           context_key_for(context, "root a"), context_key_for(context, "root b"));
  } else {
    vieta_narrate(context, out);
  }
  if (hunt_is_won(hunt))
    judge_guess(hunt, out);
}

/* A quotient that is not whole is shown by its whole part, as in "3+" where there is room. */
static void draw_pair(const Context *context, Point at, Scene *scene) {
  enum { LARGEST_DIGIT = 9 };
  const Hunt *hunt = context->game->state;
  Point cursor = context->pointer.cursor;
  int index = hunt_solution_at(hunt, at);
  bool is_found = index >= 0 && hunt->found >> index & 1;
  bool is_near = hunt_stage(hunt) == STAGE_HUNT && context->pointer.is_shown &&
                 MAX(ABS(at.x - cursor.x), ABS(at.y - cursor.y)) <= LAMP_RADIUS;
  if (!is_found && !is_near && !shows_idea(context))
    return;
  int64_t k = (int64_t)hunt_pair_at(hunt, at).k;
  if (index >= 0) {
    scene_add_shape(scene,
                    piece_at(scene, at, (gunichar)('0' + k), is_found ? LOOK_THIRD : LOOK_LIT));
    if (is_found && !scene->has_hues && scene->size < ROUND_FROM)
      scene_add(scene, SHAPE_FLAG, at, '*', LOOK_THIRD.style);
    else if (is_found && !scene->has_hues)
      draw_footnote(scene, at, LOOK_THIRD, "*");
    return;
  }
  Shape label = {SHAPE_LABEL, INK_FAINT, point_equal(at, cursor) ? HUE_NONE : HUE_TRAIL,
                 '+',         .at = at,  .to = at};
  if (scene->size >= ROUND_FROM)
    g_snprintf(label.text, sizeof label.text, "%d+", (int)k);
  else
    label.text[0] = (char)(k > LARGEST_DIGIT ? '>' : '0' + k);
  if (is_near)
    draw_square(scene, at, HUE_FIRST_TRIED);
  scene_add_shape(scene, label);
}

/* An arrow for each flip that the player has made on the way down. */
static void draw_descent(const Hunt *hunt, Scene *scene) {
  static const double CLEARANCE = 0.3;
  const Vieta *now = &hunt->vieta;
  Vieta pair = vieta_at_start(now);
  while (larger_number(&pair) > larger_number(now)) {
    Point from = {pair.pair[LETTER_A], pair.pair[LETTER_B]};
    vieta_descend(&pair);
    scene_add_shape(scene, arrow_between(from, (Point){pair.pair[LETTER_A], pair.pair[LETTER_B]},
                                         CLEARANCE, LOOK_FIRST));
  }
  scene_add_shape(
      scene, piece_at(scene, (Point){now->pair[LETTER_A], now->pair[LETTER_B]}, '@', LOOK_FIRST));
}

void hunt_draw_scene(const Context *context, Scene *scene) {
  const Hunt *hunt = context->game->state;
  if (hunt_is_won(hunt) && vieta_shows_proof(context) && !scene->is_on_paper) {
    scene->hides_axes = true;
    scene->has_cursor = false;
    return;
  }
  Box seen = box_intersect(hunt_grid(hunt), scene->window);
  draw_ground(scene, seen);
  for (Point at = seen.low; at.y <= seen.high.y; at.y++)
    for (at.x = seen.low.x; at.x <= seen.high.x; at.x++)
      draw_pair(context, at, scene);
  if (hunt_stage(hunt) == STAGE_DESCENT)
    draw_descent(hunt, scene);
  scene_note_extent(scene, hunt_grid(hunt));
}

static void write_legend(const Camera *camera, Panel *panel) {
  static const Look NEAR = {HUE_FIRST_TRIED, INK_FAINT};
  bool has_hues = panel->context->has_hues;
  if (camera->size >= ROUND_FROM) {
    panel_key(panel, NEAR, "2+", "between 2 and 3");
  } else if (has_hues) {
    panel_key(panel, NEAR, " 2", "between 2 and 3");
    panel_key(panel, NEAR, " >", "over 10");
  } else {
    panel_key(panel, NEAR, " +", "not whole");
  }
  panel_key(panel, LOOK_LIT, " k", "whole: a solution");
  panel_key(panel, LOOK_THIRD, has_hues ? " k" : "k*", "one that you have found");
}

void hunt_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas) {
  const Hunt *hunt = context->game->state;
  if (hunt_stage(hunt) == STAGE_DESCENT) {
    vieta_draw_panel(context, camera, layout, canvas);
    return;
  }
  Point cursor = context->pointer.cursor;
  Vieta pair = hunt_pair_at(hunt, box_clamp(hunt_grid(hunt), cursor));
  Panel panel = panel_open(context, canvas, layout, "The hunt");
  panel_write(&panel, BOLD, "a = %" PRId64 " across, b = %" PRId64 " up", pair.pair[LETTER_A],
              pair.pair[LETTER_B]);
  vieta_write_quotient(&pair, &panel);
  area_take_rows(&panel.area, 1);
  write_legend(camera, &panel);
  if (panel_offer_idea(&panel))
    panel_explain(&panel, "The quotient is nearly a/b + b/a, so the solutions with one k lie near "
                          "two lines from the corner.");
}
