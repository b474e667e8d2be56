/* What the camera should keep in sight. */
#pragma once

#include "game/context.h"

Sight jump_sight(const Context *context);
