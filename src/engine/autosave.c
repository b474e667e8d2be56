#include "engine/autosave.h"

#include "base/output.h"
#include "base/wake.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* Between writes, so that autoplay does not wear the disk. */
static const gint64 REST = 200 * G_TIME_SPAN_MILLISECOND;

/* The file of the game in hand or an earlier one. While anything waits, only the thread uses it. */
typedef SavedGame Slot;

typedef struct {
  Slot *slot;
  Snapshot *snapshot;
  bool unplayed;
} Request;

struct Autosave {
  char *folder;
  Slot *slot;
  GThread *thread;
  GMutex lock; /* over all that follows */
  GCond changed;
  GQueue waiting;
  bool writing, hurry, ending, failing, ever_failed;
  char *failure;
};

static void clear_slot(void *slot) {
  g_free(((Slot *)slot)->path);
}

static void free_request(Request *request) {
  g_atomic_rc_box_release_full(request->slot, clear_slot);
  snapshot_free(request->snapshot);
  g_free(request);
}

static bool is_unplayed(const Slot *slot) {
  return slot->path && strstr(strrchr(slot->path, '/'), "/unplayed-");
}

static bool is_still_ours(const Slot *slot) {
  struct stat now;
  return slot->path && !is_unplayed(slot) && stat(slot->path, &now) == 0 &&
         now.st_ino == slot->seen.st_ino && now.st_size == slot->seen.st_size &&
         now.st_mtim.tv_sec == slot->seen.st_mtim.tv_sec &&
         now.st_mtim.tv_nsec == slot->seen.st_mtim.tv_nsec;
}

static char *new_path(const char *folder, const GString *text, bool unplayed) {
  g_autofree char *unique =
      unplayed ? g_compute_checksum_for_string(G_CHECKSUM_SHA1, text->str, (gssize)text->len)
               : g_uuid_string_random();
  return g_strdup_printf("%s/%s-%.13s.pegs", folder, unplayed ? "unplayed" : "game", unique);
}

/* A program killed while writing leaves "NAME.pegs.XXXXXX". Under the lock, nobody is writing. */
static void sweep_up(const char *folder) {
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));)
    if (g_pattern_match_simple("*.pegs.??????", name)) {
      g_autofree char *path = g_build_filename(folder, name, NULL);
      g_unlink(path);
    }
}

static bool write_request(const char *folder, const Request *request, GError **error) {
  g_autoptr(GString) text = snapshot_text(request->snapshot);
  int lock = g_mkdir_with_parents(folder, 0700) == 0 ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
  if (lock < 0)
    return fail(error, "%s: %s", folder, g_strerror(errno));
  /* A copy that was suspended while it held the lock must not hold this one up for good. */
  bool locked = false;
  for (int tries = 0; tries < 100 && !(locked = flock(lock, LOCK_EX | LOCK_NB) == 0); tries++)
    g_usleep(5000);
  Slot *slot = request->slot;
  g_autofree char *outgrown = is_unplayed(slot) && !request->unplayed ? g_strdup(slot->path) : NULL;
  if (!is_still_ours(slot)) {
    g_free(slot->path);
    slot->path = new_path(folder, text, request->unplayed);
    if (locked)
      sweep_up(folder);
  }
  bool written = output_to_file(slot->path, text, OUTPUT_REPLACE, error);
  if (written) {
    /* The file system's own clock is too coarse to tell which of two games came last. */
    struct timespec now[2] = {{.tv_nsec = UTIME_OMIT}};
    clock_gettime(CLOCK_REALTIME, &now[1]);
    utimensat(AT_FDCWD, slot->path, now, 0);
    stat(slot->path, &slot->seen);
  }
  if (written && outgrown)
    g_unlink(outgrown);
  close(lock);
  return written;
}

static void note_outcome(Autosave *autosave, const GError *error) {
  if (error && !autosave->failing) {
    g_free(autosave->failure);
    autosave->failure = g_strdup(error->message);
    autosave->ever_failed = true;
    wake_up();
  }
  autosave->failing = error;
}

