#include "system/progress.h"

#include "system/thread.h"

#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

struct Progress {
  const char *activity;
  pthread_mutex_t lock; /* rather than GLib's, which ThreadSanitizer cannot see */
  pthread_cond_t ending;
  bool has_ended;
  pthread_t thread;
};

static atomic_int width;

void progress_make_way(void) {
  int showing = atomic_exchange(&width, 0);
  if (showing > 0)
    fprintf(stderr, "%*s\r", showing, "");
}

/* False if the progress ends first. */
static bool wait_a_second(Progress *progress) {
  struct timespec deadline;
  clock_gettime(CLOCK_REALTIME, &deadline);
  deadline.tv_sec++;
  pthread_mutex_lock(&progress->lock);
  int outcome = 0;
  while (!progress->has_ended && outcome == 0)
    outcome = pthread_cond_timedwait(&progress->ending, &progress->lock, &deadline);
  bool goes_on = !progress->has_ended;
  pthread_mutex_unlock(&progress->lock);
  return goes_on;
}

static void *tick(void *data) {
  Progress *progress = data;
  for (int seconds = 1; wait_a_second(progress); seconds++)
    width = fprintf(stderr, "lastpeg: %s, %d s\r", progress->activity, seconds);
  progress_make_way();
  return NULL;
}

static void free_progress(Progress *progress) {
  pthread_cond_destroy(&progress->ending);
  pthread_mutex_destroy(&progress->lock);
  g_free(progress);
}

Progress *progress_begin(const char *activity) {
  if (!isatty(STDERR_FILENO))
    return NULL;
  Progress *progress = g_new(Progress, 1);
  *progress = (Progress){.activity = activity};
  pthread_mutex_init(&progress->lock, NULL);
  pthread_cond_init(&progress->ending, NULL);
  if (thread_try_start(&progress->thread, tick, progress))
    return progress;
  free_progress(progress);
  return NULL;
}

void progress_end(Progress *progress) {
  pthread_mutex_lock(&progress->lock);
  progress->has_ended = true;
  pthread_cond_signal(&progress->ending);
  pthread_mutex_unlock(&progress->lock);
  pthread_join(progress->thread, NULL);
  free_progress(progress);
}
