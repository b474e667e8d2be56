/* Counts the positions and the sequences of jumps that a position leads to. A line ends as soon as
 * the goal is met. */
#pragma once

#include "pegs/position.h"

enum {
  COUNT_MEMORY_LIMIT = 900 << 20, /* bytes */
  COUNT_MAX_PEGS = 20000,
};

/* A count of positions or sequences. */
__extension__ typedef unsigned __int128 Tally;

typedef struct {
  int64_t depth;
  Tally positions; /* different ones after `depth` jumps */
  Tally sequences; /* of that many jumps */
} CountRow;

typedef struct {
  bool complete;  /* every line was followed to its end; only then are the others set */
  Tally wins;     /* sequences that meet the goal */
  Tally winnable; /* positions on any of them */
} CountTotals;

/* Calls `report` for each depth from 0 to `most_depth` or the last that has a position. Fails past
 * `memory_limit` bytes or what the system allows, or if a count would not fit in 128 bits. */
bool count_positions(const Position *position, int64_t most_depth, size_t memory_limit,
                     void (*report)(CountRow row, void *data), void *data, CountTotals *totals,
                     GError **error);
/* Sets the error for memory that the system has refused, and returns false. */
bool count_fail_for_memory(GError **error);
