#include "games/side/shooting/nearest.h"
#include "support/play.h"

#include <stdio.h>
#include <stdlib.h>

/* What `lastpeg solve` would print, or the error. */
G_GNUC_PRINTF(1, 2) static char *answer_to(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *start = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autoptr(GError) error = NULL;
  g_autoptr(Game) game = CATALOGUE.open(start, NULL, READ_WHOLE, &error);
  if (game)
    game_refresh(game);
  GString *out = g_string_new("");
  if (!game || !game->kind->answer(game->state, out, &error))
    g_string_assign(out, error->message);
  return g_string_free(out, false);
}

#define assert_answer(part, ...)                                                                   \
  do {                                                                                             \
    g_autofree char *printed = answer_to(__VA_ARGS__);                                             \
    assert_contains(printed, part);                                                                \
  } while (0)

static const char *winner(bool mover_wins) {
  return mover_wins ? "answer: first player wins\n" : "answer: second player wins\n";
}

TEST(the_worked_examples_hold) {
  assert_answer(
      "first player wins\nxor: 1\ntake 1 from heap 1\ntake 1 from heap 2\ntake 1 from heap 3\n",
      "nim 3 5 7");
  assert_answer("second", "nim 1 2 3");
  assert_answer("second player wins\n100 is lost: every take leaves a heap that is won\nperiod: 7 "
                "from 0\nlost residues: 0 2\n",
                "subtract 100 [1,3,4]");
  assert_answer("answer: reachable in 3 steps\nright ; to (2,1)\nup ; to (2,3)\nright ; to (5,3)\n",
                "coprime 5 3");
  assert_answer("answer: k = 4\n(8,2)\n(2,0)\n", "vieta 8 2");
  assert_answer("answer: k = 3\n(5,2)\n(2,1)\n(1,1)\n", "vieta-three 5 2");
  assert_answer("answer: (5,0) stays dry\n", "shooting 0,0 1,0 5,0");
  assert_answer("answer: everyone is wet\n", "shooting 0,0 1,0 9,0 11,0");
  assert_answer("answer: all labels are equal\n", "average");
  assert_script(
      "lastpeg solve historic 2001 1776 4000 | awk 'NR == 1 || $2 - $1 == 2001' | head -2", 0,
      "answer: covered\n3552 5553 7329\n");
  assert_script("lastpeg solve sylvester -3,4 -1,4 0,-7", 0, "answer: (-3,4) (-1,4)\n");
}

TEST(numbers_reach_the_limit_and_are_refused_past_it) {
  assert_answer("reachable in 999999999999999999 steps", "coprime 1000000000000000000 1");
  assert_answer("first", "subtract 1000000000000000000 1,3,4");
  assert_answer("xor: 1\n", "nim 999999999999999999 999999999999999998");
  assert_answer("answer: k = 1000000000000\n", "vieta 1000000000000000000 1000000");
  assert_answer("answer: k = 1000000000000000000000000000000000000\n",
                "vieta 1000000000000000000 0");
  assert_answer("answer: k = 3\n", "vieta-three 679891637638612258 259695496911122585");
  assert_answer("not a solution", "vieta 999999999999999999 1000000");
  assert_answer("covered\n0 999999999999999999 1999999999999999999\n",
                "historic 1000000000000000000 999999999999999999 1");
  assert_answer(
      "answer: (0,0) (1000000000000000000,999999999999999999)",
      "sylvester 0,0 1000000000000000000,999999999999999999 999999999999999999,999999999999999998");
  assert_answer("limit of 10^18", "nim 1000000000000000001");
  assert_answer("limit of 100", "subtract 5 [101]");
  assert_answer("collinear", "sylvester 0,0 1,1 5,5");
  assert_answer("repeated", "sylvester 0,0 1,1 0,0 2,5");
  assert_answer("a tie: (0,0) is equally near (1,0) and (0,1)", "shooting 0,0 1,0 0,1");
  assert_answer("usage", "coprime 5");
}

TEST(nim_matches_brute_force) {
  enum { MOST = 8 };
  bool wins[MOST][MOST][MOST] = {0};
  for (int a = 0; a < MOST; a++)
    for (int b = 0; b < MOST; b++)
      for (int c = 0; c < MOST; c++) {
        for (int less = 0; less < MOST; less++)
          wins[a][b][c] |= (less < a && !wins[less][b][c]) || (less < b && !wins[a][less][c]) ||
                           (less < c && !wins[a][b][less]);
        assert_answer(winner(wins[a][b][c]), "nim %d %d %d", a, b, c);
      }
}

