/* The position in words: the facts of `status`, and the caption under the board. */
#include "games/jump/look.h"

#include "game/facts.h"
#include "pegs/board_queries.h"

static Square last_peg(const Position *position) {
  Rect bounds = board_bounds(position->pegs);
  return (Square){bounds.left, bounds.bottom};
}

static void add_counts(Facts *facts, const char *key, const Board *pegs, Colouring colouring) {
  facts_add(facts, key, "%" PRId64 " %" PRId64 " %" PRId64, board_colour_count(pegs, colouring, 0),
            board_colour_count(pegs, colouring, 1), board_colour_count(pegs, colouring, 2));
}

static const char *parity_of(const Board *pegs, int colour) {
  return board_colour_count(pegs, COLOURING_SUM, colour) % 2 ? "odd" : "even";
}

void jump_status(const Game *game, Facts *facts) {
  JumpState *state = game->state;
  const Position *position = &state->position;
  const Board *pegs = position->pegs;
  facts_add(facts, "pegs", "%" PRId64, board_count(pegs));
  facts_add(facts, "jumps", "%" PRId64, game->kind == &JUMP_GAME ? game->place.depth : 0);
  add_counts(facts, "colours", pegs, COLOURING_SUM);
  facts_add(facts, "parities", "%s %s %s", parity_of(pegs, 0), parity_of(pegs, 1),
            parity_of(pegs, 2));
  if (board_count(pegs) == 1)
    facts_add(facts, "last", SQUARE_FORMAT, SQUARE_PARTS(last_peg(position)));
  else
    facts_add_absent(facts, "last");
  int survivor = board_last_colour(pegs, COLOURING_SUM);
  facts_add(facts, "survivor", "%s", survivor < 0 ? "none" : (char[]){(char)('A' + survivor), 0});
  add_counts(facts, "x-y", pegs, COLOURING_DIFFERENCE);
  facts_add(facts, "chessboard", "%" PRId64 " %" PRId64,
            board_colour_count(pegs, COLOURING_CHESS, 0),
            board_colour_count(pegs, COLOURING_CHESS, 1));
  facts_add(facts, "board", "%s", position->squares ? "bounded" : "infinite");
  if (goal_has_square(position->goal))
    facts_add(facts, "finish", SQUARE_FORMAT, SQUARE_PARTS(position->goal.square));
  facts_add(facts, "state", "%s",
            position_is_won(position) ? "won"
            : jump_is_stuck(state)    ? "stuck"
                                      : "playing");
}

static void narrate_stage(const Stage *stage, GString *out) {
  Rect block = stage->block;
  if (stage->kind == STAGE_BASE_CASE)
    g_string_append_printf(out, "Base case %" PRId64 "×%" PRId64 ". ", rect_width(block),
                           rect_height(block));
  else
    g_string_append_printf(out, "The block is %" PRId64 "×%" PRId64 "; its %s go next. ",
                           rect_width(block), rect_height(block),
                           stage->kind == STAGE_LEFT_STRIP ? "three left columns"
                                                           : "three bottom rows");
}

static void narrate_construction(const JumpState *state, Look look, GString *out) {
  const Guide *guide = &state->guide;
  const Construction *construction = guide->construction;
  const Stage *stage =
      construction_stage(construction, construction_stage_at(construction, guide->played));
  if (!guide->played && look.verdicts &&
      board_last_colour(state->position.pegs, COLOURING_SUM) < 0) {
    g_string_append(out, "3 divides a side, so the three counts are equal. Every jump flips all "
                         "three parities, so they "
                         "never reach 1, 0, 0. The best possible is played.");
    return;
  }
  if (guide->played == stage->first)
    narrate_stage(stage, out);
  Triple triple;
  Jump next = line_jump(construction->line, guide->played);
  if (!triple_in_hand(guide, &triple))
    g_string_append_printf(out, "Next, " SQUARE_FORMAT " jumps to " SQUARE_FORMAT ".",
                           SQUARE_PARTS(next.from), SQUARE_PARTS(next.to));
  else if (triple.done == 0)
    g_string_append_printf(out,
                           "Jump 1 of 3: the support " SQUARE_FORMAT
                           " jumps over the triple's end to the empty square " SQUARE_FORMAT ".",
                           SQUARE_PARTS(next.from), SQUARE_PARTS(next.to));
  else if (triple.done == 1)
    g_string_append_printf(out,
                           "Jump 2 of 3: the far end of the triple, " SQUARE_FORMAT
                           ", jumps into the gap at " SQUARE_FORMAT ".",
                           SQUARE_PARTS(next.from), SQUARE_PARTS(next.to));
  else
    g_string_append_printf(out,
                           "Jump 3 of 3: the support jumps home to " SQUARE_FORMAT
                           ", over the last peg of the triple.",
                           SQUARE_PARTS(next.to));
}

static void narrate_jump(Jump jump, Look look, GString *out) {
  Square over = jump_over(jump);
  g_string_append_printf(out, SQUARE_FORMAT " jumped over " SQUARE_FORMAT " to " SQUARE_FORMAT,
                         SQUARE_PARTS(jump.from), SQUARE_PARTS(over), SQUARE_PARTS(jump.to));
  if (look.colours && look.counts)
    g_string_append_printf(
        out, ": %c -1, %c -1, %c +1", 'A' + square_colour(jump.from, look.colouring),
        'A' + square_colour(over, look.colouring), 'A' + square_colour(jump.to, look.colouring));
  g_string_append_c(out, '.');
}

static void narrate_ending(const Session *session, Look look, GString *out) {
  const Position *position = &((JumpState *)session->game->state)->position;
  int64_t pegs = board_count(position->pegs);
  if (position_is_won(position)) {
    g_string_append_printf(out, "You win! One peg is left, at " SQUARE_FORMAT ".",
                           SQUARE_PARTS(last_peg(position)));
    return;
  }
  if (pegs == 1)
    g_string_append_printf(out,
                           "No jump is left, and the last peg missed the finish " SQUARE_FORMAT ".",
                           SQUARE_PARTS(position->goal.square));
  else
    g_string_append_printf(out, "No jump is left, and %" PRId64 " pegs remain.", pegs);
  if (look.verdicts && board_last_colour(position->pegs, COLOURING_SUM) < 0)
    g_string_append(
        out, " One peg was never possible: the three colour counts always have the same parity.");
  else if (session->game->place.depth)
    g_string_append_printf(out, " %s takes a jump back; %s finds where it went wrong.",
                           session_key_for(session, "undo"), session_key_for(session, "blunder"));
}

void jump_narrate(const Session *session, GString *out) {
  const Game *game = session->game;
  JumpState *state = game->state;
  Look look = look_of(session);
  const Construction *construction = jump_construction_shown(game);
  Move last;
  if (session->view.holding && state->choosing_triple)
    g_string_append_printf(out,
                           "The triple starts at " POINT_FORMAT
                           ". Press the arrow along it, or click its other end.",
                           POINT_PARTS(session->view.held));
  else if (session->view.holding)
    g_string_append_printf(
        out, POINT_FORMAT " is picked up. An arrow or a click on * jumps; Esc puts it back.",
        POINT_PARTS(session->view.held));
  else if (jump_is_stuck(state))
    narrate_ending(session, look, out);
  else if (construction && state->guide.played < line_length(construction->line))
    narrate_construction(state, look, out);
  else if (game_last_move(game, &last))
    narrate_jump(jump_of(last), look, out);
}
