#include "games/side/nim/view.h"

#include "base/text.h"
#include "games/side/nim/rules.h"
#include "games/side/panel.h"
#include "games/side/players.h"
#include "games/side/summary.h"

void nim_status(const Game *game, Facts *facts) {
  const Nim *nim = game->state;
  g_autoptr(GString) heaps = g_string_new("");
  for (int64_t heap = 1; heap <= nim_heap_count(nim); heap++)
    g_string_append_printf(heaps, " %" PRId64, nim_coins_in(nim, heap));
  side_status(game, facts, state_of_play(nim->mover, nim_is_over(nim)));
  facts_add(facts, "heaps", "%s", skip_blanks(heaps->str));
  facts_add(facts, "xor", "%" PRId64, nim_xor(nim));
}

void nim_tally(const Game *game, GString *out) {
  int64_t heaps = nim_heap_count(game->state);
  side_tally(game, out, "%" PRId64 " heap%s", heaps, plural(heaps));
}

/* Tells the last two moves, since the computer answers at once. */
void nim_narrate(const Context *context, GString *out) {
  const Game *game = context->game;
  const Nim *nim = game->state;
  for (int64_t ago = moves_to_narrate(context, nim->mover); ago > 0; ago--) {
    Move move = game_move_at(game, game->place.depth - ago);
    g_string_append_printf(out, "%s took %" PRId64 " from heap %" PRId64 ". ",
                           player_name(context, earlier_mover(nim->mover, ago)), move.amount,
                           move.from.y);
  }
  if (game->place.depth > 0 || nim_is_over(nim))
    narrate_turn(context, nim->mover, nim_is_over(nim), out);
}

Digest nim_digest(const Game *game) {
  const Nim *nim = game->state;
  return side_digest(game, has_beaten_computer(game, nim->mover, nim_is_over(nim)));
}

Box nim_cursor_range(const void *state) {
  const Nim *nim = state;
  return (Box){{1, 1}, {MAX(nim_coins_in(nim, nim_largest_heap(nim)), 1), nim_heap_count(nim)}};
}

Framing nim_framing(const void *state) {
  const Nim *nim = state;
  return (Framing){{{1, 1}, {nim->first_largest, nim_heap_count(nim)}}, .needs_margin = false};
}

static Hue hue_of_bit(int bit) {
  return HUE_FIRST_TRIED + 1 + bit % (HUE_LAST_TRIED - HUE_FIRST_TRIED - 1);
}

/* A heap is split into powers of two, the largest first. Gives the one that holds coin `x`. */
static int bit_holding(int64_t coins, int64_t x) {
  return (int)g_bit_storage((gulong)(coins ^ (x - 1))) - 1;
}

static bool is_among(const Move *take, int64_t coins_before, Point coin) {
  return take->from.y == coin.y && coin.x > coins_before - take->amount && coin.x <= coins_before;
}

static void draw_coin(const Context *context, Point at, int64_t sum, Scene *scene) {
  const Nim *nim = context->game->state;
  int64_t coins = nim_coins_in(nim, at.y);
  Pointer pointer = context->pointer;
  bool wins = shows_idea(context) && !context->has_open_question &&
              at.x > coins - nim_winning_take(nim, at.y, sum);
  Look look = wins ? LOOK_HINTED : LOOK_PIECE;
  if (context->hint && is_among(context->hint, coins, at))
    look = LOOK_HINTED;
  else if (scene->has_cursor && at.y == pointer.cursor.y && at.x >= pointer.cursor.x)
    look = LOOK_CHOSEN;
  if (shows_idea(context))
    draw_square(scene, at, hue_of_bit(bit_holding(coins, at.x)));
  scene_add_shape(scene, piece_at(scene, at, wins ? 'x' : 0, look));
}

/* The computer answers at once, so the coins of its move are left to be seen. */
static void draw_taken(const Context *context, Point at, Scene *scene) {
  static const float SHRINKAGE = 0.6F;
  Move last;
  if (!game_last_move(context->game, &last) || !scene->has_hues || scene->size < LETTERED_FROM ||
      !is_among(&last, nim_coins_in(context->game->state, at.y) + last.amount, at))
    return;
  Shape ghost = piece_at(scene, at, 0, LOOK_FAINT);
  ghost.shrinkage = SHRINKAGE;
  scene_add_shape(scene, ghost);
}

