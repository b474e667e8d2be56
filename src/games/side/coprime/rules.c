#include "games/side/coprime/rules.h"

#include "base/text.h"
#include "games/side/numbers.h"

static const char *const WAY_NAMES[WAYS] = {
    [RIGHT] = "right", [UP] = "up", [LEFT] = "left", [DOWN] = "down"};
static const Way OPPOSITES[WAYS] = {[RIGHT] = LEFT, [UP] = DOWN, [LEFT] = RIGHT, [DOWN] = UP};

static bool is_horizontal(Way way) {
  return way == RIGHT || way == LEFT;
}

/* The coordinate that a step this way changes. */
static int64_t changing(Point point, Way way) {
  return is_horizontal(way) ? point.x : point.y;
}

/* By how much it changes: the other coordinate. */
static int64_t stride(Point point, Way way) {
  return is_horizontal(way) ? point.y : point.x;
}

/* The most steps that keep the point in the quadrant. */
static int64_t room_for_steps(Point point, Way way) {
  int64_t room = is_backward(way) ? changing(point, way) - 1 : NUMBER_LIMIT - changing(point, way);
  return room / stride(point, way);
}

Point coprime_stepped(Point point, Way way, int64_t steps) {
  int64_t distance = steps * stride(point, way);
  if (is_backward(way))
    distance = -distance;
  if (is_horizontal(way))
    return (Point){point.x + distance, point.y};
  return (Point){point.x, point.y + distance};
}

/* All the forced steps back until the way turns; none at (g,g). */
static Move stretch_back(Point point) {
  g_assert(point.x > 0 && point.y > 0);
  Way way = point.x > point.y ? LEFT : DOWN;
  return (Move){.kind = (int)way, .amount = room_for_steps(point, way)};
}

Point coprime_next_point(const Coprime *coprime, Way way) {
  return coprime_stepped(coprime_token(coprime, way), way, 1);
}

Point coprime_corner_before(Point point) {
  Move back = stretch_back(point);
  return coprime_stepped(point, back.kind, back.amount);
}

typedef struct {
  Point end;
  int64_t steps;
} WayBack;

static WayBack way_back_from(Point point) {
  int64_t steps = 0;
  while (point.x != point.y) {
    Move back = stretch_back(point);
    steps += back.amount;
    point = coprime_stepped(point, back.kind, back.amount);
  }
  return (WayBack){point, steps};
}

int64_t coprime_gcd(Point point) {
  return way_back_from(point).end.x;
}

/* If `point` is on the way back from `target`, finds the move from it to the next corner. */
static bool find_way_on(Point point, Point target, Move *move) {
  Point corner = target;
  while (corner.x != corner.y) {
    Move back = stretch_back(corner);
    Way way = back.kind;
    int64_t steps = (changing(corner, way) - changing(point, way)) / stride(corner, way);
    if (steps >= 1 && steps <= back.amount &&
        point_equal(coprime_stepped(corner, way, steps), point)) {
      *move = (Move){.kind = (int)OPPOSITES[way], .amount = steps};
      return true;
    }
    corner = coprime_stepped(corner, way, back.amount);
  }
  return false;
}

/* The last point that the ways from (1,1) to these two share. */
static Point parting_of_ways(Point one, Point other) {
  Point point = COPRIME_QUADRANT.low;
  Move to_one, to_other;
  while (find_way_on(point, one, &to_one) && find_way_on(point, other, &to_other) &&
         to_one.kind == to_other.kind)
    point = coprime_stepped(point, to_one.kind, MIN(to_one.amount, to_other.amount));
  return point;
}

void *coprime_start(const char *arguments, GError **error) {
  g_autoptr(GArray) numbers = numbers_read(arguments, 1, 2, 2, "coprime A B", error);
  if (!numbers)
    return NULL;
  Point target = {number_at(numbers, 0), number_at(numbers, 1)};
  Coprime coprime = {.target = target, .forward = {1, 1}, .backward = target};
  return g_memdup2(&coprime, sizeof coprime);
}

