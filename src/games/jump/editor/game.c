/* The editor is a game of its own whose moves are edits, so it has undo and autosave. */
#include "formats/goals.h"
#include "formats/notation.h"
#include "game/digest.h"
#include "games/jump/editor/edit_text.h"
#include "games/jump/editor/handover.h"
#include "games/jump/editor/tools.h"
#include "games/jump/editor/view.h"
#include "games/jump/moves.h"
#include "games/jump/view/digest.h"
#include "games/jump/view/narration.h"
#include "games/jump/view/status.h"

static const Position *position_of(const void *state) {
  return &((const Draft *)state)->position;
}

static void status(const Game *game, Facts *facts) {
  g_autoptr(GArray) jumps = position_jumps(position_of(game->state), RECT_ALL, 1);
  add_facts_of_pegs(position_of(game->state), 0, 0, facts);
  add_facts_of_rules(position_of(game->state), !jumps->len, facts);
}

static void tally(const Game *game, GString *out) {
  position_tally(position_of(game->state), out);
}

static Digest digest(const Game *game) {
  GString *result = g_string_new("in the editor, with ");
  tally(game, result);
  return (Digest){.result = g_string_free(result, false),
                  .thumbnail = position_thumbnail(position_of(game->state), game)};
}

static Box cursor_range(const void *state) {
  return box_of(RECT_ALL);
}

static bool parse_point(const void *state, const char **text, Point *point, GError **error) {
  return scan_point_or_square(text, ((const Draft *)state)->lettered, point, error);
}

static void name_points(const void *state, GString *text) {
  name_squares_in(((const Draft *)state)->lettered, text);
}

static bool advise(const void *state, Move *move, GString *why) {
  g_string_append(why, "The editor gives no hints; play the position first.");
  return false;
}

static bool run_play(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error) {
  Position position = *position_of(state);
  if (!board_count(position.pegs))
    return refuse(error, "there are no pegs to play with");
  if (*arguments->text) {
    /* The position is borrowed, and a finish needs no clearing. */
    position.goal = (Goal){GOAL_ONE_PEG};
    if (!position_set_finish(&position, arguments->text, error))
      return false;
  }
  start_game_from(&JUMP_GAME, position, response);
  return true;
}

/* These edits are commands too, so that they have help, completion and keys. */
static bool play_edit(const char *verb, const Arguments *arguments, Response *response) {
  g_autofree char *line = g_strjoin(" ", verb, arguments->text, NULL);
  response_play_line(response, line);
  return true;
}

static bool run_edges(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  return play_edit("edges", arguments, response);
}

static bool run_goal(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error) {
  return play_edit("goal", arguments, response);
}

static bool run_finish(void *state, const Context *context, const Arguments *arguments,
                       Response *response, GError **error) {
  return play_edit("goal finish", arguments, response);
}

static const GameCommand COMMANDS[] = {
    {{"tool", "[NAME|back]", "Choose what to place: pegs, squares, finish, reach, row or pattern",
      .words = TOOL_WORDS "|back"},
     run_tool},
    {{"corner", "[copy]", "Begin a rectangle to fill, or to clear if its corner is filled",
      .words = "copy"},
     run_corner},
    {{"edges", "[on|off|(X,Y) (X,Y)]", "Make the board bounded or infinite", ALSO_IN_FILES,
      "on|off"},
     run_edges},
    {{"goal", "GOAL", "Set it: none, finish SQUARE, reach SQUARE, reach row Y or leave SQUARES",
      ALSO_IN_FILES, "none|finish|reach|row|leave"},
     run_goal},
    {{"finish", "SQUARE|none", "Set the square for the last peg", ALSO_IN_FILES, "none"},
     run_finish},
    {{"play", "[(X,Y)]", "Play this position, perhaps with a square to finish on"}, run_play},
    {{0}},
};

const GameKind EDITOR = {
    .name = "editor",
    .title = "The editor",
    .example = "editor",
    .rules = "Set up a position, then play it.",
    .controls =
        "{tap} or a click places or removes a peg. For a rectangle, drag, or press {corner} at "
        "one corner. {tool} changes the tool.",
    .move_help = "put (0,0) (3,2), erase (1,1), add (4,0) or cut (0,0)",
    .is_detour = true,
    .free = draft_free,
    .parse = edit_parse,
    .format = edit_format,
    .play = draft_play,
    .unplay = draft_unplay,
    .refresh = draft_refresh,
    .status = status,
    .states = "playing|stuck|won",
    .tally = tally,
    .narrate = editor_narrate,
    .digest = digest,
    .name_points = name_points,
    .has_overview = true,
    .arrange = editor_arrange,
    .framing = editor_framing,
    .sight = editor_sight,
    .draw_scene = editor_draw_scene,
    .draw_panel = editor_draw_panel,
    .keys_now = editor_keys,
    .cursor_range = cursor_range,
    .parse_point = parse_point,
    .touch = touch_with_tool,
    .drag = "corner copy",
    .advise = advise,
    .commands = COMMANDS,
};
