/* From (1,1), go to (a+b,b) or (a,a+b). One token goes forwards, and another back from the target.
 */
#include "game/command.h"
#include "games/side/kinds.h"
#include "games/side/numbers.h"
#include "games/side/panel.h"
#include "games/side/summary.h"

typedef enum { RIGHT, UP, LEFT, DOWN } Way;

static const char *const WAYS[] = {"right", "up", "left", "down"};

typedef struct {
  Point target, forward, backward;
} Coprime;

static bool is_backward(int way) {
  return way >= LEFT;
}

/* `times` may be negative. The caller sees that the result is in range. */
static Point stepped(Point point, int way, int64_t times) {
  times = is_backward(way) ? -times : times;
  return way % 2 ? (Point){point.x, point.y + times * point.x}
                 : (Point){point.x + times * point.y, point.y};
}

/* The forced steps back that go the same way; an amount of 0 at (g,g). */
static Move step_back(Point point) {
  g_assert(point.x > 0 && point.y > 0);
  return point.x > point.y ? (Move){.kind = LEFT, .amount = (point.x - 1) / point.y}
                           : (Move){.kind = DOWN, .amount = (point.y - 1) / point.x};
}

static Point origin_of(Point point, int64_t *steps) {
  for (Move move; (move = step_back(point)).amount; point = stepped(point, move.kind, move.amount))
    *steps += move.amount;
  return point;
}

static int64_t gcd_of(Point point) {
  return origin_of(point, &(int64_t){0}).x;
}

/* If `point` is on the way back from the target, the steps that lead on from it. */
static bool way_on(const Coprime *game, Point point, Move *move) {
  Point later = game->target;
  for (Move back; (back = step_back(later)).amount;
       later = stepped(later, back.kind, back.amount)) {
    int64_t gap = back.kind == LEFT ? later.x - point.x : later.y - point.y,
            stride = back.kind == LEFT ? later.y : later.x;
    *move = (Move){.kind = back.kind - LEFT, .amount = gap / stride};
    if (move->amount >= 1 && move->amount <= back.amount &&
        point_equal(stepped(later, back.kind, move->amount), point))
      return true;
  }
  return false;
}

static void *start(const char *arguments, GError **error) {
  g_autoptr(GArray) numbers = numbers_read(arguments, 1, 2, 2, "coprime A B", error);
  Point target = numbers ? (Point){number_at(numbers, 0), number_at(numbers, 1)} : (Point){0};
  return numbers ? g_memdup2(&(Coprime){target, {1, 1}, target}, sizeof(Coprime)) : NULL;
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  for (move->kind = RIGHT; move->kind <= DOWN; move->kind++)
    if (scan_word(text, WAYS[move->kind])) {
      if (!scan_integer(text, &move->amount))
        move->amount = 1;
      return true;
    }
  return false;
}

static void format(const Move *move, GString *out) {
  g_string_append(out, WAYS[move->kind]);
  if (move->amount != 1)
    g_string_append_printf(out, " %" PRId64, move->amount);
}

static bool play(void *state, const Move *move, GError **error) {
  Coprime *game = state;
  Point *token = is_backward(move->kind) ? &game->backward : &game->forward;
  int64_t changed = move->kind % 2 ? token->y : token->x,
          stride = move->kind % 2 ? token->x : token->y;
  if (move->amount < 1)
    return refuse(error, "a move is at least one step");
  if (is_backward(move->kind) && move->amount > (changed - 1) / stride)
    return refuse(error, "going %s from " POINT_FORMAT " would leave a number that is not positive",
                  WAYS[move->kind], POINT_PARTS(*token));
  if (!is_backward(move->kind) && move->amount > (NUMBER_LIMIT - changed) / stride)
    return refuse(error, "that would pass the limit of 10^18");
  *token = stepped(*token, move->kind, move->amount);
  return true;
}

static void unplay(void *state, const Move *move) {
  Coprime *game = state;
  Point *token = is_backward(move->kind) ? &game->backward : &game->forward;
  *token = stepped(*token, move->kind, -move->amount);
}

