#include "system/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { CHECKSUMMED_BYTES = 1 << 20 };

static char *xdg_path(const char *variable, const char *under_home, const char *name) {
  const char *folder = g_getenv(variable);
  if (folder && g_path_is_absolute(folder))
    return g_build_filename(folder, "lastpeg", name, NULL);
  return g_build_filename(g_get_home_dir(), under_home, "lastpeg", name, NULL);
}

char *state_path(const char *name) {
  return xdg_path("XDG_STATE_HOME", ".local/state", name);
}

char *config_path(const char *name) {
  return xdg_path("XDG_CONFIG_HOME", ".config", name);
}

static gint64 time_of(const struct stat *file) {
  return (gint64)file->st_mtim.tv_sec * G_USEC_PER_SEC + file->st_mtim.tv_nsec / 1000;
}

char *file_fingerprint(const char *path) {
  struct stat file;
  if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
    return NULL;
  int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0)
    return NULL;
  size_t wanted = (size_t)MIN(file.st_size, CHECKSUMMED_BYTES);
  g_autofree guchar *bytes = g_malloc(wanted + 1);
  ssize_t length = read(descriptor, bytes, wanted);
  close(descriptor);
  if (length < 0)
    return NULL;
  g_autofree char *checksum = g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, (size_t)length);
  if (length == file.st_size)
    return g_steal_pointer(&checksum);
  return g_strdup_printf("%s-%" G_GINT64_FORMAT "-%" G_GINT64_FORMAT, checksum,
                         (gint64)file.st_size, time_of(&file));
}

bool file_is_unchanged(const char *path, const char *fingerprint) {
  g_autofree char *now = fingerprint ? file_fingerprint(path) : NULL;
  return now && g_str_equal(now, fingerprint);
}

bool files_are_same(const char *a, const char *b) {
  struct stat first, second;
  return b && stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

gint64 file_time(const char *path) {
  struct stat file;
  return stat(path, &file) == 0 && S_ISREG(file.st_mode) ? time_of(&file) : -1;
}
