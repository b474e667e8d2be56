#include "solver/fewest/fewest.h"

#include "base/text.h"
#include "solver/fewest/exact.h"
#include "solver/fewest/shorten.h"
#include "solver/reasons.h"

/* The beams get what is left if the exact search runs out of time after all. */
static const double SHARE_FOR_EXACT = 0.8;

char *describe_moves(MoveProblem problem, const Line *line, bool is_proved) {
  int64_t moves = moves_added(problem, line);
  int64_t total = problem.so_far.moves + moves;
  const char *proof = is_proved ? "proved fewest" : "not proved fewest";
  if (!problem.so_far.moves)
    return g_strdup_printf("%" PRId64 " move%s (%s)", moves, plural(moves), proof);
  if (!moves)
    return g_strdup_printf("this same move, %" PRId64 " in all (%s)", total, proof);
  return g_strdup_printf("%" PRId64 " more move%s, %" PRId64 " in all (%s)", moves, plural(moves),
                         total, proof);
}

/* A game ends when its goal is met, so a line that meets it at all does so at its end. */
static bool wins(const Position *position, const Line *line) {
  return line && line->len && has_room_for_copies(position, 1) && replays_to_win(position, line);
}

static Solution first_solution(MoveProblem problem, const Line *known, SolveOptions options) {
  if (!wins(problem.position, known))
    return solve(problem.position, options);
  Solution solution = {VERDICT_WINNABLE, .line = line_new()};
  line_add_line(solution.line, known);
  return solution;
}

static bool improve(MoveProblem problem, Line **line, Budget *budget) {
  gint64 now = g_get_monotonic_time();
  Budget slice = {.deadline = now + (gint64)(SHARE_FOR_EXACT * (double)(budget->deadline - now)),
                  .whole = budget};
  Line *exact = fewest_exactly(problem, &slice);
  if (!exact)
    return !budget_spent(budget) && has_room_for_copies(problem.position, 1) &&
           shorten_line(problem, line, budget);
  g_array_unref(*line);
  *line = exact;
  return true;
}

Solution solve_fewest(MoveProblem problem, const Line *known, SolveOptions options,
                      bool *is_proved) {
  Budget budget = solve_budget(options);
  Solution solution = first_solution(problem, known, options);
  *is_proved = solution.verdict == VERDICT_WINNABLE && !solution.line->len;
  if (solution.verdict != VERDICT_WINNABLE || *is_proved)
    return solution;
  g_autoptr(Line) line = g_array_ref(solution.line);
  *is_proved = improve(problem, &line, &budget);
  if (has_room_for_copies(problem.position, 1) && confirm_win(problem.position, line)) {
    g_array_unref(solution.line);
    solution.line = g_steal_pointer(&line);
  } else {
    *is_proved = false;
  }
  g_autofree char *win = reason_won(problem.position->goal, solution.line);
  g_autofree char *moves = describe_moves(problem, solution.line, *is_proved);
  g_free(solution.reason);
  solution.reason = g_strdup_printf("%s in %s", win, moves);
  return solution;
}
