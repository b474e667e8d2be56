/* What the characters of a diagram mean. Authors use o, x and the dot both ways round, so a diagram
 * is read only where its file or its shape leaves no doubt. Otherwise it is refused, with the
 * `symbols` lines that would settle the matter. */
#pragma once

#include "formats/diagram/symbols.h"
#include "system/reader.h"

/* Gives each use its meaning. `is_deliberate` says that the file is known to follow lastpeg's own
 * conventions, so that a board with hardly a peg is no cause for doubt. */
bool census_interpret(Census *census, const Legend *legend, bool is_deliberate,
                      const Reader *reader, GError **error);
