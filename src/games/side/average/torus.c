/* Positive whole numbers, each the mean of its four neighbours, are all equal. A window with edges
 * has other solutions, such as x + 100, so this board is a torus: it repeats in both directions.
 *
 * A Move has the point in `from`, its new label in `amount` and its old one in `to.x`. */
#include "base/text.h"
#include "game/command.h"
#include "games/side/average/means.h"
#include "games/side/kinds.h"
#include "games/side/numbers.h"
#include "games/side/panel.h"
#include "games/side/summary.h"

enum { SMALLEST_SIZE = 3, USUAL_SIZE = 5, LARGEST_SIZE = 30 };

typedef struct {
  int64_t size;                               /* points each way */
  int64_t labels[LARGEST_SIZE][LARGEST_SIZE]; /* by y, then x */
} Torus;

/* THE RULES */

static int64_t wrapped(const Torus *torus, int64_t coordinate) {
  bool is_inside = coordinate >= 0 && coordinate < torus->size;
  return is_inside ? coordinate : coordinate - floor_to_multiple(coordinate, torus->size);
}

/* The point from (0,0) to (size - 1, size - 1) of which this one is a copy. */
static Point original_of(const Torus *torus, Point point) {
  return (Point){wrapped(torus, point.x), wrapped(torus, point.y)};
}

static int64_t label_at(const Torus *torus, Point point) {
  Point original = original_of(torus, point);
  return torus->labels[original.y][original.x];
}

static int64_t neighbour_sum(const Torus *torus, Point point) {
  int64_t sum = 0;
  for (int which = 0; which < NEIGHBOURS; which++)
    sum += label_at(torus, neighbour(point, which));
  return sum;
}

static bool is_broken(const Torus *torus, Point point) {
  return NEIGHBOURS * label_at(torus, point) != neighbour_sum(torus, point);
}

static int count_broken(const Torus *torus) {
  int broken = 0;
  for (int64_t y = 0; y < torus->size; y++)
    for (int64_t x = 0; x < torus->size; x++)
      if (is_broken(torus, (Point){x, y}))
        broken++;
  return broken;
}

static int64_t least_label(const Torus *torus) {
  int64_t least = NUMBER_LIMIT;
  for (int64_t y = 0; y < torus->size; y++)
    for (int64_t x = 0; x < torus->size; x++)
      least = MIN(least, torus->labels[y][x]);
  return least;
}

/* The start is a slope, which is right everywhere but where it wraps round. */
static void *start(const char *arguments, GError **error) {
  static const char USAGE[] = "average SIDE [P Q], or average plane P Q C X,Y,LABEL ...";
  g_autoptr(GArray) numbers = numbers_read(arguments, -NUMBER_LIMIT, 0, 3, USAGE, error);
  if (!numbers)
    return NULL;
  Torus torus = {.size = numbers->len ? number_at(numbers, 0) : USUAL_SIZE};
  if (numbers->len == 2) {
    error_set(error, ERROR_INVALID, "usage: %s", USAGE);
    return NULL;
  }
  if (torus.size < SMALLEST_SIZE || torus.size > LARGEST_SIZE) {
    error_set(error, ERROR_INVALID, "the side runs from %d to the limit of %d", SMALLEST_SIZE,
              LARGEST_SIZE);
    return NULL;
  }
  Point slope = {1, 0};
  if (numbers->len > 1)
    slope = original_of(&torus, (Point){number_at(numbers, 1), number_at(numbers, 2)});
  for (int64_t y = 0; y < torus.size; y++)
    for (int64_t x = 0; x < torus.size; x++)
      torus.labels[y][x] = 1 + wrapped(&torus, slope.x * x + slope.y * y);
  return g_memdup2(&torus, sizeof torus);
}

static char *deal(const void *state, Deal deal) {
  const Torus *torus = state;
  int64_t size = MIN(torus->size + deal.is_harder, LARGEST_SIZE);
  return g_strdup_printf("%" PRId64 " %" PRId64 " %" PRId64, size,
                         random_between(deal.random, 1, size - 1),
                         random_between(deal.random, 1, size - 1));
}

