/* Water pistols as a game: its controls, and its table of hooks. */
#include "games/side/kinds.h"
#include "games/side/points/board.h"
#include "games/side/shooting/advice.h"
#include "games/side/shooting/rules.h"
#include "games/side/shooting/view.h"
#include "games/side/summary.h"

static bool run_peel(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error) {
  response_play(response, (Move){.kind = MOVE_ARGUE});
  response_count_hint(response);
  return true;
}

static bool check_closest(const Shooting *shooting, Point at, GError **error) {
  const Volley *volley = shooting->volley;
  int person = points_find(&shooting->people, at);
  int step = shooting_steps_taken(shooting) + 1;
  if (person < 0)
    return refuse(error, "put the cursor on one of the two who stand closest");
  int peeled_at = volley->fates[person].peeled_at;
  if (peeled_at && peeled_at < step)
    return refuse(error, "that one has been set aside");
  for (int other = 0; other < point_count(&shooting->people); other++)
    if (volley->fates[other].peeled_at == step &&
        volley->aims[other].distance < volley->aims[person].distance)
      return refuse(error, "two others stand closer; put the cursor on one of them");
  if (peeled_at != step)
    return refuse(error, "another pair stands just as close; take that one first");
  return true;
}

static bool run_closest(void *state, const Context *context, const Arguments *arguments,
                        Response *response, GError **error) {
  const Shooting *shooting = state;
  Point at;
  if (!points_argument(context, arguments, &at))
    return fail(error, "usage: closest [(X,Y)]");
  bool has_step = !shooting_has_tie(shooting) && !shooting_is_proved(shooting);
  if (has_step && !check_closest(shooting, at, error))
    return false;
  response_play(response, (Move){.kind = MOVE_ARGUE});
  return true;
}

static const GameCommand COMMANDS[] = {
    {{"drop", "[(X,Y)]", "Remove a person", .flags = ALSO_IN_FILES}, points_run_drop},
    {{"peel", NULL, "Set the closest pair aside, as the proof does", .flags = ALSO_IN_FILES},
     run_peel},
    {{"closest", "[(X,Y)]", "The same, if you point at one of that pair"}, run_closest},
    {{0}},
};

static const KeyHint *keys_now(const Context *context) {
  static const KeyHint EVEN[] = {{NULL, "move", "←↑↓→"}, {"tap", "place/move"}, {"undo", "undo"},
                                 {"hint", "hint"},       {"another", "new"},    {0}};
  static const KeyHint ODD[] = {{"tap", "place/move"}, {"closest", "closest"}, {"undo", "undo"},
                                {"hint", "hint"},      {"another", "new"},     {0}};
  return shooting_is_even(context->game->state) ? EVEN : ODD;
}

const GameKind SHOOTING = {
    .name = "shooting",
    .title = "Water pistols",
    .example = "shooting 0,0 3,0 7,1 8,6",
    .rules_of = shooting_rules,
    .controls = "{tap} picks a person up, or adds one.",
    .move_help = "add (3,3), or (0,0) -> (1,1)",
    .start = shooting_start,
    .deal = shooting_deal,
    .free = shooting_free,
    .parse = shooting_parse,
    .format = shooting_format,
    .play = shooting_play,
    .unplay = shooting_unplay,
    .refresh = shooting_refresh,
    .status = shooting_status,
    .states = "playing|tied|won|proved",
    .narrate = shooting_narrate,
    .phrase = shooting_phrase,
    .tally = shooting_tally,
    .sum_up = side_sum_up,
    .digest = shooting_digest,
    .shows_motion = true,
    .has_overview = true,
    .framing = points_framing,
    .sight = points_sight,
    .draw_scene = shooting_draw_scene,
    .draw_panel = shooting_draw_panel,
    .cursor_range = points_cursor_range,
    .focus = points_focus,
    .touch = points_touch,
    .advise = shooting_advise,
    .answer = shooting_answer,
    .commands = COMMANDS,
    .keys_now = keys_now,
};
