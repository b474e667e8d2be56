#include "session/core.h"

#include "base/text.h"
#include "game/record.h"

#include <string.h>

Session *core_new(const Catalogue *catalogue, const CommandGroup *commands, bool on_screen) {
  Session *session = g_new(Session, 1);
  *session = (Session){.catalogue = catalogue,
                       .commands = commands,
                       .on_screen = on_screen,
                       .ascii = !on_screen,
                       .keymap = keymap_new(),
                       .random = g_rand_new(),
                       .autoplay = {.speed = AUTOPLAY_FIRST_SPEED},
                       .message = g_string_new(""),
                       .recent = recent_games_new(catalogue->read),
                       .exported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  core_adopt(session, PLAYER, catalogue->open(catalogue->first_start, NULL, READ_WHOLE, NULL));
  recent_games_mark_untouched(session->recent, session->game, true);
  return session;
}

void core_free(Session *session) {
  jobs_clear(&session->jobs);
  recent_games_free(session->recent);
  g_clear_pointer(&session->preferences, preferences_free);
  g_clear_pointer(&session->lesson_places, preferences_free);
  g_free(session->prompt_request);
  g_clear_pointer(&session->course, course_free);
  page_free(session->result.rows);
  g_free(session->result.next);
  game_free(session->game);
  game_free(session->waiting_game);
  keymap_free(session->keymap);
  g_rand_free(session->random);
  g_string_free(session->message, true);
  page_free(session->page);
  page_free(session->page_left);
  g_free(session->hint.reason);
  core_forget_facts_before_reply(session);
  g_free(session->unsaved);
  g_hash_table_unref(session->exported);
  g_free(session);
}

static KeyModes modes_of(const Session *session) {
  const char *game_mode = session->game->kind->name;
  if (session->step.arrows_page)
    return (KeyModes){{CLICKER_MODE, LESSON_MODE, game_mode}};
  if (session->result.next)
    return (KeyModes){{SOLVED_MODE, game_mode}};
  return session->lesson ? (KeyModes){{LESSON_MODE, game_mode}} : (KeyModes){{game_mode}};
}

Context core_context(const Session *session) {
  return (Context){.game = session->game,
                   .settings = &session->settings,
                   .pointer = session->pointer,
                   .motion = animation_motion(&session->animation, session->now),
                   .hint = session->hint.is_offered ? &session->hint.move : NULL,
                   .on_screen = session->on_screen,
                   .has_hues = session->has_hues && !session->ascii,
                   .in_lesson = session->step.count > 0,
                   .is_autoplaying = session->autoplay.state == AUTOPLAY_RUNNING,
                   .keymap = session->keymap,
                   .has_open_question = session->step.has_open_question,
                   .exhibits = session->step.exhibits,
                   .horizon = session->is_lessons_game ? session->step.horizon : 0,
                   .is_as_set_up =
                       session->step.count && session->is_lessons_game &&
                       session->step.changes_when_set_up == session->game->position_changes,
                   .modes = modes_of(session)};
}

const char *core_key_for(const Session *session, const char *command) {
  Context context = core_context(session);
  return context_key_for(&context, command);
}

void core_name_points(const Session *session, GString *text) {
  const Game *game = session->game;
  if (session->on_screen && game->kind->name_points)
    game->kind->name_points(game->state, text);
}

char *core_controls(const Session *session) {
  /* Words and commands take turns. */
  g_auto(GStrv) parts = g_strsplit_set(session->game->kind->controls, "{}", -1);
  GString *text = g_string_new("");
  for (int i = 0; parts[i]; i++)
    g_string_append(text, i % 2 ? core_key_for(session, parts[i]) : parts[i]);
  return g_string_free(text, false);
}

void core_clear_reply(Session *session) {
  g_string_truncate(session->message, 0);
  session->is_warning_of_unsaved = false;
}

void core_say(Session *session, Style tone, const char *format, ...) {
  if (session->message->len)
    g_string_append_c(session->message, session->on_screen ? ' ' : '\n');
  session->tone = tone;
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(session->message, format, arguments);
  va_end(arguments);
}

void core_show(Session *session, Page *page) {
  page_free(session->page);
  if (page)
    page_open_from(page, g_steal_pointer(&session->page_left));
  session->page = page;
  session->is_asking_to_quit = false;
}

void core_ask_for_prompt(Session *session, const char *words) {
  g_free(session->prompt_request);
  session->prompt_request = g_strconcat(words, *words ? " " : "", NULL);
}

static void narrate_hint(const Session *session, GString *out) {
  const char *reason = session->hint.reason;
  const char *line_break = strchr(reason, '\n');
  if (line_break) {
    g_string_append_c(g_string_append_len(out, reason, line_break - reason), ' ');
    reason = line_break + 1;
  }
  const Game *game = session->game;
  g_string_append(out, "Hint: ");
  if (game->kind->phrase)
    game->kind->phrase(game->state, &session->hint.move, out);
  else
    game->kind->format(&session->hint.move, out);
  if (session->on_screen)
    g_string_append_printf(out, " (%s plays it)", core_key_for(session, "step"));
  g_string_append_printf(out, ". %s", reason);
}

/* After the first puzzle of the course, what its chapter teaches is worth more than the rule of
 * jumping, which follows the goal's sentence. */
static void introduce_puzzle(const Session *session, const char *rules, GString *out) {
  const CoursePuzzle *puzzle = course_puzzle(session->course, session->puzzle);
  const char *stop = strstr(rules, ". ");
  if (!session->on_screen)
    g_string_printf(out, "Puzzle %d, %s. ", session->puzzle + 1,
                    course_title(session->course, session->puzzle));
  g_string_append_len(out, rules, stop ? stop + 1 - rules : -1);
  if (course_par_is_no_secret(session->course, session->puzzle))
    g_string_append_printf(out, " Par is %d move%s.", puzzle->par, plural(puzzle->par));
  g_string_append_printf(out, " %s", puzzle->chapter_teaches);
}

static void narrate_position(const Session *session, GString *out) {
  const Game *game = session->game;
  const GameKind *kind = game->kind;
  Context context = core_context(session);
  bool would_repeat_lesson = context.is_as_set_up && kind->start;
  if ((context.has_open_question || would_repeat_lesson) && !context.pointer.is_holding)
    return;
  kind->narrate(&context, out);
  const char *comment = session->on_screen ? game_comment(game) : NULL;
  if (comment && *comment)
    g_string_append_printf(out, " Note: %s", comment);
  if (out->len || context.in_lesson)
    return;
  g_autofree char *rules = game_rules(game);
  if (session->puzzle > 0 && !game->place.depth) {
    introduce_puzzle(session, rules, out);
  } else if (session->on_screen) {
    g_autofree char *controls = core_controls(session);
    g_string_printf(out, "%s %s", rules, controls);
  } else if (!game->place.depth) {
    g_string_printf(out, "%s Type a move such as %s.", rules, kind->move_help);
  }
}

char *core_narration(const Session *session) {
  GString *text = g_string_new("");
  if (session->hint.is_offered)
    narrate_hint(session, text);
  else
    narrate_position(session, text);
  return g_string_free(text, false);
}

void core_stop(Session *session, Stops stops) {
  if (stops & STOP_AUTOPLAY)
    session->autoplay.state = AUTOPLAY_STOPPED;
  if (stops & STOP_HOLDING)
    session->pointer.is_holding = false;
  if (stops & STOP_HINT)
    session->hint.is_offered = false;
  if (stops & STOP_THINKING)
    jobs_cancel_background(&session->jobs);
}

/* The recent games must have been told. */
static void take_in_hand(Session *session, Author author, Game *game) {
  session->offers_tutorial = false;
  bool is_same_kind = session->game && session->game->kind == game->kind;
  game_free(session->game);
  session->game = game;
  session->seen_place = game->place;
  session->is_lessons_game = author.kind == BY_LESSON;
  /* A game that the player starts must be seen. */
  session->step.is_slide &= session->is_lessons_game;
  session->step.arrows_page &=
      session->is_lessons_game || core_setting(session, &SETTING_PROJECTOR);
  game->effort.has_had_help |= session->is_lessons_game;
  g_autofree char *reading = game_advised_reading(game);
  game->is_from_lesson |= session->is_lessons_game;
  if (session->is_lessons_game)
    recent_games_mark_untouched(session->recent, game, true);
  else if (reading && session->on_screen)
    core_say(session, INK_PLAIN, "Read as %s.", reading);

  Camera last_camera = session->camera;
  session->camera =
      (Camera){.zoom = ZOOM_USUAL,
               .least_zoom = least_zoom_of(game->kind, session->on_screen),
               .fit = core_setting(session, &SETTING_PROJECTOR) ? FIT_ALL : FIT_PLAYABLE};
  /* A question and its answer are to be seen in the same frame. */
  if (session->is_lessons_game && is_same_kind && session->step.is_reveal) {
    last_camera.fit = session->camera.fit;
    last_camera.keeps_frame = box_is_empty(session->step.frame);
    session->camera = last_camera;
  }
  bool may_be_in_course = !session->is_lessons_game && game->puzzle;
  session->puzzle = may_be_in_course ? course_find(core_course(session), game) : -1;
  session->result.is_of_claim = game->effort.has_claimed;
  session->pointer = (Pointer){.is_shown = author.kind != BY_LESSON};
  game_refresh(game);
  core_note_new_position(session);
  core_let_computer_move(session);
}

static Animation animation_of_change(const Session *session) {
  const Game *game = session->game;
  if (!game->kind->shows_motion || !core_context(session).has_hues ||
      !core_setting(session, &SETTING_MOTION))
    return (Animation){0};
  /* In autoplay the piece rests for a fifth of the time between moves. */
  gint64 longest = G_USEC_PER_SEC;
  if (session->autoplay.state == AUTOPLAY_RUNNING)
    longest = G_USEC_PER_SEC * 4 / 5 / session->autoplay.speed;
  return animation_for(game, session->seen_place, core_setting(session, &SETTING_PROJECTOR),
                       longest, session->now);
}

/* The game in hand waits while the player is in a detour, or in the lesson that explains it. */
static void let_game_wait(Session *session, Author author, const Game *next) {
  bool is_in_detour = session->game && session->game->kind->is_detour;
  bool begins = session->is_to_wait;
  bool goes_on = !is_in_detour;
  if (author.kind == BY_PLAYER) {
    begins = next->kind->is_detour && session->game && !is_in_detour;
    goes_on = next->kind->is_detour && is_in_detour;
  }
  session->is_to_wait = false;
  if (begins || !goes_on)
    g_clear_pointer(&session->waiting_game, game_free);
  if (begins) {
    recent_games_remember_hand(session->recent, session->game);
    session->waiting_game = g_steal_pointer(&session->game);
  }
}

void core_adopt(Session *session, Author author, Game *game) {
  core_stop(session, STOP_ALL);
  Game *previous = session->game;
  let_game_wait(session, author, game);
  bool is_same_board = author.kind == BY_PLAYER && previous && previous == session->waiting_game &&
                       !game->kind->focus;
  Point cursor = session->pointer.cursor;
  recent_games_switch(session->recent, previous, game);
  take_in_hand(session, author, game);
  if (is_same_board && session->on_screen)
    core_point_to(session, cursor);
}

void core_go_back_to_waiting_game(Session *session) {
  core_stop(session, STOP_ALL);
  recent_games_switch_back(session->recent, session->game);
  take_in_hand(session, PLAYER, g_steal_pointer(&session->waiting_game));
}

void core_note_new_position(Session *session) {
  const Game *game = session->game;
  session->animation = animation_of_change(session);
  session->seen_place = game->place;
  session->camera.checks_sight = true;
  session->seen_changes = game->position_changes;
  session->has_news = true;
  session->may_have_result = session->result.is_due = true;
  session->pointer.has_moved = false;
  core_stop(session, STOP_HOLDING | STOP_HINT | STOP_THINKING);
  if (!game->kind->focus)
    return;
  Point focus = game->kind->focus(game, session->pointer.cursor);
  session->pointer.cursor = box_clamp(game->kind->cursor_range(game->state), focus);
  session->camera.follows_cursor = true;
}

void core_catch_up(Session *session) {
  game_refresh(session->game);
  if (session->seen_changes != session->game->position_changes)
    core_note_new_position(session);
}

void core_point_to(Session *session, Point point) {
  const Game *game = session->game;
  session->pointer.cursor = box_clamp(game->kind->cursor_range(game->state), point);
  session->pointer.is_shown = true;
  session->pointer.has_moved = true;
  session->camera.follows_cursor = true;
}

static int turn_in(const Game *game) {
  return game->kind->turn ? game->kind->turn(game->state) : -1;
}

/* After going back, the player may make a move that was the computer's. They then keep that side.
 */
static void answer_move(Session *session, int mover) {
  core_stop(session, STOP_AUTOPLAY);
  if (session->game->kind->start && core_setting(session, &SETTING_IDEA))
    session->game->effort.has_had_help = true;
  if (mover >= 0 && mover != turn_in(session->game) &&
      settings_computer_plays(&session->settings, mover))
    settings_set(&session->settings, &SETTING_COMPUTER, mover ? COMPUTER_FIRST : COMPUTER_SECOND);
  if (session->lesson && !session->facts_before_reply.keys && core_is_computers_turn(session))
    session->facts_before_reply = facts_of(session->game);
  core_let_computer_move(session);
}

void core_forget_facts_before_reply(Session *session) {
  if (session->facts_before_reply.keys)
    facts_clear(&session->facts_before_reply);
  session->facts_before_reply = (Facts){0};
}

bool core_play(Session *session, const Move *move, GError **error) {
  int mover = turn_in(session->game);
  if (!game_play(session->game, move, error))
    return false;
  answer_move(session, mover);
  return true;
}

bool core_play_line(Session *session, const char *line, GError **error) {
  int mover = turn_in(session->game);
  if (!record_play_line(session->game, line, error))
    return false;
  answer_move(session, mover);
  return true;
}

bool core_is_computers_turn(const Session *session) {
  int player = turn_in(session->game);
  return player >= 0 && settings_computer_plays(&session->settings, player);
}

void core_let_computer_move(Session *session) {
  Game *game = session->game;
  game->computer = core_setting(session, &SETTING_COMPUTER);
  if (!core_is_computers_turn(session))
    return;
  Move move = {0};
  g_autoptr(GString) why = g_string_new("");
  game_refresh(game);
  if (game->kind->advise(game->state, &move, why))
    game_play(game, &move, NULL);
}

void core_offer_hint(Session *session, const Move *move, const char *reason) {
  session->hint.is_offered = true;
  session->game->effort.has_had_help = true;
  session->hint.move = *move;
  session->camera.checks_sight = true;
  g_free(session->hint.reason);
  session->hint.reason = g_strdup(reason);
  g_autofree char *narration = core_narration(session);
  core_say(session, INK_MARK, "%s", narration);
}

static void stand_back_from_fast_autoplay(Session *session) {
  enum { TOO_FAST_TO_FOLLOW = 100 /* moves a second */ };
  if (session->autoplay.speed >= TOO_FAST_TO_FOLLOW && !session->camera.fit)
    session->camera.fit = FIT_ALL;
}

void core_set_speed(Session *session, int64_t speed) {
  session->autoplay.speed = speed;
  session->autoplay.clock = session->now;
  if (session->autoplay.state == AUTOPLAY_RUNNING)
    stand_back_from_fast_autoplay(session);
}

void core_hold(Session *session, Point point, int purpose) {
  /* Otherwise the screen would name one jump while Enter played another. */
  if (!point_equal(point, session->hint.move.from))
    core_stop(session, STOP_HINT);
  session->pointer.is_shown = true;
  session->pointer.is_holding = true;
  session->pointer.held = point;
  session->pointer.purpose = purpose;
}

void core_start_autoplay(Session *session, Author author, int64_t until) {
  Autoplay *autoplay = &session->autoplay;
  Game *game = session->game;
  session->pointer.is_shown = false;
  stand_back_from_fast_autoplay(session);
  if (!session->on_screen || author.at_once) {
    core_stop(session, STOP_AUTOPLAY);
    game_seek(game, until);
    return;
  }
  *autoplay = (Autoplay){AUTOPLAY_RUNNING, autoplay->speed, until, session->now};
  /* A lesson's step shows its position first; a player wants to see the key take effect. */
  if (author.kind == BY_PLAYER)
    game_seek(game, MIN(game->place.depth + 1, until));
}

Course *core_course(Session *session) {
  if (!session->course)
    session->course = course_new(session->catalogue);
  return session->course;
}

void core_check_unsaved(Session *session) {
  Unsaved unsaved = recent_games_unsaved(session->recent);
  g_clear_pointer(&session->unsaved, g_free);
  if (unsaved.games > 1)
    session->unsaved = g_strdup_printf("%d games are not saved (%s)", unsaved.games, unsaved.cause);
  else if (unsaved.games)
    session->unsaved =
        g_strdup_printf("%s is not saved (%s)",
                        unsaved.is_in_hand ? "this game" : "an earlier game", unsaved.cause);
}
