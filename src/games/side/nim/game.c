/* Nim as a game: its controls, and its table of hooks. */
#include "game/response.h"
#include "games/side/kinds.h"
#include "games/side/nim/rules.h"
#include "games/side/nim/view.h"
#include "games/side/players.h"
#include "games/side/summary.h"

/* The last coin of the same heap, while it has any. */
static Point focus(const Game *game, Point cursor) {
  const Nim *nim = game->state;
  int64_t heap = cursor.y;
  if (heap < 1 || nim_coins_in(nim, heap) == 0)
    heap = nim_largest_heap(nim);
  return (Point){MAX(nim_coins_in(nim, heap), 1), heap};
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  int64_t coins = nim_coins_in(context->game->state, point.y) - point.x + 1;
  if (nim_is_over(context->game->state))
    return refuse(error, "the game is over; %s takes back a move, and %s deals another",
                  context_key_for(context, "undo"), context_key_for(context, "another"));
  if (coins < 1)
    return refuse(error, "there is no coin there");
  response_play(response, move_taking(coins, point.y));
  return true;
}

static const KeyHint KEYS[] = {{NULL, "move", "←↑↓→"},
                               {"tap", "take"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {"another", "new"},
                               {"computer", "opponent"},
                               {0}};

const GameKind NIM = {
    .name = "nim",
    .title = "Nim",
    .example = "nim 3 5 7",
    .rules = "Take any number of coins from one heap; whoever takes the last coin wins.",
    .controls = "{tap} or a click takes a coin and all those to its right.",
    .move_help = "take 2 from heap 3",
    .start = nim_start,
    .deal = nim_deal,
    .free = nim_free,
    .parse = nim_parse,
    .format = nim_format,
    .play = nim_play,
    .unplay = nim_unplay,
    .status = nim_status,
    .states = STATES_OF_PLAY,
    .narrate = nim_narrate,
    .tally = nim_tally,
    .sum_up = side_sum_up,
    .digest = nim_digest,
    .framing = nim_framing,
    .draw_scene = nim_draw_scene,
    .draw_panel = nim_draw_panel,
    .cursor_range = nim_cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = nim_advise,
    .turn = nim_turn,
    .answer = nim_answer,
    .keys = KEYS,
};
