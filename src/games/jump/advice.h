/* The solver at the player's service: hints, plans, the coach, and finding the blunder. All of it
 * runs in the background, on a copy of the position. */
#pragma once

#include "games/jump/state.h"
#include "session/session.h"

enum { THINKING_SECONDS = SOLVE_USUAL_SECONDS, MARKED_JUMPS_AT_MOST = 200 };

/* What is known without searching. */
Verdict jump_verdict(const JumpState *state);

bool jump_consult(Session *session, bool whole, GError **error);
/* Keeps the coach's verdict and the marks on the jumps up to date, if they are switched on. */
void jump_watch(Session *session);
bool jump_find_blunder(Session *session, const char *arguments, GError **error);

/* Lays the rest of the guide ahead of a position that is on it. */
void lay_construction(Session *session);
/* Offers a jump as the hint, and puts the cursor on its peg. */
void offer_jump(Session *session, Jump jump, const char *reason);

/* The sentence `verdict`, and then how the game's diagram was read, if it has one; to be freed.
 * `briefly` leaves out the advice on reading it another way. */
char *jump_with_reading(const Session *session, const char *verdict, bool briefly);
