#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
static const char UTF8_LOCALE[] = "en_US.UTF-8"; /* not every macOS has C.UTF-8 */
#else
static const char UTF8_LOCALE[] = "C.UTF-8";
#endif

static char *scratch;

const char *program_path(void) {
  return g_getenv("LASTPEG_PROGRAM");
}

char *source_path(const char *relative) {
  return g_build_filename(g_getenv("LASTPEG_SOURCE"), relative, NULL);
}

char *read_file(const char *path) {
  char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

/* Not g_file_set_contents_full, which in GLib 2.74 leaves the tail of a longer file in place. */
void write_file(const char *path, const char *text) {
  g_autofree char *folder = g_path_get_dirname(path);
  FILE *file = g_mkdir_with_parents(folder, 0700) == 0 ? fopen(path, "wb") : NULL;
  if (!file || fputs(text, file) == EOF || fclose(file) != 0)
    g_error("cannot write %s", path);
}

void scratch_enter(void) {
  scratch = g_dir_make_tmp("lastpeg-test-XXXXXX", NULL);
  if (!scratch || chdir(scratch) != 0)
    g_error("cannot make a scratch folder");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
  return remove(path);
}

void scratch_leave(void) {
  if (chdir("/") != 0 || nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS) != 0)
    g_error("cannot remove %s", scratch);
  g_clear_pointer(&scratch, g_free);
}

GStrv scratch_environment(void) {
  g_autofree char *folder = g_path_get_dirname(program_path()),
                  *path = g_strjoin(":", folder, g_getenv("PATH"), NULL);
  g_autofree char *state = g_build_filename(scratch, "state", NULL),
                  *config = g_build_filename(scratch, "config", NULL);
  const char *const settings[][2] = {{"PATH", path},
                                     {"HOME", scratch},
                                     {"XDG_STATE_HOME", state},
                                     {"XDG_CONFIG_HOME", config},
                                     {"LC_ALL", UTF8_LOCALE},
                                     {"TERM", "xterm-256color"},
                                     {"NO_COLOR", ""}};
  GStrv environment = g_environ_unsetenv(g_environ_unsetenv(g_get_environ(), "EDITRC"), "ESCDELAY");
  for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
    environment = g_environ_setenv(environment, settings[i][0], settings[i][1], true);
  return environment;
}

Run run_script(const char *script) {
  g_auto(GStrv) environment = scratch_environment();
  g_auto(GStrv) arguments = g_strdupv((GStrv)(const char *[]){"/bin/sh", "-c", script, NULL});
  Run run = {0};
  if (!g_spawn_sync(NULL, arguments, environment, G_SPAWN_DEFAULT, NULL, NULL, &run.out, &run.err,
                    &run.status, NULL))
    g_error("cannot run sh");
  run.status = WIFEXITED(run.status) ? WEXITSTATUS(run.status) : -1;
  return run;
}

void run_clear(Run *run) {
  g_free(run->out);
  g_free(run->err);
}
