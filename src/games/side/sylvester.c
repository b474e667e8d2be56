/* The Sylvester-Gallai theorem, by Kelly's proof: the closest pair of a point and a line. */
#include "game/command.h"
#include "games/side/kinds.h"
#include "games/side/panel.h"
#include "games/side/points.h"
#include "games/side/summary.h"
#include "games/side/wide.h"

#include <math.h>

/* Listing every two-point line takes cubic time; above this, one is found by the proof's descent.
 */
enum { ALL_LINES_UP_TO = 100 };

typedef struct {
  int ends[2];
} Pair;

static Wide cross(const Points *points, int a, int b, int c) {
  Point p = point_at(points, a), q = point_at(points, b), r = point_at(points, c);
  return (Wide)(q.x - p.x) * (r.y - p.y) - (Wide)(q.y - p.y) * (r.x - p.x);
}

static int points_on_line(const Points *points, int a, int b) {
  int count = 0;
  for (int index = 0; index < point_count(points); index++)
    count += !cross(points, a, b, index);
  return count;
}

static int point_off_line(const Points *points, int a, int b) {
  for (int index = 0; index < point_count(points); index++)
    if (cross(points, a, b, index))
      return index;
  return -1;
}

static bool check_not_collinear(const Points *points, GError **error) {
  return (point_count(points) >= 3 && point_off_line(points, 0, 1) >= 0) ||
         refuse(error, "the points must not all be collinear");
}

/* Of three points on the line, two lie on one side of the foot of the perpendicular from P,
 * counting the foot as either. The nearer of them, B, is closer to the line through P and the
 * farther, C. False if the line has only two points. */
static bool closer_pair(const Points *points, Argument *pair) {
  Point p = point_at(points, pair->point), a = point_at(points, pair->line[0]),
        b = point_at(points, pair->line[1]);
  for (int side = -1; side <= 1 && points_on_line(points, pair->line[0], pair->line[1]) > 2;
       side += 2) {
    int nearest = -1, farthest = -1;
    Wide least = 0, most = 0;
    for (int index = 0; index < point_count(points); index++) {
      Wide along = side * dot_product(a, b, p, point_at(points, index));
      if (along < 0 || cross(points, pair->line[0], pair->line[1], index))
        continue;
      if (nearest < 0 || along < least) {
        nearest = index;
        least = along;
      }
      if (farthest < 0 || along > most) {
        farthest = index;
        most = along;
      }
    }
    if (nearest != farthest) {
      *pair = (Argument){pair->steps + 1, nearest, {pair->point, farthest}};
      return true;
    }
  }
  return false;
}

/* A line with many points makes the best start, since there is then something to show. */
static Argument first_pair(const Points *points, int point) {
  enum { CANDIDATES = 24 };
  Argument best = {1, point_off_line(points, 0, 1), {0, 1}};
  int most = 0;
  for (int a = 0; a < MIN(point_count(points), CANDIDATES); a++)
    for (int b = a + 1; b < MIN(point_count(points), CANDIDATES); b++) {
      int off = point < 0 ? point_off_line(points, a, b) : point,
          count = points_on_line(points, a, b);
      if (cross(points, a, b, off) && count > most) {
        best = (Argument){1, off, {a, b}};
        most = count;
      }
    }
  return best;
}

static GArray *two_point_lines(const Points *points) {
  GArray *lines = g_array_new(false, false, sizeof(Pair));
  int count = point_count(points);
  for (int a = 0; count <= ALL_LINES_UP_TO && a < count; a++)
    for (int b = a + 1; b < count; b++)
      if (points_on_line(points, a, b) == 2)
        g_array_append_vals(lines, &(Pair){{a, b}}, 1);
  if (count > ALL_LINES_UP_TO) {
    Argument pair = {1, point_off_line(points, 0, 1), {0, 1}};
    while (closer_pair(points, &pair)) {
    }
    g_array_append_vals(lines, &(Pair){{pair.line[0], pair.line[1]}}, 1);
  }
  return lines;
}

static void *start(const char *arguments, GError **error) {
  Points *points =
      points_start(arguments, "sylvester X,Y X,Y X,Y ..., with at most 5000 points", error);
  if (!points || check_not_collinear(points, NULL))
    return points;
  points_free(points);
  error_set(error, ERROR_INVALID, "the points must not all be collinear");
  return NULL;
}

