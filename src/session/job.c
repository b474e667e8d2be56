#include "session/job.h"

#include "system/thread.h"
#include "system/wake.h"

#include <sys/resource.h>

struct Job {
  const JobKind *kind;
  void *data;
  pthread_t thread;
  bool has_thread; /* that has not been joined */
  atomic_bool cancelled, done;
};

static void work(Job *job) {
  job->kind->work(job->data, &job->cancelled);
  job->done = true;
  wake_up();
}

static void *work_in_background(void *job) {
#ifdef __linux__
  /* Here priority belongs to the thread and those it starts, so keys go ahead of the search. */
  setpriority(PRIO_PROCESS, 0, 10);
#endif
  work(job);
  return NULL;
}

static void join(Job *job) {
  if (job->has_thread)
    pthread_join(job->thread, NULL);
  job->has_thread = false;
}

static void reap(void *data) {
  Job *job = data;
  join(job);
  job->kind->free(job->data);
  g_free(job);
}

void jobs_start(Jobs *jobs, const JobKind *kind, void *data) {
  jobs_cancel(jobs);
  Job *job = jobs->running = g_new(Job, 1);
  *job = (Job){.kind = kind, .data = data};
  job->has_thread = thread_try_start(&job->thread, work_in_background, job);
  /* Keys then wait for the work, which ends by itself within seconds. */
  if (!job->has_thread)
    work(job);
}

void jobs_cancel(Jobs *jobs) {
  if (!jobs->running)
    return;
  jobs->running->cancelled = true;
  jobs->cancelled = g_slist_prepend(jobs->cancelled, g_steal_pointer(&jobs->running));
}

bool jobs_collect(Jobs *jobs, Session *session, bool wait, GError **error) {
  for (GSList *link = jobs->cancelled, *next; link; link = next) {
    next = link->next;
    if (((Job *)link->data)->done) {
      reap(link->data);
      jobs->cancelled = g_slist_delete_link(jobs->cancelled, link);
    }
  }
  if (!jobs->running || !(wait || jobs->running->done))
    return true;
  Job *job = g_steal_pointer(&jobs->running);
  join(job);
  bool finished = job->kind->finish(session, job->data, error);
  reap(job);
  return finished;
}

const char *jobs_activity(const Jobs *jobs) {
  return jobs->running ? jobs->running->kind->activity : NULL;
}

void jobs_clear(Jobs *jobs) {
  jobs_cancel(jobs);
  g_slist_free_full(g_steal_pointer(&jobs->cancelled), reap);
}
