#include "games/jump/moves.h"

#include "formats/notation.h"
#include "formats/setup.h"

static const char *const WAYS[WAY_COUNT] = {"right", "left", "up", "down"};

/* The last way for a step that is none of them. */
static int way_of(Square step) {
  int way = 0;
  while (way + 1 < WAY_COUNT && !square_equal(DIRECTIONS[way], step))
    way++;
  return way;
}

static bool are_perpendicular(int64_t way, int64_t other) {
  return way / 2 != other / 2;
}

static Rect block_of(const Move *run) {
  Square corner = square_of(run->from);
  return (Rect){corner.x, corner.y, corner.x + (int32_t)run->to.x - 1,
                corner.y + (int32_t)run->to.y - 1};
}

static Sweep sweep_of(const Move *run) {
  return (Sweep){square_of(run->from), DIRECTIONS[run->to.x], DIRECTIONS[run->to.y],
                 (int32_t)((run->amount + run->span) / JUMPS_IN_TRIPLE)};
}

Move construction_run(const Construction *construction, int64_t first) {
  Rect block = construction->block;
  return (Move){MOVE_CONSTRUCTION,
                {block.left, block.bottom},
                {rect_width(block), rect_height(block)},
                first,
                line_length(construction->line) - first};
}

Move leg_move(const Leg *leg, int64_t first) {
  if (!leg->sweep.triples)
    return move_of(leg->jump);
  return (Move){MOVE_SWEEP,
                point_of(leg->sweep.anchor),
                {way_of(leg->sweep.along), way_of(leg->sweep.ahead)},
                first,
                leg_length(leg) - first};
}

static bool scan_way(const char **text, int64_t *way) {
  for (int each = 0; each < WAY_COUNT; each++)
    if (scan_word(text, WAYS[each])) {
      *way = each;
      return true;
    }
  return false;
}

/* The end of both kinds of run: "at (0,0) from 12". */
static bool parse_placing(const char **text, Move *run, GError **error) {
  Square at;
  if (!scan_word(text, "at") || !scan_square(text, RECT_EMPTY, &at, NULL) ||
      (scan_word(text, "from") && !scan_integer(text, &run->amount)) || !at_end(*text))
    return fail(error,
                "a run ends with its square and perhaps its first jump: \"at (0,0) from 12\"");
  run->from = point_of(at);
  return true;
}

static bool set_span(Move *run, int64_t jumps, GError **error) {
  run->span = jumps - run->amount;
  if (run->amount < 0 || run->span <= 0)
    return fail(error, "the run has only %" PRId64 " jumps", jumps);
  return true;
}

static bool parse_construction(const char **text, Move *run, GError **error) {
  run->kind = MOVE_CONSTRUCTION;
  if (!scan_block(text, &run->to, error) || !parse_placing(text, run, error))
    return false;
  if (!construction_has_room(block_of(run)))
    return fail_out_of_range(error);
  g_autoptr(Construction) construction = construction_new(block_of(run));
  return set_span(run, line_length(construction->line), error);
}

static bool parse_sweep(const char **text, Move *run, GError **error) {
  int64_t triples;
  run->kind = MOVE_SWEEP;
  if (!scan_integer(text, &triples) || triples < 1 || triples > BOARD_MAX_PEGS / JUMPS_IN_TRIPLE ||
      !scan_way(text, &run->to.x) || !scan_way(text, &run->to.y) ||
      !are_perpendicular(run->to.x, run->to.y))
    return fail(error, "a sweep looks like \"sweep 5 right down at (0,7)\"");
  if (!parse_placing(text, run, error) || !set_span(run, JUMPS_IN_TRIPLE * triples, error))
    return false;
  Square last_support = square_step(square_of(run->from), DIRECTIONS[run->to.y], (int32_t)triples);
  if (!rect_contains(RECT_ALL, last_support))
    return fail_out_of_range(error);
  return true;
}