static Move relabelling(const Torus *torus, Point point, int64_t label) {
  return (Move){.from = original_of(torus, point), .to.x = label_at(torus, point), .amount = label};
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  if (!scan_word(text, "set"))
    return false;
  Point point;
  if (scan_point(text, &point) && MAX(ABS(point.x), ABS(point.y)) <= NUMBER_LIMIT) {
    scan_word(text, "to"); /* which may be left out */
    int64_t label;
    if (scan_integer(text, &label)) {
      *move = relabelling(state, point, label);
      return true;
    }
  }
  return fail(error, "a move looks like \"set (2,1) to 7\"");
}

static void format(const Move *move, GString *out) {
  g_string_append_printf(out, "set " POINT_FORMAT " to %" PRId64, POINT_PARTS(move->from),
                         move->amount);
}

static bool play(void *state, const Move *move, GError **error) {
  Torus *torus = state;
  if (move->amount < 1 || move->amount > NUMBER_LIMIT)
    return refuse(error, "labels are positive, up to the limit of 10^18");
  torus->labels[move->from.y][move->from.x] = move->amount;
  return true;
}

static void unplay(void *state, const Move *move) {
  Torus *torus = state;
  torus->labels[move->from.y][move->from.x] = move->to.x;
}

/* ADVICE */

static bool find_larger_neighbour(const Torus *torus, Point point, Point *larger) {
  for (int which = 0; which < NEIGHBOURS; which++) {
    *larger = neighbour(point, which);
    if (label_at(torus, *larger) > label_at(torus, point))
      return true;
  }
  return false;
}

/* Follows the proof: the least label spreads, one neighbour at a time. */
static bool advise(const void *state, Move *move, GString *why) {
  const Torus *torus = state;
  int64_t least = least_label(torus);
  for (int64_t y = 0; y < torus->size; y++)
    for (int64_t x = 0; x < torus->size; x++) {
      Point point = {x, y};
      Point larger;
      if (label_at(torus, point) != least || !find_larger_neighbour(torus, point, &larger))
        continue;
      *move = relabelling(torus, larger, least);
      g_string_append_printf(why,
                             "The least label, at " POINT_FORMAT
                             ", is a mean only if all its neighbours equal it.",
                             POINT_PARTS(point));
      return true;
    }
  g_string_append(why, "All labels are equal, which is the only way.");
  return false;
}

/* WORDS */

static void status(const Game *game, Facts *facts) {
  int broken = count_broken(game->state);
  side_status(game, facts, broken ? "playing" : "constant");
  facts_add(facts, "broken", "%d", broken);
  facts_add(facts, "least", "%" PRId64, least_label(game->state));
}

static Digest digest(const Game *game) {
  return side_digest(game, !count_broken(game->state));
}

static void tally(const Game *game, GString *out) {
  side_tally(game, out, "%d broken", count_broken(game->state));
}

static void narrate(const Context *context, GString *out) {
  int broken = count_broken(context->game->state);
  if (!broken)
    g_string_append(out, "Every label is the mean of its neighbours, and they are all equal. There "
                         "is no other way.");
  else if (context->game->place.depth)
    g_string_append_printf(out, "%d labels are not the mean of their neighbours.", broken);
}

/* POINTING */

static Box cursor_range(const void *state) {
  const Torus *torus = state;
  return (Box){{0, 0}, {torus->size - 1, torus->size - 1}};
}

static Point focus(const Game *game, Point cursor) {
  Move last;
  return game_last_move(game, &last) ? last.from : cursor;
}

static void raise_label(const Torus *torus, Point point, int64_t by, Response *response) {
  response_play(response, relabelling(torus, point, label_at(torus, point) + by));
}

/* It only points, and the panel then tells of that label. */
static bool touch(const Context *context, Point point, Response *response, GError **error) {
  response_say(response, INK_PLAIN, "%s and %s change this label.",
               context_key_for(context, "raise 1"), context_key_for(context, "raise -1"));
  return true;
}

