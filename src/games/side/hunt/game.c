/* The hunt as a game: its controls, and its table of hooks. */
#include "games/side/hunt/rules.h"
#include "games/side/hunt/view.h"
#include "games/side/kinds.h"
#include "games/side/summary.h"
#include "games/side/vieta/flipping.h"

static const GameKind *kind_for(const char *arguments) {
  return scan_word(&arguments, "hunt") ? &VIETA_THREE : &VIETA_THREE_DESCENT;
}

static Box cursor_range(const void *state) {
  return hunt_grid(state);
}

static Framing framing(const void *state) {
  return (Framing){hunt_grid(state), .needs_margin = false};
}

/* The hunt begins where there is nothing to find. */
static Point focus(const Game *game, Point cursor) {
  const Hunt *hunt = game->state;
  if (hunt_stage(hunt) == STAGE_DESCENT)
    return (Point){hunt->vieta.pair[LETTER_A], hunt->vieta.pair[LETTER_B]};
  return cursor.x ? cursor : (Point){hunt->side / 2 + 1, hunt->side / 2 + 1};
}

static bool ask_for_guess(const Context *context, Response *response, GError **error) {
  if (!hunt_has_reached(context->game->state, STAGE_GUESS, error))
    return false;
  response_say(response, INK_MARK, "List every k that you think occurs, after the word guess.");
  if (context->on_screen)
    response_prompt(response, "guess");
  return true;
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  const Hunt *hunt = context->game->state;
  if (hunt_stage(hunt) == STAGE_GUESS)
    return ask_for_guess(context, response, error);
  if (hunt_stage(hunt) == STAGE_DESCENT)
    return ask_for_root(context, larger_letter(&hunt->vieta), response, error);
  response_play(response, (Move){.kind = MOVE_FIND, .to = point});
  return true;
}

static bool run_guess(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  if (!*arguments->text)
    return ask_for_guess(context, response, error);
  g_autofree char *line = g_strconcat("guess ", arguments->text, NULL);
  response_play_line(response, line);
  if (context->has_open_question)
    response_say(response, INK_PLAIN, "Your guess is noted; %s goes on.",
                 context_key_for(context, "next"));
  return true;
}

/* The question names a solution and its k, which the player must first find. */
static bool run_root_in_turn(void *state, const Context *context, const Arguments *arguments,
                             Response *response, GError **error) {
  return hunt_has_reached(state, STAGE_DESCENT, error) &&
         run_root(state, context, arguments, response, error);
}

static const GameCommand COMMANDS[] = {
    FLIPPING_COMMANDS(run_root_in_turn),
    {{"guess", "[K...]", "Say which quotients you think occur", ALSO_IN_FILES}, run_guess},
    {{0}}};

static const KeyHint *keys_now(const Context *context) {
  static const KeyHint KEYS[][6] = {
      [STAGE_HUNT] = {{NULL, "steer", "←↑↓→"},
                      {"tap", "claim"},
                      {"undo", "undo"},
                      {"hint", "hint"},
                      {"another", "new"}},
      [STAGE_GUESS] = {{"tap", "guess"}, {"undo", "undo"}, {"hint", "hint"}, {"another", "new"}},
      [STAGE_DESCENT] = {{"root a", "flip a"},
                         {"root b", "flip b"},
                         {"undo", "undo"},
                         {"hint", "hint"},
                         {"another", "new"}}};
  return KEYS[hunt_stage(context->game->state)];
}

const GameKind VIETA_THREE = {
    .name = "vieta-three",
    .title = "When ab divides a² + b² + 1",
    .title_of = hunt_title,
    .example = "vieta-three hunt 14",
    .rules = "Find the pairs (a,b) on this grid whose quotient is a whole number k.",
    .controls = "Steer until one lights up, and claim it with {tap}.",
    .move_help = "find (2,1), guess 2 5, or flip a to 2",
    .start = hunt_start,
    .kind_for = kind_for,
    .deal = hunt_deal,
    .free = g_free,
    .parse = hunt_parse,
    .format = hunt_format,
    .play = hunt_play,
    .unplay = hunt_unplay,
    .status = hunt_status,
    .states = "hunting|guessing|playing|won",
    .narrate = hunt_narrate,
    .tally = hunt_tally,
    .sum_up = side_sum_up,
    .framing = framing,
    .draw_scene = hunt_draw_scene,
    .draw_panel = hunt_draw_panel,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = hunt_advise,
    .answer = hunt_answer,
    .commands = COMMANDS,
    .keys_now = keys_now,
};