static void *serve(void *data) {
  Autosave *autosave = data;
  g_mutex_lock(&autosave->lock);
  for (gint64 rested = 0; autosave->waiting.length || !autosave->ending;) {
    if (!autosave->waiting.length) {
      g_cond_wait(&autosave->changed, &autosave->lock);
    } else if (!autosave->hurry && autosave->waiting.length == 1 &&
               g_get_monotonic_time() < rested) {
      g_cond_wait_until(&autosave->changed, &autosave->lock, rested);
    } else {
      Request *request = g_queue_pop_head(&autosave->waiting);
      autosave->writing = true;
      g_mutex_unlock(&autosave->lock);
      rested = g_get_monotonic_time() + REST;
      g_autoptr(GError) error = NULL;
      write_request(autosave->folder, request, &error);
      free_request(request);
      g_mutex_lock(&autosave->lock);
      note_outcome(autosave, error);
      autosave->writing = false;
      g_cond_broadcast(&autosave->changed);
    }
  }
  g_mutex_unlock(&autosave->lock);
  return NULL;
}

Autosave *autosave_new(const char *folder) {
  Autosave *autosave = g_new0(Autosave, 1);
  autosave->folder = g_strdup(folder);
  autosave->slot = g_atomic_rc_box_new0(Slot);
  g_mutex_init(&autosave->lock);
  g_cond_init(&autosave->changed);
  autosave->thread = g_thread_new("autosave", serve, autosave);
  return autosave;
}

void autosave_free(Autosave *autosave) {
  g_mutex_lock(&autosave->lock);
  autosave->ending = autosave->hurry = true;
  g_cond_broadcast(&autosave->changed);
  g_mutex_unlock(&autosave->lock);
  g_thread_join(autosave->thread);
  g_mutex_clear(&autosave->lock);
  g_cond_clear(&autosave->changed);
  g_atomic_rc_box_release_full(autosave->slot, clear_slot);
  g_free(autosave->failure);
  g_free(autosave->folder);
  g_free(autosave);
}

void autosave_switch(Autosave *autosave, const SavedGame *origin) {
  g_atomic_rc_box_release_full(autosave->slot, clear_slot);
  autosave->slot = g_atomic_rc_box_new0(Slot);
  if (origin)
    *autosave->slot = (Slot){g_strdup(origin->path), origin->seen};
}

void autosave_submit(Autosave *autosave, Snapshot *snapshot, bool unplayed) {
  Request *request = g_new(Request, 1);
  *request = (Request){g_atomic_rc_box_acquire(autosave->slot), snapshot, unplayed};
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&autosave->lock);
  const Request *last = g_queue_peek_tail(&autosave->waiting);
  if (last && last->slot == request->slot)
    free_request(g_queue_pop_tail(&autosave->waiting));
  g_queue_push_tail(&autosave->waiting, request);
  g_cond_broadcast(&autosave->changed);
}

void autosave_flush(Autosave *autosave) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&autosave->lock);
  autosave->hurry = true;
  g_cond_broadcast(&autosave->changed);
  while (autosave->waiting.length || autosave->writing)
    g_cond_wait(&autosave->changed, &autosave->lock);
  autosave->hurry = false;
}

char *autosave_take_failure(Autosave *autosave) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&autosave->lock);
  return g_steal_pointer(&autosave->failure);
}

bool autosave_has_ever_failed(Autosave *autosave) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&autosave->lock);
  return autosave->ever_failed;
}

static int latest_first(const void *first, const void *second) {
  struct timespec a = ((const SavedGame *)first)->seen.st_mtim,
                  b = ((const SavedGame *)second)->seen.st_mtim;
  return a.tv_sec != b.tv_sec ? (a.tv_sec < b.tv_sec ? 1 : -1) : (int)(b.tv_nsec - a.tv_nsec);
}

GArray *autosave_list(Autosave *autosave) {
  autosave_flush(autosave);
  GArray *games = g_array_new(false, false, sizeof(SavedGame));
  g_array_set_clear_func(games, clear_slot);
  g_autoptr(GDir) listing = g_dir_open(autosave->folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    SavedGame game = {.path = g_build_filename(autosave->folder, name, NULL)};
    bool is_current = g_strcmp0(game.path, autosave->slot->path) == 0;
    if (g_str_has_suffix(name, ".pegs") && !is_current && stat(game.path, &game.seen) == 0 &&
        S_ISREG(game.seen.st_mode))
      g_array_append_val(games, game);
    else
      g_free(game.path);
  }
  g_array_sort(games, latest_first);
  return games;
}
