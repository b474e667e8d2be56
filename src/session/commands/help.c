/* Help, menus and key bindings, all made from the tables that they describe. */
#include "base/text.h"
#include "session/command.h"
#include "system/data.h"

#include <string.h>

static char *usage_of(const Command *command) {
  if (command->choices)
    return g_strdup_printf("%s [%s]", command->name, command->choices);
  return g_strjoin(" ", command->name, command->synopsis, NULL);
}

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
  Modes modes = session_modes(session);
  GString *keys = g_string_new("");
  for (guint i = 0; i < bindings->len; i++) {
    const Binding *binding = &g_array_index(bindings, Binding, i);
    if (scan_word(&(const char *){binding->command}, command->name) &&
        keymap_command(session->keymap, modes.names, binding->key) == binding->command)
      g_string_append_printf(keys, "%s%s", keys->len ? " " : "", short_name(binding->key));
  }
  return g_string_free(keys, false);
}

static void list_group(Page *page, const Session *session, CommandGroup group, bool by_key) {
  enum { KEYS_WIDTH = 17, USAGE_WIDTH = 24 };
  bool has_heading = false;
  for (const Command *row = group.rows; row->name; row++) {
    g_autofree char *label = by_key ? keys_of(session, row) : usage_of(row);
    if (!*label)
      continue;
    if (!has_heading) {
      page_add(page, INK_PLAIN, "%s", "");
      page_add(page, INK_MARK | BOLD, "%s: %s", by_key ? "Keys" : "Commands", group.heading);
    }
    has_heading = true;
    int padding = (by_key ? KEYS_WIDTH : USAGE_WIDTH) - text_width(label);
    if (padding < 0)
      page_add(page, INK_PLAIN, "%s", label);
    page_add(page, INK_PLAIN, "%s%*s  %s", padding < 0 ? "" : label,
             padding < 0 ? padding + text_width(label) : padding, "", row->summary);
  }
}

/* The game's own group comes straight after the basics. */
static void list_groups(Page *page, const Session *session, bool by_key) {
  const GameKind *kind = session->game->kind;
  g_autoptr(GArray) groups = command_groups(session->catalogue);
  for (guint i = 0; i < groups->len; i++) {
    if (!g_array_index(groups, CommandGroup, i).kind)
      list_group(page, session, g_array_index(groups, CommandGroup, i), by_key);
    if (i == 1 && kind->commands)
      list_group(page, session, (CommandGroup){kind->title, kind->commands, kind}, by_key);
  }
}

static bool help_on_command(Session *session, const char *name, GError **error) {
  g_autofree char *lower = g_ascii_strdown(name, -1), *excerpt = text_excerpt(name);
  const Command *command = command_find(session, lower, NULL);
  if (!command)
    return fail(error, "unknown command \"%s\"; help lists the commands", excerpt);
  g_autofree char *usage = usage_of(command), *keys = keys_of(session, command);
  session_say(session, INK_PLAIN, "%s: %s.", usage, command->summary);
  if (*keys && session->on_screen)
    session_say(session, INK_PLAIN, "Keys: %s", keys);
  return true;
}

static bool run_help(Session *session, const char *arguments, GError **error) {
  if (*arguments)
    return help_on_command(session, arguments, error);
  const GameKind *kind = session->game->kind;
  Page *page = page_new(kind->title);
  page_add(page, INK_PLAIN, "%s %s", kind->rules, session->on_screen ? kind->controls : "");
  page_add(page, INK_PLAIN, "%s a command, or a move such as %s.",
           session->on_screen ? "After : type" : "Type", kind->move_help);
  if (session->on_screen)
    list_groups(page, session, true);
  list_groups(page, session, false);
  session_show(session, page);
  return true;
}

static void menu_add_data(Page *page, const char *folder, const char *heading,
                          const char *command) {
  for (const DataFile *file = DATA_FILES; file->name; file++)
    if (g_str_equal(file->folder, folder)) {
      g_autofree char *title = data_heading(file, heading);
      page_add(page, INK_PLAIN, "%-13s %s", file->name, title);
      page_link(page, "%s %s", command, file->name);
    }
}

/* A menu file is a title, then lines of "text | command", headings, or "@" and a list to make. */
static void add_menu_line(Page *page, const Catalogue *catalogue, const char *line) {
  const char *bar = strstr(line, " | ");
  if (g_str_equal(line, "@games")) {
    for (const GameKind *const *kind = catalogue->kinds; *kind; kind++)
      if ((*kind)->start) {
        page_add(page, INK_PLAIN, "%-13s %s", (*kind)->name, (*kind)->title);
        page_link(page, "new %s", (*kind)->example);
      }
  } else if (*line == '@') {
    bool lessons = g_str_equal(line, "@lessons");
    menu_add_data(page, line + 1, lessons ? "# " : "title ", lessons ? "lesson" : "new");
  } else if (bar) {
    g_autofree char *text = g_strchomp(g_strndup(line, (size_t)(bar - line)));
    page_add(page, INK_PLAIN, "%s", text);
    page_link(page, "%s", bar + strlen(" | "));
  } else {
    page_add(page, INK_FAINT, "%s", line);
  }
}

