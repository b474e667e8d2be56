/* Removes a ragged piece from the edge of a large position, by solving it as a small position of
 * its own whose last peg must end up against the rest. */
#pragma once

#include "pegs/line.h"
#include "solver/budget.h"

/* A window in which x runs inwards. The chunk is every peg in `area`; the others stand still,
 * but one or two may be borrowed from the column beyond it. */
typedef struct {
  int32_t width, height;
  Rect area;
  char squares[]; /* row by row from y = 0: `o` a peg, `.` empty, `#` not to be used */
} Chunk;

/* Remembers its answers: a large board shows the same few chunks again and again. */
typedef struct Chunker Chunker;

/* Its beams grow to `beam_width`, and `seed` varies them. */
Chunker *chunker_new(int beam_width, uint32_t seed);
void chunker_free(Chunker *chunker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chunker, chunker_free)

/* Stops trying wide searches, which are not worth their time once the win is gone. */
void chunker_relax(Chunker *chunker);

typedef struct {
  Line *line;    /* single jumps in the window's coordinates */
  bool complete; /* if not, it is only the best found, and leaves pegs behind */
} ChunkSolution;

/* The result belongs to the chunker. */
const ChunkSolution *chunker_solve(Chunker *chunker, const Chunk *chunk, Budget *budget);
