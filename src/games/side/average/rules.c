#include "games/side/average/rules.h"

#include "games/side/numbers.h"

enum { NUMBERS_OF_SLOPE = 3, NUMBERS_OF_CLUE = 3, FEWEST_CLUES = 2, MOST_SOURCES = 5000 };

const char *const PLANE_MOVE_NAMES[PLANE_MOVES] = {
    [MOVE_OBJECT] = "object", [MOVE_LEAST] = "least", [MOVE_SPREAD] = "spread"};

static int64_t steps_between(Point a, Point b) {
  return ABS(a.x - b.x) + ABS(a.y - b.y);
}

const Clue *plane_clue_at(const Plane *plane, Point point) {
  for (int i = 0; i < plane->clue_count; i++)
    if (point_equal(plane->clues[i].at, point))
      return &plane->clues[i];
  return NULL;
}

static bool has_source_within(const Plane *plane, Point point, int steps) {
  for (guint i = 0; i < plane->sources->len; i++)
    if (steps_between(g_array_index(plane->sources, Point, i), point) <= steps)
      return true;
  return false;
}

bool plane_is_forced(const Plane *plane, Point point) {
  return plane->next == MOVE_SPREAD &&
         (point_equal(point, least_clue(plane).at) || has_source_within(plane, point, 1));
}

bool plane_has_spread_from(const Plane *plane, Point point) {
  return has_source_within(plane, point, 0);
}

/* The game ends there, so only the last source can be beside it. */
const Clue *plane_contradiction(const Plane *plane) {
  for (int which = 0; plane->sources->len && which < NEIGHBOURS; which++) {
    const Clue *clue = plane_clue_at(
        plane, neighbour(g_array_index(plane->sources, Point, plane->sources->len - 1), which));
    if (clue && clue->label != least_clue(plane).label)
      return clue;
  }
  return NULL;
}

/* THE START */

static bool add_clue(Plane *plane, Clue clue, GError **error) {
  for (int i = 0; i < plane->clue_count; i++)
    if (point_equal(plane->clues[i].at, clue.at) || plane->clues[i].label == clue.label)
      return fail(error, "the known labels must differ, and so must their points");
  if (clue.label < 1)
    return fail(error, "the known labels must be positive");
  if (plane->clue_count && clue.label < least_clue(plane).label)
    plane->least_clue = plane->clue_count;
  plane->clues[plane->clue_count++] = clue;
  return true;
}

static bool read_plane(const GArray *numbers, Plane *plane, GError **error) {
  for (guint i = 0; i < numbers->len; i++)
    if (ABS(number_at(numbers, i)) >= PLANE_LIMIT)
      return fail(error, "numbers here are under the limit of %d", PLANE_LIMIT);
  plane->slope = (Point){number_at(numbers, 0), number_at(numbers, 1)};
  plane->height = number_at(numbers, 2);
  if (!plane->slope.x && !plane->slope.y)
    return fail(error, "the slope must not be level");
  for (guint i = NUMBERS_OF_SLOPE; i < numbers->len; i += NUMBERS_OF_CLUE)
    if (!add_clue(
            plane,
            (Clue){{number_at(numbers, i), number_at(numbers, i + 1)}, number_at(numbers, i + 2)},
            error))
      return false;
  return true;
}

void *plane_start(const char *arguments, GError **error) {
  static const char USAGE[] = "average plane P Q C X,Y,LABEL X,Y,LABEL ..., with 2 to 30 labels";
  scan_word(&arguments, "plane");
  g_autoptr(GArray) numbers =
      numbers_read(arguments, -NUMBER_LIMIT, NUMBERS_OF_SLOPE + NUMBERS_OF_CLUE * FEWEST_CLUES,
                   NUMBERS_OF_SLOPE + NUMBERS_OF_CLUE * MOST_CLUES, USAGE, error);
  if (numbers && numbers->len % NUMBERS_OF_CLUE) {
    error_set(error, ERROR_INVALID, "usage: %s", USAGE);
    return NULL;
  }
  Plane plane = {0};
  if (!numbers || !read_plane(numbers, &plane, error))
    return NULL;
  plane.sources = g_array_new(false, false, sizeof(Point));
  return g_memdup2(&plane, sizeof plane);
}

void plane_free(void *state) {
  Plane *plane = state;
  g_array_unref(plane->sources);
  g_free(plane);
}

static bool is_far_from_clues(const Plane *plane, Point point) {
  enum { LEAST_STEPS = 4 };
  for (int i = 0; i < plane->clue_count; i++)
    if (steps_between(plane->clues[i].at, point) < LEAST_STEPS)
      return false;
  return true;
}

/* A harder one has more known labels, further afield, and may slope more steeply. */
char *plane_deal(const void *state, Deal deal) {
  enum { FEWEST = 5, MOST = 14, LOWEST = 60, HIGHEST = 99, LARGEST_LABEL = 40 };
  const Plane *before = state;
  int count = CLAMP(before->clue_count + deal.is_harder, FEWEST, MOST);
  int64_t steepest = 1 + (count - FEWEST) / 3;
  Plane plane = {.height = steepest * random_between(deal.random, LOWEST, HIGHEST)};
  while (!plane.slope.x && !plane.slope.y)
    plane.slope = (Point){random_between(deal.random, -steepest, steepest),
                          random_between(deal.random, -steepest, steepest)};
  GString *text = g_string_new("");
  g_string_printf(text, "plane %" PRId64 " %" PRId64 " %" PRId64, POINT_PARTS(plane.slope),
                  plane.height);
  while (plane.clue_count < count) {
    Clue clue = {{random_between(deal.random, -count, count),
                  random_between(deal.random, -count / 2 - 1, count / 2 + 1)},
                 random_between(deal.random, 2, LARGEST_LABEL)};
    if (is_far_from_clues(&plane, clue.at) && add_clue(&plane, clue, NULL))
      g_string_append_printf(text, " %" PRId64 ",%" PRId64 ",%" PRId64, POINT_PARTS(clue.at),
                             clue.label);
  }
  return g_string_free(text, false);
}

