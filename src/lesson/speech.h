/* What a step says and points at, worked out for its own position. */
#pragma once

#include "game/facts.h"
#include "lesson/script.h"

/* In each text a newline parts two lines, and a blank line two paragraphs. None is NULL. */
typedef struct {
  GString *text, *question;
  GString *answers;                           /* that make a prediction right, parted by | */
  GString *note, *expected, *mistake, *hints; /* for the teacher */
  GArray *pointers;                           /* Shapes, whose captions belong to the script */
  Box frame;                                  /* empty unless the author has fixed it */
  int64_t paced_moves;
} Speech;

Speech speech_new(void);
void speech_clear(Speech *speech);

/* Adds any cue that is words or names squares. For a prediction, `game` and `facts` must be those
 * of the answer. */
bool speech_add(Speech *speech, const Cue *cue, const Game *game, const Facts *facts,
                GError **error);
/* Call after the last. */
void speech_end(Speech *speech);

/* Appends `text` with each {key} replaced by that fact. */
bool speech_fill_in(const char *text, const Facts *facts, GString *out, GError **error);
/* The bytes of the "• " or "2. " that makes a line an item of a list; else 0. */
size_t speech_list_marker(const char *line);
