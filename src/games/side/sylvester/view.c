#include "games/side/sylvester/view.h"

#include "games/side/panel.h"
#include "games/side/points/board.h"
#include "games/side/summary.h"
#include "games/side/sylvester/choosing.h"

#include <math.h>

void sylvester_status(const Game *game, Facts *facts) {
  const Sylvester *sylvester = game->state;
  const Points *points = &sylvester->points;
  Descent descent = sylvester_descent(sylvester);
  bool is_proved = descent.has_begun && count_on_line(points, descent.pair.line) == 2;
  side_status(game, facts, is_proved ? "proved" : "playing");
  facts_add(facts, "points", "%d", point_count(points));
  if (can_list_lines(points))
    facts_add(facts, "lines", "%u", sylvester->lines->len);
  else
    facts_add_absent(facts, "lines");
  if (descent.has_begun)
    facts_add(facts, "distance", "%.3g", pair_distance(points, descent.pair));
  else
    facts_add_absent(facts, "distance");
  facts_add(facts, "closest", "%s", sylvester_is_won(sylvester) ? "yes" : "no");
}

Digest sylvester_digest(const Game *game) {
  return side_digest(game, sylvester_is_won(game->state));
}

void sylvester_tally(const Game *game, GString *out) {
  const Sylvester *sylvester = game->state;
  side_tally(game, out, "%d points", point_count(&sylvester->points));
}

static void narrate_pair(const Context *context, GString *out) {
  const Sylvester *sylvester = context->game->state;
  const Points *points = &sylvester->points;
  Pair pair = sylvester_descent(sylvester).pair;
  int on_line = count_on_line(points, pair.line);
  g_string_append_printf(out, "P is %.3g from a line of %d points. ", pair_distance(points, pair),
                         on_line);
  if (sylvester_is_won(sylvester))
    g_string_append(
        out, sylvester->has_closest
                 ? "No pair is closer! A third point on its line would always give a closer one."
                 : "The descent can stop only at such a line.");
  else if (on_line == 2)
    g_string_append(out, "That is the kind that the theorem promises! The proof takes the closest "
                         "pair of all, so find one closer still.");
  else
    g_string_append_printf(
        out, "Find a closer pair: choose a point with %s, and then two points of its line.",
        context_key_for(context, "tap"));
}

static void narrate_choice(const Context *context, Choice choice, GString *out) {
  const Points *points = context->game->state;
  Pair pair;
  if (choice_at_cursor(context, &pair))
    g_string_append_printf(out, "This pair is %.3g apart. %s chooses it.",
                           pair_distance(points, pair), context_key_for(context, "tap"));
  else
    g_string_append_printf(
        out, "Which line is " POINT_FORMAT " close to? Choose its %s point; %s starts again.",
        POINT_PARTS(point_at(points, choice.point)), choice.first < 0 ? "first" : "second",
        context_key_for(context, "cancel"));
}

void sylvester_narrate(const Context *context, GString *out) {
  const Sylvester *sylvester = context->game->state;
  Choice choice = choice_so_far(context);
  if (choice.point >= 0)
    narrate_choice(context, choice, out);
  else if (context->pointer.is_holding)
    points_narrate_holding(context, out);
  else if (sylvester_descent(sylvester).has_begun)
    narrate_pair(context, out);
  else if (context->game->place.depth)
    g_string_append_printf(
        out, "A line with only two points remains. %s begins the proof that one always will.",
        context_key_for(context, "closer"));
}

static Shape line_of(const Points *points, Join line, Look look) {
  return line_between(point_at(points, line.first), point_at(points, line.second), look);
}

/* All of them while they can be told apart. */
static void draw_two_point_lines(const Sylvester *sylvester, Scene *scene) {
  enum { MOST_DRAWN = 30 };
  guint count = sylvester->lines->len <= MOST_DRAWN ? sylvester->lines->len : 1;
  for (guint i = 0; i < count; i++)
    scene_add_shape(
        scene, line_of(&sylvester->points, g_array_index(sylvester->lines, Join, i), LOOK_SECOND));
}

/* Its line, and the perpendicular from its point. */
static void draw_pair(const Points *points, Pair pair, Look look, Scene *scene) {
  Point at = point_at(points, pair.point);
  Shape line = line_of(points, pair.line, look);
  Shape perpendicular = line_between(at, at, look);
  line.reach = INFINITY;
  perpendicular.to_shift = pair_foot(points, pair);
  scene_add_shape(scene, line);
  scene_add_shape(scene, perpendicular);
}

/* Beside the perpendicular, so that a short one can still be seen. */
static void draw_distance(const Points *points, Pair pair, Look look, Scene *scene) {
  static const float ASIDE = 0.8F;
  Shift foot = pair_foot(points, pair);
  float aside = ASIDE / hypotf(foot.x, foot.y) * (foot.y > 0 ? 1.0F : -1.0F);
  Shift place = {foot.x / 2 + aside * foot.y, foot.y / 2 - aside * foot.x};
  if (scene->size >= ROUND_FROM)
    scene_add_shape(scene, tag_at(point_at(points, pair.point), place, look, "%.3g",
                                  pair_distance(points, pair)));
}

