/* The side games. */
#pragma once

#include "game/kind.h"

extern const GameKind HISTORIC, NIM, SUBTRACT, COPRIME, VIETA, VIETA_THREE, SYLVESTER, SHOOTING,
    AVERAGE;
/* What two of those names mean when numbers follow them. */
extern const GameKind VIETA_THREE_DESCENT, AVERAGE_ON_TORUS;
