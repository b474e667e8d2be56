/* The jump game's hooks and commands, and the few commands that are too small for a file. */
#include "formats/notation.h"
#include "games/jump/advice/advice.h"
#include "games/jump/advice/blunder.h"
#include "games/jump/advice/claim.h"
#include "games/jump/advice/fewest_search.h"
#include "games/jump/classic/chooser.h"
#include "games/jump/editor/handover.h"
#include "games/jump/goal_commands.h"
#include "games/jump/moves.h"
#include "games/jump/pointer_input.h"
#include "games/jump/print/export_command.h"
#include "games/jump/random_play.h"
#include "games/jump/soldiers/report.h"
#include "games/jump/soldiers/scene.h"
#include "games/jump/soldiers/soldiers.h"
#include "games/jump/trial/command.h"
#include "games/jump/trial/scene.h"
#include "games/jump/view/board_scene.h"
#include "games/jump/view/digest.h"
#include "games/jump/view/framing.h"
#include "games/jump/view/goal.h"
#include "games/jump/view/narration.h"
#include "games/jump/view/overlays.h"
#include "games/jump/view/panel.h"
#include "games/jump/view/plan/panel.h"
#include "games/jump/view/plan/scene.h"
#include "games/jump/view/status.h"
#include "games/jump/view/wishes.h"

static const KeyHint PLAYING_KEYS[] = {
    {NULL, "move", "←↑↓→"}, {"tap", "pick"},  {"undo", "undo"},           {"hint", "hint"},
    {"prompt", "command"},  {"redo", "redo"}, {"cycle", "next peg"},      {"colours", "colours"},
    {"zoom in", "zoom"},    {"fit", "fit"},   {"projector", "projector"}, {0}};
static const KeyHint PUZZLE_KEYS[] = {{"nudge", "nudge"},
                                      {"impossible", "impossible"},
                                      {"tap", "pick"},
                                      {"undo", "undo"},
                                      {"hint", "hint"},
                                      {"goto start", "restart"},
                                      {"another", "next puzzle"},
                                      {"cycle", "next peg"},
                                      {"colours", "colours"},
                                      {0}};
static const KeyHint SOLDIERS_KEYS[] = {{"tap", "pick"},
                                        {"weights", "weights"},
                                        {"nudge", "nudge"},
                                        {"impossible", "impossible"},
                                        {"undo", "undo"},
                                        {"hint", "hint"},
                                        {"goto start", "restart"},
                                        {"projector", "projector"},
                                        {0}};
static const KeyHint CONSTRUCTION_KEYS[] = {{"step", "next"},
                                            {"back", "back"},
                                            {"triple", "triple"},
                                            {"strip", "strip"},
                                            {"autoplay", "auto"},
                                            {"speed faster", "faster"},
                                            {"speed slower", "slower"},
                                            {"tap", "take over"},
                                            {"fit", "fit"},
                                            {0}};
static const KeyHint AUTOPLAY_KEYS[] = {{"autoplay", "pause"},
                                        {"speed faster", "faster"},
                                        {"speed slower", "slower"},
                                        {"zoom in", "zoom"},
                                        {"fit", "fit"},
                                        {0}};

static const KeyHint HOLDING_KEYS[] = {
    {NULL, "jump", "←↑↓→"}, {"cancel", "put back"}, {"undo", "undo"}, {"hint", "hint"}, {0}};
static const KeyHint ONE_JUMP_KEYS[] = {
    {"tap", "jump"}, {"cancel", "put back"}, {"undo", "undo"}, {"hint", "hint"}, {0}};

static const KeyHint *keys_now(const Context *context) {
  Jump jump;
  if (context->pointer.is_holding && context->pointer.purpose == HELD_TO_JUMP)
    return held_peg_has_one_jump(context, &jump) ? ONE_JUMP_KEYS : HOLDING_KEYS;
  if (context->is_autoplaying)
    return AUTOPLAY_KEYS;
  if (jump_construction_shown(context->game))
    return CONSTRUCTION_KEYS;
  if (is_game_to_reach(context->game))
    return SOLDIERS_KEYS;
  return context->game->puzzle ? PUZZLE_KEYS : PLAYING_KEYS;
}

