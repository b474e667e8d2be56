/* Looks for a win with beams of growing width and changing taste. */
#pragma once

#include "solver/arena.h"
#include "solver/budget.h"

typedef struct Seeker Seeker;

/* `hopeful` may be false for a position known to be lost, where only a long line is wanted. The
 * arena must outlive the seeker. Seekers with the same seed make the same attempts. */
Seeker *seeker_new(const Arena *arena, bool hopeful, uint32_t seed);
void seeker_free(Seeker *seeker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seeker, seeker_free)

/* Goes on until it wins, the budget is spent, the next beam would be wider than `width`, or it sees
 * that there is no hope. Short of memory it narrows its beams, and stops if even the narrowest is
 * refused. */
bool seeker_run(Seeker *seeker, int width, Budget *budget);
/* Whether it has priced the position and found it lost; see tariff.h. */
bool seeker_has_proof_of_loss(const Seeker *seeker);
/* The winning line, or else the longest so far. */
Line *seeker_line(const Seeker *seeker);
