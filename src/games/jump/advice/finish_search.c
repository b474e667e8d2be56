#include "games/jump/advice/finish_search.h"

#include "formats/notation.h"
#include "pegs/board_queries.h"
#include "solver/reasons.h"

enum {
  WORTH_WEIGHING = 2000, /* pegs */
  MOST_PEGS_SEARCHED = 400,
  LARGEST_AREA_SEARCHED = 40 * 40,
};

/* For one square; but a whole round gets no longer than a hint does. */
static const double ROUND_SECONDS[FINISH_ROUNDS] = {0.01, 0.1, 2};
/* A job hands in what it has after this long, so that the marks come one by one. */
static const gint64 REPORT_AFTER = 50 * G_TIME_SPAN_MILLISECOND;

static Rect area_within_reach(const Board *pegs) {
  return rect_intersect(rect_grow(board_bounds(pegs), FARTHEST_ADVANCE), RECT_ALL);
}

GArray *finishes_allowed_in(const Position *position, Rect area) {
  const Board *pegs = position->pegs;
  GArray *finishes = g_array_new(false, false, sizeof(Finish));
  int sum = board_last_colour(pegs, COLOURING_SUM);
  int difference = board_last_colour(pegs, COLOURING_DIFFERENCE);
  bool weighs = board_count(pegs) <= WORTH_WEIGHING;
  if (weighs)
    area = rect_intersect(area, area_within_reach(pegs));
  for (int32_t y = area.top; y >= area.bottom; y--)
    for (int32_t x = area.left; x <= area.right; x++) {
      Finish finish = {{x, y}};
      if (square_colour(finish.square, COLOURING_SUM) == sum &&
          square_colour(finish.square, COLOURING_DIFFERENCE) == difference &&
          position_has_square(position, finish.square) &&
          (!weighs || may_reach(pegs, finish.square)))
        g_array_append_val(finishes, finish);
    }
  return finishes;
}

GArray *finishes_known(const JumpState *state) {
  const Position *position = jump_position(state);
  if (board_count(position->pegs) > MOST_PEGS_SEARCHED)
    return NULL;
  Rect area = area_within_reach(position->pegs);
  if (rect_area(area) > LARGEST_AREA_SEARCHED)
    return NULL;
  GArray *finishes = finishes_allowed_in(position, area);
  for (guint i = 0; i < finishes->len; i++) {
    Finish *finish = &g_array_index(finishes, Finish, i);
    *finish = solver_cache_finish(&state->cache, finish->square);
  }
  return finishes;
}

int finishes_round_due(const GArray *finishes) {
  int round = FINISH_ROUNDS;
  for (guint i = 0; i < finishes->len; i++) {
    Finish finish = g_array_index(finishes, Finish, i);
    if (finish.verdict == VERDICT_UNKNOWN)
      round = MIN(round, finish.rounds);
  }
  return round;
}

int finish_search_round(const JumpState *state) {
  g_autoptr(GArray) finishes = finishes_known(state);
  return finishes ? finishes_round_due(finishes) : FINISH_ROUNDS;
}

typedef struct {
  CopyTicket *ticket;
  GArray *finishes;
} FinishJob;

static double seconds_for_each(const GArray *finishes, int round) {
  int undecided = 0;
  for (guint i = 0; i < finishes->len; i++)
    undecided += g_array_index(finishes, Finish, i).verdict == VERDICT_UNKNOWN;
  return MIN(ROUND_SECONDS[round], (double)SOLVE_USUAL_SECONDS / MAX(undecided, 1));
}

void search_some_finishes(Position position, GArray *finishes, const atomic_bool *cancelled) {
  int round = finishes_round_due(finishes);
  g_assert(round < FINISH_ROUNDS);
  SolveOptions options = {
      .seconds = seconds_for_each(finishes, round), .cancel = cancelled, .verdict_only = true};
  gint64 report_at = g_get_monotonic_time() + REPORT_AFTER;
  for (guint i = 0; i < finishes->len; i++) {
    Finish *finish = &g_array_index(finishes, Finish, i);
    if (finish->verdict != VERDICT_UNKNOWN || finish->rounds > round)
      continue;
    position.goal = goal_finishing_on(finish->square);
    g_auto(Solution) solution = solve(&position, options);
    finish->verdict = solution.verdict;
    finish->rounds++;
    if (*cancelled || g_get_monotonic_time() > report_at)
      return;
  }
}

static void search_finishes(void *data, const atomic_bool *cancelled) {
  const FinishJob *job = data;
  g_auto(Position) position = {0};
  if (copy_ticket_redeem(job->ticket, &position))
    search_some_finishes(position, job->finishes, cancelled);
}

static void say_finishes(const GArray *finishes, Verdict verdict, const char *heading,
                         Response *response) {
  g_autoptr(GString) squares = g_string_new("");
  for (guint i = 0; i < finishes->len; i++) {
    Finish finish = g_array_index(finishes, Finish, i);
    if (finish.verdict == verdict)
      square_format(finish.square, g_string_append_c(squares, ' '));
  }
  if (squares->len)
    response_say(response, INK_PLAIN, "%s:%s", heading, squares->str);
}

void list_finishes_in_shell(const Context *context, const GArray *finishes, Response *response) {
  if (context->on_screen || finishes_round_due(finishes) < FINISH_ROUNDS)
    return;
  say_finishes(finishes, VERDICT_WINNABLE, "Reachable finishes", response);
  say_finishes(finishes, VERDICT_UNKNOWN, "Undecided finishes", response);
  say_finishes(finishes, VERDICT_LOST, "Proved out of reach", response);
}

static bool collect_finishes(void *game_state, const Context *context, void *data,
                             Response *response, GError **error) {
  JumpState *state = game_state;
  const GArray *finishes = ((const FinishJob *)data)->finishes;
  for (guint i = 0; i < finishes->len; i++) {
    Finish finish = g_array_index(finishes, Finish, i);
    solver_cache_learn_finish(&state->cache, finish);
    if (finish.verdict == VERDICT_WINNABLE &&
        goal_is_met_by_peg_on(jump_position(state)->goal, finish.square))
      jump_note_verdict(state, context->game, 0, VERDICT_WINNABLE);
  }
  list_finishes_in_shell(context, finishes, response);
  return true;
}

static void finish_job_free(void *data) {
  FinishJob *job = data;
  copy_ticket_release(job->ticket);
  g_array_unref(job->finishes);
  g_free(job);
}

void start_finish_search(JumpState *state, Response *response) {
  static const JobKind kind = {
      .work = search_finishes, .finish = collect_finishes, .free = finish_job_free};
  FinishJob *job = g_new(FinishJob, 1);
  *job = (FinishJob){shared_position_ticket(&state->shared), finishes_known(state)};
  response_start_job(response, &kind, job);
}
