/* Nim. Heap h is row h of the lattice, and a move takes a coin with all those to its right. */
#include "base/text.h"
#include "game/command.h"
#include "games/side/kinds.h"
#include "games/side/numbers.h"
#include "games/side/panel.h"
#include "games/side/players.h"
#include "games/side/summary.h"

enum { MOST_HEAPS = 1000 };

typedef struct {
  GArray *heaps;
  int mover;
} Nim;

static int64_t *heap_at(const Nim *nim, int64_t number) {
  return &g_array_index(nim->heaps, int64_t, number - 1);
}

static int64_t nim_sum(const Nim *nim) {
  int64_t sum = 0;
  for (guint heap = 1; heap <= nim->heaps->len; heap++)
    sum ^= *heap_at(nim, heap);
  return sum;
}

static guint largest_heap(const Nim *nim) {
  guint largest = 1;
  for (guint heap = 2; heap <= nim->heaps->len; heap++)
    largest = *heap_at(nim, heap) > *heap_at(nim, largest) ? heap : largest;
  return largest;
}

/* How many coins to take from this heap to bring the XOR to 0; not positive if that cannot be done.
 */
static int64_t winning_take(const Nim *nim, guint heap, int64_t sum) {
  return *heap_at(nim, heap) - (*heap_at(nim, heap) ^ sum);
}

static void *start(const char *arguments, GError **error) {
  GArray *heaps =
      numbers_read(arguments, 0, 1, MOST_HEAPS, "nim HEAP..., with at most 1000 heaps", error);
  return heaps ? g_memdup2(&(Nim){.heaps = heaps}, sizeof(Nim)) : NULL;
}

static void free_nim(void *nim) {
  g_array_unref(((Nim *)nim)->heaps);
  g_free(nim);
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  if (!scan_word(text, "take"))
    return false;
  bool read = scan_integer(text, &move->amount) && scan_word(text, "from");
  scan_word(text, "heap");
  return (read && scan_integer(text, &move->from.y)) ||
         fail(error, "a move looks like \"take 2 from heap 3\"");
}

static void format(const Move *move, GString *out) {
  g_string_append_printf(out, "take %" PRId64 " from heap %" PRId64, move->amount, move->from.y);
}

static bool play(void *state, const Move *move, GError **error) {
  Nim *nim = state;
  if (move->from.y < 1 || move->from.y > nim->heaps->len)
    return refuse(error, "the heaps are numbered from 1 to %u", nim->heaps->len);
  int64_t *heap = heap_at(nim, move->from.y);
  if (move->amount < 1)
    return refuse(error, "a move takes at least one coin");
  if (move->amount > *heap)
    return refuse(error, "heap %" PRId64 " has only %" PRId64 " coin%s", move->from.y, *heap,
                  plural(*heap));
  *heap -= move->amount;
  nim->mover ^= 1;
  return true;
}

static void unplay(void *state, const Move *move) {
  Nim *nim = state;
  *heap_at(nim, move->from.y) += move->amount;
  nim->mover ^= 1;
}

static int turn(const void *state) {
  const Nim *nim = state;
  return *heap_at(nim, largest_heap(nim)) ? nim->mover : -1;
}

static bool advise(const void *state, Move *move, GString *why) {
  const Nim *nim = state;
  int64_t sum = nim_sum(nim);
  *move = (Move){.from.y = largest_heap(nim), .amount = 1};
  for (guint heap = nim->heaps->len; sum && heap >= 1; heap--)
    if (winning_take(nim, heap, sum) > 0)
      *move = (Move){.from.y = heap, .amount = winning_take(nim, heap, sum)};
  g_string_append(why, turn(nim) < 0 ? "The game is over."
                       : sum         ? "It leaves heaps whose XOR is 0."
                                     : "The XOR is 0, so every move loses to best play.");
  return turn(nim) >= 0;
}

static bool answer(const void *state, GString *out, GError **error) {
  const Nim *nim = state;
  int64_t sum = nim_sum(nim);
  g_string_append_printf(out, "answer: %s player wins\nxor: %" PRId64 "\n",
                         (sum == 0) == nim->mover ? "first" : "second", sum);
  for (guint heap = 1; heap <= nim->heaps->len; heap++)
    if (winning_take(nim, heap, sum) > 0)
      g_string_append_printf(out, "take %" PRId64 " from heap %u\n", winning_take(nim, heap, sum),
                             heap);
  return true;
}

static void status(const Game *game, Facts *facts) {
  const Nim *nim = game->state;
  g_autoptr(GString) heaps = g_string_new("");
  for (guint heap = 1; heap <= nim->heaps->len; heap++)
    g_string_append_printf(heaps, " %" PRId64, *heap_at(nim, heap));
  side_status(game, facts,
              turn(nim) >= 0 ? "playing"
              : nim->mover   ? "first player won"
                             : "second player won");
  facts_add(facts, "heaps", "%s", heaps->str + 1);
  facts_add(facts, "xor", "%" PRId64, nim_sum(nim));
}

