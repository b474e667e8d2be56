/* When a search must give up. */
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct Budget {
  gint64 deadline;             /* on g_get_monotonic_time's clock */
  const atomic_bool *cancel;   /* the caller's flag, or NULL */
  atomic_bool settled;         /* set by the search that reaches a verdict, to stop the other */
  atomic_bool short_of_memory; /* some search was refused memory, and made do without */
  atomic_bool out_of_memory;   /* no search can go on */
  struct Budget *whole;        /* of which this is a slice, or NULL */
} Budget;

/* Reads the clock, so call it every few microseconds of work rather than on every step. */
static inline bool budget_spent(Budget *budget) {
  if (budget->whole && budget_spent(budget->whole))
    return true;
  return budget->settled || budget->out_of_memory || (budget->cancel && *budget->cancel) ||
         g_get_monotonic_time() >= budget->deadline;
}
