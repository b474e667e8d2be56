#include "base/label.h"

#include "base/arguments.h"
#include "base/scan.h"
#include "base/text.h"

#include <string.h>

char *scan_label(const char **text) {
  const char *after = *text;
  g_autofree char *quoted = *skip_blanks(after) == '"' ? scan_quoted(&after) : NULL;
  if (quoted && strchr(quoted, ';') && at_end(after)) {
    *text = after;
    return text_label(quoted);
  }
  g_autofree char *plain = scan_rest(*text);
  *text += strcspn(*text, ";");
  return text_label(plain);
}

void label_write(const char *label, GString *out) {
  if (strchr(label, ';'))
    argument_quote(label, out);
  else
    g_string_append(out, label);
}
