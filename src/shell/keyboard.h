/* The bytes that come from the terminal, with room to look ahead, and pasted text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The terminal marks pasted text between these two requests, and puts these two around it. */
#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"
#define PASTE_BEGINS "\033[200~"
#define PASTE_ENDS "\033[201~"

enum { NO_BYTE = -1, PASTE_MAX_BYTES = 64 << 20 };

/* By default, standard input. */
void keyboard_use(int descriptor);

size_t keyboard_queued(void);
/* Whether `count` bytes are queued, waiting up to that long for each read that it takes. */
bool keyboard_await(size_t count, int milliseconds);
/* A queued byte, or NO_BYTE. */
int keyboard_peek(size_t offset);
bool keyboard_has_at(size_t offset, const char *text);
/* A byte must be queued. */
int keyboard_take(void);
/* The queued bytes, with no terminator; valid until the next wait. */
const char *keyboard_bytes(void);
/* That many must be queued. */
void keyboard_skip(size_t count);

typedef enum { PASTE_WHOLE, PASTE_TOO_LONG, PASTE_CANCELLED } PasteOutcome;

/* Call after taking PASTE_BEGINS. A few seconds of silence end the paste, and Ctrl-C drops it. If
 * it is whole, `*text` is UTF-8 whose only control character is LF, to be freed. */
PasteOutcome keyboard_read_paste(char **text);
