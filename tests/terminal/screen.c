#include "support/check.h"
#include "support/tty.h"
#include "system/data.h"

#include <signal.h>

/* The middle of a square, found from the labels as a player would find it. */
static VTermPos square_at(Tty *tty, int x, int y) {
  g_autofree char *row_label = g_strdup_printf("\n%2d ", y);
  const char *all = tty_text(tty), *axis = g_strrstr(all, " 0   ");
  VTermPos zero = {0}, one = {0};
  for (const char *at = axis; at[-1] != '\n'; at--)
    zero.col++;
  one.col = zero.col + (int)strcspn(axis, "1");
  return (VTermPos){tty_find(tty, row_label).row + 1, zero.col + 1 + x * (one.col - zero.col - 1)};
}

static void click(Tty *tty, VTermPos position) {
  tty_mouse(tty, 0, position, false);
  tty_mouse(tty, 0, position, true);
}

TEST(a_game_is_won_with_keys) {
  g_autoptr(Tty) tty = tty_start("2");
  assert_shows(tty, "", "Enter picks up a peg");
  assert_shows(tty, "\r", "(0,0) is picked up");
  assert_contains(tty_text(tty), "Esc put back");
  assert_shows(tty, KEY_LEFT, "nothing to jump over at (-1,0)");
  assert_shows(tty, "\r" KEY_RIGHT, "3 pegs");
  assert_shows(tty, "hhk\rl", "(0,1) jumped over (1,1) to (2,1): B -1, C -1, A +1.");
  assert_shows(tty, "\t\r" KEY_UP, "You win! One peg is left, at (2,2).");
  assert_shows(tty, "uu", "3 pegs");
  assert_shows(tty, "r", "2 pegs");
  tty_send(tty, "q");
  g_assert_cmpint(tty_finish(tty), ==, 0);
  g_assert_true(tty_is_restored(tty));
}

TEST(hints_lead_to_a_win) {
  g_autoptr(Tty) tty = tty_start("5");
  assert_shows(tty, ":2,1 2,-1\r", "24 pegs");
  for (int pegs = 23; pegs >= 1; pegs--) {
    g_autofree char *count = g_strdup_printf(" %d peg", pegs);
    assert_shows(tty, "H", "Hint: ");
    assert_shows(tty, " ", count);
    assert_hides(tty, "", "Hint: ");
  }
  assert_shows(tty, "", "You win!");
}

TEST(the_mouse_clicks_drags_and_scrolls) {
  g_autoptr(Tty) tty = tty_start("5");
  assert_shows(tty, "", "q quit");
  click(tty, square_at(tty, 1, 1));
  assert_shows(tty, "", "(1,1) is picked up");
  click(tty, square_at(tty, -1, 1));
  assert_shows(tty, "", "(1,1) jumped over (0,1) to (-1,1)");
  tty_mouse(tty, 0, square_at(tty, 3, 3), false);
  tty_mouse(tty, 32, square_at(tty, 3, 4), false);
  tty_mouse(tty, 0, square_at(tty, 3, 5), true);
  assert_shows(tty, "", "23 pegs");
  click(tty, tty_find(tty, "undo"));
  assert_shows(tty, "", "24 pegs");
  assert_lacks(tty_text(tty), "▼");
  for (int notch = 0; notch < 4; notch++)
    tty_mouse(tty, 64, (VTermPos){5, 5}, false);
  assert_shows(tty, "", "▼");
  assert_hides(tty, "f", "▼");
}

TEST(the_prompt_edits_completes_and_remembers) {
  g_autoptr(Tty) tty = tty_start("4");
  assert_shows(tty, ":new engl\t\r", "32 pegs");
  assert_shows(tty, ":colou\t", "colouring  colours");
  assert_shows(tty, "", ":colour");
  assert_hides(tty, "\033", ":colou");
  assert_shows(tty, ":ew 7" KEY_LEFT KEY_LEFT KEY_LEFT KEY_LEFT "n\r", "49 pegs");
  assert_shows(tty, ":title Café 日本\r", "Café 日本");
  assert_shows(tty, "\033[200~0,1 0,-1 q\033[201~", ":0,1 0,-1 q");
  assert_shows(tty, "\177\r", "48 pegs");
  assert_shows(tty, "\033[1;5Q:bogus\r", "unknown command \"bogus\"");
  tty_send(tty, "q");
  g_assert_cmpint(tty_finish(tty), ==, 0);
  g_autoptr(Tty) later = tty_start("4");
  assert_shows(later, "", "16 pegs");
  assert_shows(later, ":" KEY_UP KEY_UP, ":0,1 0,-1");
}

