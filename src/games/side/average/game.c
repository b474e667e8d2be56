/* The labelled plane as a game: its controls, and its table of hooks. */
#include "game/command.h"
#include "games/side/average/rules.h"
#include "games/side/average/view.h"
#include "games/side/kinds.h"
#include "games/side/summary.h"

static const GameKind *kind_for(const char *arguments) {
  return scan_word(&arguments, "plane") ? &AVERAGE : &AVERAGE_ON_TORUS;
}

static Box cursor_range(const void *state) {
  return PLANE_RANGE;
}

static Point focus(const Game *game, Point cursor) {
  const Plane *plane = game->state;
  Box clues = plane_framing(plane).content;
  Move last;
  if (!game_last_move(game, &last))
    return cursor;
  if (last.kind != MOVE_OBJECT)
    return last.to;
  return (Point){(clues.low.x + clues.high.x) / 2, (clues.low.y + clues.high.y) / 2};
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  const Plane *plane = context->game->state;
  response_play(response, (Move){.kind = (int)plane->next, .to = point});
  return true;
}

static bool run_leap(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error) {
  enum { LEAP = 10 };
  Point way, cursor = context->pointer.cursor;
  if (!scan_direction(arguments->text, &way))
    return fail(error, "usage: leap up|down|left|right");
  response_point(response, (Point){cursor.x + LEAP * way.x, cursor.y + LEAP * way.y});
  return true;
}

static const GameCommand COMMANDS[] = {
    {{"leap", "up|down|left|right", "Move the cursor by ten squares", FOR_ANY_GAME,
      "up|down|left|right"},
     run_leap},
    {{0}}};

static const KeyHint *keys_now(const Context *context) {
  static const KeyHint KEYS[PLANE_MOVES][6] = {[MOVE_OBJECT] = {{NULL, "move", "←↑↓→"},
                                                                {NULL, "by ten", "Shift-←↑↓→"},
                                                                {"tap", "object"},
                                                                {"hint", "hint"},
                                                                {"another", "new"}},
                                               [MOVE_LEAST] = {{NULL, "move", "←↑↓→"},
                                                               {"tap", "choose"},
                                                               {"undo", "undo"},
                                                               {"hint", "hint"},
                                                               {"another", "new"}},
                                               [MOVE_SPREAD] = {{NULL, "move", "←↑↓→"},
                                                                {"tap", "spread"},
                                                                {"undo", "undo"},
                                                                {"hint", "hint"},
                                                                {"another", "new"}}};
  const Plane *plane = context->game->state;
  return KEYS[plane->next];
}

const GameKind AVERAGE = {
    .name = "average",
    .title = "Each the mean of its neighbours",
    .example = "average plane 1 0 100 -4,2,9 0,3,6 4,1,12 -1,-1,4 3,-3,7",
    .rules_of = plane_rules,
    .controls = "",
    .move_help = "object (X,Y), least (X,Y) or spread (X,Y)",
    .start = plane_start,
    .kind_for = kind_for,
    .deal = plane_deal,
    .free = plane_free,
    .parse = plane_parse,
    .format = plane_format,
    .play = plane_play,
    .unplay = plane_unplay,
    .status = plane_status,
    .states = "playing|won",
    .narrate = plane_narrate,
    .tally = plane_tally,
    .sum_up = side_sum_up,
    .least_size = ROUND_FROM,
    .framing = plane_framing,
    .sight = plane_sight,
    .draw_scene = plane_draw_scene,
    .draw_panel = plane_draw_panel,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = plane_advise,
    .answer = means_answer,
    .commands = COMMANDS,
    .keys_now = keys_now,
};
