/* Historic sets (IMO shortlist 2001, C4): cover 0, 1, 2, ... by {x, x+a, x+a+b} and {x, x+b,
 * x+a+b}. */
#include "base/text.h"
#include "draw/number_line.h"
#include "game/command.h"
#include "games/side/kinds.h"
#include "games/side/numbers.h"
#include "games/side/panel.h"
#include "games/side/summary.h"
#include "system/output.h"

enum { LARGEST_MEMORY = 200000000 };

typedef enum { SMALL, BIG } SetShape;

static const char *const SHAPES[] = {[SMALL] = "small", [BIG] = "big"};

typedef struct {
  int64_t number; /* first, so that it is the key */
  int64_t set;    /* the least number of its set */
  SetShape shape;
} Cover;

typedef struct {
  int64_t a, b, goal, least_uncovered;
  GHashTable *covers;
} Historic;

static int64_t member(const Historic *game, int64_t set, SetShape shape, int index) {
  return set + (index == 0       ? 0
                : index == 2     ? game->a + game->b
                : shape == SMALL ? game->a
                                 : game->b);
}

static const Cover *cover_of(const Historic *game, int64_t number) {
  return g_hash_table_lookup(game->covers, &number);
}

/* A member of the set that is covered already, or -1. */
static int64_t clash(const Historic *game, int64_t set, SetShape shape) {
  for (int index = 0; index < 3; index++)
    if (cover_of(game, member(game, set, shape, index)))
      return member(game, set, shape, index);
  return -1;
}

static bool is_won(const Historic *game) {
  return game->least_uncovered >= game->goal;
}

static bool is_stuck(const Historic *game) {
  return !is_won(game) && clash(game, game->least_uncovered, SMALL) >= 0 &&
         clash(game, game->least_uncovered, BIG) >= 0;
}

static void *start(const char *arguments, GError **error) {
  g_autoptr(GArray) numbers = numbers_read(arguments, 1, 2, 3, "historic A B [N]", error);
  if (!numbers)
    return NULL;
  Historic game = {.a = MIN(number_at(numbers, 0), number_at(numbers, 1)),
                   .b = MAX(number_at(numbers, 0), number_at(numbers, 1))};
  if (game.a == game.b) {
    error_set(error, ERROR_INVALID, "the two gaps must differ");
    return NULL;
  }
  game.goal = numbers->len == 3 ? number_at(numbers, 2) : CLAMP(2 * (game.a + game.b), 30, 10000);
  game.covers = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  return g_memdup2(&game, sizeof game);
}

static void free_game(void *state) {
  g_hash_table_unref(((Historic *)state)->covers);
  g_free(state);
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  move->kind = scan_word(text, SHAPES[BIG]) ? BIG : SMALL;
  return (move->kind == BIG || scan_word(text, SHAPES[SMALL])) &&
         (scan_integer(text, &move->from.x) ||
          fail(error, "a move names a shape and its least number, as in \"small 0\""));
}

static void format(const Move *move, GString *out) {
  g_string_append_printf(out, "%s %" PRId64, SHAPES[move->kind], move->from.x);
}

static bool play(void *state, const Move *move, GError **error) {
  Historic *game = state;
  int64_t set = move->from.x;
  if (set < 0 || set > NUMBER_LIMIT)
    return refuse(error, "a set starts at a number from 0 to the limit of 10^18");
  if (clash(game, set, move->kind) >= 0)
    return refuse(error, "the %s set at %" PRId64 " would cover %" PRId64 " a second time",
                  SHAPES[move->kind], set, clash(game, set, move->kind));
  for (int index = 0; index < 3; index++)
    g_hash_table_add(
        game->covers,
        g_memdup2(&(Cover){member(game, set, move->kind, index), set, move->kind}, sizeof(Cover)));
  while (cover_of(game, game->least_uncovered))
    game->least_uncovered++;
  return true;
}

static void unplay(void *state, const Move *move) {
  Historic *game = state;
  for (int index = 0; index < 3; index++)
    g_hash_table_remove(game->covers, &(int64_t){member(game, move->from.x, move->kind, index)});
  game->least_uncovered = MIN(game->least_uncovered, move->from.x);
}

static bool advise(const void *state, Move *move, GString *why) {
  const Historic *game = state;
  int64_t least = game->least_uncovered, blocked = clash(game, least, SMALL);
  *move = (Move){.kind = blocked < 0 ? SMALL : BIG, .from.x = least};
  if (is_won(game) || is_stuck(game))
    g_string_append(why, is_won(game)
                             ? "Everything is covered."
                             : "Neither set fits at the least uncovered number; undo some.");
  else if (blocked < 0)
    g_string_append(why, "The greedy choice: the small set, at the least uncovered number.");
  else
    g_string_append_printf(
        why, "The greedy choice: the small set would hit %" PRId64 ", so the big one.", blocked);
  return !is_won(game) && !is_stuck(game);
}