static void narrate(const Context *context, GString *out) {
  const Game *game = context->game;
  const Nim *nim = game->state;
  for (int back = (int)MIN(game->place.depth, 2); back > 0; back--) {
    Move move = game_move_at(game, game->place.depth - back);
    g_string_append_printf(out, "%s took %" PRId64 " from heap %" PRId64 ". ",
                           player_name(context, (nim->mover + back) % 2), move.amount, move.from.y);
  }
  if (out->len || turn(nim) < 0)
    narrate_turn(context, nim->mover, turn(nim) < 0, out);
}

static Box cursor_range(const void *state) {
  const Nim *nim = state;
  return (Box){{1, 1}, {MAX(*heap_at(nim, largest_heap(nim)), 1), nim->heaps->len}};
}

static Point focus(const Game *game, Point cursor) {
  const Nim *nim = game->state;
  if (cursor.y < 1 || !*heap_at(nim, cursor.y))
    cursor.y = largest_heap(nim);
  cursor.x = MAX(*heap_at(nim, cursor.y), 1);
  return cursor;
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  int64_t taken = *heap_at(context->game->state, point.y) - point.x + 1;
  if (taken < 1)
    return refuse(error, "there is no coin there");
  response_play(response, (Move){.from.y = point.y, .amount = taken});
  return true;
}

/* Long numbers show the columns from the XOR's first 1 on, which are the ones that matter. */
static void draw_binary(Canvas *canvas, Area *panel, const char *label, int64_t number, int64_t sum,
                        int bits) {
  Area row = area_take_rows(panel, 1);
  int columns = MIN(bits, (row.width - 10) / 2),
      top = MAX((int)g_bit_storage((gulong)sum), columns);
  if (row.height)
    canvas_print(canvas, row.x, row.y, INK_PLAIN, "%-7s%s", label, top < bits ? "…" : "");
  for (int bit = top - 1, x = row.x + 8; row.height && bit >= top - columns; bit--, x += 2)
    canvas_put(canvas, x, row.y, '0' + (number >> bit & 1),
               sum >> bit & 1      ? INK_B | BOLD
               : number >> bit & 1 ? INK_PLAIN
                                   : INK_FAINT);
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Nim *nim = context->game->state;
  Panel panel = {context, canvas, layout.panel};
  int64_t sum = nim_sum(nim), rows = MIN(nim->heaps->len, (guint)MAX(panel.area.height / 3, 1));
  int64_t top = CLAMP(context->pointer.cursor.y + rows / 2, rows, nim->heaps->len);
  for (int64_t heap = top; heap > top - rows; heap--)
    panel_write(&panel, INK_PLAIN, "heap %" PRId64 ": %" PRId64, heap, *heap_at(nim, heap));
  if (!panel_offer_idea(&panel))
    return;
  int bits = (int)g_bit_storage((gulong)*heap_at(nim, largest_heap(nim)));
  for (int64_t heap = top; heap > top - rows; heap--) {
    g_autofree char *label = g_strdup_printf("heap %" PRId64, heap);
    draw_binary(canvas, &panel.area, label, *heap_at(nim, heap), sum, bits);
  }
  draw_binary(canvas, &panel.area, "XOR", sum, sum, bits);
  panel_explain(&panel,
                sum ? "A column is odd, so the mover wins: take the coins marked x in any one heap."
                    : "Every column is even, so the mover loses: any move makes one odd.");
}

static void tally(const Game *whole, GString *out) {
  const Nim *nim = whole->state;
  side_tally(whole, out, "%u heap%s", nim->heaps->len, plural(nim->heaps->len));
}

static Framing framing(const void *state) {
  return (Framing){cursor_range(state), .needs_margin = false};
}

static void draw_scene(const Context *context, Scene *scene) {
  const Nim *nim = context->game->state;
  Box range = cursor_range(nim);
  int64_t sum = shows_idea(context) ? nim_sum(nim) : 0;
  for (Point coin = {0, MAX(scene->window.low.y, 1)};
       coin.y <= MIN(scene->window.high.y, range.high.y); coin.y++) {
    int64_t size = *heap_at(nim, coin.y);
    for (coin.x = MAX(scene->window.low.x, 1); coin.x <= MIN(scene->window.high.x, size);
         coin.x++) {
      bool wins = coin.x > size - winning_take(nim, (guint)coin.y, sum);
      bool aimed_at = !context->as_text && context->pointer.is_shown &&
                      coin.y == context->pointer.cursor.y && coin.x >= context->pointer.cursor.x;
      scene_add(scene, SHAPE_DISC, coin, wins ? 'x' : 0,
                (aimed_at ? INK_MARK
                 : wins   ? INK_B
                          : INK_A) |
                    BOLD);
    }
  }
  scene_note_extent(scene, range);
}

static const KeyHint KEYS[] = {{NULL, "move", "←↑↓→"},
                               {"pick", "take"},
                               {"undo", "undo"},
                               {"hint", "hint"},
                               {"idea", "idea"},
                               {"computer", "opponent"},
                               {0}};

const GameKind NIM = {
    .name = "nim",
    .title = "Nim",
    .example = "nim 3 5 7",
    .rules = "Take any number of coins from one heap; whoever takes the last coin wins.",
    .controls = "Enter or a click takes a coin and all those to its right.",
    .move_help = "take 2 from heap 3",
    .start = start,
    .free = free_nim,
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
    .draw_panel = draw_panel,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = advise,
    .turn = turn,
    .answer = answer,
    .keys = KEYS,
};
