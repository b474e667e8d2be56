/* The list of games, and the reading of START. */
#pragma once

#include "session/session.h"

extern const Catalogue CATALOGUE;

Game *catalogue_read(Reader *reader, ReadMode mode, GError **error);

extern const GameKind HISTORIC, NIM, SUBTRACT, COPRIME, VIETA, VIETA_THREE, SYLVESTER, SHOOTING,
    AVERAGE;