TEST(subtraction_matches_brute_force) {
  enum { HEAPS = 20000, TAKES = 4 };
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  for (int round = 0; round < 150; round++) {
    int largest = round % 2 ? 100 : 12;
    int heap = g_rand_int_range(random, 0, round % 3 ? HEAPS : 40);
    int takes[TAKES];
    for (int i = 0; i < TAKES; i++)
      takes[i] = g_rand_int_range(random, 1, largest + 1);
    bool wins[HEAPS] = {0};
    for (int size = 0; size <= heap; size++)
      for (int i = 0; i < TAKES; i++)
        wins[size] |= takes[i] <= size && !wins[size - takes[i]];
    assert_answer(winner(wins[heap]), "subtract %d [%d,%d,%d,%d]", heap, takes[0], takes[1],
                  takes[2], takes[3]);
  }
}

TEST(coprime_matches_a_forward_search) {
  enum { MOST = 30 };
  int steps[2 * MOST][2 * MOST] = {[1][1] = 1};
  for (int a = 1; a < MOST; a++)
    for (int b = 1; b < MOST; b++) {
      if (steps[a][b])
        steps[a + b][b] = steps[a][a + b] = steps[a][b] + 1;
      g_autofree char *expected = steps[a][b]
                                      ? g_strdup_printf("reachable in %d step", steps[a][b] - 1)
                                      : g_strdup("answer: unreachable");
      assert_answer(expected, "coprime %d %d", a, b);
    }
}

TEST(vieta_matches_plain_division) {
  for (int a = 1; a <= 120; a++)
    for (int b = 1; b <= 40; b++) {
      int squares = a * a + b * b;
      g_autofree char *k = g_strdup_printf("k = %d\n", squares / (a * b + 1));
      assert_answer(squares % (a * b + 1) ? "not a solution" : k, "vieta %d %d", a, b);
      assert_answer(squares % (a * b + 1) ? "not a solution" : ",0)\n", "vieta %d %d", a, b);
      assert_answer((squares + 1) % (a * b) ? "not a solution" : "(1,1)\n", "vieta-three %d %d", a,
                    b);
    }
}

TEST(historic_sets_cover_each_number_once) {
  enum { GOAL = 300 };
  for (int a = 1; a <= 12; a++)
    for (int b = a + 1; b <= 13; b++) {
      g_autofree char *text = answer_to("historic %d %d %d", b, a, GOAL);
      int covers[2 * GOAL] = {0};
      for (char *at = strchr(text, '\n'); at[1];) {
        long x = strtol(at, &at, 10);
        long y = strtol(at, &at, 10);
        long z = strtol(at, &at, 10);
        g_assert_true(z - x == a + b && (y - x == a || y - x == b));
        covers[x]++;
        covers[y]++;
        covers[z]++;
      }
      for (int number = 0; number < 2 * GOAL; number++)
        g_assert_true(covers[number] == 1 || (number >= GOAL && !covers[number]));
    }
}

/* Distinct points, as text too. */
static char *random_points(Point *points, int count, int side, GRand *random) {
  GString *text = g_string_new("");
  for (int i = 0; i < count;) {
    points[i] =
        (Point){g_rand_int_range(random, -side, side), g_rand_int_range(random, -side, side)};
    g_autofree char *word = g_strdup_printf(" " POINT_FORMAT, POINT_PARTS(points[i]));
    if (!strstr(text->str, word)) {
      g_string_append(text, word);
      i++;
    }
  }
  return g_string_free(text, false);
}

TEST(sylvester_names_a_line_with_exactly_two_points) {
  g_autoptr(GRand) random = g_rand_new_with_seed(10);
  for (int round = 0; round < 200; round++) {
    Point points[190], a, b;
    int count = round % 2 ? 190 : 7 + round % 20;
    g_autofree char *list = random_points(points, count, round % 2 ? 7 : 3, random);
    g_autofree char *text = answer_to("sylvester%s", list);
    const char *at = text + strlen("answer:");
    g_assert_true(scan_point(&at, &a) && scan_point(&at, &b));
    if (g_test_failed())
      return;
    int on_line = 0;
    for (int i = 0; i < count; i++)
      on_line += (b.x - a.x) * (points[i].y - a.y) == (b.y - a.y) * (points[i].x - a.x);
    g_assert_cmpint(on_line, ==, 2);
  }
}

static int64_t distance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static Nearest nearest_by_brute_force(const Point *points, int count, int from) {
  Nearest nearest = {.distance = INT64_MAX, .neighbour = -1, .rival = -1};
  for (int to = 0; to < count; to++) {
    if (to == from)
      continue;
    int64_t apart = distance(points[from], points[to]);
    if (apart < nearest.distance)
      nearest = (Nearest){apart, to, .rival = -1};
    else if (apart == nearest.distance)
      nearest.rival = to;
  }
  return nearest;
}

static char *expected_shooting_answer(const Point *points, int count) {
  g_autofree bool *is_wet = g_new0(bool, count);
  for (int person = 0; person < count; person++) {
    Nearest nearest = nearest_by_brute_force(points, count, person);
    if (nearest.rival >= 0)
      return g_strdup("a tie");
    is_wet[nearest.neighbour] = true;
  }
  for (int person = 0; person < count; person++)
    if (!is_wet[person])
      return g_strdup_printf("answer: " POINT_FORMAT " stays dry", POINT_PARTS(points[person]));
  g_assert_true(count % 2 == 0);
  return g_strdup("everyone is wet");
}

