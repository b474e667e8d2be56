#include "games/jump/handout.h"

#include "base/text.h"
#include "games/jump/state.h"
#include "pegs/board_queries.h"
#include "solver/solve.h"

#include <math.h>

static const double PAGE_WIDTH = 210, PAGE_HEIGHT = 297, MARGIN = 15, TITLE_ROOM = 12;

/* Where a board goes on the page. */
typedef struct {
  Drawing *drawing;
  Rect area;
  Spot corner; /* top left */
  double cell;
  bool colours;
} Figure;

static Spot centre_of(Figure figure, Square square) {
  return (Spot){figure.corner.x + (square.x - figure.area.left + 0.5) * figure.cell,
                figure.corner.y + (figure.area.top - square.y + 0.5) * figure.cell};
}

static void draw_peg(Figure figure, Square square) {
  int colour = square_colour(square, COLOURING_SUM);
  Spot centre = centre_of(figure, square);
  drawing_disc(figure.drawing, centre, 0.4 * figure.cell,
               figure.colours ? (Paint)(PAINT_A + colour) : PAINT_GREY, PAINT_BLACK);
  if (figure.colours)
    drawing_text(figure.drawing, centre, 0.5 * figure.cell, ALIGN_CENTRE,
                 colour ? PAINT_BLACK : PAINT_WHITE, "%c", 'A' + colour);
}

/* On a worksheet pegs are only rings, to be covered with counters, and every square is lettered. */
static void draw_position(Figure figure, const Position *position, bool as_worksheet) {
  double cell = figure.cell;
  for (Square square = {0, figure.area.top}; square.y >= figure.area.bottom; square.y--)
    for (square.x = figure.area.left; square.x <= figure.area.right; square.x++) {
      Spot centre = centre_of(figure, square);
      bool has_peg = board_has(position->pegs, square);
      if (!position_has_square(position, square))
        continue;
      drawing_box(figure.drawing, (Spot){centre.x - cell / 2, centre.y - cell / 2},
                  (Spot){cell, cell}, PAINT_NONE, PAINT_GREY);
      if (goal_has_square(position->goal) && square_equal(square, position->goal.square))
        drawing_box(figure.drawing, (Spot){centre.x - 0.44 * cell, centre.y - 0.44 * cell},
                    (Spot){0.88 * cell, 0.88 * cell}, PAINT_NONE, PAINT_BLACK);
      if (has_peg && !as_worksheet)
        draw_peg(figure, square);
      else if (has_peg)
        drawing_disc(figure.drawing, centre, 0.4 * cell, PAINT_NONE, PAINT_BLACK);
      if (as_worksheet && figure.colours)
        drawing_text(figure.drawing, centre, 0.45 * cell, ALIGN_CENTRE,
                     has_peg ? PAINT_BLACK : PAINT_GREY, "%c",
                     'A' + square_colour(square, COLOURING_SUM));
    }
}

static void draw_axes(Figure figure) {
  Rect area = figure.area;
  int longest = MAX(MAX(ABS(area.left), ABS(area.right)), MAX(ABS(area.bottom), ABS(area.top)));
  double size = fmin(3, 1.4 * figure.cell / (log10(longest + 1) + 2));
  for (int x = area.left; x <= area.right; x++)
    drawing_text(figure.drawing,
                 (Spot){centre_of(figure, (Square){x, 0}).x,
                        figure.corner.y + rect_height(area) * figure.cell + 3},
                 size, ALIGN_CENTRE, PAINT_BLACK, "%d", x);
  for (int y = area.bottom; y <= area.top; y++)
    drawing_text(figure.drawing, (Spot){figure.corner.x - 4, centre_of(figure, (Square){0, y}).y},
                 size, ALIGN_CENTRE, PAINT_BLACK, "%d", y);
}

static void draw_arrow(Figure figure, Jump jump) {
  Spot from = centre_of(figure, jump.from), to = centre_of(figure, jump.to);
  Spot unit = {(to.x - from.x) / 2, (to.y - from.y) / 2},
       start = {from.x + 0.25 * unit.x, from.y + 0.25 * unit.y};
  for (int pass = 0; pass < 2; pass++) {
    double thickness = figure.cell * (pass ? 0.07 : 0.16);
    Paint paint = pass ? PAINT_BLACK : PAINT_WHITE;
    drawing_line(figure.drawing, start, to, thickness, paint);
    for (int side = -1; side <= 1; side += 2)
      drawing_line(figure.drawing, to,
                   (Spot){to.x - 0.3 * unit.x + side * 0.2 * unit.y,
                          to.y - 0.3 * unit.y + side * 0.2 * unit.x},
                   thickness, paint);
  }
}

