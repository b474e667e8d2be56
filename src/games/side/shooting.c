/* Everyone soaks their nearest neighbour. With an odd number of people, someone stays dry. */
#include "game/command.h"
#include "games/side/kinds.h"
#include "games/side/panel.h"
#include "games/side/points.h"
#include "games/side/summary.h"
#include "games/side/wide.h"

typedef struct {
  Wide distance; /* squared */
  int target;    /* -1 for someone alone */
  int rival;     /* another just as near, or -1 */
  int hits;
  int peeled_at; /* the step of the proof that sets this person aside, or 0 */
} Shot;

static void aim(const Points *points, Shot *shots) {
  int count = point_count(points);
  for (int person = 0; person < count; person++)
    shots[person] = (Shot){.target = -1, .rival = -1};
  for (int a = 0; a < count; a++)
    for (int b = a + 1; b < count; b++) {
      Wide distance = dot_product(point_at(points, a), point_at(points, b), point_at(points, a),
                                  point_at(points, b));
      for (int end = 0; end < 2; end++) {
        Shot *shot = &shots[end ? b : a];
        if (shot->target < 0 || distance < shot->distance)
          *shot = (Shot){.distance = distance, .target = end ? a : b, .rival = -1};
        else if (distance == shot->distance)
          shot->rival = end ? a : b;
      }
    }
  for (int person = 0; count > 1 && person < count; person++)
    shots[shots[person].target].hits++;
}

/* The closest of those who remain soak each other. The proof goes on only if nobody else hits them.
 */
static void peel_pairs(Shot *shots, int count) {
  for (int step = 1; 2 * step <= count; step++) {
    Shot *closest = NULL;
    for (Shot *shot = shots; shot < shots + count; shot++)
      if (!shot->peeled_at && (!closest || shot->distance < closest->distance))
        closest = shot;
    if (!closest)
      return;
    closest->peeled_at = shots[closest->target].peeled_at = step;
    if (closest->hits + shots[closest->target].hits > 2)
      return;
  }
}

static void refresh(void *state) {
  Points *points = state;
  if (points->worked_out)
    return;
  points->worked_out =
      g_array_set_size(g_array_new(false, false, sizeof(Shot)), points->points->len);
  aim(points, (void *)points->worked_out->data);
  peel_pairs((void *)points->worked_out->data, point_count(points));
}

static const Shot *shots_of(const Points *points) {
  return (const void *)points->worked_out->data;
}

static int count_dry(const Points *points) {
  int dry = 0;
  for (int person = 0; person < point_count(points); person++)
    dry += !shots_of(points)[person].hits;
  return dry;
}

static bool check_no_tie(const Points *points, GError **error) {
  const Shot *shots = shots_of(points);
  for (int person = 0; person < point_count(points); person++)
    if (shots[person].rival >= 0)
      return fail(error,
                  "a tie: " POINT_FORMAT " is equally near " POINT_FORMAT " and " POINT_FORMAT,
                  POINT_PARTS(point_at(points, person)),
                  POINT_PARTS(point_at(points, shots[person].target)),
                  POINT_PARTS(point_at(points, shots[person].rival)));
  return true;
}

/* One of the pair that a step of the proof sets aside, or -1 if there is no such step. */
static int peeled_at(const Points *points, int step) {
  for (int person = 0; step && person < point_count(points); person++)
    if (shots_of(points)[person].peeled_at == step)
      return person;
  return -1;
}

static void *start(const char *arguments, GError **error) {
  return points_start(arguments, "shooting X,Y X,Y X,Y ..., with at most 5000 people", error);
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  move->kind = MOVE_ARGUE;
  return scan_word(text, "peel") || points_parse(state, text, previous, move, error);
}

static void format(const Move *move, GString *out) {
  if (move->kind == MOVE_ARGUE)
    g_string_append(out, "peel");
  else
    points_format(move, out);
}

static bool play(void *state, const Move *move, GError **error) {
  Points *points = state;
  if (move->kind != MOVE_ARGUE)
    return points_play(points, move, error);
  refresh(points);
  Argument argument = {.steps = points_argument(points).steps + 1};
  if (!check_no_tie(points, NULL))
    return refuse(error,
                  "the proof needs everyone to have one nearest neighbour; break the tie first");
  if (peeled_at(points, argument.steps) < 0)
    return refuse(error, "the proof is complete");
  g_array_append_val(points->arguments, argument);
  return true;
}

