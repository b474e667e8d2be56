#include "session/requests.h"

#include "base/text.h"
#include "session/file_jobs.h"

static void lay_moves(Game *game, const GArray *moves) {
  Place end = game->place;
  for (guint i = 0; i < moves->len; i++) {
    const Move *move = &g_array_index(moves, Move, i);
    game_lay(game, &end, move);
    /* A run, such as a construction, is never the player's own idea. */
    game->effort.has_had_help |= move->span > 0;
  }
}

static void start_awaited_autoplay(Session *session, Author author) {
  if (session->autoplay.state != AUTOPLAY_AWAITING_PLAN)
    return;
  if (session->game->place.depth < MIN(game_length(session->game), session->autoplay.until))
    core_start_autoplay(session, author, session->autoplay.until);
  else
    core_stop(session, STOP_AUTOPLAY);
}

static void count_hint(Game *game) {
  game->effort.hints++;
  game->effort.has_had_help = true;
}

static bool obey(Session *session, Author author, Request *request, Response *response,
                 GError **error) {
  switch (request->kind) {
  case REQUEST_SAY:
    core_say(session, request->tone, "%s", request->text);
    break;
  case REQUEST_PLAY:
    return core_play(session, &request->move, error);
  case REQUEST_PLAY_LINE:
    return core_play_line(session, request->text, error);
  case REQUEST_LAY:
    lay_moves(session->game, request->moves);
    break;
  case REQUEST_END_PLANNING:
    start_awaited_autoplay(session, author);
    break;
  case REQUEST_AUTOPLAY:
    core_start_autoplay(session, author, request->depth);
    break;
  case REQUEST_SEEK:
    core_stop(session, STOP_AUTOPLAY);
    game_seek(session->game, request->depth);
    break;
  case REQUEST_REFOCUS:
    core_note_new_position(session);
    break;
  case REQUEST_HINT:
    core_offer_hint(session, &request->move, request->text);
    break;
  case REQUEST_PROMPT:
    core_ask_for_prompt(session, request->text);
    break;
  case REQUEST_FIT:
    session->camera.fit = FIT_PLAYABLE;
    break;
  case REQUEST_COUNT_HINT:
    count_hint(session->game);
    break;
  case REQUEST_ACCEPT_CLAIM:
    session->game->effort.has_claimed = true;
    /* Only a puzzle keeps the verdict of the colours to itself. */
    session->game->effort.has_had_help |= !session->game->puzzle;
    session->game->record_changes++;
    session->result.is_due = session->result.is_of_claim = true;
    break;
  case REQUEST_POINT:
    core_stop(session, STOP_HOLDING);
    core_point_to(session, request->point);
    break;
  case REQUEST_HIDE_CURSOR:
    session->pointer.is_shown = false;
    break;
  case REQUEST_HOLD:
    core_hold(session, request->point, request->purpose);
    break;
  case REQUEST_PUT_BACK:
    core_stop(session, STOP_HOLDING);
    break;
  case REQUEST_SET:
    settings_set(&session->settings, request->setting, request->value);
    break;
  case REQUEST_RESTATE:
    game_restate(session->game, request->text);
    session->puzzle = -1;
    break;
  case REQUEST_NEW_GAME:
    core_adopt(session, author, g_steal_pointer(&request->game));
    break;
  case REQUEST_WRITE_FILE:
    return start_exporting(session, request->text, request->forced,
                           g_steal_pointer(&request->contents), error);
  case REQUEST_JOB:
    /* Autoplay would cancel at once a search that the player is waiting for. */
    if (request->job->activity && session->autoplay.state == AUTOPLAY_RUNNING)
      core_stop(session, STOP_AUTOPLAY);
    jobs_start(&session->jobs,
               (Job){request->job, g_steal_pointer(&request->data), .author = author});
    break;
  case REQUEST_CONTINUE: {
    Context context = core_context(session);
    return request->continuation(session->game->state, &context, request->data, response, error);
  }
  }
  return true;
}

