/* The menus of data/menus/. Each file is a title and then a line an item: "text | command", a
 * "# heading", a remark, "@block N text", or @games, @boards, @puzzles or @lessons for a whole
 * list.
 */
#pragma once

#include "session/core.h"

bool run_menu(Session *session, const Call *call, GError **error);
