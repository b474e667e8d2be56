#include "session/session.h"

#include "session/command.h"
#include "session/lesson.h"
#include "system/data.h"
#include "system/files.h"

static bool run_file(Session *session, Reader *reader, GError **error) {
  session->author = BY_START_UP_FILE;
  bool faultless = true;
  /* One bad line should not cost the player the rest of their keys. */
  for (const char *line; (line = reader_next(reader));)
    if (!command_run(session, line, faultless ? error : NULL) && faultless)
      faultless = reader_blame(reader, error);
  session->author = BY_PLAYER;
  return faultless && reader_check(reader, error);
}

Session *session_new(const Catalogue *catalogue, bool on_screen) {
  Session *session = g_new(Session, 1);
  *session = (Session){.catalogue = catalogue,
                       .keymap = keymap_new(),
                       .recent = recent_games_new(catalogue->read),
                       .autoplay = {.speed = AUTOPLAY_FIRST_SPEED},
                       .random = g_rand_new(),
                       .on_screen = on_screen,
                       .ascii = !on_screen,
                       .message = g_string_new(""),
                       .exported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  session->settings = settings_new(catalogue);
  session_adopt(session, catalogue->open(catalogue->first_start, NULL, READ_WHOLE, NULL));
  recent_games_mark_untouched(session->recent, session->game, true);
  g_autoptr(Reader) keys = data_reader(data_find("data", "keys"));
  g_autoptr(GError) error = NULL;
  if (!run_file(session, keys, &error))
    g_error("%s", error->message);
  return session;
}

void session_free(Session *session) {
  jobs_clear(&session->jobs);
  lesson_leave(session);
  recent_games_free(session->recent);
  game_free(session->game);
  g_hash_table_unref(session->settings);
  g_hash_table_unref(session->exported);
  keymap_free(session->keymap);
  g_rand_free(session->random);
  g_string_free(session->message, true);
  page_free(session->page);
  g_free(session->hint_reason);
  g_free(session);
}

bool session_read_start_up_file(Session *session, GError **error) {
  g_autofree char *path = config_path("config");
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return true;
  g_autoptr(Reader) reader = reader_open(path, error);
  bool ran = reader && run_file(session, reader, error);
  g_string_truncate(session->message, 0);
  return ran;
}

void session_adopt(Session *session, Game *game) {
  jobs_cancel(&session->jobs);
  recent_games_switch(session->recent, session->game, game);
  game_free(session->game);
  session->game = game;
  session->is_lessons_game = session->author == BY_LESSON;
  if (session->is_lessons_game)
    recent_games_mark_untouched(session->recent, game, true);
  else if (game->reading && session->on_screen)
    session_say(session, INK_PLAIN, "Read as %s.", game->reading);
  session->view =
      (View){.zoom = ZOOM_USUAL, .fit = FIT_PLAYABLE, .shows_cursor = session->author != BY_LESSON};
  session->autoplay.running = false;
  session->seen_changes = game->position_changes - 1;
  session_catch_up(session);
  if (setting_is(session, "projector", "on"))
    session->view.fit = FIT_LARGEST;
  session_let_computer_move(session);
}

void session_catch_up(Session *session) {
  const Game *game = session->game;
  if (session->seen_changes == game->position_changes)
    return;
  session->seen_changes = game->position_changes;
  session->moves++;
  jobs_cancel(&session->jobs);
  session->has_hint = session->view.holding = false;
  if (game->kind->focus && game->kind->focus(game, &session->view.cursor))
    session->view.follow = true;
}

void session_say(Session *session, Style tone, const char *format, ...) {
  if (session->message->len)
    g_string_append_c(session->message, session->on_screen ? ' ' : '\n');
  session->tone = tone;
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(session->message, format, arguments);
  va_end(arguments);
}

void session_show(Session *session, Page *page) {
  page_free(session->page);
  session->page = page;
}

void session_offer_hint(Session *session, const Move *move, const char *reason) {
  session->has_hint = true;
  session->hint = *move;
  g_free(session->hint_reason);
  session->hint_reason = g_strdup(reason);
  g_autofree char *narration = session_narration(session);
  session_say(session, INK_MARK, "%s", narration);
}

bool session_computer_to_move(const Session *session) {
  const Game *game = session->game;
  int turn = game->kind->turn ? game->kind->turn(game->state) : -1;
  return turn >= 0 && setting_is(session, "computer", turn ? "second" : "first");
}

void session_let_computer_move(Session *session) {
  Game *game = session->game;
  Move move = {0};
  if (!session_computer_to_move(session))
    return;
  g_autoptr(GString) why = g_string_new("");
  if (game->kind->advise(game->state, &move, why))
    game_play(game, &move, NULL);
}

bool session_play(Session *session, const Move *move, GError **error) {
  if (!game_play(session->game, move, error))
    return false;
  session->autoplay.running = false;
  session_let_computer_move(session);
  return true;
}

char *session_unsaved(const Session *session) {
  Unsaved unsaved = recent_games_unsaved(session->recent);
  if (!unsaved.games)
    return NULL;
  if (unsaved.games > 1)
    return g_strdup_printf("%d games are not saved (%s)", unsaved.games, unsaved.cause);
  return g_strdup_printf("%s is not saved (%s)",
                         unsaved.is_in_hand ? "this game" : "an earlier game", unsaved.cause);
}

const char *session_quit_command(const Session *session) {
  const char *yes = session->page ? page_answer(session->page, "yes") : NULL;
  return yes && g_str_has_prefix(yes, "quit") ? "yes" : "quit";
}

/* The screen has a mark that stays; the shell's prompt has one too. */
static void tell_of_unsaved(Session *session) {
  g_autofree char *unsaved = session_unsaved(session);
  if (unsaved && !session->warned_of_unsaved) {
    g_autofree char *folder = state_path("games");
    session_say(session, INK_BAD,
                "Autosave failed: %s. It will keep trying %s; save FILE keeps a game elsewhere.",
                unsaved, folder);
  }
  if (!unsaved && session->warned_of_unsaved && session->tone == INK_BAD &&
      g_str_has_prefix(session->message->str, "Autosave failed"))
    g_string_truncate(session->message, 0);
  session->warned_of_unsaved = unsaved;
}

/* What follows every command and every turn of the clock. */
static bool conclude(Session *session, bool succeeded, GError *cause, GError **error) {
  if (!succeeded) {
    g_string_truncate(session->message, 0);
    session_say(session, INK_BAD, "%s", cause->message);
    g_propagate_error(error, cause);
  }
  session_catch_up(session);
  if (session->game->kind->watch && !session->jobs.running && !session->autoplay.running)
    session->game->kind->watch(session);
  lesson_notice(session);
  recent_games_keep(session->recent, session->game, session->now);
  tell_of_unsaved(session);
  return succeeded;
}

bool session_run(Session *session, const char *line, GError **error) {
  const char *answered = session->page ? page_answer(session->page, line) : NULL;
  /* The line may belong to the page, or to a binding. */
  g_autofree char *own = g_strdup(answered ? answered : line);
  g_string_truncate(session->message, 0);
  session_show(session, NULL);
  GError *cause = NULL;
  bool succeeded = command_run(session, own, &cause);
  return conclude(session, succeeded, cause, error);
}

bool session_open(Session *session, Reader *reader, GError **error) {
  Game *game = session->catalogue->read(reader, error);
  if (!game)
    return false;
  g_string_truncate(session->message, 0);
  session_show(session, NULL);
  session_adopt(session, game);
  return conclude(session, true, NULL, error);
}

bool session_poll(Session *session, gint64 now, GError **error) {
  session->now = now;
  GError *cause = NULL;
  bool succeeded = jobs_collect(&session->jobs, session, false, &cause);
  autoplay_advance(session);
  return conclude(session, succeeded, cause, error);
}

/* Either may be -1, for never. */
static int sooner(int a, int b) {
  return a < 0 || b < 0 ? MAX(a, b) : MIN(a, b);
}

int session_patience(const Session *session) {
  enum { SPINNER_FRAME = 100 };
  int due = autoplay_patience(session);
  if (jobs_activity(&session->jobs))
    due = sooner(due, SPINNER_FRAME);
  gint64 write_due = recent_games_due(session->recent);
  if (write_due >= 0)
    due = sooner(due, (int)(MAX(write_due - session->now, 0) / 1000) + 1);
  return due;
}

char *session_narration(const Session *session) {
  const GameKind *kind = session->game->kind;
  GString *text = g_string_new("");
  if (session->has_hint) {
    kind->format(&session->hint, g_string_append(text, "Hint: "));
    g_string_append_printf(text, ". %s", session->hint_reason);
    if (session->on_screen)
      g_string_append_printf(text, " %s plays it.", session_key_for(session, "step"));
  } else {
    kind->narrate(session, text);
    const char *comment = game_comment(session->game);
    if (comment && *comment && session->on_screen)
      g_string_append_printf(text, " Note: %s", comment);
  }
  if (!text->len && !session->lesson && session->on_screen)
    g_string_printf(text, "%s %s", kind->rules, kind->controls);
  else if (!text->len && !session->lesson && !session->game->place.depth)
    g_string_printf(text, "%s Type a move such as %s.", kind->rules, kind->move_help);
  return g_string_free(text, false);
}

Modes session_modes(const Session *session) {
  const char *game = session->game->kind->name;
  return session->lesson ? (Modes){{"lesson", game}} : (Modes){{game}};
}

const char *session_key_for(const Session *session, const char *command) {
  Modes modes = session_modes(session);
  const char *key = session->on_screen ? keymap_key(session->keymap, modes.names, command) : NULL;
  return key ? key : command;
}
