#include "games/jump/look.h"

#include "base/text.h"
#include "formats/notation.h"
#include "games/jump/advice.h"
#include "pegs/board_queries.h"
#include "session/command.h"

typedef struct {
  int64_t of[3];
} Counts;

static Counts counts_now(const Board *pegs, Colouring colouring) {
  return (Counts){{board_colour_count(pegs, colouring, 0), board_colour_count(pegs, colouring, 1),
                   board_colour_count(pegs, colouring, 2)}};
}

static Counts change_by(Jump jump, Colouring colouring) {
  Counts change = {0};
  change.of[square_colour(jump.from, colouring)]--;
  change.of[square_colour(jump_over(jump), colouring)]--;
  change.of[square_colour(jump.to, colouring)]++;
  return change;
}

static const char *parity_word(int64_t count) {
  return count % 2 ? "ODD" : "even";
}

static const char *change_word(int64_t change) {
  return change > 0 ? "+1" : change < 0 ? "-1" : "0";
}

static bool last_change(const Game *game, Look look, Counts *change) {
  Move last;
  bool jumped = game->kind == &JUMP_GAME && game_last_move(game, &last);
  if (jumped)
    *change = change_by(jump_of(last), look.colouring);
  return jumped;
}

char *colour_verdict(const Position *position, Colouring colouring) {
  if (colouring == COLOURING_CHESS || !board_count(position->pegs))
    return NULL;
  int last = board_last_colour(position->pegs, colouring);
  Colouring other = colouring == COLOURING_SUM ? COLOURING_DIFFERENCE : COLOURING_SUM;
  if (last < 0)
    return g_strdup("The parities are all equal: one peg is impossible.");
  if (board_last_colour(position->pegs, other) < 0)
    return g_strdup_printf("By the %s colouring, one peg is impossible.",
                           other == COLOURING_SUM ? "x+y" : "x-y");
  if (goal_has_square(position->goal) &&
      !board_colours_allow(position->pegs, position->goal.square))
    return g_strdup("The colours rule out the finish square.");
  return g_strdup_printf("A last peg must stand on %c.", 'A' + last);
}

/* A row a colour, so that counts of any size fit. */
static void draw_counts(const Game *game, Canvas *canvas, Area *area, Look look) {
  const Position *position = &((JumpState *)game->state)->position;
  Counts counts = counts_now(position->pegs, look.colouring), change;
  bool jumped = last_change(game, look, &change);
  canvas_write(canvas, area, INK_FAINT, "colour     pegs  parity%s", jumped ? "  last" : "");
  for (int colour = 0; colour < colouring_size(look.colouring); colour++)
    canvas_write(canvas, area, colour_ink(colour) | BOLD, " (%c) %10" PRId64 "    %4s%6s",
                 'A' + colour, counts.of[colour], parity_word(counts.of[colour]),
                 jumped ? change_word(change.of[colour]) : "");
  area_take_rows(area, 1);
}

static void draw_table_row(Canvas *canvas, Area *area, const char *label, Counts counts, Look look,
                           int width, Style weight) {
  Area row = area_take_rows(area, 1);
  if (!row.height)
    return;
  int size = colouring_size(look.colouring),
      x = canvas_print(canvas, row.x, row.y, weight, "%4s", label);
  for (int colour = 0; colour < size && width; colour++)
    x = canvas_print(canvas, x, row.y, colour_ink(colour) | weight, "%*" PRId64, width,
                     counts.of[colour]);
  for (int colour = 0; colour < size; colour++)
    x = canvas_print(canvas, x, row.y, counts.of[colour] % 2 ? weight : INK_FAINT | weight, "%5s",
                     parity_word(counts.of[colour]));
}

