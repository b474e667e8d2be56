/* The solver at the player's service: hints, plans, the coach, the marks and the blunder. All of it
 * runs in the background, on a copy of the position. */
#pragma once

#include "game/command.h"
#include "game/response.h"
#include "games/jump/state.h"

enum { THINKING_SECONDS = SOLVE_USUAL_SECONDS };

/* Hooks of GameKind. The second keeps the analysis up to date, and the coach, the marks and the
 * finishes if they are on. */
void jump_consult(void *data, const Context *context, bool wants_plan, Response *response);
void jump_watch(void *data, const Context *context, Response *response);

/* Lays the rest of the guide ahead of a position that is on it. */
void lay_construction(const JumpState *state, Response *response);
/* Offers a jump as the hint, and puts the cursor on its peg. */
void offer_jump(Response *response, Jump jump, const char *reason);
/* `verdict`, and then how the start's diagram was read, if it had one; to be freed. */
char *verdict_with_reading(const Context *context, const char *verdict, bool briefly);

/* Answers `hint`, or `solve` if `wants_plan`, with a solution that the cache has learnt. */
void present_solution(JumpState *state, const Context *context, const Solution *solution,
                      bool wants_plan, Response *response);
/* Lays the winning line of the cache ahead, and says that `name` lies there. */
void present_named_plan(const JumpState *state, const Context *context, const char *name,
                        Response *response);

/* Hints by degrees: whether it can be won, then which peg, then the jump. */
bool run_nudge(void *state, const Context *context, const Arguments *arguments, Response *response,
               GError **error);
