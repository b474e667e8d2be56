/* Historic sets as a game: its controls, and its table of hooks. */
#include "game/command.h"
#include "games/side/historic/advice.h"
#include "games/side/historic/rules.h"
#include "games/side/historic/view.h"
#include "games/side/kinds.h"
#include "games/side/summary.h"

static Point focus(const Game *game, Point cursor) {
  const Historic *historic = game->state;
  return grid_point(&historic->grid, MIN(historic->least_uncovered, NUMBER_LIMIT));
}

/* The small set, unless only the big one fits. */
static bool touch(const Context *context, Point point, Response *response, GError **error) {
  const Historic *historic = context->game->state;
  Set set = {SMALL, grid_number(&historic->grid, point)};
  if (historic_clash(historic, set) >= 0 && historic_clash(historic, (Set){BIG, set.least}) < 0)
    set.shape = BIG;
  response_play(response, move_laying(set));
  return true;
}

/* At the number in `text`, or else at the cursor. */
static bool lay(const Context *context, SetShape shape, const char *text, Response *response,
                GError **error) {
  Set set = {shape, grid_number(context->game->state, context->pointer.cursor)};
  if (!argument_as_number(text, 0, NUMBER_LIMIT, &set.least, error))
    return false;
  response_play(response, move_laying(set));
  return true;
}

static bool run_small(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  return lay(context, SMALL, arguments->text, response, error);
}

static bool run_big(void *state, const Context *context, const Arguments *arguments,
                    Response *response, GError **error) {
  return lay(context, BIG, arguments->text, response, error);
}

static const GameCommand COMMANDS[] = {
    {{"small", "[X]", "Lay the small set that starts at X, or at the cursor",
      .flags = ALSO_IN_FILES},
     run_small},
    {{"big", "[X]", "Lay the big set that starts at X, or at the cursor", .flags = ALSO_IN_FILES},
     run_big},
    COLUMNS_COMMAND,
    {{0}},
};

static const KeyHint KEYS[] = {
    {NULL, "move", "←↑↓→"}, {"small", "small"}, {"big", "big"},           {"undo", "undo"},
    {"hint", "hint"},       {"another", "new"}, {"autoplay", "autoplay"}, {0}};

const GameKind HISTORIC = {
    .name = "historic",
    .title = "Historic sets",
    .example = "historic 2 3",
    .rules = "Cover 0, 1, 2 and so on, each exactly once, with small and big sets.",
    .controls = "{small} and {big} lay the two that are marked, from the cursor.",
    .move_help = "small 0, or big 4",
    .start = historic_start,
    .deal = historic_deal,
    .free = historic_free,
    .parse = historic_parse,
    .format = historic_format,
    .play = historic_play,
    .unplay = historic_unplay,
    .status = historic_status,
    .states = "playing|stuck|won",
    .narrate = historic_narrate,
    .tally = historic_tally,
    .sum_up = side_sum_up,
    .least_size = ROUND_FROM,
    .framing = grid_framing,
    .draw_scene = historic_draw_scene,
    .draw_panel = historic_draw_panel,
    .cursor_range = grid_cursor_range,
    .parse_point = grid_parse_point,
    .focus = focus,
    .touch = touch,
    .advise = historic_advise,
    .answer = historic_answer,
    .commands = COMMANDS,
    .keys = KEYS,
};