bool jump_parse(const void *data, const char **text, const Move *previous, Move *move,
                GError **error) {
  const JumpState *state = data;
  if (!previous && *skip_blanks(*text) != '(' && looks_like_foreign_jump(*text))
    return fail_foreign_jump(*text, error);
  if (!previous && g_ascii_isalpha(*skip_blanks(*text)) && !looks_like_jumps(*text)) {
    if (scan_word(text, "construction"))
      return parse_construction(text, move, error);
    if (scan_word(text, "sweep"))
      return parse_sweep(text, move, error);
    if (is_setup_line(*text))
      return fail(error, "this line belongs in a file, before the first jump");
    return false;
  }
  Jump jump;
  Square landed = previous ? square_of(previous->to) : (Square){0};
  if (!scan_jump(text, jump_position(state)->pegs, state->lettered, previous ? &landed : NULL,
                 &jump, error))
    return false;
  *move = move_of(jump);
  return true;
}

bool scan_point_or_square(const char **text, Rect lettered, Point *point, GError **error) {
  Square square;
  if (scan_point(text, point))
    return true;
  if (!scan_square(text, lettered, &square, error))
    return false;
  *point = point_of(square);
  return true;
}

void jump_move_format(const Move *move, GString *out) {
  if (move->kind == MOVE_JUMP) {
    jump_format(jump_of(*move), out);
    return;
  }
  if (move->kind == MOVE_SWEEP)
    g_string_append_printf(out, "sweep %d %s %s", sweep_of(move).triples, WAYS[move->to.x],
                           WAYS[move->to.y]);
  else
    g_string_append_printf(out, "construction %" PRId64 "x%" PRId64, POINT_PARTS(move->to));
  g_string_append_printf(out, " at " POINT_FORMAT, POINT_PARTS(move->from));
  if (move->amount)
    g_string_append_printf(out, " from %" PRId64, move->amount);
}

/* A run may begin in the middle of a triple, whose first jumps are then taken back to check it. */
static bool check_sweep(JumpState *state, const Move *run, GError **error) {
  Sweep rest = sweep_of(run);
  rest.anchor = square_step(rest.anchor, rest.ahead, (int32_t)(run->amount / JUMPS_IN_TRIPLE));
  rest.triples -= (int32_t)(run->amount / JUMPS_IN_TRIPLE);
  Position *position = jump_position_to_change(state);
  Board *pegs = position->pegs;
  int64_t begun = run->amount % JUMPS_IN_TRIPLE, undone = 0;
  for (; undone < begun; undone++) {
    Jump jump = sweep_jump(rest, begun - 1 - undone);
    if (!board_has(pegs, jump.to) || board_has(pegs, jump.from) || board_has(pegs, jump_over(jump)))
      break;
    board_unjump(pegs, jump);
  }
  bool legal = undone == begun ? sweep_check(position, rest, error)
                               : refuse(error, "the sweep does not fit the position");
  for (; undone > 0; undone--)
    board_jump(pegs, sweep_jump(rest, begun - undone));
  return legal;
}

static bool check_legality(JumpState *state, const Move *run, GError **error) {
  if (run->kind == MOVE_SWEEP)
    return check_sweep(state, run, error);
  const Construction *construction = jump_need_construction(state, block_of(run));
  if (construction == jump_construction(state) && state->guide.played == run->amount)
    return true;
  const Position *position = jump_position(state);
  g_autoptr(Board) expected = construction_board(construction, run->amount);
  if (position->squares || !board_equal(expected, position->pegs))
    return refuse(error,
                  "the position is not the one that this construction has after %" PRId64 " jumps",
                  run->amount);
  return true;
}

static Move run_move(const void *state, const Move *run, int64_t index) {
  if (run->kind == MOVE_SWEEP)
    return move_of(sweep_jump(sweep_of(run), index));
  return move_of(line_jump(jump_known_construction(state, block_of(run))->line, index));
}

static void seek_jump_by_jump(JumpState *state, const Move *run, int64_t from, int64_t to) {
  for (int64_t index = from; index < to; index++) {
    Move move = run_move(state, run, index);
    jump_play(state, &move, NULL);
  }
  for (int64_t index = from; index > to; index--) {
    Move move = run_move(state, run, index - 1);
    jump_unplay(state, &move);
  }
}

/* Some goals can be met in the middle of a run, which must then end there. */
static bool check_run(void *data, const Move *run, GError **error) {
  JumpState *state = data;
  if (!check_legality(state, run, error))
    return false;
  if (goal_leaves_one_peg(jump_position(state)->goal))
    return true;
  MoveCount moves = state->moves;
  int64_t index = run->amount, end = run->amount + run->span;
  for (; index < end; index++) {
    Move move = run_move(state, run, index);
    if (!jump_play(state, &move, error))
      break;
  }
  seek_jump_by_jump(state, run, index, run->amount);
  state->moves = moves;
  return index == end;
}

