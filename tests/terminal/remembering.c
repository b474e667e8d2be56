/* What one run of the program knows of the runs before it. */
#include "support/check.h"
#include "support/tty.h"

#include <signal.h>

#define STATE "state/lastpeg"
#define SETTINGS STATE "/settings"

static void quit(Tty *tty) {
  tty_send(tty, ":quit\r");
  g_assert_cmpint(tty_finish(tty), ==, 0);
}

static void play_and_quit(const char *arguments, const char *keys, const char *shown) {
  g_autoptr(Tty) tty = tty_start(arguments);
  assert_shows(tty, "", "? help");
  assert_shows(tty, keys, shown);
  quit(tty);
}

static void assert_remembered(const char *expected) {
  g_autofree char *text = read_file(SETTINGS);
  g_assert_cmpstr(text, ==, expected);
}

TEST(only_the_first_run_offers_the_tutorial) {
  g_autoptr(Tty) first = tty_start("");
  assert_shows(first, "", "New here?");
  assert_shows(first, "m\r", "Your first jump");
  quit(first);
  g_autoptr(Tty) second = tty_start("5");
  assert_shows(second, "", "? help");
  assert_lacks(tty_text(second), "New here?");
}

TEST(a_lesson_resumes_where_it_stopped_with_its_results) {
  play_and_quit("lesson class", ":contents 5\rE7 4\r" KEY_PAGE_DOWN, "6/33");
  play_and_quit("lesson class", ":contents 1\r:result 1 1\r", "1 of 1×1, 4 of 7×7");
  play_and_quit("lesson class", "g" KEY_PAGE_DOWN "\r", "33/33");
  play_and_quit("lesson class", ":result 2 1\r", "left: 1 of 2×2.");
  play_and_quit("lesson parity", KEY_PAGE_DOWN, "2/14");
  play_and_quit("lesson parity", "", "You stopped here last time");
}

TEST(progress_merges_between_copies_and_survives_a_kill) {
  g_autoptr(Tty) first = tty_start("hook"), second = tty_start("2");
  assert_shows(first, ":solve\r", "lies ahead");
  assert_shows(first, ":goto end\r", "Solved with help");
  assert_shows(second, ":0,1 2,1  0,0 2,0 2,2\r", "Solved");
  assert_script("until [ $(cat " STATE "/results/* | wc -l) = 2 ]; do sleep 0.05; done", 0, "");
  kill(first->pid, SIGKILL);
  kill(second->pid, SIGKILL);
  assert_script("cat " STATE "/results/*", 0, "won 2\n");
  play_and_quit("5", ":menu puzzles\r", "with help");
}

TEST(a_claim_is_not_forgotten_by_quitting) {
  play_and_quit("frame", "I", "Solved");
  play_and_quit("", "", "Solved");
  play_and_quit("5", ":games\r", "shown to be impossible");
}

TEST(help_is_not_forgotten_by_quitting) {
  play_and_quit("2", ":0,0 2,0\rG", "can still be won");
  play_and_quit("", ":0,1 2,1  2,0 2,2\r", "Solved with help");
}

TEST(settings_come_back_unless_the_start_up_file_says_otherwise) {
  play_and_quit("", "nV:speed 30\r", "30 jumps");
  write_file("config/lastpeg/config", "verdicts on\ninvariant on\n");
  play_and_quit("", "<", "10 jumps");
  assert_remembered("counts off\nspeed 10\nverdicts off\n");
  assert_script("printf 'counts\\ncoach\\n' | lastpeg shell", 0, "Counts: off");
  assert_remembered("counts off\nspeed 10\nverdicts off\n");
  play_and_quit("", "n", "Counts: on");
  play_and_quit("", "V", "Verdicts: off");
}

TEST(neither_a_lesson_nor_the_shell_leaves_its_own_settings) {
  write_file("my.lesson", "## One\n> counts off\n> speed 5\n> projector on\nLook.");
  play_and_quit("", ":lesson my.lesson\rL:coach on\r", "Coach: on");
  g_autoptr(Tty) shell = tty_start("shell");
  assert_shows(shell, "", "lastpeg> ");
  assert_shows(shell, "idea on\r", "Idea: on");
  tty_send(shell, "quit\r");
  g_assert_cmpint(tty_finish(shell), ==, 0);
  assert_remembered("coach on\nidea on\n");
}

TEST(two_copies_keep_both_their_changes) {
  write_file(SETTINGS, "counts off\n");
  g_autoptr(Tty) first = tty_start("4"), second = tty_start("5");
  assert_shows(first, "", "? help");
  assert_shows(second, "", "? help");
  assert_shows(first, "n", "Counts: on");
  quit(first);
  assert_shows(second, "V", "Verdicts: off");
  quit(second);
  assert_remembered("counts on\nverdicts off\n");
}

TEST(a_damaged_line_loses_no_other) {
  write_file(SETTINGS, "\xff\xfe\nspeed -4\nquit now\nverdicts maybe\nnew 9\ncounts off\ncolo");
  play_and_quit("", "n", "Counts: on");
  play_and_quit("", "V", "Verdicts: off");
  play_and_quit("", ">", "5 jumps");
}

TEST(a_win_is_listed_as_one_and_outlasts_its_game) {
  play_and_quit("2", ":0,0 2,0\r:0,1 2,1\r:2,0 2,2\r", "1 peg");
  play_and_quit("6", "", "36 pegs");
  /* The list needs only the first line of the game's file. */
  assert_script("for game in " STATE "/games/game-*; do echo nonsense >> $game; "
                "touch -t 200101010000 $game; done",
                0, "");
  play_and_quit("7", ":games\r", "won in 3 jumps");
  play_and_quit("7", ":games\rdy", "There are none yet");
  play_and_quit("7", ":menu boards\r", "✓ 3 moves");
}

TEST(an_autosave_with_no_digest_is_listed_with_its_result) {
  write_file(STATE "/games/game-old.pegs",
             "; 2×2 block, after 3 moves\nlastpeg 1\nstart 2\n0,0 2,0\n0,1 2,1\n2,0 2,2\n");
  write_file(STATE "/games/unplayed-old.pegs", "; 9×9 block, after 0 moves\nlastpeg 1\nstart 9\n");
  g_autoptr(Tty) tty = tty_start("5");
  assert_shows(tty, ":games\r", "won in 3 jumps");
  assert_lacks(tty_text(tty), "9×9");
  assert_shows(tty, "\r", "jump 3");
}
