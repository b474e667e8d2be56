#include "session/commands/menu.h"

#include "system/data.h"

#include <string.h>

#define BAR " | "

static void add_named_item(Page *page, const char *name, const char *title) {
  page_add(page, INK_PLAIN, "%-13s %s", name, title);
}

static void add_side_games(Page *page, const Catalogue *catalogue) {
  for (const GameKind *const *kind = catalogue->kinds; *kind; kind++)
    if ((*kind)->start) {
      add_named_item(page, (*kind)->name, (*kind)->title);
      page_link(page, "new %s", (*kind)->example);
    }
}

static void add_files(Page *page, const char *folder, const char *title_prefix,
                      const char *command) {
  for (const DataFile *file = DATA_FILES; file->name; file++)
    if (g_str_equal(file->folder, folder)) {
      g_autofree char *title = data_heading(file, title_prefix);
      add_named_item(page, file->name, title);
      page_link(page, "%s %s", command, file->name);
    }
}

static void add_line(Page *page, const Catalogue *catalogue, const char *line) {
  const char *bar = strstr(line, BAR);
  if (g_str_equal(line, "@games")) {
    add_side_games(page, catalogue);
  } else if (g_str_equal(line, "@lessons")) {
    add_files(page, "lessons", "# ", "lesson");
  } else if (*line == '@') {
    add_files(page, line + 1, "title ", "new");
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
    add_line(page, session->catalogue, line);
  core_show(session, page);
  return true;
}
