/* The text that goes with a side game's board, and "the idea": the key to the problem, which stays
 * hidden until the player asks for it. */
#pragma once

#include "games/side/board.h"

static inline bool shows_idea(const Context *context) {
  return context_shows(context, &SETTING_IDEA, EXHIBIT_IDEA);
}

/* It is written from the top down. */
typedef struct {
  const Context *context;
  Canvas *canvas;
  Area area; /* the rows that are still free */
  int top;   /* its first row */
} Panel;

/* Writes its heading, and at its foot the offer of the lesson. */
Panel panel_open(const Context *context, Canvas *canvas, Layout layout, const char *heading);
/* A patch of colour that bears `sign`, as on the board, and what it means. */
G_GNUC_PRINTF(4, 5)
void panel_key(Panel *panel, Look look, const char *sign, const char *format, ...);
/* One paragraph, wrapped. What there is no room for is left out. */
void panel_write(Panel *panel, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Whether the idea is switched on; if not, the panel says how to switch it on. Call it last but
 * for drawing the idea itself. */
bool panel_offer_idea(Panel *panel);
/* The idea in words. A lesson tells it in its own time, so there this does nothing. */
void panel_explain(Panel *panel, const char *format, ...) G_GNUC_PRINTF(2, 3);
