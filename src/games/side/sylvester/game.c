/* The Sylvester-Gallai theorem as a game: its controls, and its table of hooks. */
#include "games/side/kinds.h"
#include "games/side/points/board.h"
#include "games/side/summary.h"
#include "games/side/sylvester/choosing.h"
#include "games/side/sylvester/view.h"

static bool run_closer(void *state, const Context *context, const Arguments *arguments,
                       Response *response, GError **error) {
  const Sylvester *sylvester = state;
  int point_at_cursor = points_find(&sylvester->points, context->pointer.cursor);
  Move move;
  if (!sylvester_next_step(sylvester, point_at_cursor, &move))
    return refuse(error, "this line has just two points, as the theorem promises. The proof has no "
                         "step from here: choose a closer pair yourself, if there is one");
  if (sylvester_descent(sylvester).has_begun)
    response_count_hint(response);
  response_play(response, move);
  return true;
}

static const GameCommand COMMANDS[] = {
    {{"drop", "[(X,Y)]", "Remove a point", .flags = ALSO_IN_FILES}, points_run_drop},
    {{"closer", NULL, "Begin with a point and a line, or be shown a closer pair"}, run_closer},
    {{0}},
};

static const KeyHint *keys_now(const Context *context) {
  static const KeyHint ARRANGING[] = {{"tap", "place/move"},
                                      {"closer", "proof"},
                                      {"drop", "remove"},
                                      {"undo", "undo"},
                                      {"hint", "hint"},
                                      {"another", "new"},
                                      {0}};
  static const KeyHint DESCENDING[] = {{NULL, "move", "←↑↓→"}, {"tap", "choose"},  {"undo", "undo"},
                                       {"hint", "hint"},       {"another", "new"}, {0}};
  return sylvester_descent(context->game->state).has_begun ? DESCENDING : ARRANGING;
}

const GameKind SYLVESTER = {
    .name = "sylvester",
    .title = "Three points on every line?",
    .example = "sylvester 0,0 3,0 6,0 0,4 4,4",
    .rules =
        "Can you arrange points, not all in line, so that the line through any two has a third?",
    .controls = "{tap} adds or moves one. If you give up, {closer} begins the proof.",
    .move_help = "add (3,3), (0,0) -> (1,1), or pair (4,4) with (0,0) (3,0)",
    .start = sylvester_start,
    .deal = sylvester_deal,
    .free = sylvester_free,
    .parse = sylvester_parse,
    .format = sylvester_format,
    .play = sylvester_play,
    .unplay = sylvester_unplay,
    .refresh = sylvester_refresh,
    .status = sylvester_status,
    .states = "playing|proved",
    .narrate = sylvester_narrate,
    .phrase = sylvester_phrase,
    .tally = sylvester_tally,
    .sum_up = side_sum_up,
    .digest = sylvester_digest,
    .shows_motion = true,
    .has_overview = true,
    .framing = points_framing,
    .sight = points_sight,
    .draw_scene = sylvester_draw_scene,
    .draw_panel = sylvester_draw_panel,
    .cursor_range = points_cursor_range,
    .focus = points_focus,
    .touch = sylvester_touch,
    .advise = sylvester_advise,
    .answer = sylvester_answer,
    .commands = COMMANDS,
    .keys_now = keys_now,
};