static void status(const Game *game, Facts *facts) {
  const JumpState *state = game->state;
  add_facts_of_pegs(jump_position(state), game->place.depth, jump_move_count(game).moves, facts);
  add_soldier_facts(game, facts);
  add_facts_of_rules(jump_position(state), state->is_stuck, facts);
}

static void sum_up(const Game *game, Facts *rows) {
  facts_add(rows, "Jumps", "%" PRId64, game->place.depth);
  if (soldiers_par(game))
    facts_add(rows, "Soldiers", "%" PRId64 ", par %d", soldiers_used(game), soldiers_par(game));
}

static void tally(const Game *game, GString *out) {
  enum { MOST_JUMPS_TO_COUNT_MOVES = 1000 /* at every frame */ };
  int64_t jumps = game->place.depth;
  int64_t moves = jumps <= MOST_JUMPS_TO_COUNT_MOVES ? jump_move_count(game).moves : jumps;
  if (moves != jumps && !jump_construction_shown(game) && !game->is_from_lesson)
    g_string_append_printf(out, "move %" PRId64 "   ", moves);
  g_string_append_printf(out, "jump %" PRId64, game->place.depth);
  if (game_length(game) > game->place.depth)
    g_string_append_printf(out, "/%" PRId64, game_length(game));
  position_tally(jump_position(game->state), g_string_append(out, "   "));
}

/* Also on a projector, where its reasons matter more than large counts. */
static bool has_plan_panel(const Context *context, Layout layout) {
  return plan_is_shown(context) && layout.panel.width && !context->as_text &&
         !context->has_open_question;
}

static void arrange(const Context *context, Layout *layout) {
  if (!has_plan_panel(context, *layout))
    jump_arrange_panel(context, layout);
}

static Framing framing(const void *data) {
  const JumpState *state = data;
  return position_framing(jump_position(state), state->survey);
}

static void draw_scene(const Context *context, Scene *scene) {
  const JumpState *state = context->game->state;
  if (plan_is_shown(context)) {
    plan_scene_as_allowed(context, scene);
    add_goal(jump_position(state), scene);
  } else {
    surveyed_position_scene(jump_position(state), state->survey, display_options(context), scene);
  }
  if (!context->as_text && has_lettered_names(state->lettered))
    scene->lettered = box_of(state->lettered);
  tint_by_trial(state, scene);
  add_soldiers_to_scene(context, scene);
  add_overlays(context, scene);
  if (!context->as_text)
    add_trial_example(&state->trial, scene);
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  if (has_plan_panel(context, layout))
    draw_plan_panel(context, camera, layout.panel, canvas);
  else
    jump_draw_panel(context, camera, layout, canvas);
}

static Box cursor_range(const void *data) {
  const JumpState *state = data;
  return box_of(jump_position(state)->squares ? state->lettered : RECT_ALL);
}

static bool parse_point(const void *state, const char **text, Point *point, GError **error) {
  return scan_point_or_square(text, ((const JumpState *)state)->lettered, point, error);
}

/* The position is on the guide, or is the start and a full block. */
static bool show_construction(void *state, const Context *context, void *data, Response *response,
                              GError **error) {
  jump_find_guide(state);
  lay_construction(state, response);
  response_refocus(response);
  response_hide_cursor(response);
  return true;
}

