/* Hints, autoplay and `solve` from the middle of each side game, against brute force. */
#include "games/side/average/rules.h"
#include "games/side/historic/search.h"
#include "games/side/shooting/rules.h"
#include "games/side/sylvester/rules.h"
#include "support/side.h"

#include <stdlib.h>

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
  g_autoptr(Session) session = seeded_shell();
  int winnable = 0;
  for (int i = 0; i < CASES; i++) {
    int a = pick(random, 1, 5), b = a + pick(random, 1, 4), goal = pick(random, 15, 45);
    obey_formatted(session, "new historic %d %d %d", a, b, goal);
    for (int sets = pick(random, 1, 4); sets > 0; sets--)
      obey_formatted(session, "%s %d", pick(random, 0, 1) ? "small" : "big",
                     pick(random, 0, goal + 5));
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
  g_autoptr(Session) session = seeded_shell();
  obey(session, "new historic 1776 2001\nsmall 5000\nbig 3000");
  g_autoptr(GArray) sets = g_array_new(false, false, sizeof(Set));
  g_assert_cmpint(historic_search(session->game->state, 100000, sets), !=, COVERING_TOO_HARD);
}

/* REACHING A PAIR */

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
  g_autoptr(Session) session = seeded_shell();
  for (int i = 0; i < 300; i++) {
    Point target = {pick(random, 1, 15), pick(random, 1, 15)}, at = {1, 1};
    obey_formatted(session, "new coprime %d %d\nleft", (int)target.x, (int)target.y);
    Point last_on_the_way = {0, 0};
    int steps;
    for (int moves = pick(random, 0, 4); moves > 0; moves--) {
      if (can_reach(at, target, 0, &steps))
        last_on_the_way = at;
      bool goes_up = pick(random, 0, 1);
      obey(session, goes_up ? "up" : "right");
      at = goes_up ? (Point){at.x, at.x + at.y} : (Point){at.x + at.y, at.y};
    }
    bool can = can_reach(at, target, 0, &steps);
    g_autofree char *answer = answer_in(session);
    g_autofree char *expected =
        can ? g_strdup_printf("in %d step%s\n", steps, steps == 1 ? "" : "s")
            : g_strdup("unreachable");
    assert_contains(answer, expected);
    g_autofree char *advice =
        g_strdup_printf("back at " POINT_FORMAT, POINT_PARTS(last_on_the_way));
    if (!can && last_on_the_way.x)
      assert_contains(obey(session, "hint"), advice);
    follow_hints(session);
    g_assert_cmpint(g_str_equal(fact(session, "state"), "won"), ==, can);
  }
}

/* GAMES FOR TWO */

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
  g_autoptr(Session) session = seeded_shell();
  obey(session, "computer off");
  for (int i = 0; i < 60; i++) {
    int heaps[] = {pick(random, 2, 4), pick(random, 2, 5), pick(random, 1, 4)};
    obey_formatted(session, "new nim %d %d %d\ntake 1 from 1\ntake 2 from 2\nundo", heaps[0],
                   heaps[1], heaps[2]);
    heaps[0]--;
    assert_winner(session, !mover_wins_nim(heaps, G_N_ELEMENTS(heaps)));
    int heap = pick(random, 13, 40);
    obey_formatted(session, "new subtract %d 2,5,6\ntake 5\nlabel\ntake 2\ntake 6\nundo", heap);
    assert_winner(session, mover_wins_subtraction(heap - 7));
  }
}

/* POINTS AND LINES */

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
  g_autoptr(Session) session = seeded_shell();
  for (int i = 0; i < 100; i++) {
    g_autofree char *points = scattered(pick(random, 7, 12), 5, random);
    obey_formatted(session, "new sylvester %s\ncloser\nadd (%d,6)\ncloser\ncloser\nundo", points,
                   pick(random, 0, 5));
    g_assert_true(follow_hints(session));
    const Sylvester *sylvester = session->game->state;
    g_assert_false(has_closer_pair(&sylvester->points, sylvester_descent(sylvester).pair));
  }
}

/* WATER PISTOLS */

enum { MOST_PEOPLE = 50 };

static int64_t gap_between(const Points *people, int i, int j) {
  Point p = point_at(people, i), q = point_at(people, j);
  return (p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y);
}

