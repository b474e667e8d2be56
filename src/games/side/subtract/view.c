#include "games/side/subtract/view.h"

#include "games/side/panel.h"
#include "games/side/players.h"
#include "games/side/subtract/rules.h"
#include "games/side/summary.h"

enum { MOST_RESIDUES_IN_PANEL = 12 };

static const Look LOOK_WON = {HUE_A, INK_A | BOLD};
static const Look LOOK_LOST = {HUE_B, INK_B | BOLD | INVERSE};

void subtract_status(const Game *game, Facts *facts) {
  const Subtract *subtract = game->state;
  side_status(game, facts, state_of_play(subtract->mover, subtract_is_over(subtract)));
  facts_add(facts, "heap", "%" PRId64, subtract->heap);
  facts_add(facts, "labelled", "%" PRId64, subtract->next_to_label);
  if (subtract->outcomes.period)
    facts_add(facts, "period", "%" PRId64, subtract->outcomes.period);
  else
    facts_add_absent(facts, "period");
}

void subtract_tally(const Game *game, GString *out) {
  const Subtract *subtract = game->state;
  side_tally(game, out, "heap %" PRId64, subtract->heap);
}

static void narrate_takes(const Context *context, GString *out) {
  const Game *game = context->game;
  const Subtract *subtract = game->state;
  for (int64_t ago = moves_to_narrate(context, subtract->mover); ago > 0; ago--) {
    Move move = game_move_at(game, game->place.depth - ago);
    if (move.kind == MOVE_TAKE)
      g_string_append_printf(out, "%s took %" PRId64 ". ",
                             player_name(context, earlier_mover(subtract->mover, ago)),
                             move.amount);
  }
  bool is_over = subtract_is_over(subtract);
  if (game->place.depth > 0 || is_over)
    narrate_turn(context, subtract->mover, is_over, out);
}

/* The idea labels every heap, and so leaves nothing to ask. */
static void narrate_label(const Context *context, GString *out) {
  const Subtract *subtract = context->game->state;
  g_autofree char *reason = outcomes_reason(&subtract->outcomes, subtract->next_to_label - 1);
  if (subtract->next_to_label > subtract->first_heap || shows_idea(context))
    g_string_append_printf(out, "%s. Every heap is labelled.", reason);
  else
    g_string_append_printf(out, "%s. Is %" PRId64 " won or lost for the mover?", reason,
                           subtract->next_to_label);
}

void subtract_narrate(const Context *context, GString *out) {
  Move last;
  if (game_last_move(context->game, &last) && last.kind == MOVE_LABEL)
    narrate_label(context, out);
  else
    narrate_takes(context, out);
}

Digest subtract_digest(const Game *game) {
  const Subtract *subtract = game->state;
  return side_digest(game, has_beaten_computer(game, subtract->mover, subtract_is_over(subtract)));
}

static void draw_label(const Subtract *subtract, int64_t heap, Point at, Scene *scene) {
  bool is_lost = outcomes_is_lost(&subtract->outcomes, heap);
  Look look = {HUE_NONE, (is_lost ? LOOK_LOST : LOOK_WON).style};
  if (scene->size >= LETTERED_FROM)
    draw_footnote(scene, at, look, is_lost ? "lost" : "won");
  else
    draw_footnote(scene, at, look, is_lost ? "L" : "W");
}

static void draw_heap(const Context *context, int64_t heap, Point at, Scene *scene) {
  const Subtract *subtract = context->game->state;
  const Outcomes *outcomes = &subtract->outcomes;
  bool is_labelled = shows_idea(context) || heap < subtract->next_to_label;
  bool is_lost = outcomes_is_lost(outcomes, heap);
  Look look = is_lost ? LOOK_LOST : LOOK_WON;
  int64_t take = subtract->heap - heap;
  grid_draw_number(&subtract->grid, heap, is_labelled ? look.hue : HUE_NONE,
                   is_labelled ? look.style : INK_PLAIN, scene);
  const char *label = "";
  if (is_labelled)
    label = is_lost ? "L" : "W";
  if (!take)
    draw_footnote(scene, at, (Look){HUE_PEG, INK_PLAIN | BOLD}, "%s%s%s",
                  scene->size >= LETTERED_FROM ? "heap" : "●", *label ? " " : "", label);
  else if (outcomes_allow_take(outcomes, take))
    draw_footnote(scene, at,
                  context->hint && context->hint->amount == take ? LOOK_HINTED : LOOK_CHOSEN,
                  "-%" PRId64 "%s", take, label);
  else if (is_labelled)
    draw_label(subtract, heap, at, scene);
  else if (heap == subtract->next_to_label)
    draw_footnote(scene, at, (Look){HUE_NONE, INK_FAINT}, "?");
}

void subtract_draw_scene(const Context *context, Scene *scene) {
  grid_draw(context, scene, draw_heap);
}

static void write_takes(const Subtract *subtract, bool has_words, Panel *panel) {
  g_autoptr(GString) takes = g_string_new("");
  for (int take = 1; take <= subtract->outcomes.largest_take; take++)
    if (outcomes_allow_take(&subtract->outcomes, take))
      g_string_append_printf(takes, " %d", take);
  panel_key(panel, LOOK_PIECE, has_words ? "heap" : "●", "%sis %" PRId64 ".",
            has_words ? "" : "The heap ", subtract->heap);
  panel_key(panel, LOOK_CHOSEN, "-", "You may take:%s.", takes->str);
  panel_key(panel, LOOK_WON, has_words ? "won" : "W", "%sfor the mover (N)",
            has_words ? "" : "won ");
  panel_key(panel, LOOK_LOST, has_words ? "lost" : "L", "%sfor the mover (P)",
            has_words ? "" : "lost ");
}

static void write_idea(const Outcomes *outcomes, Panel *panel) {
  panel_explain(panel, "A heap is won if some take leaves a lost one.");
  int64_t period = outcomes->period;
  if (!period)
    return;
  g_autofree char *residues = outcomes_lost_residues(outcomes, MOST_RESIDUES_IN_PANEL, " or ");
  panel_explain(panel,
                "So each label follows from the %d before it. Those from %" PRId64
                " on come again from %" PRId64 " on, so the period is %" PRId64 ". From %" PRId64
                " on, a heap is lost if it is %s (mod %" PRId64 ").",
                outcomes->largest_take, outcomes->repeats_from, outcomes->repeats_from + period,
                period, outcomes->repeats_from, residues, period);
}

void subtract_draw_panel(const Context *context, const Camera *camera, Layout layout,
                         Canvas *canvas) {
  const Subtract *subtract = context->game->state;
  Panel panel = panel_open(context, canvas, layout, "The heap");
  write_takes(subtract, camera->size >= LETTERED_FROM, &panel);
  if (!context->as_text && !context->in_lesson)
    panel_write(&panel, INK_FAINT, "%s and %s change the columns.",
                context_key_for(context, "columns fewer"),
                context_key_for(context, "columns more"));
  if (panel_offer_idea(&panel))
    write_idea(&subtract->outcomes, &panel);
}