static bool run_construct(void *data, const Context *context, const Arguments *arguments,
                          Response *response, GError **error) {
  JumpState *state = data;
  jump_find_guide(state);
  if (!state->guide.construction && rect_is_empty(state->first_block))
    return refuse(
        error,
        "the construction needs a full block on the infinite board; solve works from anywhere");
  int64_t depth = state->guide.construction ? context->game->place.depth - state->guide.strayed : 0;
  if (depth != context->game->place.depth) {
    response_seek(response, depth);
    response_say(response, INK_PLAIN,
                 "Back to jump %" PRId64
                 ", the last on the construction. Your line is kept as a variation.",
                 depth);
  }
  response_continue(response, show_construction, NULL);
  return true;
}

typedef enum { BY_TRIPLE, BY_STRIP } Stride;

/* Goes to the next or the last boundary, given those around the jump that would be passed. */
static bool skip(const Context *context, const char *text, Stride stride, Response *response,
                 GError **error) {
  const Game *game = context->game;
  const Guide *guide = &((const JumpState *)game->state)->guide;
  bool backwards = scan_word(&text, "back");
  if (!at_end(text))
    return fail(error, "the only argument is \"back\"");
  const Construction *construction = jump_construction_shown(game);
  if (!construction)
    return refuse(error, "this steps through the construction; %s lays it ahead",
                  context_key_for(context, "construct"));
  int64_t passed = backwards ? guide->played - 1 : guide->played;
  if (passed < 0 || passed >= line_length(construction->line))
    return refuse(error, "this is the %s of the construction", backwards ? "start" : "end");
  const Stage *stage =
      construction_stage(construction, construction_stage_at(construction, passed));
  int64_t first = stage->first, end = stage->end;
  if (stride == BY_TRIPLE) {
    first = passed - (passed - stage->first) % JUMPS_IN_TRIPLE;
    end = MIN(first + JUMPS_IN_TRIPLE, stage->end);
  }
  response_seek(response, game->place.depth + (backwards ? first : end) - guide->played);
  return true;
}

static bool run_triple(void *state, const Context *context, const Arguments *arguments,
                       Response *response, GError **error) {
  return skip(context, arguments->text, BY_TRIPLE, response, error);
}

static bool run_strip(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  return skip(context, arguments->text, BY_STRIP, response, error);
}

static bool run_colours(void *state, const Context *context, const Arguments *arguments,
                        Response *response, GError **error) {
  end_trial(state);
  if (is_game_to_reach(context->game) && !context->in_lesson)
    response_say(response, INK_PLAIN,
                 "The colours say nothing about this goal; %s shows the weights.",
                 context_key_for(context, "weights"));
  if (context_setting(context, &SETTING_COLOURS) &&
      context_setting(context, &SETTING_COLOURING) == NO_COLOURING)
    response_set(response, &SETTING_COLOURING, COLOURING_SUM);
  return true;
}

static bool run_colouring(void *state, const Context *context, const Arguments *arguments,
                          Response *response, GError **error) {
  end_trial(state);
  response_set(response, &SETTING_COLOURS,
               context_setting(context, &SETTING_COLOURING) != NO_COLOURING);
  return true;
}

static bool run_weights(void *state, const Context *context, const Arguments *arguments,
                        Response *response, GError **error) {
  if (is_game_to_reach(context->game))
    end_trial(state);
  else if (context_setting(context, &SETTING_WEIGHTS) && !context->in_lesson)
    response_say(
        response, INK_PLAIN,
        "The weights show when the goal is to reach a square or a row, as in \"new soldiers 4\".");
  return true;
}

static bool run_edit(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error) {
  start_game_from(&EDITOR, *jump_position(state), response);
  return true;
}

