/* The work that a session has going in other threads: at most one exclusive job, which commands
 * wait for, and one in the background, which they may cancel. */
#pragma once

#include "game/response.h"
#include "system/worker.h"

typedef struct Session Session;

/* Who is giving the commands. */
typedef struct {
  enum { BY_PLAYER, BY_LESSON, BY_START_UP_FILE } kind;
  bool at_once;       /* autoplay takes no time */
  const char *folder; /* where file names start from; NULL for the working directory */
} Author;

typedef struct {
  const JobKind *kind;
  void *data;
  /* For the session's own jobs, in place of the kind's `finish`. Called even after a cancellation,
   * since their work may have been done all the same. */
  bool (*finish_in_session)(Session *session, Author author, void *data, GError **error);
  Author author;
  bool uses_recent_games;
  Worker *worker;
  bool was_cancelled; /* set when it is collected */
} Job;

typedef struct {
  Job *exclusive, *background;
  GSList *abandoned; /* cancelled, but their threads may not have noticed yet */
} Jobs;

/* Takes the data. A background job takes the place of any other. */
void jobs_start(Jobs *jobs, Job job);
/* Both return at once. An exclusive job must still be collected. */
void jobs_cancel_background(Jobs *jobs);
void jobs_cancel_exclusive(Jobs *jobs);

/* For a session that is itself in a job: waits until one can be collected, or `*cancelled`. */
bool jobs_await(const Jobs *jobs, const atomic_bool *cancelled);
/* A job whose work has ended, to be freed; or NULL. With `wait`, NULL only if there is no job. */
Job *jobs_collect(Jobs *jobs, bool wait);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

/* The activity of the job that the player is waiting for, or NULL. */
const char *jobs_activity(const Jobs *jobs);
/* Cancels everything, and waits for it. */
void jobs_clear(Jobs *jobs);