TEST(two_copies_both_add_to_the_history) {
  g_autoptr(Tty) first = tty_start("4"), second = tty_start("4");
  assert_shows(first, "", "q quit");
  assert_shows(second, "", "q quit");
  assert_shows(first, ":new 5\r", "25 pegs");
  assert_shows(second, ":new 6\r", "36 pegs");
  assert_shows(first, ":new 7\r", "49 pegs");
  g_autoptr(Tty) later = tty_start("4");
  assert_shows(later, "", "q quit");
  assert_shows(later, ":" KEY_UP, ":new 7");
  assert_shows(later, KEY_UP, ":new 6");
  assert_shows(later, KEY_UP, ":new 5");
}

TEST(vi_mode_survives_its_known_traps) {
  write_file(".editrc", "bind -v\n");
  g_autoptr(Tty) tty = tty_start("4");
  assert_shows(tty, ":\033$C\033.vinew 5\r", "25 pegs");
  assert_shows(tty, ":abc", ":abc");
  assert_hides(tty, "\033\033", ":abc");
}

TEST(the_construction_steps_and_autoplays) {
  g_autoptr(Tty) tty = tty_start("demo 8");
  assert_shows(tty, "", "▶  Left strip 3×8");
  assert_shows(tty, "", "Why triple 1 can go");
  assert_shows(tty, " ", "Jump 2 of 3");
  assert_shows(tty, "ts", "▶  Bottom strip 5×3");
  assert_shows(tty, "\177", "jump 23/63");
  assert_shows(tty, ">>>>a", "You win! One peg is left, at (5,5).");
  g_autoptr(Tty) impossible = tty_start("demo 6");
  assert_shows(impossible, "", "3 divides a side");
  assert_shows(impossible, ":goto end\r", "No jump is left, and 2 pegs remain.");
}

TEST(zoom_runs_from_the_overview_to_the_projector) {
  g_autoptr(Tty) tty = tty_start("10000");
  assert_shows(tty, "", "100000000 pegs");
  assert_shows(tty, "", "▲");
  assert_hides(tty, "f", "▲");
  assert_shows(tty, "", "\n10000 ");
  assert_shows(tty, "\r", "▲");
  assert_shows(tty, ":new 3\rP", "P: usual view");
  assert_hides(tty, "", "q quit");
  assert_shows(tty, "", " ODD ");
}

TEST(any_size_works_and_quit_always_does) {
  g_autoptr(Tty) tty = tty_start("5");
  assert_shows(tty, ":new", "25 pegs");
  static const int sizes[][2] = {{1, 1}, {2, 2}, {20, 5}, {250, 70}, {40, 12}};
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    tty_resize(tty, sizes[i][0], sizes[i][1]);
    tty_read(tty, 1000);
  }
  assert_shows(tty, " 4\r", "A 6 even  B 5 ODD  C 5 ODD");
  tty_resize(tty, 1, 1);
  tty_send(tty, "?qq");
  g_assert_cmpint(tty_finish(tty), ==, 0);
}

