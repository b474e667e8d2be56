#include "system/reader.h"

#include "system/wake.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 64 << 10 };
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

struct Reader {
  char *name;
  int descriptor;
  bool may_wait;    /* the descriptor is a pipe or a device */
  const char *text; /* the source when there is no descriptor */
  size_t text_left;
  GString *buffer;
  size_t next;
  const char *line;
  int64_t number;
  bool again, ended, after_return;
  GError *failure;
};

static Reader *reader_new(const char *name, int descriptor) {
  Reader *reader = g_new(Reader, 1);
  *reader = (Reader){.name = g_strdup(name), .descriptor = descriptor, .buffer = g_string_new("")};
  return reader;
}

Reader *reader_open(const char *path, GError **error) {
  bool piped = g_str_equal(path, "-");
  /* Without O_NONBLOCK, opening a named pipe waits for a writer and cannot be cancelled. */
  int descriptor =
      piped ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
  if (descriptor < 0) {
    error_set(error, ERROR_UNAVAILABLE, "%s: %s", path, g_strerror(errno));
    return NULL;
  }
  Reader *reader = reader_new(piped ? "stdin" : path, descriptor);
  struct stat file;
  reader->may_wait = fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode);
  return reader;
}

Reader *reader_from_text(const char *name, const char *text, size_t length) {
  Reader *reader = reader_new(name, -1);
  reader->text = text;
  reader->text_left = length;
  return reader;
}

void reader_free(Reader *reader) {
  if (reader->descriptor >= 0)
    close(reader->descriptor);
  g_clear_error(&reader->failure);
  g_string_free(reader->buffer, true);
  g_free(reader->name);
  g_free(reader);
}

static size_t chunk_from_text(Reader *reader, char *chunk) {
  size_t length = MIN(reader->text_left, CHUNK);
  if (length) {
    memcpy(chunk, reader->text, length);
    reader->text += length;
    reader->text_left -= length;
  }
  return length;
}

/* 0 at the end, and after noting a failure. */
static size_t chunk_from_descriptor(Reader *reader, char *chunk) {
  while (!wake_worker_is_cancelled()) {
    if (reader->may_wait && !wake_wait_until(reader->descriptor, WAKE_READABLE))
      break;
    ssize_t length = read(reader->descriptor, chunk, CHUNK);
    if (length >= 0)
      return (size_t)length;
    /* Another reader of the same pipe may have been quicker. */
    if (errno != EAGAIN)
      break;
  }
  error_set(&reader->failure, ERROR_UNAVAILABLE, "%s",
            errno == ECANCELED ? "cancelled" : g_strerror(errno));
  return 0;
}

static void refill(Reader *reader) {
  GString *buffer = g_string_erase(reader->buffer, 0, (gssize)reader->next);
  size_t kept = buffer->len;
  reader->next = 0;
  g_string_set_size(buffer, kept + CHUNK);
  char *chunk = buffer->str + kept;
  size_t added = reader->descriptor >= 0 ? chunk_from_descriptor(reader, chunk)
                                         : chunk_from_text(reader, chunk);
  reader->ended = added == 0;
  g_string_truncate(buffer, kept + added);
}

static bool check_text(const char *line, size_t length, bool has_nul, GError **error) {
  const char *bad;
  if (g_str_has_prefix(line, "\xff\xfe") || g_str_has_prefix(line, "\xfe\xff"))
    return fail(error, "this is UTF-16 text; save it as UTF-8");
  if (has_nul)
    return fail(error, "a NUL byte: this is not UTF-8 text");
  if (length > READER_MAX_LINE)
    return fail(error, "the line is over the limit of %d MiB", READER_MAX_LINE >> 20);
  if (!g_utf8_validate_len(line, length, &bad))
    return fail(error, "byte 0x%02X is not UTF-8; save the file as UTF-8", (guchar)*bad);
  return true;
}

/* Reads on until the buffer holds the whole of the next line, or too much of it. */
static size_t gather_line(Reader *reader) {
  GString *buffer = reader->buffer;
  size_t length = 0;
  for (;;) {
    if (reader->after_return && reader->next < buffer->len) {
      if (buffer->str[reader->next] == '\n')
        reader->next++;
      reader->after_return = false;
    }
    length += strcspn(buffer->str + reader->next + length, "\r\n");
    if (reader->next + length < buffer->len || reader->ended || length > READER_MAX_LINE)
      return length;
    refill(reader);
  }
}

const char *reader_next(Reader *reader) {
  if (reader->again || reader->failure) {
    reader->again = false;
    return reader->line;
  }
  size_t length = gather_line(reader), left = reader->buffer->len - reader->next;
  char *line = reader->buffer->str + reader->next;
  reader->line = NULL;
  if (!left || reader->failure)
    return NULL;
  reader->number++;
  bool has_nul = length < left && !line[length];
  reader->after_return = line[length] == '\r';
  line[length] = '\0';
  reader->next += MIN(length + 1, left);
  /* Plain ASCII, which is nearly every line, needs no further look. */
  if ((has_nul || length > READER_MAX_LINE || !g_str_is_ascii(line)) &&
      !check_text(line, length, has_nul, &reader->failure))
    return NULL;
  bool has_mark = line[0] == BYTE_ORDER_MARK[0] && g_str_has_prefix(line, BYTE_ORDER_MARK);
  reader->line = has_mark ? line + strlen(BYTE_ORDER_MARK) : line;
  return reader->line;
}

void reader_unread(Reader *reader) {
  reader->again = true;
}

bool reader_check(const Reader *reader, GError **error) {
  if (!reader->failure)
    return true;
  g_propagate_error(error, g_error_copy(reader->failure));
  return reader_blame(reader, error);
}

const char *reader_name(const Reader *reader) {
  return reader->name;
}

int64_t reader_line(const Reader *reader) {
  return reader->number;
}

bool reader_blame(const Reader *reader, GError **error) {
  return reader_blame_line(reader, reader->number, error);
}

bool reader_blame_line(const Reader *reader, int64_t line, GError **error) {
  g_prefix_error(error, "%s:%" PRId64 ": ", reader->name, MAX(line, 1));
  return false;
}
