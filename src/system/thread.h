/* Threads that the program can do without. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* Runs `work` in a new thread, which the caller must pthread_join. False, with nothing started, if
 * there is no memory for it or the system allows no more threads. */
bool thread_try_start(pthread_t *thread, void *(*work)(void *data), void *data);
/* Runs `work` on both arguments and waits: at the same time if a thread can be had, else in turn.
 */
void thread_run_both(void *(*work)(void *data), void *first, void *second);
