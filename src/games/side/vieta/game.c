/* The descents of Vieta jumping as games: their controls, and their tables of hooks. */
#include "games/side/kinds.h"
#include "games/side/summary.h"
#include "games/side/vieta/flipping.h"
#include "games/side/vieta/picture.h"
#include "games/side/vieta/view.h"

static void *start_square(const char *arguments, GError **error) {
  return vieta_new(QUOTIENT_IS_SQUARE, arguments, "vieta A B", error);
}

static void *start_three(const char *arguments, GError **error) {
  return vieta_new(QUOTIENT_IS_THREE, arguments, "vieta-three A B, or vieta-three hunt [SIDE [N]]",
                   error);
}

/* The picture has a to the left of these two points and b to the right, so a click on either number
 * is brought to its own. */
static Box cursor_range(const void *state) {
  return (Box){{LETTER_A, 0}, {LETTER_B, 0}};
}

static Point focus(const Game *game, Point cursor) {
  return (Point){larger_letter(game->state), 0};
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  return ask_for_root(context, (Letter)point.x, response, error);
}

static const GameCommand COMMANDS[] = {FLIPPING_COMMANDS(run_root), {{0}}};

static const KeyHint KEYS[] = {{"root a", "flip a"},
                               {"root b", "flip b"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {"another", "new"},
                               {"autoplay", "descend"},
                               {0}};

static const char RULES[] = "Which whole numbers k can the quotient be? Go down from this pair: "
                            "work out the other value of a or b that keeps k.";

#define VIETA_HOOKS                                                                                \
  .rules = RULES, .controls = "{root a} or {root b} asks you for it.", .move_help = "flip a to 8", \
  .deal = vieta_deal, .free = g_free, .parse = vieta_parse, .format = vieta_format,                \
  .play = vieta_play, .unplay = vieta_unplay, .status = vieta_status,                              \
  .states = "playing|won|not a solution", .narrate = vieta_narrate, .tally = vieta_tally,          \
  .sum_up = side_sum_up, .hides_cursor = true, .least_size = ROUND_FROM, .framing = vieta_framing, \
  .draw_scene = vieta_draw_scene, .draw_panel = vieta_draw_panel, .cursor_range = cursor_range,    \
  .focus = focus, .touch = touch, .advise = vieta_advise, .answer = vieta_answer,                  \
  .commands = COMMANDS, .keys = KEYS

const GameKind VIETA = {
    .name = "vieta",
    .title = "When ab + 1 divides a² + b²",
    .example = "vieta 112 30",
    .start = start_square,
    VIETA_HOOKS,
};

const GameKind VIETA_THREE_DESCENT = {
    .name = "vieta-three",
    .is_variant = true,
    .title = "When ab divides a² + b² + 1",
    .example = "vieta-three 34 13",
    .start = start_three,
    VIETA_HOOKS,
};
