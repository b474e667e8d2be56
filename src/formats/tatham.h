/* Game IDs and save files of Pegs, from Simon Tatham's Portable Puzzle Collection. */
#pragma once

#include "formats/setup.h"

/* Whether the text begins as an ID does: a size and then `:`, or `#` for a random seed. */
bool tatham_is_id(const char *text);
bool tatham_read_id(const char *text, Position *position, GError **error);

bool tatham_is_save(const char *line);
/* Gives the ID as the setup's start, and its moves as the jumps. */
bool tatham_read_save(Reader *reader, Setup *setup, GError **error);

/* An ID is always of a bounded board, so the infinite one becomes a rectangle with a margin, placed
 * so that every peg keeps its colours. Refuses what Pegs would: one peg, or no empty square. */
bool tatham_write_id(const Position *position, GString *out, GError **error);
