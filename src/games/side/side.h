/* What the side games have in common. */
#pragma once

#include "base/text.h"
#include "game/command.h"
#include "game/facts.h"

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
/* The number of the move, and then the game's own words. */
void side_tally(const Game *game, GString *out, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* "You", "The computer" or "Player 1", for player 0 or 1 of a game for two. */
const char *player_name(const Context *context, int player);
/* Ends a narration with who has won or is to move. `mover` would move next. */
void narrate_turn(const Context *context, int mover, bool is_over, GString *out);

static inline bool shows_idea(const Context *context) {
  return context_setting(context, &SETTING_IDEA);
}

/* The text beside or under the board, written from the top down. */
typedef struct {
  const Context *context;
  Canvas *canvas;
  Area area; /* the rows that are still free */
} Panel;

void panel_write(Panel *panel, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Whether the idea is switched on; if not, the panel says how to switch it on. Call it last but
 * for drawing the idea itself. */
bool panel_offer_idea(Panel *panel);
/* The idea in words. A lesson tells it in its own time, so there this does nothing. */
void panel_explain(Panel *panel, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For a board that wants the full width: it gets `rows` rows, and the panel goes under them. */
Layout layout_stacked(const Context *context, Area whole, int rows);
