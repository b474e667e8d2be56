/* Pages that hold one picture. */
#pragma once

#include "games/jump/print/page_setup.h"

/* With no title in the style, it has none. `words` go above the scene, and may be NULL. */
void add_picture(Document *document, HandoutStyle style, const char *words, const Scene *scene,
                 const Legend *legend);
bool add_position_picture(Document *document, const Position *position, HandoutStyle style,
                          GError **error);

enum { MAT_MAX_SIDE = 10 /* squares, not counting its margin */ };

/* An empty grid for real counters, with no colours. A bounded board has its shape; the infinite one
 * fills the page, and has room for the position. */
bool add_playing_mat(Document *document, const Position *position, HandoutStyle style,
                     GError **error);
/* The board as the screen shows it; on a whole page, under the title and the rules. */
bool add_side_game_picture(Document *document, const Game *game, HandoutStyle style,
                           GError **error);
