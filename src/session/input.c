#include "session/input.h"

#include "session/lesson.h"

#include <string.h>

static void choose(Session *session, const char *command) {
  if (session->page && session->page->is_menu && !g_str_has_prefix(command, "menu") &&
      !g_str_equal(command, "games"))
    lesson_leave(session);
  session_run(session, command, NULL);
}

static bool is_one_of(const char *key, const char *first, const char *second) {
  return g_str_equal(key, first) || g_str_equal(key, second);
}

/* False for a key that the page has no use for. */
static bool page_key(Session *session, const char *key) {
  Page *page = session->page;
  if (page_answer(page, key))
    session_run(session, key, NULL);
  else if (page_deletion(page) && is_one_of(key, "Delete", "d"))
    session_run(session, page_deletion(page), NULL);
  else if (is_one_of(key, "Down", "j") || is_one_of(key, "Up", "k"))
    page_move(page, is_one_of(key, "Up", "k") ? -1 : 1);
  else if (page_choice(page) && is_one_of(key, "Enter", "Right"))
    choose(session, page_choice(page));
  else if (is_one_of(key, "PageDown", "Space") || is_one_of(key, "PageUp", "Backspace"))
    page_move(page, is_one_of(key, "PageDown", "Space") ? page->rows : -page->rows);
  else if (is_one_of(key, "Home", "End"))
    page_move(page, g_str_equal(key, "End") ? G_MAXINT / 4 : -G_MAXINT / 4);
  else if (is_one_of(key, "Esc", "Enter") || is_one_of(key, "Left", "?"))
    session_run(session, "", NULL);
  else
    return false;
  return true;
}

void input_key(Session *session, const char *key) {
  if (session->page && page_key(session, key))
    return;
  Modes modes = session_modes(session);
  const char *command = keymap_command(session->keymap, modes.names, key);
  if (command) {
    session_run(session, command, NULL);
  } else {
    g_string_truncate(session->message, 0);
    session_say(session, INK_PLAIN, "The key %s does nothing here; %s lists the keys.", key,
                session_key_for(session, "help"));
  }
}

static void run_at(Session *session, const char *command, Point point) {
  g_autofree char *line = g_strdup_printf("%s " POINT_FORMAT, command, POINT_PARTS(point));
  session_run(session, line, NULL);
}

void input_mouse(Session *session, const Canvas *canvas, MouseEvent event) {
  const View *view = &session->view;
  const char *button = canvas_button_at(canvas, event.x, event.y);
  Point point;
  bool on_board = !session->page && view_point_at(view, event.x, event.y, &point);
  if (event.action == MOUSE_WHEEL && session->page) {
    page_move(session->page, g_str_equal(event.direction, "up") ? -1 : 1);
  } else if (event.action == MOUSE_WHEEL) {
    g_autofree char *line = g_strconcat("scroll ", event.direction, NULL);
    session_run(session, line, NULL);
  } else if (event.action == MOUSE_PRESS && button) {
    choose(session, button);
  } else if (on_board && event.action == MOUSE_PRESS) {
    run_at(session, "pick", point);
  } else if (on_board && view->holding &&
             !point_equal(point, event.action == MOUSE_DRAG ? view->cursor : view->held)) {
    run_at(session, event.action == MOUSE_DRAG ? "cursor" : "pick", point);
  }
}
