/* The screen of the keys that work here, from the key map and the words of data/key-help.txt. */
#pragma once

#include "session/core.h"

/* Adds headings, and rows that have keys for labels. */
void key_help_fill(Page *page, const Session *session);
/* For each Command that has keys which do something here, their names as a GString. To be freed. */
GHashTable *key_help_keys_by_command(const Session *session);
