/* The side games from the middle: their hints, their answers and their new deals. */
#include "game/digest.h"
#include "games/side/historic/search.h"
#include "games/side/kinds.h"
#include "games/side/sylvester/rules.h"
#include "support/play.h"

#include <stdlib.h>

static Session *shell(void) {
  Session *session = session_new(&CATALOGUE, IN_SHELL);
  g_rand_set_seed(session->random, 1);
  return session;
}

G_GNUC_PRINTF(2, 3) static const char *run(Session *session, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *lines = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return obey(session, lines);
}

static char *answer_in(const Session *session) {
  GString *out = g_string_new("");
  g_assert_true(session->game->kind->answer(session->game->state, out, NULL));
  return g_string_free(out, false);
}

static bool is_won(const Session *session) {
  g_auto(Digest) digest = digest_of(session->game);
  return digest.outcome == OUTCOME_WON;
}

/* Returns whether they lead to a win. */
static bool follow_hints(Session *session) {
  enum { MOST_HINTS = 300 };
  for (int hints = 0; strstr(obey(session, "hint"), "Hint: "); hints++) {
    g_assert_cmpint(hints, <, MOST_HINTS);
    if (hints == MOST_HINTS)
      break;
    obey(session, "step");
  }
  return is_won(session);
}

static int pick(GRand *random, int least, int most) {
  return g_rand_int_range(random, least, most + 1);
}

/* HISTORIC SETS */

enum { MOST_COVERED = 100 };

static bool can_cover(bool *covered, int a, int b, int least, int goal) {
  while (covered[least])
    least++;
  if (least >= goal)
    return true;
  for (int shape = 0; shape < 2; shape++) {
    int middle = least + (shape ? b : a);
    if (covered[middle] || covered[least + a + b])
      continue;
    covered[least] = covered[middle] = covered[least + a + b] = true;
    bool can = can_cover(covered, a, b, least, goal);
    covered[least] = covered[middle] = covered[least + a + b] = false;
    if (can)
      return true;
  }
  return false;
}

static void assert_is_covering(char *answer, int a, int b, int goal, const Historic *laid) {
  int covers[MOST_COVERED] = {0};
  for (char *at = strchr(answer, '\n'); at[1];) {
    long x = strtol(at, &at, 10);
    long y = strtol(at, &at, 10);
    long z = strtol(at, &at, 10);
    g_assert_true(z - x == a + b && (y - x == a || y - x == b));
    const Set *own = historic_set_over(laid, x);
    g_assert_true(own ? own->least == x && historic_member(laid, *own, MIDDLE_MEMBER) == y
                      : !historic_set_over(laid, y) && !historic_set_over(laid, z));
    covers[x]++;
    covers[y]++;
    covers[z]++;
  }
  for (int number = 0; number < MOST_COVERED; number++)
    g_assert_true(covers[number] == 1 || (number >= goal && !covers[number]));
}

TEST(historic_advice_matches_brute_force_after_any_sets) {
  enum { CASES = 400 };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(Session) session = shell();
  int winnable = 0;
  for (int i = 0; i < CASES; i++) {
    int a = pick(random, 1, 5), b = a + pick(random, 1, 4), goal = pick(random, 15, 45);
    run(session, "new historic %d %d %d", a, b, goal);
    for (int sets = pick(random, 1, 4); sets > 0; sets--)
      run(session, "%s %d", pick(random, 0, 1) ? "small" : "big", pick(random, 0, goal + 5));
    if (i % 3 == 0)
      obey(session, "small\nsmall\nundo");
    const Historic *historic = session->game->state;
    bool covered[MOST_COVERED];
    for (int number = 0; number < MOST_COVERED; number++)
      covered[number] = historic_set_over(historic, number);
    bool can = can_cover(covered, a, b, 0, goal);
    g_autofree char *answer = answer_in(session);
    assert_contains(answer, can ? "answer: covered" : "answer: stuck");
    if (can)
      assert_is_covering(answer, a, b, goal, historic);
    g_assert_cmpint(follow_hints(session), ==, can);
    winnable += can;
  }
  g_assert_cmpint(winnable, >, CASES / 10);
  g_assert_cmpint(winnable, <, CASES * 9 / 10);
}

TEST(historic_sets_with_wide_gaps_are_decided) {
  g_autoptr(Session) session = shell();
  obey(session, "new historic 1776 2001\nsmall 5000\nbig 3000");
  g_autoptr(GArray) sets = g_array_new(false, false, sizeof(Set));
  g_assert_cmpint(historic_search(session->game->state, 100000, sets), !=, COVERING_TOO_HARD);
}

/* THE OTHERS */

static bool can_reach(Point from, Point target, int steps, int *steps_taken) {
  if (from.x > target.x || from.y > target.y)
    return false;
  *steps_taken = steps;
  return point_equal(from, target) ||
         can_reach((Point){from.x + from.y, from.y}, target, steps + 1, steps_taken) ||
         can_reach((Point){from.x, from.x + from.y}, target, steps + 1, steps_taken);
}

