/* On a projector the counts are a table that time runs down, or if they are too long, a list:
 *
 *      A     B     C
 *      4     2     2            A  33334  even
 *     even  even  even          B  33333  ODD
 *      -1    +1    -1           C  33333  ODD
 *      3     3     1
 *     ODD   ODD   ODD
 *
 * The sizes do not depend on how many jumps have been played, so the board holds still. */
#include "games/jump/view/panel/large_counts.h"

#include "base/text.h"
#include "draw/figures.h"
#include "games/jump/view/board_scene.h"

enum {
  GAP_FROM_BOARD = 2,
  GAP_BETWEEN_COLOURS = 2,
  TABLE_PERCENT_OF_WIDTH = 44,
  LARGEST_SCALE = 6,
  LARGE_WORDS_FROM_SCALE = 3,
  ROWS_BEFORE_AND_AFTER = 2,
  ROWS_TO_SHOW_INVARIANT = 4,
  PARITY_COLUMNS = sizeof " ODD " - 1,
};

typedef struct {
  bool is_table;
  int digits, scale;
  int width; /* with a margin on the right */
} Sizes;

static int count_width(Sizes sizes) {
  return (FIGURE_PITCH * sizes.digits - 1) * sizes.scale;
}

static int word_rows(int scale) {
  return scale < LARGE_WORDS_FROM_SCALE ? 1 : figures_rows(1);
}

static int letter_scale(int scale) {
  return (scale + 1) / 2;
}

static int swatch_rows(int scale) {
  return figures_rows(letter_scale(scale)) + 1 + (letter_scale(scale) > 1);
}

/* Figures that fill their last row need a blank one after them. */
static int count_rows(int scale) {
  return FIGURE_HEIGHT * scale / 2 + 1;
}

/* A count, its parity, and above them the change or a blank. */
static int entry_rows(int scale) {
  return count_rows(scale) + 2 * word_rows(scale);
}

/* The first entry has only a blank row above it. */
static int table_rows(int scale, int entries) {
  return swatch_rows(scale) + entries * entry_rows(scale) - word_rows(scale) + 1;
}

static int entries_that_fit(int scale, Area whole) {
  return (whole.height - table_rows(scale, 0)) / entry_rows(scale);
}

static int list_swatch_width(int scale) {
  return (FIGURE_WIDTH + 2) * scale;
}

static int list_pitch(int scale) {
  return figures_rows(scale) + 2;
}

static Sizes table_sizes(int digits, int scale, int colours) {
  Sizes sizes = {true, digits, scale};
  sizes.width = colours * (count_width(sizes) + GAP_BETWEEN_COLOURS + scale - 1);
  return sizes;
}

static Sizes list_sizes(int digits, int scale) {
  Sizes sizes = {false, digits, scale};
  sizes.width = list_swatch_width(scale) + scale + count_width(sizes) + PARITY_COLUMNS + 2;
  return sizes;
}

static Sizes measure(Counts counts, DisplayOptions options, Area whole) {
  int digits = MAX(2, text_integer_width(counts_largest(counts)));
  int colours = colouring_size(options.colouring);
  int room = whole.width * TABLE_PERCENT_OF_WIDTH / 100;
  int wanted = options.invariant ? ROWS_TO_SHOW_INVARIANT : ROWS_BEFORE_AND_AFTER;
  for (int scale = LARGEST_SCALE; scale > 0; scale--) {
    Sizes table = table_sizes(digits, scale, colours);
    if (table.width <= room && entries_that_fit(scale, whole) >= (scale > 1 ? wanted : 1))
      return table;
  }
  int scale = LARGEST_SCALE;
  while (scale > 1 &&
         (list_sizes(digits, scale).width > room || colours * list_pitch(scale) > whole.height))
    scale--;
  return list_sizes(digits, scale);
}

static void draw_letter(int colour, Area patch, int scale, Canvas *canvas) {
  const char letter[] = {(char)('A' + colour), '\0'};
  canvas_figures_on_swatch(canvas, patch, scale, colour_hue(colour), colour_ink(colour), letter);
}

static void draw_centred_figures(Area area, int scale, Style style, const char *text,
                                 Canvas *canvas) {
  canvas_figures(canvas, area.x + (area.width - figures_width(scale, text)) / 2, 2 * area.y, scale,
                 style, text);
}

/* In figures if the area has the rows for them. */
static void draw_word(Area area, Style style, const char *word, Canvas *canvas) {
  if (area.height < figures_rows(1)) {
    canvas_text(canvas, area.x + (area.width - text_width(word) + 1) / 2, area.y, style, word);
    return;
  }
  g_autofree char *capitals = g_ascii_strup(word, -1);
  draw_centred_figures(area, 1, style & INK_MASK, capitals, canvas);
}

static void draw_parity(Area area, int64_t count, Canvas *canvas) {
  if (count % 2)
    draw_word(area, BOLD | INVERSE, " ODD ", canvas);
  else
    draw_word(area, area.height > 1 ? INK_FAINT : BOLD, "even", canvas);
}

