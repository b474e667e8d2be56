#include "games/jump/trial/panel.h"

#include "base/text.h"
#include "draw/figures.h"
#include "draw/heading.h"
#include "games/jump/trial/scene.h"
#include "games/jump/view/panel/large_counts.h"

enum {
  GAP = 2,
  PERCENT_OF_WIDTH = 46,
  LARGEST_SCALE = 4,
  MOST_COLUMNS = 3,
  PARITY_COLUMNS = sizeof "even" - 1,
  CHANGE_COLUMNS = sizeof "+1" - 1,
  HEADING_ROWS = 2, /* over large figures */
};

/* What there is to show, for each colour in use. */
typedef struct {
  Formula formula;
  int colours, digits;
  bool has_changes, has_parities;
  struct {
    int colour;
    int64_t count, change;
  } rows[LARGEST_MODULUS];
} Table;

static Table table_of(const Context *context) {
  const Game *game = context->game;
  const Trial *trial = &((const JumpState *)game->state)->trial;
  Move last = {0};
  Table table = {trial->formula, formula_colours_in_use(trial->formula), 2,
                 game_last_move(game, &last), display_options(context).parities};
  RemainderCounts changes = formula_changes(trial->formula, jump_of(last));
  for (int place = 0; place < table.colours; place++) {
    int colour = formula_colour_at(trial->formula, place);
    table.rows[place].colour = colour;
    table.rows[place].count = trial->counts.of[colour];
    table.rows[place].change = changes.of[colour];
    table.digits = MAX(table.digits, text_integer_width(trial->counts.of[colour]));
  }
  return table;
}

static bool counts_are_wanted(const Context *context) {
  return context_setting(context, &SETTING_COUNTS);
}

static void draw_title(const Table *table, Canvas *canvas, Area *area) {
  g_autofree char *name = formula_name(table->formula);
  draw_heading(canvas, area, name, NULL);
}

static int draw_swatch(const Table *table, int place, Spot at, const char *text, Canvas *canvas) {
  int colour = table->rows[place].colour;
  return canvas_swatch(canvas, at.x, at.y, trial_hue(table->formula, colour),
                       trial_ink(table->formula, colour) | BOLD | INVERSE, text);
}

/* A count that stayed as it was is the one to look at. */
static void draw_change(const Table *table, int place, Spot at, Canvas *canvas) {
  int64_t change = table->rows[place].change;
  if (table->has_changes)
    canvas_print(canvas, at.x, at.y, change ? INK_PLAIN : INK_BAD | BOLD, "%*s", CHANGE_COLUMNS,
                 change_word(change));
}

/*    2   8 even    Returns the column after it. */
static int draw_count(const Table *table, int place, Spot at, Canvas *canvas) {
  int64_t count = table->rows[place].count;
  const char label[] = {' ', (char)('0' + table->rows[place].colour), ' ', '\0'};
  int x = draw_swatch(table, place, at, label, canvas);
  x = canvas_print(canvas, x + 1, at.y, BOLD, "%*" PRId64, table->digits, count);
  return canvas_print(canvas, x + 1, at.y, parity_style(count), "%-*s", PARITY_COLUMNS,
                      parity_word(count, table->has_parities));
}

static void draw_rows(const Table *table, Canvas *canvas, Area *area) {
  for (int place = 0; place < table->colours && area->height > 0; place++) {
    int y = area_take_rows(area, 1).y;
    int x = draw_count(table, place, (Spot){area->x, y}, canvas);
    draw_change(table, place, (Spot){x + 1, y}, canvas);
  }
}

static void draw_rows_as_text(const Table *table, Canvas *canvas, Area *area) {
  draw_count_titles_as_text(table->has_parities, table->has_changes, canvas, area);
  for (int place = 0; place < table->colours; place++)
    draw_count_as_text(
        (char)('0' + table->rows[place].colour), table->rows[place].count, table->has_parities,
        table->has_changes ? change_word(table->rows[place].change) : "", INK_PLAIN, canvas, area);
}

void draw_trial_counts(const Context *context, Canvas *canvas, Area *area) {
  Table table = table_of(context);
  draw_title(&table, canvas, area);
  if (!counts_are_wanted(context))
    return;
  if (context->as_text)
    draw_rows_as_text(&table, canvas, area);
  else
    draw_rows(&table, canvas, area);
}

/* LARGE FIGURES: for each colour its swatch, its count, and its parity over its change */

typedef struct {
  int scale; /* 0 if no figures fit */
  int columns, rows;
  int swatch_width, count_width, entry_width, entry_height;
} Grid;

static Grid grid_of(const Table *table, int scale, int columns) {
  Grid grid = {scale, columns, (table->colours + columns - 1) / columns};
  grid.swatch_width = scale > 1 ? SWATCH_WIDTH + 2 : SWATCH_WIDTH;
  grid.count_width = (FIGURE_PITCH * table->digits - 1) * scale;
  grid.entry_width = grid.swatch_width + scale + grid.count_width + 1 + PARITY_COLUMNS + GAP;
  grid.entry_height = figures_rows(scale) + 1;
  return grid;
}

