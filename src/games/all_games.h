/* The list of games, and the reading of START. */
#pragma once

#include "game/catalogue.h"

extern const Catalogue CATALOGUE;

/* Reads a game file, or a file of another program, to its end. */
Game *catalogue_read(Reader *reader, ReadMode mode, GError **error);
