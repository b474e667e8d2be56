#include "engine/shelf.h"

#include "base/text.h"
#include "engine/autosave.h"

#include <glib/gstdio.h>
#include <string.h>

/* With a working autosave, memory holds only the games whose write might yet fail. */
enum { SPARE_SNAPSHOTS = 4 };

struct Shelf {
  Autosave *autosave;   /* or NULL */
  GPtrArray *snapshots; /* oldest first */
  bool disposable, kept;
  uint64_t seen_changes;
  int64_t seen_size;
};

Shelf *shelf_new(void) {
  Shelf *shelf = g_new0(Shelf, 1);
  shelf->snapshots = g_ptr_array_new_with_free_func((GDestroyNotify)snapshot_free);
  return shelf;
}

void shelf_free(Shelf *shelf) {
  g_clear_pointer(&shelf->autosave, autosave_free);
  g_ptr_array_unref(shelf->snapshots);
  g_free(shelf);
}

void shelf_start_autosave(Shelf *shelf) {
  g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "lastpeg", "games", NULL);
  shelf->autosave = autosave_new(folder);
}

/* Grows with every new move, bookmark or title, but not with stepping to and fro. */
static int64_t size_of(const Game *game) {
  int64_t size = game->bookmarks->len + (game->title ? (int64_t)g_str_hash(game->title) : 0);
  for (int branch = 0; branch < tree_branches(game->tree); branch++)
    size += tree_branch(game->tree, branch).entries;
  return size;
}

static Snapshot *labelled_snapshot(const Game *game) {
  g_autofree char *label =
      g_strdup_printf("%s, after %" PRId64 " move%s", game->title ? game->title : game->name,
                      game->place.depth, plural(game->place.depth));
  return snapshot_take(game, label);
}

void shelf_mark_disposable(Shelf *shelf, const Game *game) {
  shelf->disposable = true;
  shelf->seen_size = size_of(game);
}

void shelf_keep(Shelf *shelf, const Game *game) {
  shelf->disposable = shelf->disposable && size_of(game) == shelf->seen_size;
  if (!shelf->autosave || shelf->disposable ||
      (shelf->kept && shelf->seen_changes == game->record_changes))
    return;
  shelf->kept = true;
  shelf->seen_changes = game->record_changes;
  bool unplayed = !tree_branch(game->tree, 0).entries && !game->bookmarks->len;
  autosave_submit(shelf->autosave, labelled_snapshot(game), unplayed);
}

static bool relies_on_memory(const Shelf *shelf) {
  return !shelf->autosave || autosave_has_ever_failed(shelf->autosave);
}

void shelf_put_away(Shelf *shelf, const Game *game) {
  if (game && !shelf->disposable) {
    shelf_keep(shelf, game);
    g_ptr_array_add(shelf->snapshots, labelled_snapshot(game));
  }
  if (shelf->snapshots->len > SPARE_SNAPSHOTS && !relies_on_memory(shelf))
    g_ptr_array_remove_index(shelf->snapshots, 0);
  if (shelf->autosave)
    autosave_switch(shelf->autosave, NULL);
  shelf->disposable = shelf->kept = false;
}

void shelf_wait(Shelf *shelf) {
  if (shelf->autosave)
    autosave_flush(shelf->autosave);
}

void shelf_finish(Shelf *shelf, const Game *game) {
  shelf_wait(shelf);
  shelf->kept = shelf->kept && !relies_on_memory(shelf);
  shelf_keep(shelf, game);
  shelf_wait(shelf);
}

char *shelf_take_failure(Shelf *shelf) {
  return shelf->autosave ? autosave_take_failure(shelf->autosave) : NULL;
}

/* The earlier games are first `*in_memory` snapshots, from the last, and then these files. */
static GArray *earlier_games(const Shelf *shelf, guint *in_memory) {
  GArray *files = shelf->autosave ? autosave_list(shelf->autosave)
                                  : g_array_new(false, false, sizeof(SavedGame));
  *in_memory = relies_on_memory(shelf) ? shelf->snapshots->len : 0;
  return files;
}

static void list_file(Page *page, guint number, const SavedGame *file) {
  g_autoptr(Reader) reader = reader_open(file->path, NULL);
  const char *label = reader ? reader_next(reader) : NULL;
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(file->seen.st_mtime);
  g_autofree char *when = time ? g_date_time_format(time, "%F %R") : g_strdup("");
  page_add(page, INK_PLAIN, "%3u  %s  %.300s", number, when,
           label && g_str_has_prefix(label, "; ") ? label + 2 : strrchr(file->path, '/') + 1);
}

void shelf_list(Shelf *shelf, Page *page) {
  guint in_memory;
  g_autoptr(GArray) files = earlier_games(shelf, &in_memory);
  for (guint i = 0; i < in_memory + files->len; i++) {
    if (i < in_memory)
      page_add(page, INK_PLAIN, "%3u  %s", i + 1,
               snapshot_comment(shelf->snapshots->pdata[in_memory - 1 - i]));
    else
      list_file(page, i + 1, &g_array_index(files, SavedGame, i - in_memory));
    page_link(page, "resume %u", i + 1);
  }
}

static bool resume_snapshot(Session *session, guint index, GError **error) {
  g_autoptr(GString) text = snapshot_text(session->shelf->snapshots->pdata[index]);
  g_autoptr(Reader) reader = reader_from_text("earlier game", text->str, text->len);
  Game *game = session->catalogue->read(reader, READ_WHOLE, error);
  if (game) {
    g_ptr_array_remove_index(session->shelf->snapshots, index);
    session_adopt(session, game);
  }
  return game;
}

static bool resume_file(Session *session, const SavedGame *file, GError **error) {
  g_autoptr(Reader) reader = reader_open(file->path, error);
  Game *game = reader ? session->catalogue->read(reader, READ_WHOLE, error) : NULL;
  if (game) {
    session_adopt(session, game);
    autosave_switch(session->shelf->autosave, file);
  }
  return game;
}

bool shelf_resume(Session *session, int64_t number, GError **error) {
  guint in_memory;
  g_autoptr(GArray) files = earlier_games(session->shelf, &in_memory);
  if (number > in_memory + files->len)
    return refuse(error, "there is no earlier game %" PRId64 "; games lists them", number);
  return number <= in_memory
             ? resume_snapshot(session, in_memory - (guint)number, error)
             : resume_file(session, &g_array_index(files, SavedGame, number - 1 - in_memory),
                           error);
}

static char *set_aside(const char *path) {
  char *aside = g_strdup_printf("%s.damaged", path);
  for (int copy = 2; g_file_test(aside, G_FILE_TEST_EXISTS); copy++) {
    g_free(aside);
    aside = g_strdup_printf("%s.damaged-%d", path, copy);
  }
  if (g_rename(path, aside) != 0)
    g_clear_pointer(&aside, g_free);
  return aside;
}

bool shelf_resume_latest(Session *session) {
  guint in_memory;
  g_autoptr(GArray) files = earlier_games(session->shelf, &in_memory);
  for (guint i = 0; i < files->len; i++) {
    const SavedGame *file = &g_array_index(files, SavedGame, i);
    g_autoptr(GError) error = NULL;
    if (resume_file(session, file, &error))
      return true;
    g_autofree char *aside = set_aside(file->path);
    if (!session->message->len)
      session_say(session, INK_BAD, "The last game is damaged and was set aside as %s.",
                  aside ? aside : file->path);
  }
  return false;
}
