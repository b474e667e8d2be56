/* Lends the position in hand to a background thread for as long as it takes to copy it. On a huge
 * board that is too long to do while a key waits. */
#pragma once

#include "pegs/position.h"

typedef struct Loan Loan;

/* Returns a reference for the thread, and keeps another in `*kept`. */
Loan *loan_offer(Loan **kept, const Position *position);
/* Call before the position changes or is freed. Stops a copy that has begun. */
void loan_recall(Loan **kept);

/* In the thread; `copy` starts zeroed. False if the position has been recalled. */
bool loan_copy(Loan *loan, Position *copy);
void loan_release(Loan *loan);
