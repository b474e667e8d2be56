/* Starting, saving and finding games. */
#include "base/output.h"
#include "base/text.h"
#include "engine/command.h"
#include "engine/shelf.h"

#include <string.h>

char *command_path(const char *typed) {
  size_t length = strlen(typed);
  if (length > 1 && strchr("\"'", *typed) && typed[length - 1] == *typed)
    return g_strndup(typed + 1, length - 2);
  return g_str_has_prefix(typed, "~/") ? g_build_filename(g_get_home_dir(), typed + 2, NULL)
                                       : g_strdup(typed);
}

static bool run_new(Session *session, const char *arguments, GError **error) {
  if (g_str_equal(arguments, "-"))
    return fail(error, "standard input is in use for commands");
  g_autofree char *start = command_path(arguments);
  Game *game = session->catalogue->open(start, session->folder, READ_WHOLE, error);
  if (game)
    session_adopt(session, game);
  return game;
}

bool command_write_file(Session *session, const char *name, const GString *text, bool is_the_game,
                        GError **error) {
  bool forced = g_str_has_prefix(name, "--force ");
  g_autofree char *path = command_path(forced ? skip_blanks(name + sizeof "--force") : name);
  if (!*path || g_str_equal(path, "--force") || g_str_equal(path, "-"))
    return fail(error, "the name of a file is missing");
  g_autofree char *full = g_canonicalize_filename(path, NULL);
  const char *known =
      is_the_game ? session->game->path : g_hash_table_lookup(session->exported, full);
  OutputFlags flags = (forced || !g_strcmp0(known, full) ? OUTPUT_REPLACE : 0) |
                      (session->on_screen ? 0 : OUTPUT_WAIT);
  if (!output_to_file(path, text, flags, error))
    return false;
  session_say(session, INK_GOOD, "Wrote %s.", path);
  if (is_the_game) {
    g_free(session->game->path);
    session->game->path = g_steal_pointer(&full);
  } else {
    g_hash_table_add(session->exported, g_steal_pointer(&full));
  }
  return true;
}

static bool run_save(Session *session, const char *arguments, GError **error) {
  g_autoptr(Snapshot) snapshot = snapshot_take(session->game, NULL);
  g_autoptr(GString) text = snapshot_text(snapshot);
  return command_write_file(session, arguments, text, true, error);
}

static bool run_load(Session *session, const char *arguments, GError **error) {
  /* A file called "8" or "english" is still a file here. */
  g_autofree char *path = command_path(arguments), *explicit = g_build_filename(".", path, NULL);
  bool is_plain_name = !strpbrk(path, "./") && g_file_test(path, G_FILE_TEST_IS_REGULAR);
  return run_new(session, is_plain_name ? explicit : arguments, error);
}

static bool run_title(Session *session, const char *arguments, GError **error) {
  g_free(session->game->title);
  session->game->title = *arguments ? text_label(arguments) : NULL;
  session->game->record_changes++;
  return true;
}

static bool run_games(Session *session, const char *arguments, GError **error) {
  Page *page = page_new("Earlier games");
  page->is_menu = true;
  shelf_list(session->shelf, page);
  if (!page->items->len)
    page_add(page, INK_PLAIN, "There are none yet.");
  session_show(session, page);
  return true;
}

static bool run_resume(Session *session, const char *arguments, GError **error) {
  int64_t number = 1;
  return command_number(arguments, 1, G_MAXINT, &number, error) &&
         shelf_resume(session, number, error);
}

const Command FILE_COMMANDS[] = {
    {"new", "START", "Start a game: 8, 5x7, english, a puzzle, a file, nim 3 5 7", .run = run_new,
     .flags = TAKES_START | TAKES_FILE},
    {"save", "[--force] FILE", "Write the game, with its variations", .run = run_save,
     .flags = NOT_IN_LESSONS | TAKES_FILE},
    {"load", "FILE", "Open a game file, a Life pattern or a Pegs save", .run = run_load,
     .flags = TAKES_FILE},
    {"title", "[TEXT]", "Give the game a title", .run = run_title},
    {"games", NULL, "List earlier games", .run = run_games, .flags = NOT_IN_LESSONS},
    {"resume", "[N]", "Bring back the game before this one, or number N", .run = run_resume,
     .flags = NOT_IN_LESSONS},
    {0},
};
