/* Reaching a pair as a game: its controls, and its table of hooks. */
#include "game/response.h"
#include "games/side/coprime/rules.h"
#include "games/side/coprime/view.h"
#include "games/side/kinds.h"
#include "games/side/summary.h"

static Box cursor_range(const void *state) {
  return COPRIME_QUADRANT;
}

/* The cursor is hidden, but the camera follows it to the token that moved last. */
static Point focus(const Game *game, Point cursor) {
  const Coprime *coprime = game->state;
  Move last;
  return game_last_move(game, &last) ? coprime_token(coprime, last.kind) : coprime->forward;
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  for (Way way = 0; way < WAYS; way++)
    if (point_equal(point, coprime_next_point(context->game->state, way))) {
      response_play(response, (Move){.kind = (int)way, .amount = 1});
      return true;
    }
  return refuse(error, "step with the arrow keys, or click one of the dots");
}

static const KeyHint KEYS[] = {{"right", "(a+b,b)"},
                               {"up", "(a,a+b)"},
                               {NULL, "backwards", "←↓"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {"another", "new"},
                               {0}};

const GameKind COPRIME = {
    .name = "coprime",
    .title = "Reaching a pair",
    .example = "coprime 8 5",
    .rules =
        "Steer f to T: Right goes from (a,b) to (a+b,b), and Up to (a,a+b). Left and Down step "
        "back from T, which may show that it cannot be done.",
    .controls = "",
    .move_help = "right, up 3, left or down",
    .start = coprime_start,
    .deal = coprime_deal,
    .free = g_free,
    .parse = coprime_parse,
    .format = coprime_format,
    .play = coprime_play,
    .unplay = coprime_unplay,
    .status = coprime_status,
    .states = "playing|stuck|won|proved",
    .narrate = coprime_narrate,
    .tally = coprime_tally,
    .sum_up = side_sum_up,
    .digest = coprime_digest,
    .shows_motion = true,
    .framing = coprime_framing,
    .draw_scene = coprime_draw_scene,
    .hides_cursor = true,
    .draw_panel = coprime_draw_panel,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = coprime_advise,
    .answer = coprime_answer,
    .keys = KEYS,
};
