/* Writing to files and to the standard streams without losing anything. */
#pragma once

#include "base/error.h"

typedef enum {
  OUTPUT_REPLACE = 1,     /* an existing file with other contents may be replaced */
  OUTPUT_WAIT = 2,        /* a named pipe may be waited on until it has a reader */
  OUTPUT_WAS_CHANGED = 4, /* a refusal says that the file has changed, not just that it exists */
} OutputFlags;

/* A program that is killed while writing leaves a file that begins so. */
#define OUTPUT_TEMPORARY_PREFIX ".lastpeg-"

/* Replaces a plain file in one step, through any symbolic links, keeping its mode and owner. Where
 * that would cut a hard link or change the owner, and for pipes and devices, writes in place. */
bool output_to_file(const char *path, const GString *text, OutputFlags flags, GError **error);

/* Writes `text` to standard output and empties it. Ends the program if that fails: with status 2
 * and a message, or quietly if the reader has gone. */
void output_flush(GString *text);
/* The same, but only once enough has gathered; call it as the text grows. */
void output_stream(GString *text);

/* Prints "lastpeg: MESSAGE" on standard error, with control characters removed. */
void output_complain(const char *message);
