#include "support/reading.h"

#include "formats/position_writer.h"

char *position_text(const char *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Game) game = read_game(file, &error);
  GString *text = g_string_new(game ? "" : error->message);
  if (game)
    position_write(position_in(game), text);
  return g_string_free(text, false);
}

void assert_all_read_as(const char *expected, ...) {
  va_list files;
  va_start(files, expected);
  for (const char *file = va_arg(files, const char *); file; file = va_arg(files, const char *)) {
    g_autofree char *text = position_text(file);
    if (!g_str_equal(text, expected))
      g_printerr("from:\n%s\n", file);
    g_assert_cmpstr(text, ==, expected);
  }
  va_end(files);
}
