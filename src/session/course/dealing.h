/* Fresh side games, which get harder as the player wins them. */
#pragma once

#include "session/core.h"

/* These give a START, to be freed. */

/* Like the side game in hand, and a little harder if that has been won. */
char *deal_another(Session *session);
/* The example of a kind; or after some wins, a game that is harder by as many steps. */
char *deal_by_progress(Session *session, const GameKind *kind, int wins);