static bool has_overshot(const Coprime *game) {
  return game->forward.x > game->target.x || game->forward.y > game->target.y;
}

static bool advise(const void *state, Move *move, GString *why) {
  enum { WORTH_GROUPING = 6 };
  const Coprime *game = state;
  if (point_equal(game->forward, game->target)) {
    g_string_append(why, "The target is reached.");
    return false;
  }
  if (way_on(game, game->forward, move)) {
    g_string_append(why, "It is on the one way back from the target.");
  } else {
    *move = step_back(game->backward);
    g_string_append(
        why,
        gcd_of(game->target) > 1
            ? "The way back from the target does not end at (1,1), so no way forward reaches it."
            : "The forward token has left the only way, so undo; going backwards shows the way.");
  }
  move->amount = move->amount < WORTH_GROUPING ? MIN(move->amount, 1) : move->amount;
  return move->amount;
}

static bool answer(const void *state, GString *out, GError **error) {
  const Coprime *game = state;
  int64_t steps = 0;
  Point point = origin_of(game->target, &steps);
  if (point.x > 1) {
    g_string_append_printf(out, "answer: unreachable\nthe way back ends at " POINT_FORMAT "\n",
                           POINT_PARTS(point));
    return true;
  }
  g_string_append_printf(out, "answer: reachable in %" PRId64 " steps\n", steps);
  for (Move move; way_on(game, point, &move);) {
    format(&move, out);
    point = stepped(point, move.kind, move.amount);
    g_string_append_printf(out, " ; to " POINT_FORMAT "\n", POINT_PARTS(point));
  }
  return true;
}

static void status(const Game *whole, Facts *facts) {
  const Coprime *game = whole->state;
  side_status(whole, facts,
              point_equal(game->forward, game->target) ? "won"
              : has_overshot(game)                     ? "stuck"
                                                       : "playing");
  facts_add(facts, "target", POINT_FORMAT, POINT_PARTS(game->target));
  facts_add(facts, "forward", POINT_FORMAT, POINT_PARTS(game->forward));
  facts_add(facts, "backward", POINT_FORMAT, POINT_PARTS(game->backward));
  facts_add(facts, "gcd", "%" PRId64, gcd_of(game->target));
}

static void narrate(const Context *context, GString *out) {
  const Coprime *game = context->game->state;
  Move last;
  if (!game_last_move(context->game, &last))
    return;
  Point back = game->backward;
  if (!is_backward(last.kind))
    g_string_append_printf(
        out, "Forwards to " POINT_FORMAT ". %s", POINT_PARTS(game->forward),
        point_equal(game->forward, game->target) ? "You win! That is the target."
        : has_overshot(game)
            ? "That is past the target, and the numbers only grow. Undo, or try it backwards."
            : "");
  else
    g_string_append_printf(out, "Back to " POINT_FORMAT ". %s", POINT_PARTS(back),
                           back.x != back.y ? "Only one way leads on."
                           : back.x == 1    ? "That is the start: read the path forwards to win."
                                         : "No step leads here, so the target cannot be reached.");
}

static Box cursor_range(const void *state) {
  return (Box){{1, 1}, {NUMBER_LIMIT, NUMBER_LIMIT}};
}

static Point focus(const Game *whole, Point cursor) {
  const Coprime *game = whole->state;
  Move last;
  return game_last_move(whole, &last) && is_backward(last.kind) ? game->backward : game->forward;
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  const Coprime *game = context->game->state;
  for (int way = RIGHT; way <= DOWN; way++)
    if (point_equal(point, stepped(is_backward(way) ? game->backward : game->forward, way, 1))) {
      response_play(response, (Move){.kind = way, .amount = 1});
      return true;
    }
  return refuse(error, "no step leads to " POINT_FORMAT "; choose a point marked *",
                POINT_PARTS(point));
}