TEST(shooting_matches_brute_force) {
  g_autoptr(GRand) random = g_rand_new_with_seed(11);
  for (int round = 0; round < 400; round++) {
    Point points[9];
    int count = 2 + round % 8;
    g_autofree char *list = random_points(points, count, 12, random);
    g_autofree char *expected = expected_shooting_answer(points, count);
    assert_answer(expected, "shooting%s", list);
  }
}

/* On a small square most people have ties, some of them across a dividing line of the tree. */
TEST(nearest_neighbours_in_a_crowd_match_brute_force) {
  enum { MOST = 300 };
  g_autoptr(GRand) random = g_rand_new_with_seed(12);
  for (int count = 1; count <= MOST; count++) {
    Point crowd[MOST];
    g_autofree char *list = random_points(crowd, count, count % 2 ? 10 : 1000, random);
    Points points;
    g_assert_true(points_read(list, "", &points, NULL));
    g_autofree Nearest *found = find_nearest(&points);
    for (int person = 0; person < count; person++) {
      Nearest expected = nearest_by_brute_force(crowd, count, person);
      g_assert_cmpint(found[person].neighbour, ==, expected.neighbour);
      g_assert_cmpint(found[person].rival, ==, expected.rival);
    }
    points_clear(&points);
  }
}

/* Every labelling of the smallest torus with 1 and 2. */
TEST(only_constant_labellings_have_no_broken_mean) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new average 3");
  for (int labelling = 0; labelling < 512; labelling++) {
    for (int i = 0; i < 9; i++) {
      g_autofree char *move =
          g_strdup_printf("set (%d,%d) to %d", i % 3, i / 3, 1 + (labelling >> i & 1));
      obey(session, move);
    }
    g_assert_cmpint(g_str_equal(fact(session, "broken"), "0"), ==,
                    labelling == 0 || labelling == 511);
  }
}

TEST(each_game_can_be_hinted_to_its_end_saved_and_undone) {
  static const char *const endings[][2] = {{"historic", "won"},
                                           {"nim", "first player won"},
                                           {"subtract", "first player won"},
                                           {"coprime", "won"},
                                           {"vieta", "won"},
                                           {"vieta-three", "won"},
                                           {"sylvester", "proved"},
                                           {"shooting 0,0 3,0 7,0 15,0", "won"},
                                           {"average", "won"},
                                           {"average 5", "constant"},
                                           {"vieta-three 34 13", "won"}};
  for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
    g_autofree char *start = g_strconcat("new ", endings[i][0], "\nstatus", NULL);
    g_autofree char *before = g_strdup(obey(session, start));
    while (strstr(obey(session, "hint"), "Hint: ") && session->game->place.depth < 100)
      obey(session, "step");
    g_assert_cmpstr(fact(session, "state"), ==, endings[i][1]);
    g_autofree char *after = g_strdup(obey(session, "status"));
    g_assert_cmpstr(obey(session, "save --force g\nnew 4\nload g\nstatus"), ==, after);
    g_assert_cmpstr(obey(session, "goto 0\nstatus"), ==, before);
    g_assert_cmpstr(obey(session, "autoplay\nstatus"), ==, after);
  }
}

TEST(wrong_moves_are_refused_with_a_reason) {
  static const char *const cases[][2] = {
      {"new nim 3 5\ntake 4 from 1", "heap 1 has only 3 coins"},
      {"new subtract\ntake 2", "not one of the allowed takes"},
      {"new subtract\nlabel lost\nlabel lost", "no, 1 is won: taking 1 leaves 0"},
      {"new subtract\nlabel 0 lost and", "is not a move"},
      {"new coprime 5 3\ndown", "not positive"},
      {"new vieta 2 0\nflip a", "-2, which is negative"},
      {"new historic 2 3\nsmall 0\nbig 2", "cover 2 a second time"},
      {"new sylvester 0,0 1,0 0,1\n(0,1) -> (2,0)", "collinear"},
      {"new shooting 0,0 1,0 0,1\npeel", "break the tie"},
      {"new average 5\nset (0,0) to 0", "positive"}};
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_contains(obey(session, cases[i][0]), cases[i][1]);
  obey(session, "new historic 2 3\nbig 0\nbig 1");
  g_assert_cmpstr(fact(session, "state"), ==, "stuck");
}

TEST(the_computer_answers_and_undo_takes_back_both) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  obey(session, "new nim 3 5 7\ntake 3 from 1");
  g_assert_cmpstr(fact(session, "heaps"), ==, "0 5 5");
  obey(session, "undo\ncomputer off\ntake 2 from 2");
  g_assert_cmpstr(fact(session, "heaps"), ==, "3 3 7");
  obey(session, "computer first\nnew nim 1 2");
  g_assert_cmpstr(fact(session, "heaps"), ==, "1 1");
}
