#include "session/jobs.h"

static void join(Job *job) {
  if (!job->worker)
    return;
  job->was_cancelled = worker_is_cancelled(job->worker);
  worker_join(g_steal_pointer(&job->worker));
}

void job_free(Job *job) {
  join(job);
  job->kind->free(job->data);
  g_free(job);
}

void jobs_start(Jobs *jobs, Job job) {
  if (job.kind->is_exclusive)
    g_assert(!jobs->exclusive);
  else
    jobs_cancel_background(jobs);
  job.author.folder = NULL; /* it may not last as long as the job */
  job.worker = worker_start(job.kind->work, job.data);
  Job *started = g_memdup2(&job, sizeof job);
  if (job.kind->is_exclusive)
    jobs->exclusive = started;
  else
    jobs->background = started;
}

void jobs_cancel_background(Jobs *jobs) {
  if (!jobs->background)
    return;
  worker_cancel(jobs->background->worker);
  jobs->abandoned = g_slist_prepend(jobs->abandoned, g_steal_pointer(&jobs->background));
}

void jobs_cancel_exclusive(Jobs *jobs) {
  if (jobs->exclusive)
    worker_cancel(jobs->exclusive->worker);
}

static void free_abandoned_jobs_that_have_ended(Jobs *jobs) {
  GSList *still_going = NULL;
  for (GSList *link = jobs->abandoned; link; link = link->next) {
    Job *job = link->data;
    if (worker_is_done(job->worker))
      job_free(job);
    else
      still_going = g_slist_prepend(still_going, job);
  }
  g_slist_free(jobs->abandoned);
  jobs->abandoned = still_going;
}

bool jobs_await(const Jobs *jobs, const atomic_bool *cancelled) {
  enum { LONGEST_PAUSE_MICROSECONDS = 5000 };
  const Job *job = jobs->exclusive ? jobs->exclusive : jobs->background;
  /* Most jobs here end within microseconds, so the pauses start short. */
  gulong pause = 1;
  while (!*cancelled && !worker_is_done(job->worker)) {
    g_usleep(pause);
    pause = MIN(2 * pause, LONGEST_PAUSE_MICROSECONDS);
  }
  return !*cancelled;
}

Job *jobs_collect(Jobs *jobs, bool wait) {
  free_abandoned_jobs_that_have_ended(jobs);
  /* What a background job asks for may change the game, which an exclusive one may be reading. */
  Job **next = jobs->exclusive ? &jobs->exclusive : &jobs->background;
  if (!*next || !(wait || worker_is_done((*next)->worker)))
    return NULL;
  join(*next);
  return g_steal_pointer(next);
}

const char *jobs_activity(const Jobs *jobs) {
  const Job *job = jobs->exclusive ? jobs->exclusive : jobs->background;
  return job ? job->kind->activity : NULL;
}

void jobs_clear(Jobs *jobs) {
  jobs_cancel_background(jobs);
  jobs_cancel_exclusive(jobs);
  g_clear_pointer(&jobs->exclusive, job_free);
  g_slist_free_full(g_steal_pointer(&jobs->abandoned), (GDestroyNotify)job_free);
}
