/* What keys and the mouse do while a page is open. It takes all of them, so none reaches the game.
 */
#pragma once

#include "session/core.h"
#include "session/session.h"

void page_input_key(Session *session, const char *key);
void page_input_click(Session *session, Spot spot);