static const GameCommand COMMANDS[] = {
    {{"cycle", "[back]", "Go to the next peg that can jump", .words = "back"}, run_cycle},
    {{"remove", "[(X,Y) (X,Y)]", "Take the three pegs between two ends, in three jumps"},
     run_remove},
    {{"random", "[K]", "Play a random jump, or K of them"}, run_random},
    {{"finish", "SQUARE|none", "Set the square for the last peg", ALSO_IN_FILES, "none"},
     run_finish},
    {{"nudge", NULL, "Hint by degrees: whether it can be won, which peg, the jump"}, run_nudge},
    {{"fewest", NULL, "Lay ahead the win of fewest moves that can be found"}, run_fewest},
    {{"impossible", NULL, "Claim that the start cannot be won"}, run_impossible},
    {{"choose", "[BOARD]", "Choose the hole and the finish on a classic board",
      .words = CLASSIC_BOARDS},
     run_choose},
    {{"blunder", NULL, "Go back to the last position with a known win"}, run_blunder},
    {{"construct", NULL, "Lay the official construction ahead"}, run_construct},
    {{"triple", "[back]", "Step through the construction by a triple", .words = "back"},
     run_triple},
    {{"strip", "[back]", "Step through the construction by a strip", .words = "back"}, run_strip},
    {{"plan", NULL, "Show the construction as numbered triples", .setting = &SETTING_PLAN}},
    {{"colours", NULL, "Show the colouring on the board", .alias = "colors",
      .setting = &SETTING_COLOURS},
     run_colours},
    {{"colouring", NULL, "Choose the colouring", .alias = "coloring",
      .setting = &SETTING_COLOURING},
     run_colouring},
    {{"try", "[COLOURING|off]", "Test your own colouring, such as (2x+y) mod 3", .words = "off"},
     run_try},
    {{"counts", NULL, "Show the colour counts", .setting = &SETTING_COUNTS}},
    {{"parities", NULL, "Say whether each count is odd or even", .setting = &SETTING_PARITIES}},
    {{"invariant", NULL, "Colour empty squares, and list the counts jump by jump",
      .setting = &SETTING_INVARIANT}},
    {{"verdicts", NULL, "Say what is possible and what is not", .setting = &SETTING_VERDICTS}},
    {{"coach", NULL, "Show the verdict after every jump", .setting = &SETTING_COACH}},
    {{"marks", NULL, "Mark each legal jump as winning, losing or unknown",
      .setting = &SETTING_MARKS}},
    {{"finishes", NULL, "Find the squares where the last peg can be left",
      .setting = &SETTING_FINISHES}},
    {{"weights", NULL, "Weigh the pegs against a goal to reach", .setting = &SETTING_WEIGHTS},
     run_weights},
    {{"edit", NULL, "Change this position in the editor"}, run_edit},
    {{"export", "FORMAT [OPTIONS] FILE", "Write a handout as pdf, png, svg or tikz; or text",
      NOT_IN_LESSONS | TAKES_FILE | FOR_ANY_GAME, EXPORT_WORDS},
     run_export_command},
    {{0}},
};

const GameKind JUMP_GAME = {
    .name = "jump",
    .title = "The jump game",
    .example = "english",
    .rules_of = jump_rules,
    .controls = "{tap} picks up a peg; then an arrow jumps.",
    .move_help = "(0,1) -> (0,-1)",
    .free = jump_state_free,
    .parse = jump_parse,
    .format = jump_move_format,
    .play = jump_play,
    .unplay = jump_unplay,
    .runs = &JUMP_RUNS,
    .refresh = jump_refresh,
    .status = status,
    .states = "playing|stuck|won",
    .may_come_true = jump_may_come_true,
    .tally = tally,
    .narrate = narrate_with_trial,
    .sum_up = sum_up,
    .digest = jump_digest,
    .name_points = jump_name_points,
    .has_overview = true,
    .shows_motion = true,
    .arrange = arrange,
    .framing = framing,
    .sight = jump_sight,
    .draw_scene = draw_scene,
    .draw_panel = draw_panel,
    .keys_now = keys_now,
    .cursor_range = cursor_range,
    .parse_point = parse_point,
    .focus = jump_focus,
    .touch = jump_touch,
    .push = jump_push,
    .move_name = "jump",
    .consult = jump_consult,
    .watch = jump_watch,
    .commands = COMMANDS,
};
