/* A line on standard error that shows that long work is going on. It appears after a second, and
 * only on a terminal. */
#pragma once

#include <glib.h>

typedef struct Progress Progress;

/* NULL when standard error is not a terminal, or no thread can be started. */
Progress *progress_begin(const char *activity);
/* Wipes the line, if it is showing, so that something else can be printed. */
void progress_make_way(void);
void progress_end(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_end)
