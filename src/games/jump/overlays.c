#include "games/jump/look.h"

#include "pegs/board_queries.h"
#include "session/command.h"
#include "solver/reasons.h"

typedef struct {
  const View *view;
  Canvas *canvas;
  const Position *position;
} Easel;

bool triple_in_hand(const Guide *guide, Triple *triple) {
  const Line *line = guide->construction->line;
  const Leg *leg = guide->played < line_length(line) ? line_leg_at(line, guide->played) : NULL;
  if (!leg || !leg->sweep.triples)
    return false;
  int64_t into = guide->played - leg->first;
  *triple = (Triple){leg->sweep, into % 3};
  triple->sweep.anchor = square_step(leg->sweep.anchor, leg->sweep.ahead, (int32_t)(into / 3));
  triple->sweep.triples = 1;
  return true;
}

static void mark_square(Easel easel, Square square, gunichar glyph, Style style) {
  if (board_has(easel.position->pegs, square))
    view_draw_disc(easel.view, easel.canvas, point_of(square), glyph, style);
  else
    view_put(easel.view, easel.canvas, point_of(square), glyph, style);
}

/* In the gap between two neighbouring squares. At the smallest size rows have no gap. */
static void mark_between(Easel easel, Square a, Square b, gunichar glyph, Style style) {
  int ax, ay, bx, by, size = easel.view->size;
  if (!view_shows(easel.view, point_of(a)) || !view_shows(easel.view, point_of(b)))
    return;
  view_locate(easel.view, point_of(a), &ax, &ay);
  view_locate(easel.view, point_of(b), &bx, &by);
  if (size == 1 && ax == bx)
    canvas_put(easel.canvas, bx, by, glyph, style);
  else
    canvas_put(easel.canvas, (ax + bx) / 2, (ay + by + (by > ay)) / 2, glyph, style);
}

static gunichar arrow_of(Jump jump) {
  return jump.to.x > jump.from.x   ? U'→'
         : jump.to.x < jump.from.x ? U'←'
         : jump.to.y > jump.from.y ? U'↑'
                                   : U'↓';
}

static void mark_jump(Easel easel, Jump jump, Style style) {
  mark_between(easel, jump_over(jump), jump.to, arrow_of(jump), style | BOLD);
  int x, y, half = easel.view->size / 3;
  if (!view_shows(easel.view, point_of(jump.to)))
    return;
  view_locate(easel.view, point_of(jump.to), &x, &y);
  canvas_print(easel.canvas, x - half, y, style | BOLD | (half ? INVERSE : 0), "%*s*%*s", half, "",
               half, "");
}

static void mark_verdict(Easel easel, JumpVerdict mark) {
  static const struct {
    gunichar glyph;
    Ink ink;
  } signs[] = {[VERDICT_UNKNOWN] = {'?', INK_FAINT},
               [VERDICT_WINNABLE] = {U'✓', INK_GOOD},
               [VERDICT_LOST] = {U'✗', INK_BAD}};
  mark_between(easel, jump_over(mark.jump), mark.jump.to, signs[mark.verdict].glyph,
               signs[mark.verdict].ink | BOLD);
}

/* The pegs that this stage will take stand out from those that must wait. */
static void draw_construction(Easel easel, const Guide *guide) {
  const Construction *construction = guide->construction;
  if (guide->played == line_length(construction->line))
    return;
  const Stage *stage =
      construction_stage(construction, construction_stage_at(construction, guide->played));
  g_autoptr(GArray) pegs = board_list(easel.position->pegs, visible_area(easel.view));
  for (guint i = 0; i < pegs->len; i++) {
    Square square = g_array_index(pegs, Square, i);
    bool is_working = rect_contains(stage->area, square) || !rect_contains(stage->block, square);
    mark_square(easel, square, is_working ? 0 : U'○', is_working ? INK_PLAIN : INK_FAINT);
  }
  Triple triple;
  if (triple_in_hand(guide, &triple)) {
    Jump out = sweep_jump(triple.sweep, 0);
    for (int along = 0; along < 3; along++) {
      Square square = square_step(triple.sweep.anchor, triple.sweep.along, along);
      if (board_has(easel.position->pegs, square))
        mark_square(easel, square, '#', INK_B | BOLD);
    }
    mark_square(easel, triple.done ? out.to : out.from, 'S', INK_A | BOLD);
    if (triple.done)
      mark_square(easel, out.from, 's', INK_A | BOLD);
  }
  Jump next = line_jump(construction->line, guide->played);
  mark_jump(easel, next, INK_MARK);
}

/* The same signs stand beside the counts, so each square is tied to its colour's change. */
static void draw_last_jump(Easel easel, Jump jump, Look look) {
  const Square squares[] = {jump.from, jump_over(jump), jump.to};
  for (int i = 0; i < 3; i++) {
    int x, y, colour = square_colour(squares[i], look.colouring);
    if (!view_shows(easel.view, point_of(squares[i])))
      continue;
    view_locate(easel.view, point_of(squares[i]), &x, &y);
    Style style = colour_ink(colour) | BOLD | (i == 2 ? INVERSE : 0);
    if (easel.view->size == 1)
      canvas_put(easel.canvas, x, y, i == 2 ? '+' : '-', style);
    else
      canvas_print(easel.canvas, x - 1, y, style, "%c%c1", (i == 2 ? 'A' : 'a') + colour,
                   i == 2 ? '+' : '-');
  }
}

static void draw_finishes(Easel easel) {
  enum { WORTH_WEIGHING = 2000 };
  const Position *position = easel.position;
  Rect area = visible_area(easel.view);
  bool weigh = board_count(position->pegs) <= WORTH_WEIGHING;
  Rect reach = weigh ? rect_grow(board_bounds(position->pegs), 4) : area;
  for (Square square = {0, area.bottom}; square.y <= area.top; square.y++)
    for (square.x = area.left; square.x <= area.right; square.x++)
      if (board_colours_allow(position->pegs, square) && position_has_square(position, square) &&
          rect_contains(reach, square) && (!weigh || may_reach(position->pegs, square)))
        mark_square(easel, square, U'◆', INK_MARK | BOLD);
}

static void draw_landings(Easel easel, Square held) {
  for (int way = 0; way < 4; way++) {
    Jump jump = {held, square_step(held, DIRECTIONS[way], 2)};
    if (position_check(easel.position, jump) == JUMP_LEGAL)
      mark_jump(easel, jump, INK_MARK);
  }
}

void draw_overlays(Session *session, Scene *scene, Look look) {
  const Game *game = session->game;
  const JumpState *state = game->state;
  const Knowledge *knowledge = &state->knowledge;
  Easel easel = {&session->view, scene->canvas, &state->position};
  Move last;
  if (!easel.view->size)
    return;
  if (jump_construction_shown(game) && !look.table)
    draw_construction(easel, &state->guide);
  if (look.table && look.colours && !scene->as_text && game_last_move(game, &last))
    draw_last_jump(easel, jump_of(last), look);
  if (look.verdicts && setting_is(session, "finishes", "on"))
    draw_finishes(easel);
  for (guint i = 0;
       look.verdicts && setting_is(session, "marks", "on") && i < knowledge->marks->len; i++)
    mark_verdict(easel, g_array_index(knowledge->marks, JumpVerdict, i));
  if (easel.view->holding && !state->choosing_triple)
    draw_landings(easel, square_of(easel.view->held));
  if (!session->has_hint)
    return;
  if (position_check(easel.position, knowledge->blamed.jump) == JUMP_LEGAL)
    mark_verdict(easel, knowledge->blamed);
  mark_jump(easel, jump_of(session->hint), INK_MARK);
}
