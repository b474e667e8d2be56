/* Every number is tuned on positions from tests/bench/generate.c. */
#include "solver/study_shares.h"

#include <math.h>

/* On a bounded board pegs are often in each other's way, which only a search forwards can see. */
static const struct {
  double share, share_if_bounded;
  gint64 waits; /* for the first two, since most positions need no more */
} KINDS[] = {
    [TASK_WHOLE_BEAM] = {0.12, 0.1},
    [TASK_FORWARD] = {0.04, 0.5},
    [TASK_CORRIDOR] = {0, 0.4, 2 * G_TIME_SPAN_MILLISECOND},
    [TASK_BACKWARD] = {0.3, 0.15, 5 * G_TIME_SPAN_MILLISECOND},
    [TASK_OTHER_BACKWARD] = {0.3, 0.15, 30 * G_TIME_SPAN_MILLISECOND},
    [TASK_FINISH_BEAM] = {0.4, 0.1, 12 * G_TIME_SPAN_MILLISECOND},
};

/* With more pegs to spare than this a proof is far off, and the provers' shares are cut. */
static const double TOO_MANY_TO_SPARE = 15, SHARE_OF_FAR_PROOF = 0.1;
/* A beam that wins mostly does so soon, while a proof may take any time. So the backward provers'
 * shares grow, and have doubled after this long. */
static const double PATIENCE = G_TIME_SPAN_SECOND;

void prospect_note_beam(Prospect *prospect, int pegs_left) {
  prospect->pegs_left = (prospect->pegs_left + pegs_left) / 2;
}

double prospect_promise(Prospect prospect) {
  static const double POWER_OF_SPARE_PEGS = 3, DIVISOR_PER_PEG_LEFT = 4, MOST_LEFT = 6;
  return pow(fmax(prospect.pegs_to_spare, 1), POWER_OF_SPARE_PEGS) /
         pow(DIVISOR_PER_PEG_LEFT, fmin(prospect.pegs_left, MOST_LEFT));
}

static double share_of(Outlook outlook, TaskKind kind) {
  double share = outlook.is_bounded ? KINDS[kind].share_if_bounded : KINDS[kind].share;
  if (kind == TASK_WHOLE_BEAM || kind == TASK_FINISH_BEAM || kind == TASK_CORRIDOR)
    return share;
  if (outlook.pegs_to_spare > TOO_MANY_TO_SPARE)
    return share * SHARE_OF_FAR_PROOF;
  return kind == TASK_FORWARD ? share : share * (1 + (double)outlook.spent / PATIENCE);
}

double time_due(Outlook outlook, TaskKind kind, gint64 spent, double part) {
  if (outlook.spent < KINDS[kind].waits)
    return INFINITY;
  return (double)spent / (part * share_of(outlook, kind));
}

/* Too few leave strays unfetched until the end. Too many tell apart states that are really alike.
 */
int marks_for(int pegs, bool is_bounded) {
  enum { FEWEST = 3, PEGS_PER_MARK = 8, MORE_IF_BOUNDED = 3, MOST = 10 };
  int marks = FEWEST + (pegs + PEGS_PER_MARK / 2) / PEGS_PER_MARK;
  return MIN(is_bounded ? marks + MORE_IF_BOUNDED : marks, MOST);
}