/* Whom the person soaks, or -1 if there is a tie. */
static int target_of(const Points *people, int person) {
  int target = -1;
  int64_t least = INT64_MAX;
  for (int other = 0; other < point_count(people); other++)
    if (other != person && gap_between(people, person, other) <= least) {
      target = gap_between(people, person, other) < least ? other : -1;
      least = gap_between(people, person, other);
    }
  return target;
}

/* -1 if there is a tie. */
static int count_dry(const Points *people, bool is_wet[MOST_PEOPLE]) {
  int dry = point_count(people);
  for (int person = 0; person < point_count(people); person++) {
    int target = target_of(people, person);
    if (target < 0)
      return -1;
    dry -= !is_wet[target];
    is_wet[target] = true;
  }
  return dry;
}

static void assert_volley_is_told(const Session *session) {
  const Points *people = session->game->state;
  bool is_wet[MOST_PEOPLE] = {0};
  int dry = count_dry(people, is_wet);
  g_autoptr(GString) answer = g_string_new("");
  g_assert_cmpint(shooting_answer(people, answer, NULL), ==, dry >= 0);
  for (int person = 0; dry >= 0 && person < point_count(people); person++) {
    Point at = point_at(people, person), target = point_at(people, target_of(people, person));
    g_autofree char *shot =
        g_strdup_printf(POINT_FORMAT " soaks " POINT_FORMAT, POINT_PARTS(at), POINT_PARTS(target));
    g_autofree char *claim = g_strdup_printf(POINT_FORMAT " stays dry", POINT_PARTS(at));
    assert_contains(answer->str, shot);
    if (is_wet[person])
      assert_lacks(answer->str, claim);
    assert_contains(answer->str, dry ? "stays dry" : "everyone is wet");
  }
}

/* Each step must take a closest pair of those left, and only the last may have a third shot. */
static void assert_is_proof(const Shooting *shooting) {
  const Points *people = &shooting->people;
  const Fate *fates = shooting->volley->fates;
  int count = point_count(people), steps = shooting_steps_taken(shooting), wasted = 0;
  for (int i = 0; i < count; i++) {
    int step = fates[i].peeled_at, target = target_of(people, i);
    if (!step) {
      wasted += fates[target].peeled_at > 0;
      g_assert_true(fates[target].peeled_at == 0 || fates[target].peeled_at == steps);
      continue;
    }
    g_assert_cmpint(fates[target].peeled_at, ==, step);
    for (int j = 0; j < count; j++)
      if (!fates[j].peeled_at || fates[j].peeled_at > step)
        g_assert_cmpint(gap_between(people, j, target_of(people, j)), >=,
                        gap_between(people, i, target));
  }
  g_assert_cmpint(wasted, >, 0);
}

static void check_crowd(Session *session, int64_t moves, const void *count) {
  const Shooting *shooting = session->game->state;
  bool is_wet[MOST_PEOPLE] = {0};
  int dry = count_dry(&shooting->people, is_wet);
  g_assert_cmpint(point_count(&shooting->people), ==, *(const int *)count);
  if (point_count(&shooting->people) % 2 == 0) {
    g_assert_cmpint(dry, ==, 0);
  } else {
    g_assert_cmpint(dry, >, 0);
    assert_is_proof(shooting);
  }
}

static void shuffle_people(Session *session, int side, GRand *random) {
  for (int moves = pick(random, 0, 6); moves > 0; moves--) {
    const Points *people = session->game->state;
    Point person = point_at(people, pick(random, 0, point_count(people) - 1));
    int x = pick(random, 0, side), y = pick(random, 0, side), choice = pick(random, 0, 5);
    if (choice == 0)
      obey_formatted(session, "add (%d,%d)", x, y);
    else if (choice == 1 && point_count(people) > 2)
      obey_formatted(session, "drop " POINT_FORMAT, POINT_PARTS(person));
    else if (choice <= 3)
      obey_formatted(session, POINT_FORMAT " -> (%d,%d)", POINT_PARTS(person), x, y);
    else
      obey(session, choice == 4 ? "peel" : "undo");
  }
}

