#include "system/wake.h"

#include <errno.h>
#include <glib-unix.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <unistd.h>

enum { NONE = -1, READ_END = 0, WRITE_END = 1 };

static int wake_pipe[2] = {NONE, NONE};
static atomic_uint caught; /* a bit for each signal */
static atomic_int ending_signal;
static atomic_bool stop_is_due;

void wake_init(void) {
  if (!g_unix_open_pipe(wake_pipe, FD_CLOEXEC, NULL))
    return;
  g_unix_set_fd_nonblocking(wake_pipe[READ_END], true, NULL);
  g_unix_set_fd_nonblocking(wake_pipe[WRITE_END], true, NULL);
}

void wake_up(void) {
  /* A full pipe will wake the reader just as well. */
  int before = errno;
  if (wake_pipe[WRITE_END] != NONE && write(wake_pipe[WRITE_END], "", 1) < 0)
    errno = before;
}

static void set_handler(int signal, void (*handler)(int)) {
  sigaction(signal, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

static void note(int signal) {
  bool ends = signal == SIGTERM || signal == SIGHUP || signal == SIGQUIT;
  if (ends && !ending_signal)
    ending_signal = signal;
  if (signal == SIGTSTP || signal == SIGCONT)
    stop_is_due = signal == SIGTSTP;
  /* The terminal must now be restored, perhaps from the background: Ctrl-Z also stops a script that
   * started the program, and the user's shell then takes over. SIGTTOU would stop that half way. */
  if (ends || signal == SIGTSTP)
    set_handler(SIGTTOU, SIG_IGN);
  caught |= 1U << signal;
  wake_up();
}

void wake_catch_signals(void) {
  static const int signals[] = {SIGINT, SIGWINCH, SIGTSTP, SIGCONT, SIGTERM, SIGHUP, SIGQUIT};
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
    set_handler(signals[i], note);
}

bool wake_take(int signal) {
  unsigned bit = 1U << signal;
  return atomic_fetch_and(&caught, ~bit) & bit;
}

bool wake_is_ending(void) {
  return ending_signal != 0;
}

void wake_raise_ending(void) {
  if (!ending_signal)
    return;
  /* SIGQUIT would leave a core file, with nothing to see in it by now. */
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  set_handler(ending_signal, SIG_DFL);
  raise(ending_signal);
}

void wake_catch_suspension(bool catching) {
  set_handler(SIGTSTP, catching ? note : SIG_DFL);
  wake_take(SIGCONT);
}

static void hold_back_stop(bool holding) {
  sigset_t stop;
  sigemptyset(&stop);
  sigaddset(&stop, SIGTSTP);
  pthread_sigmask(holding ? SIG_BLOCK : SIG_UNBLOCK, &stop, NULL);
}

bool wake_take_suspension(void) {
  if (!wake_take(SIGTSTP) && !wake_take(SIGCONT))
    return false;
  /* Under a script `fg` may come before the program has stopped, and a stop after it would be for
   * good. So the stop is made pending at once: from then on SIGCONT itself discards it. */
  hold_back_stop(true);
  raise(SIGTSTP);
  return true;
}

void wake_suspend(void) {
  /* In the background, taking the terminal again must wait for `fg`. */
  if (!ending_signal)
    set_handler(SIGTTOU, SIG_DFL);
  bool is_due = atomic_exchange(&stop_is_due, false) && !ending_signal;
  set_handler(SIGTSTP, is_due ? SIG_DFL : SIG_IGN);
  hold_back_stop(false);
  wake_catch_suspension(true);
}

/* One fd_set holds only FD_SETSIZE descriptors, and a parent may leave more than that open. */
static void add_to_sets(fd_set *sets, int descriptor) {
  if (descriptor >= 0)
    FD_SET(descriptor % FD_SETSIZE, &sets[descriptor / FD_SETSIZE]);
}

static bool is_in_sets(fd_set *sets, int descriptor) {
  return descriptor >= 0 && FD_ISSET(descriptor % FD_SETSIZE, &sets[descriptor / FD_SETSIZE]);
}

typedef struct {
  bool ready, woken, failed;
} Outcome;

/* With select, because on macOS poll does not work on /dev/tty. */
static Outcome sleep_once(int descriptor, WakeReadiness readiness, int milliseconds,
                          bool wakeable) {
  int waker = wakeable ? wake_pipe[READ_END] : NONE;
  int count = MAX(descriptor, waker) + 1;
  g_autofree fd_set *readable = g_new0(fd_set, count / FD_SETSIZE + 1);
  g_autofree fd_set *writable = g_new0(fd_set, count / FD_SETSIZE + 1);
  fd_set *wanted = readiness == WAKE_READABLE ? readable : writable;
  add_to_sets(wanted, descriptor);
  add_to_sets(readable, waker);
  struct timeval limit = {.tv_sec = milliseconds / 1000, .tv_usec = milliseconds % 1000 * 1000};
  if (select(count, readable, writable, NULL, milliseconds < 0 ? NULL : &limit) < 0)
    return (Outcome){.failed = errno != EINTR};

  Outcome outcome = {.ready = is_in_sets(wanted, descriptor), .woken = is_in_sets(readable, waker)};
  if (outcome.woken) {
    char drained[64];
    while (read(waker, drained, sizeof drained) > 0) {
    }
  }
  return outcome;
}

static bool holds_input(int terminal) {
  int bytes = 0;
  return ioctl(terminal, FIONREAD, &bytes) == 0 && bytes > 0;
}

/* A closed terminal is always ready and never holds input. An open one looks like that just after
 * Ctrl-C has emptied it, so it takes a second look. */
static bool wait_on_terminal(int terminal, int milliseconds, bool wakeable) {
  Outcome outcome = sleep_once(terminal, WAKE_READABLE, milliseconds, wakeable);
  if (outcome.ready && holds_input(terminal))
    return true;
  if (outcome.ready)
    outcome = sleep_once(terminal, WAKE_READABLE, 0, false);
  if (outcome.ready && holds_input(terminal))
    return true;
  if (outcome.ready || outcome.failed)
    note(SIGHUP);
  return false;
}

bool wake_wait(int terminal, int milliseconds) {
  return wait_on_terminal(terminal, milliseconds, true);
}

bool wake_wait_for_input(int terminal, int milliseconds) {
  gint64 deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
  while (!wait_on_terminal(terminal, milliseconds, false)) {
    milliseconds = (int)((deadline - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND);
    if (milliseconds <= 0 || wake_is_ending())
      return false;
  }
  return true;
}

/* NULL in the main thread. */
static _Thread_local const atomic_bool *worker_cancelled;

void wake_serve_worker(const atomic_bool *cancelled) {
  worker_cancelled = cancelled;
}

bool wake_worker_is_cancelled(void) {
  if (!worker_cancelled || !*worker_cancelled)
    return false;
  errno = ECANCELED;
  return true;
}

bool wake_is_cancelled(void) {
  if (worker_cancelled)
    return wake_worker_is_cancelled();
  bool is_cancelled = wake_take(SIGINT) || stop_is_due || wake_is_ending();
  if (is_cancelled)
    errno = ECANCELED;
  return is_cancelled;
}

bool wake_wait_until(int descriptor, WakeReadiness readiness) {
  enum { WORKER_GLANCE_MILLISECONDS = 10 /* between looks at its flag */ };
  Outcome outcome = {0};
  bool was_woken = false;
  while (!outcome.ready && !outcome.failed) {
    if (wake_is_cancelled())
      break;
    if (worker_cancelled)
      outcome = sleep_once(descriptor, readiness, WORKER_GLANCE_MILLISECONDS, false);
    else
      outcome = sleep_once(descriptor, readiness, NONE, true);
    was_woken |= outcome.woken;
  }
  /* The event loop has yet to hear of it. */
  if (was_woken)
    wake_up();
  return outcome.ready;
}
