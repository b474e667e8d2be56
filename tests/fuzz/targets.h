/* One function for each kind of input that comes from outside. Each aborts on a broken promise. */
#pragma once

#include <stddef.h>

typedef void (*FuzzTarget)(const char *data, size_t size);

/* "game", "life", "pegs", "commands", "lesson" or "arguments". They may write to the working
 * directory. */
FuzzTarget fuzz_target(const char *name);