/* Now and then the target is out of reach, and the win is to show that. */
char *coprime_deal(const void *state, Deal deal) {
  enum { LEAST_SUM = 12, MOST_SUM = 200, LARGER = 5, ONE_UNREACHABLE_IN = 4, MOST_RATIO = 3 };
  const Coprime *coprime = state;
  int64_t wanted =
      CLAMP(coprime->target.x + coprime->target.y + deal.is_harder * LARGER, LEAST_SUM, MOST_SUM);
  bool is_reachable = g_rand_int_range(deal.random, 0, ONE_UNREACHABLE_IN);
  for (;;) {
    int64_t sum = random_between(deal.random, wanted - 1, wanted + 2);
    int64_t y = random_between(deal.random, sum / (1 + MOST_RATIO) + 1, sum * 3 / 5);
    Point target = {sum - y, y};
    if (target.x != target.y && (coprime_gcd(target) == 1) == is_reachable)
      return g_strdup_printf("%" PRId64 " %" PRId64, POINT_PARTS(target));
  }
}

bool coprime_parse(const void *state, const char **text, const Move *previous, Move *move,
                   GError **error) {
  for (int way = 0; way < WAYS; way++)
    if (scan_word(text, WAY_NAMES[way])) {
      move->kind = way;
      if (!scan_integer(text, &move->amount))
        move->amount = 1;
      return true;
    }
  return false;
}

void coprime_format(const Move *move, GString *out) {
  g_string_append(out, WAY_NAMES[move->kind]);
  if (move->amount != 1)
    g_string_append_printf(out, " %" PRId64, move->amount);
}

static void move_token(Coprime *coprime, Way way, int64_t steps) {
  Point *token = is_backward(way) ? &coprime->backward : &coprime->forward;
  *token = coprime_stepped(*token, way, steps);
}

bool coprime_play(void *state, const Move *move, GError **error) {
  Way way = move->kind;
  Point token = coprime_token(state, way);
  if (move->amount < 1)
    return refuse(error, "a move is at least one step");
  if (move->amount > room_for_steps(token, way)) {
    if (!is_backward(way))
      return refuse(error, "that would pass the limit of 10^18");
    return refuse(error, "going %s from " POINT_FORMAT " would leave a number that is not positive",
                  WAY_NAMES[way], POINT_PARTS(token));
  }
  move_token(state, way, move->amount);
  return true;
}

void coprime_unplay(void *state, const Move *move) {
  move_token(state, move->kind, -move->amount);
}

bool coprime_advise(const void *state, Move *move, GString *why) {
  enum { WORTH_GROUPING = 6 /* steps; fewer are easier to follow one by one */ };
  const Coprime *coprime = state;
  if (coprime_is_won(coprime)) {
    g_string_append(why, "The target is reached.");
    return false;
  }
  if (find_way_on(coprime->forward, coprime->target, move)) {
    g_string_append(why, "It is on the one way back from the target.");
  } else if (coprime_gcd(coprime->target) == 1) {
    Point parting = parting_of_ways(coprime->forward, coprime->target);
    g_string_append_printf(why,
                           "No steps lead from " POINT_FORMAT
                           " to the target. Undo until you are back at " POINT_FORMAT ".",
                           POINT_PARTS(coprime->forward), POINT_PARTS(parting));
    return false;
  } else {
    *move = stretch_back(coprime->backward);
    g_string_append(
        why, "The way back from the target does not end at (1,1), so no way forward reaches it.");
  }
  if (move->amount == 0)
    return false;
  if (move->amount < WORTH_GROUPING)
    move->amount = 1;
  return true;
}

bool coprime_answer(const void *state, GString *out, GError **error) {
  const Coprime *coprime = state;
  WayBack way_back = way_back_from(coprime->target);
  if (way_back.end.x > 1) {
    g_string_append_printf(out, "answer: unreachable\nthe way back ends at " POINT_FORMAT "\n",
                           POINT_PARTS(way_back.end));
    return true;
  }
  Point point = coprime->forward;
  Move move;
  if (!coprime_is_won(coprime) && !find_way_on(point, coprime->target, &move)) {
    g_string_append_printf(
        out, "answer: unreachable\nthe way back misses " POINT_FORMAT ", though it ends at (1,1)\n",
        POINT_PARTS(point));
    return true;
  }
  int64_t steps = way_back.steps - way_back_from(point).steps;
  g_string_append_printf(out, "answer: reachable in %" PRId64 " step%s\n", steps, plural(steps));
  while (find_way_on(point, coprime->target, &move)) {
    coprime_format(&move, out);
    point = coprime_stepped(point, move.kind, move.amount);
    g_string_append_printf(out, " ; to " POINT_FORMAT "\n", POINT_PARTS(point));
  }
  return true;
}