TEST(coprime_advice_matches_a_forward_search_from_any_point) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(Session) session = shell();
  for (int i = 0; i < 300; i++) {
    Point target = {pick(random, 1, 15), pick(random, 1, 15)}, at = {1, 1};
    run(session, "new coprime %d %d\nleft", (int)target.x, (int)target.y);
    for (int steps = pick(random, 0, 3); steps > 0; steps--) {
      bool goes_up = pick(random, 0, 1);
      obey(session, goes_up ? "up" : "right");
      at = goes_up ? (Point){at.x, at.x + at.y} : (Point){at.x + at.y, at.y};
    }
    int steps;
    bool can = can_reach(at, target, 0, &steps);
    g_autofree char *answer = answer_in(session);
    g_autofree char *expected =
        can ? g_strdup_printf("in %d step%s\n", steps, steps == 1 ? "" : "s")
            : g_strdup("unreachable");
    assert_contains(answer, expected);
    follow_hints(session);
    g_assert_cmpint(g_str_equal(fact(session, "state"), "won"), ==, can);
  }
}

static bool mover_wins_nim(int *heaps, int count) {
  for (int heap = 0; heap < count; heap++)
    for (int take = 1; take <= heaps[heap]; take++) {
      heaps[heap] -= take;
      bool wins = !mover_wins_nim(heaps, count);
      heaps[heap] += take;
      if (wins)
        return true;
    }
  return false;
}

static bool mover_wins_subtraction(int heap) {
  return (heap >= 2 && !mover_wins_subtraction(heap - 2)) ||
         (heap >= 5 && !mover_wins_subtraction(heap - 5)) ||
         (heap >= 6 && !mover_wins_subtraction(heap - 6));
}

static void assert_winner(Session *session, bool first_wins) {
  g_autofree char *answer = answer_in(session);
  assert_contains(answer, first_wins ? "first player wins" : "second player wins");
  obey(session, "solve\ngoto end");
  g_assert_cmpstr(fact(session, "state"), ==,
                  first_wins ? "first player won" : "second player won");
}

TEST(games_for_two_match_brute_force_after_moves_and_undos) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(Session) session = shell();
  obey(session, "computer off");
  for (int i = 0; i < 60; i++) {
    int heaps[] = {pick(random, 2, 4), pick(random, 2, 5), pick(random, 1, 4)};
    run(session, "new nim %d %d %d\ntake 1 from 1\ntake 2 from 2\nundo", heaps[0], heaps[1],
        heaps[2]);
    heaps[0]--;
    assert_winner(session, !mover_wins_nim(heaps, G_N_ELEMENTS(heaps)));
    int heap = pick(random, 13, 40);
    run(session, "new subtract %d 2,5,6\ntake 5\nlabel\ntake 2\ntake 6\nundo", heap);
    assert_winner(session, mover_wins_subtraction(heap - 7));
  }
}

static char *scattered(int count, int side, GRand *random) {
  g_auto(Points) points = points_at_random(count, (Point){side, side}, random);
  return points_in_words(&points);
}

/* In whole numbers, with no library of the game's. */
static bool has_closer_pair(const Points *points, Pair pair) {
  Point p = point_at(points, pair.point), a = point_at(points, pair.line.first),
        b = point_at(points, pair.line.second);
  int64_t area = (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
  int64_t base = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
  int count = point_count(points);
  for (int i = 0; i < count * count * count; i++) {
    Point q = point_at(points, i % count), c = point_at(points, i / count % count),
          d = point_at(points, i / count / count);
    int64_t other_area = (d.x - c.x) * (q.y - c.y) - (d.y - c.y) * (q.x - c.x);
    int64_t other_base = (d.x - c.x) * (d.x - c.x) + (d.y - c.y) * (d.y - c.y);
    if (other_area && other_area * other_area * base < area * area * other_base)
      return true;
  }
  return false;
}

TEST(sylvesters_hints_end_at_a_closest_pair) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(Session) session = shell();
  for (int i = 0; i < 100; i++) {
    g_autofree char *points = scattered(pick(random, 7, 12), 5, random);
    run(session, "new sylvester %s\ncloser\nadd (%d,6)\ncloser\ncloser\nundo", points,
        pick(random, 0, 5));
    g_assert_true(follow_hints(session));
    const Sylvester *sylvester = session->game->state;
    g_assert_false(has_closer_pair(&sylvester->points, sylvester_descent(sylvester).pair));
  }
}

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
  g_autoptr(Session) session = shell();
  obey(session, "new sylvester 0,0 3,0 8,0 1,4\npair (1,4) with (0,0) (8,0)");
  assert_contains(obey(session, "pick (8,0)\npick (0,0)\npick (1,4)"),
                  "7.76 apart, which is no closer than 4");
  obey(session, "pick (3,0)\npick (1,4)\npick (8,0)");
  g_assert_cmpstr(fact(session, "distance"), ==, "2.48");
}

