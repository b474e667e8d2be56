/* Waiting for input so that signals and threads can cut the wait short. Only the main thread may
 * wait. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* Call once, before any thread starts. Until then wake_up does nothing. */
void wake_init(void);
/* Safe in any thread and in a signal handler. */
void wake_up(void);

/* From now on SIGINT, SIGWINCH, SIGTSTP, SIGCONT and the ending signals only wake the program and
 * are noted. */
void wake_catch_signals(void);
/* Whether `signal` has come since the last time of asking. */
bool wake_take(int signal);

/* Whether SIGTERM, SIGHUP or SIGQUIT has come. A closed terminal counts as SIGHUP. */
bool wake_is_ending(void);
/* Ends the process by the first of those that came, and returns if none did. Call it last. */
void wake_raise_ending(void);

/* Whether Ctrl-Z was pressed, or the process was stopped some other way and has gone on. If so,
 * give the terminal back, call wake_suspend, and take the terminal again unless ending. */
bool wake_take_suspension(void);
/* Stops the process until it is continued, unless that has happened already. */
void wake_suspend(void);
/* With false, Ctrl-Z stops the process at once, which suits a terminal in its usual modes. */
void wake_catch_suspension(bool catching);

/* Sleeps until `terminal` has input, something wakes the program, or the time is up, and returns
 * whether there is input. A negative descriptor or time means none. */
bool wake_wait(int terminal, int milliseconds);
/* The same for a time that is not negative, but wake-ups are left for the next wake_wait. */
bool wake_wait_for_input(int terminal, int milliseconds);

typedef enum { WAKE_READABLE, WAKE_WRITABLE } WakeReadiness;

/* Lets the calling thread use the functions below, which then heed `cancelled` and not signals. */
void wake_serve_worker(const atomic_bool *cancelled);
/* True, with errno set to ECANCELED, in a worker that has been cancelled. */
bool wake_worker_is_cancelled(void);
/* The same, and in the main thread after a caught Ctrl-C, Ctrl-Z or ending signal. The Ctrl-C is
 * then used up. */
bool wake_is_cancelled(void);
/* Sleeps until a pipe or device is ready, and returns false with errno set if it fails or is
 * cancelled. Call it before each read or write, and make the descriptor non-blocking for a write,
 * which could otherwise wait for more room than there is. */
bool wake_wait_until(int descriptor, WakeReadiness readiness);
