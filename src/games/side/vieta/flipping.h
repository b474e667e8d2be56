/* How the player makes a flip, in any game whose state begins with its Vieta. */
#pragma once

#include "game/command.h"
#include "games/side/vieta/rules.h"

/* Has the player work out the other root. */
bool ask_for_root(const Context *context, Letter letter, Response *response, GError **error);

/* The command `flip`. With no root named, the program does the work, and that counts as a hint. */
bool run_flip(void *state, const Context *context, const Arguments *arguments, Response *response,
              GError **error);
/* The command `root a|b`. */
bool run_root(void *state, const Context *context, const Arguments *arguments, Response *response,
              GError **error);
#define FLIPPING_COMMANDS(root)                                                                    \
  {{"flip", "a|b [to N]", "Change a number to the other root, which you name or are told",         \
    ALSO_IN_FILES, "a|b"},                                                                         \
   run_flip},                                                                                      \
  {                                                                                                \
    {"root", "a|b", "Be asked for the other root of a number", .words = "a|b"}, root               \
  }
