#include "games/jump/state.h"

#include "formats/setup.h"
#include "pegs/board_queries.h"

JumpState *jump_state_new(Position position) {
  JumpState *state = g_new(JumpState, 1);
  *state = (JumpState){
      .position = position, .lettered = position_lettered(&position), .knowledge = knowledge_new()};
  jump_find_guide(state);
  return state;
}

void *editor_state_new(Position position) {
  JumpState *state = jump_state_new(position);
  state->undo = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  return state;
}

const Position *jump_position(const JumpState *state) {
  return &state->position;
}

Position *jump_position_to_change(JumpState *state) {
  loan_recall(&state->loan);
  return &state->position;
}

void jump_state_free(void *data) {
  JumpState *state = data;
  loan_recall(&state->loan);
  position_clear(&state->position);
  construction_free(state->guide.construction);
  construction_free(state->spare);
  knowledge_clear(&state->knowledge);
  g_clear_pointer(&state->undo, g_ptr_array_unref);
  g_free(state);
}

void jump_find_guide(JumpState *state) {
  Construction *construction = jump_construction(state) ? NULL : construction_for(&state->position);
  if (construction) {
    construction_free(state->guide.construction);
    state->guide = (Guide){.construction = construction};
  }
}

const Construction *jump_construction(const JumpState *state) {
  return state->guide.strayed ? NULL : state->guide.construction;
}

const Construction *jump_construction_shown(const Game *game) {
  Place place = game->place;
  place.depth -= place.depth == game_length(game);
  bool in_run = place.depth >= 0 && tree_entry(game->tree, place).move.kind == MOVE_CONSTRUCTION;
  return in_run && game->kind == &JUMP_GAME ? jump_construction(game->state) : NULL;
}

bool jump_play(void *data, const Move *move, GError **error) {
  JumpState *state = data;
  Guide *guide = &state->guide;
  Jump jump = jump_of(*move);
  loan_recall(&state->loan);
  if (!position_jump(&state->position, jump, error))
    return false;
  const Construction *construction = jump_construction(state);
  if (construction && guide->played < line_length(construction->line) &&
      jump_equal(jump, line_jump(construction->line, guide->played)))
    guide->played++;
  else
    guide->strayed++;
  knowledge_after_jump(&state->knowledge, jump);
  return true;
}

void jump_unplay(void *data, const Move *move) {
  JumpState *state = data;
  Guide *guide = &state->guide;
  loan_recall(&state->loan);
  board_unjump(state->position.pegs, jump_of(*move));
  state->known_stuck = false;
  if (guide->strayed)
    guide->strayed--;
  else if (guide->played)
    guide->played--;
  else
    g_clear_pointer(&guide->construction, construction_free);
  knowledge_after_undo(&state->knowledge, jump_of(*move));
}

bool jump_is_stuck(JumpState *state) {
  if (state->known_stuck || position_check(&state->position, state->witness) == JUMP_LEGAL)
    return state->known_stuck;
  /* The next jump is usually beside the last, and looking there first spares a walk of the board.
   */
  Rect near = rect_grow(rect_between(state->witness.from, state->witness.to), TILE_SIDE);
  for (int everywhere = 0; everywhere < 2; everywhere++) {
    g_autoptr(GArray) jumps = position_jumps(&state->position, everywhere ? RECT_ALL : near, 1);
    if (jumps->len) {
      state->witness = g_array_index(jumps, Jump, 0);
      return false;
    }
  }
  return state->known_stuck = true;
}

Box jump_cursor_range(const void *data) {
  const JumpState *state = data;
  Rect range = state->position.squares && !state->undo ? state->lettered : RECT_ALL;
  return (Box){{range.left, range.bottom}, {range.right, range.top}};
}

Square jump_first_square(JumpState *state) {
  if (!jump_is_stuck(state))
    return state->witness.from;
  Tile tile;
  BoardScan scan = board_scan(state->position.pegs, RECT_ALL);
  if (!board_scan_next(&scan, &tile))
    return (Square){0, 0};
  g_autoptr(GArray) pegs = board_list(state->position.pegs, tile_area(tile.corner));
  return g_array_index(pegs, Square, 0);
}
