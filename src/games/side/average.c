/* Positive whole numbers, each the mean of its four neighbours, are all equal. A window with edges
 * has other solutions, such as x + 100, so the board is a torus: it repeats in both directions. */
#include "games/side/kinds.h"
#include "games/side/side.h"

enum { USUAL_SIDE = 5, LARGEST_SIDE = 30 };

static const Point NEIGHBOURS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

typedef struct {
  int64_t side;
  int64_t labels[LARGEST_SIDE * LARGEST_SIDE];
} Torus;

static int64_t wrapped(const Torus *torus, int64_t coordinate) {
  return (coordinate % torus->side + torus->side) % torus->side;
}

static int64_t index_of(const Torus *torus, Point point) {
  return wrapped(torus, point.y) * torus->side + wrapped(torus, point.x);
}

static Point point_of(const Torus *torus, int64_t index) {
  return (Point){index % torus->side, index / torus->side};
}

static int64_t label_at(const Torus *torus, Point point) {
  return torus->labels[index_of(torus, point)];
}

static Point neighbour(const Torus *torus, Point point, int way) {
  return point_of(
      torus, index_of(torus, (Point){point.x + NEIGHBOURS[way].x, point.y + NEIGHBOURS[way].y}));
}

static int64_t neighbour_sum(const Torus *torus, Point point) {
  int64_t sum = 0;
  for (int way = 0; way < 4; way++)
    sum += label_at(torus, neighbour(torus, point, way));
  return sum;
}

static bool is_broken(const Torus *torus, Point point) {
  return 4 * label_at(torus, point) != neighbour_sum(torus, point);
}

static int count_broken(const Torus *torus) {
  int broken = 0;
  for (int64_t index = 0; index < torus->side * torus->side; index++)
    broken += is_broken(torus, point_of(torus, index));
  return broken;
}

static int64_t least_label(const Torus *torus) {
  int64_t least = NUMBER_LIMIT;
  for (int64_t index = 0; index < torus->side * torus->side; index++)
    least = MIN(least, torus->labels[index]);
  return least;
}

/* The start is a slope, which is right everywhere but where it wraps round. */
static void *start(const char *arguments, GError **error) {
  Torus torus = {.side = USUAL_SIDE};
  if (!command_number(arguments, 3, LARGEST_SIDE, &torus.side, error))
    return NULL;
  for (int64_t index = 0; index < torus.side * torus.side; index++)
    torus.labels[index] = 1 + point_of(&torus, index).x;
  return g_memdup2(&torus, sizeof torus);
}

/* `amount` is the new label and `to.x` the old. */
static Move relabel(const Torus *torus, Point point, int64_t label) {
  return (Move){.from = point_of(torus, index_of(torus, point)),
                .to.x = label_at(torus, point),
                .amount = label};
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  Point point;
  int64_t label;
  if (!scan_word(text, "set"))
    return false;
  if (!scan_point(text, &point) || !(scan_word(text, "to"), scan_integer(text, &label)) ||
      MAX(ABS(point.x), ABS(point.y)) > NUMBER_LIMIT)
    return fail(error, "a move looks like \"set (2,1) to 7\"");
  *move = relabel(state, point, label);
  return true;
}

static void format(const Move *move, GString *out) {
  g_string_append_printf(out, "set " POINT_FORMAT " to %" PRId64, POINT_PARTS(move->from),
                         move->amount);
}

static bool play(void *state, const Move *move, GError **error) {
  Torus *torus = state;
  if (move->amount < 1 || move->amount > NUMBER_LIMIT)
    return refuse(error, "labels are positive, up to the limit of 10^18");
  torus->labels[index_of(torus, move->from)] = move->amount;
  return true;
}

static void unplay(void *state, const Move *move) {
  Torus *torus = state;
  torus->labels[index_of(torus, move->from)] = move->to.x;
}

static bool advise(const void *state, Move *move, GString *why) {
  const Torus *torus = state;
  int64_t least = least_label(torus);
  for (int64_t choice = 0; choice < 4 * torus->side * torus->side; choice++) {
    Point point = point_of(torus, choice / 4), beside = neighbour(torus, point, (int)(choice % 4));
    if (label_at(torus, point) == least && label_at(torus, beside) > least) {
      *move = relabel(torus, beside, least);
      g_string_append_printf(why,
                             "The least label, at " POINT_FORMAT
                             ", is a mean only if all its neighbours equal it.",
                             POINT_PARTS(point));
      return true;
    }
  }
  g_string_append(why, "All labels are equal, which is the only way.");
  return false;
}

static bool answer(const void *state, GString *out, GError **error) {
  g_string_append(out, "answer: all labels are equal\nA least label exists. It is the mean of four "
                       "labels that are no smaller, so they equal it.\n"
                       "The same then holds for each of them, and so on to every point.\n");
  return true;
}

