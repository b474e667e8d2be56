/* A title or a bookmark's name on a line of a game file. It runs to the end of the line or to a
 * comment. One that holds a `;` stands in double quotes; any other quotes are part of it. */
#pragma once

#include <glib.h>

/* Returns the label, fit to print and to be freed, and leaves `*text` at the comment or the end. */
char *scan_label(const char **text);
void label_write(const char *label, GString *out);
