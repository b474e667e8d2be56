/* Vieta jumping. Both problems have the form a^2 + b^2 + extra = k (ab + offset): with one number
 * fixed, the other is a root of a quadratic, and a move swaps it for the other root. */
#include "base/text.h"
#include "draw/figures.h"
#include "game/command.h"
#include "games/side/kinds.h"
#include "games/side/numbers.h"
#include "games/side/panel.h"
#include "games/side/summary.h"
#include "games/side/wide.h"

typedef struct {
  int extra, offset;
  int64_t least; /* that a number may be */
  int64_t pair[2];
  Wide k;
  bool is_solution;
} Vieta;

static Wide numerator(const Vieta *game) {
  return (Wide)game->pair[0] * game->pair[0] + (Wide)game->pair[1] * game->pair[1] + game->extra;
}

static Wide denominator(const Vieta *game) {
  return (Wide)game->pair[0] * game->pair[1] + game->offset;
}

/* The two roots add up to k times the fixed number. One too large to hold is just past the limit.
 */
static Wide other_root(const Vieta *game, int side) {
  Wide product;
  if (__builtin_mul_overflow(game->k, (Wide)game->pair[!side], &product))
    return (Wide)NUMBER_LIMIT + 1;
  return product - game->pair[side];
}

static bool may_flip(const Vieta *game, int side) {
  return other_root(game, side) >= game->least && other_root(game, side) <= NUMBER_LIMIT;
}

static int larger_side(const Vieta *game) {
  return game->pair[1] > game->pair[0];
}

static bool is_at_base(const Vieta *game) {
  int side = larger_side(game);
  return !may_flip(game, side) || other_root(game, side) >= game->pair[side];
}

static void *start_with(Vieta game, const char *arguments, const char *usage, GError **error) {
  g_autoptr(GArray) numbers = numbers_read(arguments, game.least, 2, 2, usage, error);
  if (!numbers)
    return NULL;
  game.pair[0] = number_at(numbers, 0);
  game.pair[1] = number_at(numbers, 1);
  game.k = numerator(&game) / denominator(&game);
  game.is_solution = numerator(&game) % denominator(&game) == 0;
  return g_memdup2(&game, sizeof game);
}

static void *start_square(const char *arguments, GError **error) {
  return start_with((Vieta){.offset = 1}, arguments, "vieta A B", error);
}

static void *start_three(const char *arguments, GError **error) {
  return start_with((Vieta){.extra = 1, .least = 1}, arguments, "vieta-three A B", error);
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  return scan_word(text, "flip") && ((move->kind = scan_word(text, "b")) || scan_word(text, "a") ||
                                     fail(error, "flip a, or flip b"));
}

static void format(const Move *move, GString *out) {
  g_string_append_printf(out, "flip %c", 'a' + move->kind);
}

static bool play(void *state, const Move *move, GError **error) {
  Vieta *game = state;
  Wide root = other_root(game, move->kind);
  if (!game->is_solution)
    return refuse(error, "this pair is not a solution, so there is no whole k and no chain");
  if (root > NUMBER_LIMIT)
    return refuse(error, "the other root is over the limit of 10^18");
  if (root < game->least)
    return refuse(error, "the other root is %s, which is negative: the chain ends here",
                  wide_text(root).text);
  game->pair[move->kind] = (int64_t)root;
  return true;
}

static void unplay(void *state, const Move *move) {
  play(state, move, NULL);
}

static bool advise(const void *state, Move *move, GString *why) {
  const Vieta *game = state;
  move->kind = larger_side(game);
  g_string_append(why, !game->is_solution ? "This pair is not a solution."
                       : is_at_base(game) ? "This is the base case: no flip leads lower."
                                          : "Flipping the larger number leads down the chain.");
  return game->is_solution && !is_at_base(game);
}

static bool answer(const void *state, GString *out, GError **error) {
  Vieta game = *(const Vieta *)state;
  if (!game.is_solution) {
    g_string_append_printf(out, "answer: not a solution\n%s does not divide %s\n",
                           wide_text(denominator(&game)).text, wide_text(numerator(&game)).text);
    return true;
  }
  g_string_append_printf(out, "answer: k = %s\n", wide_text(game.k).text);
  do
    g_string_append_printf(out, "(%" PRId64 ",%" PRId64 ")\n", game.pair[larger_side(&game)],
                           game.pair[!larger_side(&game)]);
  while (!is_at_base(&game) && play(&game, &(Move){.kind = larger_side(&game)}, NULL));
  return true;
}

static void status(const Game *whole, Facts *facts) {
  const Vieta *game = whole->state;
  side_status(whole, facts,
              !game->is_solution ? "not a solution"
              : is_at_base(game) ? "won"
                                 : "playing");
  facts_add(facts, "a", "%" PRId64, game->pair[0]);
  facts_add(facts, "b", "%" PRId64, game->pair[1]);
  facts_add(facts, "k", "%s", game->is_solution ? wide_text(game->k).text : "");
}

static void narrate(const Context *context, GString *out) {
  const Vieta *game = context->game->state;
  Move last;
  if (!game->is_solution)
    g_string_append_printf(out, "This pair is not a solution. Try: new %s",
                           context->game->kind->example);
  else if (is_at_base(game) && game->offset)
    g_string_append_printf(
        out, "The base case! With one number 0, k is the other squared: k = %" PRId64 "².",
        game->pair[larger_side(game)]);
  else if (is_at_base(game))
    g_string_append(out, "The base case! With a = b, a² divides 1, so both are 1 and k = 3.");
  else if (game_last_move(context->game, &last))
    g_string_append_printf(out, "The number %c went %s from %s to %" PRId64 ", and k is unchanged.",
                           'a' + last.kind,
                           other_root(game, last.kind) > game->pair[last.kind] ? "down" : "up",
                           wide_text(other_root(game, last.kind)).text, game->pair[last.kind]);
}

