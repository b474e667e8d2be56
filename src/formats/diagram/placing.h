/* Puts the squares of a diagram on a board, once its symbols have their places and meanings. */
#pragma once

#include "formats/diagram/grid.h"
#include "pegs/position.h"

/* Which blanks are empty squares of a bounded board, shown here as dots:
 *
 *    drawn     BLANKS_BETWEEN_SYMBOLS        drawn     BLANKS_ALL
 *     oo        oo                           #oo#      #oo#
 *    o oo      o.oo                           o o      .o.o
 */
typedef enum { BLANKS_NONE, BLANKS_BETWEEN_SYMBOLS, BLANKS_ALL } EmptyBlanks;

EmptyBlanks empty_blanks_of(const Census *census);

/* Adds to the boards that `position` has. `origin` is the diagram's bottom left square. */
bool place_rows(const GArray *rows, Grid *grid, EmptyBlanks blanks, Square origin,
                Position *position, const Reader *reader, GError **error);
