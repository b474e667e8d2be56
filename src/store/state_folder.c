#include "store/state_folder.h"

#include "system/files.h"
#include "system/output.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  /* A copy that was suspended while it held the lock must not hold this one up for good. */
  LOCK_TRIES = 100,
  LOCK_PAUSE_MICROSECONDS = 5000,
  LARGEST_SMALL_FILE = 64 << 10,
};

static bool try_to_lock(int descriptor) {
  for (int tries = 0; tries < LOCK_TRIES; tries++) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
      return true;
    if (errno != EWOULDBLOCK)
      return false;
    g_usleep(LOCK_PAUSE_MICROSECONDS);
  }
  return false;
}

FolderLock state_folder_lock(const char *subfolder, GError **error) {
  g_autofree char *folder = state_path(subfolder);
  int descriptor =
      g_mkdir_with_parents(folder, 0700) == 0 ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
  if (descriptor < 0)
    error_set(error, ERROR_INVALID, "%s: %s", folder, g_strerror(errno));
  return (FolderLock){descriptor, descriptor >= 0 && try_to_lock(descriptor)};
}

void state_folder_unlock(FolderLock *lock) {
  if (lock->descriptor >= 0)
    close(lock->descriptor);
}

bool state_folder_exists(void) {
  g_autofree char *folder = state_path("");
  return g_file_test(folder, G_FILE_TEST_EXISTS);
}

bool state_file_write(const char *path, const GString *text, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  if (g_mkdir_with_parents(folder, 0700) != 0)
    return fail(error, "%s: %s", folder, g_strerror(errno));
  if (!output_to_file(path, text, OUTPUT_REPLACE, error))
    return false;
  /* The file system's own clock is too coarse to tell which of two games came last. */
  struct timespec now[2] = {{.tv_nsec = UTIME_OMIT}};
  clock_gettime(CLOCK_REALTIME, &now[1]);
  utimensat(AT_FDCWD, path, now, 0);
  return true;
}

char *state_file_read(const char *path) {
  struct stat file;
  char *text = NULL;
  if (stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size <= LARGEST_SMALL_FILE)
    g_file_get_contents(path, &text, NULL, NULL);
  return text ? text : g_strdup("");
}
