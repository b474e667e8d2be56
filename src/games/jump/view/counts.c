#include "games/jump/view/counts.h"

#include "base/text.h"
#include "draw/heading.h"
#include "formats/notation.h"
#include "games/jump/view/board_scene.h"
#include "pegs/board_queries.h"

Counts counts_of(const Board *pegs, Colouring colouring) {
  Counts counts = {0};
  for (int colour = 0; colour < colouring_size(colouring); colour++)
    counts.of[colour] = board_colour_count(pegs, colouring, colour);
  return counts;
}

Counts counts_changed_by(Jump jump, Colouring colouring) {
  Counts change = {0};
  change.of[square_colour(jump.from, colouring)]--;
  change.of[square_colour(jump_over(jump), colouring)]--;
  change.of[square_colour(jump.to, colouring)]++;
  return change;
}

int64_t counts_largest(Counts counts) {
  return MAX(counts.of[0], MAX(counts.of[1], counts.of[2]));
}

const char *parity_word(int64_t count, bool is_shown) {
  if (!is_shown)
    return "";
  return count % 2 ? "ODD" : "even";
}

Style parity_style(int64_t count) {
  return count % 2 ? BOLD : INK_FAINT;
}

const char *change_word(int64_t change) {
  static const char *const words[] = {"-1", "0", "+1"};
  return words[change + 1];
}

CountHistory count_history_of_position(const Position *position, Colouring colouring) {
  return (CountHistory){colouring_size(colouring), 1, {counts_of(position->pegs, colouring)}};
}

CountHistory count_history_of_game(const Game *game, Colouring colouring, int length) {
  CountHistory history = count_history_of_position(jump_position(game->state), colouring);
  int64_t depth = game->place.depth;
  history.length = (int)MIN(depth + 1, CLAMP(length, 1, LONGEST_COUNT_HISTORY));
  for (int back = 1; back < history.length; back++) {
    Counts change = counts_changed_by(jump_of(game_move_at(game, depth - back)), colouring);
    for (int colour = 0; colour < history.colours; colour++)
      history.jumps_ago[back].of[colour] =
          history.jumps_ago[back - 1].of[colour] - change.of[colour];
  }
  return history;
}

int draw_colour_swatch(Canvas *canvas, int x, int y, int colour) {
  const char text[] = {' ', (char)('A' + colour), ' ', '\0'};
  return canvas_swatch(canvas, x, y, colour_hue(colour), colour_ink(colour) | BOLD | INVERSE, text);
}

void draw_colours_heading(Colouring colouring, Canvas *canvas, Area *area) {
  draw_heading(canvas, area, "Colours", SETTING_COLOURING.choices[colouring]);
}

/* A dot for each peg while they fit, and else a bar in proportion. */
static void draw_amount(Counts counts, int colour, Area room, Canvas *canvas) {
  int64_t largest = counts_largest(counts), length = counts.of[colour];
  bool has_dots = largest <= room.width;
  if (!has_dots)
    length = (length * room.width + largest - 1) / largest;
  for (int i = 0; i < length; i++)
    canvas_put(canvas, room.x + i, room.y, has_dots ? U'●' : U'━', colour_ink(colour));
}

/*    A   8 even +1  ●●●●●●●●   */
void draw_counts(const Position *position, DisplayOptions options, const Jump *last, Canvas *canvas,
                 Area *area) {
  Colouring colouring = options.colouring;
  Counts counts = counts_of(position->pegs, colouring);
  int digits = MAX(2, text_integer_width(counts_largest(counts)));
  draw_colours_heading(colouring, canvas, area);
  for (int colour = 0; colour < colouring_size(colouring) && area->height > 0; colour++) {
    int y = area_take_rows(area, 1).y;
    int64_t count = counts.of[colour];
    int64_t change = last ? counts_changed_by(*last, colouring).of[colour] : 0;
    int x = draw_colour_swatch(canvas, area->x, y, colour);
    x = canvas_print(canvas, x + 1, y, colour_ink(colour) | BOLD, "%*" PRId64, digits, count);
    x = canvas_print(canvas, x + 1, y, parity_style(count), "%-4s",
                     parity_word(count, options.parities));
    x = canvas_print(canvas, x + 1, y, change > 0 ? INK_PLAIN : INK_FAINT, "%2s ",
                     last ? change_word(change) : "");
    draw_amount(counts, colour, (Area){x, y, MAX(area->x + area->width - x, 0), 1}, canvas);
  }
}

