#include "system/worker.h"

#include "system/thread.h"
#include "system/wake.h"

#include <glib.h>
#include <sys/resource.h>

struct Worker {
  Work work;
  void *data;
  pthread_t thread;
  bool has_thread;
  atomic_bool cancelled, done;
};

static void do_work(Worker *worker) {
  worker->work(worker->data, &worker->cancelled);
  worker->done = true;
  wake_up();
}

static void *work_in_background(void *data) {
  Worker *worker = data;
#ifdef __linux__
  /* Here priority belongs to the thread and those it starts, so keys go ahead of the work. */
  enum { NICENESS = 10 };
  setpriority(PRIO_PROCESS, 0, NICENESS);
#endif
  wake_serve_worker(&worker->cancelled);
  do_work(worker);
  return NULL;
}

Worker *worker_start(Work work, void *data) {
  Worker *worker = g_new(Worker, 1);
  *worker = (Worker){.work = work, .data = data};
  worker->has_thread = thread_try_start(&worker->thread, work_in_background, worker);
  if (!worker->has_thread)
    do_work(worker);
  return worker;
}

void worker_cancel(Worker *worker) {
  worker->cancelled = true;
}

bool worker_is_cancelled(const Worker *worker) {
  return worker->cancelled;
}

bool worker_is_done(const Worker *worker) {
  return worker->done;
}

void worker_join(Worker *worker) {
  if (worker->has_thread)
    pthread_join(worker->thread, NULL);
  g_free(worker);
}
