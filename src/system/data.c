#include "system/data.h"

#include <string.h>

const DataFile *data_find(const char *folder, const char *name) {
  for (const DataFile *file = DATA_FILES; file->name; file++)
    if (g_str_equal(file->folder, folder) && !g_ascii_strcasecmp(file->name, name))
      return file;
  return NULL;
}

Reader *data_reader(const DataFile *file) {
  return reader_from_text(file->name, file->text, strlen(file->text));
}

char *data_heading(const DataFile *file, const char *prefix) {
  g_autoptr(Reader) reader = data_reader(file);
  for (const char *line; (line = reader_next(reader));)
    if (g_str_has_prefix(line, prefix))
      return g_strdup(line + strlen(prefix));
  return g_strdup(file->name);
}
