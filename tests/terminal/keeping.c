#include "support/check.h"
#include "support/tty.h"

#include <signal.h>
#include <unistd.h>

#define GAMES "state/lastpeg/games"

static void play_and_quit(const char *arguments, const char *keys, const char *shown) {
  g_autoptr(Tty) tty = tty_start(arguments);
  assert_shows(tty, "", "? help");
  assert_shows(tty, keys, shown);
  tty_send(tty, "q");
  g_assert_cmpint(tty_finish(tty), ==, 0);
}

TEST(a_game_resumes_with_its_variations_and_bookmarks) {
  play_and_quit("5", "xx:bookmark two\ruu:1,1 1,-1\r:3,3 3,5\ru", "jump 1/2");
  play_and_quit("", ":goto two\r", "23 pegs");
  play_and_quit("", "v", "leaves line 1 after");
  assert_script("ls " GAMES " | grep -c game-", 0, "1\n");
}

TEST(other_starts_destroy_nothing) {
  play_and_quit("7", "", "49 pegs");
  play_and_quit("", "x", "48 pegs");
  assert_script("ls " GAMES " | wc -l", 0, "1\n");
  play_and_quit("5", "x", "24 pegs");
  play_and_quit("nim", "\r:new 7\rx", "48 pegs");
  play_and_quit("lesson class", KEY_PAGE_DOWN "L", "lastpeg  2×2");
  play_and_quit("", ":games\r", "5×5 block, after 1 move");
  play_and_quit("", ":resume\r", "Nim");
  play_and_quit("", ":resume\r", "48 pegs");
}

TEST(ending_by_signal_or_hangup_loses_nothing) {
  static const int signals[] = {SIGTERM, SIGHUP, 0};
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
    g_autoptr(Tty) tty = tty_start("7");
    assert_shows(tty, "xx:", "47 pegs");
    assert_shows(tty, "random\r:half a comm", "46 pegs");
    if (signals[i]) {
      kill(tty->pid, signals[i]);
    } else {
      close(tty->master);
      tty->master = -1;
    }
    g_assert_cmpint(tty_finish(tty), ==, 128 + (signals[i] ? signals[i] : SIGHUP));
    play_and_quit("", "", "46 pegs");
    play_and_quit("4", "", "16 pegs");
  }
}

TEST(two_copies_of_one_game_keep_both) {
  play_and_quit("5", ":2,1 2,-1\r", "24 pegs");
  g_autoptr(Tty) first = tty_start(""), second = tty_start("");
  assert_shows(first, "", "24 pegs");
  assert_shows(second, "", "24 pegs");
  assert_shows(first, ":1,3 -1,3\r", "23 pegs");
  assert_shows(second, ":3,3 5,3\r", "23 pegs");
  tty_send(first, "q");
  tty_send(second, "q");
  g_assert_cmpint(tty_finish(first) + tty_finish(second), ==, 0);
  assert_script("cat " GAMES "/*", 0, "(1,3) -> (-1,3)");
  assert_script("cat " GAMES "/*", 0, "(3,3) -> (5,3)");
}

TEST(a_damaged_autosave_is_set_aside) {
  play_and_quit("5", "x", "24 pegs");
  write_file(GAMES "/game-later.pegs", "start 7\n(0,1) -> (0,");
  assert_script("touch -d tomorrow " GAMES "/game-later.pegs", 0, "");
  play_and_quit("", "", "set aside");
  assert_script("cat " GAMES "/game-later.pegs.damaged", 0, "start 7\n(0,1) -> (0,");
  play_and_quit("", "", "24 pegs");
}

/* A limit of 512 bytes on files stands in for a full disk. */
TEST(a_failing_autosave_is_reported_once_and_the_earlier_save_survives) {
  play_and_quit("20", "x", "399 pegs");
  g_autoptr(Tty) tty = tty_start_with("ulimit -f 1;", "", 80, 24);
  assert_shows(tty, ":random 60\r", "Autosave failed");
  assert_hides(tty, "x", "Autosave failed");
  while (tty_read(tty, 500)) {
  }
  assert_lacks(tty_text(tty), "Autosave failed");
  assert_shows(tty, ":new 4\r:resume\r", "338 pegs");
  assert_script("for game in " GAMES "/game-*; do lastpeg verify $game; done", 0, "pegs: 399");
}

TEST(killing_at_random_moments_never_breaks_the_save) {
  g_autoptr(GRand) random = g_rand_new_with_seed(14);
  play_and_quit("300", "x:random 1000\r", "jump 1001");
  gint64 jumps = 1001;
  for (int round = 0; round < 200 && !g_test_failed(); round++) {
    g_autoptr(Tty) tty = tty_start("");
    tty_send(tty, "xxxxx");
    assert_shows(tty, "", " pegs");
    assert_lacks(tty_text(tty), "damaged");
    /* The first write begins at once, and the next a fifth of a second later. */
    g_usleep(g_rand_int_range(random, 0, round % 20 ? 4000 : 300000));
    kill(tty->pid, SIGKILL);
    tty_finish(tty);
    g_auto(Run) run = run_script("lastpeg verify " GAMES "/game-*.pegs");
    const char *saved = strstr(run.out, "jumps: ");
    g_assert_cmpint(saved ? g_ascii_strtoll(saved + strlen("jumps: "), NULL, 10) : -1, >=, jumps);
    jumps = saved ? g_ascii_strtoll(saved + strlen("jumps: "), NULL, 10) : 0;
  }
  g_assert_cmpint(jumps, >, 1001);
}
