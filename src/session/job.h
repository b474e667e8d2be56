/* One piece of work at a time in a background thread. */
#pragma once

#include "game/kind.h"

#include <stdatomic.h>

typedef struct {
  const char *activity; /* shown while it runs; NULL for work that the player did not ask for */
  /* Runs in the thread, and may touch nothing but `data`. */
  void (*work)(void *data, const atomic_bool *cancelled);
  /* Runs in the main thread, unless the job was cancelled; a change of position cancels it. */
  bool (*finish)(Session *session, void *data, GError **error);
  GDestroyNotify free;
} JobKind;

typedef struct Job Job;

typedef struct {
  Job *running;
  GSList *cancelled; /* their threads may not have noticed yet */
} Jobs;

/* Cancels the job that is running, if any. Takes `data`. If no thread can be started, the work is
 * done before this returns. */
void jobs_start(Jobs *jobs, const JobKind *kind, void *data);
/* Returns at once. */
void jobs_cancel(Jobs *jobs);
/* Finishes the running job if its work is done. With `wait`, waits for that. */
bool jobs_collect(Jobs *jobs, Session *session, bool wait, GError **error);
/* The activity of the running job, or NULL. */
const char *jobs_activity(const Jobs *jobs);
void jobs_clear(Jobs *jobs);
