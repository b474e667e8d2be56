/* Lines of UTF-8 text from a file, a pipe or memory, in constant space. What the system refuses
 * is ERROR_UNAVAILABLE, and bad text is ERROR_INVALID. Reading a pipe or a device is for the main
 * thread, and fails with "cancelled" when wake_wait_until gives up; a plain file is always read. */
#pragma once

#include "base/error.h"

enum { READER_MAX_LINE = 4 << 20 /* bytes */ };

typedef struct Reader Reader;

/* "-" is standard input. */
Reader *reader_open(const char *path, GError **error);
/* `text` must outlive the reader. */
Reader *reader_from_text(const char *name, const char *text, size_t length);
void reader_free(Reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_free)

/* The next line, without its LF, CRLF or CR or a byte-order mark; valid until the next call.
 * NULL at the end, and also on bad text or a failed read: ask reader_check which. */
const char *reader_next(Reader *reader);
/* Makes the next call return the same line again. */
void reader_unread(Reader *reader);
bool reader_check(const Reader *reader, GError **error);

const char *reader_name(const Reader *reader);
int64_t reader_line(const Reader *reader);
/* Both put "NAME:LINE: " before the message, and return false. */
bool reader_blame(const Reader *reader, GError **error);
bool reader_blame_line(const Reader *reader, int64_t line, GError **error);

#define fail_at(reader, line, error, ...)                                                          \
  (error_set(error, ERROR_INVALID, __VA_ARGS__), reader_blame_line(reader, line, error),           \
   error_false())
