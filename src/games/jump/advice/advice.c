#include "games/jump/advice/advice.h"
#include "games/jump/view/goal.h"

#include "base/text.h"
#include "formats/goals.h"
#include "games/jump/advice/finish_search.h"
#include "games/jump/advice/marks.h"
#include "games/jump/moves.h"
#include "games/jump/settings.h"

char *verdict_with_reading(const Context *context, const char *verdict, bool briefly) {
  const char *reading = context->game->reading;
  if (!reading || !display_options(context).verdicts)
    return g_strdup(verdict);
  /* The screen has little room, and showed the advice when the file was opened. */
  g_autofree char *advised = game_advised_reading(context->game);
  return g_strdup_printf("%s The start was read as %s.", verdict,
                         briefly || context->on_screen ? reading : advised);
}

static void say_verdict(const Context *context, Style tone, const char *verdict,
                        Response *response) {
  g_autofree char *text = verdict_with_reading(context, verdict, false);
  response_say(response, tone, "%s", text);
}

void offer_jump(Response *response, Jump jump, const char *reason) {
  response_hint(response, move_of(jump), reason);
  response_point(response, point_of(jump.from));
}

static void offer_jump_with_verdict(const Context *context, Jump jump, const char *verdict,
                                    Response *response) {
  g_autofree char *reason = verdict_with_reading(context, verdict, false);
  offer_jump(response, jump, reason);
}

void lay_construction(const JumpState *state, Response *response) {
  Move run = construction_run(state->guide.construction, state->guide.played);
  GArray *moves = g_array_new(false, false, sizeof(Move));
  if (run.span)
    g_array_append_val(moves, run);
  response_lay(response, moves);
}

static void append_line(GArray *moves, const Line *line, int64_t first) {
  for (guint i = 0; i < line->len; i++) {
    const Leg *leg = line_leg(line, i);
    if (leg->first + leg_length(leg) <= first)
      continue;
    Move move = leg_move(leg, MAX(first - leg->first, 0));
    g_array_append_val(moves, move);
  }
}

static void announce_line(const Context *context, const char *what, int64_t jumps,
                          Response *response) {
  const Position *position = jump_position(context->game->state);
  int64_t pegs_left = board_count(position->pegs) - jumps;
  /* In a lesson `step` turns the page, and in the shell `redo` is the plainer word. */
  const char *forwards = context->in_lesson || !context->on_screen ? "redo" : "step";
  g_autofree char *end = goal_leaves_one_peg(position->goal)
                             ? g_strdup_printf("%" PRId64 " peg%s", pegs_left, plural(pegs_left))
                             : goal_in_words(position);
  g_autofree char *text = g_strdup_printf(
      "%s lies ahead: %" PRId64 " jump%s to %s. %s steps, %s plays.", what, jumps, plural(jumps),
      end, context_key_for(context, forwards), context_key_for(context, "autoplay"));
  say_verdict(context, INK_PLAIN, text, response);
}

/* The construction is the plan where it wins, unless the player has asked for a shorter one. */
static bool follows_construction(const JumpState *state) {
  return jump_guide_wins(state) && !solver_cache_has_short_win(&state->cache);
}

/* The jumps from a position that is known to be winnable to the win. */
static int64_t length_of_plan(const JumpState *state) {
  if (state->has_met_goal)
    return 0;
  if (follows_construction(state))
    return board_count(jump_position(state)->pegs) - 1;
  return state->cache.undone->len + line_length(state->cache.line) - state->cache.played;
}

static void lay_winning_line(const JumpState *state, const Context *context, const char *name,
                             Response *response) {
  if (follows_construction(state)) {
    lay_construction(state, response);
    announce_line(context, "The construction", length_of_plan(state), response);
    return;
  }
  const SolverCache *cache = &state->cache;
  GArray *moves = g_array_new(false, false, sizeof(Move));
  for (guint i = cache->undone->len; i-- > 0;) {
    Move move = move_of(g_array_index(cache->undone, Jump, i));
    g_array_append_val(moves, move);
  }
  append_line(moves, cache->line, cache->played);
  response_lay(response, moves);
  announce_line(context, name, length_of_plan(state), response);
}

static Jump next_jump_of_plan(const JumpState *state) {
  Jump jump = {0};
  if (follows_construction(state))
    return line_jump(state->guide.construction->line, state->guide.played);
  solver_cache_next_jump(&state->cache, &jump);
  return jump;
}

static void offer_winning_jump(const JumpState *state, const Context *context, Response *response) {
  const char *reason =
      display_options(context).verdicts ? "The position is winnable." : "Try this.";
  if (follows_construction(state))
    reason = "It follows the official construction.";
  offer_jump_with_verdict(context, next_jump_of_plan(state), reason, response);
}

static bool note_winning_line(void *state, const Context *context, void *data, Response *response,
                              GError **error) {
  /* In a game at its limit, the line may not have been laid to its end. */
  if (game_has_room(context->game, NULL))
    jump_note_verdict(state, context->game, length_of_plan(state), VERDICT_WINNABLE);
  return true;
}