/* A move has room for only two points, so the third goes by its number, counted from 1. */
static Move move_to(const Points *points, Argument pair) {
  return (Move){.kind = MOVE_ARGUE,
                .from = point_at(points, pair.line[0]),
                .to = point_at(points, pair.line[1]),
                .amount = pair.point + 1};
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  if (!scan_word(text, "pair"))
    return points_parse(state, text, previous, move, error);
  Point point;
  move->kind = MOVE_ARGUE;
  if (scan_word(text, "point")
          ? !scan_integer(text, &move->amount)
          : !scan_point(text, &point) || !(move->amount = points_find(state, point) + 1))
    return fail(error,
                "a pair starts with one of the points, as in \"pair (1,1) with (0,0) (2,0)\"");
  return (scan_word(text, "with") && scan_point(text, &move->from) &&
          scan_point(text, &move->to)) ||
         fail(error, "a pair looks like \"pair (1,1) with (0,0) (2,0)\"");
}

static void format(const Move *move, GString *out) {
  if (move->kind == MOVE_ARGUE)
    g_string_append_printf(out, "pair point %" PRId64 " with " POINT_FORMAT " " POINT_FORMAT,
                           move->amount, POINT_PARTS(move->from), POINT_PARTS(move->to));
  else
    points_format(move, out);
}

static bool play(void *state, const Move *move, GError **error) {
  Points *points = state;
  if (move->kind != MOVE_ARGUE) {
    if (!points_play(points, move, error))
      return false;
    if (check_not_collinear(points, error))
      return true;
    points_unplay(points, move);
    return false;
  }
  if (move->amount < 1 || move->amount > point_count(points))
    return refuse(error, "the points are numbered from 1 to %d", point_count(points));
  Argument pair = {points_argument(points).steps + 1,
                   (int)move->amount - 1,
                   {points_find(points, move->from), points_find(points, move->to)}};
  if (pair.line[0] < 0 || pair.line[1] < 0 ||
      !cross(points, pair.line[0], pair.line[1], pair.point))
    return refuse(error,
                  "a pair is a line through two of the points, and a point that is not on it");
  g_array_append_val(points->arguments, pair);
  return true;
}

static bool advise(const void *state, Move *move, GString *why) {
  Argument pair = points_argument(state);
  bool begun = pair.steps, goes_on = !begun || closer_pair(state, &pair);
  *move = move_to(state, begun ? pair : first_pair(state, -1));
  g_string_append(
      why, !begun    ? "No arrangement wins. To see why, take any point and a line that misses it."
           : goes_on ? "This point and line are closer together."
                     : "The descent has ended, at a line through exactly two points.");
  return goes_on;
}

static bool answer(const void *state, GString *out, GError **error) {
  g_autoptr(GArray) lines = two_point_lines(state);
  Pair line = g_array_index(lines, Pair, 0);
  g_string_append_printf(out, "answer: " POINT_FORMAT " " POINT_FORMAT "\n",
                         POINT_PARTS(point_at(state, line.ends[0])),
                         POINT_PARTS(point_at(state, line.ends[1])));
  return true;
}

static void status(const Game *game, Facts *facts) {
  const Points *points = game->state;
  g_autoptr(GArray) lines = two_point_lines(points);
  Argument pair = points_argument(points);
  side_status(game, facts, pair.steps && !closer_pair(points, &pair) ? "proved" : "playing");
  facts_add(facts, "points", "%d", point_count(points));
  facts_add(facts, "lines", "%s",
            point_count(points) <= ALL_LINES_UP_TO ? wide_text(lines->len).text : "");
}

static void narrate(const Context *context, GString *out) {
  const Points *points = context->game->state;
  Argument pair = points_argument(points);
  if (points_narrate_holding(context, out) || !context->game->place.depth)
    return;
  if (!pair.steps) {
    g_string_append(out, "A line through exactly two points remains.");
    return;
  }
  Point a = point_at(points, pair.line[0]), b = point_at(points, pair.line[1]);
  int count = points_on_line(points, pair.line[0], pair.line[1]);
  g_string_append_printf(
      out, "P is about %.3g from this line, which has %d points. %s",
      fabs((double)cross(points, pair.line[0], pair.line[1], pair.point)) /
          sqrt((double)dot_product(a, b, a, b)),
      count,
      count > 2 ? "B and C are on one side of P's foot, so B is closer still to the line PC."
                : "The descent can stop only at such a line.");
}

