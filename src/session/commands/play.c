/* Making moves, and asking for them. */
#include "session/commands/groups.h"
#include "session/dispatch.h"
#include "session/lesson/taking_part.h"
#include "session/requests.h"

static bool run_move(Session *session, const Call *call, GError **error) {
  return core_play_line(session, call->typed, error);
}

static bool read_point(const Game *game, const char *text, Point *point, const char *usage,
                       GError **error) {
  if (game->kind->parse_point && !game->kind->parse_point(game->state, &text, point, error))
    return false;
  bool is_read = game->kind->parse_point || scan_point(&text, point);
  if (!is_read || !at_end(text))
    return fail(error, "usage: %s", usage);
  return true;
}

static bool push_held_piece(Session *session, Author author, Point direction, GError **error) {
  HookCall hook = hook_call_new(session);
  bool accepted = session->game->kind->push(&hook.context, direction, &hook.response, error);
  return carry_out(session, author, &hook, accepted, error);
}

static bool run_cursor(Session *session, const Call *call, GError **error) {
  Point point, direction;
  if (scan_direction(call->text, &direction)) {
    if (session->pointer.is_holding && session->game->kind->push)
      return push_held_piece(session, call->author, direction, error);
    /* In the overview a step is a pixel. */
    int64_t stride = MAX(session->camera.scale, 1);
    point = session->pointer.cursor;
    point = (Point){point.x + direction.x * stride, point.y + direction.y * stride};
  } else if (!read_point(session->game, call->text, &point, "cursor up|down|left|right|(X,Y)",
                         error)) {
    return false;
  }
  core_point_to(session, point);
  return true;
}

static bool touch(Session *session, const Call *call, Gesture gesture, GError **error) {
  Point point = session->pointer.cursor;
  if (*call->text && !read_point(session->game, call->text, &point, "pick [(X,Y)]", error))
    return false;
  core_point_to(session, point);
  core_stop(session, STOP_AUTOPLAY);
  point = session->pointer.cursor;
  /* In the overview one piece cannot be told from the next. */
  if (session->camera.zoom < ZOOM_COMPACT && call->author.kind == BY_PLAYER) {
    camera_close_in(&session->camera, point);
    return true;
  }
  HookCall hook = hook_call_new(session);
  hook.context.gesture = gesture;
  bool accepted = session->game->kind->touch(&hook.context, point, &hook.response, error);
  return carry_out(session, call->author, &hook, accepted, error);
}

static bool run_pick(Session *session, const Call *call, GError **error) {
  return touch(session, call, GESTURE_PICK, error);
}

static bool run_tap(Session *session, const Call *call, GError **error) {
  /* The player cannot have aimed at a position that is still changing, or at a hidden cursor. */
  bool is_blind =
      session->autoplay.state == AUTOPLAY_RUNNING || (!*call->text && !session->pointer.is_shown);
  if (is_blind)
    return touch(session, call, GESTURE_PICK, error);
  return touch(session, call, *call->text ? GESTURE_CLICK : GESTURE_ENTER, error);
}

static void end_detour(Session *session) {
  if (game_length(session->game))
    core_say(session, INK_PLAIN, "Back at your game. The one you left is under Earlier games.");
  core_go_back_to_waiting_game(session);
}

static bool run_cancel(Session *session, const Call *call, GError **error) {
  bool has_nothing_to_stop =
      !session->pointer.is_holding && session->autoplay.state == AUTOPLAY_STOPPED;
  if (session->waiting_game && session->game->kind->is_detour && session->on_screen &&
      has_nothing_to_stop) {
    end_detour(session);
    return true;
  }
  /* The coach's searches would only start again. */
  bool is_waiting = jobs_activity(&session->jobs);
  if (is_waiting)
    core_say(session, INK_PLAIN, "Cancelled.");
  core_stop(session, is_waiting ? STOP_ALL : STOP_ALL & ~STOP_THINKING);
  return true;
}

static bool run_hint(Session *session, const Call *call, GError **error) {
  core_stop(session, STOP_AUTOPLAY);
  if (call->author.kind == BY_PLAYER && lesson_give_hint(session))
    return true;
  return ask_for_hint(session, call->author, error);
}

static bool run_solve(Session *session, const Call *call, GError **error) {
  core_stop(session, STOP_AUTOPLAY);
  if (g_str_equal(call->text, "--fewest") || g_str_equal(call->text, "fewest"))
    return dispatch_line(session, call->author, "fewest", error);
  if (*call->text)
    return fail(error, "usage: solve [--fewest]");
  return ask_for_plan(session, call->author, error);
}

static bool run_computer(Session *session, const Call *call, GError **error) {
  core_let_computer_move(session);
  return true;
}

const SessionCommand PLAY_COMMANDS[] = {
    {{"move", "MOVES", "Play a move or a chain; the word may be left out", ALSO_IN_FILES,
      .alias = "jump"},
     run_move},
    {{"cursor", "WHERE", "Move the cursor up, down, left, right or to (X,Y)",
      .words = "up|down|left|right"},
     run_cursor},
    {{"pick", "[(X,Y)]", "Pick up, put down or choose, at the cursor or a square"}, run_pick},
    {{"tap", "[(X,Y)]", "The same, but make a jump if only one can be meant"}, run_tap},
    {{"cancel", NULL, "Put back what is held, stop autoplay, stop thinking"}, run_cancel},
    {{"hint", NULL, "Show the next move of a plan"}, run_hint},
    {{"solve", "[--fewest]", "Lay a whole plan ahead, to step through or autoplay",
      .words = "--fewest"},
     run_solve},
    {{"computer", NULL, "Which side it takes in games for two", .setting = &SETTING_COMPUTER},
     run_computer},
    {{"idea", NULL, "Show the idea behind a side game as you play", .setting = &SETTING_IDEA}},
    {{0}},
};