static VTermScreenCell first_peg(const char *settings, const char *arguments) {
  g_autoptr(Tty) tty = tty_start_with(settings, arguments, 80, 24);
  assert_shows(tty, "", "q quit");
  VTermScreenCell cell = tty_cell(tty, tty_find(tty, "B) (C)"));
  g_assert_cmpuint(cell.chars[0], ==, 'B');
  g_assert_true(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
  if (strstr(settings, "=C") || strstr(settings, "vt100") || strstr(arguments, "ascii"))
    g_assert_true(g_str_is_ascii(tty->received->str));
  return cell;
}

TEST(colours_suit_the_terminal) {
  g_autoptr(Tty) tty = tty_start("5");
  assert_shows(tty, "", "q quit");
  g_assert_cmpint(tty_cell(tty, square_at(tty, -2, 0)).bg.indexed.idx, ==, 216);
  g_assert_cmpint(first_peg("TERM=xterm LC_ALL=C", "7").fg.indexed.idx, ==, 1);
  g_assert_cmpint(first_peg("NO_COLOR=1", "7 --color=always --ascii").fg.indexed.idx, ==, 166);
  VTermScreenCell plain[] = {first_peg("NO_COLOR=1", "7"), first_peg("", "7 --color=never"),
                             first_peg("TERM=vt100", "7")};
  for (size_t i = 0; i < G_N_ELEMENTS(plain); i++)
    g_assert_true(VTERM_COLOR_IS_DEFAULT_FG(&plain[i].fg));
}

TEST(an_unusable_terminal_points_to_the_shell) {
  static const char *const terminals[] = {"TERM=dumb", "TERM=", "TERM=no-such"};
  for (size_t i = 0; i < G_N_ELEMENTS(terminals); i++) {
    /* ncurses leaks when it does not know the terminal. */
    g_autofree char *settings = g_strconcat("ASAN_OPTIONS=detect_leaks=0 ", terminals[i], NULL);
    g_autoptr(Tty) tty = tty_start_with(settings, "4", 200, 24);
    g_assert_cmpint(tty_finish(tty), ==, 2);
    assert_contains(tty->received->str, "lastpeg shell");
  }
}

TEST(the_game_may_come_through_a_pipe) {
  write_file("game", "oo.o");
  g_autoptr(Tty) tty = tty_start("- < game");
  assert_shows(tty, "x", "2 pegs");
}

TEST(the_menu_reaches_puzzles_and_the_start_up_file_rebinds_keys) {
  write_file("config/lastpeg/config", "bind Z random\nnew 9\ncolours off\n");
  g_autoptr(Tty) tty = tty_start("");
  assert_shows(tty, "", "lastpeg/config:2: ");
  assert_shows(tty, "Z", "15 pegs");
  assert_shows(tty, "mjj\r", "The hook");
  assert_shows(tty, KEY_DOWN "\r", "jump 0   4 pegs");
  assert_shows(tty, "", "q quit");
  assert_lacks(tty_text(tty), "A last peg");
  assert_shows(tty, "?", "first, last position");
}

TEST(every_lesson_runs_both_ways_on_two_keys) {
  for (const DataFile *file = DATA_FILES; file->name; file++) {
    if (!g_str_equal(file->folder, "lessons"))
      continue;
    g_autofree char *arguments = g_strconcat("lesson ", file->name, NULL);
    g_autoptr(Tty) tty = tty_start(arguments);
    assert_shows(tty, "", "PageDown next");
    const char *first = strstr(tty_text(tty), "  1/");
    int steps = first ? (int)g_ascii_strtoll(first + 4, NULL, 10) : 0;
    g_assert_cmpint(steps, >=, 4);
    for (int turn = 1; turn <= 2 * (steps - 1); turn++) {
      g_autofree char *place =
          g_strdup_printf("  %d/%d ", turn < steps ? turn + 1 : 2 * steps - 1 - turn, steps);
      assert_shows(tty, turn < steps ? ":next 1\r" : ":previous 1\r", place);
    }
    assert_shows(tty, KEY_PAGE_UP, "This is the first step");
  }
}

TEST(side_games_take_keys_and_clicks) {
  static const char *const games[][3] = {{"nim", "\r", "The computer took"},
                                         {"subtract", KEY_LEFT "\r", "You took 1"},
                                         {"historic", "sb", "The big set {1, 4, 6}"},
                                         {"coprime", KEY_UP KEY_LEFT, "Back to (3,5)"},
                                         {"vieta", "a8\r", "from 112 to 8"},
                                         {"vieta-three", "\r", "does not divide"},
                                         {"sylvester", "\r" KEY_UP "\rn", "Find a closer pair"},
                                         {"shooting", "xi", "Idea: on"},
                                         {"average", "\r", "is positive"}};
  for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(Tty) tty = tty_start(games[i][0]);
    assert_shows(tty, "", "move 0");
    assert_shows(tty, games[i][1], games[i][2]);
  }
  g_autoptr(Tty) tty = tty_start("vieta");
  assert_shows(tty, "", "q quit");
  click(tty, tty_find(tty, "  b  "));
  assert_shows(tty, "", "What else can b be?");
  assert_shows(tty, "418\r", "from 30 to 418");
}

TEST(the_shell_has_line_editing_on_a_terminal) {
  g_autoptr(Tty) tty = tty_start("shell 4");
  assert_shows(tty, "", "lastpeg> ");
  assert_shows(tty, "nonsense", "nonsense");
  assert_shows(tty, "\003", "\nlastpeg>   ");
  assert_shows(tty, "0,1 0,-1\rsta\t\r", "pegs: 15");
  assert_shows(tty, "undo\r\033[A\033[A\r", "pegs: 16");
  assert_shows(tty, "title last\rredo\r", "lastpeg> redo");
  while (tty_read(tty, 200)) {
  }
  tty_send(tty, "\004");
  g_assert_cmpint(tty_finish(tty), ==, 0);
  g_autoptr(Tty) resumed = tty_start("");
  assert_shows(resumed, "", "15 pegs");
}

TEST(random_bytes_break_nothing) {
  g_autoptr(GRand) random = g_rand_new_with_seed(13);
  write_file("config/lastpeg/config", "bind q\nbind m\n");
  g_autoptr(Tty) tty = tty_start("5");
  assert_shows(tty, "", "25 pegs");
  for (int round = 0; round < 30; round++) {
    char bytes[200] = {0};
    for (size_t i = 0; i + 1 < sizeof bytes; i++) {
      int byte = g_rand_int_range(random, 1, 256);
      bytes[i] = (char)(strchr("\003\032\034", byte) ? '\033' : byte % 16 == 0 ? '[' : byte);
    }
    tty_send(tty, bytes);
    tty_resize(tty, g_rand_int_range(random, 1, 120), g_rand_int_range(random, 1, 40));
    tty_read(tty, 20);
  }
  kill(tty->pid, SIGTERM);
  g_assert_cmpint(tty_finish(tty), ==, 128 + SIGTERM);
}
