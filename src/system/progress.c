#include "system/progress.h"

#include "system/thread.h"

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

struct Progress {
  const char *activity;
  GAsyncQueue *ending;
  pthread_t thread;
};

static atomic_int width;

void progress_make_way(void) {
  int showing = atomic_exchange(&width, 0);
  if (showing > 0)
    fprintf(stderr, "%*s\r", showing, "");
}

static void *tick(void *data) {
  Progress *progress = data;
  for (int seconds = 1; !g_async_queue_timeout_pop(progress->ending, G_USEC_PER_SEC); seconds++)
    width = fprintf(stderr, "lastpeg: %s, %d s\r", progress->activity, seconds);
  progress_make_way();
  return NULL;
}

static void free_progress(Progress *progress) {
  g_async_queue_unref(progress->ending);
  g_free(progress);
}

Progress *progress_begin(const char *activity) {
  if (!isatty(STDERR_FILENO))
    return NULL;
  Progress *progress = g_new(Progress, 1);
  *progress = (Progress){.activity = activity, .ending = g_async_queue_new()};
  if (thread_try_start(&progress->thread, tick, progress))
    return progress;
  free_progress(progress);
  return NULL;
}

void progress_end(Progress *progress) {
  g_async_queue_push(progress->ending, progress);
  pthread_join(progress->thread, NULL);
  free_progress(progress);
}
