#include "engine/session.h"

#include "base/data.h"
#include "engine/command.h"
#include "engine/lesson.h"
#include "engine/shelf.h"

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
                       .shelf = shelf_new(),
                       .autoplay = {.speed = AUTOPLAY_FIRST_SPEED},
                       .random = g_rand_new(),
                       .on_screen = on_screen,
                       .ascii = !on_screen,
                       .message = g_string_new(""),
                       .exported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  session->settings = settings_new(catalogue);
  session_adopt(session, catalogue->open(catalogue->first_start, NULL, READ_WHOLE, NULL));
  shelf_mark_disposable(session->shelf, session->game);
  g_autoptr(Reader) keys = data_reader(data_find("data", "keys"));
  g_autoptr(GError) error = NULL;
  if (!run_file(session, keys, &error))
    g_error("%s", error->message);
  return session;
}

void session_free(Session *session) {
  jobs_clear(&session->jobs);
  lesson_leave(session);
  shelf_free(session->shelf);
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
  g_autofree char *path = g_build_filename(g_get_user_config_dir(), "lastpeg", "config", NULL);
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return true;
  g_autoptr(Reader) reader = reader_open(path, error);
  bool ran = reader && run_file(session, reader, error);
  g_string_truncate(session->message, 0);
  return ran;
}

void session_adopt(Session *session, Game *game) {
  jobs_cancel(&session->jobs);
  shelf_put_away(session->shelf, session->game);
  game_free(session->game);
  session->game = game;
  if (session->author == BY_LESSON)
    shelf_mark_disposable(session->shelf, game);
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
  shelf_keep(session->shelf, session->game);
  g_autofree char *failure = shelf_take_failure(session->shelf);
  if (failure)
    session_say(session, INK_BAD,
                "Autosave failed: %s. Play goes on; use save FILE to keep this game.", failure);
  return succeeded;
}

bool session_run(Session *session, const char *line, GError **error) {
  g_autofree char *own = g_strdup(line); /* it may belong to the page, or to a binding */
  g_string_truncate(session->message, 0);
  session_show(session, NULL);
  GError *cause = NULL;
  bool succeeded = command_run(session, own, &cause);
  return conclude(session, succeeded, cause, error);
}

bool session_poll(Session *session, GError **error) {
  GError *cause = NULL;
  bool succeeded = jobs_collect(&session->jobs, session, false, &cause);
  autoplay_advance(session);
  return conclude(session, succeeded, cause, error);
}

int session_patience(const Session *session) {
  enum { SPINNER_FRAME = 100 };
  int due = autoplay_patience(session);
  return jobs_activity(&session->jobs, NULL) && (due < 0 || due > SPINNER_FRAME) ? SPINNER_FRAME
                                                                                 : due;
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