static Grid largest_grid(const Table *table, Area room) {
  for (int scale = LARGEST_SCALE; scale > 0; scale--)
    for (int columns = 1; columns <= MOST_COLUMNS; columns++) {
      Grid grid = grid_of(table, scale, columns);
      if (columns * grid.entry_width <= room.width &&
          HEADING_ROWS + grid.rows * grid.entry_height - 1 <= room.height)
        return grid;
    }
  return (Grid){0};
}

/* Its digit stays small, or it would be read as part of the count. */
static void draw_large_swatch(const Table *table, int place, Grid grid, Spot at, Canvas *canvas) {
  int colour = table->rows[place].colour;
  const char digit[] = {(char)('0' + colour), '\0'};
  Area patch = {at.x, at.y, grid.swatch_width, figures_rows(grid.scale)};
  for (int row = 0; row < patch.height; row++) {
    g_autofree char *text = g_strdup_printf(
        "%*s%*s", (patch.width + 1) / 2, row == patch.height / 2 ? digit : "", patch.width / 2, "");
    draw_swatch(table, place, (Spot){at.x, at.y + row}, text, canvas);
  }
}

static void draw_large_count(const Table *table, int place, Grid grid, Spot at, Canvas *canvas) {
  int64_t count = table->rows[place].count;
  g_autofree char *text = g_strdup_printf("%" PRId64, count);
  draw_large_swatch(table, place, grid, at, canvas);
  int x = at.x + grid.swatch_width + grid.scale;
  canvas_figures(canvas, x + grid.count_width - figures_width(grid.scale, text), 2 * at.y,
                 grid.scale, INK_PLAIN, text);
  Spot words = {x + grid.count_width + 1, at.y + (figures_rows(grid.scale) - 2) / 2};
  canvas_text(canvas, words.x, words.y, count % 2 ? BOLD | INVERSE : BOLD,
              parity_word(count, table->has_parities));
  draw_change(table, place, (Spot){words.x, words.y + 1}, canvas);
}

static void draw_on_projector(const Table *table, Area area, Canvas *canvas) {
  Grid grid = largest_grid(table, area);
  area.width -= 1;
  draw_title(table, canvas, &area);
  if (!grid.scale) {
    draw_rows(table, canvas, &area);
    return;
  }
  area_take_rows(&area, HEADING_ROWS - 1);
  for (int place = 0; place < table->colours; place++) {
    Spot at = {area.x + place / grid.rows * grid.entry_width,
               area.y + place % grid.rows * grid.entry_height};
    draw_large_count(table, place, grid, at, canvas);
  }
}

/* A NARROW SCREEN: side by side, above the board */

static int small_entry_width(const Table *table) {
  return SWATCH_WIDTH + 1 + table->digits + 1 + PARITY_COLUMNS + 1;
}

static int entries_in_row(const Table *table, Layout layout) {
  return MAX((layout.whole.width - 1) / small_entry_width(table), 1);
}

static void draw_above_board(const Table *table, Layout layout, Canvas *canvas) {
  int in_row = entries_in_row(table, layout);
  for (int place = 0; place < table->colours; place++) {
    Spot at = {1 + place % in_row * small_entry_width(table), layout.whole.y + place / in_row};
    if (at.y < layout.board.y)
      draw_count(table, place, at, canvas);
  }
}

void arrange_trial_counts(const Context *context, Layout *layout) {
  Table table = table_of(context);
  layout->board = layout->whole;
  if (!layout->panel.width) {
    int rows = (table.colours - 1) / entries_in_row(&table, *layout) + 1;
    if (counts_are_wanted(context))
      area_take_rows(&layout->board, MIN(rows, MAX(layout->board.height - FEWEST_BOARD_ROWS, 0)));
    return;
  }
  Area room = layout->whole;
  room.width = room.width * PERCENT_OF_WIDTH / 100;
  Grid grid = largest_grid(&table, room);
  g_autofree char *name = formula_name(table.formula);
  int needed = grid.scale ? grid.columns * grid.entry_width
                          : small_entry_width(&table) + CHANGE_COLUMNS + GAP;
  room.width = MAX(needed, text_width(name) + 1);
  room.x += layout->whole.width - room.width;
  layout->panel = room;
  layout->board.width -= room.width + GAP;
}

void draw_trial_counts_in_place_of_panel(const Context *context, Layout layout, Canvas *canvas) {
  Table table = table_of(context);
  if (!layout.panel.width)
    draw_above_board(&table, layout, canvas);
  else if (counts_are_wanted(context))
    draw_on_projector(&table, layout.panel, canvas);
  else
    draw_title(&table, canvas, &layout.panel);
}