static void draw_trail(Scene *scene, Point from, Point until, Style style) {
  for (Move back; (back = step_back(from)).amount && (from.x > until.x || from.y > until.y);) {
    Point to = stepped(from, back.kind, back.amount);
    to = (Point){MAX(to.x, until.x), MAX(to.y, until.y)};
    scene_add_line(scene, from, to, 1, style);
    from = to;
  }
}

static void draw_reachable(Scene *scene) {
  for (Point point = {0, MAX(scene->window.low.y, 1)}; point.y <= scene->window.high.y; point.y++)
    for (point.x = MAX(scene->window.low.x, 1); point.x <= scene->window.high.x; point.x++)
      if (gcd_of(point) == 1)
        scene_add(scene, SHAPE_LABEL, point, U'○', INK_A);
}

static void tally(const Game *whole, GString *out) {
  const Coprime *game = whole->state;
  side_tally(whole, out, "at " POINT_FORMAT, POINT_PARTS(game->forward));
}

static Framing framing(const void *state) {
  const Coprime *game = state;
  return (Framing){{{1, 1}, game->target}, .needs_margin = true};
}

static void draw_scene(const Context *context, Scene *scene) {
  const Coprime *game = context->game->state;
  bool idea = shows_idea(context);
  scene_add_squares(scene, cursor_range(game));
  if (!context->as_text) {
    draw_trail(scene, game->target, idea ? (Point){0, 0} : game->backward, INK_B);
    draw_trail(scene, game->forward, (Point){0, 0}, INK_A);
  }
  if (idea)
    draw_reachable(scene);
  for (int way = RIGHT; way <= DOWN; way++) {
    Point next = stepped(is_backward(way) ? game->backward : game->forward, way, 1);
    if (next.x > 0 && next.y > 0)
      scene_add(scene, SHAPE_LABEL, next, '*', (is_backward(way) ? INK_B : INK_A) | BOLD);
  }
  scene_add(scene, SHAPE_DISC, game->backward, 'b', INK_B | BOLD);
  scene_add(scene, SHAPE_DISC, game->target, 'T', INK_B | BOLD);
  scene_add(scene, SHAPE_DISC, game->forward, 'f', INK_A | BOLD);
  scene_note_extent(scene, framing(game).content);
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Coprime *game = context->game->state;
  Panel panel = {context, canvas, layout.panel};
  panel_write(&panel, INK_B | BOLD, "T target    " POINT_FORMAT, POINT_PARTS(game->target));
  panel_write(&panel, INK_A | BOLD, "f forwards  " POINT_FORMAT, POINT_PARTS(game->forward));
  panel_write(&panel, INK_B, "b backwards " POINT_FORMAT, POINT_PARTS(game->backward));
  if (panel_offer_idea(&panel))
    panel_explain(
        &panel,
        "Forwards there are two choices each time, and they fan out to every ○. Backwards "
        "there is one: take the smaller number from the larger. "
        "That keeps the gcd, here %" PRId64 ", and ends where both equal it.",
        gcd_of(game->target));
}

static const KeyHint KEYS[] = {{"right", "a+b"},
                               {"up", "a+b"},
                               {NULL, "backwards", "←↓"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {"idea", "idea"},
                               {0}};

const GameKind COPRIME = {
    .name = "coprime",
    .title = "Reaching a pair",
    .example = "coprime 8 5",
    .rules = "Steer f from (1,1) to the target T. Right goes from (a,b) to (a+b,b), and Up to "
             "(a,a+b). Left and Down undo such steps, starting from T.",
    .controls = "Or click a *.",
    .move_help = "right, up 3, left or down",
    .start = start,
    .free = g_free,
    .parse = parse,
    .format = format,
    .play = play,
    .unplay = unplay,
    .status = status,
    .narrate = narrate,
    .tally = tally,
    .form = BOARD_LATTICE,
    .framing = framing,
    .draw_scene = draw_scene,
    .hides_cursor = true,
    .draw_panel = draw_panel,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = advise,
    .answer = answer,
    .keys = KEYS,
};
