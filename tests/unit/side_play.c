/* Playing the side games: what they ask of the player, their wins and their new deals. */
#include "games/side/kinds.h"
#include "games/side/sylvester/rules.h"
#include "support/side.h"

TEST(distances_too_near_for_doubles_are_compared_exactly) {
  g_auto(Points) points = {0};
  g_assert_true(points_read("0,0 1000000000000000000,0 5,999999999999999999 7,1000000000000000000",
                            "", &points, NULL));
  Pair lower = {2, {0, 1}}, higher = {3, {0, 1}};
  g_assert_true(pair_is_closer(&points, lower, higher));
  g_assert_false(pair_is_closer(&points, higher, lower));
  g_assert_false(pair_is_closer(&points, lower, lower));
}

TEST(a_closer_pair_is_chosen_by_its_three_points) {
  g_autoptr(Session) session = seeded_shell();
  obey(session, "new sylvester 0,0 3,0 8,0 1,4\npair (1,4) with (0,0) (8,0)");
  assert_contains(obey(session, "pick (8,0)\npick (0,0)\npick (1,4)"),
                  "7.76 apart, which is no closer than 4");
  obey(session, "pick (3,0)\npick (1,4)\npick (8,0)");
  g_assert_cmpstr(fact(session, "distance"), ==, "2.48");
}

TEST(the_player_must_point_at_the_closest_pair) {
  g_autoptr(Session) session = seeded_shell();
  assert_contains(obey(session, "new shooting 0,0 2,0 6,0 8,1 6,4\ncursor (6,0)\nclosest"),
                  "two others stand closer");
  obey(session, "cursor (2,0)\nclosest");
  assert_contains(obey(session, "cursor (8,1)\nclosest"), "Solved:");
  g_assert_cmpstr(fact(session, "state"), ==, "proved");
}

TEST(a_flip_must_name_the_other_root_and_hints_descend_from_anywhere) {
  g_autoptr(Session) session = seeded_shell();
  const char *refusal = obey(session, "new vieta 112 30\nflip a to 9");
  assert_contains(refusal, "the quotient is not 4");
  g_assert_null(strchr(refusal, '8'));
  assert_contains(obey(session, "flip a to 8\nflip b to 2\nflip a to 0"), "Solved:");
  assert_contains(obey(session, "show"), "with a + b least");
  assert_contains(obey(session, "new vieta 8 2\nflip a"), "Solved with help");
  obey(session, "new vieta 240 27\nflip b\nflip a\nundo");
  g_assert_true(follow_hints(session));
}

TEST(the_hunt_goes_from_finding_to_guessing_to_descending) {
  g_autoptr(Session) session = seeded_shell();
  assert_contains(obey(session, "new vieta-three\nfind (3,2)"), "6 does not divide 14");
  assert_contains(obey(session, "guess 3"), "first find all 4");
  assert_contains(obey(session, "find (2,5)\nfind (5,2)"), "mirror image");
  assert_contains(obey(session, "find (1,1)\nfind (2,1)\nfind (13,5)\nflip a to 2"), "first guess");
  obey(session, "guess 3 4\nflip a to 2\nflip b to 1\nflip a to 1");
  g_autofree char *reply = session_take_reply(session);
  assert_contains(reply, "your guess was wrong");
  g_assert_true(is_won(session));
}

TEST(the_plane_is_refuted_only_at_the_right_squares) {
  g_autoptr(Session) session = seeded_shell();
  assert_contains(obey(session, "new average\nobject (-99,0)"), "1 is positive");
  assert_contains(obey(session, "object (-100,7)\nleast (0,3)"), "6 forces nothing");
  assert_contains(obey(session, "least (-1,-1)\nspread (0,-1)"), "not known to be the least");
  obey(session, "spread (-1,-1)\nspread (-1,-2)\nspread (-2,-2)\nundo");
  g_assert_false(is_won(session));
  g_assert_true(follow_hints(session));
}

/* ALL OF THEM */

TEST(autoplay_does_not_replay_a_mistake) {
  static const char *const MISTAKES[] = {
      "new historic 2 3\nbig 0\nbig 1\ngoto start", "new vieta 30 8\nflip b\nundo",
      "new vieta 8 2\nflip a\nflip a\ngoto start", "new coprime 5 3\nup\nup\nrestart"};
  for (size_t i = 0; i < G_N_ELEMENTS(MISTAKES); i++) {
    g_autoptr(Session) session = seeded_shell();
    obey(session, MISTAKES[i]);
    obey(session, "autoplay");
    g_assert_true(is_won(session));
  }
}

