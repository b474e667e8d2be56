/* The subtraction game's controls, and its table of hooks. */
#include "game/command.h"
#include "games/side/kinds.h"
#include "games/side/players.h"
#include "games/side/subtract/rules.h"
#include "games/side/subtract/view.h"
#include "games/side/summary.h"

static Point focus(const Game *game, Point cursor) {
  const Subtract *subtract = game->state;
  Move last;
  bool is_labelling = game_last_move(game, &last) && last.kind == MOVE_LABEL;
  return grid_point(&subtract->grid, is_labelling
                                         ? MIN(subtract->next_to_label, subtract->first_heap)
                                         : subtract->heap);
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  const Subtract *subtract = context->game->state;
  int64_t left = grid_number(&subtract->grid, point);
  if (left >= subtract->heap || !outcomes_allow_take(&subtract->outcomes, subtract->heap - left))
    return refuse(error,
                  "choose the heap to leave: one of the numbers that are marked with a take");
  response_play(response, move_taking(subtract->heap - left));
  return true;
}

static bool run_label(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  const Subtract *subtract = state;
  const char *text = arguments->text;
  if (g_ascii_isdigit(*text)) {
    /* This is the move "label 3 won", which begins with the same word as the command. */
    g_autofree char *line = g_strconcat("label ", text, NULL);
    response_play_line(response, line);
    return true;
  }
  int64_t heap = subtract->next_to_label;
  bool as_lost;
  if (!*text) {
    as_lost = outcomes_is_lost(&subtract->outcomes, MIN(heap, subtract->first_heap));
    response_count_hint(response);
  } else if (!subtract_scan_label(&text, &as_lost)) {
    return fail(error, "usage: label [won|lost]");
  }
  response_play(response, move_labelling(heap, as_lost));
  return true;
}

static const GameCommand COMMANDS[] = {
    {{"label", "[won|lost]", "Label the next heap from 0 up, or have it labelled",
      .words = "won|lost", .flags = ALSO_IN_FILES},
     run_label},
    COLUMNS_COMMAND,
    {{0}},
};

static const KeyHint KEYS[] = {{NULL, "move", "←↑↓→"},   {"tap", "take"},
                               {"label won", "won"},     {"label lost", "lost"},
                               {"undo", "undo"},         {"hint", "hint"},
                               {"another", "new"},       {"label", "fill in"},
                               {"computer", "opponent"}, {0}};

const GameKind SUBTRACT = {
    .name = "subtract",
    .title = "The subtraction game",
    .example = "subtract 17 [1,3,4]",
    .rules = "Take an allowed number from the heap; whoever cannot move loses.",
    .controls = "Choose the heap to leave. Or label the heaps from 0 up as won or lost.",
    .move_help = "take 3",
    .start = subtract_start,
    .deal = subtract_deal,
    .free = subtract_free,
    .parse = subtract_parse,
    .format = subtract_format,
    .play = subtract_play,
    .unplay = subtract_unplay,
    .status = subtract_status,
    .states = STATES_OF_PLAY,
    .narrate = subtract_narrate,
    .tally = subtract_tally,
    .sum_up = side_sum_up,
    .digest = subtract_digest,
    .least_size = ROUND_FROM,
    .framing = grid_framing,
    .draw_scene = subtract_draw_scene,
    .draw_panel = subtract_draw_panel,
    .cursor_range = grid_cursor_range,
    .parse_point = grid_parse_point,
    .focus = focus,
    .touch = touch,
    .advise = subtract_advise,
    .turn = subtract_turn,
    .answer = subtract_answer,
    .commands = COMMANDS,
    .keys = KEYS,
};
