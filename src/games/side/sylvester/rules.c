/* A Move has room for only two points. So a MOVE_ARGUE has those of its line in `from` and `to`,
 * and gives the third by its number in `amount`, counted from 1. */
#include "games/side/sylvester/rules.h"

#define COLLINEAR_MESSAGE "the points must not all be collinear"

static void push_descent(Sylvester *sylvester, Descent descent) {
  g_array_append_val(sylvester->descents, descent);
}

static void forget_lines(Sylvester *sylvester) {
  g_clear_pointer(&sylvester->lines, g_array_unref);
  sylvester->has_closest = false;
}

void sylvester_refresh(void *state) {
  Sylvester *sylvester = state;
  if (!sylvester->lines)
    sylvester->lines = find_two_point_lines(&sylvester->points);
  if (!sylvester->has_closest && sylvester_descent(sylvester).has_begun &&
      can_list_lines(&sylvester->points)) {
    sylvester->closest = closest_pair(&sylvester->points);
    sylvester->has_closest = true;
  }
}

Descent sylvester_earlier_descent(const Sylvester *sylvester) {
  guint count = sylvester->descents->len;
  return count > 1 ? g_array_index(sylvester->descents, Descent, count - 2) : (Descent){0};
}

bool sylvester_is_won(const Sylvester *sylvester) {
  Descent descent = sylvester_descent(sylvester);
  if (!descent.has_begun || count_on_line(&sylvester->points, descent.pair.line) > 2)
    return false;
  return !sylvester->has_closest ||
         !pair_is_closer(&sylvester->points, sylvester->closest, descent.pair);
}

Move move_pairing(const Points *points, Pair pair) {
  return (Move){.kind = MOVE_ARGUE,
                .from = point_at(points, pair.line.first),
                .to = point_at(points, pair.line.second),
                .amount = pair.point + 1};
}

/* Some line has three points, so that the proof has something to do. */
char *sylvester_deal(const void *state, Deal deal) {
  enum { FEWEST = 5, MOST = 16 };
  static const Point CORNER = {8, 5};
  const Sylvester *sylvester = state;
  int count = CLAMP(point_count(&sylvester->points) + deal.is_harder, FEWEST, MOST);
  for (;;) {
    g_auto(Points) points = points_at_random(count, CORNER, deal.random);
    if (!are_collinear(&points) && count_on_line(&points, opening_pair(&points, -1).line) > 2)
      return points_in_words(&points);
  }
}

void *sylvester_start(const char *arguments, GError **error) {
  Points points;
  if (!points_read(arguments, "sylvester X,Y X,Y X,Y ..., with at most 5000 points", &points,
                   error))
    return NULL;
  if (are_collinear(&points)) {
    points_clear(&points);
    error_set(error, ERROR_INVALID, COLLINEAR_MESSAGE);
    return NULL;
  }
  Sylvester sylvester = {points, g_array_new(false, false, sizeof(Descent))};
  push_descent(&sylvester, (Descent){.has_begun = false});
  return g_memdup2(&sylvester, sizeof sylvester);
}

void sylvester_free(void *state) {
  Sylvester *sylvester = state;
  points_clear(&sylvester->points);
  g_array_unref(sylvester->descents);
  forget_lines(sylvester);
  g_free(sylvester);
}

/* "point 3" or "(1,1)", which must be one of the points. */
static bool scan_point_number(const Points *points, const char **text, int64_t *number) {
  if (scan_word(text, "point"))
    return scan_integer(text, number);
  Point point;
  if (!scan_point(text, &point))
    return false;
  *number = points_find(points, point) + 1;
  return *number > 0;
}

bool sylvester_parse(const void *state, const char **text, const Move *previous, Move *move,
                     GError **error) {
  const Sylvester *sylvester = state;
  if (!scan_word(text, "pair"))
    return points_parse(&sylvester->points, text, move, error);
  *move = (Move){.kind = MOVE_ARGUE};
  if (!scan_point_number(&sylvester->points, text, &move->amount))
    return fail(error,
                "a pair starts with one of the points, as in \"pair (4,4) with (0,0) (3,0)\"");
  if (!scan_word(text, "with") || !scan_point(text, &move->from) || !scan_point(text, &move->to))
    return fail(error, "a pair looks like \"pair (4,4) with (0,0) (3,0)\"");
  return true;
}

