/* Where did I go wrong? A position before a win is a win, so the last one is found by halving. */
#include "games/jump/advice.h"

enum { FARTHEST_BACK = 100000 };

typedef struct {
  Loan *loan;
  Position position;
  GArray *jumps; /* those played, the latest first */
  guint undone;  /* how many of them `position` is before */
  bool found;
  guint back;     /* to the last known win */
  Solution win;   /* of that position */
  Solution after; /* of the one after it; with no win found, of the earliest one tried */
} Inquest;

static Solution solve_back(Inquest *inquest, guint back, double seconds,
                           const atomic_bool *cancelled) {
  for (; inquest->undone < back; inquest->undone++)
    board_unjump(inquest->position.pegs, g_array_index(inquest->jumps, Jump, inquest->undone));
  for (; inquest->undone > back; inquest->undone--)
    board_jump(inquest->position.pegs, g_array_index(inquest->jumps, Jump, inquest->undone - 1));
  return solve(&inquest->position, (SolveOptions){seconds, cancelled, true});
}

static bool wins_at(Inquest *inquest, guint back, double seconds, const atomic_bool *cancelled) {
  Solution solution = solve_back(inquest, back, seconds, cancelled);
  bool wins = solution.verdict == VERDICT_WINNABLE;
  Solution *kept = wins ? &inquest->win : &inquest->after;
  solution_clear(kept);
  *kept = solution;
  if (wins) {
    inquest->found = true;
    inquest->back = back;
  }
  return wins;
}

static void investigate(void *data, const atomic_bool *cancelled) {
  const double glance = 0.2, hard_look = THINKING_SECONDS / 2.0;
  Inquest *inquest = data;
  if (!loan_copy(inquest->loan, &inquest->position))
    return;
  guint low = 0, count = inquest->jumps->len;
  for (guint back = 0; low <= count && !*cancelled; back = MIN(2 * back + 1, count)) {
    if (wins_at(inquest, back, back == count ? hard_look : glance, cancelled))
      break;
    low = back + 1;
  }
  while (inquest->found && low < inquest->back && !*cancelled) {
    guint middle = (low + inquest->back) / 2;
    if (!wins_at(inquest, middle, glance, cancelled))
      low = middle + 1;
  }
  /* The jump that gets the blame deserves more than a glance. */
  while (inquest->found && inquest->back &&
         wins_at(inquest, inquest->back - 1, hard_look, cancelled)) {
  }
}

static bool report(Session *session, void *data, GError **error) {
  const Inquest *inquest = data;
  Game *game = session->game;
  JumpState *state = game->state;
  bool proved = inquest->after.verdict == VERDICT_LOST;
  if (!inquest->position.pegs)
    return true;
  if (!inquest->found) {
    bool from_start = inquest->jumps->len == game->place.depth;
    g_autofree char *verdict =
        g_strdup_printf("%s %s: %s.",
                        from_start ? "No jump is to blame. The start is"
                                   : "No win was found far back. The position there is",
                        proved ? "lost" : "undecided", inquest->after.reason);
    g_autofree char *message = jump_with_reading(session, verdict, false);
    session_say(session, INK_PLAIN, "%s", message);
    return true;
  }
  game_seek(game, game->place.depth - inquest->back);
  session_catch_up(session);
  knowledge_learn(&state->knowledge, &inquest->win);
  if (!inquest->back) {
    g_autofree char *message =
        jump_with_reading(session, "No blunder: this position is winnable.", false);
    session_say(session, INK_GOOD, "%s", message);
    return true;
  }
  Jump played = g_array_index(inquest->jumps, Jump, inquest->back - 1);
  g_autofree char *reason = g_strdup_printf(
      "That keeps the win. Jump %" PRId64 " was " SQUARE_FORMAT " -> " SQUARE_FORMAT ", %s%s.",
      game->place.depth + 1, SQUARE_PARTS(played.from), SQUARE_PARTS(played.to),
      proved ? "proved to lose: " : "after which no win was found, though no loss is proved",
      proved ? inquest->after.reason : "");
  g_autofree char *message = jump_with_reading(session, reason, true);
  offer_jump(session, line_jump(inquest->win.line, 0), message);
  state->knowledge.blamed = (JumpVerdict){played, inquest->after.verdict};
  return true;
}

static void free_inquest(void *data) {
  Inquest *inquest = data;
  loan_release(inquest->loan);
  position_clear(&inquest->position);
  g_array_unref(inquest->jumps);
  solution_clear(&inquest->win);
  solution_clear(&inquest->after);
  g_free(inquest);
}

bool jump_find_blunder(Session *session, const char *arguments, GError **error) {
  static const JobKind kind = {"Looking for the blunder", investigate, report, free_inquest};
  const Game *game = session->game;
  JumpState *state = game->state;
  session->autoplay.running = false;
  Inquest *inquest = g_new(Inquest, 1);
  *inquest = (Inquest){.loan = loan_offer(&state->loan, &state->position),
                       .jumps = g_array_new(false, false, sizeof(Jump))};
  for (int64_t depth = game->place.depth; depth > 0 && inquest->jumps->len < FARTHEST_BACK; depth--)
    g_array_append_vals(inquest->jumps, (Jump[]){jump_of(game_move_at(game, depth - 1))}, 1);
  jobs_start(&session->jobs, &kind, inquest);
  return true;
}
