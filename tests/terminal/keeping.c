#include "support/check.h"
#include "support/tty.h"

#include <signal.h>
#include <unistd.h>

#define GAMES "state/lastpeg/games"

static void play_and_quit(const char *arguments, const char *keys, const char *shown) {
  g_autoptr(Tty) tty = tty_start(arguments);
  assert_shows(tty, "", "? help");
  assert_shows(tty, keys, shown);
  tty_send(tty, ":quit\r");
  g_assert_cmpint(tty_finish(tty), ==, 0);
}

TEST(a_game_resumes_with_its_variations_and_bookmarks) {
  play_and_quit("5", "xx:bookmark two\ruu:1,1 1,-1\r:3,3 3,5\ru", "jump 1/2");
  play_and_quit("", ":goto two\r", "23 pegs");
  play_and_quit("", "v", "differs from line 1 at jump");
  assert_script("ls " GAMES " | grep -c game-", 0, "1\n");
}

TEST(other_starts_destroy_nothing) {
  play_and_quit("7", "", "49 pegs");
  play_and_quit("", "x", "48 pegs");
  assert_script("ls " GAMES " | wc -l", 0, "1\n");
  play_and_quit("5", "x", "24 pegs");
  play_and_quit("nim", "\r:new 7\rx", "48 pegs");
  play_and_quit("lesson tutorial", KEY_PAGE_DOWN "L", "lastpeg  2×2");
  play_and_quit("", ":games\rj", "24 pegs left after 1 jump");
  play_and_quit("", ":resume\r", "Nim");
  play_and_quit("", ":resume\r", "48 pegs");
}

TEST(a_game_from_a_lesson_keeps_its_tag) {
  play_and_quit("lesson parity", "x", "8 pegs");
  play_and_quit("5", ":games\r", "[lesson] 3×3");
  play_and_quit("5", ":resume 1\rx", "7 pegs");
  play_and_quit("5", ":games\r", "[lesson] 3×3");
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
  assert_script("touch -t 203001010000 " GAMES "/game-later.pegs", 0, "");
  play_and_quit("", "", "damaged: game-later.pegs:2: ");
  assert_script("cat " GAMES "/game-later.pegs.damaged", 0, "start 7\n(0,1) -> (0,");
  play_and_quit("", "", "24 pegs");
}

TEST(only_a_file_that_fails_to_parse_is_damaged) {
  play_and_quit("5", "x", "24 pegs");
  write_file(GAMES "/game-later.pegs", "lastpeg 99\nstart 7\n");
  write_file(GAMES "/game-worse.pegs", "start 7\nnonsense\n");
  write_file("config/lastpeg/config", "colurs off\n");
  assert_script("touch -t 203001010000 " GAMES "/game-worse.pegs; touch -t 203101010000 " GAMES
                "/game-later.pegs",
                0, "");
  g_autoptr(Tty) tty = tty_start_with("", "", 200, 24);
  assert_shows(tty, "", "24 pegs");
  assert_shows(tty, "", "config:1: unknown command");
  assert_shows(tty, "", "this file is in format 99");
  assert_script("ls " GAMES " | grep -c 'pegs$'", 0, "3\n");
}

/* A file in the folder's place makes every write fail, even for root, until it is removed. */
static void break_autosave(void) {
  write_file(GAMES, "in the way");
}

TEST(an_unsaved_game_is_marked_and_retried_and_quitting_asks) {
  break_autosave();
  g_autoptr(Tty) tty = tty_start("5");
  assert_shows(tty, "x", "Autosave failed");
  assert_hides(tty, "x", "Autosave failed");
  assert_shows(tty, ":new 7\rx", "48 pegs");
  assert_shows(tty, "", "NOT SAVED");
  assert_shows(tty, "q", "2 games are not saved");
  assert_hides(tty, "n", "Quit without saving?");
  assert_shows(tty, ":save kept.pegs\rq", "An earlier game is not saved");
  unlink(GAMES);
  assert_hides(tty, "n", "NOT SAVED");
  tty_send(tty, "q");
  g_assert_cmpint(tty_finish(tty), ==, 0);
  assert_script("for game in " GAMES "/*; do lastpeg verify $game; done", 0, "pegs: 23");
  assert_script("for game in " GAMES "/*; do lastpeg verify $game; done", 0, "pegs: 48");
}

TEST(leaving_an_unsaved_game_says_so_and_fails) {
  break_autosave();
  g_autoptr(Tty) asked = tty_start("5"), killed = tty_start("5"), shell = tty_start("shell 5"),
                 idle = tty_start("5");
  assert_shows(asked, "xq", "Quit without saving?");
  tty_send(asked, "y");
  g_assert_cmpint(tty_finish(asked), ==, 2);
  assert_contains(asked->received->str, "this game is not saved");

  assert_shows(killed, "x", "24 pegs");
  kill(killed->pid, SIGTERM);
  g_assert_cmpint(tty_finish(killed), ==, 128 + SIGTERM);
  assert_contains(killed->received->str, "lastpeg: autosave failed: this game is not saved");

  assert_shows(shell, "", "lastpeg> ");
  assert_shows(shell, "random\r", "lastpeg (NOT SAVED)> ");
  assert_shows(shell, "quit\r", "Quit without saving?");
  tty_send(shell, "yes\r");
  g_assert_cmpint(tty_finish(shell), ==, 2);

  assert_shows(idle, "", "25 pegs");
  tty_send(idle, "q");
  g_assert_cmpint(tty_finish(idle), ==, 0);
}

