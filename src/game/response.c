#include "game/response.h"

Request *response_take(Response *response) {
  return g_queue_pop_head(&response->requests);
}

void request_free(Request *request) {
  g_free(request->text);
  g_clear_pointer(&request->moves, g_array_unref);
  game_free(request->game);
  if (request->contents)
    g_string_free(request->contents, true);
  if (request->job && request->data)
    request->job->free(request->data);
  g_free(request);
}

void response_clear(Response *response) {
  g_queue_clear_full(&response->requests, (GDestroyNotify)request_free);
}

static void add(Response *response, Request request) {
  g_queue_push_tail(&response->requests, g_memdup2(&request, sizeof request));
}

void response_say(Response *response, Style tone, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(response, (Request){REQUEST_SAY, .text = g_strdup_vprintf(format, arguments), .tone = tone});
  va_end(arguments);
}

void response_play(Response *response, Move move) {
  add(response, (Request){REQUEST_PLAY, .move = move});
}

void response_play_line(Response *response, const char *line) {
  add(response, (Request){REQUEST_PLAY_LINE, .text = g_strdup(line)});
}

void response_restate(Response *response, const char *start) {
  add(response, (Request){REQUEST_RESTATE, .text = g_strdup(start)});
}

void response_lay(Response *response, GArray *moves) {
  add(response, (Request){REQUEST_LAY, .moves = moves});
}

void response_end_planning(Response *response) {
  add(response, (Request){REQUEST_END_PLANNING});
}

void response_autoplay(Response *response, int64_t depth) {
  add(response, (Request){REQUEST_AUTOPLAY, .depth = depth});
}

void response_seek(Response *response, int64_t depth) {
  add(response, (Request){REQUEST_SEEK, .depth = depth});
}

void response_refocus(Response *response) {
  add(response, (Request){REQUEST_REFOCUS});
}

void response_hint(Response *response, Move move, const char *reason) {
  add(response, (Request){REQUEST_HINT, .move = move, .text = g_strdup(reason)});
}

void response_prompt(Response *response, const char *words) {
  add(response, (Request){REQUEST_PROMPT, .text = g_strdup(words)});
}

void response_fit(Response *response) {
  add(response, (Request){REQUEST_FIT});
}

void response_point(Response *response, Point point) {
  add(response, (Request){REQUEST_POINT, .point = point});
}

void response_count_hint(Response *response) {
  add(response, (Request){REQUEST_COUNT_HINT});
}

void response_accept_claim(Response *response) {
  add(response, (Request){REQUEST_ACCEPT_CLAIM});
}

void response_hide_cursor(Response *response) {
  add(response, (Request){REQUEST_HIDE_CURSOR});
}

void response_hold(Response *response, Point point, int purpose) {
  add(response, (Request){REQUEST_HOLD, .point = point, .purpose = purpose});
}

void response_put_back(Response *response) {
  add(response, (Request){REQUEST_PUT_BACK});
}

void response_set(Response *response, const Setting *setting, int value) {
  add(response, (Request){REQUEST_SET, .setting = setting, .value = value});
}

void response_new_game(Response *response, Game *game) {
  add(response, (Request){REQUEST_NEW_GAME, .game = game});
}

void response_write_file(Response *response, const char *name, bool forced, GString *contents) {
  add(response, (Request){REQUEST_WRITE_FILE, .text = g_strdup(name), .forced = forced,
                          .contents = contents});
}

void response_start_job(Response *response, const JobKind *kind, void *data) {
  add(response, (Request){REQUEST_JOB, .job = kind, .data = data});
}

void response_continue(Response *response, Continuation continuation, void *data) {
  add(response, (Request){REQUEST_CONTINUE, .continuation = continuation, .data = data});
}
