#include "games/jump/view/overlays.h"

#include "games/jump/pointer_input.h"
#include "games/jump/view/board_scene.h"
#include "pegs/board_queries.h"
#include "solver/reasons.h"

/* On the peg, if there is one. */
static void mark_square(const Position *position, Square square, gunichar glyph, Style style,
                        Scene *scene) {
  scene_add(scene, board_has(position->pegs, square) ? SHAPE_DISC : SHAPE_LABEL, point_of(square),
            glyph, style);
}

static void add_arrow(Jump jump, Scene *scene) {
  scene_add_move(scene, SHAPE_ARROW, point_of(jump.from), point_of(jump.to), 0, INK_MARK | BOLD);
}

static void add_verdict(JumpVerdict mark, Scene *scene) {
  static const struct {
    gunichar glyph;
    Ink ink;
  } signs[] = {[VERDICT_UNKNOWN] = {'?', INK_FAINT},
               [VERDICT_WINNABLE] = {U'✓', INK_GOOD},
               [VERDICT_LOST] = {U'✗', INK_BAD}};
  scene_add_move(scene, SHAPE_BADGE, point_of(mark.jump.from), point_of(mark.jump.to),
                 signs[mark.verdict].glyph, signs[mark.verdict].ink | BOLD);
}

static void add_triple(const Position *position, Triple triple, Scene *scene) {
  for (int along = 0; along < 3; along++) {
    Square square = square_step(triple.sweep.anchor, triple.sweep.along, along);
    if (board_has(position->pegs, square))
      mark_square(position, square, '#', INK_B | BOLD, scene);
  }
  Jump out = sweep_jump(triple.sweep, 0);
  mark_square(position, triple.done ? out.to : out.from, 'S', INK_A | BOLD, scene);
  if (triple.done)
    mark_square(position, out.from, 's', INK_A | BOLD, scene);
}

/* The pegs that this stage will take stand out from those that must wait. */
static void add_construction(const Position *position, const Guide *guide, Scene *scene) {
  const Stage *stage = guide_stage(guide);
  g_autoptr(GArray) pegs = board_list(position->pegs, scene_area(scene));
  for (guint i = 0; i < pegs->len; i++) {
    Square square = g_array_index(pegs, Square, i);
    if (rect_contains(stage->block, square) && !rect_contains(stage->area, square))
      scene_add(scene, SHAPE_DISC, point_of(square), U'○', INK_FAINT);
    else
      scene_add(scene, SHAPE_DISC, point_of(square), 0, INK_PLAIN);
  }
  Triple triple;
  if (guide_triple(guide, &triple))
    add_triple(position, triple, scene);
  add_arrow(line_jump(guide->construction->line, guide->played), scene);
}

/* The same signs stand beside the counts, so each square is tied to its colour's change. */
static void add_change(Square square, bool is_gain, Colouring colouring, Scene *scene) {
  int colour = square_colour(square, colouring);
  char sign = is_gain ? '+' : '-';
  const char text[] = {(char)((is_gain ? 'A' : 'a') + colour), sign, '1', '\0'};
  scene_add_text(scene, point_of(square), text, (gunichar)sign,
                 colour_ink(colour) | BOLD | (is_gain ? INVERSE : 0));
}

static void add_finishes(const Position *position, Scene *scene) {
  enum { WORTH_WEIGHING = 2000 /* pegs */, FARTHEST_ADVANCE = 4 /* as Conway's soldiers show */ };
  bool weighs = board_count(position->pegs) <= WORTH_WEIGHING;
  Rect area = scene_area(scene);
  if (weighs)
    area = rect_intersect(area, rect_grow(board_bounds(position->pegs), FARTHEST_ADVANCE));
  for (int32_t y = area.bottom; y <= area.top; y++)
    for (int32_t x = area.left; x <= area.right; x++) {
      Square square = {x, y};
      if (board_colours_allow(position->pegs, square) && position_has_square(position, square) &&
          (!weighs || may_reach(position->pegs, square)))
        mark_square(position, square, U'◆', INK_MARK | BOLD, scene);
    }
}

static void add_landings(const Position *position, Square held, Scene *scene) {
  for (size_t way = 0; way < G_N_ELEMENTS(DIRECTIONS); way++) {
    Jump jump = {held, square_step(held, DIRECTIONS[way], 2)};
    if (position_check(position, jump) == JUMP_LEGAL)
      add_arrow(jump, scene);
  }
}

void add_overlays(const Context *context, Scene *scene) {
  if (scene->overview_scale)
    return;
  const Game *game = context->game;
  const JumpState *state = game->state;
  const Position *position = jump_position(state);
  DisplayOptions options = display_options(context);
  if (jump_construction_shown(game) && !guide_is_finished(&state->guide) && !options.invariant)
    add_construction(position, &state->guide, scene);
  Move move;
  if (options.invariant && options.colours && !context->as_text && game_last_move(game, &move)) {
    Jump last = jump_of(move);
    add_change(last.from, false, options.colouring, scene);
    add_change(jump_over(last), false, options.colouring, scene);
    add_change(last.to, true, options.colouring, scene);
  }
  if (options.finishes)
    add_finishes(position, scene);
  if (options.marks)
    for (guint i = 0; i < state->cache.marks->len; i++)
      add_verdict(g_array_index(state->cache.marks, JumpVerdict, i), scene);
  if (context->pointer.is_holding && context->pointer.purpose == HELD_TO_JUMP)
    add_landings(position, square_of(context->pointer.held), scene);
  if (!context->hint)
    return;
  if (position_check(position, state->cache.blamed.jump) == JUMP_LEGAL)
    add_verdict(state->cache.blamed, scene);
  add_arrow(jump_of(*context->hint), scene);
}
