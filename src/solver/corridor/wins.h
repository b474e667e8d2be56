/* Counts the sequences of jumps that win, without visiting every position. */
#pragma once

#include "solver/count.h"

/* Fails as count_positions does, on which it falls back for a goal to reach, a board of more than
 * 256 squares, or 2^64 ways to one position. */
bool count_wins(const Position *position, size_t memory_limit, Tally *wins, GError **error);