TEST(hints_soak_any_even_crowd_and_prove_any_odd_one) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(Session) session = shell();
  for (int i = 0; i < 100; i++) {
    int count = i % 25 ? pick(random, 2, 11) : 30 + i / 25;
    g_autofree char *people = scattered(count, i % 2 ? 6 : 20, random);
    run(session, "new shooting %s", people);
    g_assert_true(follow_hints(session));
    g_assert_cmpint(g_str_equal(fact(session, "dry"), "0"), ==, count % 2 == 0);
  }
}

TEST(the_player_must_point_at_the_closest_pair) {
  g_autoptr(Session) session = shell();
  assert_contains(obey(session, "new shooting 0,0 2,0 6,0 8,1 6,4\ncursor (6,0)\nclosest"),
                  "two others stand closer");
  obey(session, "cursor (2,0)\nclosest");
  assert_contains(obey(session, "cursor (8,1)\nclosest"), "Solved:");
}

TEST(a_flip_must_name_the_other_root_and_hints_descend_from_anywhere) {
  g_autoptr(Session) session = shell();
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
  g_autoptr(Session) session = shell();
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
  g_autoptr(Session) session = shell();
  assert_contains(obey(session, "new average\nobject (-99,0)"), "1 is positive");
  assert_contains(obey(session, "object (-100,7)\nleast (0,3)"), "6 forces nothing");
  assert_contains(obey(session, "least (-1,-1)\nspread (0,-1)"), "not known to be the least");
  obey(session, "spread (-1,-1)\nspread (-1,-2)\nspread (-2,-2)\nundo");
  g_assert_false(is_won(session));
  g_assert_true(follow_hints(session));
}

/* ALL OF THEM */

static void step_to_end_of_autoplay(Session *session) {
  obey(session, "autoplay");
  game_seek(session->game, game_length(session->game));
  game_refresh(session->game);
}

TEST(autoplay_does_not_replay_a_mistake) {
  static const char *const MISTAKES[] = {"new historic 2 3\nbig 0\nbig 1\ngoto start",
                                         "new vieta 30 8\nflip b\nundo",
                                         "new coprime 5 3\nup\nup\nrestart"};
  for (size_t i = 0; i < G_N_ELEMENTS(MISTAKES); i++) {
    g_autoptr(Session) session = shell();
    obey(session, MISTAKES[i]);
    step_to_end_of_autoplay(session);
    g_assert_true(is_won(session));
  }
}

TEST(a_player_who_makes_the_computers_move_keeps_that_side) {
  g_autoptr(Session) session = shell();
  obey(session, "computer first\nnew nim 3 5 7\nundo\ntake 2 from 1");
  g_autofree char *reply = session_take_reply(session);
  assert_contains(reply, "You took 2 from heap 1. The computer took");
}

TEST(every_deal_is_fresh_and_can_be_won_and_wins_are_counted) {
  enum { DEALS = 12 };
  for (const GameKind *const *kind = CATALOGUE.kinds; *kind; kind++) {
    if (!(*kind)->start)
      continue;
    g_autoptr(Session) session = shell();
    run(session, "new %s", *kind == &AVERAGE_ON_TORUS ? "average 3" : (*kind)->example);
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
  g_autoptr(Session) session = shell();
  obey(session, "new shooting\nanother");
  g_assert_cmpstr(fact(session, "people"), ==, "4");
  follow_hints(session);
  obey(session, "another");
  g_assert_cmpstr(fact(session, "people"), ==, "5");
}

TEST(a_loss_or_a_game_of_two_people_is_no_win) {
  g_autoptr(Session) session = shell();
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
    g_autoptr(Session) session = shell();
    assert_contains(run(session, "new %s\nshow", (*kind)->example), "explain opens the lesson");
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
  g_autoptr(Session) session = shell();
  obey(session, "new shooting 0,0 1,0 3,0\ndrop (0,0)");
  g_assert_cmpstr(fact(session, "dry"), ==, "0");
  g_assert_false(is_won(session));
  obey(session, "undo\nadd (4,0)");
  g_assert_cmpstr(fact(session, "dry"), ==, "0");
  g_assert_false(is_won(session));
}

TEST(a_win_with_the_idea_shown_is_a_win_with_help) {
  g_autoptr(Session) session = shell();
  assert_contains(obey(session, "new vieta 8 2\nflip a to 0"), "Solved:");
  assert_contains(obey(session, "new vieta 27 3\nidea on\nflip a to 0"), "Solved with help");
}

TEST(vieta_deals_another_chain) {
  g_autoptr(Session) session = shell();
  obey(session, "new vieta");
  for (int deal = 0; deal < 20; deal++) {
    g_autofree char *before = g_strdup(fact(session, "k"));
    obey(session, "another");
    g_assert_cmpstr(fact(session, "k"), !=, before);
  }
}
