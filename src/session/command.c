#include "session/command.h"

#include "base/text.h"

#include <string.h>

static const CommandGroup ENGINE_GROUPS[] = {
    {.heading = "Playing", .rows = PLAY_COMMANDS},
    {.heading = "Moving through the game", .rows = LINE_COMMANDS},
    {.heading = "Looking", .rows = VIEW_COMMANDS},
    {.heading = "Games and files", .rows = FILE_COMMANDS},
    {.heading = "Lessons", .rows = LESSON_COMMANDS},
    {.heading = "The program", .rows = HELP_COMMANDS}};

GArray *command_groups(const Catalogue *catalogue) {
  GArray *groups = g_array_new(false, false, sizeof(CommandGroup));
  g_array_append_vals(groups, ENGINE_GROUPS, G_N_ELEMENTS(ENGINE_GROUPS));
  for (const GameKind *const *kind = catalogue->kinds; *kind; kind++)
    if ((*kind)->commands)
      g_array_append_vals(groups, &(CommandGroup){(*kind)->title, (*kind)->commands, *kind}, 1);
  return groups;
}

static const Command *row_named(const Command *rows, const char *name) {
  for (; rows && rows->name; rows++)
    if (rows->name[0] == name[0] && g_str_equal(rows->name, name))
      return rows;
  return NULL;
}

const Command *command_find(const Session *session, const char *name, const GameKind **owner) {
  if (g_str_equal(name, "colors") || g_str_equal(name, "coloring"))
    name = g_str_equal(name, "colors") ? "colours" : "colouring";
  const GameKind *const *other = session->catalogue->kinds, *kind = session->game->kind;
  const Command *command = row_named(kind->commands, name);
  for (size_t i = 0; !command && i < G_N_ELEMENTS(ENGINE_GROUPS); i++)
    command = row_named(ENGINE_GROUPS[i].rows, name);
  for (; !command && *other; other++)
    command = row_named((kind = *other)->commands, name);
  if (owner)
    *owner = kind;
  return command;
}

GHashTable *settings_new(const Catalogue *catalogue) {
  GHashTable *settings = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) groups = command_groups(catalogue);
  for (guint i = 0; i < groups->len; i++)
    for (const Command *row = g_array_index(groups, CommandGroup, i).rows; row->name; row++)
      if (row->choices) {
        g_autofree char *first = g_strndup(row->choices, strcspn(row->choices, "|"));
        g_hash_table_insert(settings, (char *)row->name, (char *)g_intern_string(first));
      }
  return settings;
}

GHashTable *settings_copy(GHashTable *settings) {
  GHashTable *copy = g_hash_table_new(g_str_hash, g_str_equal);
  GHashTableIter each;
  g_hash_table_iter_init(&each, settings);
  for (void *name, *value; g_hash_table_iter_next(&each, &name, &value);)
    g_hash_table_insert(copy, name, value);
  return copy;
}

const char *setting_value(const Session *session, const char *name) {
  return g_hash_table_lookup(session->settings, name);
}

bool setting_is(const Session *session, const char *name, const char *value) {
  return g_str_equal(setting_value(session, name), value);
}

void setting_set(Session *session, const char *name, const char *value) {
  g_hash_table_insert(session->settings, (char *)name, (char *)g_intern_string(value));
}

static bool change_setting(Session *session, const Command *command, const char *wanted,
                           GError **error) {
  g_auto(GStrv) choices = g_strsplit(command->choices, "|", -1);
  GStrv choice = choices;
  while (*choice &&
         g_ascii_strcasecmp(*choice, *wanted ? wanted : setting_value(session, command->name)) != 0)
    choice++;
  if (!*choice)
    return fail(error, "usage: %s [%s]", command->name, command->choices);
  const char *value = *wanted ? *choice : choice[1] ? choice[1] : choices[0];
  setting_set(session, command->name, value);
  session_say(session, INK_PLAIN, "%c%s: %s.", g_ascii_toupper(command->name[0]), command->name + 1,
              value);
  return !command->run || command->run(session, value, error);
}

static bool is_allowed(const Session *session, const Command *command, GError **error) {
  if (session->author == BY_LESSON && command->flags & NOT_IN_LESSONS)
    return fail(error, "a lesson may not use %s", command->name);
  if (session->author == BY_START_UP_FILE && !command->choices && !(command->flags & PREFERENCE))
    return fail(error, "the start-up file may change settings and keys, but not use %s",
                command->name);
  return true;
}

static bool play_moves(Session *session, const char *line, const char *word, GError **error) {
  const Game *game = session->game;
  g_autoptr(GError) cause = NULL;
  if (!game->kind->parse(game->state, &(const char *){line}, NULL, &(Move){0}, &cause) && !cause &&
      g_ascii_isalpha(*word)) {
    g_autofree char *excerpt = text_excerpt(word);
    if (g_str_equal(word, "answer:"))
      return fail(error, "this is the answer to a side game, not a game to open");
    return fail(error, "unknown command \"%s\"; help lists the commands", excerpt);
  }
  const Command *move = row_named(PLAY_COMMANDS, "jump");
  return is_allowed(session, move, error) && move->run(session, line, error);
}

bool command_run(Session *session, const char *line, GError **error) {
  scan_char(&line, ':');
  if (at_end(line))
    return true;
  const char *rest = line;
  g_autofree char *word = scan_token(&rest), *name = g_ascii_strdown(word, -1);
  const GameKind *owner;
  const Command *command = command_find(session, name, &owner);
  if (!command)
    return play_moves(session, line, word, error);
  g_auto(Arguments) words = {0};
  if (!is_allowed(session, command, error) || !arguments_split(rest, &words, error))
    return false;
  g_autofree char *arguments = arguments_joined(&words, 0);
  if (command->choices)
    return change_setting(session, command, arguments, error);
  if (owner != session->game->kind)
    return refuse(error, "%s belongs to another game: %s", command->name, owner->title);
  if (command->synopsis ? !*arguments && *command->synopsis != '[' : *arguments)
    return fail(error, "usage: %s %s", command->name,
                command->synopsis ? command->synopsis : "takes no arguments");
  if (command->run_words)
    return command->run_words(session, &words, error);
  return command->run(session, arguments, error);
}

bool command_number(const char *arguments, int64_t least, int64_t most, int64_t *number,
                    GError **error) {
  if (!*arguments)
    return true;
  g_autofree char *excerpt = text_excerpt(arguments);
  return (scan_integer(&arguments, number) && at_end(arguments) && *number >= least &&
          *number <= most) ||
         fail(error, "expected a number from %" PRId64 " to %" PRId64 ", not \"%s\"", least, most,
              excerpt);
}
