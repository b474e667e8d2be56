/* Commands about the program itself. */
#include "session/commands/groups.h"
#include "session/commands/help.h"
#include "session/commands/menu.h"
#include "session/dispatch.h"

static bool is_for_any_game(const char *mode) {
  return !*mode || g_str_equal(mode, LESSON_MODE) || g_str_equal(mode, CLICKER_MODE) ||
         g_str_equal(mode, SOLVED_MODE);
}

static bool check_mode(const Session *session, const char *mode, GError **error) {
  if (is_for_any_game(mode))
    return true;
  g_autoptr(GString) known = g_string_new(LESSON_MODE ", " CLICKER_MODE ", " SOLVED_MODE);
  for (const GameKind *const *kind = session->catalogue->kinds; *kind; kind++) {
    if (g_str_equal(mode, (*kind)->name))
      return true;
    if (!(*kind)->is_variant)
      g_string_append_printf(known, ", %s", (*kind)->name);
  }
  return fail(error, "no mode is called \"%.20s\"; there are %s", mode, known->str);
}

/* Whether a move is legal depends on the moment, so only its form counts. */
static bool looks_like_move(const Session *session, const GameKind *kind, const char *line) {
  g_autoptr(Game) example = session->catalogue->open(kind->example, NULL, READ_WHOLE, NULL);
  g_autoptr(GError) error = NULL;
  Move move = {0};
  return kind->parse(example->state, &line, NULL, &move, &error);
}

static bool check_bound_line(const Session *session, const char *mode, const char *line,
                             GError **error) {
  if (at_end(line) || dispatch_find(session, &line).command)
    return true;
  for (const GameKind *const *kind = session->catalogue->kinds; *kind; kind++)
    if ((is_for_any_game(mode) || g_str_equal(mode, (*kind)->name)) &&
        looks_like_move(session, *kind, line))
      return true;
  return fail_unknown_command(line, error);
}

static bool run_bind(Session *session, const Call *call, GError **error) {
  const Arguments *arguments = call->arguments;
  const char *key = argument_at(arguments, 0);
  g_autofree char *mode = keymap_mode_in(key);
  /* The command may be quoted as a whole. */
  g_autofree char *line = arguments->words->len == 2 ? arguments_joined(arguments, 1)
                                                     : arguments_as_typed(arguments, 1);
  return check_mode(session, mode, error) && check_bound_line(session, mode, line, error) &&
         keymap_bind(session->keymap, key, line, error);
}

static bool run_prompt(Session *session, const Call *call, GError **error) {
  core_ask_for_prompt(session, call->text);
  return true;
}

static void ask_before_quitting(Session *session) {
  Page *page = page_new("Quit without saving?");
  page_add(page, INK_BAD, "%c%s.", g_ascii_toupper(*session->unsaved), session->unsaved + 1);
  page_add(page, INK_PLAIN, "The command save FILE keeps the game in hand somewhere else.");
  if (!recent_games_unsaved(session->recent).is_in_hand)
    page_add(page, INK_PLAIN, "The command games brings back an earlier one.");
  page_add_answers(page, "go back", "cancel", "quit and lose it", "quit --force");
  core_show(session, page);
  session->is_asking_to_quit = true;
}

static bool run_quit(Session *session, const Call *call, GError **error) {
  bool forced = g_str_equal(call->text, "--force");
  if (!forced && *call->text)
    return fail(error, "usage: quit [--force]");
  recent_games_flush(session->recent, session->game);
  core_check_unsaved(session);
  if (forced || !session->unsaved)
    session->wants_quit = true;
  else
    ask_before_quitting(session);
  return true;
}

const SessionCommand PROGRAM_COMMANDS[] = {
    {{"menu", "[NAME]", "Choose a board, a puzzle, a lesson or another problem",
      NOT_IN_LESSONS | OPENS_A_LIST, "boards|puzzles|lessons|problems"},
     run_menu},
    {{"help", "[COMMAND]", "List the keys or the commands, or explain one",
      NOT_IN_LESSONS | OPENS_A_LIST | TAKES_COMMAND},
     run_help},
    {{"prompt", "[WORDS]", "Type a command, or the rest of one", NOT_IN_LESSONS}, run_prompt},
    {{"bind", "KEY [COMMAND]", "Make a key run a command, or nothing",
      PREFERENCE | NOT_IN_LESSONS | TAKES_COMMAND},
     run_bind},
    {{"quit", "[--force]", "Leave; if a game could not be saved, it asks first unless forced",
      NOT_IN_LESSONS},
     run_quit},
    {{0}},
};