void sylvester_format(const Move *move, GString *out) {
  if (move->kind == MOVE_ARGUE)
    g_string_append_printf(out, "pair point %" PRId64 " with " POINT_FORMAT " " POINT_FORMAT,
                           move->amount, POINT_PARTS(move->from), POINT_PARTS(move->to));
  else
    points_format(move, out);
}

void sylvester_phrase(const void *state, const Move *move, GString *out) {
  g_assert(move->kind == MOVE_ARGUE);
  g_string_append_printf(out, "pair " POINT_FORMAT " with " POINT_FORMAT " " POINT_FORMAT,
                         POINT_PARTS(point_at(state, (int)move->amount - 1)),
                         POINT_PARTS(move->from), POINT_PARTS(move->to));
}

static bool play_pair(Sylvester *sylvester, const Move *move, GError **error) {
  const Points *points = &sylvester->points;
  if (move->amount < 1 || move->amount > point_count(points))
    return refuse(error, "the points are numbered from 1 to %d", point_count(points));
  int point = (int)move->amount - 1;
  Join line = {points_find(points, move->from), points_find(points, move->to)};
  if (line.first < 0 || line.second < 0 || is_on_line(points, line, point))
    return refuse(error,
                  "a pair is a line through two of the points, and a point that is not on it");
  push_descent(sylvester, (Descent){.has_begun = true, .pair = {point, line}});
  return true;
}

static bool change_points(Sylvester *sylvester, const Move *move, GError **error) {
  if (!points_play(&sylvester->points, move, error))
    return false;
  if (are_collinear(&sylvester->points)) {
    points_unplay(&sylvester->points, move);
    return refuse(error, COLLINEAR_MESSAGE);
  }
  forget_lines(sylvester);
  push_descent(sylvester, (Descent){.has_begun = false});
  return true;
}

bool sylvester_play(void *state, const Move *move, GError **error) {
  if (move->kind == MOVE_ARGUE)
    return play_pair(state, move, error);
  return change_points(state, move, error);
}

void sylvester_unplay(void *state, const Move *move) {
  Sylvester *sylvester = state;
  g_array_set_size(sylvester->descents, sylvester->descents->len - 1);
  if (move->kind != MOVE_ARGUE) {
    points_unplay(&sylvester->points, move);
    forget_lines(sylvester);
  }
}

bool sylvester_next_step(const Sylvester *sylvester, int first_point, Move *move) {
  const Points *points = &sylvester->points;
  Descent descent = sylvester_descent(sylvester);
  Pair next;
  if (!descent.has_begun)
    next = opening_pair(points, first_point);
  else if (!find_closer_pair(points, descent.pair, &next))
    return false;
  *move = move_pairing(points, next);
  return true;
}

bool sylvester_advise(const void *state, Move *move, GString *why) {
  const Sylvester *sylvester = state;
  if (sylvester_is_won(sylvester)) {
    g_string_append(why, "The descent has ended, at a line through exactly two points.");
    return false;
  }
  if (!sylvester_next_step(sylvester, -1, move)) {
    *move = move_pairing(&sylvester->points, sylvester->closest);
    g_string_append(why, "This pair is the closest of all.");
  } else if (sylvester_descent(sylvester).has_begun) {
    g_string_append(why, "B is nearer to the line PC than P is to its line.");
  } else {
    g_string_append(
        why,
        "Some line always has just two. To see why, take any point and a line that misses it.");
  }
  return true;
}

bool sylvester_answer(const void *state, GString *out, GError **error) {
  const Sylvester *sylvester = state;
  const Points *points = &sylvester->points;
  Join line = sylvester_first_line(sylvester);
  g_string_append_printf(out, "answer: " POINT_FORMAT " " POINT_FORMAT "\n",
                         POINT_PARTS(point_at(points, line.first)),
                         POINT_PARTS(point_at(points, line.second)));
  return true;
}
