#include "solver/fewest/fewest.h"

#include "base/text.h"
#include "solver/fewest/exact.h"
#include "solver/fewest/shorten.h"
#include "solver/reasons.h"

/* The beams get what is left if the exact search runs out of time after all. */
static const double SHARE_FOR_EXACT = 0.8;

char *describe_moves(MoveProblem problem, const Line *line, bool is_proved) {
  int64_t moves = moves_added(problem, line);
  return g_strdup_printf("%" PRId64 "%s move%s, %s", moves, problem.so_far.moves ? " more" : "",
                         plural(moves),
                         is_proved ? "proved fewest" : "the best found but not proved fewest");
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

Solution solve_fewest(MoveProblem problem, SolveOptions options, bool *is_proved) {
  Budget budget = solve_budget(options);
  Solution solution = solve(problem.position, options);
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
