/* What the solver answers. */
#pragma once

#include "pegs/line.h"

typedef enum {
  VERDICT_UNKNOWN,
  VERDICT_WINNABLE, /* the line has been replayed on the real board */
  VERDICT_LOST,     /* proved */
} Verdict;

const char *verdict_name(Verdict verdict);

typedef struct {
  Verdict verdict;
  char *reason;
  Line *line; /* wins; or else leaves the fewest pegs found if the goal is one peg, or is empty */
} Solution;

void solution_clear(Solution *solution);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Solution, solution_clear)

/* Whether the memory allows so many copies of the position. */
bool has_room_for_copies(const Position *position, int copies);
/* Whether the line is legal and wins. It is played on a copy. */
bool replays_to_win(const Position *position, const Line *line);
/* The searches work on copies and patterns; only the rules themselves may call a line a win. This
 * replays it on a copy, and logs a line that fails as a fault. */
bool confirm_win(const Position *position, const Line *line);
