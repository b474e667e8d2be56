/* Threads that the program can do without. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* Runs `work` in a new thread, which the caller must pthread_join. False, with nothing started, if
 * there is no memory for it or the system allows no more threads. */
bool thread_try_start(pthread_t *thread, void *(*work)(void *data), void *data);