TEST(advice_soaks_any_even_crowd_and_proves_any_odd_one) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(Session) session = seeded_shell();
  for (int i = 0; i < 150; i++) {
    int side = i % 2 ? 6 : 20;
    g_autofree char *people = scattered(i % 25 ? pick(random, 2, 11) : 30 + i / 25, side, random);
    obey_formatted(session, "new shooting %s", people);
    shuffle_people(session, side, random);
    assert_volley_is_told(session);
    int count = point_count(session->game->state);
    take_advice_every_way(session, check_crowd, &count);
  }
}

/* VIETA JUMPING */

/* a² + b² + above = k (ab + below) */
typedef struct {
  int above, below;
} Equation;

/* Or 0 if it is not whole. */
static int64_t quotient_of(Equation equation, Point pair) {
  int64_t numerator = pair.x * pair.x + pair.y * pair.y + equation.above;
  int64_t denominator = pair.x * pair.y + equation.below;
  return denominator && numerator % denominator == 0 ? numerator / denominator : 0;
}

/* Every solution with a ≥ b ≥ 1 up to that size, as Points, by trying them all. */
static GArray *all_solutions(Equation equation, int most) {
  GArray *solutions = g_array_new(false, false, sizeof(Point));
  for (Point pair = {1, 1}; pair.x <= most; pair.x++)
    for (pair.y = 1; pair.y <= pair.x; pair.y++)
      if (quotient_of(equation, pair))
        g_array_append_val(solutions, pair);
  return solutions;
}

typedef struct {
  Point end;
  int flips;
} WayDown;

/* It tries every smaller value of either number, and knows nothing of roots. */
static WayDown way_down_from(Equation equation, Point pair) {
  int64_t k = quotient_of(equation, pair);
  for (int64_t lower = 0; lower < MAX(pair.x, pair.y); lower++) {
    Point tries[] = {{lower, pair.y}, {pair.x, lower}};
    for (size_t i = 0; i < G_N_ELEMENTS(tries); i++)
      if (tries[i].x + tries[i].y < pair.x + pair.y && quotient_of(equation, tries[i]) == k) {
        WayDown rest = way_down_from(equation, tries[i]);
        return (WayDown){rest.end, rest.flips + 1};
      }
  }
  return (WayDown){pair, 0};
}

static int64_t number_fact(const Session *session, const char *key) {
  return g_ascii_strtoll(fact(session, key), NULL, 10);
}

static Point pair_in(const Session *session) {
  int64_t a = number_fact(session, "a");
  return (Point){a, number_fact(session, "b")};
}

static void check_bottom(Session *session, int64_t moves, const void *data) {
  const WayDown *way = data;
  Point end = pair_in(session);
  g_assert_cmpint(moves, ==, way->flips);
  g_assert_cmpint(MAX(end.x, end.y), ==, MAX(way->end.x, way->end.y));
  g_assert_cmpint(MIN(end.x, end.y), ==, MIN(way->end.x, way->end.y));
  g_assert_true(is_won(session));
}

static void flip_at_random(Session *session, GRand *random) {
  static const char *const CHOICES[] = {"flip a", "flip b", "undo"};
  enum { LARGEST = 3000 };
  for (int moves = pick(random, 0, 5); moves > 0; moves--) {
    obey(session, CHOICES[pick(random, 0, 2)]);
    if (MAX(pair_in(session).x, pair_in(session).y) > LARGEST)
      obey(session, "undo");
  }
}

TEST(vieta_advice_takes_the_shortest_way_down_from_any_pair) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  g_autoptr(Session) session = seeded_shell();
  for (int is_three = 0; is_three <= 1; is_three++) {
    Equation equation = {is_three, !is_three};
    g_autoptr(GArray) solutions = all_solutions(equation, 500);
    for (int i = 0; i < 60; i++) {
      Point start = g_array_index(solutions, Point, pick(random, 0, (int)solutions->len - 1));
      obey_formatted(session, "new %s " POINT_FORMAT, is_three ? "vieta-three" : "vieta",
                     POINT_PARTS(start));
      flip_at_random(session, random);
      WayDown way = way_down_from(equation, pair_in(session));
      g_autofree char *answer = answer_in(session);
      g_autofree char *heading =
          g_strdup_printf("answer: k = %" PRId64 "\n", quotient_of(equation, start));
      g_auto(GStrv) lines = g_strsplit(g_strchomp(answer), "\n", -1);
      assert_contains(answer, heading);
      g_assert_cmpint(g_strv_length(lines), ==, way.flips + 2);
      take_advice_every_way(session, check_bottom, &way);
    }
  }
}