static Box cursor_range(const void *state) {
  return (Box){.high.x = 1};
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  response_play(response, (Move){.kind = (int)point.x});
  return true;
}

static void draw_number(const Context *context, Canvas *canvas, Area area, int side) {
  const Vieta *game = context->game->state;
  WideText number = wide_text(game->pair[side]);
  Style ink = side ? INK_B : INK_A;
  int length = text_width(number.text), middle = area.x + area.width / 2;
  if (4 * length <= area.width && !context->as_text)
    canvas_figures(canvas, middle - 2 * length + 1, 2 * area.y + 1, 1, ink, number.text);
  else
    canvas_text(canvas, middle - length / 2, area.y + 1, ink | BOLD, number.text);
  bool chosen = context->pointer.cursor.x == side && !context->as_text;
  canvas_print(canvas, middle - 5, area.y + 4, chosen ? INK_MARK | BOLD | INVERSE : INK_PLAIN,
               "[ flip %c ]", 'a' + side);
  canvas_button(canvas, area, "pick (%d,0)", side);
}

/* The chain from its base up to a little past the pair in hand. */
static void draw_chain(const Vieta *game, Panel *panel) {
  g_autoptr(GString) chain = g_string_new("");
  g_string_printf(chain, "[%" PRId64 "  %" PRId64 "]", game->pair[!larger_side(game)],
                  game->pair[larger_side(game)]);
  Vieta below = *game, above = *game;
  for (int count = 0; count < 4 && !is_at_base(&below); count++) {
    play(&below, &(Move){.kind = larger_side(&below)}, NULL);
    g_string_prepend(g_string_prepend(chain, "  "),
                     wide_text(below.pair[!larger_side(&below)]).text);
  }
  for (int count = 0; count < 2 && play(&above, &(Move){.kind = !larger_side(&above)}, NULL);
       count++)
    g_string_append_printf(chain, "  %" PRId64, above.pair[larger_side(&above)]);
  panel_write(panel, INK_PLAIN, "The chain: %s%s  …", is_at_base(&below) ? "" : "…  ", chain->str);
}

static void tally(const Game *whole, GString *out) {
  const Vieta *game = whole->state;
  side_tally(whole, out, "%s%s", game->is_solution ? "k = " : "no k",
             game->is_solution ? wide_text(game->k).text : "");
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Vieta *game = context->game->state;
  layout = layout_stacked(context, layout.whole, 6);
  Panel panel = {context, canvas, layout.panel};
  Area area = layout.board;
  int half = MIN(area.width, 100) / 2;
  for (int side = 0; side < 2; side++)
    draw_number(context, canvas, (Area){side * half, area.y, half, area.height - 1}, side);
  panel_write(&panel, BOLD, "%s = %s / %s%s%s",
              game->offset ? "(a² + b²) / (ab + 1)" : "(a² + b² + 1) / ab",
              wide_text(numerator(game)).text, wide_text(denominator(game)).text,
              game->is_solution ? " = " : ", not a whole number",
              game->is_solution ? wide_text(game->k).text : "");
  if (!game->is_solution || !panel_offer_idea(&panel))
    return;
  int side = (int)context->pointer.cursor.x;
  Wide fixed = game->pair[!side], root = other_root(game, side),
       constant = fixed * fixed + game->extra - game->k * game->offset;
  if (root <= NUMBER_LIMIT)
    panel_write(
        &panel, INK_PLAIN,
        "Keep %c and k fixed. Then %c is a root of X² - %sX %c %s = 0. The roots are %" PRId64
        " and %s.",
        'b' - side, 'a' + side, wide_text(game->k * fixed).text, constant < 0 ? '-' : '+',
        wide_text(constant < 0 ? -constant : constant).text, game->pair[side],
        wide_text(root).text);
  draw_chain(game, &panel);
}

static const KeyHint KEYS[] = {{NULL, "choose", "←→"},
                               {"pick", "flip"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {"idea", "idea"},
                               {"autoplay", "descend"},
                               {0}};

#define VIETA_HOOKS                                                                                \
  .controls = "Enter flips.", .move_help = "flip a, or flip b", .free = g_free, .parse = parse,    \
  .format = format, .play = play, .unplay = unplay, .status = status, .narrate = narrate,          \
  .tally = tally, .form = BOARD_FREE, .draw_panel = draw_panel, .cursor_range = cursor_range,      \
  .touch = touch, .advise = advise, .answer = answer, .keys = KEYS

const GameKind VIETA = {
    .name = "vieta",
    .title = "Vieta jumping: the quotient is a square",
    .example = "vieta 112 30",
    .rules = "When ab + 1 divides a² + b², the quotient k is a square. Flip a or b to the other "
             "value that keeps k, and get as low as you can.",
    .start = start_square,
    VIETA_HOOKS,
};

const GameKind VIETA_THREE = {
    .name = "vieta-three",
    .title = "Vieta jumping: the quotient is 3",
    .example = "vieta-three 34 13",
    .rules = "When ab divides a² + b² + 1, the quotient k is 3. Flip a or b to the other value "
             "that keeps k, and get as low as you can.",
    .start = start_three,
    VIETA_HOOKS,
};
