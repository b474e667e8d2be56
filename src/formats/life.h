/* Life patterns in Golly's extended RLE and in plaintext, read as pegs on the infinite board. */
#pragma once

#include "formats/setup.h"

/* Whether a pattern begins with this line of the file called `name`. */
bool life_begins(const char *line, const char *name);
/* Reads from that line on. `before` holds the lines above it, which may be RLE comments. */
bool life_read(Reader *reader, const char *before, Setup *setup, GError **error);

/* `title` may be NULL. The position is kept in a #CXRLE line. */
void life_write_rle(const Board *pegs, const char *title, GString *out);