/* Beyond the line, as seen from P. */
static void draw_foot(const Points *points, Pair pair, Scene *scene) {
  static const float SQUARES_BEYOND = 0.7F, MOST_ROWS_BEYOND = 1.6F;
  Shift foot = pair_foot(points, pair);
  float beyond = scene->is_on_paper
                     ? SQUARES_BEYOND
                     : fminf(SQUARES_BEYOND, MOST_ROWS_BEYOND / (float)MAX(scene->size, 1));
  float scale = 1 + beyond / hypotf(foot.x, foot.y);
  scene_add_shape(scene, tag_at(point_at(points, pair.point),
                                (Shift){scale * foot.x, scale * foot.y}, LOOK_FIRST, "Q"));
}

/* The pair that is compared with the one in hand. */
typedef struct {
  bool exists;
  bool is_of_proof; /* its point and line are the B and PC of lines.h */
  Pair pair;
  Look look;
  const char *name;
} Rival;

static Rival rival_of(const Context *context) {
  const Sylvester *sylvester = context->game->state;
  const Points *points = &sylvester->points;
  Descent descent = sylvester_descent(sylvester);
  Descent earlier = sylvester_earlier_descent(sylvester);
  Pair pair;
  if (choice_at_cursor(context, &pair))
    return (Rival){true, false, pair, LOOK_CHOSEN, "your choice"};
  if ((shows_idea(context) || context->hint) && find_closer_pair(points, descent.pair, &pair))
    return (Rival){true, true, pair, LOOK_THIRD, "from B to the line PC"};
  if (context->hint && sylvester->has_closest)
    return (Rival){true, false, sylvester->closest, LOOK_HINTED, "the hint"};
  return (Rival){earlier.has_begun && choice_so_far(context).point < 0, false, earlier.pair,
                 LOOK_FAINT, "the pair before"};
}

static void draw_point(const Context *context, int point, Rival rival, Scene *scene) {
  const Sylvester *sylvester = context->game->state;
  Descent descent = sylvester_descent(sylvester);
  gunichar letter = 0;
  Look look = LOOK_PIECE;
  if (descent.has_begun && point == descent.pair.point) {
    letter = 'P';
    look = LOOK_FIRST;
  } else if (rival.is_of_proof && (point == rival.pair.point || point == rival.pair.line.second)) {
    letter = point == rival.pair.point ? 'B' : 'C';
    look = rival.look;
  }
  if (point == choice_so_far(context).point)
    look = LOOK_CHOSEN;
  points_draw_one(context, point_at(&sylvester->points, point), letter, look, scene);
}

void sylvester_draw_scene(const Context *context, Scene *scene) {
  const Sylvester *sylvester = context->game->state;
  const Points *points = &sylvester->points;
  Descent descent = sylvester_descent(sylvester);
  Rival rival = descent.has_begun ? rival_of(context) : (Rival){0};
  bool has_lines = !context->as_text;
  points_draw_lattice(points, scene);
  if (has_lines && rival.exists)
    draw_pair(points, rival.pair, rival.look, scene);
  if (has_lines && descent.has_begun)
    draw_pair(points, descent.pair, LOOK_FIRST, scene);
  else if (has_lines && !context->has_open_question)
    draw_two_point_lines(sylvester, scene);
  if (has_lines && rival.exists)
    draw_distance(points, rival.pair, rival.look, scene);
  if (has_lines && descent.has_begun) {
    draw_distance(points, descent.pair, LOOK_FIRST, scene);
    draw_foot(points, descent.pair, scene);
  }
  for (int point = 0; point < point_count(points); point++)
    draw_point(context, point, rival, scene);
}

static void write_distances(const Context *context, Panel *panel) {
  const Sylvester *sylvester = context->game->state;
  const Points *points = &sylvester->points;
  Rival rival = rival_of(context);
  g_autofree char *distance =
      g_strdup_printf("%.3g", pair_distance(points, sylvester_descent(sylvester).pair));
  panel_key(panel, LOOK_FIRST, distance, "from P to its foot Q");
  if (!rival.exists)
    return;
  g_autofree char *other = g_strdup_printf("%.3g", pair_distance(points, rival.pair));
  panel_key(panel, rival.look, other, "%s", rival.name);
}

static void write_lines(const Sylvester *sylvester, Panel *panel) {
  const Points *points = &sylvester->points;
  Join line = sylvester_first_line(sylvester);
  if (can_list_lines(points))
    panel_key(panel, LOOK_SECOND, "─", "Two-point lines: %u", sylvester->lines->len);
  panel_write(panel, INK_PLAIN, "One joins " POINT_FORMAT " and " POINT_FORMAT ".",
              POINT_PARTS(point_at(points, line.first)),
              POINT_PARTS(point_at(points, line.second)));
}

void sylvester_draw_panel(const Context *context, const Camera *camera, Layout layout,
                          Canvas *canvas) {
  const Sylvester *sylvester = context->game->state;
  bool has_begun = sylvester_descent(sylvester).has_begun;
  Panel panel = panel_open(context, canvas, layout, has_begun ? "Distances" : "Lines");
  if (has_begun)
    write_distances(context, &panel);
  else
    write_lines(sylvester, &panel);
  if (panel_offer_idea(&panel))
    panel_explain(&panel, "If P's line has three points, two lie on one side of the foot Q. The "
                          "nearer, B, is closer to the line PC. "
                          "So the closest pair's line has only two.");
}
