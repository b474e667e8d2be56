#include "cli/options.h"

#include "games/all_games.h"
#include "session/session.h"
#include "system/data.h"

#include <string.h>

static const Subcommand *subcommand_named(const char *word) {
  const Subcommand *subcommand = SUBCOMMANDS;
  while (subcommand->name && g_strcmp0(subcommand->name, word) != 0)
    subcommand++;
  return subcommand;
}

static bool check_own_option(const Options *options, const char *name, GError **error) {
  const Subcommand *subcommand = options->subcommand;
  if (!name || strstr(subcommand->own_options, name))
    return true;
  return fail(error, "--%s does not go with %s; see lastpeg --help", name,
              subcommand->name ? subcommand->name : "playing");
}

static bool check_options(const Options *options, GError **error) {
  const char *const given[] = {
      options->time ? "time" : NULL,        options->finish ? "finish" : NULL,
      options->depth ? "depth" : NULL,      options->check ? "check" : NULL,
      options->wins ? "wins" : NULL,        options->fewest ? "fewest" : NULL,
      export_option_given(&options->export)};
  for (size_t i = 0; i < G_N_ELEMENTS(given); i++)
    if (!check_own_option(options, given[i], error))
      return false;
  const char *const colour_choices[] = {"auto", "always", "never", NULL};
  if (options->colour && !g_strv_contains(colour_choices, options->colour))
    return fail(error, "--color is auto, always or never");
  return true;
}

/* A point such as -3,4 is no option, and nor is a lone dash. */
static bool looks_like_option(const char *word) {
  return word[0] == '-' && word[1] && !g_ascii_isdigit(word[1]);
}

static bool reject_option(const char *word, GError **error) {
  bool lacks_a_dash = word[1] != '-' && word[2];
  return fail(error, "unknown option %.40s; %ssee lastpeg --help", word,
              lacks_a_dash ? "options begin with two dashes; " : "");
}

/* The first word names the subcommand, or else begins the START of a game to play. */
static void take_word(Options *options, const char *word, GString *start) {
  if (!options->subcommand) {
    options->subcommand = subcommand_named(word);
    if (options->subcommand->name)
      return;
  }
  g_string_append_printf(start, "%s%s", start->len ? " " : "", word);
}

/* Words with one dash are left to this, since GOption would take -3,4 for an option, and -help
 * for -h followed by -elp. */
static bool take_words(Options *options, GStrv words, GError **error) {
  g_autoptr(GString) start = g_string_new("");
  bool are_options = true;
  for (GStrv word = words; *word; word++) {
    if (!are_options || !looks_like_option(*word))
      take_word(options, *word, start);
    else if (g_str_equal(*word, "--"))
      are_options = false;
    else if (g_str_equal(*word, "-h"))
      options->help = true;
    else
      return reject_option(*word, error);
  }
  if (!options->subcommand)
    options->subcommand = subcommand_named(NULL);
  if (!options->subcommand->name && session_is_lesson_file(start->str))
    options->subcommand = subcommand_named("lesson");
  options->start = start->len ? g_strdup(start->str) : NULL;
  return true;
}

/* GOption would pass over the value, and so take --ascii=no for --ascii. */
static bool check_switches(const GOptionEntry *entries, char **arguments, GError **error) {
  for (const GOptionEntry *entry = entries; entry->long_name; entry++) {
    g_autofree char *with_value = g_strdup_printf("--%s=", entry->long_name);
    for (char **word = arguments; entry->arg == G_OPTION_ARG_NONE && *word; word++)
      if (g_str_has_prefix(*word, with_value))
        return fail(error, "--%s takes no value", entry->long_name);
  }
  return true;
}