static void draw_column(const CountHistory *history, int entries, int colour, int scale, int air,
                        Area column, Canvas *canvas) {
  draw_letter(colour, area_take_rows(&column, swatch_rows(scale)), letter_scale(scale), canvas);
  area_take_rows(&column, 1);
  for (int back = entries - 1; back >= 0; back--) {
    int64_t count = history->jumps_ago[back].of[colour];
    g_autofree char *text = g_strdup_printf("%" PRId64, count);
    draw_centred_figures(area_take_rows(&column, count_rows(scale)), scale,
                         back ? INK_FAINT : colour_ink(colour), text, canvas);
    draw_parity(area_take_rows(&column, word_rows(scale)), count, canvas);
    if (!back)
      break;
    area_take_rows(&column, air);
    Area between = area_take_rows(&column, word_rows(scale));
    if (back == 1)
      draw_word(between, colour_ink(colour) | BOLD,
                change_word(history->jumps_ago[0].of[colour] - count), canvas);
    area_take_rows(&column, air);
  }
}

static void draw_table(const CountHistory *history, DisplayOptions options, Sizes sizes, Area area,
                       Canvas *canvas) {
  int most = entries_that_fit(sizes.scale, area);
  if (!options.invariant)
    most = MIN(most, ROWS_BEFORE_AND_AFTER);
  /* Spare rows go above the table, and then round each change. */
  int spare = area.height - table_rows(sizes.scale, most);
  spare -= area_take_rows(&area, spare > 0).height;
  int air = spare >= 2 * (most - 1);
  int entries = MIN(history->length, most);
  int pitch = sizes.width / history->colours;
  for (int colour = 0; colour < history->colours; colour++)
    draw_column(history, entries, colour, sizes.scale, air,
                (Area){area.x + colour * pitch, area.y, count_width(sizes), area.height}, canvas);
}

static void draw_list(const CountHistory *history, Sizes sizes, Area area, Canvas *canvas) {
  int scale = sizes.scale, pitch = MIN(list_pitch(scale), area.height / history->colours);
  area_take_rows(&area, area.height > history->colours * pitch);
  for (int colour = 0; colour < history->colours; colour++) {
    Area patch = {area.x, area.y + colour * pitch, list_swatch_width(scale),
                  MIN(figures_rows(scale) + 1, pitch)};
    int64_t count = history->jumps_ago[0].of[colour];
    g_autofree char *text = g_strdup_printf("%*" PRId64, sizes.digits, count);
    int x = patch.x + patch.width + scale;
    draw_letter(colour, patch, scale, canvas);
    canvas_figures(canvas, x, 2 * patch.y + 1, scale, colour_ink(colour), text);
    draw_parity((Area){x + count_width(sizes) + 1, patch.y + scale, PARITY_COLUMNS, 1}, count,
                canvas);
  }
}

static void draw_on_one_row(const CountHistory *history, int y, Canvas *canvas) {
  int x = 1;
  for (int colour = 0; colour < history->colours; colour++) {
    int64_t count = history->jumps_ago[0].of[colour];
    const char letter[] = {(char)('A' + colour), '\0'};
    x = canvas_swatch(canvas, x, y, colour_hue(colour), colour_ink(colour) | BOLD, letter);
    x = canvas_print(canvas, x, y, colour_ink(colour) | BOLD, " %" PRId64 " %s  ", count,
                     parity_word(count));
  }
}

bool counts_replace_panel(DisplayOptions options, Layout layout) {
  return options.projector || !layout.panel.width;
}

void arrange_counts(const Position *position, DisplayOptions options, Layout *layout) {
  enum { FEWEST_BOARD_ROWS = 4 };
  if (!counts_replace_panel(options, *layout))
    return;
  layout->board = layout->whole;
  if (!options.counts)
    return;
  if (layout->panel.width)
    layout->board.width -=
        measure(counts_of(position->pegs, options.colouring), options, layout->whole).width +
        GAP_FROM_BOARD;
  else if (layout->board.height > FEWEST_BOARD_ROWS)
    area_take_rows(&layout->board, 1);
}

/* A count that has just lost a digit would not fit its column, so that history is left out. */
static CountHistory within_digits(CountHistory history, int digits) {
  for (int back = 1; back < history.length; back++)
    if (text_integer_width(counts_largest(history.jumps_ago[back])) > digits)
      history.length = back;
  return history;
}

void draw_counts_in_place_of_panel(const CountHistory *history, DisplayOptions options,
                                   Layout layout, Canvas *canvas) {
  if (!options.counts)
    return;
  if (!layout.panel.width) {
    if (layout.board.y > layout.whole.y)
      draw_on_one_row(history, layout.whole.y, canvas);
    return;
  }
  Area area = layout.whole;
  Sizes sizes = measure(history->jumps_ago[0], options, area);
  area.x += area.width - sizes.width;
  area.width = sizes.width;
  CountHistory shown = within_digits(*history, sizes.digits);
  if (sizes.is_table)
    draw_table(&shown, options, sizes, area, canvas);
  else
    draw_list(&shown, sizes, area, canvas);
}