/* Whether x is covered, and whether its small set is blocked, both follow from which sets began in
 * the last a + b places, so a ring of that length is all the memory there is. */
static bool answer(const void *state, GString *out, GError **error) {
  enum { BEGAN_SMALL = 1, BEGAN_BIG = 2 };
  const Historic *game = state;
  int64_t a = game->a, b = game->b, length = MIN(a + b, game->goal) + 1;
  if (length > LARGEST_MEMORY)
    return fail(error, "A + B and N are both over the limit of %d", LARGEST_MEMORY);
  g_autofree uint8_t *began = g_malloc0((size_t)length);
  g_string_append(out, "answer: covered\n");
  for (int64_t x = 0, slot = 0; x < game->goal; x++, slot = slot + 1 < length ? slot + 1 : 0) {
    const int64_t backs[] = {a, b, a + b, b - a};
    uint8_t before[4];
    for (int i = 0; i < 4; i++)
      before[i] =
          backs[i] > x ? 0 : began[slot >= backs[i] ? slot - backs[i] : slot - backs[i] + length];
    began[slot] = before[0] == BEGAN_SMALL || before[1] == BEGAN_BIG || before[2] ? 0
                  : before[1] || before[3] == BEGAN_BIG                           ? BEGAN_BIG
                                                                                  : BEGAN_SMALL;
    if (!began[slot])
      continue;
    char line[64], *end = line;
    for (int index = 0; index < 3; index++) {
      end = text_put_integer(end, member(game, x, began[slot] == BEGAN_BIG ? BIG : SMALL, index));
      *end++ = index < 2 ? ' ' : '\n';
    }
    output_stream(g_string_append_len(out, line, end - line));
  }
  return true;
}

static void status(const Game *whole, Facts *facts) {
  const Historic *game = whole->state;
  side_status(whole, facts, is_won(game) ? "won" : is_stuck(game) ? "stuck" : "playing");
  facts_add(facts, "least", "%" PRId64, game->least_uncovered);
  facts_add(facts, "goal", "%" PRId64, game->goal);
}

static void narrate(const Context *context, GString *out) {
  const Historic *game = context->game->state;
  Move last;
  if (!game_last_move(context->game, &last))
    return;
  g_string_append_printf(out, "The %s set {%" PRId64 ", %" PRId64 ", %" PRId64 "}.",
                         SHAPES[last.kind], last.from.x, member(game, last.from.x, last.kind, 1),
                         member(game, last.from.x, last.kind, 2));
  if (is_won(game))
    g_string_append_printf(out, " You win! Every number below %" PRId64 " is covered once.",
                           game->goal);
  else if (is_stuck(game))
    g_string_append_printf(out,
                           " Stuck: no set can cover %" PRId64 ", since the small one hits %" PRId64
                           " and the big one %" PRId64 ".",
                           game->least_uncovered, clash(game, game->least_uncovered, SMALL),
                           clash(game, game->least_uncovered, BIG));
}

static Box cursor_range(const void *state) {
  return (Box){.high.x = NUMBER_LIMIT};
}

static Point focus(const Game *whole, Point cursor) {
  const Historic *game = whole->state;
  return (Point){game->least_uncovered, 0};
}

static void draw_set(const Historic *game, Canvas *canvas, NumberLine line, int y, Cover set,
                     Style style) {
  for (int x = number_line_x(line, set.set);
       x < number_line_x(line, member(game, set.set, set.shape, 2)); x++)
    canvas_put(canvas, x, y, U'─', style);
  for (int index = 0; index < 3; index++) {
    int64_t number = member(game, set.set, set.shape, index);
    bool clashes = set.number < 0 && cover_of(game, number);
    if (number >= line.first && number <= line.last)
      canvas_put(canvas, number_line_x(line, number), y,
                 clashes              ? U'✗'
                 : set.shape == SMALL ? 's'
                                      : 'b',
                 (clashes ? INK_BAD : style) | BOLD);
  }
}

