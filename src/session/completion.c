#include "session/completion.h"

#include "session/dispatch.h"
#include "system/data.h"

#include <string.h>

typedef struct {
  GPtrArray *found;
  const char *typed;
} Offers;

static void offer(Offers *offers, const char *word) {
  if (g_str_has_prefix(word, offers->typed) && g_utf8_validate(word, -1, NULL))
    g_ptr_array_add(offers->found, g_strdup(word));
}

static void offer_words(Offers *offers, const char *words) {
  g_auto(GStrv) list = g_strsplit(words ? words : "", "|", -1);
  for (GStrv word = list; *word; word++)
    offer(offers, *word);
}

static void offer_commands(Offers *offers, const Session *session) {
  g_autoptr(GArray) entries = dispatch_entries(session);
  for (guint i = 0; i < entries->len; i++) {
    CommandEntry entry = g_array_index(entries, CommandEntry, i);
    if (!entry.owner || entry.owner == session->game->kind)
      offer(offers, entry.command->name);
  }
}

static void offer_data(Offers *offers, const char *folder) {
  for (const DataFile *file = DATA_FILES; file->name; file++)
    if (g_str_equal(file->folder, folder))
      offer(offers, file->name);
}

static void offer_files(Offers *offers) {
  const char *slash = strrchr(offers->typed, '/'), *name_typed = slash ? slash + 1 : offers->typed;
  g_autofree char *prefix = g_strndup(offers->typed, (size_t)(name_typed - offers->typed));
  g_autofree char *folder = argument_as_path(*prefix ? prefix : ".");
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));)
    if (g_str_has_prefix(name, name_typed) && (*name != '.' || *name_typed)) {
      g_autofree char *path = g_build_filename(folder, name, NULL);
      g_autofree char *word =
          g_strconcat(prefix, name, g_file_test(path, G_FILE_TEST_IS_DIR) ? "/" : "", NULL);
      offer(offers, word);
    }
}

static void offer_arguments(Offers *offers, const Session *session, const Command *command) {
  offer_words(offers, command->words);
  if (command->setting)
    for (const char *const *choice = command->setting->choices; *choice; choice++)
      offer(offers, *choice);
  if (command->flags & TAKES_START) {
    offer_data(offers, "boards");
    offer_data(offers, "puzzles");
    offer_words(offers, session->catalogue->other_starts);
    for (const GameKind *const *kind = session->catalogue->kinds; *kind; kind++)
      if ((*kind)->start && !(*kind)->is_variant)
        offer(offers, (*kind)->name);
  }
  if (command->flags & TAKES_LESSON)
    offer_data(offers, "lessons");
  if (command->flags & TAKES_COMMAND)
    offer_commands(offers, session);
  if (command->flags & TAKES_BOOKMARK)
    for (guint i = 0; i < session->game->bookmarks->len; i++)
      offer(offers, g_array_index(session->game->bookmarks, Bookmark, i).name);
  if (command->flags & TAKES_FILE)
    offer_files(offers);
}

static int alphabetically(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *complete(const Session *session, const char *line, size_t *start) {
  const char *space = strrchr(line, ' '), *rest = line;
  Offers offers = {g_ptr_array_new_with_free_func(g_free), space ? space + 1 : line};
  *start = (size_t)(offers.typed - line);
  const Command *command = dispatch_find(session, &rest).command;
  if (offers.typed <= skip_blanks(line))
    offer_commands(&offers, session);
  else if (command)
    offer_arguments(&offers, session, command);
  g_ptr_array_sort(offers.found, alphabetically);
  return offers.found;
}