TEST(a_player_who_makes_the_computers_move_keeps_that_side) {
  g_autoptr(Session) session = seeded_shell();
  obey(session, "computer first\nnew nim 3 5 7\nundo\ntake 2 from 1");
  g_autofree char *reply = session_take_reply(session);
  assert_contains(reply, "You took 2 from heap 1. The computer took");
}

TEST(every_deal_is_fresh_and_can_be_won_and_wins_are_counted) {
  enum { DEALS = 12 };
  for (const GameKind *const *kind = CATALOGUE.kinds; *kind; kind++) {
    if (!(*kind)->start)
      continue;
    g_autoptr(Session) session = seeded_shell();
    obey_formatted(session, "new %s", *kind == &AVERAGE_ON_TORUS ? "average 3" : (*kind)->example);
    g_autoptr(GHashTable) starts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int deal = 0; deal < (*kind == &AVERAGE_ON_TORUS ? 3 : DEALS); deal++) {
      const char *before = g_strdup(session->game->start);
      g_hash_table_add(starts, (char *)before);
      g_assert_true(session->game->kind == *kind);
      g_assert_true(follow_hints(session));
      obey(session, "another");
      g_assert_cmpstr(session->game->start, !=, before);
    }
    g_autofree char *note = g_strdup_printf("(%u won)", g_hash_table_size(starts));
    assert_contains(obey(session, "menu problems"), note);
  }
}

TEST(a_deal_is_harder_only_after_a_win) {
  g_autoptr(Session) session = seeded_shell();
  obey(session, "new shooting\nanother");
  g_assert_cmpstr(fact(session, "people"), ==, "4");
  follow_hints(session);
  obey(session, "another");
  g_assert_cmpstr(fact(session, "people"), ==, "5");
}

TEST(a_loss_or_a_game_of_two_people_is_no_win) {
  g_autoptr(Session) session = seeded_shell();
  obey(session, "new nim 1 1\ntake 1 from 1");
  g_assert_false(is_won(session));
  obey(session, "computer off\nnew nim 2\ntake 2 from 1");
  g_assert_false(is_won(session));
  obey(session, "computer first\nnew nim 1 1\ntake 1 from 2");
  g_assert_true(is_won(session));
}

TEST(each_game_opens_its_lesson_and_has_a_picture) {
  for (const GameKind *const *kind = CATALOGUE.kinds; *kind; kind++) {
    if (!(*kind)->start)
      continue;
    g_autoptr(Session) session = seeded_shell();
    assert_contains(obey_formatted(session, "new %s\nshow", (*kind)->example),
                    "explain opens the lesson");
    obey(session, "export svg --force --paper a4 picture.svg");
    g_autofree char *picture = read_file("picture.svg");
    assert_contains(picture, (*kind)->title);
    obey(session, "explain");
    g_assert_nonnull(session->lesson);
    g_assert_cmpstr(session->game->kind->name, ==, (*kind)->name);
  }
}

TEST(a_file_that_starts_average_alone_is_on_the_torus) {
  g_autoptr(Game) game = read_game("lastpeg 1\nstart average\nset (1,1) to 9\n", NULL);
  g_assert_true(game && game->kind == &AVERAGE_ON_TORUS);
}

TEST(soaking_another_number_of_people_is_no_win) {
  g_autoptr(Session) session = seeded_shell();
  obey(session, "new shooting 0,0 1,0 3,0\ndrop (0,0)");
  g_assert_cmpstr(fact(session, "dry"), ==, "0");
  g_assert_false(is_won(session));
  obey(session, "undo\nadd (4,0)");
  g_assert_cmpstr(fact(session, "dry"), ==, "0");
  g_assert_false(is_won(session));
}

TEST(a_win_with_the_idea_shown_is_a_win_with_help) {
  g_autoptr(Session) session = seeded_shell();
  assert_contains(obey(session, "new vieta 8 2\nflip a to 0"), "Solved:");
  assert_contains(obey(session, "new vieta 27 3\nidea on\nflip a to 0"), "Solved with help");
}

