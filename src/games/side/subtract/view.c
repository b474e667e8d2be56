/*                     *   *       *  (●)     the heap, and those that a take would leave
 *     0   1   2   3   4   5   6   7   8      the number line
 *     L   W   L   W   W   W   W   L   W      labels
 *    ────────────────                        a stretch of labels,
 *                                ────────    and where it comes again, which may overlap it
 */
#include "games/side/subtract/view.h"

#include "draw/number_line.h"
#include "games/side/panel.h"
#include "games/side/players.h"
#include "games/side/subtract/rules.h"
#include "games/side/summary.h"

/* Counted from the number line. */
enum { MARK_ROW = -1, LABEL_ROW = 1, STRETCH_ROW, REPEAT_ROW };

enum { BOARD_ROWS = REPEAT_ROW - MARK_ROW + 1, MOST_RESIDUES_IN_PANEL = 12 };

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

/* Tells the last two, since the computer answers at once. */
static void narrate_takes(const Context *context, GString *out) {
  const Game *game = context->game;
  const Subtract *subtract = game->state;
  for (int64_t ago = MIN(game->place.depth, 2); ago > 0; ago--) {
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

static void narrate_label(const Subtract *subtract, GString *out) {
  g_autofree char *reason = outcomes_reason(&subtract->outcomes, subtract->next_to_label - 1);
  if (subtract->next_to_label > subtract->first_heap)
    g_string_append_printf(out, "%s. Every heap is labelled.", reason);
  else
    g_string_append_printf(out, "%s. Is %" PRId64 " won or lost for the mover?", reason,
                           subtract->next_to_label);
}

void subtract_narrate(const Context *context, GString *out) {
  Move last;
  if (game_last_move(context->game, &last) && last.kind == MOVE_LABEL)
    narrate_label(context->game->state, out);
  else
    narrate_takes(context, out);
}

static void draw_mark(const Subtract *subtract, int64_t heap, NumberLine line, Canvas *canvas) {
  int left = number_line_x(line, heap) - 1;
  if (heap == subtract->heap)
    canvas_text(canvas, left, line.y + MARK_ROW, BOLD, "(●)");
  else if (outcomes_allow_take(&subtract->outcomes, subtract->heap - heap))
    canvas_text(canvas, left, line.y + MARK_ROW, INK_MARK | BOLD, " *");
}

static void draw_label(const Outcomes *outcomes, int64_t heap, NumberLine line, Canvas *canvas) {
  int left = number_line_x(line, heap) - 1;
  if (outcomes_is_lost(outcomes, heap))
    canvas_text(canvas, left, line.y + LABEL_ROW, INK_B | BOLD | INVERSE, " L ");
  else
    canvas_text(canvas, left, line.y + LABEL_ROW, INK_A | BOLD, " W ");
}

static void underline(int64_t first_heap, int heaps, NumberLine line, int row, Canvas *canvas) {
  int64_t last_heap = first_heap + heaps - 1;
  for (int64_t heap = MAX(first_heap, line.first); heap <= MIN(last_heap, line.last); heap++) {
    int left = number_line_x(line, heap) - 1;
    for (int x = left; x < left + line.pitch; x++)
      canvas_put(canvas, x, line.y + row, U'─', INK_C | BOLD);
  }
}

static void draw_board(const Context *context, const Camera *camera, Area area, Canvas *canvas) {
  const Subtract *subtract = context->game->state;
  const Outcomes *outcomes = &subtract->outcomes;
  bool with_idea = shows_idea(context);
  area_take_rows(&area, 1); /* for the marks */
  NumberLine line = number_line_draw(canvas, &area, camera, subtract->first_heap,
                                     context->pointer.cursor.x, !context->as_text);
  for (int64_t heap = line.first; heap <= line.last; heap++) {
    draw_mark(subtract, heap, line, canvas);
    if (with_idea || heap < subtract->next_to_label)
      draw_label(outcomes, heap, line, canvas);
    else if (heap == subtract->next_to_label)
      canvas_put(canvas, number_line_x(line, heap), line.y + LABEL_ROW, '?', INK_FAINT);
  }
  if (with_idea && outcomes->period) {
    int64_t first = outcomes->repeats_from;
    underline(first, outcomes->largest_take, line, STRETCH_ROW, canvas);
    underline(first + outcomes->period, outcomes->largest_take, line, REPEAT_ROW, canvas);
  }
}

static void write_takes(const Subtract *subtract, Panel *panel) {
  g_autoptr(GString) takes = g_string_new("");
  for (int take = 1; take <= subtract->outcomes.largest_take; take++)
    if (outcomes_allow_take(&subtract->outcomes, take))
      g_string_append_printf(takes, " %d", take);
  panel_write(panel, INK_PLAIN, "The heap is %" PRId64 ". You may take:%s.", subtract->heap,
              takes->str);
}

static void write_idea(const Outcomes *outcomes, Panel *panel) {
  panel_explain(panel,
                "A heap is won (W) if some take leaves a lost one (L). So each label follows from "
                "the %d before it.",
                outcomes->largest_take);
  int64_t period = outcomes->period;
  if (!period)
    return;
  g_autofree char *residues = outcomes_lost_residues(outcomes, MOST_RESIDUES_IN_PANEL);
  panel_explain(panel,
                "The %d labels from %" PRId64 " on (underlined) come again from %" PRId64
                " on, so all later ones repeat too, with period %" PRId64 ". Lost: %s mod %" PRId64
                ".",
                outcomes->largest_take, outcomes->repeats_from, outcomes->repeats_from + period,
                period, residues, period);
}

void subtract_draw_panel(const Context *context, const Camera *camera, Layout layout,
                         Canvas *canvas) {
  const Subtract *subtract = context->game->state;
  Layout stacked = layout_stacked(context, layout.whole, BOARD_ROWS);
  draw_board(context, camera, stacked.board, canvas);
  Panel panel = {context, canvas, stacked.panel};
  write_takes(subtract, &panel);
  if (panel_offer_idea(&panel))
    write_idea(&subtract->outcomes, &panel);
}
