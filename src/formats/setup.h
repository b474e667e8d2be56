/* The opening part of a file: everything that comes before the jumps. */
#pragma once

#include "pegs/position.h"
#include "system/reader.h"

enum { FORMAT_VERSION = 1 };

typedef struct {
  Jump jump;
  int64_t before; /* jumps since the start; back to 0 where the player restarted */
  int64_t line;
} SavedJump;

typedef struct {
  char *title;
  char *start, *finish; /* the text of those lines, which the caller must make sense of */
  int64_t start_line, finish_line;
  Position position; /* its boards are NULL if the file drew none */
  char *reading;     /* how its diagram or pattern was read, or NULL; see diagram_read */
  /* Whole lines: the comments among the start's own lines, and those between it and the moves. */
  GString *comments, *later_comments;
  bool foreign;  /* the file is in another program's format, and has been read to its end */
  GArray *jumps; /* the SavedJumps of such a file, unchecked; may be NULL */
  /* The file's place is `place_depth` jumps along the line that the first `place_line_end` of them
   * leave current. */
  guint place_line_end;
  int64_t place_depth;
} Setup;

/* Reads a game file, a Life pattern or a Pegs save, and stops before the first line that it leaves
 * to the caller. On success there is a start, a position, or both. */
bool setup_read(Reader *reader, Setup *setup, GError **error);
void setup_clear(Setup *setup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setup, setup_clear)

/* Whether setup_read would take this line for one of its own. */
bool is_setup_line(const char *line);

/* The rectangle whose top left square the books call a1; empty on the infinite board. */
Rect position_lettered(const Position *position);
bool position_set_finish(Position *position, const char *text, GError **error);

/* Appends lines from which setup_read makes the same position. */
void position_write(const Position *position, GString *out);
/* Appends only the `finish` line, if there is one. */
void finish_write(const Position *position, GString *out);
