#include "support/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#if defined(__APPLE__) || defined(__OpenBSD__) || defined(__NetBSD__)
#include <util.h>
#elif defined(__FreeBSD__) || defined(__DragonFly__)
#include <libutil.h>
#else
#include <pty.h>
#endif

/* Only a hang takes this long, even under sanitizers on a busy machine. */
static const gint64 PATIENCE = 20 * G_TIME_SPAN_SECOND;

Tty *tty_start_with(const char *settings, const char *arguments, int width, int height) {
  Tty *tty = g_new(Tty, 1);
  *tty = (Tty){.vterm = vterm_new(height, width),
               .received = g_string_new(""),
               .text = g_string_new(""),
               .status = -1};
  vterm_set_utf8(tty->vterm, true);
  vterm_screen_enable_altscreen(vterm_obtain_screen(tty->vterm), true);
  vterm_screen_reset(vterm_obtain_screen(tty->vterm), true);
  g_autofree char *script = g_strdup_printf("%s exec lastpeg %s", settings, arguments);
  g_auto(GStrv) environment = scratch_environment();
  tty->pid =
      forkpty(&tty->master, NULL, NULL, &(struct winsize){.ws_row = height, .ws_col = width});
  if (tty->pid == 0) {
    /* Whatever runs the tests may be ignoring these. */
    signal(SIGTSTP, SIG_DFL);
    signal(SIGTTOU, SIG_DFL);
    signal(SIGTTIN, SIG_DFL);
    execle("/bin/sh", "sh", "-c", script, NULL, environment);
    _exit(127);
  }
  return tty;
}

Tty *tty_start(const char *arguments) {
  return tty_start_with("", arguments, 80, 24);
}

static bool has_ended(Tty *tty, int flags) {
  int status;
  if (tty->pid && wait4(tty->pid, &status, flags, &tty->usage) == tty->pid) {
    tty->pid = 0;
    tty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !tty->pid;
}

void tty_free(Tty *tty) {
  if (tty->pid)
    kill(tty->pid, SIGKILL);
  has_ended(tty, 0);
  if (tty->master >= 0)
    close(tty->master);
  vterm_free(tty->vterm);
  g_string_free(tty->received, true);
  g_string_free(tty->text, true);
  g_free(tty);
}

bool tty_read(Tty *tty, int milliseconds) {
  char bytes[1 << 16];
  if (poll(&(struct pollfd){tty->master, POLLIN, 0}, 1, milliseconds) <= 0)
    return false;
  ssize_t count = read(tty->master, bytes, sizeof bytes);
  if (count <= 0)
    return false;
  g_string_append_len(tty->received, bytes, count);
  if (!tty->skips_emulator)
    vterm_input_write(tty->vterm, bytes, (size_t)count);
  return true;
}

/* In small pieces, reading between them, so that neither side can fill its buffer and wait. */
void tty_send(Tty *tty, const char *bytes) {
  for (size_t left = strlen(bytes); left;) {
    ssize_t sent = write(tty->master, bytes, MIN(left, 1024));
    if (sent < 0)
      return;
    bytes += sent;
    left -= (size_t)sent;
    while (left && tty_read(tty, 1)) {
    }
  }
}

void tty_resize(Tty *tty, int width, int height) {
  vterm_set_size(tty->vterm, height, width);
  ioctl(tty->master, TIOCSWINSZ, &(struct winsize){.ws_row = height, .ws_col = width});
}

VTermScreenCell tty_cell(Tty *tty, VTermPos position) {
  VTermScreenCell cell = {0};
  vterm_screen_get_cell(vterm_obtain_screen(tty->vterm), position, &cell);
  return cell;
}

static void append_cell(GString *text, VTermScreenCell cell) {
  bool is_second_half = cell.chars[0] == UINT32_MAX;
  if (is_second_half)
    return;
  if (!cell.chars[0])
    g_string_append_c(text, ' ');
  for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
    g_string_append_unichar(text, cell.chars[i]);
}

const char *tty_text(Tty *tty) {
  int width, height;
  vterm_get_size(tty->vterm, &height, &width);
  g_string_truncate(tty->text, 0);
  for (VTermPos at = {0}; at.row < height; at.row++) {
    for (at.col = 0; at.col < width; at.col++)
      append_cell(tty->text, tty_cell(tty, at));
    g_string_append_c(tty->text, '\n');
  }
  return tty->text->str;
}

bool tty_await(Tty *tty, const char *text, bool present) {
  gint64 deadline = g_get_monotonic_time() + PATIENCE;
  while ((strstr(tty_text(tty), text) != NULL) != present) {
    if (g_get_monotonic_time() > deadline)
      return false;
    if (!tty_read(tty, 50) && has_ended(tty, WNOHANG))
      return false;
  }
  return true;
}

bool tty_await_that(Tty *tty, bool (*holds)(Tty *tty)) {
  gint64 deadline = g_get_monotonic_time() + PATIENCE;
  while (!holds(tty)) {
    if (g_get_monotonic_time() > deadline)
      return false;
    if (!tty_read(tty, 5))
      g_usleep(1000);
  }
  return true;
}

bool tty_is_raw(Tty *tty) {
  struct termios modes;
  return tcgetattr(tty->master, &modes) == 0 && !(modes.c_lflag & (ECHO | ICANON));
}

bool tty_is_restored(Tty *tty) {
  struct termios modes;
  if (tcgetattr(tty->master, &modes) != 0)
    return false;
  const char *mouse_on = g_strrstr(tty->received->str, "\033[?1002h");
  bool has_left_screen =
      !mouse_on || (strstr(mouse_on, "\033[?1002l") && !strstr(tty_text(tty), " pegs"));
  return has_left_screen && modes.c_lflag & ECHO && modes.c_lflag & ICANON && modes.c_iflag & IXON;
}

bool tty_input_is_taken(Tty *tty) {
  int slave = open(ptsname(tty->master), O_RDONLY | O_NOCTTY);
  bool is_taken = poll(&(struct pollfd){slave, POLLIN, 0}, 1, 0) == 0;
  close(slave);
  return is_taken;
}

static bool is_over(Tty *tty) {
  return has_ended(tty, WNOHANG);
}

int tty_finish(Tty *tty) {
  tty_await_that(tty, is_over);
  while (tty_read(tty, 0)) {
  }
  return tty->status;
}

VTermPos tty_find(Tty *tty, const char *text) {
  const char *all = tty_text(tty), *found = strstr(all, text);
  VTermPos position = {0, found ? 0 : -1};
  for (; found && all < found; all = g_utf8_next_char(all))
    position =
        *all == '\n' ? (VTermPos){position.row + 1, 0} : (VTermPos){position.row, position.col + 1};
  return position;
}

void tty_mouse(Tty *tty, int button, VTermPos position, bool release) {
  g_autofree char *report = g_strdup_printf("\033[<%d;%d;%d%c", button, position.col + 1,
                                            position.row + 1, release ? 'm' : 'M');
  tty_send(tty, report);
}