static void draw_title(Drawing *drawing, const char *title) {
  if (title)
    drawing_text(drawing, (Spot){MARGIN, MARGIN},
                 fmin(6, 1.7 * (drawing->width - 2 * MARGIN) / MAX(text_width(title), 1)),
                 ALIGN_LEFT, PAINT_BLACK, "%s", title);
}

static bool area_to_print(const Position *position, int margin, int limit, Rect *area,
                          GError **error) {
  *area = position_bounds(position);
  if (rect_is_empty(*area))
    *area = (Rect){0};
  if (MAX(rect_width(*area), rect_height(*area)) > limit)
    return fail(error,
                "the board is %" PRId64 " by %" PRId64
                " squares, over the limit of %d by %d for this handout",
                rect_width(*area), rect_height(*area), limit, limit);
  *area = rect_grow(*area, position->squares ? 0 : margin);
  return true;
}

static Drawing *draw_one(const Position *position, Handout handout, GError **error) {
  Rect area;
  if (!area_to_print(position, 1, HANDOUT_MAX_SIDE, &area, error))
    return NULL;
  double cell = fmin(10, (PAGE_WIDTH - 2 * MARGIN) / MAX(rect_width(area), rect_height(area)));
  double top = MARGIN + (handout.title ? TITLE_ROOM / 2 : -5);
  Drawing *drawing =
      drawing_new(fmax(2 * MARGIN + rect_width(area) * cell, handout.title ? 100 : 0),
                  top + rect_height(area) * cell + 10);
  Figure figure = {drawing, area, {MARGIN, top}, cell, handout.colours};
  draw_title(drawing, handout.title);
  draw_position(figure, position, false);
  draw_axes(figure);
  return drawing;
}

/* The start of the current line, and at most `most` of its jumps; NULL if it has more. */
static Line *line_to_show(const Game *game, int64_t most, Position *start) {
  const JumpState *state = game->state;
  if (game_length(game) > most)
    return NULL;
  *start = position_copy(&state->position);
  for (int64_t depth = game->place.depth; depth-- > 0;)
    board_unjump(start->pegs, jump_of(game_move_at(game, depth)));
  if (!game_length(game) && state->guide.construction)
    return line_length(state->guide.construction->line) > most
               ? NULL
               : g_array_ref(state->guide.construction->line);
  Line *line = line_new();
  for (int64_t depth = 0; depth < game_length(game); depth++)
    line_add_jump(line, jump_of(game_move_at(game, depth)));
  return line;
}

/* One picture of a sheet: the position before jumps `first` to `end` - 1, which it then plays. */
static void draw_step(Figure figure, Position *position, const Line *line, int64_t first,
                      int64_t end) {
  draw_position(figure, position, false);
  Spot caption = {figure.corner.x, figure.corner.y + rect_height(figure.area) * figure.cell + 3};
  int64_t pegs = board_count(position->pegs);
  g_autofree char *jumps = end == first ? g_strdup("end")
                           : end == first + 1
                               ? g_strdup_printf("jump %" PRId64, end)
                               : g_strdup_printf("jumps %" PRId64 "-%" PRId64, first + 1, end);
  drawing_text(figure.drawing, caption, 2.8, ALIGN_LEFT, PAINT_BLACK, "%" PRId64 " peg%s: %s", pegs,
               plural(pegs), jumps);
  g_autoptr(Board) before = board_copy(position->pegs);
  for (int64_t index = first; index < end; index++)
    board_jump(position->pegs, line_jump(line, index));
  /* Three arrows would lie on top of each other, so a triple shows its first and crosses its pegs.
   */
  g_autoptr(GArray) pegs_before = board_list(before, figure.area);
  for (guint i = 0; end - first > 1 && i < pegs_before->len; i++) {
    Square square = g_array_index(pegs_before, Square, i);
    Spot centre = centre_of(figure, square);
    double arm = 0.42 * figure.cell;
    for (int side = -1; side <= 1 && !board_has(position->pegs, square); side += 2)
      drawing_line(figure.drawing, (Spot){centre.x - arm, centre.y - side * arm},
                   (Spot){centre.x + arm, centre.y + side * arm}, 0.07 * figure.cell, PAINT_BLACK);
  }
  if (end > first)
    draw_arrow(figure, line_jump(line, first));
}