static void status(const Game *game, Facts *facts) {
  side_status(game, facts, count_broken(game->state) ? "playing" : "constant");
  facts_add(facts, "broken", "%d", count_broken(game->state));
  facts_add(facts, "least", "%" PRId64, least_label(game->state));
}

static void narrate(const Session *session, GString *out) {
  int broken = count_broken(session->game->state);
  if (!broken)
    g_string_append(out, "Every label is the mean of its neighbours, but they are all equal.");
  else if (session->game->place.depth)
    g_string_append_printf(out, "%d labels are not the mean of their neighbours.", broken);
}

static Box cursor_range(const void *state) {
  int64_t last = ((const Torus *)state)->side - 1;
  return (Box){{0, 0}, {last, last}};
}

static bool focus(const Game *game, Point *point) {
  Move last;
  if (game_last_move(game, &last))
    *point = last.from;
  return true;
}

static void draw_label(const Session *session, Canvas *canvas, Point point, int64_t marked_least) {
  const Torus *torus = session->game->state;
  const View *view = &session->view;
  int64_t label = label_at(torus, point), room = view->size > 1 ? 100 : 10;
  bool is_copy = !point_equal(point, point_of(torus, index_of(torus, point))),
       broken = !is_copy && is_broken(torus, point);
  int x, y;
  view_locate(view, point, &x, &y);
  Style style = is_copy
                    ? INK_FAINT
                    : (broken ? INK_BAD : INK_PLAIN) | BOLD | (label == marked_least ? INVERSE : 0);
  canvas_text(canvas, x - (label >= 10 && label < room), y, style,
              label < room ? wide_text(label).text : "…");
  if (broken)
    canvas_put(canvas, x + 1, y, '!', INK_BAD);
}

static void draw(Session *session, Scene *scene) {
  const Torus *torus = session->game->state;
  const View *view = &session->view;
  if (!side_tally(session, scene, "%d broken", count_broken(torus)))
    return;
  Box range = cursor_range(torus);
  side_lattice(session, scene, range, (Box){{1, 1}, {0, 0}});
  int64_t least = least_label(torus);
  for (Point point = {0, view->visible.low.y}; point.y <= view->visible.high.y; point.y++)
    for (point.x = view->visible.low.x; point.x <= view->visible.high.x; point.x++)
      draw_label(session, scene->canvas, point, side_shows_idea(session) ? least : 0);
  side_lattice_frame(session, scene, range);
  int64_t label = label_at(torus, view->cursor);
  canvas_write(scene->canvas, &scene->panel, BOLD, POINT_FORMAT " is %" PRId64 ".",
               POINT_PARTS(view->cursor), label);
  canvas_write(scene->canvas, &scene->panel, is_broken(torus, view->cursor) ? INK_BAD : INK_GOOD,
               "Its neighbours add up to %" PRId64 ", and a mean needs %" PRId64 ".",
               neighbour_sum(torus, view->cursor), 4 * label);
  canvas_write(scene->canvas, &scene->panel, INK_FAINT, "! marks a broken mean.");
  if (side_offer_idea(session, scene))
    side_explain(session, scene,
                 "Look at the least label, %" PRId64
                 ". Next to anything larger it is below the mean. So its neighbours must equal it, "
                 "then theirs: %s shows it spread.",
                 least, session_key_for(session, "autoplay"));
}

static bool change(Session *session, int64_t by, GError **error) {
  const Torus *torus = session->game->state;
  return session_play(
      session,
      (Move[]){relabel(torus, session->view.cursor, label_at(torus, session->view.cursor) + by)},
      error);
}

static bool touch(Session *session, Point point, GError **error) {
  return change(session, 1, error);
}

static bool run_add(Session *session, const char *arguments, GError **error) {
  int64_t by = 0;
  return command_number(arguments, -NUMBER_LIMIT, NUMBER_LIMIT, &by, error) &&
         change(session, by, error);
}

static const Command COMMANDS[] = {
    {"raise", "N", "Add N, which may be negative, to the label at the cursor", .run = run_add},
    {0},
};

static const KeyHint KEYS[] = {{"←↑↓→", "move"},
                               {"raise 1", "raise"},
                               {"raise -1", "lower"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {"idea", "idea"},
                               {0}};

const GameKind AVERAGE = {
    .name = "average",
    .title = "Each the mean of its neighbours",
    .example = "average",
    .rules = "Make every label the mean of its four neighbours, without making them all equal. The "
             "pattern repeats in every direction.",
    .controls = "+ and - change a label.",
    .move_help = "set (2,1) to 7",
    .start = start,
    .free = g_free,
    .parse = parse,
    .format = format,
    .play = play,
    .unplay = unplay,
    .status = status,
    .narrate = narrate,
    .draw = draw,
    .on_lattice = true,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = advise,
    .answer = answer,
    .commands = COMMANDS,
    .keys = KEYS,
};
