/* Life patterns in Golly's extended RLE and in plaintext, read as pegs on the infinite board. */
#pragma once

#include "pegs/board.h"
#include "system/reader.h"

typedef struct {
  Board *pegs;
  char *name; /* or NULL */
} LifePattern;

void life_pattern_clear(LifePattern *pattern);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LifePattern, life_pattern_clear)

/* Whether a pattern begins with this line of the file called `file_name`. */
bool life_begins(const char *line, const char *file_name);
/* Fills a zeroed `pattern`, reading from that line on. `lines_above` may be RLE comments. */
bool life_read(Reader *reader, const char *lines_above, LifePattern *pattern, GError **error);

/* `title` may be NULL. The position is kept in a #CXRLE line. */
void life_write_rle(const Board *pegs, const char *title, GString *out);
