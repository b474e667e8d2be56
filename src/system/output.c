#include "system/output.h"

#include "base/text.h"
#include "system/wake.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STREAM_BYTES = 60000 /* a little under a pipe's capacity */ };

static bool fail_in_system(const char *path, int cause, GError **error) {
  error_set(error, ERROR_UNAVAILABLE, "%s: %s", path, g_strerror(cause));
  return false;
}

static bool write_bytes(int descriptor, const char *bytes, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t written = write(descriptor, bytes + done, length - done);
    if (written < 0)
      return false;
    done += (size_t)written;
  }
  return true;
}

static bool write_all(int descriptor, const GString *text) {
  return write_bytes(descriptor, text->str, text->len);
}

/* Returns `succeeded` unless closing fails, and keeps errno as the first failure left it. */
static bool close_after(int descriptor, bool succeeded) {
  int cause = errno;
  bool closed = close(descriptor) == 0;
  if (!succeeded)
    errno = cause;
  return succeeded && closed;
}

/* With OUTPUT_WAIT, tries again until a pipe has a reader. */
static int open_device(const char *path, OutputFlags flags) {
  enum { PAUSE_MICROSECONDS = 10000 };
  for (;;) {
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (descriptor >= 0 || errno != ENXIO || !(flags & OUTPUT_WAIT) || wake_is_cancelled())
      return descriptor;
    g_usleep(PAUSE_MICROSECONDS);
  }
}

static bool write_when_ready(int descriptor, const GString *text) {
  for (size_t done = 0; done < text->len;) {
    if (!wake_wait_until(descriptor, WAKE_WRITABLE))
      return false;
    ssize_t written = write(descriptor, text->str + done, text->len - done);
    if (written < 0 && errno != EAGAIN)
      return false;
    done += (size_t)MAX(written, 0);
  }
  return true;
}

static bool write_to_device(const char *path, const GString *text, OutputFlags flags,
                            GError **error) {
  int descriptor = open_device(path, flags);
  if (descriptor < 0 && errno == ENXIO)
    return fail(error, "%s: nothing is reading this pipe", path);
  if (descriptor < 0 || !close_after(descriptor, write_when_ready(descriptor, text)))
    return fail_in_system(path, errno, error);
  return true;
}

static bool is_standard_output(const struct stat *file) {
  struct stat output;
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev &&
         output.st_ino == file->st_ino;
}

static bool already_holds(const char *path, const struct stat *file, const GString *text) {
  g_autofree char *contents = NULL;
  gsize length;
  return (size_t)file->st_size == text->len &&
         g_file_get_contents(path, &contents, &length, NULL) && length == text->len &&
         !memcmp(contents, text->str, length);
}

/* Unlike realpath, also follows a link whose target does not exist yet. */
static char *follow_links(const char *path) {
  char *target = g_strdup(path);
  for (char *link; (link = g_file_read_link(target, NULL)); g_free(link)) {
    g_autofree char *folder = g_path_get_dirname(target);
    g_free(target);
    target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
  }
  return target;
}

/* What the file grows by is written first, so that a full disk is met before anything is lost. */
static bool overwrite(const char *path, const struct stat *old, const GString *text) {
  int descriptor = open(path, O_WRONLY | O_CLOEXEC);
  if (descriptor < 0)
    return false;
  size_t shared = MIN((size_t)old->st_size, text->len);
  if (lseek(descriptor, (off_t)shared, SEEK_SET) < 0 ||
      !write_bytes(descriptor, text->str + shared, text->len - shared)) {
    int cause = errno;
    if (ftruncate(descriptor, old->st_size) == 0)
      errno = cause;
    return close_after(descriptor, false);
  }
  bool written = lseek(descriptor, 0, SEEK_SET) == 0 &&
                 write_bytes(descriptor, text->str, shared) &&
                 ftruncate(descriptor, (off_t)text->len) == 0 && fsync(descriptor) == 0;
  return close_after(descriptor, written);
}

/* Whether the new file can stand in for the old one in every way. */
static bool take_identity(int descriptor, const struct stat *old) {
  return old->st_nlink == 1 && fchown(descriptor, old->st_uid, old->st_gid) == 0 &&
         fchmod(descriptor, old->st_mode & ~(mode_t)S_IFMT) == 0;
}

/* `old` is NULL if there is no file yet. On failure errno has the cause. */
static bool replace(const char *path, const struct stat *old, const GString *text) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *temporary = g_build_filename(folder, OUTPUT_TEMPORARY_PREFIX "XXXXXX", NULL);
  int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
  if (descriptor < 0)
    return old && errno == EACCES && overwrite(path, old, text);
  bool written = write_all(descriptor, text) && fsync(descriptor) == 0;
  bool may_rename = written && (!old || take_identity(descriptor, old));
  written = close_after(descriptor, written);
  if (written && may_rename && rename(temporary, path) == 0)
    return true;
  /* The temporary file stays meanwhile, as a whole copy in case of a crash. */
  written = written && old && overwrite(path, old, text);
  int cause = errno;
  unlink(temporary);
  errno = cause;
  return written;
}

bool output_to_file(const char *path, const GString *text, OutputFlags flags, GError **error) {
  struct stat file;
  bool exists = stat(path, &file) == 0;
  if (!exists && errno != ENOENT)
    return fail_in_system(path, errno, error);
  if (exists && is_standard_output(&file))
    return write_all(STDOUT_FILENO, text) || fail_in_system(path, errno, error);
  if (exists && !S_ISREG(file.st_mode))
    return write_to_device(path, text, flags, error);
  if (exists && !(flags & OUTPUT_REPLACE) && file.st_size)
    return already_holds(path, &file, text) ||
           refuse(error, "%s %s; put --force before the name to replace it", path,
                  flags & OUTPUT_WAS_CHANGED ? "has been changed by something else" : "exists");
  if (exists && access(path, W_OK) != 0)
    return fail_in_system(path, errno, error);
  g_autofree char *target = follow_links(path);
  return replace(target, exists ? &file : NULL, text) || fail_in_system(path, errno, error);
}

void output_flush(GString *text) {
  if (!write_all(STDOUT_FILENO, text)) {
    if (errno != EPIPE)
      fprintf(stderr, "lastpeg: standard output: %s\n", g_strerror(errno));
    exit(ERROR_INVALID);
  }
  g_string_truncate(text, 0);
}

void output_stream(GString *text) {
  if (text->len >= STREAM_BYTES)
    output_flush(text);
}

void output_complain(const char *message) {
  g_autofree char *printable = text_printable(message);
  fprintf(stderr, "lastpeg: %s\n", g_strdelimit(printable, "\n", '?'));
}
