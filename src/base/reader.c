#include "base/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK = 64 << 10 };

struct Reader {
  char *name;
  int descriptor;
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
  int descriptor = piped ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
  if (descriptor >= 0)
    return reader_new(piped ? "stdin" : path, descriptor);
  error_set(error, ERROR_INVALID, "%s: %s", path, g_strerror(errno));
  return NULL;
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

static void refill(Reader *reader) {
  GString *buffer = g_string_erase(reader->buffer, 0, (gssize)reader->next);
  size_t kept = buffer->len;
  reader->next = 0;
  g_string_set_size(buffer, kept + CHUNK);
  ssize_t got = (ssize_t)MIN(reader->text_left, CHUNK);
  if (reader->descriptor >= 0) {
    got = read(reader->descriptor, buffer->str + kept, CHUNK);
  } else if (got) {
    memcpy(buffer->str + kept, reader->text, (size_t)got);
    reader->text += got;
    reader->text_left -= (size_t)got;
  }
  if (got < 0)
    error_set(&reader->failure, ERROR_INVALID, "%s", g_strerror(errno));
  reader->ended = got <= 0;
  g_string_truncate(buffer, kept + (size_t)MAX(got, 0));
}

static bool check_text(const char *line, size_t length, bool has_nul, GError **error) {
  const char *bad;
  if (g_str_has_prefix(line, "\xff\xfe") || g_str_has_prefix(line, "\xfe\xff"))
    return fail(error, "this is UTF-16 text; save it as UTF-8");
  if (has_nul)
    return fail(error, "a NUL byte: this is not UTF-8 text");
  if (length > READER_MAX_LINE)
    return fail(error, "the line is over the limit of %d MiB", READER_MAX_LINE >> 20);
  return g_utf8_validate_len(line, length, &bad) ||
         fail(error, "byte 0x%02X is not UTF-8; save the file as UTF-8", (guchar)*bad);
}

/* Reads on until the buffer holds the whole of the next line, or too much of it. */
static size_t gather_line(Reader *reader) {
  GString *buffer = reader->buffer;
  for (size_t length = 0;; refill(reader)) {
    if (reader->after_return && reader->next < buffer->len) {
      reader->next += buffer->str[reader->next] == '\n';
      reader->after_return = false;
    }
    length += strcspn(buffer->str + reader->next + length, "\r\n");
    if (reader->next + length < buffer->len || reader->ended || length > READER_MAX_LINE)
      return length;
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
  return reader->line =
             line[0] == '\xef' && g_str_has_prefix(line, "\xef\xbb\xbf") ? line + 3 : line;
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
