/* What `save` may replace, what it keeps, and that whatever is written can be read. */
#include "support/play.h"

#include <unistd.h>

TEST(files_are_replaced_only_when_related_or_forced) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  write_file("notes.txt", "precious");
  write_file("life.rle", "x = 2, y = 1\n2o!");
  assert_contains(obey(session, "save notes.txt"), "exists; put --force");
  assert_contains(obey(session, "export svg notes.txt"), "exists; put --force");
  assert_contains(obey(session, "load life.rle\nsave life.rle"), "exists; put --force");
  assert_script("cat notes.txt life.rle", 0, "preciousx = 2");
  assert_contains(obey(session, "new 4\nsave today's game.pegs\nrandom\nsave today's game.pegs"),
                  "Wrote");
  assert_contains(obey(session, "new 5\nsave today's game.pegs"), "exists");
  assert_contains(obey(session, "load \"today's game.pegs\"\nrandom\nsave today's game.pegs"),
                  "Wrote");
  assert_contains(obey(session, "export text a.txt\nrandom\nexport text a.txt"), "Wrote");
  assert_contains(obey(session, "save --force notes.txt"), "Wrote");
  assert_contains(obey(session, "save missing/a.pegs"),
                  "missing/a.pegs: No such file or directory");
}

TEST(saving_respects_links_pipes_and_permissions) {
  assert_script("ln -s real link; echo save link | lastpeg shell 2 && test -L link && cat real", 0,
                "start 2");
  assert_script("chmod 600 real; echo 'save --force link' | lastpeg shell 3 && test -L link && "
                "ls -l real | cut -c1-10 && cat real",
                0, "-rw-------\nlastpeg 1\nstart 3");
  assert_script("printf 'random\\nsave link\\n' | lastpeg shell real", 0, "Wrote link");
  assert_script("mkfifo pipe; cat pipe > got & echo save pipe | lastpeg shell 2; wait; test -p "
                "pipe && cat got",
                0, "start 2");
  if (g_file_test("/dev/full", G_FILE_TEST_EXISTS))
    assert_script("echo save /dev/full | lastpeg shell", 1, "No space left");
}

TEST(a_file_that_has_changed_is_not_replaced) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  write_file("game.pegs", "start 4\n");
  obey(session, "load game.pegs\nrandom\nexport text picture.txt\nrandom");
  write_file("game.pegs", "start 5\n");
  write_file("picture.txt", "my own words");
  assert_contains(obey(session, "save game.pegs"), "has been changed by something else");
  assert_contains(obey(session, "export text picture.txt"), "has been changed by something else");
  assert_script("cat game.pegs picture.txt", 0, "start 5\nmy own words");
  assert_contains(obey(session, "save --force game.pegs"), "Wrote");
  assert_script("touch game.pegs; chmod 640 game.pegs", 0, "");
  assert_contains(obey(session, "random\nsave game.pegs"), "Wrote");
}

TEST(saving_keeps_the_mode_the_owner_and_hard_links) {
  assert_script(
      "echo start 3 > a; ln a b; printf 'random\\nsave a\\n' | (umask 077; lastpeg shell a) "
      "&& test a -ef b && lastpeg verify b",
      0, "jumps: 1");
  assert_script(
      "echo start 3 > c; chmod 664 c; printf 'random\\nsave c\\n' | (umask 077; lastpeg shell c) "
      "&& ls -l c",
      0, "-rw-rw-r--");
  if (geteuid() == 0)
    assert_script("chown 12:34 c; printf 'random\\nsave c\\n' | lastpeg shell c && ls -ln c", 0,
                  " 12 34 ");
}

TEST(a_save_that_fails_leaves_the_old_file_and_nothing_else) {
  assert_script("echo start 20 > a; ln a b; printf 'random 200\\nsave a\\n' | (ulimit -f 1; "
                "lastpeg shell a) 2>&1 | tail -1; "
                "ls -A; cat b",
                0, "a: File too large\na\nb\nstart 20\n");
}

