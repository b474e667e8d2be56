/* What a person wrote in and around a diagram, which a save must keep. lastpeg writes the position
 * in its own way, so a diagram that was drawn in any other way is kept as comments above it:
 *
 *     a b c                 ;   a b c
 *   1 x x -  ; top    ->    ; 1 x x -  ; top
 *                           oo.
 */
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
void originals_add_line(Originals *originals, const char *text, int64_t line, bool after_blank);
/* `words` are those after "symbols". */
void originals_set_legend(Originals *originals, const char *words, int64_t line);
/* Says that an added line is a comment with these words. */
void originals_mark_comment(Originals *originals, int64_t line, const char *words);
/* Says that an added line is the title, which is kept in another way. */
void originals_mark_title(Originals *originals, int64_t line);

/* The Remarks, in no set order; to be unreferenced. `drawn` is what the diagram was read as, or
 * NULL if the lines held none. If it was very large, or just as lastpeg would write it, they are
 * only the comments. */
GArray *originals_remarks(const Originals *originals, const Position *drawn);
