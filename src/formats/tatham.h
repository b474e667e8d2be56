/* Game IDs and save files of Pegs, from Simon Tatham's Portable Puzzle Collection. */
#pragma once

#include "pegs/position.h"
#include "system/reader.h"

/* Whether the text begins as an ID does: a size and then `:`, or `#` for a random seed. */
bool tatham_is_id(const char *text);
bool tatham_read_id(const char *text, Position *position, GError **error);
/* An ID is always of a bounded board, so the infinite one becomes a rectangle with a margin, placed
 * so that every peg keeps its colours. Refuses what Pegs would: one peg, or no empty square. */
bool tatham_write_id(const Position *position, GString *out, GError **error);

typedef struct {
  Jump jump;
  int64_t before; /* jumps since the start; back to 0 where the player restarted */
  int64_t line;
} SavedJump;

typedef struct {
  char *id; /* of the start; unchecked */
  int64_t id_line;
  GArray *jumps; /* SavedJumps, unchecked */
  /* The file's place is `place_depth` jumps along the line that the first `place_line_end` of them
   * leave current. */
  guint place_line_end;
  int64_t place_depth;
} PegsSave;

void pegs_save_clear(PegsSave *save);

/* Whether a save file begins with this line. */
bool tatham_is_save(const char *line);
/* Fills a zeroed `save`, reading to the end of the file. */
bool tatham_read_save(Reader *reader, PegsSave *save, GError **error);
