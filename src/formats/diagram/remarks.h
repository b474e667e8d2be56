/* What a person wrote in and around a diagram, which a save must keep. */
#pragma once

#include "pegs/position.h"

/* A comment for the saved file, and the line that it came from. */
typedef struct {
  int64_t line;
  char *text; /* from its semicolon on */
} Remark;

/* The lines of a diagram as they were, before the stages of reading edit them. */
typedef struct Originals Originals;

Originals *originals_new(void);
void originals_free(Originals *originals);

/* Lines are added in order. All of these copy their text. */
void originals_add_line(Originals *originals, const char *text, int64_t line);
/* Says that an added line is a comment with these words. */
void originals_mark_comment(Originals *originals, int64_t line, const char *words);

/* The Remarks, in no set order; to be unreferenced. */
GArray *originals_remarks(const Originals *originals);
