#include "base/output.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_all(int descriptor, const GString *text) {
  for (size_t done = 0; done < text->len;) {
    ssize_t written = write(descriptor, text->str + done, text->len - done);
    if (written < 0)
      return false;
    done += (size_t)written;
  }
  return true;
}

static bool write_in_place(const char *path, const GString *text, OutputFlags flags,
                           GError **error) {
  int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY |
                                  (flags & OUTPUT_WAIT ? 0 : O_NONBLOCK));
  bool written =
      descriptor >= 0 && fcntl(descriptor, F_SETFL, O_APPEND) == 0 && write_all(descriptor, text);
  int cause = errno;
  if (descriptor >= 0)
    close(descriptor);
  return written || fail(error, "%s: %s", path,
                         cause == ENXIO ? "nothing is reading this pipe" : g_strerror(cause));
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

bool output_to_file(const char *path, const GString *text, OutputFlags flags, GError **error) {
  struct stat file;
  bool exists = stat(path, &file) == 0;
  if (!exists && errno != ENOENT)
    return fail(error, "%s: %s", path, g_strerror(errno));
  if (exists && is_standard_output(&file))
    return write_all(STDOUT_FILENO, text) || fail(error, "%s: %s", path, g_strerror(errno));
  if (exists && !S_ISREG(file.st_mode))
    return write_in_place(path, text, flags, error);
  if (exists && !(flags & OUTPUT_REPLACE) && file.st_size)
    return already_holds(path, &file, text) ||
           refuse(error, "%s exists; put --force before the name to replace it", path);
  if (exists && access(path, W_OK) != 0)
    return fail(error, "%s: %s", path, g_strerror(errno));
  g_autofree char *target = follow_links(path);
  g_autoptr(GError) cause = NULL;
  if (g_file_set_contents_full(target, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_CONSISTENT,
                               exists ? (int)(file.st_mode & 0777) : 0666, &cause))
    return true;
  /* GLib's message names its temporary file first, which would only puzzle. */
  const char *reason = strrchr(cause->message, ':');
  return fail(error, "%s%s", path, reason ? reason : ": cannot be written");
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
  if (text->len >= 60000)
    output_flush(text);
}

void output_complain(const char *message) {
  g_autofree char *printable = text_printable(message);
  fprintf(stderr, "lastpeg: %s\n", g_strdelimit(printable, "\n", '?'));
}