static void count_moves_of_run(const JumpState *state, const Move *run, int64_t first, int64_t end,
                               MoveCount *count) {
  if (run->kind == MOVE_SWEEP)
    move_count_add_leg(count, &(Leg){.sweep = sweep_of(run)}, first, end);
  else
    move_count_add_line(count, jump_known_construction(state, block_of(run))->line, first, end);
}

MoveCount jump_move_count(const Game *game) {
  const JumpState *state = game->state;
  /* A game that was read only for its outcome has no history. */
  if (game_length(game) < game->place.depth)
    return state->moves;
  MoveCount count = {0};
  for (Place place = {game->place.branch, 0}; place.depth < game->place.depth;) {
    Entry entry = tree_entry(game->tree, place);
    /* A variation may leave a run half way. */
    int holder = tree_owner(game->tree, (Place){place.branch, place.depth + 1});
    int64_t end =
        MIN(MIN(entry.end, game->place.depth), tree_shared(game->tree, holder, place.branch));
    int64_t offset = entry.move.amount - entry.first;
    if (entry.move.span)
      count_moves_of_run(state, &entry.move, offset + place.depth, offset + end, &count);
    else
      move_count_add_jump(&count, jump_of(entry.move));
    place.depth = end;
  }
  return count;
}

static void seek_by_rectangles(JumpState *state, const Move *run, int64_t from, int64_t to) {
  Position *position = jump_position_to_change(state);
  Guide *guide = &state->guide;
  state->is_stuck = false;
  count_moves_of_run(state, run, from, to, &state->moves);
  solver_cache_forget(&state->cache);
  trial_note_many_jumps(&state->trial, to - from);
  g_clear_pointer(&state->survey, survey_free);
  if (run->kind == MOVE_CONSTRUCTION) {
    construction_set_up(guide->construction, to, position->pegs);
    guide->played = to;
    return;
  }
  sweep_seek(position->pegs, sweep_of(run), from, to);
  guide->strayed += to - from;
  if (guide->strayed < 0)
    *guide = (Guide){0};
}

/* A few jumps are played one by one, which keeps the solver's plan; an army must see them all. */
static void seek_run(void *data, const Move *run, int64_t from, int64_t to) {
  enum { TWO_TRIPLES = 6, PEGS_FILLED_IN_THE_TIME_OF_A_JUMP = 5000 };
  JumpState *state = data;
  int64_t few = TWO_TRIPLES;
  if (run->kind == MOVE_CONSTRUCTION) {
    state->guide = (Guide){jump_known_construction(state, block_of(run)), from, 0};
    few += board_count(jump_position(state)->pegs) / PEGS_FILLED_IN_THE_TIME_OF_A_JUMP;
  }
  if (ABS(to - from) <= few || state->army) {
    seek_jump_by_jump(state, run, from, to);
    return;
  }
  seek_by_rectangles(state, run, from, to);
  state->has_met_goal = position_is_won(jump_position(state));
}

static bool extend_run(Move *run, const Move moves[RUN_STRIDE]) {
  Move longer = *run;
  if (!run->span) {
    /* The support jumps over the anchor, and then the far end jumps onto it. */
    Jump first = jump_of(moves[0]), second = jump_of(moves[1]);
    Square anchor = jump_over(first), middle = jump_over(second);
    longer = (Move){MOVE_SWEEP,
                    point_of(anchor),
                    {way_of((Square){middle.x - anchor.x, middle.y - anchor.y}),
                     way_of((Square){first.from.x - anchor.x, first.from.y - anchor.y})}};
  }
  longer.span += RUN_STRIDE;
  for (int i = 0; i < RUN_STRIDE; i++)
    if (!move_equal(moves[i], move_of(sweep_jump(sweep_of(&longer), run->span + i))))
      return false;
  if (!are_perpendicular(longer.to.x, longer.to.y))
    return false;
  *run = longer;
  return true;
}

const RunHooks JUMP_RUNS = {
    .check = check_run, .seek = seek_run, .move = run_move, .extend = extend_run};