void present_named_plan(const JumpState *state, const Context *context, const char *name,
                        Response *response) {
  lay_winning_line(state, context, name, response);
  response_continue(response, note_winning_line, NULL);
}

static void present_win(JumpState *state, const Context *context, bool wants_plan,
                        Response *response) {
  jump_note_verdict(state, context->game, 0, VERDICT_WINNABLE);
  if (position_is_won(jump_position(state)))
    say_verdict(context, INK_GOOD,
                goal_leaves_one_peg(jump_position(state)->goal)
                    ? "One peg is left: the game is won."
                    : "The goal is met: the game is won.",
                response);
  else if (wants_plan)
    lay_winning_line(state, context, "A winning line", response);
  else
    offer_winning_jump(state, context, response);
  if (!wants_plan)
    return;
  response_continue(response, note_winning_line, NULL);
  response_end_planning(response);
}

static char *verdict_in_words(const JumpState *state, const Context *context,
                              const Solution *solution) {
  if (!display_options(context).verdicts)
    return g_strdup("The verdict is hidden.");
  GString *words = g_string_new(solution->verdict == VERDICT_LOST ? "Lost" : "Unknown");
  g_string_append_printf(words, ": %s.", solution->reason);
  if (state->cache.notes.study)
    g_string_append_printf(words, " Ask again to think on; %s marks the open finishes.",
                           context_key_for(context, "finishes"));
  return g_string_free(words, false);
}

static void present_no_win(const JumpState *state, const Context *context, const Solution *solution,
                           bool wants_plan, Response *response) {
  int64_t pegs_left = board_count(jump_position(state)->pegs) - line_length(solution->line);
  g_autofree char *verdict = verdict_in_words(state, context, solution);
  if (!solution->line->len) {
    say_verdict(context, INK_PLAIN, verdict, response);
  } else if (wants_plan) {
    GArray *moves = g_array_new(false, false, sizeof(Move));
    append_line(moves, solution->line, 0);
    response_lay(response, moves);
    response_say(response, INK_PLAIN, "%s", verdict);
    announce_line(context, "The best line found", line_length(solution->line), response);
  } else if (context->has_open_question) {
    offer_jump(response, line_jump(solution->line, 0), "Try this.");
  } else {
    g_autofree char *reason = g_strdup_printf("%s The best line found leaves %" PRId64 " peg%s.",
                                              verdict, pegs_left, plural(pegs_left));
    offer_jump_with_verdict(context, line_jump(solution->line, 0), reason, response);
  }
  if (wants_plan)
    response_end_planning(response);
}

void present_solution(JumpState *state, const Context *context, const Solution *solution,
                      bool wants_plan, Response *response) {
  if (solution->verdict == VERDICT_WINNABLE)
    present_win(state, context, wants_plan, response);
  else
    present_no_win(state, context, solution, wants_plan, response);
}

/* Each nudge at one position tells a little more. */
typedef enum { NUDGE_VERDICT, NUDGE_PEG, NUDGE_JUMP } Nudge;

static void nudge_towards_win(JumpState *state, const Context *context, Response *response) {
  const char *key = context_key_for(context, "nudge");
  Nudge nudge = state->cache.nudges;
  state->cache.nudges = MIN(nudge + 1, NUDGE_JUMP);
  if (nudge == NUDGE_JUMP || state->has_met_goal) {
    present_win(state, context, false, response);
  } else if (nudge == NUDGE_PEG) {
    Square peg = next_jump_of_plan(state).from;
    response_point(response, point_of(peg));
    response_say(response, INK_MARK,
                 "Jump with the peg on " SQUARE_FORMAT "; %s again shows where.", SQUARE_PARTS(peg),
                 key);
  } else {
    jump_note_verdict(state, context->game, 0, VERDICT_WINNABLE);
    response_say(response, INK_GOOD, "It can still be won; %s again shows which peg to jump with.",
                 key);
  }
}

static void nudge_without_win(const Context *context, Verdict verdict, Response *response) {
  if (verdict == VERDICT_UNKNOWN)
    response_say(response, INK_PLAIN, "No win was found from here, though no loss is proved.");
  else if (context->game->place.depth)
    response_say(response, INK_BAD, "It cannot be won from here; %s finds where it went wrong.",
                 context_key_for(context, "blunder"));
  else
    response_say(response, INK_BAD, "It cannot be won at all. Can you see why? %s shows the proof.",
                 context_key_for(context, "impossible"));
}

/* THE SEARCH FOR A HINT, A PLAN OR THE COACH */

typedef enum { FOR_HINT, FOR_NUDGE, FOR_PLAN, FOR_COACH } Purpose;

typedef struct {
  CopyTicket *ticket;
  Purpose purpose;
  SolverNotes notes;
  Solution solution; /* has no line if the ticket was void */
} HintJob;

static void start_hint_job(JumpState *state, Purpose purpose, Response *response);

static void search_for_hint(void *data, const atomic_bool *cancelled) {
  HintJob *job = data;
  g_auto(Position) position = {0};
  if (copy_ticket_redeem(job->ticket, &position))
    job->solution = solve(&position, (SolveOptions){.seconds = THINKING_SECONDS,
                                                    .cancel = cancelled,
                                                    .notes = &job->notes,
                                                    .verdict_only = job->purpose == FOR_COACH ||
                                                                    job->purpose == FOR_NUDGE});
}

