#include "base/wake.h"

#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>

static int ends[2] = {-1, -1};
static atomic_uint caught;

void wake_init(void) {
  if (g_unix_open_pipe(ends, FD_CLOEXEC, NULL))
    for (int end = 0; end < 2; end++)
      g_unix_set_fd_nonblocking(ends[end], true, NULL);
}

void wake_up(void) {
  /* A full pipe will wake the reader just as well. */
  int before = errno;
  if (ends[1] >= 0 && write(ends[1], "", 1) < 0)
    errno = before;
}

static void note(int signal) {
  caught |= 1U << signal;
  wake_up();
}

void wake_catch(int signal) {
  sigaction(signal, &(struct sigaction){.sa_handler = note, .sa_flags = SA_RESTART}, NULL);
}

bool wake_take(int signal) {
  return atomic_fetch_and(&caught, ~(1U << signal)) >> signal & 1;
}

WakeCause wake_wait(int descriptor, int milliseconds) {
  struct pollfd waits[] = {{descriptor, POLLIN, 0}, {ends[0], POLLIN, 0}};
  char drained[64];
  if (poll(waits, 2, milliseconds) > 0 && waits[1].revents)
    while (read(ends[0], drained, sizeof drained) > 0) {
    }
  if (waits[0].revents & (POLLHUP | POLLERR | POLLNVAL))
    return WAKE_HANGUP;
  return waits[0].revents ? WAKE_INPUT : WAKE_OTHER;
}
