#include "session/commands/help.h"

#include "base/text.h"
#include "session/dispatch.h"

typedef enum { BY_KEY, BY_USAGE } Listing;

static const char *short_name(const char *key) {
  static const char *const names[][2] = {
      {"Up", "↑"},         {"Down", "↓"},           {"Left", "←"},
      {"Right", "→"},      {"Shift-Up", "Shift-↑"}, {"Shift-Down", "↓"},
      {"Shift-Left", "←"}, {"Shift-Right", "→"}};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_str_equal(key, names[i][0]))
      return names[i][1];
  return key;
}

/* Every key that runs the command in the present mode, whatever its arguments. */
static char *keys_of(const Session *session, const Command *command) {
  const GArray *bindings = keymap_bindings(session->keymap);
  KeyModes modes = core_context(session).modes;
  GString *keys = g_string_new("");
  for (guint i = 0; i < bindings->len; i++) {
    const Binding *binding = &g_array_index(bindings, Binding, i);
    const char *line = binding->command;
    if (scan_word(&line, command->name) &&
        keymap_command(session->keymap, modes, binding->key) == binding->command)
      g_string_append_printf(keys, "%s%s", keys->len ? " " : "", short_name(binding->key));
  }
  return g_string_free(keys, false);
}

/* A label that is too wide for its column gets a row of its own. */
static void add_row(Page *page, const char *label, int column_width, const char *summary) {
  if (text_width(label) > column_width) {
    page_add(page, INK_PLAIN, "%s", label);
    label = "";
  }
  page_add(page, INK_PLAIN, "%s%*s  %s", label, column_width - text_width(label), "", summary);
}

static void list_group(Page *page, const Session *session, const GArray *entries,
                       const char *heading, Listing listing) {
  enum { KEYS_WIDTH = 17, USAGE_WIDTH = 24 };
  bool has_heading = false;
  for (guint i = 0; i < entries->len; i++) {
    CommandEntry entry = g_array_index(entries, CommandEntry, i);
    if (entry.heading != heading)
      continue;
    g_autofree char *label =
        listing == BY_KEY ? keys_of(session, entry.command) : command_usage(entry.command);
    if (!*label)
      continue;
    if (!has_heading) {
      page_add(page, INK_PLAIN, "%s", "");
      page_add(page, INK_MARK | BOLD, "%s: %s", listing == BY_KEY ? "Keys" : "Commands", heading);
      has_heading = true;
    }
    add_row(page, label, listing == BY_KEY ? KEYS_WIDTH : USAGE_WIDTH, entry.command->summary);
  }
}

static void list_groups(Page *page, const Session *session, Listing listing) {
  enum { GROUPS_BEFORE_THE_GAME = 2 };
  g_autoptr(GArray) entries = dispatch_entries(session);
  for (int i = 0; session->commands[i].heading; i++) {
    if (i == GROUPS_BEFORE_THE_GAME)
      list_group(page, session, entries, session->game->kind->title, listing);
    list_group(page, session, entries, session->commands[i].heading, listing);
  }
}

static bool help_on_command(Session *session, const char *name, GError **error) {
  const Command *command = dispatch_find(session, &name).command;
  if (!command)
    return fail_unknown_command(name, error);
  g_autofree char *usage = command_usage(command), *keys = keys_of(session, command);
  core_say(session, INK_PLAIN, "%s: %s.", usage, command->summary);
  if (*keys && session->on_screen)
    core_say(session, INK_PLAIN, "Keys: %s", keys);
  return true;
}

bool run_help(Session *session, const Call *call, GError **error) {
  if (*call->text)
    return help_on_command(session, call->text, error);
  const GameKind *kind = session->game->kind;
  Page *page = page_new(kind->title);
  page_add(page, INK_PLAIN, "%s %s", kind->rules, session->on_screen ? kind->controls : "");
  page_add(page, INK_PLAIN, "%s a command, or a move such as %s.",
           session->on_screen ? "After : type" : "Type", kind->move_help);
  if (session->on_screen)
    list_groups(page, session, BY_KEY);
  list_groups(page, session, BY_USAGE);
  core_show(session, page);
  return true;
}