TEST(vieta_deals_another_chain) {
  g_autoptr(Session) session = seeded_shell();
  obey(session, "new vieta");
  for (int deal = 0; deal < 20; deal++) {
    g_autofree char *before = g_strdup(fact(session, "k"));
    obey(session, "another");
    g_assert_cmpstr(fact(session, "k"), !=, before);
  }
}

TEST(a_fresh_hunt_has_another_equation_and_more_to_find_after_a_win) {
  g_autoptr(Session) session = seeded_shell();
  obey(session, "new vieta-three");
  follow_hints(session);
  obey(session, "another");
  g_assert_cmpstr(fact(session, "solutions"), ==, "5");
  for (int deal = 0; deal < 20; deal++) {
    g_autofree char *before = g_strdup(session->game->name);
    obey(session, "another");
    g_assert_cmpstr(session->game->name, !=, before);
  }
}

TEST(a_guess_must_name_every_quotient) {
  g_autoptr(Session) session = seeded_shell();
  obey(session, "new vieta-three hunt 7 3\nfind (1,1)\nfind (2,1)\nfind (4,1)\nfind (7,2)");
  obey(session, "guess 4\nflip a to 1");
  g_autofree char *wrong = core_narration(session);
  assert_contains(wrong, "wrong: k is always 4 or 5");
  assert_contains(obey(session, "show"), "(1,1), with k = 5; (2,1), with k = 4.");
  obey(session, "undo 2\nguess 5 4\nflip a to 1");
  g_autofree char *right = core_narration(session);
  assert_contains(right, "guess was right");
}

TEST(the_hunt_does_not_give_k_away_before_the_guess) {
  g_autoptr(Session) session = seeded_shell();
  assert_contains(obey(session, "new vieta-three\nroot a"), "first find all 4");
  assert_contains(obey(session, "new vieta-three hunt 2\nfind (1,1)\nfind (2,1)\nroot a"),
                  "first guess");
  assert_contains(obey(session, "guess 3\nroot a"), "k = 3");
}

TEST(every_hunt_has_a_descent) {
  g_autoptr(Session) session = seeded_shell();
  assert_contains(obey(session, "new vieta-three hunt 2 4"), "too small");
  obey(session,
       "new vieta-three hunt 3 5\nfind (1,1)\nfind (2,1)\nfind (3,1)\nfind (3,2)\nguess 3");
  g_assert_cmpstr(fact(session, "state"), ==, "playing");
}

TEST(a_hint_names_its_move_as_a_player_would_type_it) {
  g_autoptr(Session) session = seeded_shell();
  assert_contains(obey(session, "new sylvester\nhint"), "Hint: pair (0,4) with (0,0) (3,0).");
  assert_contains(obey(session, "new shooting 0,0 5,0 6,0\nhint"), "Hint: closest (5,0).");
}

TEST(the_opening_words_leave_the_offer_of_the_lesson_in_sight) {
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  session_resize(session, 80, 24);
  for (const GameKind *const *kind = CATALOGUE.kinds; *kind; kind++)
    for (int deal = 0; (*kind)->start && deal < 2; deal++) {
      if (deal)
        obey(session, "solve\ngoto end\nanother");
      else
        obey_formatted(session, "new %s", (*kind)->example);
      g_autoptr(Canvas) canvas = session_frame(session);
      g_autofree char *text = canvas_to_text(canvas);
      assert_contains(text, "L opens the lesson");
    }
}

TEST(leaving_the_lesson_of_a_game_goes_back_to_that_game) {
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  obey(session, "new vieta\nflip a to 8\nexplain\nflip a\ncancel\nnext 1");
  g_assert_cmpstr(fact(session, "a"), ==, "1560");
  obey(session, "leave");
  g_assert_cmpstr(fact(session, "a"), ==, "8");
  obey(session, "undo\nlesson vieta\ncontents 1\nleave");
  g_assert_cmpstr(fact(session, "a"), ==, "240");
}

TEST(nims_idea_has_every_heap_of_the_largest_deal_on_a_small_screen) {
  g_autoptr(Session) session = session_new(&CATALOGUE, ON_SCREEN);
  session_resize(session, 80, 24);
  obey(session, "new nim 1 2 3 4 5 6\nidea on");
  g_autoptr(Canvas) canvas = session_frame(session);
  g_autofree char *text = canvas_to_text(canvas);
  assert_contains(text, "heap 6  1 1 0");
  assert_contains(text, "heap 1  0 0 1");
  assert_contains(text, "in one heap.");
}
