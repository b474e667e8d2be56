/* The list of games, and the reading of START. */
#pragma once

#include "engine/session.h"

extern const Catalogue CATALOGUE;

extern const GameKind HISTORIC, NIM, SUBTRACT, COPRIME, VIETA, VIETA_THREE, SYLVESTER, SHOOTING,
    AVERAGE;
