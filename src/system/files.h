/* Where the program keeps things, and whether a file is still what it was. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The path of `name` in the program's own folder under XDG_STATE_HOME or XDG_CONFIG_HOME, to be
 * freed. As the XDG specification asks, a relative value counts as none. */
char *state_path(const char *name);
char *config_path(const char *name);

/* Text that differs whenever the contents of a plain file do, to be freed; NULL if there is no such
 * file to read. Costs at most a mebibyte of reading, beyond which size and time stand in. */
char *file_fingerprint(const char *path);
/* False if `fingerprint` is NULL. */
bool file_is_unchanged(const char *path, const char *fingerprint);

/* Whether two paths lead to one file that exists. `b` may be NULL. */
bool files_are_same(const char *a, const char *b);

/* When a plain file was last written, in microseconds since 1970; -1 if there is none. */
gint64 file_time(const char *path);