static bool run_raise(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  int64_t by = 0;
  if (!argument_as_number(arguments->text, -NUMBER_LIMIT, NUMBER_LIMIT, &by, error))
    return false;
  raise_label(state, context->pointer.cursor, by, response);
  return true;
}

/* DRAWING */

static Framing framing(const void *state) {
  return (Framing){cursor_range(state), .needs_margin = true};
}

static void draw_point(const Torus *torus, Point point, int64_t marked_label, int widest,
                       Scene *scene) {
  int64_t label = label_at(torus, point);
  bool is_copy = !box_contains(cursor_range(torus), point);
  bool is_wrong = !is_copy && is_broken(torus, point);
  Look look = {HUE_C, INK_PLAIN | BOLD};
  if (is_copy)
    look = (Look){HUE_NONE, INK_FAINT};
  else if (label == marked_label)
    look = (Look){HUE_A, INK_A | BOLD | INVERSE};
  else if (is_wrong)
    look = (Look){HUE_B, INK_BAD | BOLD};
  draw_square(scene, point, look.hue);
  Shape number = number_at_point(scene, point, label, widest, look.style);
  number.is_large &= !is_copy;
  scene_add_shape(scene, number);
  if (is_wrong && scene->size < ROUND_FROM)
    scene_add(scene, SHAPE_FLAG, point, '!', INK_BAD);
  else if (is_wrong)
    draw_footnote(scene, point, LOOK_WRONG, "!");
}

static void draw_scene(const Context *context, Scene *scene) {
  const Torus *torus = context->game->state;
  int64_t marked_label = shows_idea(context) ? least_label(torus) : 0;
  Box window = scene->window;
  for (int64_t y = window.low.y; y <= window.high.y; y++)
    for (int64_t x = window.low.x; x <= window.high.x; x++)
      draw_point(torus, (Point){x, y}, marked_label, text_integer_width(torus->size), scene);
  scene_note_extent(scene, cursor_range(torus));
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Torus *torus = context->game->state;
  Panel panel = panel_open(context, canvas, layout, "Labels");
  Point cursor = context->pointer.cursor;
  int64_t label = label_at(torus, cursor);
  panel_write(&panel, BOLD, POINT_FORMAT " is %" PRId64 ".", POINT_PARTS(cursor), label);
  panel_write(&panel, is_broken(torus, cursor) ? INK_BAD : INK_GOOD,
              "The mean of its neighbours is %.12g.",
              (double)neighbour_sum(torus, cursor) / NEIGHBOURS);
  panel_write(&panel, INK_FAINT, "! marks a broken mean.");
  if (panel_offer_idea(&panel))
    panel_explain(
        &panel,
        "Look at the least label, %" PRId64
        ". Next to anything larger it is below the mean. So its neighbours must equal it, "
        "then theirs: %s shows it spread.",
        least_label(torus), context_key_for(context, "autoplay"));
}

static const GameCommand COMMANDS[] = {
    {{"raise", "N", "Add N, which may be negative, to the label at the cursor"}, run_raise},
    {{0}},
};

static const KeyHint KEYS[] = {{NULL, "move", "←↑↓→"},
                               {"raise 1", "raise"},
                               {"raise -1", "lower"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {"another", "new"},
                               {0}};

const GameKind AVERAGE_ON_TORUS = {
    .name = "average",
    .is_variant = true,
    .title = "Each the mean of its neighbours",
    .example = "average",
    .rules = "Make every label the mean of its four neighbours. The pattern repeats in every "
             "direction. In how many ways can it be done?",
    .controls = "{raise 1} and {raise -1} change a label.",
    .move_help = "set (2,1) to 7",
    .start = start,
    .deal = deal,
    .free = g_free,
    .parse = parse,
    .format = format,
    .play = play,
    .unplay = unplay,
    .status = status,
    .states = "playing|constant",
    .narrate = narrate,
    .tally = tally,
    .sum_up = side_sum_up,
    .digest = digest,
    .framing = framing,
    .draw_scene = draw_scene,
    .draw_panel = draw_panel,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = advise,
    .answer = means_answer,
    .commands = COMMANDS,
    .keys = KEYS,
};
