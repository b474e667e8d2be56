#include "games/jump/view/counts.h"

#include "base/text.h"
#include "draw/figures.h"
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

const char *parity_word(int64_t count) {
  return count % 2 ? "ODD" : "even";
}

const char *change_word(int64_t change) {
  static const char *const words[] = {"-1", "0", "+1"};
  return words[change + 1];
}

/* On a projector each colour is a letter, a count and a parity:
 *
 *     A  12  even        or, where the figures are large,    A  12
 *                                                             EVEN   */
enum {
  LETTER_COLUMNS = FIGURE_PITCH + 1,
  WORD_COLUMNS = 5,
  GAP_FROM_BOARD = 2,
  LARGE_PARITY_FROM_SCALE = 3
};

typedef struct {
  int digits, scale, width, pitch;
} LargeCounts;

/* As large as a third of the width and all of the height allow. */
static LargeCounts measure_large_counts(Counts counts, Area whole) {
  /* Three figures take 7.5 rows for each step of scale, and their gaps and parities the rest. */
  enum { ROWS_A_SCALE = 9, SPARE_ROWS = 3, ROWS_A_SCALE_OVER_PARITIES = 8, ROWS_OF_PARITIES = 15 };
  int digits = MAX(2, text_integer_width(counts_largest(counts)));
  int columns = FIGURE_PITCH * digits + LETTER_COLUMNS;
  int scale = MAX(MIN((whole.height - SPARE_ROWS) / ROWS_A_SCALE, whole.width / 3 / columns), 1);
  if (scale >= LARGE_PARITY_FROM_SCALE)
    scale = CLAMP((whole.height - ROWS_OF_PARITIES) / ROWS_A_SCALE_OVER_PARITIES,
                  LARGE_PARITY_FROM_SCALE - 1, scale);
  return (LargeCounts){digits, scale, columns * scale + WORD_COLUMNS,
                       MIN(whole.height / 3, 4 * (scale + 1))};
}

static void draw_large_parity(Canvas *canvas, Spot after_count, int scale, bool is_odd) {
  if (scale < LARGE_PARITY_FROM_SCALE) {
    canvas_text(canvas, after_count.x, after_count.y + scale, is_odd ? BOLD | INVERSE : BOLD,
                is_odd ? " ODD " : "even");
    return;
  }
  const char *word = is_odd ? "ODD" : "EVEN";
  int width = FIGURE_PITCH * text_width(word) - 1;
  canvas_figures(canvas, after_count.x - scale - width,
                 2 * after_count.y + FIGURE_HEIGHT * scale + 1, 1, is_odd ? INK_PLAIN : INK_FAINT,
                 word);
}

static void draw_large_counts(Counts counts, int colours, Area whole, Canvas *canvas) {
  LargeCounts large = measure_large_counts(counts, whole);
  int x = whole.x + whole.width - large.width;
  int top = whole.y + (whole.height - colours * large.pitch + 2) / 2;
  for (int colour = 0; colour < colours; colour++) {
    int y = top + colour * large.pitch;
    const char letter[] = {(char)('A' + colour), '\0'};
    g_autofree char *count = g_strdup_printf("%*" PRId64, large.digits, counts.of[colour]);
    canvas_figures(canvas, x, 2 * y, large.scale, colour_ink(colour), letter);
    canvas_figures(canvas, x + LETTER_COLUMNS * large.scale, 2 * y, large.scale, colour_ink(colour),
                   count);
    draw_large_parity(canvas, (Spot){x + large.width - WORD_COLUMNS, y}, large.scale,
                      counts.of[colour] % 2);
  }
}

static void draw_counts_on_one_row(Counts counts, int colours, int y, Canvas *canvas) {
  int x = 1;
  for (int colour = 0; colour < colours; colour++)
    x = canvas_print(canvas, x, y, colour_ink(colour) | BOLD, "%c %" PRId64 " %s  ", 'A' + colour,
                     counts.of[colour], parity_word(counts.of[colour]));
}

void arrange_counts(const Position *position, DisplayOptions options, Layout *layout) {
  enum { FEWEST_BOARD_ROWS = 4 };
  bool is_narrow = !layout->panel.width;
  if (!options.projector && !is_narrow)
    return;
  layout->board = layout->whole;
  if (!options.counts)
    return;
  if (!is_narrow)
    layout->board.width -=
        measure_large_counts(counts_of(position->pegs, options.colouring), layout->whole).width +
        GAP_FROM_BOARD;
  else if (layout->board.height > FEWEST_BOARD_ROWS)
    area_take_rows(&layout->board, 1);
}

bool draw_counts_in_place_of_panel(const Position *position, DisplayOptions options, Layout layout,
                                   Canvas *canvas) {
  bool is_narrow = !layout.panel.width;
  if (!options.projector && !is_narrow)
    return false;
  Counts counts = counts_of(position->pegs, options.colouring);
  int colours = colouring_size(options.colouring);
  if (options.counts && !is_narrow)
    draw_large_counts(counts, colours, layout.whole, canvas);
  else if (layout.board.y > layout.whole.y)
    draw_counts_on_one_row(counts, colours, layout.whole.y, canvas);
  return true;
}

void draw_counts(const Position *position, Colouring colouring, const Jump *last, Canvas *canvas,
                 Area *area) {
  Counts counts = counts_of(position->pegs, colouring);
  canvas_write(canvas, area, INK_FAINT, "colour     pegs  parity%s", last ? "  last" : "");
  for (int colour = 0; colour < colouring_size(colouring); colour++)
    canvas_write(canvas, area, colour_ink(colour) | BOLD, " (%c) %10" PRId64 "    %4s%6s",
                 'A' + colour, counts.of[colour], parity_word(counts.of[colour]),
                 last ? change_word(counts_changed_by(*last, colouring).of[colour]) : "");
  area_take_rows(area, 1);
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
  if (goal_has_square(position->goal) &&
      !board_colours_allow(position->pegs, position->goal.square))
    return g_strdup("The colours rule out the finish square.");
  return g_strdup_printf("A last peg must stand on %c.", 'A' + last);
}

bool draw_goal(const Position *position, DisplayOptions options, bool may_tell, Canvas *canvas,
               Area *area) {
  g_autofree char *verdict = may_tell && options.verdicts && options.counts
                                 ? colour_verdict(position, options.colouring)
                                 : NULL;
  if (verdict)
    canvas_write(canvas, area, INK_PLAIN, "%s", verdict);
  if (goal_has_square(position->goal))
    canvas_write(canvas, area, INK_MARK, "◆ Finish on " SQUARE_FORMAT ".",
                 SQUARE_PARTS(position->goal.square));
  return verdict;
}