static int count_unpaired(Points *points) {
  refresh(points);
  const Shot *shots = shots_of(points);
  int unpaired = 0;
  for (int person = 0; person < point_count(points); person++)
    unpaired += shots[shots[person].target].target != person || shots[person].rival >= 0;
  return unpaired;
}

/* With an even number: a move beside someone that leaves fewer people outside a couple. */
static bool find_matchmaking(Points *points, Move *move) {
  enum { SMALL_CROWD = 24 };
  static const Point beside[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  int count = point_count(points), unpaired = count <= SMALL_CROWD ? count_unpaired(points) : 0;
  for (int choice = 0; unpaired && choice < 4 * count * count; choice++) {
    Point host = point_at(points, choice / 4 % count), offset = beside[choice % 4];
    *move = (Move){.kind = MOVE_SHIFT,
                   .from = point_at(points, choice / 4 / count),
                   .to = {host.x + offset.x, host.y + offset.y}};
    if (!points_play(points, move, NULL))
      continue;
    bool helps = count_unpaired(points) < unpaired;
    points_unplay(points, move);
    if (helps)
      return true;
  }
  return false;
}

static bool find_matchmaking_on_copy(const Points *points, Move *move) {
  Points *trial = g_new(Points, 1);
  *trial = (Points){g_array_copy(points->points), g_array_copy(points->arguments)};
  bool is_found = find_matchmaking(trial, move);
  points_free(trial);
  return is_found;
}

static bool advise(const void *state, Move *move, GString *why) {
  const Points *points = state;
  bool is_even = point_count(points) % 2 == 0;
  if (is_even && find_matchmaking_on_copy(points, move)) {
    g_string_append(why, "An even number can all get wet, in couples.");
    return true;
  }
  *move = (Move){.kind = MOVE_ARGUE};
  bool is_fair = check_no_tie(points, NULL),
       goes_on = is_fair && !is_even && peeled_at(points, points_argument(points).steps + 1) >= 0;
  g_string_append(
      why, !is_fair   ? "Break the tie first: everyone needs one nearest neighbour."
           : goes_on  ? "An odd number cannot all get wet. To see why, set the closest pair aside."
           : !is_even ? "The proof is complete: someone stays dry."
           : count_dry(points) ? "Put the people in couples, far apart."
                               : "Everyone is wet.");
  return goes_on;
}

static bool answer(const void *state, GString *out, GError **error) {
  const Shot *shots = shots_of(state);
  int dry = 0;
  while (dry < point_count(state) && shots[dry].hits)
    dry++;
  if (!check_no_tie(state, error))
    return false;
  if (dry < point_count(state))
    g_string_append_printf(out, "answer: " POINT_FORMAT " stays dry\n",
                           POINT_PARTS(point_at(state, dry)));
  else
    g_string_append(out, "answer: everyone is wet\n");
  for (int person = 0; point_count(state) > 1 && person < point_count(state); person++)
    g_string_append_printf(out, POINT_FORMAT " soaks " POINT_FORMAT "\n",
                           POINT_PARTS(point_at(state, person)),
                           POINT_PARTS(point_at(state, shots[person].target)));
  return true;
}

static void status(const Game *game, Facts *facts) {
  const Points *points = game->state;
  side_status(game, facts,
              !check_no_tie(points, NULL) ? "tied"
              : count_dry(points)         ? "playing"
                                          : "won");
  facts_add(facts, "people", "%d", point_count(points));
  facts_add(facts, "dry", "%d", count_dry(points));
}

static void narrate(const Context *context, GString *out) {
  const Points *points = context->game->state;
  const Shot *shots = shots_of(points);
  int steps = points_argument(points).steps, first = peeled_at(points, steps),
      rest = point_count(points) - 2 * steps;
  g_autoptr(GError) tie = NULL;
  if (points_narrate_holding(context, out))
    return;
  if (!check_no_tie(points, &tie))
    g_string_append_printf(out, "This is %s. Move one of them.", tie->message);
  else if (first >= 0 && shots[first].hits + shots[shots[first].target].hits > 2)
    g_string_append_printf(out,
                           "The closest pair soak each other, and take a third shot too. That "
                           "leaves fewer than %d shots for the other %d, so one stays dry.",
                           rest, rest);
  else if (first >= 0)
    g_string_append_printf(
        out, "The closest pair soak each other and nobody else hits them. Set them aside: %s.",
        rest > 1 ? "the same problem remains, with two people fewer"
        : rest   ? "one person is left, with nobody to soak them"
                 : "nobody is left");
  else if (!count_dry(points))
    g_string_append(out, "Everyone is wet! That takes an even number of people.");
  else if (context->game->place.depth)
    g_string_append_printf(out, "%d still dry.", count_dry(points));
}

static void tally(const Game *whole, GString *out) {
  const Points *points = whole->state;
  side_tally(whole, out, "%d people, %d dry", point_count(points), count_dry(points));
}

static void draw_scene(const Context *context, Scene *scene) {
  const Points *points = context->game->state;
  points_draw_lattice(points, scene);
  const Shot *shots = shots_of(points);
  int steps = points_argument(points).steps;
  /* A shot is drawn from its source to two thirds of the way, so that its direction shows. */
  for (int person = 0; (shows_idea(context) || steps) && !context->as_text &&
                       point_count(points) > 1 && person < point_count(points);
       person++)
    if (box_contains(scene->window, point_at(points, person)))
      scene_add_line(scene, point_at(points, person), point_at(points, shots[person].target),
                     2.0 / 3, INK_A);
  for (int person = 0; person < point_count(points); person++) {
    Shot shot = shots[person];
    bool is_aside = shot.peeled_at && shot.peeled_at <= steps;
    scene_add(scene, SHAPE_DISC, point_at(points, person),
              shot.rival >= 0 ? '?'
              : is_aside      ? 'x'
              : shot.hits     ? 'w'
                              : 'D',
              shot.rival >= 0 ? INK_BAD | BOLD
              : is_aside      ? (shot.peeled_at == steps ? INK_C | BOLD : INK_FAINT)
                              : (shot.hits ? INK_A : INK_B) | BOLD);
  }
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Points *points = context->game->state;
  const Shot *shots = shots_of(points);
  Panel panel = {context, canvas, layout.panel};
  panel_write(&panel, INK_A | BOLD, "w wet: %d", point_count(points) - count_dry(points));
  panel_write(&panel, INK_B | BOLD, "D dry: %d", count_dry(points));
  int person = points_find(points, context->pointer.cursor);
  if (person >= 0 && shots[person].target >= 0)
    panel_write(&panel, INK_PLAIN, POINT_FORMAT " soaks " POINT_FORMAT ".",
                POINT_PARTS(context->pointer.cursor),
                POINT_PARTS(point_at(points, shots[person].target)));
  if (panel_offer_idea(&panel))
    panel_explain(&panel,
                  "The closest two soak each other. If anyone else hits them, too few shots are "
                  "left for the rest. If not, set the two aside and repeat: %s does that.",
                  context_key_for(context, "peel"));
}

static bool run_peel(void *state, const Context *context, const Arguments *arguments,
                     Response *response, GError **error) {
  response_play(response, (Move){.kind = MOVE_ARGUE});
  return true;
}

static const GameCommand COMMANDS[] = {
    {{"drop", "[(X,Y)]", "Remove a person", .flags = ALSO_IN_FILES}, points_run_drop},
    {{"peel", NULL, "Set the closest pair aside, as the proof does", .flags = ALSO_IN_FILES},
     run_peel},
    {{0}},
};

static const KeyHint KEYS[] = {{"pick", "place/move"},
                               {"drop", "remove"},
                               {"peel", "peel"},
                               {"idea", "idea"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {0}};

const GameKind SHOOTING = {
    .name = "shooting",
    .title = "Water pistols",
    .example = "shooting 0,0 1,0 6,0 8,1 3,5",
    .rules = "Everyone soaks their nearest neighbour. Can an odd number of people all get wet?",
    .controls = "Enter or a click adds a person, or picks one up.",
    .move_help = "add (3,3), or (0,0) -> (1,1)",
    .start = start,
    .parse = parse,
    .format = format,
    .play = play,
    .refresh = refresh,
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