static Drawing *draw_sheet(const Game *game, Handout handout, GError **error) {
  const double gap = 5, caption_room = 9, least_width = 30;
  Rect area;
  g_auto(Position) position = {0};
  if (!area_to_print(&((JumpState *)game->state)->position, 0, HANDOUT_MAX_SIDE, &area, error))
    return NULL;
  g_autoptr(Line) line = line_to_show(game, SHEET_MAX_SQUARES, &position);
  int64_t jumps = line ? line_length(line) : 0,
          pictures = (jumps + handout.stride - 1) / handout.stride + 1;
  for (int64_t index = 0; index < jumps; index++)
    area = rect_union(area, rect_between(line_jump(line, index).from, line_jump(line, index).to));
  if (!line || pictures * rect_area(area) > SHEET_MAX_SQUARES) {
    error_set(error, ERROR_INVALID, "the sheet is over the limit of %d squares in all its pictures",
              SHEET_MAX_SQUARES);
    return NULL;
  }
  /* The fewest columns that keep to one page; failing that, the page grows longer. */
  double usable = PAGE_WIDTH - 2 * MARGIN + gap,
         top = MARGIN + (handout.title ? TITLE_ROOM / 2 : 0), cell, pitch, height;
  int columns = 2;
  for (;; columns++) {
    cell = fmin(12, (usable / columns - gap) / (double)rect_width(area));
    pitch = rect_height(area) * cell + caption_room;
    height = top + ceil((double)pictures / columns) * pitch + MARGIN - gap;
    double next_width = usable / (columns + 1) - gap;
    if (next_width < fmax(least_width, 3.0 * rect_width(area)) || height <= PAGE_HEIGHT)
      break;
  }
  Drawing *drawing = drawing_new(PAGE_WIDTH, fmax(height, PAGE_HEIGHT));
  draw_title(drawing, handout.title);
  for (int64_t picture = 0; picture < pictures; picture++) {
    int64_t row = picture / columns;
    Figure figure = {drawing,
                     area,
                     {MARGIN + picture % columns * usable / columns, top + row * pitch},
                     cell,
                     handout.colours};
    draw_step(figure, &position, line, MIN(picture * handout.stride, jumps),
              MIN((picture + 1) * handout.stride, jumps));
  }
  return drawing;
}

enum { TABLE_JUMPS = 5, TABLE_COLUMNS = 7 };

/* The cells of `row` are separated by `|`. */
static void draw_table_row(Drawing *drawing, double y, const char *row) {
  g_auto(GStrv) texts = g_strsplit(row, "|", -1);
  GStrv cells = texts;
  const double row_height = 7.5, first_width = 60, width = 20;
  for (int column = 0; column < TABLE_COLUMNS; column++) {
    Spot corner = {MARGIN + (column ? first_width + (column - 1) * width : 0), y},
         size = {column ? width : first_width, row_height};
    drawing_box(drawing, corner, size, PAINT_NONE, PAINT_BLACK);
    if (*cells)
      drawing_text(drawing, (Spot){corner.x + (column ? width / 2 : 2), y + row_height / 2}, 3.4,
                   column ? ALIGN_CENTRE : ALIGN_LEFT, PAINT_BLACK, "%s", *cells++);
  }
}

/* `line` is NULL to leave the table blank. */
static void draw_parity_table(Drawing *drawing, double y, const Position *start, const Line *line) {
  g_autoptr(Board) pegs = board_copy(start->pegs);
  draw_table_row(drawing, y, "|on A|on B|on C|A parity|B parity|C parity");
  for (int row = 0; row <= TABLE_JUMPS; row++) {
    g_autoptr(GString) text = g_string_new(row ? "" : "At the start");
    bool is_filled = line && row <= line_length(line);
    if (row)
      g_string_printf(text, "Jump %d", row);
    if (row && is_filled) {
      Jump jump = line_jump(line, row - 1);
      board_jump(pegs, jump);
      g_string_append_printf(text, ": " SQUARE_FORMAT " → " SQUARE_FORMAT, SQUARE_PARTS(jump.from),
                             SQUARE_PARTS(jump.to));
    }
    for (int column = 0; is_filled && column < 6; column++) {
      int64_t count = board_colour_count(pegs, COLOURING_SUM, column % 3);
      if (column < 3)
        g_string_append_printf(text, "|%" PRId64, count);
      else
        g_string_append(text, count % 2 ? "|odd" : "|even");
    }
    draw_table_row(drawing, y + 7.5 * (row + 1), text->str);
  }
}

