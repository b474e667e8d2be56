/* Comparing the positions that files are read as. */
#pragma once

#include "support/play.h"

/* The position in a file with this text as lastpeg would write it, or else the refusal. */
char *position_text(const char *file);
/* The texts of the files follow, ended by NULL. */
void assert_all_read_as(const char *expected, ...) G_GNUC_NULL_TERMINATED;
