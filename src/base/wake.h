/* One pipe through which signals and threads wake whatever is waiting for input. */
#pragma once

#include <stdbool.h>

/* Call once, before any thread starts. Until then wake_up does nothing. */
void wake_init(void);
/* Safe in any thread and in a signal handler. */
void wake_up(void);

/* From now on `signal` only wakes the program and is noted. */
void wake_catch(int signal);
/* Whether `signal` has come since the last time of asking. */
bool wake_take(int signal);

typedef enum { WAKE_OTHER, WAKE_INPUT, WAKE_HANGUP } WakeCause;

/* Sleeps until `descriptor` has input, something wakes the program, or the time is up. A negative
 * descriptor or time means none. */
WakeCause wake_wait(int descriptor, int milliseconds);
