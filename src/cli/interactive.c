#include "cli/subcommands.h"

#include "games/all_games.h"
#include "session/command.h"
#include "session/lesson.h"
#include "shell/shell.h"
#include "system/output.h"
#include "system/progress.h"
#include "system/wake.h"
#include "tui/tui.h"

#include <langinfo.h>

/* Only a player at a terminal has a start-up file and an autosave, so scripts behave the same
 * for everyone and leave nothing behind. */
static Session *open_session(const Options *options, bool on_screen) {
  wake_init();
  Session *session = session_new(&CATALOGUE, on_screen);
  bool has_player = on_screen || shell_is_interactive();
  /* The Linux console and hardware terminals lack most of the glyphs, whatever the locale says. */
  const char *term = g_getenv("TERM") ? g_getenv("TERM") : "";
  bool has_glyphs = g_str_equal(nl_langinfo(CODESET), "UTF-8") &&
                    !g_str_has_prefix(term, "linux") &&
                    !(g_str_has_prefix(term, "vt") && g_ascii_isdigit(term[2]));
  session->ascii = options->ascii || (has_player && !has_glyphs);
  if (!on_screen)
    setting_set(session, "colours", "off");
  g_autoptr(GError) error = NULL;
  if (has_player && !session_read_start_up_file(session, &error))
    session_say(session, INK_BAD, "%s", error->message);
  if (has_player)
    recent_games_start_autosave(session->recent);
  return session;
}

static bool start_game(Session *session, const char *start, GError **error) {
  G_GNUC_UNUSED g_autoptr(Progress) progress = progress_begin("reading");
  Game *game = CATALOGUE.open(start, NULL, READ_WHOLE, error);
  if (game)
    session_adopt(session, game);
  return game;
}

/* Returns the exit status. */
static int save_at_the_end(Session *session, int status) {
  recent_games_flush(session->recent, session->game);
  g_autofree char *unsaved = session_unsaved(session);
  if (!unsaved)
    return status;
  g_autofree char *message = g_strconcat("autosave failed: ", unsaved, NULL);
  output_complain(message);
  return EXIT_ERROR;
}

typedef bool (*Opener)(Session *session, const char *start, GError **error);

static int play_on_screen(const Options *options, Opener open, GError **error) {
  const char *no_colour = g_getenv("NO_COLOR");
  bool colour = !g_strcmp0(options->colour, "always") ||
                (g_strcmp0(options->colour, "never") != 0 && !(no_colour && *no_colour));
  g_autoptr(Session) session = open_session(options, true);
  /* A mistake in the call is worth more to the caller than the lack of a terminal. */
  if ((options->start || tui_check(error)) && open(session, options->start, error) &&
      tui_check(error) && tui_run(session, colour, error))
    return save_at_the_end(session, EXIT_DONE);
  return EXIT_DONE;
}

static bool open_or_resume(Session *session, const char *start, GError **error) {
  if (start)
    return start_game(session, start, error);
  g_autofree char *complaint = NULL;
  Game *game = recent_games_open_latest(session->recent, &complaint);
  if (complaint)
    session_say(session, INK_BAD, "%s", complaint);
  if (!game)
    return start_game(session, CATALOGUE.first_start, error);
  session_adopt(session, game);
  if (!session->message->len && session->game->place.depth)
    session_say(session, INK_PLAIN,
                "This is your last game, as you left it. %s has new games and lessons.",
                session_key_for(session, "menu"));
  return true;
}

static bool open_demo(Session *session, const char *start, GError **error) {
  if (!start)
    return fail(error, "usage: lastpeg demo N");
  bool opened = start_game(session, start, error) && command_run(session, "construct", error);
  session_catch_up(session);
  recent_games_mark_untouched(session->recent, session->game, false);
  return opened;
}

static bool open_lesson(Session *session, const char *name, GError **error) {
  return name ? lesson_begin(session, name, error) : command_run(session, "lesson", error);
}

int run_play(const Options *options, GError **error) {
  return play_on_screen(options, open_or_resume, error);
}

int run_demo(const Options *options, GError **error) {
  return play_on_screen(options, open_demo, error);
}

int run_lesson(const Options *options, GError **error) {
  if (options->start || tui_check(NULL))
    return play_on_screen(options, open_lesson, error);
  g_autoptr(Session) session = open_session(options, false);
  g_autoptr(GString) list = g_string_new("");
  if (open_lesson(session, NULL, error))
    page_write(session->page, list);
  output_flush(list);
  return EXIT_DONE;
}

int run_shell(const Options *options, GError **error) {
  g_autoptr(Session) session = open_session(options, false);
  bool is_open = options->start || shell_is_interactive()
                     ? open_or_resume(session, options->start, error)
                     : start_game(session, CATALOGUE.first_start, error);
  if (!is_open)
    return EXIT_ERROR;
  return save_at_the_end(session, shell_run(session));
}
