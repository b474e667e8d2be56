/* Starting, saving and finding games. */
#include "base/text.h"
#include "session/command.h"
#include "system/files.h"
#include "system/output.h"

#include <string.h>

static bool run_new(Session *session, const char *arguments, GError **error) {
  if (g_str_equal(arguments, "-"))
    return fail(error, "standard input is in use for commands");
  g_autofree char *start = argument_as_path(arguments);
  Game *game = session->catalogue->open(start, session->folder, READ_WHOLE, error);
  if (game)
    session_adopt(session, game);
  return game;
}

bool command_write_file(Session *session, const char *name, bool forced, const GString *text,
                        bool is_the_game, GError **error) {
  if (!*name || g_str_equal(name, "-"))
    return fail(error, "the name of a file is missing");
  g_autofree char *path = argument_as_path(name), *full = g_canonicalize_filename(path, NULL);
  const GameSource *source = &session->game->source;
  const char *fingerprint = NULL;
  if (!is_the_game)
    fingerprint = g_hash_table_lookup(session->exported, full);
  else if (!source->is_foreign && files_are_same(path, source->path))
    fingerprint = source->fingerprint;

  OutputFlags flags = session->on_screen ? 0 : OUTPUT_WAIT;
  if (forced || file_is_unchanged(path, fingerprint))
    flags |= OUTPUT_REPLACE;
  else if (fingerprint)
    flags |= OUTPUT_WAS_CHANGED;
  if (!output_to_file(path, text, flags, error))
    return false;

  session_say(session, INK_GOOD, "Wrote %s.", path);
  if (is_the_game) {
    game_set_source(session->game, path, file_fingerprint(path), false);
    recent_games_note_saved(session->recent, session->game);
  } else {
    g_hash_table_insert(session->exported, g_steal_pointer(&full), file_fingerprint(path));
  }
  return true;
}

static bool run_save(Session *session, const Arguments *arguments, GError **error) {
  bool forced = g_str_equal(argument_at(arguments, 0), "--force");
  g_autofree char *name = arguments_joined(arguments, forced ? 1 : 0);
  if (g_str_has_prefix(name, "--") || g_str_has_suffix(name, " --force"))
    return fail(error, "usage: save [--force] FILE");
  g_autoptr(Snapshot) snapshot = snapshot_take(session->game);
  g_autoptr(GString) text = g_string_new("");
  snapshot_write(snapshot, text);
  return command_write_file(session, name, forced, text, true, error);
}

static bool run_load(Session *session, const char *arguments, GError **error) {
  /* A file called "8" or "english" is still a file here. */
  g_autofree char *explicit = g_build_filename(".", arguments, NULL);
  bool is_plain_name = !strpbrk(arguments, "./") && g_file_test(arguments, G_FILE_TEST_IS_REGULAR);
  return run_new(session, is_plain_name ? explicit : arguments, error);
}

static bool run_title(Session *session, const char *arguments, GError **error) {
  g_free(session->game->title);
  session->game->title = text_label(arguments);
  if (!*session->game->title)
    g_clear_pointer(&session->game->title, g_free);
  session->game->record_changes++;
  return true;
}

static bool run_games(Session *session, const char *arguments, GError **error) {
  Page *page = page_new("Earlier games");
  page->is_menu = true;
  g_autoptr(GPtrArray) lines = recent_games_list(session->recent);
  for (guint number = 1; number <= lines->len; number++) {
    page_add(page, INK_PLAIN, "%3u  %s", number, (const char *)lines->pdata[number - 1]);
    page_link(page, "resume %u", number);
    page_link_deletion(page, "delete %u", number);
  }
  if (!lines->len)
    page_add(page, INK_PLAIN, "There are none yet.");
  session_show(session, page);
  return true;
}

static bool run_resume(Session *session, const char *arguments, GError **error) {
  int64_t number = 1;
  if (!command_number(arguments, 1, G_MAXINT, &number, error))
    return false;
  Game *game = recent_games_open(session->recent, number, error);
  if (game)
    session_adopt(session, game);
  return game;
}

static bool run_delete(Session *session, const char *arguments, GError **error) {
  bool forced = scan_word(&arguments, "--force");
  int64_t number = 0;
  if (at_end(arguments))
    return fail(error, "usage: delete [--force] N");
  if (!command_number(arguments, 1, G_MAXINT, &number, error))
    return false;
  g_autofree char *line = recent_games_describe(session->recent, number, error);
  if (!line)
    return false;
  if (session->on_screen && !forced) {
    g_autofree char *deletion = g_strdup_printf("delete --force %" PRId64, number);
    Page *page = page_new("Delete this game for good?");
    page_add(page, INK_PLAIN, "%s", line);
    page_add_answers(page, "keep it", "games", "delete it", deletion);
    session_show(session, page);
    return true;
  }
  if (!recent_games_delete(session->recent, number, error))
    return false;
  session_say(session, INK_PLAIN, "Deleted: %s.", line);
  return run_games(session, "", error);
}

const Command FILE_COMMANDS[] = {
    {"new", "START", "Start a game: 8, 5x7, english, a puzzle, a file, nim 3 5 7", .run = run_new,
     .flags = TAKES_START | TAKES_FILE},
    {"save", "[--force] FILE", "Write the game, with its variations", .run_words = run_save,
     .flags = NOT_IN_LESSONS | TAKES_FILE},
    {"load", "FILE", "Open a game file, a Life pattern or a Pegs save", .run = run_load,
     .flags = TAKES_FILE},
    {"title", "[TEXT]", "Give the game a title", .run = run_title},
    {"games", NULL, "List earlier games", .run = run_games, .flags = NOT_IN_LESSONS},
    {"resume", "[N]", "Bring back the game before this one, or number N", .run = run_resume,
     .flags = NOT_IN_LESSONS},
    {"delete", "[--force] N", "Delete earlier game N; on the screen it asks first unless forced",
     .run = run_delete, .flags = NOT_IN_LESSONS},
    {0},
};
