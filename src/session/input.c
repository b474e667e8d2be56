#include "session/input.h"

#include "session/lesson_runner.h"
#include "session/screen.h"

typedef enum {
  PAGE_UP,
  PAGE_DOWN,
  PAGE_SCREEN_UP,
  PAGE_SCREEN_DOWN,
  PAGE_TOP,
  PAGE_BOTTOM,
  PAGE_CHOOSE,
  PAGE_DELETE,
  PAGE_CLOSE
} PageAction;

/* A key has the first of its meanings that the page has a use for. */
static const struct {
  const char *key;
  PageAction action;
} PAGE_KEYS[] = {{"Up", PAGE_UP},
                 {"k", PAGE_UP},
                 {"Down", PAGE_DOWN},
                 {"j", PAGE_DOWN},
                 {"PageUp", PAGE_SCREEN_UP},
                 {"Backspace", PAGE_SCREEN_UP},
                 {"PageDown", PAGE_SCREEN_DOWN},
                 {"Space", PAGE_SCREEN_DOWN},
                 {"Home", PAGE_TOP},
                 {"End", PAGE_BOTTOM},
                 {"Enter", PAGE_CHOOSE},
                 {"Right", PAGE_CHOOSE},
                 {"Delete", PAGE_DELETE},
                 {"d", PAGE_DELETE},
                 {"Esc", PAGE_CLOSE},
                 {"Enter", PAGE_CLOSE},
                 {"Left", PAGE_CLOSE},
                 {"?", PAGE_CLOSE}};

static void choose(Session *session, const char *line) {
  const Command *command = session_command_in(session, line);
  if (session->page && session->page->is_menu && !(command && command->flags & OPENS_A_LIST))
    lesson_leave(session);
  session_run(session, line, NULL);
}

/* False if the page has no use for the action. */
static bool act_on_page(Session *session, PageAction action) {
  enum { ALL_THE_WAY = G_MAXINT / 4 };
  Page *page = session->page;
  switch (action) {
  case PAGE_UP:
  case PAGE_DOWN:
    page_move(page, action == PAGE_UP ? -1 : 1);
    break;
  case PAGE_SCREEN_UP:
  case PAGE_SCREEN_DOWN:
    page_move(page, action == PAGE_SCREEN_UP ? -page->rows : page->rows);
    break;
  case PAGE_TOP:
  case PAGE_BOTTOM:
    page_move(page, action == PAGE_TOP ? -ALL_THE_WAY : ALL_THE_WAY);
    break;
  case PAGE_CHOOSE:
    if (!page_choice(page))
      return false;
    choose(session, page_choice(page));
    break;
  case PAGE_DELETE:
    if (!page_deletion(page))
      return false;
    session_run(session, page_deletion(page), NULL);
    break;
  case PAGE_CLOSE:
    session_run(session, "", NULL);
    break;
  }
  return true;
}

static bool page_takes_key(Session *session, const char *key) {
  if (page_answer(session->page, key)) {
    session_run(session, key, NULL);
    return true;
  }
  /* How far a screen is, and where it ends, are known only from the layout. */
  screen_lay_out(session);
  for (size_t i = 0; i < G_N_ELEMENTS(PAGE_KEYS); i++)
    if (g_str_equal(key, PAGE_KEYS[i].key) && act_on_page(session, PAGE_KEYS[i].action))
      return true;
  return false;
}

void input_key(Session *session, const char *key) {
  if (session->page && page_takes_key(session, key))
    return;
  const char *command = keymap_command(session->keymap, core_context(session).modes, key);
  if (command) {
    session_run(session, command, NULL);
    return;
  }
  core_clear_reply(session);
  core_say(session, INK_PLAIN, "The key %s does nothing here; %s lists the keys.", key,
           core_key_for(session, "help"));
}

static void run_at(Session *session, const char *command, Point point) {
  g_autofree char *line = g_strdup_printf("%s " POINT_FORMAT, command, POINT_PARTS(point));
  session_run(session, line, NULL);
}

static void turn_wheel(Session *session, const char *direction) {
  if (session->page) {
    page_move(session->page, g_str_equal(direction, "up") ? -1 : 1);
    return;
  }
  g_autofree char *line = g_strconcat("scroll ", direction, NULL);
  session_run(session, line, NULL);
}

void input_mouse(Session *session, const Canvas *canvas, MouseEvent event) {
  if (event.action == MOUSE_WHEEL) {
    turn_wheel(session, event.direction);
    return;
  }
  const char *button = canvas_button_at(canvas, event.x, event.y);
  if (event.action == MOUSE_PRESS && button) {
    choose(session, button);
    return;
  }
  Pointer pointer = session->pointer;
  Point point;
  if (session->page || !camera_point_at(&session->camera, (Spot){event.x, event.y}, &point))
    return;
  bool is_dropped =
      event.action == MOUSE_RELEASE && pointer.is_holding && !point_equal(point, pointer.held);
  if (event.action == MOUSE_PRESS || is_dropped)
    run_at(session, "tap", point);
  else if (event.action == MOUSE_DRAG && pointer.is_holding && !point_equal(point, pointer.cursor))
    run_at(session, "cursor", point);
}
