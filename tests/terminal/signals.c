/* Ending and suspending, on the screen and in the line shell. */
#include "support/check.h"
#include "support/tty.h"

#include <signal.h>
#include <unistd.h>

#define CTRL_Z "\032"
#define CTRL_BACKSLASH "\034"

typedef struct {
  const char *arguments;
  const char *ready;     /* shown once it takes keys */
  const char *two_jumps; /* keys that make them */
  const char *after_two_jumps;
  const char *quit;
} FrontEnd;

static const FrontEnd FRONT_ENDS[] = {
    {"5", "q quit", "xx", "23 pegs", "q"},
    {"shell 5", "lastpeg> ", "random\rrandom\rstatus\r", "pegs: 23", "quit\r"}};

static Tty *start_and_jump(const char *settings, const FrontEnd *front_end) {
  assert_script("rm -rf state", 0, "");
  Tty *tty = tty_start_with(settings, front_end->arguments, 80, 40);
  assert_shows(tty, "", front_end->ready);
  assert_shows(tty, front_end->two_jumps, front_end->after_two_jumps);
  g_assert_true(tty_await_that(tty, tty_is_raw));
  return tty;
}

static void assert_both_jumps_saved(void) {
  assert_script("lastpeg verify state/lastpeg/games/game-*.pegs", 0, "pegs: 23");
}

TEST(an_ending_signal_saves_restores_and_shows_in_the_status) {
  static const int signals[] = {SIGTERM, SIGHUP, SIGQUIT};
  for (size_t i = 0; i < G_N_ELEMENTS(FRONT_ENDS); i++) {
    for (size_t j = 0; j < G_N_ELEMENTS(signals); j++) {
      g_autoptr(Tty) tty = start_and_jump("", &FRONT_ENDS[i]);
      if (signals[j] == SIGQUIT)
        tty_send(tty, CTRL_BACKSLASH);
      else
        kill(tty->pid, signals[j]);
      g_assert_cmpint(tty_finish(tty), ==, 128 + signals[j]);
      g_assert_true(tty_is_restored(tty));
      assert_both_jumps_saved();
    }
  }
}

TEST(ctrl_c_quits_the_screen_as_q_does) {
  g_autoptr(Tty) tty = start_and_jump("", &FRONT_ENDS[0]);
  tty_send(tty, "\003");
  g_assert_cmpint(tty_finish(tty), ==, 0);
  g_assert_true(tty_is_restored(tty));
}

/* Only the shell that leads the session is sent SIGHUP, and this one ignores it. */
TEST(a_closed_terminal_is_noticed_without_a_signal) {
  for (size_t i = 0; i < G_N_ELEMENTS(FRONT_ENDS); i++) {
    g_autofree char *script =
        g_strdup_printf("trap '' HUP; lastpeg %s; exit $?;", FRONT_ENDS[i].arguments);
    g_autoptr(Tty) tty = start_and_jump(script, &FRONT_ENDS[i]);
    close(tty->master);
    tty->master = -1;
    g_assert_cmpint(tty_finish(tty), ==, 128 + SIGHUP);
    assert_both_jumps_saved();
  }
}

/* Only a shell with job control can show what Ctrl-Z does. `command` starts the front end. */
static Tty *start_and_suspend(const char *command, const FrontEnd *front_end) {
  Tty *tty = tty_start_with("PS1='ready ' exec sh -i;", "", 80, 40);
  g_autofree char *line = g_strdup_printf("%s %s\r", command, front_end->arguments);
  assert_shows(tty, line, front_end->ready);
  g_assert_true(tty_await_that(tty, tty_is_raw));
  tty_send(tty, CTRL_Z);
  g_assert_true(tty_await_that(tty, tty_is_restored));
  return tty;
}

static void resume_and_quit(Tty *tty, const FrontEnd *front_end) {
  tty_send(tty, "fg; echo status $?\r");
  g_assert_true(tty_await_that(tty, tty_is_raw));
  assert_shows(tty, front_end->two_jumps, front_end->after_two_jumps);
  assert_shows(tty, front_end->quit, "status 0");
  g_assert_true(tty_is_restored(tty));
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again) {
  static const char *const commands[] = {"lastpeg", "sh script"};
  write_file("script", "lastpeg \"$@\"\nexit $?\n");
  for (size_t i = 0; i < G_N_ELEMENTS(FRONT_ENDS); i++) {
    for (size_t j = 0; j < G_N_ELEMENTS(commands); j++) {
      g_autoptr(Tty) tty = start_and_suspend(commands[j], &FRONT_ENDS[i]);
      resume_and_quit(tty, &FRONT_ENDS[i]);
    }
  }
}

TEST(the_terminal_is_taken_again_after_sigstop) {
  write_file("script", "echo $$ > pid\nexec lastpeg \"$@\"\n");
  for (size_t i = 0; i < G_N_ELEMENTS(FRONT_ENDS); i++) {
    g_autoptr(Tty) tty = tty_start_with("PS1='ready ' exec sh -i;", "", 80, 40);
    g_autofree char *line =
        g_strdup_printf("sh script %s; stty sane; echo halted $((6*7))\r", FRONT_ENDS[i].arguments);
    assert_shows(tty, line, FRONT_ENDS[i].ready);
    assert_script("kill -STOP $(cat pid)", 0, "");
    assert_shows(tty, "", "halted 42");
    resume_and_quit(tty, &FRONT_ENDS[i]);
  }
}

TEST(a_suspended_game_can_be_killed) {
  write_file("script", "echo $$ > pid\nexec lastpeg \"$@\"\n");
  for (size_t i = 0; i < G_N_ELEMENTS(FRONT_ENDS); i++) {
    g_autoptr(Tty) tty = start_and_suspend("sh script", &FRONT_ENDS[i]);
    assert_shows(
        tty,
        "while kill $(cat pid); do kill -CONT $(cat pid); sleep 0.1; done; echo $((6*7)) gone\r",
        "42 gone");
    g_assert_true(tty_is_restored(tty));
  }
}
