/* The argument as an exam wants it: by a least counterexample, and not by a descent. */
#pragma once

#include "games/side/vieta/rules.h"

void write_proof(VietaProblem problem, Area area, Canvas *canvas);
