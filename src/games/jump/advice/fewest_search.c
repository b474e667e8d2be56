/* Each search starts from the line that lies ahead, so it never offers a worse one. On the screen a
 * quick search comes first, so that there is a good line for whoever does not wait. */
#include "games/jump/advice/fewest_search.h"

#include "games/jump/advice/advice.h"
#include "games/jump/moves.h"
#include "solver/fewest/fewest.h"

enum { LONGEST_KNOWN = 20000 /* jumps */ };
static const double QUICK_SECONDS = 0.4;

typedef struct {
  CopyTicket *ticket;
  bool is_quick;
  MoveCount so_far;
  Line *known;
  SolverNotes notes;
  Solution solution; /* has no line if the ticket was void */
  bool is_proved;
} FewestJob;

static void start_search(JumpState *state, const Context *context, bool is_quick,
                         Response *response);

static void search(void *data, const atomic_bool *cancelled) {
  FewestJob *job = data;
  g_auto(Position) position = {0};
  SolveOptions options = {.seconds = job->is_quick ? QUICK_SECONDS : THINKING_SECONDS,
                          .cancel = cancelled,
                          .notes = &job->notes};
  if (copy_ticket_redeem(job->ticket, &position))
    job->solution =
        solve_fewest((MoveProblem){&position, job->so_far}, job->known, options, &job->is_proved);
}

static bool search_on(void *state, const Context *context, void *data, Response *response,
                      GError **error) {
  start_search(state, context, false, response);
  return true;
}

static void present_line(JumpState *state, const Context *context, const FewestJob *job,
                         Response *response) {
  g_autofree char *moves =
      describe_moves((MoveProblem){.so_far = job->so_far}, job->solution.line, job->is_proved);
  g_autofree char *name = g_strconcat("A win in ", moves, NULL);
  state->cache.is_short = true;
  present_named_plan(state, context, name, response);
}

static bool finish(void *game_state, const Context *context, void *data, Response *response,
                   GError **error) {
  JumpState *state = game_state;
  FewestJob *job = data;
  const Solution *solution = &job->solution;
  solver_cache_keep_notes(&state->cache, solver_notes_steal(&job->notes));
  /* A refused jump voids the ticket without changing the position. */
  if (!solution->line || (job->is_quick && solution->verdict == VERDICT_UNKNOWN))
    return search_on(state, context, NULL, response, error);
  solver_cache_learn(&state->cache, solution);
  jump_note_verdict(state, context->game, 0, solution->verdict);
  if (solution->verdict != VERDICT_WINNABLE || !solution->line->len) {
    present_solution(state, context, solution, true, response);
    return true;
  }
  present_line(state, context, job, response);
  if (job->is_quick && !job->is_proved)
    response_continue(response, search_on, NULL);
  return true;
}

static void job_free(void *data) {
  FewestJob *job = data;
  copy_ticket_release(job->ticket);
  g_array_unref(job->known);
  solver_notes_clear(&job->notes);
  solution_clear(&job->solution);
  g_free(job);
}

static Line *line_ahead(const Game *game) {
  Line *line = line_new();
  if (game_length(game) - game->place.depth <= LONGEST_KNOWN)
    for (int64_t depth = game->place.depth; depth < game_length(game); depth++)
      line_add_jump(line, jump_of(game_move_at(game, depth)));
  return line;
}

static void start_search(JumpState *state, const Context *context, bool is_quick,
                         Response *response) {
  static const JobKind kind = {"Looking for fewer moves", .work = search, .finish = finish,
                               .free = job_free};
  static const JobKind kind_with_line = {"A short win lies ahead. Looking for a shorter",
                                         .work = search, .finish = finish, .free = job_free};
  bool has_line = !is_quick && solver_cache_has_short_win(&state->cache);
  FewestJob *job = g_new(FewestJob, 1);
  *job =
      (FewestJob){shared_position_ticket(&state->shared), is_quick, jump_move_count(context->game),
                  line_ahead(context->game), solver_cache_lend_notes(&state->cache)};
  response_start_job(response, has_line ? &kind_with_line : &kind, job);
}

bool run_fewest(void *state, const Context *context, const Arguments *arguments, Response *response,
                GError **error) {
  response_count_hint(response);
  start_search(state, context, context->on_screen, response);
  return true;
}
