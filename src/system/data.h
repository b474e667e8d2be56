/* The files of data/, compiled into the program. */
#pragma once

#include "system/reader.h"

typedef struct {
  const char *folder; /* "boards", "puzzles", "lessons", or "data" for the top */
  const char *name;   /* without its extension */
  const char *text;
} DataFile;

/* In the order of data/meson.build, ended by an entry with no name. */
extern const DataFile DATA_FILES[];

/* NULL if there is no such file. Names match in any letter case. */
const DataFile *data_find(const char *folder, const char *name);
Reader *data_reader(const DataFile *file);
/* What follows `prefix` on the first line that starts with it, to be freed; else the name. */
char *data_heading(const DataFile *file, const char *prefix);
