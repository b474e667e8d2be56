#include "base/error.h"

G_DEFINE_QUARK(lastpeg_error, lastpeg_error)

void error_set(GError **error, ErrorCode code, const char *format, ...) {
  if (!error)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(LASTPEG_ERROR, (int)code, format, arguments));
  va_end(arguments);
}