/* MOVES */

bool plane_parse(const void *state, const char **text, const Move *previous, Move *move,
                 GError **error) {
  if (scan_word(text, "set"))
    return fail(error, "labels are set on a torus, which new average 5 starts");
  for (PlaneMove kind = 0; kind < PLANE_MOVES; kind++)
    if (scan_word(text, PLANE_MOVE_NAMES[kind])) {
      *move = (Move){.kind = (int)kind};
      return scan_point(text, &move->to) ||
             fail(error, "a move looks like \"%s (2,1)\"", PLANE_MOVE_NAMES[kind]);
    }
  return false;
}

void plane_format(const Move *move, GString *out) {
  g_string_append_printf(out, "%s " POINT_FORMAT, PLANE_MOVE_NAMES[move->kind],
                         POINT_PARTS(move->to));
}

static bool check_objection(const Plane *plane, Point point, GError **error) {
  int64_t label = slope_label(plane, point);
  if (label > 0)
    return refuse(
        error, "nothing is wrong here: %" PRId64 " is positive, and is the mean of its neighbours",
        label);
  return true;
}

static bool check_least(const Plane *plane, Point point, GError **error) {
  const Clue *clue = plane_clue_at(plane, point);
  if (!clue)
    return refuse(error, "that label is not known; choose one that is");
  int64_t label = clue->label;
  if (label != least_clue(plane).label)
    return refuse(error,
                  "%" PRId64 " forces nothing: it could be the mean of %" PRId64 ", %" PRId64
                  ", %" PRId64 " and %" PRId64,
                  label, label - 1, label, label, label + 1);
  return true;
}

static bool check_spread(const Plane *plane, Point point, GError **error) {
  if (!plane_is_forced(plane, point))
    return refuse(error, "that label is not known to be the least; choose one that is");
  if (plane_has_spread_from(plane, point))
    return refuse(error, "its neighbours are forced already");
  if (plane->sources->len == MOST_SOURCES)
    return refuse(error, "that would pass the limit of %d steps", MOST_SOURCES);
  return true;
}

bool plane_play(void *state, const Move *move, GError **error) {
  static bool (*const CHECKS[PLANE_MOVES])(const Plane *, Point, GError **) = {
      check_objection, check_least, check_spread};
  Plane *plane = state;
  if (plane_contradiction(plane))
    return refuse(error, "both claims are refuted");
  if (move->kind != (int)plane->next)
    return refuse(error, "the next move is %s", PLANE_MOVE_NAMES[plane->next]);
  if (!box_contains(PLANE_RANGE, move->to))
    return refuse(error, "a coordinate is over the limit of %d", PLANE_LIMIT);
  if (!CHECKS[move->kind](plane, move->to, error))
    return false;
  if (move->kind == MOVE_SPREAD)
    g_array_append_val(plane->sources, move->to);
  else
    plane->next++;
  return true;
}

void plane_unplay(void *state, const Move *move) {
  Plane *plane = state;
  if (move->kind == MOVE_SPREAD)
    g_array_set_size(plane->sources, plane->sources->len - 1);
  else
    plane->next--;
}

/* ADVICE */

/* Straight down the steeper axis. */
static Point first_not_positive(const Plane *plane) {
  bool is_along_x = ABS(plane->slope.x) >= ABS(plane->slope.y);
  int64_t slope = is_along_x ? plane->slope.x : plane->slope.y;
  int64_t steps = (MAX(plane->height, 0) + ABS(slope) - 1) / ABS(slope);
  int64_t coordinate = slope > 0 ? -steps : steps;
  return is_along_x ? (Point){coordinate, 0} : (Point){0, coordinate};
}

static int64_t steps_to_larger_label(const Plane *plane, Point point) {
  int64_t fewest = NUMBER_LIMIT;
  for (int i = 0; i < plane->clue_count; i++)
    if (i != plane->least_clue)
      fewest = MIN(fewest, steps_between(plane->clues[i].at, point));
  return fewest;
}

/* The forced point that is nearest to a larger label. Nothing has spread from it, or a neighbour
 * would be nearer. */
static Point best_source(const Plane *plane) {
  Point best = least_clue(plane).at;
  for (guint i = 0; i < plane->sources->len; i++)
    for (int which = 0; which < NEIGHBOURS; which++) {
      Point point = neighbour(g_array_index(plane->sources, Point, i), which);
      if (steps_to_larger_label(plane, point) < steps_to_larger_label(plane, best))
        best = point;
    }
  return best;
}

bool plane_advise(const void *state, Move *move, GString *why) {
  const Plane *plane = state;
  if (plane_contradiction(plane)) {
    g_string_append(why, "Both claims are refuted.");
    return false;
  }
  *move = (Move){.kind = (int)plane->next};
  if (plane->next == MOVE_OBJECT) {
    move->to = first_not_positive(plane);
    g_string_append_printf(why, "The label there is %" PRId64 ", which is not positive.",
                           slope_label(plane, move->to));
  } else if (plane->next == MOVE_LEAST) {
    move->to = least_clue(plane).at;
    g_string_append(why,
                    "No neighbour can be smaller than the least label, so none can be larger.");
  } else {
    move->to = best_source(plane);
    g_string_append(why, "It is the nearest to a larger label.");
  }
  return true;
}
