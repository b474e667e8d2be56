/* Running the real program, and the temporary files that it needs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The built program and the top of the source tree, from the environment that meson sets. */
const char *program_path(void);
char *source_path(const char *relative);
char *read_file(const char *path);
void write_file(const char *path, const char *text);

/* Makes an empty folder the working directory. */
void scratch_enter(void);
/* Deletes it. */
void scratch_leave(void);

/* For a child process: its home, `state` and `config` are in that folder. */
GStrv scratch_environment(void);

typedef struct {
  int status;
  char *out, *err;
} Run;

/* Runs a line of sh, in which `lastpeg` is the program under test. */
Run run_script(const char *script);
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)
