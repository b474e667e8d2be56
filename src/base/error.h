/* The ways in which anything here says no. Messages are one line, in lower case. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define LASTPEG_ERROR (lastpeg_error_quark())
GQuark lastpeg_error_quark(void);

typedef enum {
  ERROR_REFUSED = 1, /* understood, but against the rules */
  ERROR_INVALID = 2, /* not understood, or past a limit */
  /* The input may be faultless: the system failed, or the format is a later one. */
  ERROR_UNAVAILABLE,
} ErrorCode;

void error_set(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Both set `error` and yield false, so that a check reads `return fail(error, ...)`. They are
 * macros so that the compiler and the analyser can see the false. */
#define refuse(error, ...) (error_set(error, ERROR_REFUSED, __VA_ARGS__), error_false())
#define fail(error, ...) (error_set(error, ERROR_INVALID, __VA_ARGS__), error_false())

static inline bool error_false(void) {
  return false;
}
