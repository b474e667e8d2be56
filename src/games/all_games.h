/* The list of games, and the reading of START. */
#pragma once

#include "game/catalogue.h"

extern const Catalogue CATALOGUE;

Game *catalogue_read(Reader *reader, ReadMode mode, GError **error);
