/* Splits a command's arguments into words, the same way wherever the command comes from.
 *
 * Blanks separate words, and a `;` at the start of a word begins a comment. A word, or what follows
 * its `=`, may stand in double, single or typographic quotes; in double quotes \" and \\ stand for
 * " and \. Any other apostrophe is just a letter, so today's needs no quoting. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
  GPtrArray *words;  /* without their quotes */
  GPtrArray *starts; /* where each word begins in the text, which must outlive this */
  char *text;        /* all the words, with a space between them */
  const char *end;   /* of the last word */
} Arguments;

/* Fails on a double quote that is never closed. `arguments` must be cleared either way. */
bool arguments_split(const char *text, Arguments *arguments, GError **error);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* Empty past the last word. */
const char *argument_at(const Arguments *arguments, guint index);
/* The words from `first` on with a space between them, to be freed. */
char *arguments_joined(const Arguments *arguments, guint first);
/* The same words as they were typed, to be split again later. To be freed. */
char *arguments_as_typed(const Arguments *arguments, guint first);

/* Reads all of `text` as a number from `least` to `most`; if it is empty, keeps `*number`. */
bool argument_as_number(const char *text, int64_t least, int64_t most, int64_t *number,
                        GError **error);

/* Appends `word` in double quotes. */
void argument_quote(const char *word, GString *out);
/* Reads a word that stands in quotes, to be freed. NULL, with `*text` unmoved, if there is none. */
char *scan_quoted(const char **text);
/* `text` written so that arguments_joined gives it back, to be freed. */
char *argument_protected(const char *text);
/* A file name with ~/ turned into the home directory, to be freed. */
char *argument_as_path(const char *word);
