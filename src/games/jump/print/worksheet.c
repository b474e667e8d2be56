#include "games/jump/print/worksheet.h"

#include "base/text.h"
#include "pegs/board_queries.h"

#include <math.h>

/* From the top of the page. */
static const double RULES_TOP = 23, GRID_TOP = 34, GRID_HEIGHT = 140, TABLE_TOP = 184,
                    QUESTIONS_TOP = 244;
static const double TEXT_SIZE = 3.4, ROW_HEIGHT = 7.5;

enum { TABLE_JUMPS = 5, TABLE_COLUMNS = 7, GRID_MARGIN = 3 /* squares */ };

/* Pegs are only rings, to be covered with counters, and every square may be lettered. */
static Scene *grid_scene(const Position *position, Rect area, bool is_lettered) {
  g_autoptr(Scene) plain = scene_to_print(position, area, false);
  Scene *scene = scene_new(plain->window, 0);
  for (guint i = 0; i < plain->shapes->len; i++) {
    const Shape *shape = &g_array_index(plain->shapes, Shape, i);
    scene_add(scene, shape->kind, shape->at, 0, INK_FAINT);
    Square square = square_of(shape->at);
    if (is_lettered && (shape->kind == SHAPE_SQUARE || shape->kind == SHAPE_HOLE))
      scene_add(scene, SHAPE_LABEL, shape->at, 'A' + square_colour(square, COLOURING_SUM),
                board_has(position->pegs, square) ? INK_PLAIN : INK_FAINT);
  }
  return scene;
}

/* The cells of `row` are separated by `|`, and those that it lacks are blank. */
static void draw_table_row(Drawing *drawing, double y, const char *row) {
  const double first_width = 60, width = 20, padding = 2;
  g_auto(GStrv) texts = g_strsplit(row, "|", -1);
  double middle = y + ROW_HEIGHT / 2;
  drawing_box(drawing, (PaperPoint){PAGE_MARGIN, y}, (PaperPoint){first_width, ROW_HEIGHT},
              PAINT_NONE, PAINT_BLACK);
  drawing_text(drawing, (PaperPoint){PAGE_MARGIN + padding, middle}, TEXT_SIZE, ALIGN_LEFT,
               PAINT_BLACK, "%s", texts[0]);
  for (guint column = 1; column < TABLE_COLUMNS; column++) {
    double left = PAGE_MARGIN + first_width + (column - 1) * width;
    drawing_box(drawing, (PaperPoint){left, y}, (PaperPoint){width, ROW_HEIGHT}, PAINT_NONE,
                PAINT_BLACK);
    if (column < g_strv_length(texts))
      drawing_text(drawing, (PaperPoint){left + width / 2, middle}, TEXT_SIZE, ALIGN_CENTRE,
                   PAINT_BLACK, "%s", texts[column]);
  }
}

static void append_counts(const Board *pegs, GString *row) {
  for (int colour = 0; colour < 3; colour++)
    g_string_append_printf(row, "|%" PRId64, board_colour_count(pegs, COLOURING_SUM, colour));
  for (int colour = 0; colour < 3; colour++)
    g_string_append(row, board_colour_count(pegs, COLOURING_SUM, colour) % 2 ? "|odd" : "|even");
}

