#include "shell/keyboard.h"

#include "base/text.h"
#include "system/wake.h"

#include <limits.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

enum { ASCII_MAX = 0x7f, PASTE_PAUSE_MILLISECONDS = 250, PASTE_SILENCE_MILLISECONDS = 3000 };

/* Bytes that have been read but not yet decoded. */
static struct {
  char bytes[4096];
  size_t start, end;
  int descriptor;
} queue;

void keyboard_use(int descriptor) {
  queue.descriptor = descriptor;
}

size_t keyboard_queued(void) {
  return queue.end - queue.start;
}

bool keyboard_await(size_t count, int milliseconds) {
  while (keyboard_queued() < count) {
    if (!wake_wait_for_input(queue.descriptor, milliseconds))
      return false;
    memmove(queue.bytes, queue.bytes + queue.start, keyboard_queued());
    queue.end = keyboard_queued();
    queue.start = 0;
    ssize_t got = read(queue.descriptor, queue.bytes + queue.end, sizeof queue.bytes - queue.end);
    if (got <= 0)
      return false;
    queue.end += (size_t)got;
  }
  return true;
}

int keyboard_peek(size_t offset) {
  return offset < keyboard_queued() ? (guchar)queue.bytes[queue.start + offset] : NO_BYTE;
}

int keyboard_take(void) {
  return (guchar)queue.bytes[queue.start++];
}

const char *keyboard_bytes(void) {
  return queue.bytes + queue.start;
}

void keyboard_skip(size_t count) {
  queue.start += count;
}

bool keyboard_has_at(size_t offset, const char *text) {
  return keyboard_queued() >= offset + strlen(text) &&
         memcmp(queue.bytes + queue.start + offset, text, strlen(text)) == 0;
}

/* Moves the queue to the end of `pasted`, stopping at the end marker; true if that was found. */
static bool take_pasted(GString *pasted) {
  size_t marker_length = strlen(PASTE_ENDS);
  /* An earlier read may have brought the start of the marker. */
  size_t searched = pasted->len - MIN(pasted->len, marker_length - 1);
  g_string_append_len(pasted, queue.bytes + queue.start, (gssize)keyboard_queued());
  queue.start = queue.end;
  const char *marker =
      memmem(pasted->str + searched, pasted->len - searched, PASTE_ENDS, marker_length);
  if (!marker)
    return false;
  size_t length = (size_t)(marker - pasted->str);
  queue.start -= pasted->len - length - marker_length;
  g_string_truncate(pasted, length);
  return true;
}

static char *text_of_paste(const GString *pasted) {
  g_autoptr(GString) text = g_string_sized_new(pasted->len);
  size_t length;
  for (size_t at = 0; at < pasted->len; at += length) {
    const char *bytes = pasted->str + at;
    wchar_t character = (guchar)*bytes;
    length = 1;
    if (character > ASCII_MAX)
      length = mbrtowc(&character, bytes, pasted->len - at, &(mbstate_t){0});
    if (length > MB_LEN_MAX || !character) {
      character = '?';
      length = 1;
    }
    if (character != '\r')
      g_string_append_unichar(text, (gunichar)character);
    else if (bytes[1] != '\n')
      g_string_append_c(text, '\n');
  }
  return text_printable(text->str);
}

/* A paste that is dropped is still read to its end, or the rest would be taken for keys. */
PasteOutcome keyboard_read_paste(char **text) {
  g_autoptr(GString) pasted = g_string_new("");
  size_t marker_length = strlen(PASTE_ENDS);
  bool is_too_long = false, is_cancelled = false;
  int silence = 0;
  while (!take_pasted(pasted)) {
    if (pasted->len > PASTE_MAX_BYTES + marker_length) {
      is_too_long = true;
      g_string_erase(pasted, 0, (gssize)(pasted->len - marker_length));
    }
    silence = keyboard_await(1, PASTE_PAUSE_MILLISECONDS) ? 0 : silence + PASTE_PAUSE_MILLISECONDS;
    is_cancelled |= wake_take(SIGINT);
    if (wake_is_ending() || (is_cancelled && silence))
      return PASTE_CANCELLED;
    if (silence >= PASTE_SILENCE_MILLISECONDS)
      break;
  }
  if (is_cancelled)
    return PASTE_CANCELLED;
  if (is_too_long || pasted->len > PASTE_MAX_BYTES)
    return PASTE_TOO_LONG;
  *text = text_of_paste(pasted);
  return PASTE_WHOLE;
}
