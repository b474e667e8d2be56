/* The jump game as the engine sees it, with its own commands. */
#include "base/text.h"
#include "games/jump/advice.h"
#include "games/jump/export.h"
#include "games/jump/look.h"
#include "games/jump/pointer_input.h"
#include "games/jump/start.h"
#include "session/command.h"

static const KeyHint PLAYING_KEYS[] = {
    {"←↑↓→", "move"},      {"pick", "pick"}, {"undo", "undo"},           {"hint", "hint"},
    {"prompt", "command"}, {"redo", "redo"}, {"cycle", "next peg"},      {"colours", "colours"},
    {"zoom in", "zoom"},   {"fit", "fit"},   {"projector", "projector"}, {0}};
static const KeyHint CONSTRUCTION_KEYS[] = {{"step", "next"},
                                            {"back", "back"},
                                            {"triple", "triple"},
                                            {"strip", "strip"},
                                            {"autoplay", "auto"},
                                            {"speed faster", "faster"},
                                            {"speed slower", "slower"},
                                            {"pick", "take over"},
                                            {"fit", "fit"},
                                            {0}};
static const KeyHint AUTOPLAY_KEYS[] = {{"autoplay", "pause"},
                                        {"speed faster", "faster"},
                                        {"speed slower", "slower"},
                                        {"zoom in", "zoom"},
                                        {"fit", "fit"},
                                        {0}};

static void draw(Session *session, Scene *scene) {
  const Game *game = session->game;
  JumpState *state = game->state;
  int64_t pegs = board_count(state->position.pegs), length = game_length(game);
  g_string_printf(scene->tally, "jump %" PRId64, game->place.depth);
  if (length > game->place.depth)
    g_string_append_printf(scene->tally, "/%" PRId64, length);
  g_string_append_printf(scene->tally, "   %" PRId64 " peg%s", pegs, plural(pegs));
  if (scene->tally_only)
    return;
  bool is_demonstration = jump_construction_shown(game);
  scene->keys = session->autoplay.running ? AUTOPLAY_KEYS
                : is_demonstration        ? CONSTRUCTION_KEYS
                                          : PLAYING_KEYS;
  Look look = look_of(session);
  draw_panel(session, scene, look);
  draw_board(session, scene, look);
  draw_overlays(session, scene, look);
  if (!scene->as_text && session->view.shows_cursor)
    view_draw_cursor(&session->view, scene->canvas);
}

/* After a jump, where it landed; in the construction, the peg that jumps next. */
static bool focus(const Game *game, Point *point) {
  Move move;
  if (jump_construction_shown(game) && game->place.depth < game_length(game))
    *point = game_move_at(game, game->place.depth).from;
  else if (game_last_move(game, &move))
    *point = move.to;
  else if (game_length(game))
    *point = game_move_at(game, 0).from;
  else
    *point = point_of(jump_first_square(game->state));
  return true;
}

static bool run_construct(Session *session, const char *arguments, GError **error) {
  Game *game = session->game;
  JumpState *state = game->state;
  jump_find_guide(state);
  if (!state->guide.construction) {
    Place place = game->place;
    game_seek(game, 0);
    jump_find_guide(state);
    if (!state->guide.construction) {
      game_goto(game, place);
      return refuse(
          error,
          "the construction needs a full block on the infinite board; solve works from anywhere");
    }
  }
  if (state->guide.strayed) {
    game_seek(game, game->place.depth - state->guide.strayed);
    session_say(session, INK_PLAIN,
                "Back to jump %" PRId64
                ", the last on the construction. Your line is kept as a variation.",
                game->place.depth);
  }
  lay_construction(session);
  game->position_changes++;
  session->view.shows_cursor = false;
  return true;
}

/* Goes to the next or the last boundary, given those around the jump that would be passed. */
static bool skip(Session *session, const char *arguments, bool by_stage, GError **error) {
  Game *game = session->game;
  const Guide *guide = &((JumpState *)game->state)->guide;
  bool back = scan_word(&arguments, "back");
  if (!at_end(arguments))
    return fail(error, "the only argument is \"back\"");
  const Construction *construction = jump_construction_shown(game);
  if (!construction)
    return refuse(error, "this steps through the construction; %s lays it ahead",
                  session_key_for(session, "construct"));
  int64_t index = guide->played - back;
  if (index < 0 || index >= line_length(construction->line))
    return refuse(error, "this is the %s of the construction", back ? "start" : "end");
  const Stage *stage = construction_stage(construction, construction_stage_at(construction, index));
  int64_t first = by_stage ? stage->first : index - (index - stage->first) % 3;
  int64_t end = by_stage ? stage->end : MIN(first + 3, stage->end);
  session->autoplay.running = false;
  game_seek(game, game->place.depth + (back ? first : end) - guide->played);
  return true;
}

