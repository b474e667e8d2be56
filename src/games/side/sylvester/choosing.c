#include "games/side/sylvester/choosing.h"

#include "games/side/points/board.h"

/* The `purpose` of holding a point. From HOLDS_LINE_OF up, it is the first of a line, and the rest
 * of the number is the index of the pair's point. */
enum { HOLDS_TO_MOVE, HOLDS_POINT, HOLDS_LINE_OF };

Choice choice_so_far(const Context *context) {
  Pointer pointer = context->pointer;
  if (!pointer.is_holding || pointer.purpose == HOLDS_TO_MOVE)
    return (Choice){-1, -1};
  int held = points_find(context->game->state, pointer.held);
  if (pointer.purpose == HOLDS_POINT)
    return (Choice){held, -1};
  return (Choice){pointer.purpose - HOLDS_LINE_OF, held};
}

static bool complete(const Points *points, Choice choice, int second, Pair *pair) {
  *pair = (Pair){choice.point, {choice.first, second}};
  return choice.first >= 0 && second >= 0 && !is_on_line(points, pair->line, pair->point);
}

bool choice_at_cursor(const Context *context, Pair *pair) {
  const Points *points = context->game->state;
  return complete(points, choice_so_far(context), points_find(points, context->pointer.cursor),
                  pair);
}

static bool choose_last(const Sylvester *sylvester, Choice choice, int second, Response *response,
                        GError **error) {
  const Points *points = &sylvester->points;
  Pair pair, now = sylvester_descent(sylvester).pair;
  response_put_back(response);
  if (!complete(points, choice, second, &pair))
    return refuse(error, "choose a point, and then two others whose line misses it");
  if (!pair_is_closer(points, pair, now))
    return refuse(error, "that pair is %.3g apart, which is no closer than %.3g",
                  pair_distance(points, pair), pair_distance(points, now));
  response_play(response, move_pairing(points, pair));
  return true;
}

bool sylvester_touch(const Context *context, Point point, Response *response, GError **error) {
  const Sylvester *sylvester = context->game->state;
  if (!sylvester_descent(sylvester).has_begun)
    return points_touch(context, point, response, error);
  int index = points_find(&sylvester->points, point);
  Choice choice = choice_so_far(context);
  if (index < 0)
    return refuse(error,
                  "choose one of the points; to move them again, undo to before the first pair");
  if (choice.point < 0)
    response_hold(response, point, HOLDS_POINT);
  else if (index == choice.point)
    response_put_back(response);
  else if (choice.first < 0)
    response_hold(response, point, HOLDS_LINE_OF + choice.point);
  else
    return choose_last(sylvester, choice, index, response, error);
  return true;
}