/* Each set takes the first lane under the line that is free where it begins. */
static void draw_sets(const Historic *game, Canvas *canvas, NumberLine line, Area lanes) {
  g_autofree int64_t *free_from = g_new0(int64_t, MAX(lanes.height, 1));
  for (int64_t number = line.first; number <= line.last; number++) {
    const Cover *cover = cover_of(game, number);
    if (!cover)
      continue;
    Style ink = cover->shape == SMALL ? INK_A : INK_B;
    canvas_put(canvas, number_line_x(line, number), line.y + 1, U'●', ink);
    int64_t middle = member(game, cover->set, cover->shape, 1);
    if (number != (cover->set >= line.first ? cover->set : middle >= line.first ? middle : number))
      continue;
    int lane = 0;
    while (lane < lanes.height && free_from[lane] > cover->set)
      lane++;
    if (lane < lanes.height) {
      free_from[lane] = member(game, cover->set, cover->shape, 2) + 1;
      draw_set(game, canvas, line, lanes.y + lane, *cover, ink);
    }
  }
}

static void tally(const Game *whole, GString *out) {
  const Historic *game = whole->state;
  side_tally(whole, out, "covered below %" PRId64 " of %" PRId64, game->least_uncovered,
             game->goal);
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Historic *game = context->game->state;
  layout = layout_stacked(context, layout.whole,
                          5 + (int)CLAMP(layout.whole.height - 11, 2, MIN(game->a + game->b, 8)));
  Panel panel = {context, canvas, layout.panel};
  Area area = layout.board;
  Area choices = area_take_rows(&area, 3);
  NumberLine line = number_line_draw(canvas, &area, camera, NUMBER_LIMIT, context->pointer.cursor.x,
                                     !context->as_text);
  area_take_rows(&area, 1);
  draw_sets(game, canvas, line, area);
  int64_t cursor = context->pointer.cursor.x, least = game->least_uncovered;
  for (SetShape shape = SMALL; shape <= BIG && !context->as_text && !context->is_autoplaying;
       shape++) {
    int y = choices.y + (int)shape;
    draw_set(game, canvas, line, y, (Cover){-1, cursor, shape}, INK_MARK);
    canvas_button(canvas, (Area){0, y, canvas->width, 1}, "%s", SHAPES[shape]);
  }
  panel_write(&panel, INK_PLAIN,
              "Small sets are {x, x+%" PRId64 ", x+%" PRId64 "} and big sets are {x, x+%" PRId64
              ", x+%" PRId64 "}.",
              game->a, game->a + game->b, game->b, game->a + game->b);
  if (!panel_offer_idea(&panel))
    return;
  if (least >= line.first && least <= line.last)
    canvas_put(canvas, number_line_x(line, least), line.y + 1, U'▲', INK_C | BOLD);
  panel_explain(&panel,
                "Always cover the least uncovered number x (▲, now %" PRId64
                "), by the small set if it fits. Then the big set is never blocked: x+%" PRId64
                " could only be the end of a set at x-%" PRId64
                ", and there the small set would have covered x.",
                least, game->b, game->a);
}

/* At the number in `text`, or else at the cursor. */
static bool lay(const Context *context, SetShape shape, const char *text, Response *response,
                GError **error) {
  Move move = {.kind = (int)shape, .from.x = context->pointer.cursor.x};
  if (!argument_as_number(text, 0, NUMBER_LIMIT, &move.from.x, error))
    return false;
  response_play(response, move);
  return true;
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  response_play(response, (Move){.kind = SMALL, .from.x = point.x});
  return true;
}

static bool run_small(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  return lay(context, SMALL, arguments->text, response, error);
}

static bool run_big(void *state, const Context *context, const Arguments *arguments,
                    Response *response, GError **error) {
  return lay(context, BIG, arguments->text, response, error);
}

static const GameCommand COMMANDS[] = {
    {{"small", "[X]", "Lay the small set that starts at X, or at the cursor",
      .flags = ALSO_IN_FILES},
     run_small},
    {{"big", "[X]", "Lay the big set that starts at X, or at the cursor", .flags = ALSO_IN_FILES},
     run_big},
    {{0}},
};

static const KeyHint KEYS[] = {
    {NULL, "move", "←→"}, {"small", "small"}, {"big", "big"},         {"undo", "undo"},
    {"hint", "hint"},     {"idea", "idea"},   {"autoplay", "greedy"}, {0}};

const GameKind HISTORIC = {
    .name = "historic",
    .title = "Historic sets",
    .example = "historic 2 3",
    .rules = "Cover 0, 1, 2 and so on, each exactly once, with small and big sets.",
    .controls = "The two that start at the cursor are drawn above the line.",
    .move_help = "small 0, or big 4",
    .start = start,
    .free = free_game,
    .parse = parse,
    .format = format,
    .play = play,
    .unplay = unplay,
    .status = status,
    .narrate = narrate,
    .tally = tally,
    .form = BOARD_NUMBER_LINE,
    .draw_panel = draw_panel,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = advise,
    .answer = answer,
    .commands = COMMANDS,
    .keys = KEYS,
};
