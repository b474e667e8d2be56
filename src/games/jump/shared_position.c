#include "games/jump/shared_position.h"

#include <pthread.h>

struct Loan {
  pthread_mutex_t lock; /* rather than a GMutex, which ThreadSanitizer cannot see */
  const Position *position;
  atomic_bool recalled;
};

Loan *loan_offer(Loan **kept, const Position *position) {
  if (!*kept) {
    *kept = g_atomic_rc_box_new0(Loan);
    pthread_mutex_init(&(*kept)->lock, NULL);
    (*kept)->position = position;
  }
  return g_atomic_rc_box_acquire(*kept);
}

void loan_recall(Loan **kept) {
  Loan *loan = g_steal_pointer(kept);
  if (!loan)
    return;
  loan->recalled = true;
  /* A copy under way holds the lock until it sees the flag, so this waits for it to stop. */
  pthread_mutex_lock(&loan->lock);
  pthread_mutex_unlock(&loan->lock);
  loan_release(loan);
}

bool loan_copy(Loan *loan, Position *copy) {
  pthread_mutex_lock(&loan->lock);
  if (!loan->recalled) {
    *copy = *loan->position;
    copy->pegs = board_copy_unless(copy->pegs, &loan->recalled);
    copy->squares = copy->squares ? board_copy_unless(copy->squares, &loan->recalled) : NULL;
  }
  bool is_lent = !loan->recalled;
  pthread_mutex_unlock(&loan->lock);
  if (!is_lent)
    position_clear(copy);
  return is_lent;
}

static void clear(void *loan) {
  pthread_mutex_destroy(&((Loan *)loan)->lock);
}

void loan_release(Loan *loan) {
  g_atomic_rc_box_release_full(loan, clear);
}
