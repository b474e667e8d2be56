/* Looking at the game. */
#include "game/facts.h"
#include "session/commands/groups.h"
#include "session/screen.h"

static bool run_zoom(Session *session, const Call *call, GError **error) {
  bool is_in = g_ascii_strcasecmp(call->text, "in") == 0;
  if (!is_in && g_ascii_strcasecmp(call->text, "out") != 0)
    return fail(error, "usage: zoom in|out");
  camera_zoom(&session->camera, is_in ? 1 : -1, session->pointer.cursor);
  return true;
}

/* By a quarter of what is in sight. */
static Point scrolled(Point point, Point direction, Box visible) {
  return (Point){point.x + direction.x * MAX((visible.high.x - visible.low.x) / 4, 1),
                 point.y + direction.y * MAX((visible.high.y - visible.low.y) / 4, 1)};
}

/* The window keeps hold of the pieces or the cursor, so that they cannot be lost. */
static void scroll_lattice(Session *session, Point direction) {
  Camera *camera = &session->camera;
  const Game *game = session->game;
  Point cursor = session->pointer.cursor;
  Box seen = camera->visible;
  int64_t reach = MAX(MIN(seen.high.x - seen.low.x, seen.high.y - seen.low.y) / 2 - 1, 0);
  Box held = box_union(game->kind->framing(game->state).content, (Box){cursor, cursor});
  Box allowed = box_union(box_grow(held, reach), (Box){camera->centre, camera->centre});
  Point wanted = box_clamp(allowed, scrolled(camera->centre, direction, seen));
  camera->centre = box_clamp(game->kind->cursor_range(game->state), wanted);
  camera->last_fit = FIT_NONE;
}

static bool run_scroll(Session *session, const Call *call, GError **error) {
  Camera *camera = &session->camera;
  const Game *game = session->game;
  Point direction;
  if (!scan_direction(call->text, &direction))
    return fail(error, "usage: scroll up|down|left|right");
  if (!box_within(game->kind->cursor_range(game->state), camera->visible))
    scroll_lattice(session, direction);
  return true;
}

static bool run_centre(Session *session, const Call *call, GError **error) {
  session->camera.centre = session->pointer.cursor;
  return true;
}

static bool run_fit(Session *session, const Call *call, GError **error) {
  session->camera.fit = FIT_ALL;
  return true;
}

static void show_text(Session *session, const char *title, const char *text) {
  Page *page = page_new(title);
  page_add_lines(page, text);
  core_show(session, page);
}

static bool run_status(Session *session, const Call *call, GError **error) {
  g_auto(Facts) facts = facts_of(session->game);
  g_autoptr(GString) text = g_string_new("");
  facts_write(&facts, session->on_screen, text);
  core_name_points(session, text);
  show_text(session, session->on_screen ? "Status" : NULL, text->str);
  return true;
}

static bool run_show(Session *session, const Call *call, GError **error) {
  g_autofree char *text = screen_board_text(session);
  show_text(session, NULL, text);
  return true;
}

const SessionCommand VIEW_COMMANDS[] = {
    {{"zoom", "in|out", "From large pieces down to an overview", .words = "in|out"}, run_zoom},
    {{"scroll", "DIRECTION", "Move the window and leave the cursor", .words = "up|down|left|right"},
     run_scroll},
    {{"centre", NULL, "Put the cursor in the middle"}, run_centre},
    {{"fit", NULL, "Zoom to show everything"}, run_fit},
    {{"projector", NULL, "Large pieces and large counts, for a room",
      .setting = &SETTING_PROJECTOR},
     run_fit},
    {{"motion", NULL, "Show each jump being made", .setting = &SETTING_MOTION}},
    {{"status", NULL, "Print the facts of the position"}, run_status},
    {{"show", NULL, "Print the board"}, run_show},
    {{0}},
};
