#include "games/side/average/view.h"

#include "base/text.h"
#include "games/side/average/rules.h"
#include "games/side/panel.h"
#include "games/side/summary.h"

static const Look LOOK_KNOWN = {HUE_GOLD, INK_B | BOLD};
static const Look LOOK_FORCED = {HUE_C, INK_C | BOLD | INVERSE};
static const Look LOOK_SPENT = {HUE_A, INK_A};

static void append_term(GString *out, int64_t factor, const char *letter) {
  if (!factor)
    return;
  if (out->len)
    g_string_append(out, factor < 0 ? " - " : " + ");
  else if (factor < 0)
    g_string_append_c(out, '-');
  if (ABS(factor) != 1 || !*letter)
    g_string_append_printf(out, "%" PRId64, ABS(factor));
  g_string_append(out, letter);
}

/* "x + 100", to be freed. */
static char *formula_of(const Plane *plane) {
  GString *formula = g_string_new("");
  append_term(formula, plane->slope.x, "x");
  append_term(formula, plane->slope.y, "y");
  append_term(formula, plane->height, "");
  return g_string_free(formula, false);
}

char *plane_rules(const Game *game) {
  g_autofree char *formula = formula_of(game->state);
  return g_strdup_printf("Each label must be a positive whole number, and the mean of its four "
                         "neighbours. Does %s work? Find a square where it fails.",
                         formula);
}

void plane_status(const Game *game, Facts *facts) {
  static const char *const STAGES[] = {
      [MOVE_OBJECT] = "slope", [MOVE_LEAST] = "choose", [MOVE_SPREAD] = "spread"};
  const Plane *plane = game->state;
  g_autofree char *formula = formula_of(plane);
  side_status(game, facts, plane_contradiction(plane) ? "won" : "playing");
  facts_add(facts, "stage", "%s", STAGES[plane->next]);
  facts_add(facts, "slope", "%s", formula);
  facts_add(facts, "least", "%" PRId64, least_clue(plane).label);
}

void plane_tally(const Game *game, GString *out) {
  const Plane *plane = game->state;
  side_tally(game, out, "claim %d of 2", plane->next == MOVE_OBJECT ? 1 : 2);
}

void plane_narrate(const Context *context, GString *out) {
  const Plane *plane = context->game->state;
  const Clue *contradiction = plane_contradiction(plane);
  int64_t least = least_clue(plane).label;
  Move last;
  if (!game_last_move(context->game, &last))
    return;
  if (contradiction)
    g_string_append_printf(
        out,
        POINT_FORMAT
        " must be %" PRId64 ", but it is %" PRId64
        ": a contradiction! The least label reaches every square, so all labels are equal.",
        POINT_PARTS(contradiction->at), least, contradiction->label);
  else if (last.kind == MOVE_OBJECT)
    g_string_append_printf(out,
                           "Yes: %" PRId64
                           " is not positive. Now a second claim, whose least label is one of "
                           "those shown. Which one forces its neighbours?",
                           slope_label(plane, last.to));
  else if (last.kind == MOVE_LEAST)
    g_string_append_printf(
        out,
        "Yes: %" PRId64 " is the mean of four labels that are at least %" PRId64
        ". %s there shows what that forces.",
        least, least, context->on_screen ? context_key_for(context, "tap") : "The move spread");
  else
    g_string_append_printf(out,
                           "So its four neighbours are all %" PRId64
                           ". Spread on from any of them, until you meet a contradiction.",
                           least);
}

Framing plane_framing(const void *state) {
  static const Box AROUND_ORIGIN = {{-4, -3}, {4, 3}};
  const Plane *plane = state;
  if (plane->next == MOVE_OBJECT)
    return (Framing){AROUND_ORIGIN, .needs_margin = false};
  Box box = BOX_EMPTY;
  for (int i = 0; i < plane->clue_count; i++)
    box = box_union(box, (Box){plane->clues[i].at, plane->clues[i].at});
  return (Framing){box, .needs_margin = false};
}

/* The second claim is far from where the first failed. */
Sight plane_sight(const Context *context) {
  const Plane *plane = context->game->state;
  return (Sight){plane->next == MOVE_LEAST ? plane_framing(plane).content : BOX_EMPTY, BOX_EMPTY};
}