/* A limit of 512 bytes on files stands in for a full disk. */
TEST(a_failing_autosave_leaves_the_earlier_save_and_the_game_in_memory) {
  play_and_quit("20", "x", "399 pegs");
  g_autoptr(Tty) tty = tty_start_with("ulimit -f 1;", "", 80, 24);
  assert_shows(tty, ":random 60\r", "NOT SAVED");
  assert_shows(tty, ":new 4\r:resume\r", "339 pegs");
  assert_script("for game in " GAMES "/game-*; do lastpeg verify $game; done", 0, "pegs: 399");
}

static char *listing_of_games(void) {
  g_auto(Run) run = run_script("ls -i " GAMES "; cat " GAMES "/* | cksum");
  return g_steal_pointer(&run.out);
}

TEST(looking_and_stepping_neither_copy_nor_rewrite_a_game) {
  assert_script("lastpeg construct 100 > long.pegs", 0, "");
  play_and_quit("long.pegs", ":goto 7\r", "jump 7/");
  play_and_quit("long.pegs", ":goto 5\r", "jump 5/");
  play_and_quit("", "r", "jump 6/");
  play_and_quit("- < long.pegs", "u", "jump 9998/");
  assert_script("ls " GAMES " | wc -l", 0, "0\n");

  play_and_quit("", ":bookmark here\r", "jump 6/");
  g_autofree char *before = listing_of_games();
  assert_contains(before, "game-");
  play_and_quit("", ":speed 1000\r:autoplay 50\r", "jump 56/");
  play_and_quit("", "", "jump 56/");
  g_autofree char *after = listing_of_games();
  g_assert_cmpstr(after, ==, before);
  play_and_quit("", ":games\r", "There are none yet");
}

TEST(a_resumed_game_knows_its_file_and_how_it_was_read) {
  write_file("mine.pegs", "oooo\noooo\n");
  play_and_quit("mine.pegs", "x", "7 pegs");
  play_and_quit("", "x:save mine.pegs\r", "Wrote mine.pegs");
  play_and_quit("", "", "Read as 8 pegs");
  play_and_quit("mine.pegs", "u", "7 pegs");
  assert_script("echo '; note' >> mine.pegs", 0, "");
  play_and_quit("", "", "has changed");
}

TEST(the_list_opens_and_deletes_the_game_that_it_shows) {
  write_file("mine.pegs", "title Mine\nstart 2\n");
  play_and_quit("mine.pegs", "", "4 pegs");
  play_and_quit("7", "x", "48 pegs");
  g_autoptr(Tty) tty = tty_start("4");
  assert_shows(tty, ":games\r", "48 pegs left after 1 jump");
  play_and_quit("5", "x", "24 pegs");
  assert_shows(tty, "\r", "48 pegs");

  assert_shows(tty, ":games\rjd", "Delete this game for good?");
  assert_shows(tty, "n", "Earlier games");
  assert_shows(tty, "", "Mine");
  assert_shows(tty, "dy", "Deleted: ");
  assert_shows(tty, "dy", "5×5 block, after 1 move.");
  assert_script("cat mine.pegs; ls state/lastpeg/places | grep -c file-; cat " GAMES
                "/* | grep -c 'start 5'",
                1, "start 2\n0\n0\n");
}

TEST(a_relative_state_folder_is_ignored) {
  g_autoptr(Tty) tty = tty_start_with("XDG_STATE_HOME=here", "5", 80, 24);
  assert_shows(tty, ":random\r", "24 pegs");
  tty_send(tty, "q");
  g_assert_cmpint(tty_finish(tty), ==, 0);
  assert_script("test ! -e here && ls .local/state/lastpeg", 0, "games\nhistory\nplaces\n");
}

/* A program whose output is not read would stop at its next frame. */
static void watch_for(Tty *tty, gint64 microseconds) {
  gint64 end = g_get_monotonic_time() + microseconds;
  while (g_get_monotonic_time() < end)
    tty_read(tty, 1);
}

TEST(a_game_in_hand_outlives_the_deletion_of_its_file) {
  play_and_quit("4", "x", "15 pegs");
  g_autoptr(Tty) tty = tty_start("");
  assert_shows(tty, "", "15 pegs");
  watch_for(tty, G_USEC_PER_SEC / 4);
  assert_script("rm " GAMES "/game-*.pegs", 0, "");
  tty_send(tty, "q");
  g_assert_cmpint(tty_finish(tty), ==, 0);
  assert_script("lastpeg verify " GAMES "/game-*.pegs", 0, "pegs: 15");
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
    if (round % 20)
      g_usleep(g_rand_int_range(random, 0, 4000));
    else
      watch_for(tty, g_rand_int_range(random, 0, 300000));
    kill(tty->pid, SIGKILL);
    tty_finish(tty);
    g_auto(Run) run = run_script("lastpeg verify " GAMES "/game-*.pegs");
    const char *saved = strstr(run.out, "jumps: ");
    g_assert_cmpint(saved ? g_ascii_strtoll(saved + strlen("jumps: "), NULL, 10) : -1, >=, jumps);
    jumps = saved ? g_ascii_strtoll(saved + strlen("jumps: "), NULL, 10) : 0;
  }
  g_assert_cmpint(jumps, >, 1001);
}
