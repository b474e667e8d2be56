/* Making moves, and asking for them. */
#include "base/text.h"
#include "session/command.h"

enum { LONGEST_PLAN = 10000 };

static bool run_jump(Session *session, const char *arguments, GError **error) {
  if (!record_play_line(session->game, arguments, error))
    return false;
  session->autoplay.running = false;
  session_let_computer_move(session);
  return true;
}

static Point clamped(const Session *session, Point point) {
  const Game *game = session->game;
  Box range = game->kind->cursor_range(game->state);
  return (Point){CLAMP(point.x, range.low.x, range.high.x),
                 CLAMP(point.y, range.low.y, range.high.y)};
}

static bool read_point(const Game *game, const char *text, Point *point, const char *usage,
                       GError **error) {
  if (game->kind->parse_point && !game->kind->parse_point(game->state, &text, point, error))
    return false;
  bool is_read = game->kind->parse_point || scan_point(&text, point);
  return (is_read && at_end(text)) || fail(error, "usage: %s", usage);
}

static bool run_cursor(Session *session, const char *arguments, GError **error) {
  View *view = &session->view;
  Point point;
  if (scan_direction(arguments, &point)) {
    if (view->holding && session->game->kind->push)
      return session->game->kind->push(session, point, error);
    int64_t stride = view->zoom < ZOOM_COMPACT ? view->scale : 1;
    point = (Point){view->cursor.x + point.x * stride, view->cursor.y + point.y * stride};
  } else if (!read_point(session->game, arguments, &point, "cursor up|down|left|right|(X,Y)",
                         error)) {
    return false;
  }
  view_point_to(view, clamped(session, point));
  return true;
}

static bool run_pick(Session *session, const char *arguments, GError **error) {
  View *view = &session->view;
  Point point = view->cursor;
  if (*arguments && !read_point(session->game, arguments, &point, "pick [(X,Y)]", error))
    return false;
  view_point_to(view, clamped(session, point));
  session->autoplay.running = false;
  if (view->zoom >= ZOOM_COMPACT || session->author != BY_PLAYER)
    return session->game->kind->touch(session, view->cursor, error);
  view->zoom = ZOOM_USUAL;
  view->fitted = FIT_NONE;
  view->centre = view->cursor;
  return true;
}

static bool run_cancel(Session *session, const char *arguments, GError **error) {
  if (jobs_activity(&session->jobs)) {
    jobs_cancel(&session->jobs);
    session_say(session, INK_PLAIN, "Cancelled.");
  }
  session->autoplay.running = session->autoplay.when_laid = false;
  session->view.holding = session->has_hint = false;
  return true;
}

static bool run_hint(Session *session, const char *arguments, GError **error) {
  const Game *game = session->game;
  session->autoplay.running = session->autoplay.when_laid = false;
  if (game->kind->consult)
    return game->kind->consult(session, false, error);
  g_autoptr(GString) why = g_string_new("");
  Move move = {0};
  if (game->kind->advise(game->state, &move, why))
    session_offer_hint(session, &move, why->str);
  else
    session_say(session, INK_PLAIN, "%s", why->str);
  return true;
}

bool lay_plan(Session *session, GError **error) {
  Game *game = session->game;
  if (game->kind->consult)
    return game->kind->consult(session, true, error);
  g_autoptr(GString) why = g_string_new("");
  int64_t depth = game->place.depth;
  for (int count = 0; count < LONGEST_PLAN; count++) {
    Move move = {0};
    if (!game->kind->advise(game->state, &move, g_string_truncate(why, 0)) ||
        !game_play(game, &move, NULL))
      break;
  }
  int64_t laid = game->place.depth - depth;
  game_seek(game, depth);
  if (laid)
    session_say(session, INK_PLAIN, "Laid %" PRId64 " move%s ahead: %s steps, %s plays them.", laid,
                plural(laid), session_key_for(session, "redo"),
                session_key_for(session, "autoplay"));
  else
    session_say(session, INK_PLAIN, "%s", why->str);
  autoplay_line_laid(session);
  return true;
}

static bool run_solve(Session *session, const char *arguments, GError **error) {
  session->autoplay.running = session->autoplay.when_laid = false;
  return lay_plan(session, error);
}

static bool run_computer(Session *session, const char *arguments, GError **error) {
  session_let_computer_move(session);
  return true;
}

const Command PLAY_COMMANDS[] = {
    {"jump", "MOVES", "Play a move or a chain; the word may be left out", .run = run_jump},
    {"cursor", "WHERE", "Move the cursor up, down, left, right or to (X,Y)", .run = run_cursor,
     .words = "up|down|left|right"},
    {"pick", "[(X,Y)]", "Pick up, put down or choose, at the cursor or a square", .run = run_pick},
    {"cancel", NULL, "Put a peg back, stop autoplay, stop thinking", .run = run_cancel},
    {"hint", NULL, "Show the next move of a plan", .run = run_hint},
    {"solve", NULL, "Lay a whole plan ahead, to step through or autoplay", .run = run_solve},
    {"computer", NULL, "Which side it takes in games for two", .run = run_computer,
     .choices = "second|first|off"},
    {"idea", NULL, "Show the idea behind a side game as you play", .choices = "off|on"},
    {0},
};
