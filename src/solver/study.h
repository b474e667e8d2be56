/* The search of one position for a last peg, which can be stopped and taken up again.
 *
 * The colours leave one square in nine for that peg. With a single finish, a beam has something to
 * pull towards and a pagoda needs prices for one goal only, so most finishes fall at once and a few
 * resist. Yet some positions are quicker whole. So there are these tasks:
 *
 *     a beam and a forward prover     for all the open finishes together
 *     a corridor (corridor.h)         the same, on a bounded board
 *     two backward provers            each on one finish at a time, the easiest first
 *     a beam                          for each open finish
 *
 * Both threads take turns at whichever has had least of its share of the time (study_shares.h).
 *
 * Goals: only those that leave one peg, as cell_grid_new asserts. */
#pragma once

#include "solver/prove/proof.h"

typedef struct Study Study;

/* Copies the position and its grid, which need at least two pegs. */
Study *study_new(const Position *position, const CellGrid *grid);
void study_free(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_free)

/* For a finish that is known to be out of reach. Other squares are passed over. */
void study_rule_out(Study *study, Square finish);
/* Until there is a verdict or the budget is spent. `*line` wins, or else is the longest found. */
Proof study_run(Study *study, Budget *budget, Line **line);
/* Appends the Squares of the finishes that are proved out of reach, or of the others. */
void study_list_finishes(const Study *study, bool are_lost, GArray *squares);
