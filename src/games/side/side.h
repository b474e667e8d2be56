/* What the side games have in common. */
#pragma once

#include "base/text.h"
#include "game/facts.h"
#include "session/command.h"
#include "session/screen.h"

/* Holds the product of two numbers up to NUMBER_LIMIT, and the sum of several such. */
__extension__ typedef __int128 Wide;

typedef struct {
  char text[44];
} WideText;

WideText wide_text(Wide number);

/* Reads numbers from `least` to NUMBER_LIMIT, separated by blanks, commas or brackets. NULL, with
 * `usage` in the error, unless there are from `fewest` to `most`. */
GArray *side_numbers(const char *text, int64_t least, guint fewest, guint most, const char *usage,
                     GError **error);

static inline int64_t number_at(const GArray *numbers, guint index) {
  return g_array_index(numbers, int64_t, index);
}

/* Adds the facts that every side game has. `state` is "playing", "won" or the like. */
void side_status(const Game *game, Facts *facts, const char *state);
/* Fills in the tally, and returns whether there is more to draw. */
bool side_tally(const Session *session, Scene *scene, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Whether the idea is switched on; if not, the panel says how to switch it on. Call it last but
 * for drawing the idea itself. */
bool side_offer_idea(const Session *session, Scene *scene);
/* The idea in words. A lesson tells it in its own time, so there this does nothing. */
void side_explain(const Session *session, Scene *scene, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
bool side_shows_idea(const Session *session);

/* Lays out the view, and dots the lattice points that lie in `range`. */
void side_lattice(Session *session, Scene *scene, Box content, Box range);
/* The labels, the marks for `content` that is out of sight, and the cursor. */
void side_lattice_frame(const Session *session, Scene *scene, Box content);

/* "You", "The computer" or "Player 1", for side 0 or 1 of a game for two. */
const char *side_player(const Session *session, int side);
/* Ends a narration with who has won or is to move. `mover` would move next. */
void side_narrate_turn(const Session *session, int mover, bool is_over, GString *out);

/* A row of numbers that scrolls with the cursor's x; a click on one picks it. */
typedef struct {
  int64_t first, last;
  int x, y, pitch; /* of the middle of the first number, and from one to the next */
} NumberLine;

/* Draws the numbers in the top row of `area`, and takes that row. */
NumberLine number_line_draw(Session *session, Scene *scene, Area *area, int64_t highest);

/* Beyond either end, a column just out of sight. */
static inline int number_line_x(NumberLine line, int64_t number) {
  return line.x + (int)(CLAMP(number, line.first - 1, line.last + 1) - line.first) * line.pitch;
}

/* For games that want the full width: returns `rows` rows, and moves the panel under them. */
Area side_whole_width(Scene *scene, int rows);