void nim_draw_scene(const Context *context, Scene *scene) {
  const Nim *nim = context->game->state;
  Box range = nim_framing(nim).content;
  Box seen = box_intersect(range, scene->window);
  int64_t sum = nim_xor(nim);
  if (scene->has_hues)
    draw_ground(scene, range);
  for (Point at = seen.low; at.y <= seen.high.y; at.y++)
    for (at.x = seen.low.x; at.x <= seen.high.x; at.x++)
      if (at.x <= nim_coins_in(nim, at.y))
        draw_coin(context, at, sum, scene);
      else
        draw_taken(context, at, scene);
  scene_note_extent(scene, nim_cursor_range(nim));
}

/* A heap in binary, or for heap 0 the XOR, with the odd columns picked out. If there is no room for
 * `bits` columns, it shows those from the XOR's first 1 on, which are the ones that matter. */
static void write_binary(Panel *panel, int64_t heap, int64_t sum, int bits) {
  enum { LABEL_WIDTH = 7, DIGITS_START = LABEL_WIDTH + 1, PITCH = 2 };
  bool is_heap = heap > 0;
  int64_t number = is_heap ? nim_coins_in(panel->context->game->state, heap) : sum;
  g_autofree char *label = is_heap ? g_strdup_printf("heap %" PRId64, heap) : g_strdup("XOR");
  Area row = area_take_rows(&panel->area, 1);
  if (!row.height)
    return;
  int columns = MIN(bits, (row.width - DIGITS_START) / PITCH - 1);
  int bits_kept = MAX((int)g_bit_storage((gulong)sum), columns);
  canvas_print(panel->canvas, row.x, row.y, INK_PLAIN, "%-*s%s", LABEL_WIDTH, label,
               bits_kept < bits ? "…" : "");
  for (int column = 0; column < columns; column++) {
    int bit = bits_kept - 1 - column;
    bool is_one = (number >> bit) & 1;
    bool is_odd_column = (sum >> bit) & 1;
    Style style = is_one ? INK_PLAIN : INK_FAINT;
    if (is_odd_column)
      style = INK_B | BOLD;
    int x = row.x + DIGITS_START + column * PITCH;
    if (is_one && is_heap && panel->canvas->has_hues)
      canvas_swatch(panel->canvas, x, row.y, hue_of_bit(bit), style, "1");
    else
      canvas_put(panel->canvas, x, row.y, is_one ? '1' : '0', style);
  }
}

static void write_idea(const Nim *nim, int64_t top_heap, int64_t bottom_heap, Panel *panel) {
  int64_t sum = nim_xor(nim);
  int bits = (int)g_bit_storage((gulong)nim_coins_in(nim, nim_largest_heap(nim)));
  for (int64_t heap = top_heap; heap >= bottom_heap; heap--)
    write_binary(panel, heap, sum, bits);
  write_binary(panel, 0, sum, bits);
  panel_explain(panel, "In binary, the XOR has a 1 for each column with an odd number of 1s. %s",
                sum ? "To win, leave none: take the coins marked x in one heap."
                    : "There is none, so the mover loses: any move makes one.");
}

/* The heaps near the cursor. They get a third of the panel, as the idea lists them again. If the
 * idea needs those rows too, it has them, since its XOR is of all the heaps. */
void nim_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas) {
  enum { OTHER_ROWS_OF_IDEA = 8 /* a gap, the heading, the XOR and the words */ };
  const Nim *nim = context->game->state;
  Panel panel = panel_open(context, canvas, layout, "Heaps");
  int64_t count = nim_heap_count(nim);
  int rows_for_heaps = panel.area.height - OTHER_ROWS_OF_IDEA;
  bool is_crowded =
      shows_idea(context) && !context->in_lesson && !context->as_text && 2 * count > rows_for_heaps;
  int64_t listed = CLAMP(is_crowded ? rows_for_heaps - 1 : panel.area.height / 3, 1, count);
  int64_t top_heap = CLAMP(context->pointer.cursor.y + listed / 2, listed, count);
  int64_t bottom_heap = top_heap - listed + 1;
  if (is_crowded)
    panel_write(&panel, INK_PLAIN, "%" PRId64 " of %" PRId64 " are listed.", listed, count);
  for (int64_t heap = top_heap; heap >= bottom_heap && !is_crowded; heap--)
    panel_write(&panel, INK_PLAIN, "heap %" PRId64 ": %" PRId64, heap, nim_coins_in(nim, heap));
  if (panel_offer_idea(&panel))
    write_idea(nim, top_heap, bottom_heap, &panel);
}