TEST(comments_stay_with_their_moves) {
  static const char file[] = "lastpeg 1\n"
                             "title Notes\n"
                             "; my notes: lesson 3\n"
                             "start 5\n"
                             "place 1 at 2\n"
                             "; the opening\n"
                             "(0,1) -> (0,-1) ; the key move\n"
                             ";; then\n"
                             "(2,0) -> (0,0)\n"
                             "variation 2 from 1 at 1\n"
                             "; or else\n"
                             "(2,1) -> (0,1) ; weaker\n"
                             "; the end\n";
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  write_file("notes.pegs", file);
  obey(session, "load notes.pegs\nsave notes.pegs");
  g_autofree char *saved = read_file("notes.pegs");
  g_assert_cmpstr(saved, ==, file);

  obey(session, "(0,-1) -> (0,1) ; typed\ngoto 1\nsave notes.pegs");
  assert_script("cat notes.pegs", 0, "(2,0) -> (0,0)\n(0,-1) -> (0,1) ; typed\nvariation 2");
  g_autofree char *narration = core_narration(session);
  assert_contains(narration, "Note: the key move");
}

TEST(no_comment_is_dropped_wherever_it_stands) {
  g_autoptr(Game) game =
      read_game("; c1\nlastpeg 1 ; c2\ntitle T ; c3\n# c4 in words\n# c5 in words\n"
                "oo.o ; c6\n; c7\nplace 1 at 1 ; c8\n0,0 2,0 ; c9\n"
                "variation 2 from 1 at 0 ; cA\nbookmark 1 at 1 here ; cB\n; cC",
                NULL);
  g_autofree char *text = game_text(game);
  for (const char *mark = "123456789ABC"; *mark; mark++)
    assert_contains(text, ((char[]){' ', 'c', *mark, 0}));
  g_autoptr(Game) again = read_game(text, NULL);
  g_autofree char *text_again = game_text(again);
  g_assert_cmpstr(text_again, ==, text);
}

TEST(a_saved_bookmark_called_start_or_end_can_be_reached) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  write_file("old.pegs", "lastpeg 1\nstart 2\nplace 1 at 2\n(0,0) -> (2,0)\n(0,1) -> (2,1)\n"
                         "bookmark 1 at 1 end\nbookmark 1 at 1 start\n");
  obey(session, "load old.pegs\ngoto start");
  g_assert_cmpstr(fact(session, "jumps"), ==, "0");
  obey(session, "goto end (bookmark)");
  g_assert_cmpstr(fact(session, "jumps"), ==, "1");
}

TEST(a_construction_of_more_jumps_than_a_game_lists_opens_and_saves) {
  assert_script(
      "lastpeg construct 2240 > long; printf 'undo 7\\nsave again\\n' | lastpeg shell long > said; "
      "printf 'redo 2\\nstatus\\ngoto 3000000\\nstatus\\n' | lastpeg shell again | grep ^pegs",
      0, "pegs: 6\npegs: 2017600\n");
}

TEST(play_stops_at_the_limit_that_reading_has) {
  g_autoptr(Game) game = read_game("start 4", NULL);
  Move move = move_of((Jump){{0, 1}, {0, -1}});
  while (tree_size(game->tree) < GAME_MAX_SIZE)
    tree_append(game->tree, 0, &move);
  g_autoptr(GError) error = NULL;
  g_assert_false(game_play(game, &move, &error));
  assert_contains(error->message, "limit of 5000000");
}

TEST(a_lesson_keeps_the_game_in_hand_and_every_detour) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  write_file("my.lesson",
             "## One\n> colours off\n> new 3\n## Two\n> counts off\n## Three\n> new 2");
  obey(session, "new 7\nrandom 2\nlesson my.lesson\nrandom\nnext\nnext\nleave");
  g_assert_cmpstr(obey(session, "games"), ==,
                  "Earlier games\n  1  3×3 block, after 1 move  [resume 1]\n"
                  "  2  7×7 block, after 2 moves  [resume 2]\n");
  assert_lacks(obey(session, "delete 1"), "[resume 2]");
  obey(session, "resume 1");
  g_assert_cmpstr(fact(session, "pegs"), ==, "47");
}
