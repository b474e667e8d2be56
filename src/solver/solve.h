/* Decides whether a position can be played to its goal.
 *
 * Goals: the searches are sound only for those that leave one peg. Any other is VERDICT_UNKNOWN,
 * unless it is already met or no jump is left. */
#pragma once

#include "pegs/line.h"

#include <stdatomic.h>

enum { SOLVE_USUAL_SECONDS = 5 };

typedef enum {
  VERDICT_UNKNOWN,
  VERDICT_WINNABLE, /* the line has been replayed on the real board */
  VERDICT_LOST,     /* proved */
} Verdict;

typedef struct {
  double seconds;
  const atomic_bool *cancel; /* may be NULL; set it from any thread to end the search */
  bool verdict_only;         /* spend no time on a long line for a lost position */
  gint64 begun;              /* when the seconds began to run, if that was before this call */
} SolveOptions;

typedef struct {
  Verdict verdict;
  char *reason;
  Line *line; /* wins, or else leaves the fewest pegs found */
} Solution;

/* Uses two threads and under 1 GiB. With less memory, or only one thread, it searches less well.
 * Running out of time or memory gives VERDICT_UNKNOWN, and the reason says which. */
Solution solve(const Position *position, SolveOptions options);
void solution_clear(Solution *solution);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Solution, solution_clear)

const char *verdict_name(Verdict verdict);