static void draw_table(const Game *game, Canvas *canvas, Area *area, Look look) {
  enum { MOST_ROWS = 40, OTHER_ROWS = 7 };
  const Board *pegs = ((JumpState *)game->state)->position.pegs;
  int64_t depth = game->place.depth;
  int rows = (int)MIN(depth + 1, CLAMP(area->height - OTHER_ROWS, 2, MOST_ROWS)),
      size = colouring_size(look.colouring);
  Counts counts[MOST_ROWS] = {counts_now(pegs, look.colouring)};
  for (int back = 1; back < rows; back++) {
    Counts change = change_by(jump_of(game_move_at(game, depth - back)), look.colouring);
    for (int colour = 0; colour < 3; colour++)
      counts[back].of[colour] = counts[back - 1].of[colour] - change.of[colour];
  }
  /* Where the numbers are too long for the panel, the parities alone tell the story. */
  int width = 1 + MAX(2, text_integer_width(MAX(MAX(counts[rows - 1].of[0], counts[rows - 1].of[1]),
                                                counts[rows - 1].of[2]) +
                                            1));
  if (4 + size * (width + 5) > area->width + 2) {
    draw_counts(game, canvas, area, look);
    width = 0;
  }
  Area heading = area_take_rows(area, 1);
  int x = canvas_text(canvas, heading.x, heading.y, INK_FAINT, "jump");
  for (int column = width ? 0 : size; column < 2 * size; column++)
    x = canvas_print(canvas, x, heading.y, colour_ink(column % size) | BOLD, "%*c",
                     column < size ? width : 5, 'A' + column % size);
  for (int back = rows; back-- > 0;) {
    g_autofree char *label =
        g_strdup_printf(depth - back < 10000 ? "%" PRId64 : "…%03" PRId64,
                        depth - back < 10000 ? depth - back : (depth - back) % 1000);
    draw_table_row(canvas, area, label, counts[back], look, width, back ? 0 : BOLD);
  }
  Counts change;
  Area row = area_take_rows(area, 1);
  x = last_change(game, look, &change) && row.height
          ? canvas_text(canvas, row.x, row.y, INK_FAINT, "last")
          : 0;
  for (int colour = 0; x && colour < size; colour++)
    x = canvas_print(canvas, x, row.y, colour_ink(colour) | BOLD, "%*s", width ? width : 5,
                     change_word(change.of[colour]));
  draw_table_row(canvas, area, "goal", (Counts){{1, 0, 0}}, look, width, BOLD);
  canvas_write(canvas, area, INK_FAINT, "     in some order");
}

static void draw_recent_jumps(const Game *game, Canvas *canvas, Area *area) {
  int64_t depth = game->place.depth, ahead = MIN(game_length(game) - depth, area->height / 3);
  int width = text_integer_width(depth + ahead);
  for (int64_t index = MAX(depth + ahead - area->height, 0); index < depth + ahead; index++) {
    g_autoptr(GString) text = g_string_new("");
    jump_format(jump_of(game_move_at(game, index)), text);
    Area row = area_take_rows(area, 1);
    bool numbered = width + 2 + (int)text->len <= row.width;
    int x = numbered
                ? canvas_print(canvas, row.x, row.y, INK_FAINT, "%*" PRId64 "  ", width, index + 1)
                : row.x;
    canvas_text(canvas, x, row.y,
                index >= depth       ? INK_FAINT
                : index == depth - 1 ? BOLD
                                     : INK_PLAIN,
                text->str);
    canvas_button(canvas, row, "goto %" PRId64, index + 1);
  }
}

static void draw_outline(const Guide *guide, Canvas *canvas, Area *area) {
  static const char *const names[] = {[STAGE_LEFT_STRIP] = "left strip",
                                      [STAGE_BOTTOM_STRIP] = "bottom strip",
                                      [STAGE_BASE_CASE] = "base case"};
  const Construction *construction = guide->construction;
  int count = (int)construction->stages->len,
      now = (int)construction_stage_at(construction, guide->played);
  int rows = MIN(count, MAX(area->height - 3, 1)), first = CLAMP(now - rows / 2, 0, count - rows);
  for (int index = first; index < first + rows && area->height > 0; index++) {
    const Stage *stage = construction_stage(construction, (guint)index);
    bool done = stage->end <= guide->played;
    Area row = area_take_rows(area, 1);
    int x = canvas_print(canvas, row.x, row.y,
                         done           ? INK_FAINT
                         : index == now ? BOLD
                                        : INK_PLAIN,
                         "%s %s %" PRId64 "×%" PRId64,
                         done           ? "✓"
                         : index == now ? "▶"
                                        : " ",
                         names[stage->kind], rect_width(stage->area), rect_height(stage->area));
    g_autofree char *jumps = g_strdup_printf("%" PRId64 "-%" PRId64, stage->first + 1, stage->end);
    if (stage->end > stage->first && x + text_width(jumps) < row.x + row.width)
      canvas_text(canvas, row.x + MIN(row.width, 32) - text_width(jumps), row.y, INK_FAINT, jumps);
  }
  area_take_rows(area, 1);
  Area row = area_take_rows(area, 1), next = area_take_rows(area, 1);
  if (!next.height || guide->played == line_length(construction->line))
    return;
  canvas_text(canvas, canvas_text(canvas, row.x, row.y, INK_B | BOLD, "#"), row.y, INK_FAINT,
              " triple");
  canvas_text(canvas, canvas_text(canvas, row.x + 12, row.y, INK_MARK | BOLD, "*"), row.y,
              INK_FAINT, " empty square");
  canvas_text(canvas, canvas_text(canvas, row.x, next.y, INK_A | BOLD, "S"), next.y, INK_FAINT,
              " support");
  canvas_text(canvas, canvas_text(canvas, row.x + 12, next.y, INK_A | BOLD, "s"), next.y, INK_FAINT,
              " its home");
}