/* In order, parted by `between`; to be freed. */
static char *quotients_that_occur(Equation equation, const char *between) {
  enum { FAR = 100, LARGEST_K = 20 };
  g_autoptr(GArray) solutions = all_solutions(equation, FAR);
  bool occurs[LARGEST_K] = {0};
  for (guint i = 0; i < solutions->len; i++)
    occurs[quotient_of(equation, g_array_index(solutions, Point, i))] = true;
  GString *text = g_string_new("");
  for (int k = 0; k < LARGEST_K; k++)
    if (occurs[k])
      g_string_append_printf(text, "%s%d", text->len ? between : "", k);
  return g_string_free(text, false);
}

typedef struct {
  WayDown way; /* its flips take in the finds and the guess that come first */
  const char *guess;
} EndOfHunt;

static void check_hunt(Session *session, int64_t moves, const void *data) {
  const EndOfHunt *end = data;
  check_bottom(session, moves, &end->way);
  g_assert_cmpstr(fact(session, "guess"), ==, end->guess);
}

TEST(the_hunts_advice_matches_a_search_of_the_grid_at_every_stage) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(Session) session = seeded_shell();
  for (int i = 0; i < 140; i++) {
    Equation equation = {1 + i % 7, 0};
    int side = i < 7 ? 200 : pick(random, 7, 45);
    g_autoptr(GArray) solutions = all_solutions(equation, side);
    int count = (int)solutions->len;
    obey_formatted(session, "new vieta-three hunt %d %d", side, equation.above);
    g_assert_cmpint(number_fact(session, "solutions"), ==, count);
    for (int finds = pick(random, 0, 4 * count); finds > 0; finds--) {
      Point find = g_array_index(solutions, Point, pick(random, 0, count - 1));
      obey_formatted(session, "find " POINT_FORMAT, find.y, find.x);
    }
    obey(session, i % 3 ? "guess 2" : "undo");
    flip_at_random(session, random);

    g_autofree char *truth = quotients_that_occur(equation, " ");
    EndOfHunt end = {.guess = truth};
    for (int highest = count - 1; !end.way.flips; highest--)
      end.way = way_down_from(equation, g_array_index(solutions, Point, highest));
    end.way.flips += count - (int)session->game->place.depth + 1;
    if (*fact(session, "guess"))
      end = (EndOfHunt){way_down_from(equation, pair_in(session)), "2"};
    take_advice_every_way(session, check_hunt, &end);

    g_autofree char *answer = answer_in(session), *list = quotients_that_occur(equation, " or ");
    g_autofree char *heading = g_strdup_printf("answer: k = %s\n", list);
    assert_contains(answer, heading);
  }
}

/* THE MEAN OF THE NEIGHBOURS */

enum { REACH = 40, SPAN = 2 * REACH + 1 };

/* What the moves so far have forced to be the least label, checking that each was allowed. */
static void mark_forced(const Game *game, Point least, bool is_forced[SPAN][SPAN]) {
  is_forced[REACH + least.x][REACH + least.y] = true;
  for (int64_t depth = MOVE_SPREAD; depth < game->place.depth; depth++) {
    Point at = game_move_at(game, depth).to;
    int64_t x = REACH + at.x, y = REACH + at.y;
    g_assert_true(is_forced[x][y]);
    is_forced[x - 1][y] = is_forced[x + 1][y] = is_forced[x][y - 1] = is_forced[x][y + 1] = true;
  }
}

/* From any forced square to any larger label. */
static int64_t fewest_spreads(const Game *game) {
  const Plane *plane = game->state;
  Clue least = plane->clues[0];
  for (int i = 0; i < plane->clue_count; i++)
    if (plane->clues[i].label < least.label)
      least = plane->clues[i];
  bool is_forced[SPAN][SPAN] = {0};
  mark_forced(game, least.at, is_forced);
  int64_t fewest = INT64_MAX;
  for (int x = 0; x < SPAN; x++)
    for (int y = 0; y < SPAN; y++)
      for (int i = 0; is_forced[x][y] && i < plane->clue_count; i++) {
        Clue clue = plane->clues[i];
        if (clue.label > least.label)
          fewest = MIN(fewest, ABS(REACH + clue.at.x - x) + ABS(REACH + clue.at.y - y));
      }
  return fewest;
}