static void draw_label(Scene *scene, Point at, int64_t label, int widest, Look look) {
  draw_square(scene, at, look.hue);
  scene_add_shape(scene, number_at_point(scene, at, label, widest, look.style));
}

/* Bands of ten show which way is down. */
static void draw_slope(const Plane *plane, Point at, Scene *scene) {
  enum { BAND = 10 };
  int64_t label = slope_label(plane, at);
  Look look = {label / BAND % 2 ? HUE_LIGHT_SQUARE : HUE_DARK_SQUARE, INK_PLAIN};
  if (label < 1)
    look = (Look){HUE_B, INK_BAD | BOLD};
  draw_label(scene, at, label, text_integer_width(plane->height) + 1, look);
}

static void draw_second_claim(const Context *context, Point at, Scene *scene) {
  enum { USUAL_DIGITS = 2 };
  const Plane *plane = context->game->state;
  const Clue *clue = plane_clue_at(plane, at);
  int64_t least = least_clue(plane).label;
  if (clue && clue == plane_contradiction(plane)) {
    draw_label(scene, at, clue->label, USUAL_DIGITS, LOOK_WRONG);
    draw_footnote(scene, at, LOOK_WRONG, "≠%" PRId64, least);
  } else if (plane_is_forced(plane, at)) {
    draw_label(scene, at, least, USUAL_DIGITS,
               plane_has_spread_from(plane, at) ? LOOK_SPENT : LOOK_FORCED);
  } else if (clue) {
    draw_label(scene, at, clue->label, USUAL_DIGITS, LOOK_KNOWN);
  } else {
    draw_square(scene, at, HUE_NONE);
  }
}

void plane_draw_scene(const Context *context, Scene *scene) {
  const Plane *plane = context->game->state;
  Box seen = box_intersect(scene->window, PLANE_RANGE);
  for (Point at = seen.low; at.y <= seen.high.y; at.y++)
    for (at.x = seen.low.x; at.x <= seen.high.x; at.x++)
      if (plane->next == MOVE_OBJECT)
        draw_slope(plane, at, scene);
      else
        draw_second_claim(context, at, scene);
  if (context->hint)
    draw_footnote(scene, context->hint->to, LOOK_HINTED, " ? ");
  if (plane->next != MOVE_OBJECT)
    scene_note_extent(scene, plane_framing(plane).content);
}

static void write_slope(const Plane *plane, Point at, Panel *panel) {
  g_autofree char *formula = formula_of(plane);
  int64_t around[NEIGHBOURS];
  for (int which = 0; which < NEIGHBOURS; which++)
    around[which] = slope_label(plane, neighbour(at, which));
  panel_write(panel, BOLD, "Every label is %s.", formula);
  panel_write(panel, INK_PLAIN,
              POINT_FORMAT " is %" PRId64 ", the mean of %" PRId64 ", %" PRId64 ", %" PRId64
                           " and %" PRId64 ".",
              POINT_PARTS(at), slope_label(plane, at), around[0], around[1], around[2], around[3]);
  if (panel_offer_idea(panel))
    panel_explain(panel, "A slope gets every mean right, but has no least label. Positive whole "
                         "numbers must have one. Go downhill.");
}

static void write_second_claim(Panel *panel) {
  panel_write(panel, INK_PLAIN,
              "Every mean is right, and the least label of all is one of those shown.");
  if (!panel->context->as_text) {
    panel_key(panel, LOOK_KNOWN, "n", "given");
    panel_key(panel, LOOK_FORCED, "n", "forced to be least");
    panel_key(panel, LOOK_SPENT, "n", "spread from already");
  }
  if (panel_offer_idea(panel))
    panel_explain(panel, "The least label is a mean only if all four neighbours equal it. Then "
                         "each of them is a least label.");
}

void plane_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas) {
  const Plane *plane = context->game->state;
  bool is_first = plane->next == MOVE_OBJECT;
  Panel panel =
      panel_open(context, canvas, layout, is_first ? "The first claim" : "The second claim");
  if (is_first)
    write_slope(plane, context->pointer.cursor, &panel);
  else
    write_second_claim(&panel);
}
