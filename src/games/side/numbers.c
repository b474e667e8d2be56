#include "games/side/numbers.h"

#include "base/scan.h"
#include "games/side/wide.h"

#include <string.h>

static const char *skip_separators(const char *text) {
  return text + strspn(text, " \t,[]{}()");
}

GArray *numbers_read(const char *text, int64_t least, guint fewest, guint most, const char *usage,
                     GError **error) {
  g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(int64_t));
  int64_t number;
  text = skip_separators(text);
  while (numbers->len <= most && scan_integer(&text, &number)) {
    if (number < least || number > NUMBER_LIMIT) {
      error_set(error, ERROR_INVALID, "numbers here run from %s to the limit of 10^18",
                least == -NUMBER_LIMIT ? "-10^18" : wide_text(least).text);
      return NULL;
    }
    g_array_append_val(numbers, number);
    text = skip_separators(text);
  }
  if (!at_end(text) || numbers->len < fewest || numbers->len > most) {
    error_set(error, ERROR_INVALID, "usage: %s", usage);
    return NULL;
  }
  return g_steal_pointer(&numbers);
}
