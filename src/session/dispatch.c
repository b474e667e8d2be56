#include "session/dispatch.h"

#include "base/text.h"
#include "session/requests.h"

static CommandEntry session_entry(const CommandGroup *group, const SessionCommand *row) {
  return (CommandEntry){&row->command, .of_session = row, .heading = group->heading};
}

static CommandEntry game_entry(const GameKind *kind, const GameCommand *row) {
  return (CommandEntry){&row->command, .of_game = row, .owner = kind, .heading = kind->title};
}

GArray *dispatch_entries(const Session *session) {
  GArray *entries = g_array_new(false, false, sizeof(CommandEntry));
  for (const CommandGroup *group = session->commands; group->heading; group++)
    for (const SessionCommand *row = group->rows; row->command.name; row++) {
      CommandEntry entry = session_entry(group, row);
      g_array_append_val(entries, entry);
    }
  for (const GameKind *const *kind = session->catalogue->kinds; *kind; kind++)
    for (const GameCommand *row = (*kind)->commands; row && row->command.name; row++) {
      CommandEntry entry = game_entry(*kind, row);
      g_array_append_val(entries, entry);
    }
  return entries;
}

static bool is_called(const Command *command, const char *name) {
  return (*command->name == *name && g_str_equal(command->name, name)) ||
         (command->alias && g_str_equal(command->alias, name));
}

static CommandEntry find_in_game(const GameKind *kind, const char *name) {
  for (const GameCommand *row = kind->commands; row && row->command.name; row++)
    if (is_called(&row->command, name))
      return game_entry(kind, row);
  return (CommandEntry){0};
}

static CommandEntry find_by_name(const Session *session, const char *name) {
  for (const CommandGroup *group = session->commands; group->heading; group++)
    for (const SessionCommand *row = group->rows; row->command.name; row++)
      if (is_called(&row->command, name))
        return session_entry(group, row);
  CommandEntry entry = find_in_game(session->game->kind, name);
  for (const GameKind *const *kind = session->catalogue->kinds; *kind; kind++)
    if (!entry.command)
      entry = find_in_game(*kind, name);
  return entry;
}

CommandEntry dispatch_find(const Session *session, const char **line) {
  const char *rest = *line;
  scan_char(&rest, ':');
  if (!g_ascii_isalpha(*skip_blanks(rest)))
    return (CommandEntry){0};
  g_autofree char *word = scan_token(&rest);
  g_autofree char *name = g_ascii_strdown(word, -1);
  CommandEntry entry = find_by_name(session, name);
  if (entry.command)
    *line = rest;
  return entry;
}

char *command_usage(const Command *command) {
  const Setting *setting = command->setting;
  if (!setting)
    return g_strjoin(" ", command->name, command->synopsis, NULL);
  GString *usage = g_string_new(command->name);
  int count = setting_choice_count(setting);
  for (int i = 0; i < count; i++)
    g_string_append_printf(usage, "%s%s", i ? "|" : " [",
                           setting->choices[(setting->initial + i) % count]);
  return g_string_free(g_string_append_c(usage, ']'), false);
}

static bool fail_usage(const Command *command, GError **error) {
  g_autofree char *usage = command_usage(command);
  bool takes_none = !command->synopsis && !command->setting;
  return fail(error, "usage: %s%s", usage, takes_none ? " takes no arguments" : "");
}

bool fail_unknown_command(const char *line, GError **error) {
  g_autofree char *word = scan_token(&line);
  g_autofree char *excerpt = text_excerpt(word);
  if (g_str_equal(word, "answer:"))
    return fail(error, "this is the answer to a side game, not a game to open");
  return fail(error, "unknown command \"%s\"; help lists the commands", excerpt);
}

static bool change_setting(Session *session, const Command *command, const char *wanted,
                           GError **error) {
  const Setting *setting = command->setting;
  int count = setting_choice_count(setting);
  int value = *wanted ? -1 : (core_setting(session, setting) + 1) % count;
  for (int choice = 0; choice < count; choice++)
    if (g_ascii_strcasecmp(setting->choices[choice], wanted) == 0)
      value = choice;
  if (value < 0)
    return fail_usage(command, error);
  settings_set(&session->settings, setting, value);
  /* A setting may put more on the board. */
  session->camera.checks_sight = true;
  core_say(session, INK_PLAIN, "%c%s: %s.", g_ascii_toupper(command->name[0]), command->name + 1,
           setting->choices[value]);
  return true;
}

static bool check_author(Author author, const Command *command, GError **error) {
  if (author.kind == BY_LESSON && command->flags & NOT_IN_LESSONS)
    return fail(error, "a lesson may not use %s", command->name);
  if (author.kind == BY_START_UP_FILE && !command->setting && !(command->flags & PREFERENCE))
    return fail(error, "the start-up file may change settings and keys, but not use %s",
                command->name);
  return true;
}

static bool check_use(const Session *session, CommandEntry entry, const char *arguments,
                      GError **error) {
  const Command *command = entry.command;
  if (entry.owner && entry.owner != session->game->kind && !(command->flags & FOR_ANY_GAME))
    return refuse(error, "%s belongs to another game: %s", command->name, entry.owner->title);
  bool needs_arguments = command->synopsis && *command->synopsis != '[';
  if ((needs_arguments && !*arguments) || (!command->synopsis && *arguments))
    return fail_usage(command, error);
  return true;
}

static bool call_handler(Session *session, CommandEntry entry, const Call *call, GError **error) {
  if (entry.of_session)
    return !entry.of_session->run || entry.of_session->run(session, call, error);
  if (!entry.of_game->run)
    return true;
  /* A game's setting may be changed while another game is in hand. */
  void *state = entry.owner == session->game->kind ? session->game->state : NULL;
  HookCall hook = hook_call_new(session);
  bool accepted = entry.of_game->run(state, &hook.context, call->arguments, &hook.response, error);
  return carry_out(session, call->author, &hook, accepted, error);
}

static bool run_command(Session *session, Author author, CommandEntry entry, const char *typed,
                        GError **error) {
  g_auto(Arguments) arguments = {0};
  if (!check_author(author, entry.command, error) || !arguments_split(typed, &arguments, error))
    return false;
  bool may_run = entry.command->setting
                     ? change_setting(session, entry.command, arguments.text, error)
                     : check_use(session, entry, arguments.text, error);
  Call call = {author, &arguments, arguments.text, typed};
  return may_run && call_handler(session, entry, &call, error);
}

static bool run_as_moves(Session *session, Author author, const char *line, GError **error) {
  const Game *game = session->game;
  const char *rest = line;
  Move move = {0};
  g_autoptr(GError) cause = NULL;
  bool looks_like_move = game->kind->parse(game->state, &rest, NULL, &move, &cause) || cause;
  if (!looks_like_move && g_ascii_isalpha(*skip_blanks(line)))
    return fail_unknown_command(line, error);
  if (author.kind == BY_START_UP_FILE)
    return fail(error, "the start-up file may change settings and keys, but not play moves");
  return core_play_line(session, line, error);
}

bool dispatch_line(Session *session, Author author, const char *line, GError **error) {
  scan_char(&line, ':');
  if (at_end(line))
    return true;
  CommandEntry entry = dispatch_find(session, &line);
  bool succeeded = entry.command ? run_command(session, author, entry, line, error)
                                 : run_as_moves(session, author, line, error);
  core_catch_up(session);
  return succeeded;
}