static void draw_coach(const Session *session, Canvas *canvas, Area *area) {
  const JumpState *state = session->game->state;
  Verdict verdict = jump_verdict(state);
  if (verdict == VERDICT_WINNABLE)
    canvas_write(canvas, area, INK_GOOD | BOLD, "Coach: ✓ winnable");
  else if (verdict == VERDICT_LOST)
    canvas_write(canvas, area, INK_BAD | BOLD, "Coach: ✗ lost; %s finds why",
                 session_key_for(session, "blunder"));
  else
    canvas_write(canvas, area, INK_FAINT,
                 state->knowledge.searched ? "Coach: ? unknown" : "Coach: thinking");
}

/* Takes from the right of the board only as much as the figures need. */
static void draw_large_counts(const Game *game, Scene *scene, Look look) {
  enum { TAG_WIDTH = 5, LARGE_PARITY_FROM = 3 };
  const Board *pegs = ((JumpState *)game->state)->position.pegs;
  Counts counts = counts_now(pegs, look.colouring);
  int size = colouring_size(look.colouring),
      digits = MAX(2, text_integer_width(MAX(counts.of[0], MAX(counts.of[1], counts.of[2]))));
  Area *board = &scene->board;
  int scale = MAX(MIN((board->height - 3) / 9, board->width / 3 / (4 * digits + 5)), 1);
  if (scale >= LARGE_PARITY_FROM)
    scale = CLAMP((board->height - 15) / 8, 2, scale);
  int width = (4 * digits + 5) * scale + TAG_WIDTH, pitch = MIN(board->height / 3, 4 * scale + 4);
  board->width -= width + 2;
  int x = board->x + board->width + 2, top = board->y + (board->height - size * pitch + 2) / 2;
  for (int colour = 0; colour < size; colour++) {
    int y = top + colour * pitch;
    bool odd = counts.of[colour] % 2;
    g_autofree char *count = g_strdup_printf("%*" PRId64, digits, counts.of[colour]);
    canvas_figures(scene->canvas, x, 2 * y, scale, colour_ink(colour),
                   (char[]){(char)('A' + colour), 0});
    canvas_figures(scene->canvas, x + 5 * scale, 2 * y, scale, colour_ink(colour), count);
    if (scale >= LARGE_PARITY_FROM)
      canvas_figures(scene->canvas, x + width - TAG_WIDTH - scale - (odd ? 11 : 15),
                     2 * y + 5 * scale + 1, 1, odd ? INK_PLAIN : INK_FAINT, odd ? "ODD" : "EVEN");
    else
      canvas_text(scene->canvas, x + width - TAG_WIDTH, y + scale, BOLD | (odd ? INVERSE : 0),
                  odd ? " ODD " : "even");
  }
}

static void draw_counts_on_one_row(const Game *game, Scene *scene, Look look) {
  Counts counts = counts_now(((JumpState *)game->state)->position.pegs, look.colouring);
  Area row = area_take_rows(&scene->board, scene->board.height > 4);
  for (int colour = 0, x = 1; row.height && colour < colouring_size(look.colouring); colour++)
    x = canvas_print(scene->canvas, x, row.y, colour_ink(colour) | BOLD, "%c %" PRId64 " %s  ",
                     'A' + colour, counts.of[colour], parity_word(counts.of[colour]));
}

void draw_panel(Session *session, Scene *scene, Look look) {
  const Game *game = session->game;
  const JumpState *state = game->state;
  Canvas *canvas = scene->canvas;
  Area *area = &scene->panel;
  bool is_game = game->kind == &JUMP_GAME, is_roomy = area->width;
  if (scene->projector || !is_roomy) {
    scene->board.width = canvas->width;
    if (look.counts)
      (is_roomy ? draw_large_counts : draw_counts_on_one_row)(game, scene, look);
    return;
  }
  if (look.counts)
    (look.table && is_game ? draw_table : draw_counts)(game, canvas, area, look);
  /* A puzzle keeps its secret until the player asks the solver. */
  bool is_secret =
      game->title && g_str_has_prefix(game->title, "Puzzle") && !state->knowledge.searched;
  g_autofree char *verdict = look.verdicts && look.counts && !is_secret
                                 ? colour_verdict(&state->position, look.colouring)
                                 : NULL;
  if (verdict)
    canvas_write(canvas, area, INK_PLAIN, "%s", verdict);
  if (goal_has_square(state->position.goal))
    canvas_write(canvas, area, INK_MARK, "◆ Finish on " SQUARE_FORMAT ".",
                 SQUARE_PARTS(state->position.goal.square));
  if (!is_game || scene->as_text)
    return;
  if (look.verdicts && setting_is(session, "coach", "on"))
    draw_coach(session, canvas, area);
  area_take_rows(area, verdict != NULL);
  if (jump_construction_shown(game) && !look.table)
    draw_outline(&state->guide, canvas, area);
  else if (!(look.table && look.counts))
    draw_recent_jumps(game, canvas, area);
}
