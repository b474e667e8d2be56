/* The editor is a game of its own whose moves place and remove pegs, so it has undo and autosave.
 */
#include "base/text.h"
#include "formats/notation.h"
#include "games/jump/look.h"
#include "games/jump/start.h"
#include "pegs/board_queries.h"
#include "session/command.h"

typedef enum { EDIT_PLACE, EDIT_ERASE } EditKind;

static const char *const VERBS[] = {[EDIT_PLACE] = "put", [EDIT_ERASE] = "erase"};

static Rect area_of(const Move *move) {
  return rect_between(square_of(move->from), square_of(move->to));
}

static bool parse(const void *data, const char **text, const Move *previous, Move *move,
                  GError **error) {
  const JumpState *state = data;
  Rect area;
  move->kind = scan_word(text, VERBS[EDIT_ERASE]) ? EDIT_ERASE : EDIT_PLACE;
  if ((move->kind == EDIT_PLACE && !scan_word(text, VERBS[EDIT_PLACE])) ||
      !scan_rect(*text, state->lettered, &area, error))
    return false;
  move->from = (Point){area.left, area.bottom};
  move->to = (Point){area.right, area.top};
  *text = "";
  return true;
}

static void format(const Move *move, GString *out) {
  g_string_append_printf(out, "%s " POINT_FORMAT, VERBS[move->kind], POINT_PARTS(move->from));
  if (!point_equal(move->from, move->to))
    g_string_append_printf(out, " " POINT_FORMAT, POINT_PARTS(move->to));
}

static void fill_runs(Board *pegs, const GArray *runs) {
  for (guint i = 0; i < runs->len; i++)
    board_fill(pegs, g_array_index(runs, Rect, i));
}

static void unplay(void *data, const Move *move) {
  JumpState *state = data;
  g_autoptr(GArray) before = g_ptr_array_steal_index(state->undo, state->undo->len - 1);
  board_clear(state->position.pegs, area_of(move));
  fill_runs(state->position.pegs, before);
  state->known_stuck = false;
}

static bool play(void *data, const Move *move, GError **error) {
  JumpState *state = data;
  Position *position = &state->position;
  g_ptr_array_add(state->undo, board_runs(position->pegs, area_of(move)));
  state->known_stuck = false;
  if (move->kind == EDIT_ERASE) {
    board_clear(position->pegs, area_of(move));
    return true;
  }
  g_autoptr(GArray) squares =
      position->squares ? board_runs(position->squares, area_of(move)) : NULL;
  if (squares)
    fill_runs(position->pegs, squares);
  if (squares ? squares->len || refuse(error, "that is off the board")
              : fill_within_limits(position->pegs, area_of(move), error))
    return true;
  unplay(state, move);
  return false;
}

static bool touch(Session *session, Point point, GError **error) {
  const JumpState *state = session->game->state;
  Point corner = session->view.holding ? session->view.held : point;
  EditKind kind = board_has(state->position.pegs, square_of(corner)) ? EDIT_ERASE : EDIT_PLACE;
  session->view.holding = false;
  return session_play(session, &(Move){.kind = (int)kind, .from = corner, .to = point}, error);
}

static void draw(Session *session, Scene *scene) {
  const JumpState *state = session->game->state;
  int64_t pegs = board_count(state->position.pegs);
  g_string_printf(scene->tally, "%" PRId64 " peg%s", pegs, plural(pegs));
  if (scene->tally_only)
    return;
  Look look = look_of(session);
  draw_panel(session, scene, look);
  draw_board(session, scene, look);
  if (!scene->as_text)
    view_draw_cursor(&session->view, scene->canvas);
}

static void narrate(const Session *session, GString *out) {
  const JumpState *state = session->game->state;
  Point held = session->view.held;
  if (session->view.holding)
    g_string_append_printf(out,
                           "One corner is " POINT_FORMAT
                           ". Go to the opposite corner and press Enter to %s the rectangle.",
                           POINT_PARTS(held),
                           board_has(state->position.pegs, square_of(held)) ? "clear" : "fill");
}

static bool advise(const void *state, Move *move, GString *why) {
  g_string_append(why, "The editor gives no hints; play the position first.");
  return false;
}

static bool run_corner(Session *session, const char *arguments, GError **error) {
  session->view.held = session->view.cursor;
  session->view.holding = true;
  return true;
}

static bool run_play(Session *session, const char *arguments, GError **error) {
  const JumpState *state = session->game->state;
  g_auto(Position) position = position_copy(&state->position);
  if (!board_count(position.pegs))
    return refuse(error, "there are no pegs to play with");
  if (*arguments && !position_set_finish(&position, arguments, error))
    return false;
  session_adopt(session, jump_game_of(&JUMP_GAME, position));
  position = (Position){0};
  return true;
}

static const Command COMMANDS[] = {
    {"corner", NULL, "Begin a rectangle to fill, or to clear if it begins on a peg",
     .run = run_corner},
    {"play", "[(X,Y)]", "Play this position, perhaps with a square to finish on", .run = run_play},
    {0},
};

static const KeyHint KEYS[] = {{"←↑↓→", "move"}, {"pick", "peg on/off"}, {"corner", "rectangle"},
                               {"play", "play"}, {"undo", "undo"},       {0}};

const GameKind EDITOR = {
    .name = "editor",
    .title = "The editor",
    .rules = "Set up a position, then play it.",
    .controls = "Enter or a click places or removes a peg. For a rectangle, press v at one corner "
                "and Enter at the other.",
    .move_help = "put (0,0) (3,2), or erase (1,1)",
    .free = jump_state_free,
    .parse = parse,
    .format = format,
    .play = play,
    .unplay = unplay,
    .status = jump_status,
    .narrate = narrate,
    .draw = draw,
    .on_lattice = true,
    .cursor_range = jump_cursor_range,
    .parse_point = jump_parse_point,
    .touch = touch,
    .advise = advise,
    .commands = COMMANDS,
    .keys = KEYS,
};
