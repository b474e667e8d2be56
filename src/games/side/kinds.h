/* The side games. */
#pragma once

#include "game/kind.h"

extern const GameKind HISTORIC, NIM, SUBTRACT, COPRIME, VIETA, VIETA_THREE, SYLVESTER, SHOOTING,
    AVERAGE;