static void tell_coachs_verdict(const Context *context, const Solution *solution,
                                Response *response) {
  g_autofree char *reason =
      reason_with_row_named(jump_position(context->game->state), solution->reason);
  g_autofree char *verdict =
      g_strdup_printf("Coach: %s; %s.", verdict_name(solution->verdict), reason);
  g_autofree char *text = verdict_with_reading(context, verdict, true);
  response_say(response, INK_PLAIN, "%s", text);
}

static bool finish_hint_job(void *game_state, const Context *context, void *data,
                            Response *response, GError **error) {
  JumpState *state = game_state;
  HintJob *job = data;
  const Solution *solution = &job->solution;
  solver_cache_keep_notes(&state->cache, solver_notes_steal(&job->notes));
  /* A refused jump voids the ticket without changing the position. */
  if (!solution->line) {
    start_hint_job(state, job->purpose, response);
    return true;
  }
  solver_cache_learn(&state->cache, solution);
  jump_note_verdict(state, context->game, 0, solution->verdict);
  if (job->purpose == FOR_COACH) {
    if (!context->on_screen)
      tell_coachs_verdict(context, solution, response);
  } else if (job->purpose == FOR_NUDGE && solution->verdict == VERDICT_WINNABLE) {
    nudge_towards_win(state, context, response);
  } else if (job->purpose == FOR_NUDGE) {
    nudge_without_win(context, solution->verdict, response);
  } else {
    present_solution(state, context, solution, job->purpose == FOR_PLAN, response);
  }
  return true;
}

static void hint_job_free(void *data) {
  HintJob *job = data;
  copy_ticket_release(job->ticket);
  solver_notes_clear(&job->notes);
  solution_clear(&job->solution);
  g_free(job);
}

static void start_hint_job(JumpState *state, Purpose purpose, Response *response) {
  static const JobKind asked = {"Thinking", .work = search_for_hint, .finish = finish_hint_job,
                                .free = hint_job_free};
  static const JobKind unasked = {
      .work = search_for_hint, .finish = finish_hint_job, .free = hint_job_free};
  HintJob *job = g_new(HintJob, 1);
  *job = (HintJob){shared_position_ticket(&state->shared), purpose,
                   solver_cache_lend_notes(&state->cache)};
  response_start_job(response, purpose == FOR_COACH ? &unasked : &asked, job);
}

/* A plan takes in the jumps undone from before its start, which may do nothing to reach a goal. */
static bool has_useful_plan(const JumpState *state) {
  bool may_idle = goal_is_to_reach(jump_position(state)->goal) &&
                  state->cache.undone->len > state->cache.played;
  return jump_verdict(state) == VERDICT_WINNABLE && !may_idle;
}

void jump_consult(void *data, const Context *context, bool wants_plan, Response *response) {
  JumpState *state = data;
  if (has_useful_plan(state))
    present_win(state, context, wants_plan, response);
  else
    start_hint_job(state, wants_plan ? FOR_PLAN : FOR_HINT, response);
}

bool run_nudge(void *state, const Context *context, const Arguments *arguments, Response *response,
               GError **error) {
  response_count_hint(response);
  if (has_useful_plan(state))
    nudge_towards_win(state, context, response);
  else
    start_hint_job(state, FOR_NUDGE, response);
  return true;
}

/* What has become known without a search. Only the end of a game is told unasked, and in a puzzle
 * one hint must not go on to grade the jumps that follow. */
static void note_what_is_plain(JumpState *state, const Game *game, DisplayOptions options) {
  Verdict verdict = state->cache.foretold;
  if (state->is_stuck)
    verdict = position_is_won(jump_position(state)) ? VERDICT_WINNABLE : VERDICT_LOST;
  else if (verdict == VERDICT_UNKNOWN && (options.coach || (state->was_consulted && !game->puzzle)))
    verdict = jump_verdict(state);
  analysis_note(state->analysis, game->tree, game->place, verdict);
}

void jump_watch(void *data, const Context *context, Response *response) {
  JumpState *state = data;
  DisplayOptions options = display_options(context);
  note_what_is_plain(state, context->game, options);
  /* The panel shows a known verdict by itself, but the shell prints only what a search finds. */
  bool is_told =
      state->cache.was_searched || (context->on_screen && jump_verdict(state) != VERDICT_UNKNOWN);
  int marking_round = state->cache.marking_rounds;
  bool wants_marks = options.marks && !state->has_met_goal && marking_round < MARKING_ROUNDS;
  int finish_round = options.finishes ? finish_search_round(state) : FINISH_ROUNDS;
  if (options.coach && !is_told)
    start_hint_job(state, FOR_COACH, response);
  else if (wants_marks && marking_round <= finish_round)
    start_marking(state, square_of(context->pointer.cursor), response);
  else if (finish_round < FINISH_ROUNDS)
    start_finish_search(state, response);
}
