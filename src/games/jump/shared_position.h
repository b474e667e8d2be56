/* The position in hand, which a background thread may be copying. On a huge board a copy takes too
 * long to make while a key waits, so the thread makes it, and a change stops it.
 *
 * That is safe because shared_position_change is the only way to a position that may be changed. */
#pragma once

#include "pegs/position.h"

/* A thread's permission to copy the position as it was when the ticket was issued. */
typedef struct CopyTicket CopyTicket;

/* Its fields are for this module alone. */
typedef struct {
  Position position;
  CopyTicket *ticket; /* or NULL */
} SharedPosition;

static inline const Position *shared_position_read(const SharedPosition *shared) {
  return &shared->position;
}

/* Waits for any copy that has begun to stop, which takes microseconds, and voids its ticket. */
Position *shared_position_change(SharedPosition *shared);
void shared_position_clear(SharedPosition *shared);

/* Tickets are issued and released in the main thread. */
CopyTicket *shared_position_ticket(SharedPosition *shared);
void copy_ticket_release(CopyTicket *ticket);
/* In any thread; `copy` starts zeroed. False if the ticket is void. */
bool copy_ticket_redeem(CopyTicket *ticket, Position *copy);