static char *final_answer(const Position *position, const Solution *solution) {
  int last = board_last_colour(position->pegs, COLOURING_SUM);
  if (solution->verdict == VERDICT_WINNABLE)
    return g_strdup_printf("Yes, and the table begins a winning line. The last peg stands on %c, "
                           "whose parity differs from the other two.",
                           'A' + last);
  if (last < 0)
    return g_strdup(
        "No. The three parities start equal and stay equal, but one peg means counts of 1, 0, 0.");
  return g_strdup_printf("The parities would allow a last peg on %c. %s: %s.", 'A' + last,
                         solution->verdict == VERDICT_LOST ? "But it cannot be done"
                                                           : "Whether it can be done is unknown",
                         solution->reason);
}

static void draw_questions(Drawing *drawing, double y, const Position *position,
                           const Solution *solution) {
  static const char *const questions[] = {
      "1. What does one jump do to the three counts?", "2. What does it do to their parities?",
      "3. Can the game end with one peg? If so, on which colour?"};
  g_autofree char *last = solution ? final_answer(position, solution) : NULL;
  const char *answers[] = {
      "It covers one square of each colour, so two counts go down by 1 and the third goes up by 1.",
      "All three flip together, so parities that agree go on agreeing, and those that differ go on "
      "differing.",
      last};
  for (int i = 0; i < 3; i++) {
    double top = y + 15 * i;
    drawing_text(drawing, (Spot){MARGIN, top}, 3.8, ALIGN_LEFT, PAINT_BLACK, "%s", questions[i]);
    g_auto(GStrv) lines = solution ? text_wrap(answers[i], 108) : NULL;
    for (int line = 0; lines && lines[line]; line++)
      drawing_text(drawing, (Spot){MARGIN + 4, top + 6 + 4.5 * line}, 3.3, ALIGN_LEFT, PAINT_A,
                   "%s", lines[line]);
    if (!solution)
      drawing_line(drawing, (Spot){MARGIN + 4, top + 9}, (Spot){PAGE_WIDTH - MARGIN, top + 9}, 0.2,
                   PAINT_GREY);
  }
}

static Drawing *draw_worksheet(const Position *position, Handout handout, GError **error) {
  const double grid_top = 34, grid_height = 140, table_top = 184, questions_top = 244;
  Rect area;
  if (!area_to_print(position, 3, WORKSHEET_MAX_SIDE, &area, error))
    return NULL;
  bool is_key = handout.kind == HANDOUT_KEY;
  g_auto(Solution) solution =
      is_key ? solve(position, (SolveOptions){.seconds = 1}) : (Solution){0};
  Drawing *drawing = drawing_new(PAGE_WIDTH, PAGE_HEIGHT);
  g_autofree char *title = g_strconcat(handout.title ? handout.title : "Can one peg be left?",
                                       is_key ? " (answers)" : "", NULL);
  draw_title(drawing, title);
  drawing_text(drawing, (Spot){MARGIN, 23}, 3.4, ALIGN_LEFT, PAINT_BLACK,
               "Put a counter on each ring. A counter jumps over a neighbour, along a row or "
               "column, to the empty square");
  drawing_text(
      drawing, (Spot){MARGIN, 28}, 3.4, ALIGN_LEFT, PAINT_BLACK,
      "beyond, and the neighbour is removed. After each jump, count the counters on each letter.");
  double cell =
      fmin(20, fmin(grid_height / rect_height(area), (PAGE_WIDTH - 2 * MARGIN) / rect_width(area)));
  Figure figure = {drawing,
                   area,
                   {(PAGE_WIDTH - cell * rect_width(area)) / 2, grid_top},
                   cell,
                   handout.colours || is_key};
  draw_position(figure, position, true);
  draw_axes(figure);
  draw_parity_table(drawing, table_top, position, solution.line);
  draw_questions(drawing, questions_top, position, is_key ? &solution : NULL);
  return drawing;
}

Drawing *handout_draw(const Game *game, Handout handout, GError **error) {
  const Position *position = &((JumpState *)game->state)->position;
  if (handout.kind == HANDOUT_STEPS)
    return draw_sheet(game, handout, error);
  return (handout.kind == HANDOUT_POSITION ? draw_one : draw_worksheet)(position, handout, error);
}
