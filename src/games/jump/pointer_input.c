#include "games/jump/pointer_input.h"

#include "formats/notation.h"
#include "games/jump/state.h"
#include "pegs/generate.h"
#include "session/command.h"

#include <stdlib.h>

enum { SMALL_BOARD = 20000 /* pegs */, NEARBY = 40 /* squares */ };

/* On a large board, only the jumps near the cursor, if there are any. */
static Rect area_of_interest(const Session *session) {
  JumpState *state = session->game->state;
  Square centre = square_of(session->view.cursor);
  if (board_count(state->position.pegs) <= SMALL_BOARD || jump_is_stuck(state))
    return RECT_ALL;
  g_autoptr(GArray) near =
      position_jumps(&state->position, rect_grow(rect_between(centre, centre), NEARBY), 1);
  if (!near->len)
    centre = state->witness.from;
  return rect_grow(rect_between(centre, centre), NEARBY);
}

static bool remove_triple(Session *session, Square first, Square last, GError **error) {
  Game *game = session->game;
  const Position *position = &((JumpState *)game->state)->position;
  Square along = {(last.x - first.x) / 2, (last.y - first.y) / 2};
  if (abs(along.x) + abs(along.y) != 1 || !square_equal(square_step(first, along, 2), last))
    return refuse(error,
                  "a triple is three squares side by side in a row or column; give its two ends");
  for (int i = 0; i < 3; i++)
    if (!board_has(position->pegs, square_step(first, along, i)))
      return refuse(error, "no peg at " SQUARE_FORMAT ": a triple needs all three",
                    SQUARE_PARTS(square_step(first, along, i)));
  for (int choice = 0; choice < 4; choice++) {
    int end = choice < 2 ? 1 : -1, side = choice % 2 ? 1 : -1;
    Sweep sweep = {choice < 2 ? first : last,
                   {end * along.x, end * along.y},
                   {side * along.y, side * along.x},
                   1};
    if (!sweep_check(position, sweep, NULL))
      continue;
    Place place = game->place;
    for (int i = 0; i < 3; i++)
      game_lay(game, &place, (Move[]){move_of(sweep_jump(sweep, i))});
    autoplay_start(session, place.depth);
    return true;
  }
  return refuse(error, "neither end of the triple has a supporting peg on one side and an empty "
                       "square on the other");
}

static bool put_down(Session *session, Square to, GError **error) {
  const JumpState *state = session->game->state;
  Square from = square_of(session->view.held);
  if (state->choosing_triple)
    return remove_triple(session, from, to, error);
  return session_play(session, (Move[]){move_of((Jump){from, to})}, error);
}

static bool pick_up(Session *session, Square square, bool as_triple, GError **error) {
  JumpState *state = session->game->state;
  if (!board_has(state->position.pegs, square))
    return refuse(error, "no peg at " SQUARE_FORMAT, SQUARE_PARTS(square));
  session->view.holding = session->view.shows_cursor = true;
  session->view.held = point_of(square);
  state->choosing_triple = as_triple;
  g_autoptr(GArray) jumps = position_jumps(&state->position, rect_between(square, square), 1);
  if (!as_triple && !jumps->len)
    session_say(session, INK_PLAIN,
                SQUARE_FORMAT
                " is picked up, but has no jump. Esc puts it back; %s goes to a peg that can jump.",
                SQUARE_PARTS(square), session_key_for(session, "cycle"));
  return true;
}

bool jump_touch(Session *session, Point point, GError **error) {
  const JumpState *state = session->game->state;
  View *view = &session->view;
  if (view->holding && point_equal(point, view->held)) {
    view->holding = false;
    return true;
  }
  /* A click on another peg is a change of mind, unless it is where a jump would land. */
  Point offset = {ABS(point.x - view->held.x), ABS(point.y - view->held.y)};
  bool is_landing = offset.x + offset.y == 2 && offset.x != offset.y;
  bool puts_down =
      view->holding && (is_landing || !board_has(state->position.pegs, square_of(point)));
  view->holding = false;
  return puts_down ? put_down(session, square_of(point), error)
                   : pick_up(session, square_of(point), false, error);
}

bool jump_push(Session *session, Point direction, GError **error) {
  /* After a refusal the peg is put back, so that the arrows move the cursor again. */
  session->view.holding = false;
  return put_down(session, square_step(square_of(session->view.held), square_of(direction), 2),
                  error);
}

static bool reads_before(Square a, Square b) {
  return a.y != b.y ? a.y > b.y : a.x < b.x;
}

bool jump_cycle(Session *session, const char *arguments, GError **error) {
  JumpState *state = session->game->state;
  bool backwards = scan_word(&arguments, "back");
  if (!at_end(arguments))
    return fail(error, "usage: cycle [back]");
  if (jump_is_stuck(state))
    return refuse(error, "no peg can jump");
  g_autoptr(GArray) jumps = position_jumps(&state->position, area_of_interest(session), G_MAXUINT);
  Square cursor = square_of(session->view.cursor), best = g_array_index(jumps, Jump, 0).from;
  for (guint i = 1; i < jumps->len; i++) {
    Square peg = g_array_index(jumps, Jump, i).from;
    bool peg_is_ahead = backwards ? reads_before(peg, cursor) : reads_before(cursor, peg);
    bool best_is_ahead = backwards ? reads_before(best, cursor) : reads_before(cursor, best);
    if (peg_is_ahead != best_is_ahead ? peg_is_ahead
        : backwards                   ? reads_before(best, peg)
                                      : reads_before(peg, best))
      best = peg;
  }
  view_point_to(&session->view, point_of(best));
  session->view.holding = false;
  return true;
}

bool jump_remove(Session *session, const char *arguments, GError **error) {
  const JumpState *state = session->game->state;
  Square first, last;
  if (!*arguments)
    return pick_up(session, square_of(session->view.cursor), true, error);
  if (!scan_square(&arguments, state->lettered, &first, error))
    return false;
  scan_arrow(&arguments);
  if (!scan_square(&arguments, state->lettered, &last, error))
    return false;
  return at_end(arguments) ? remove_triple(session, first, last, error)
                           : fail(error, "give only the two ends of the triple");
}

bool jump_at_random(Session *session, const char *arguments, GError **error) {
  enum { MOST_AT_ONCE = 1000 };
  JumpState *state = session->game->state;
  int64_t count = 1;
  if (!command_number(arguments, 1, MOST_AT_ONCE, &count, error))
    return false;
  if (jump_is_stuck(state))
    return refuse(error, "no jump is left");
  for (Jump jump; count-- > 0 && !jump_is_stuck(state) &&
                  random_jump(&state->position, area_of_interest(session), session->random, &jump);)
    session_play(session, (Move[]){move_of(jump)}, NULL);
  session->view.shows_cursor = false;
  return true;
}