static void check_plane(Session *session, int64_t moves, const void *fewest) {
  const Plane *plane = session->game->state;
  Point objection = game_move_at(session->game, MOVE_OBJECT).to;
  g_assert_cmpint(plane->slope.x * objection.x + plane->slope.y * objection.y + plane->height, <=,
                  0);
  g_assert_cmpint(moves, ==, *(const int64_t *)fewest);
  g_assert_cmpint(fewest_spreads(session->game), ==, 0);
  g_assert_true(is_won(session));
}

TEST(advice_refutes_the_plane_in_the_fewest_moves_from_anywhere) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  g_autoptr(Session) session = seeded_shell();
  for (int i = 0; i < 60; i++) {
    obey_formatted(session, "new average plane %d %d %d 0,0,5 %d,%d,9 %d,%d,6", pick(random, -3, 3),
                   i % 2 ? -2 : 1, pick(random, -5, 90), pick(random, 1, 6), pick(random, -5, 5),
                   pick(random, -6, -1), pick(random, -5, 5));
    for (int stages = pick(random, 0, 4); stages > 0 && session->game->place.depth < 2; stages--)
      obey(session, "hint\nstep");
    for (int tries = pick(random, 0, 60); tries > 0; tries--)
      obey_formatted(session, "spread (%d,%d)", pick(random, -2, 2), pick(random, -2, 2));
    if (i % 3 == 0)
      obey(session, "undo");
    int64_t fewest =
        fewest_spreads(session->game) + MAX(MOVE_SPREAD - session->game->place.depth, 0);
    take_advice_every_way(session, check_plane, &fewest);
  }
}

enum { TORUS_SIDE = 4 };

typedef struct {
  int64_t labels[TORUS_SIDE][TORUS_SIDE]; /* by x, then y */
} Labels;

static Labels labels_after_moves(const Game *game, Point slope) {
  Labels torus;
  for (int x = 0; x < TORUS_SIDE; x++)
    for (int y = 0; y < TORUS_SIDE; y++)
      torus.labels[x][y] = 1 + (slope.x * x + slope.y * y) % TORUS_SIDE;
  for (int64_t depth = 0; depth < game->place.depth; depth++) {
    Move move = game_move_at(game, depth);
    torus.labels[move.from.x][move.from.y] = move.amount;
  }
  return torus;
}

static int count_broken_means(Labels torus) {
  int broken = 0;
  for (int x = 0; x < TORUS_SIDE; x++)
    for (int y = 0; y < TORUS_SIDE; y++) {
      int left = (x + TORUS_SIDE - 1) % TORUS_SIDE, right = (x + 1) % TORUS_SIDE;
      int down = (y + TORUS_SIDE - 1) % TORUS_SIDE, up = (y + 1) % TORUS_SIDE;
      broken += 4 * torus.labels[x][y] != torus.labels[left][y] + torus.labels[right][y] +
                                              torus.labels[x][down] + torus.labels[x][up];
    }
  return broken;
}

static void check_torus(Session *session, int64_t moves, const void *slope) {
  g_assert_cmpint(count_broken_means(labels_after_moves(session->game, *(const Point *)slope)), ==,
                  0);
  g_assert_cmpint(moves, <, (int64_t)TORUS_SIDE * TORUS_SIDE);
  g_assert_true(is_won(session));
}

TEST(advice_mends_every_mean_on_a_torus_after_any_labels) {
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  g_autoptr(Session) session = seeded_shell();
  for (int i = 0; i < 60; i++) {
    Point slope = {i % TORUS_SIDE, i / TORUS_SIDE};
    obey_formatted(session, "new average %d " POINT_FORMAT, TORUS_SIDE, POINT_PARTS(slope));
    for (int moves = pick(random, 1, 30); moves > 0; moves--)
      obey_formatted(session, "set (%d,%d) to %d", pick(random, -5, 5), pick(random, -5, 5),
                     pick(random, 1, 4));
    obey_formatted(session, "undo %d", pick(random, 1, 3));
    g_assert_cmpint(number_fact(session, "broken"), ==,
                    count_broken_means(labels_after_moves(session->game, slope)));
    take_advice_every_way(session, check_torus, &slope);
  }
}
