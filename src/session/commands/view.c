/* Looking at the game. */
#include "game/facts.h"
#include "session/command.h"
#include "session/screen.h"

static bool run_zoom(Session *session, const char *arguments, GError **error) {
  View *view = &session->view;
  int change = scan_word(&arguments, "in") ? 1 : scan_word(&arguments, "out") ? -1 : 0;
  if (!change || !at_end(arguments))
    return fail(error, "usage: zoom in|out");
  view->fit = view->fitted = FIT_NONE;
  if (session->game->kind->on_lattice)
    view->zoom = CLAMP(view->zoom + change, view->least_zoom, ZOOM_MOST);
  /* Close up, keep the picture still; from afar, home in on the cursor. */
  if (view_shows(view, view->cursor)) {
    view->follow = true;
    if (change > 0 && view->zoom <= ZOOM_COMPACT)
      view->centre = view->cursor;
  }
  return true;
}

static bool run_scroll(Session *session, const char *arguments, GError **error) {
  View *view = &session->view;
  const Game *game = session->game;
  Point way;
  if (!scan_direction(arguments, &way))
    return fail(error, "usage: scroll up|down|left|right");
  view->fitted = FIT_NONE;
  Box range = game->kind->cursor_range(game->state), seen = view->visible;
  Point *moved = game->kind->on_lattice ? &view->centre : &view->cursor;
  if (!game->kind->on_lattice && range.low.y == range.high.y)
    way = (Point){way.x - way.y, 0};
  moved->x =
      CLAMP(moved->x + way.x * MAX((seen.high.x - seen.low.x) / 4, 1), range.low.x, range.high.x);
  moved->y =
      CLAMP(moved->y + way.y * MAX((seen.high.y - seen.low.y) / 4, 1), range.low.y, range.high.y);
  return true;
}

static bool run_centre(Session *session, const char *arguments, GError **error) {
  session->view.centre = session->view.cursor;
  return true;
}

static bool run_fit(Session *session, const char *arguments, GError **error) {
  session->view.fit = setting_is(session, "projector", "on") ? FIT_LARGEST : FIT_ALL;
  return true;
}

static bool show_text(Session *session, const char *text) {
  Page *page = page_new(NULL);
  page_add_lines(page, text);
  session_show(session, page);
  return true;
}

static bool run_status(Session *session, const char *arguments, GError **error) {
  g_auto(Facts) facts = facts_of(session->game);
  g_autoptr(GString) text = g_string_new("");
  facts_write(&facts, text);
  return show_text(session, text->str);
}

static bool run_show(Session *session, const char *arguments, GError **error) {
  g_autofree char *text = screen_board_text(session);
  return show_text(session, text);
}

const Command VIEW_COMMANDS[] = {
    {"zoom", "in|out", "From large pegs down to an overview", .run = run_zoom, .words = "in|out"},
    {"scroll", "DIRECTION", "Move the window and leave the cursor", .run = run_scroll,
     .words = "up|down|left|right"},
    {"centre", NULL, "Put the cursor in the middle", .run = run_centre},
    {"fit", NULL, "Zoom to show everything", .run = run_fit},
    {"projector", NULL, "The largest pegs that fit, large counts and little else", .run = run_fit,
     .choices = "off|on"},
    {"status", NULL, "Print the facts of the position", .run = run_status},
    {"show", NULL, "Print the board", .run = run_show},
    {0},
};
