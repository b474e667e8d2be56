#include "games/side/historic/view.h"

#include "games/side/historic/rules.h"
#include "games/side/panel.h"
#include "games/side/summary.h"

#include <string.h>

static const Look LOOKS[SET_SHAPES] = {
    [SMALL] = {HUE_A, INK_A | BOLD}, [BIG] = {HUE_B, INK_B | BOLD}};

static const char *state_name(const Historic *historic) {
  if (historic_is_won(historic))
    return "won";
  return historic_is_stuck(historic) ? "stuck" : "playing";
}

void historic_status(const Game *game, Facts *facts) {
  const Historic *historic = game->state;
  side_status(game, facts, state_name(historic));
  facts_add(facts, "least", "%" PRId64, historic->least_uncovered);
  facts_add(facts, "goal", "%" PRId64, historic->goal);
}

void historic_tally(const Game *game, GString *out) {
  const Historic *historic = game->state;
  side_tally(game, out, "first %" PRId64 " of %" PRId64 " covered",
             MIN(historic->least_uncovered, historic->goal), historic->goal);
}

void historic_narrate(const Context *context, GString *out) {
  const Historic *historic = context->game->state;
  Move last;
  if (!game_last_move(context->game, &last))
    return;
  Set set = set_laid_by(&last);
  g_string_append_printf(out, "The %s set {%" PRId64 ", %" PRId64 ", %" PRId64 "}.",
                         SET_SHAPE_NAMES[set.shape], set.least,
                         historic_member(historic, set, MIDDLE_MEMBER),
                         historic_member(historic, set, GREATEST_MEMBER));
  int64_t least = historic->least_uncovered;
  if (historic_is_won(historic) && set.least >= historic->goal)
    g_string_append(out, " That is past the goal, but the numbers go on for ever, and so may you.");
  else if (historic_is_won(historic))
    g_string_append_printf(out, " You win! Every number below %" PRId64 " is covered once.",
                           historic->goal);
  else if (historic_is_stuck(historic))
    g_string_append_printf(out,
                           " Stuck: no set can cover %" PRId64 ", since the small one hits %" PRId64
                           " and the big one %" PRId64 ".",
                           least, historic_clash(historic, (Set){SMALL, least}),
                           historic_clash(historic, (Set){BIG, least}));
}

static bool set_holds(const Historic *historic, Set set, int64_t number) {
  for (int member = 0; member < MEMBERS; member++)
    if (historic_member(historic, set, member) == number)
      return true;
  return false;
}

/* The sets that start at the cursor, if that is free. False if neither holds the number. */
static bool draw_offers(const Context *context, int64_t number, Point at, Scene *scene) {
  const Historic *historic = context->game->state;
  int64_t cursor = grid_number(&historic->grid, context->pointer.cursor);
  if (!scene->has_cursor || context->is_autoplaying || context->has_open_question ||
      historic_set_over(historic, cursor) || historic_is_won(historic))
    return false;
  bool is_in_small = set_holds(historic, (Set){SMALL, cursor}, number);
  bool is_in_big = set_holds(historic, (Set){BIG, cursor}, number);
  if (!is_in_small && !is_in_big)
    return false;
  bool clashes = historic_set_over(historic, number);
  draw_footnote(scene, at, clashes ? LOOK_WRONG : LOOK_CHOSEN, "%s%s%s", is_in_small ? "s" : "",
                is_in_big ? "b" : "", clashes ? "✗" : "?");
  return true;
}

/* A covered number is named for its set: s4 is in the small set that starts at 4. */
static void draw_number(const Context *context, int64_t number, Point at, Scene *scene) {
  const Historic *historic = context->game->state;
  const Set *set = historic_set_over(historic, number);
  if (number > historic->grid.framed && !set && (context->as_text || scene->is_on_paper))
    return;
  Look look = set ? LOOKS[set->shape] : (Look){HUE_NONE, INK_PLAIN};
  if (!set && number >= historic->goal)
    look = (Look){HUE_WHITE, INK_FAINT};
  grid_draw_number(&historic->grid, number, look.hue, look.style, scene);
  if (context->hint && set_holds(historic, set_laid_by(context->hint), number)) {
    draw_footnote(scene, at, LOOK_HINTED, " %c ", *SET_SHAPE_NAMES[context->hint->kind]);
  } else if (draw_offers(context, number, at, scene)) {
    return;
  } else if (set) {
    g_autofree char *name = g_strdup_printf("%c%" PRId64, *SET_SHAPE_NAMES[set->shape], set->least);
    draw_footnote(scene, at, (Look){HUE_NONE, look.style & ~BOLD}, "%.*s",
                  (int)strlen(name) < 2 * scene->size ? -1 : 1, name);
  } else if (number == historic->least_uncovered && shows_idea(context)) {
    draw_footnote(scene, at, LOOK_THIRD, " ▲ ");
  }
}

void historic_draw_scene(const Context *context, Scene *scene) {
  grid_draw(context, scene, draw_number);
}

static void write_idea(const Historic *historic, Panel *panel) {
  panel_explain(panel,
                "Always cover the least uncovered number x (▲), now %" PRId64
                ", by the small set if it fits.",
                historic->least_uncovered);
  if (historic->least_uncovered < historic_safe_from(historic))
    panel_explain(panel, "Kept from the start, that rule never gets stuck. You have broken it, so "
                         "it may; a hint looks ahead.");
  else
    panel_explain(panel,
                  "If not, the big one fits: x+%" PRId64
                  " could only be the end of a set at x-%" PRId64
                  ", where the small set would have covered x.",
                  historic->b, historic->a);
}

void historic_draw_panel(const Context *context, const Camera *camera, Layout layout,
                         Canvas *canvas) {
  const Historic *historic = context->game->state;
  int64_t a = historic->a;
  int64_t b = historic->b;
  Panel panel = panel_open(context, canvas, layout, "Sets");
  panel_key(&panel, LOOKS[SMALL], "s", "small {x, x+%" PRId64 ", x+%" PRId64 "}", a, a + b);
  panel_key(&panel, LOOKS[BIG], "b", "big   {x, x+%" PRId64 ", x+%" PRId64 "}", b, a + b);
  if (!context->as_text && !context->has_open_question && context->pointer.is_shown)
    panel_key(&panel, LOOK_CHOSEN, "?", "where each would fall");
  panel_write(&panel, INK_PLAIN, "Cover all below %" PRId64 ".", historic->goal);
  if (panel_offer_idea(&panel))
    write_idea(historic, &panel);
}