HookCall hook_call_new(Session *session) {
  return (HookCall){core_context(session), {.random = session->random}};
}

bool carry_out(Session *session, Author author, HookCall *hook, bool accepted, GError **error) {
  Response *response = &hook->response;
  bool succeeded = true;
  while (succeeded && response->requests.length) {
    g_autoptr(Request) request = response_take(response);
    succeeded = obey(session, author, request, response, accepted ? error : NULL);
    core_catch_up(session);
  }
  response_clear(response);
  return accepted && succeeded;
}

bool finish_job(Session *session, bool wait, GError **error) {
  g_autoptr(Job) job = jobs_collect(&session->jobs, wait);
  if (!job)
    return true;
  /* The work may have been done in spite of a cancellation, which is otherwise the only error. */
  if (job->finish_in_session &&
      job->finish_in_session(session, job->author, job->data, job->was_cancelled ? NULL : error))
    return true;
  if (job->was_cancelled)
    return refuse(error, "cancelled");
  if (job->finish_in_session)
    return false;
  HookCall hook = hook_call_new(session);
  bool accepted =
      job->kind->finish(session->game->state, &hook.context, job->data, &hook.response, error);
  return carry_out(session, job->author, &hook, accepted, error);
}

static bool consult(Session *session, Author author, bool wants_plan, GError **error) {
  HookCall hook = hook_call_new(session);
  session->game->kind->consult(session->game->state, &hook.context, wants_plan, &hook.response);
  return carry_out(session, author, &hook, true, error);
}

bool ask_for_hint(Session *session, Author author, GError **error) {
  Game *game = session->game;
  count_hint(game);
  if (game->kind->consult)
    return consult(session, author, false, error);
  g_autoptr(GString) why = g_string_new("");
  Move move = {0};
  if (game->kind->advise(game->state, &move, why))
    core_offer_hint(session, &move, why->str);
  else
    core_say(session, INK_PLAIN, "%s", why->str);
  return true;
}

/* Plays the game's own advice to the end, and takes it back. Returns how many moves that made. */
static int64_t lay_advice(Game *game, GString *why) {
  enum { LONGEST_PLAN = 10000 };
  int64_t depth = game->place.depth;
  for (int count = 0; count < LONGEST_PLAN; count++) {
    Move move = {0};
    game_refresh(game);
    if (!game->kind->advise(game->state, &move, g_string_truncate(why, 0)) ||
        !game_play(game, &move, NULL))
      break;
  }
  int64_t laid = game->place.depth - depth;
  game_seek(game, depth);
  return laid;
}

bool ask_for_plan(Session *session, Author author, GError **error) {
  session->game->effort.has_had_help = true;
  if (session->game->kind->consult)
    return consult(session, author, true, error);
  g_autoptr(GString) why = g_string_new("");
  int64_t laid = lay_advice(session->game, why);
  if (laid && session->autoplay.state != AUTOPLAY_AWAITING_PLAN)
    core_say(session, INK_PLAIN, "Laid %" PRId64 " move%s ahead: %s steps, %s plays them.", laid,
             plural(laid), core_key_for(session, "redo"), core_key_for(session, "autoplay"));
  else if (!laid)
    core_say(session, INK_PLAIN, "%s", why->str);
  /* Moves that were undone may lie beyond the advice. */
  if (session->autoplay.state == AUTOPLAY_AWAITING_PLAN)
    session->autoplay.until = MIN(session->autoplay.until, session->game->place.depth + laid);
  start_awaited_autoplay(session, author);
  return true;
}

void let_game_watch(Session *session) {
  const GameKind *kind = session->game->kind;
  if (!kind->watch || session->jobs.background || session->autoplay.state == AUTOPLAY_RUNNING)
    return;
  HookCall hook = hook_call_new(session);
  kind->watch(session->game->state, &hook.context, &hook.response);
  /* What it sets out to find is shown to the player. */
  session->game->effort.has_had_help |= hook.response.requests.length > 0;
  carry_out(session, PLAYER, &hook, true, NULL);
}