static void tally(const Game *whole, GString *out) {
  const Points *points = whole->state;
  side_tally(whole, out, "%d points", point_count(points));
}

static void draw_scene(const Context *context, Scene *scene) {
  const Points *points = context->game->state;
  points_draw_lattice(points, scene);
  g_autoptr(GArray) lines = two_point_lines(points);
  Argument pair = points_argument(points), next = pair;
  bool has_next = pair.steps && closer_pair(points, &next);
  guint shown = pair.steps ? 0 : shows_idea(context) ? lines->len : 1;
  for (guint i = 0; i < shown && !context->as_text; i++) {
    Pair line = g_array_index(lines, Pair, i);
    scene_add_line(scene, point_at(points, line.ends[0]), point_at(points, line.ends[1]),
                   shown == 1 ? INFINITY : 1, INK_B);
  }
  if (has_next && !context->as_text)
    scene_add_line(scene, point_at(points, next.line[0]), point_at(points, next.line[1]), 1,
                   INK_FAINT);
  if (pair.steps && !context->as_text)
    scene_add_line(scene, point_at(points, pair.line[0]), point_at(points, pair.line[1]), INFINITY,
                   INK_B);
  for (int index = 0; index < point_count(points); index++) {
    gunichar name = pair.steps && index == pair.point ? 'P'
                    : !has_next                       ? 0
                    : index == next.point             ? 'B'
                    : index == next.line[1]           ? 'C'
                                                      : 0;
    scene_add(scene, SHAPE_DISC, point_at(points, index), name, (name ? INK_C : INK_A) | BOLD);
  }
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Points *points = context->game->state;
  g_autoptr(GArray) lines = two_point_lines(points);
  Panel panel = {context, canvas, layout.panel};
  Pair first = g_array_index(lines, Pair, 0);
  if (point_count(points) <= ALL_LINES_UP_TO)
    panel_write(&panel, BOLD, "Two-point lines: %u", lines->len);
  panel_write(&panel, INK_B, "One joins " POINT_FORMAT " and " POINT_FORMAT ".",
              POINT_PARTS(point_at(points, first.ends[0])),
              POINT_PARTS(point_at(points, first.ends[1])));
  if (panel_offer_idea(&panel))
    panel_explain(
        &panel,
        "Take a point P and a line that misses it. If the line has three points, a closer "
        "pair exists: %s steps to it. "
        "There are finitely many pairs, so that must stop.",
        context_key_for(context, "closer"));
}

static bool run_closer(void *state, const Context *context, const Arguments *arguments,
                       Response *response, GError **error) {
  const Points *points = context->game->state;
  Argument pair = points_argument(points);
  if (!pair.steps)
    pair = first_pair(points, points_find(points, context->pointer.cursor));
  else if (!closer_pair(points, &pair))
    return refuse(error, "this line has exactly two points, so the descent is over");
  response_play(response, move_to(points, pair));
  return true;
}

static const GameCommand COMMANDS[] = {
    {{"drop", "[(X,Y)]", "Remove a point", .flags = ALSO_IN_FILES}, points_run_drop},
    {{"closer", NULL, "Step to a closer point and line, starting at the cursor"}, run_closer},
    {{0}},
};

static const KeyHint KEYS[] = {{"pick", "place/move"},
                               {"drop", "remove"},
                               {"closer", "closer pair"},
                               {"idea", "idea"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {0}};

const GameKind SYLVESTER = {
    .name = "sylvester",
    .title = "A line through exactly two points",
    .example = "sylvester 0,0 3,0 6,0 0,4 4,4",
    .rules =
        "Place and move points, not all on one line, so that no line passes through exactly two.",
    .controls = "Enter or a click adds a point, or picks one up.",
    .move_help = "add (3,3), (0,0) -> (1,1), or pair (2,2) with (0,0) (3,0)",
    .start = start,
    .parse = parse,
    .format = format,
    .play = play,
    .status = status,
    .narrate = narrate,
    .tally = tally,
    .draw_scene = draw_scene,
    .draw_panel = draw_panel,
    .advise = advise,
    .answer = answer,
    .commands = COMMANDS,
    .keys = KEYS,
    POINTS_HOOKS,
};