void draw_count_titles_as_text(bool has_parities, bool has_changes, Canvas *canvas, Area *area) {
  canvas_write(canvas, area, INK_FAINT, "colour     pegs  %6s%s", has_parities ? "parity" : "",
               has_changes ? "  last" : "");
}

void draw_count_as_text(char name, int64_t count, bool has_parity, const char *change, Style style,
                        Canvas *canvas, Area *area) {
  canvas_write(canvas, area, style, " (%c) %10" PRId64 "    %4s%6s", name, count,
               parity_word(count, has_parity), change);
}

void draw_counts_as_text(const Position *position, DisplayOptions options, const Jump *last,
                         Canvas *canvas, Area *area) {
  Colouring colouring = options.colouring;
  Counts counts = counts_of(position->pegs, colouring);
  draw_count_titles_as_text(options.parities, last, canvas, area);
  for (int colour = 0; colour < colouring_size(colouring); colour++)
    draw_count_as_text((char)('A' + colour), counts.of[colour], options.parities,
                       last ? change_word(counts_changed_by(*last, colouring).of[colour]) : "",
                       colour_ink(colour) | BOLD, canvas, area);
  area_take_rows(area, 1);
}

void draw_cursor_colour(const Context *context, const Position *position, Rect lettered,
                        Canvas *canvas, Area *area) {
  DisplayOptions options = display_options(context);
  if (context->as_text || !(options.colours || options.counts))
    return;
  Area row = area_take_rows(area, 1);
  if (!row.height || !options.colours || !context->pointer.is_shown)
    return;
  Square square = square_of(context->pointer.cursor);
  char name[SQUARE_NAME_SIZE];
  square_write_name(square, lettered, name);
  int x = row.x;
  if (text_width("Cursor: ") + text_width(name) + text_width(" is ") + SWATCH_WIDTH <= row.width)
    x = canvas_text(canvas, x, row.y, INK_FAINT, "Cursor: ");
  x = canvas_text(canvas, x, row.y, INK_PLAIN, name);
  if (!position_has_square(position, square)) {
    canvas_text(canvas, x, row.y, INK_FAINT, " is outside");
    return;
  }
  x = canvas_text(canvas, x, row.y, INK_FAINT, " is ");
  draw_colour_swatch(canvas, x, row.y, square_colour(square, options.colouring));
}

/* NULL for the chessboard, which proves nothing, and for no pegs. */
static char *colour_verdict(const Position *position, Colouring colouring) {
  if (colouring == COLOURING_CHESS || !board_count(position->pegs) ||
      !goal_leaves_one_peg(position->goal))
    return NULL;
  int last = board_last_colour(position->pegs, colouring);
  Colouring other = colouring == COLOURING_SUM ? COLOURING_DIFFERENCE : COLOURING_SUM;
  if (last < 0)
    return g_strdup("The parities are all equal: one peg is impossible.");
  if (board_last_colour(position->pegs, other) < 0)
    return g_strdup_printf("By the %s colouring, one peg is impossible.",
                           SETTING_COLOURING.choices[other]);
  if (position->goal.kind == GOAL_FINISH &&
      !board_colours_allow(position->pegs, position->goal.square))
    return g_strdup("The colours rule out the finish square.");
  return g_strdup_printf("A last peg must stand on %c.", 'A' + last);
}

void draw_colour_verdict(const Position *position, DisplayOptions options, Canvas *canvas,
                         Area *area) {
  g_autofree char *verdict =
      options.verdicts && options.counts ? colour_verdict(position, options.colouring) : NULL;
  if (verdict)
    canvas_write(canvas, area, INK_PLAIN, "%s", verdict);
}
