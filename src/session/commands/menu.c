#include "session/commands/menu.h"

#include "session/course/dealing.h"
#include "session/course/list.h"
#include "system/data.h"

#include <string.h>

#define BAR " | "
#define START "@start "

/* The shell has only the text of an item. */
static void add_named_item(Page *page, const Session *session, const char *name,
                           const char *title) {
  if (!session->on_screen) {
    page_add(page, INK_PLAIN, "%-13s %s", name, title);
    return;
  }
  page_add(page, INK_PLAIN, "%s", title);
  page_set_label(page, name);
}

static void add_side_game(Page *page, Session *session, const GameKind *kind) {
  int wins = recent_games_wins(session->recent, session->game, kind);
  g_autofree char *note = g_strdup_printf("✓ %d won", wins);
  g_autofree char *title = wins && !session->on_screen
                               ? g_strdup_printf("%s (%d won)", kind->title, wins)
                               : g_strdup(kind->title);
  g_autofree char *start = deal_by_progress(session, kind, wins);
  add_named_item(page, session, kind->name, title);
  page_link(page, "new %s", start);
  if (wins)
    page_set_note(page, INK_GOOD | BOLD, note);
}

static void add_side_games(Page *page, Session *session) {
  for (const GameKind *const *kind = session->catalogue->kinds; *kind; kind++)
    if ((*kind)->start && !(*kind)->is_variant)
      add_side_game(page, session, *kind);
}

static void add_lessons(Page *page, const Session *session) {
  for (const DataFile *file = DATA_FILES; file->name; file++)
    if (g_str_equal(file->folder, "lessons")) {
      g_autofree char *title = data_heading(file, "# ");
      add_named_item(page, session, file->name, title);
      page_link(page, "lesson %s", file->name);
    }
}

static void add_starts(Page *page, Session *session, const char *folder) {
  for (const DataFile *file = DATA_FILES; file->name; file++)
    if (g_str_equal(file->folder, folder)) {
      g_autofree char *title = data_heading(file, "title ");
      list_start(page, session, file->name, title);
    }
}

static void add_line(Page *page, Session *session, const char *line) {
  const char *bar = strstr(line, BAR);
  if (g_str_equal(line, "@games")) {
    add_side_games(page, session);
  } else if (g_str_equal(line, "@lessons")) {
    add_lessons(page, session);
  } else if (g_str_equal(line, "@course")) {
    list_course(page, session);
  } else if (g_str_has_prefix(line, START) && bar) {
    line += strlen(START);
    g_autofree char *start = g_strchomp(g_strndup(line, (size_t)(bar - line)));
    list_start(page, session, start, bar + strlen(BAR));
  } else if (*line == '@') {
    add_starts(page, session, line + 1);
  } else if (scan_char(&line, '#')) {
    page_add_heading(page, skip_blanks(line));
  } else if (bar) {
    g_autofree char *text = g_strchomp(g_strndup(line, (size_t)(bar - line)));
    page_add(page, INK_PLAIN, "%s", text);
    page_link(page, "%s", bar + strlen(BAR));
  } else {
    page_add(page, INK_FAINT, "%s", line);
  }
}

bool run_menu(Session *session, const Call *call, GError **error) {
  const DataFile *file = data_find("menus", *call->text ? call->text : "main");
  if (!file)
    return fail(error, "usage: menu [boards|puzzles|lessons|problems]");
  g_autoptr(Reader) reader = data_reader(file);
  Page *page = page_new(reader_next(reader));
  page->is_menu = true;
  for (const char *line = reader_next(reader); line; line = reader_next(reader))
    add_line(page, session, line);
  core_show(session, page);
  return true;
}
