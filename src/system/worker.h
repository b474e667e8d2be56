/* One piece of work in a thread of its own, which wakes the program when it is done. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct Worker Worker;
typedef void (*Work)(void *data, const atomic_bool *cancelled);

/* If no thread can be had, does the work before it returns. */
Worker *worker_start(Work work, void *data);
/* Only asks, and returns at once. */
void worker_cancel(Worker *worker);
bool worker_is_cancelled(const Worker *worker);
bool worker_is_done(const Worker *worker);
/* Waits for the work to end, and frees the worker. */
void worker_join(Worker *worker);