static bool run_menu(Session *session, const char *arguments, GError **error) {
  const DataFile *file = data_find("menus", *arguments ? arguments : "main");
  if (!file)
    return fail(error, "usage: menu [boards|puzzles|lessons|problems]");
  g_autoptr(Reader) reader = data_reader(file);
  Page *page = page_new(reader_next(reader));
  page->is_menu = true;
  for (const char *line; (line = reader_next(reader));)
    add_menu_line(page, session->catalogue, line);
  session_show(session, page);
  return true;
}

static bool check_mode(const Session *session, const char *mode, GError **error) {
  g_autoptr(GString) known = g_string_new("lesson");
  bool is_known = !*mode || g_str_equal(mode, "lesson");
  for (const GameKind *const *kind = session->catalogue->kinds; *kind; kind++) {
    is_known |= g_str_equal(mode, (*kind)->name);
    g_string_append_printf(known, ", %s", (*kind)->name);
  }
  return is_known || fail(error, "no mode is called \"%.20s\"; there are %s", mode, known->str);
}

/* A key may play a move too. Whether that is legal depends on the moment, so only its form counts.
 */
static bool looks_like_move(const Session *session, const GameKind *kind, const char *line) {
  const char *start = kind->example ? kind->example : kind->name;
  g_autoptr(Game) game = session->catalogue->open(start, NULL, READ_WHOLE, NULL);
  g_autoptr(GError) error = NULL;
  return kind->parse(game->state, &line, NULL, &(Move){0}, &error);
}

static bool check_bound_command(const Session *session, const char *mode, const char *line,
                                GError **error) {
  const char *rest = line;
  scan_char(&rest, ':');
  g_autofree char *word = scan_token(&rest), *name = g_ascii_strdown(word, -1);
  if (!*word || command_find(session, name, NULL))
    return true;
  bool is_for_any_game = !*mode || g_str_equal(mode, "lesson");
  for (const GameKind *const *kind = session->catalogue->kinds; *kind; kind++)
    if ((is_for_any_game || g_str_equal(mode, (*kind)->name)) &&
        looks_like_move(session, *kind, line))
      return true;
  g_autofree char *excerpt = text_excerpt(word);
  return fail(error, "unknown command \"%s\"; help lists the commands", excerpt);
}

static bool run_bind(Session *session, const Arguments *arguments, GError **error) {
  const char *key = argument_at(arguments, 0);
  g_autofree char *mode = keymap_mode_in(key);
  /* The command may be quoted as a whole. */
  g_autofree char *line = arguments->words->len == 2 ? arguments_joined(arguments, 1)
                                                     : arguments_as_typed(arguments, 1);
  return check_mode(session, mode, error) && check_bound_command(session, mode, line, error) &&
         keymap_bind(session->keymap, key, line, error);
}

static bool run_prompt(Session *session, const char *arguments, GError **error) {
  session->wants_prompt = true;
  return true;
}

static bool run_quit(Session *session, const char *arguments, GError **error) {
  bool forced = scan_word(&arguments, "--force");
  if (!at_end(arguments))
    return fail(error, "usage: quit [--force]");
  recent_games_flush(session->recent, session->game);
  g_autofree char *unsaved = session_unsaved(session);
  session->wants_quit = forced || !unsaved;
  if (session->wants_quit)
    return true;
  Page *page = page_new("Quit without saving?");
  page_add(page, INK_BAD, "%c%s.", g_ascii_toupper(*unsaved), unsaved + 1);
  page_add(page, INK_PLAIN, "The command save FILE keeps the game in hand somewhere else.");
  if (!recent_games_unsaved(session->recent).is_in_hand)
    page_add(page, INK_PLAIN, "The command games brings back an earlier one.");
  page_add_answers(page, "go back", "cancel", "quit and lose it", "quit --force");
  session_show(session, page);
  session->warned_of_unsaved = true;
  return true;
}

const Command HELP_COMMANDS[] = {
    {"menu", "[NAME]", "Choose a board, a puzzle, a lesson or another problem", .run = run_menu,
     .words = "boards|puzzles|lessons|problems", .flags = NOT_IN_LESSONS},
    {"help", "[COMMAND]", "List the commands, or explain one", .run = run_help,
     .flags = TAKES_COMMAND | NOT_IN_LESSONS},
    {"prompt", NULL, "Type a command", .run = run_prompt, .flags = NOT_IN_LESSONS},
    {"bind", "KEY [COMMAND]", "Make a key run a command, or nothing", .run_words = run_bind,
     .flags = PREFERENCE | NOT_IN_LESSONS | TAKES_COMMAND},
    {"quit", "[--force]", "Leave; if a game could not be saved, it asks first unless forced",
     .run = run_quit, .flags = NOT_IN_LESSONS},
    {0},
};