/* `line` is NULL to leave the table blank. */
static void draw_parity_table(Drawing *drawing, const Position *start, const Line *line) {
  g_autoptr(Board) pegs = board_copy(start->pegs);
  g_autoptr(GString) row = g_string_new("At the start");
  if (line)
    append_counts(pegs, row);
  draw_table_row(drawing, TABLE_TOP, "|on A|on B|on C|A parity|B parity|C parity");
  draw_table_row(drawing, TABLE_TOP + ROW_HEIGHT, row->str);
  for (int number = 1; number <= TABLE_JUMPS; number++) {
    g_string_printf(row, "Jump %d", number);
    if (line && number <= line_length(line)) {
      Jump jump = line_jump(line, number - 1);
      board_jump(pegs, jump);
      g_string_append_printf(row, ": " SQUARE_FORMAT " → " SQUARE_FORMAT, SQUARE_PARTS(jump.from),
                             SQUARE_PARTS(jump.to));
      append_counts(pegs, row);
    }
    draw_table_row(drawing, TABLE_TOP + ROW_HEIGHT * (number + 1), row->str);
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

/* `answer` is NULL for a line to write on. */
static void draw_question(Drawing *drawing, int number, const char *question, const char *answer) {
  enum { LETTERS_TO_A_LINE = 108 };
  const double pitch = 15, indent = 4, question_size = 3.8, answer_size = 3.3, answer_top = 6,
               line_pitch = 4.5, rule_top = 9, rule_thickness = 0.2;
  double top = QUESTIONS_TOP + pitch * (number - 1), left = PAGE_MARGIN + indent;
  drawing_text(drawing, (PaperPoint){PAGE_MARGIN, top}, question_size, ALIGN_LEFT, PAINT_BLACK,
               "%d. %s", number, question);
  if (!answer) {
    drawing_line(drawing, (PaperPoint){left, top + rule_top},
                 (PaperPoint){PAGE_WIDTH - PAGE_MARGIN, top + rule_top}, rule_thickness,
                 PAINT_GREY);
    return;
  }
  g_auto(GStrv) lines = text_wrap(answer, LETTERS_TO_A_LINE);
  for (int line = 0; lines[line]; line++)
    drawing_text(drawing, (PaperPoint){left, top + answer_top + line_pitch * line}, answer_size,
                 ALIGN_LEFT, PAINT_A, "%s", lines[line]);
}

static void draw_questions(Drawing *drawing, const Position *position, const Solution *solution) {
  g_autofree char *last = solution ? final_answer(position, solution) : NULL;
  const char *const questions[][2] = {
      {"What does one jump do to the three counts?",
       "It covers one square of each colour, so two counts go down by 1 and the third goes up by "
       "1."},
      {"What does it do to their parities?", "All three flip together, so parities that agree go "
                                             "on agreeing, and those that differ go on differing."},
      {"Can the game end with one peg? If so, on which colour?", last}};
  for (int i = 0; i < (int)G_N_ELEMENTS(questions); i++)
    draw_question(drawing, i + 1, questions[i][0], solution ? questions[i][1] : NULL);
}

static void draw_rules(Drawing *drawing) {
  static const char *const lines[] = {
      "Put a counter on each ring. A counter jumps over a neighbour, along a row or column, to the "
      "empty square",
      "beyond, and the neighbour is removed. After each jump, count the counters on each letter."};
  const double line_pitch = 5;
  for (int i = 0; i < (int)G_N_ELEMENTS(lines); i++)
    drawing_text(drawing, (PaperPoint){PAGE_MARGIN, RULES_TOP + line_pitch * i}, TEXT_SIZE,
                 ALIGN_LEFT, PAINT_BLACK, "%s", lines[i]);
}

Drawing *draw_worksheet(const Position *position, const Solution *solution, HandoutStyle style,
                        GError **error) {
  const double largest_cell = 20;
  Rect area;
  if (!area_to_print(position, GRID_MARGIN, WORKSHEET_MAX_SIDE, &area, error))
    return NULL;
  Drawing *drawing = drawing_new(PAGE_WIDTH, PAGE_HEIGHT);
  g_autofree char *title = g_strconcat(style.title ? style.title : "Can one peg be left?",
                                       solution ? " (answers)" : "", NULL);
  draw_title(drawing, title);
  draw_rules(drawing);
  double cell = fmin(largest_cell, fmin(GRID_HEIGHT / rect_height(area),
                                        (PAGE_WIDTH - 2 * PAGE_MARGIN) / rect_width(area)));
  Figure figure = {
      drawing, box_of(area), {(PAGE_WIDTH - cell * rect_width(area)) / 2, GRID_TOP}, cell};
  g_autoptr(Scene) scene = grid_scene(position, area, style.colours || solution);
  paint_scene_on_paper(figure, scene);
  paint_axes_on_paper(figure);
  draw_parity_table(drawing, position, solution ? solution->line : NULL);
  draw_questions(drawing, position, solution);
  return drawing;
}