static bool run_triple(Session *session, const char *arguments, GError **error) {
  return skip(session, arguments, false, error);
}

static bool run_strip(Session *session, const char *arguments, GError **error) {
  return skip(session, arguments, true, error);
}

static bool run_colours(Session *session, const char *value, GError **error) {
  if (g_str_equal(value, "on") && setting_is(session, "colouring", "none"))
    setting_set(session, "colouring", "x+y");
  return true;
}

static bool run_colouring(Session *session, const char *value, GError **error) {
  setting_set(session, "colours", g_str_equal(value, "none") ? "off" : "on");
  return true;
}

static bool run_edit(Session *session, const char *arguments, GError **error) {
  const JumpState *state = session->game->state;
  session_adopt(session, jump_game_of(&EDITOR, position_copy(&state->position)));
  return true;
}

static const Command COMMANDS[] = {
    {"cycle", "[back]", "Go to the next peg that can jump", .run = jump_cycle, .words = "back"},
    {"remove", "[(X,Y) (X,Y)]", "Take the three pegs between two ends, in three jumps",
     .run = jump_remove},
    {"random", "[K]", "Play a random jump, or K of them", .run = jump_at_random},
    {"blunder", NULL, "Go back to the last position with a known win", .run = jump_find_blunder},
    {"construct", NULL, "Lay the official construction ahead", .run = run_construct},
    {"triple", "[back]", "Step through the construction by a triple", .run = run_triple,
     .words = "back"},
    {"strip", "[back]", "Step through the construction by a strip", .run = run_strip,
     .words = "back"},
    {"colours", NULL, "Letter and colour the pegs", .run = run_colours, .choices = "on|off"},
    {"colouring", NULL, "Choose the colouring", .run = run_colouring,
     .choices = "x+y|x-y|chessboard|none"},
    {"counts", NULL, "Show the colour counts", .choices = "on|off"},
    {"invariant", NULL, "Colour empty squares, and list the counts jump by jump",
     .choices = "off|on"},
    {"verdicts", NULL, "Say what is possible and what is not", .choices = "on|off"},
    {"coach", NULL, "Show the verdict after every jump", .choices = "off|on"},
    {"marks", NULL, "Mark each legal jump as winning, losing or unknown", .choices = "off|on"},
    {"finishes", NULL, "Mark the squares where the last peg may stand", .choices = "off|on"},
    {"edit", NULL, "Change this position in the editor", .run = run_edit},
    {"export", "FORMAT [OPTIONS] FILE", "Write text, svg, tikz, rle or tatham; or a handout",
     .run_words = jump_export_command,
     .words = "text|svg|tikz|rle|tatham|--steps=jump|--steps=triple|--worksheet|--key|--no-colours|"
              "--force",
     .flags = NOT_IN_LESSONS | TAKES_FILE},
    {0},
};

const GameKind JUMP_GAME = {
    .name = "jump",
    .title = "The jump game",
    .example = "english",
    .rules = "Leave one peg. A peg jumps over a neighbour to the empty square beyond, and the "
             "neighbour is removed.",
    .controls = "Enter picks up a peg; then an arrow jumps.",
    .move_help = "(0,1) -> (0,-1)",
    .free = jump_state_free,
    .parse = jump_parse,
    .format = jump_move_format,
    .play = jump_play,
    .unplay = jump_unplay,
    .runs = &JUMP_RUNS,
    .status = jump_status,
    .narrate = jump_narrate,
    .draw = draw,
    .on_lattice = true,
    .cursor_range = jump_cursor_range,
    .parse_point = jump_parse_point,
    .focus = focus,
    .touch = jump_touch,
    .push = jump_push,
    .consult = jump_consult,
    .watch = jump_watch,
    .commands = COMMANDS,
    .keys = PLAYING_KEYS,
};
