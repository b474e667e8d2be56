/* Learns a pagoda function from a position that cannot become a given one. */
#pragma once

#include "solver/goals/cuts.h"

/* A value for each bit, to be freed, by which `key` is worth less than any of the `goals`; or NULL.
 * Those are different keys, end to end, and `*goal_worth` gets their least worth. `jumps` are all
 * those of key_jumps. The function is checked against each, so rounding can only make the attempt
 * fail. */
int32_t *find_morph_cut(int bits, const GArray *jumps, const uint64_t *key, const uint64_t *goals,
                        int goal_count, int32_t *goal_worth);
/* The same for one goal, and adds it to the cuts. */
bool learn_morph_cut(Cuts *cuts, const GArray *jumps, const uint64_t *key, const uint64_t *goal);

int32_t worth_of_key(int bits, const int32_t *value, const uint64_t *key);
/* Of keys end to end. */
int32_t least_worth(int bits, const int32_t *value, const uint64_t *keys, int count);