bool options_parse(Options *options, char **arguments, GError **error) {
  const GOptionEntry entries[] = {
      {"help", 0, 0, G_OPTION_ARG_NONE, &options->help, NULL, NULL},
      {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, NULL, NULL},
      {"ascii", 0, 0, G_OPTION_ARG_NONE, &options->ascii, NULL, NULL},
      {"check", 0, 0, G_OPTION_ARG_NONE, &options->check, NULL, NULL},
      {"wins", 0, 0, G_OPTION_ARG_NONE, &options->wins, NULL, NULL},
      {"fewest", 0, 0, G_OPTION_ARG_NONE, &options->fewest, NULL, NULL},
      {"list", 0, 0, G_OPTION_ARG_FILENAME, &options->list, NULL, NULL},
      {"color", 0, 0, G_OPTION_ARG_FILENAME, &options->colour, NULL, NULL},
      {"colour", 0, 0, G_OPTION_ARG_FILENAME, &options->colour, NULL, NULL},
      {"time", 0, 0, G_OPTION_ARG_FILENAME, &options->time, NULL, NULL},
      {"finish", 0, 0, G_OPTION_ARG_FILENAME, &options->finish, NULL, NULL},
      {"depth", 0, 0, G_OPTION_ARG_FILENAME, &options->depth, NULL, NULL},
      {0}};
  if (!check_switches(entries, arguments, error))
    return false;
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, false);
  g_option_context_set_ignore_unknown_options(context, true);
  g_option_context_add_main_entries(context, entries, NULL);
  g_option_context_add_group(context, export_option_group(&options->export));
  g_auto(GStrv) words = g_strdupv(arguments);
  g_autoptr(GError) cause = NULL;
  if (!g_option_context_parse_strv(context, &words, &cause))
    return fail(error, "%s", cause->message);
  return take_words(options, words + 1, error) && check_options(options, error);
}

void options_clear(Options *options) {
  g_free(options->start);
  g_free(options->list);
  g_free(options->colour);
  g_free(options->time);
  g_free(options->finish);
  g_free(options->depth);
  export_options_clear(&options->export);
}

static void write_usage(const Subcommand *subcommand, GString *out) {
  g_string_append_printf(out, "  lastpeg %s%s%s\n      %s\n",
                         subcommand->name ? subcommand->name : "", subcommand->name ? " " : "",
                         subcommand->synopsis, subcommand->summary);
}

void options_write_help(GString *out) {
  g_string_append(
      out, "Jump pegs on an infinite board until one is left (IMO 1993, problem 3).\n\nUsage:\n");
  write_usage(subcommand_named(NULL), out);
  for (const Subcommand *subcommand = SUBCOMMANDS; subcommand->name; subcommand++)
    write_usage(subcommand, out);
  g_string_append(
      out, "\nSTART is a size (8, 5x7), a puzzle, a board with perhaps its hole and its finish\n"
           "(english, english c1 c4), \"choose BOARD\" to pick those on the screen,\n"
           "\"soldiers ROW\", \"random PEGS SEED\", editor, a file (- for standard input),\n"
           "a Pegs game ID, or a side game (nim 3 5 7).\n\n"
           "Options:\n"
           "  --ascii                     Draw with ASCII only\n"
           "  --color=auto|always|never   auto honours NO_COLOR\n"
           "  --list starts|lessons|subcommands\n"
           "  --help, --version\n"
           "Options may be spelt with color or with colour.\n\n"
           "Exit status: 0 done, 1 the answer is no, 2 an error, 3 no verdict in time.\n"
           "See lastpeg(6) and lastpeg-files(5).\n");
}

static void list_data(const char *folder, GString *out) {
  for (const DataFile *file = DATA_FILES; file->name; file++)
    if (g_str_equal(file->folder, folder))
      g_string_append_printf(out, "%s\n", file->name);
}

static void list_starts(GString *out) {
  list_data("boards", out);
  list_data("puzzles", out);
  g_autofree char *others = g_strdelimit(g_strdup(CATALOGUE.other_starts), "|", '\n');
  g_string_append_printf(out, "%s\n", others);
  for (const GameKind *const *kind = CATALOGUE.kinds; *kind; kind++)
    if ((*kind)->start && !(*kind)->is_variant)
      g_string_append_printf(out, "%s\n", (*kind)->name);
}

static void list_subcommands(GString *out) {
  for (const Subcommand *subcommand = SUBCOMMANDS; subcommand->name; subcommand++)
    g_string_append_printf(out, "%s\n", subcommand->name);
}

bool options_write_list(const char *what, GString *out, GError **error) {
  if (g_str_equal(what, "starts"))
    list_starts(out);
  else if (g_str_equal(what, "lessons"))
    list_data("lessons", out);
  else if (g_str_equal(what, "subcommands"))
    list_subcommands(out);
  else
    return fail(error, "--list is starts, lessons or subcommands");
  return true;
}
