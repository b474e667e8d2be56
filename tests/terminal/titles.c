/* Text in any script, on the screen and on paper. */
#include "support/check.h"
#include "support/tty.h"

static void write_game(const char *title) {
  g_autofree char *game = g_strdup_printf("title %s\nstart 5\n", title);
  write_file("game.pegs", game);
}

TEST(combining_marks_stay_on_their_letters) {
  static const char *const titles[] = {
      "ที่นี่", "नमस्ते", "مَرْحَبًا", "שָׁלוֹם", "q\u0323\u0307x\u0302\u0301", "棋\u0301"};
  for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
    write_game(titles[i]);
    g_autoptr(Tty) tty = tty_start("game.pegs");
    g_autofree char *composed = g_utf8_normalize(titles[i], -1, G_NORMALIZE_NFC);
    g_autofree char *header = g_strdup_printf("lastpeg  %s ", composed);
    assert_shows(tty, "", header);
    assert_shows(tty, ":title plain\r", "lastpeg  plain ");
  }
}

TEST(a_cut_title_ends_in_a_whole_character) {
  GString *title = g_string_new("");
  for (int i = 0; i < 40; i++)
    g_string_append(title, "棋");
  write_game(title->str);
  g_string_free(title, true);
  for (int width = 60; width <= 61; width++) {
    g_autoptr(Tty) tty = tty_start_with("", "game.pegs", width, 24);
    assert_shows(tty, "", "q quit");
    assert_contains(tty_text(tty), "棋棋  ");
  }
}

TEST(marks_leave_no_question_marks_where_they_cannot_be_shown) {
  write_game("Cafe\u0301 q\u0307.");
  assert_script("lastpeg export game.pegs --format tikz", 0, "Café q.");
  g_autoptr(Tty) tty = tty_start("game.pegs --ascii");
  assert_shows(tty, "", "lastpeg  Cafe q.");
}

TEST(a_title_brings_nothing_into_svg_that_xml_forbids) {
  write_game("<\xef\xbf\xbe \xef\xbf\xbf \001&");
  assert_script("lastpeg export game.pegs --format svg", 0, "&lt;? ? ?&amp;");
}
