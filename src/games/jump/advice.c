#include "games/jump/advice.h"

#include "base/text.h"
#include "session/command.h"

#include <string.h>

typedef enum { FOR_HINT, FOR_PLAN, FOR_COACH } Purpose;

typedef struct {
  Loan *loan;
  Purpose purpose;
  Solution solution;
} Inquiry;

static bool guide_wins(const JumpState *state) {
  const Construction *construction = jump_construction(state);
  return construction && construction_wins(construction, &state->position);
}

Verdict jump_verdict(const JumpState *state) {
  return guide_wins(state) || position_is_won(&state->position)
             ? VERDICT_WINNABLE
             : knowledge_verdict(&state->knowledge);
}

char *jump_with_reading(const Session *session, const char *verdict, bool briefly) {
  const char *reading = session->game->reading;
  if (!reading || setting_is(session, "verdicts", "off"))
    return g_strdup(verdict);
  /* The screen has little room, and showed the advice when the file was opened. */
  const char *advice = briefly || session->on_screen ? strstr(reading, " (") : NULL;
  int length = advice ? (int)(advice - reading) : (int)strlen(reading);
  return g_strdup_printf("%s The start was read as %.*s.", verdict, length, reading);
}

void offer_jump(Session *session, Jump jump, const char *reason) {
  Move move = move_of(jump);
  session_offer_hint(session, &move, reason);
  view_point_to(&session->view, move.from);
  session->view.holding = false;
}

void lay_construction(Session *session) {
  Game *game = session->game;
  const Guide *guide = &((JumpState *)game->state)->guide;
  Move run = construction_run(guide->construction, guide->played);
  if (run.span)
    game_lay(game, (Place[]){game->place}, &run);
}

static void lay_line(Game *game, Place *end, const Line *line, int64_t first) {
  for (guint i = 0; i < line->len; i++) {
    const Leg *leg = line_leg(line, i);
    if (leg->first + leg_length(leg) > first)
      game_lay(game, end, (Move[]){leg_move(leg, MAX(first - leg->first, 0))});
  }
}

static void announce_line(Session *session, const char *what, int64_t pegs_left) {
  const JumpState *state = session->game->state;
  int64_t jumps = board_count(state->position.pegs) - pegs_left;
  g_autofree char *line = g_strdup_printf(
      "%s lies ahead: %" PRId64 " jump%s to %" PRId64 " peg%s. %s steps, %s plays.", what, jumps,
      plural(jumps), pegs_left, plural(pegs_left),
      session_key_for(session, session->lesson || !session->on_screen ? "redo" : "step"),
      session_key_for(session, "autoplay"));
  g_autofree char *message = jump_with_reading(session, line, false);
  session_say(session, INK_PLAIN, "%s", message);
  autoplay_line_laid(session);
}

static void present_win(Session *session, bool whole) {
  Game *game = session->game;
  const JumpState *state = game->state;
  const Knowledge *knowledge = &state->knowledge;
  Jump jump = {0};
  if (position_is_won(&state->position)) {
    g_autofree char *verdict =
        jump_with_reading(session, "One peg is left: the game is won.", false);
    session_say(session, INK_GOOD, "%s", verdict);
  } else if (!whole && guide_wins(state)) {
    g_autofree char *reason =
        jump_with_reading(session, "It follows the official construction.", false);
    offer_jump(session, line_jump(state->guide.construction->line, state->guide.played), reason);
  } else if (!whole) {
    knowledge_next_jump(knowledge, &jump);
    g_autofree char *reason = jump_with_reading(
        session, setting_is(session, "verdicts", "on") ? "The position is winnable." : "Try this.",
        false);
    offer_jump(session, jump, reason);
  } else if (guide_wins(state)) {
    lay_construction(session);
    announce_line(session, "The construction", 1);
  } else {
    Place end = game->place;
    for (guint i = knowledge->undone->len; i-- > 0;)
      game_lay(game, &end, (Move[]){move_of(g_array_index(knowledge->undone, Jump, i))});
    lay_line(game, &end, knowledge->line, knowledge->played);
    announce_line(session, "A winning line", 1);
  }
}

static void present_no_win(Session *session, const Solution *solution, bool whole) {
  const JumpState *state = session->game->state;
  int64_t pegs_left = board_count(state->position.pegs) - line_length(solution->line);
  bool lost = solution->verdict == VERDICT_LOST;
  g_autofree char *verdict =
      setting_is(session, "verdicts", "off")
          ? g_strdup("The verdict is hidden.")
          : g_strdup_printf("%s: %s.", lost ? "Lost" : "Unknown", solution->reason);
  g_autofree char *reason = g_strdup_printf("%s The best line found leaves %" PRId64 " peg%s.",
                                            verdict, pegs_left, plural(pegs_left));
  if (!solution->line->len) {
    g_autofree char *message = jump_with_reading(session, verdict, false);
    session_say(session, INK_PLAIN, "%s", message);
    session->autoplay.when_laid = false;
    return;
  }
  if (!whole) {
    g_autofree char *message = jump_with_reading(session, reason, false);
    offer_jump(session, line_jump(solution->line, 0), message);
    return;
  }
  session_say(session, INK_PLAIN, "%s", verdict);
  lay_line(session->game, (Place[]){session->game->place}, solution->line, 0);
  announce_line(session, "The best line found", pegs_left);
}

static void inquire(void *data, const atomic_bool *cancelled) {
  Inquiry *inquiry = data;
  g_auto(Position) position = {0};
  if (loan_copy(inquiry->loan, &position))
    inquiry->solution = solve(
        &position, (SolveOptions){THINKING_SECONDS, cancelled, inquiry->purpose == FOR_COACH});
}

/* On the screen, the panel has it. */
static void tell_coach_verdict(Session *session, const Solution *solution) {
  if (session->on_screen)
    return;
  g_autofree char *verdict =
      g_strdup_printf("Coach: %s; %s.", verdict_name(solution->verdict), solution->reason);
  g_autofree char *message = jump_with_reading(session, verdict, true);
  session_say(session, INK_PLAIN, "%s", message);
}

static bool finish_inquiry(Session *session, void *data, GError **error) {
  const Inquiry *inquiry = data;
  const Solution *solution = &inquiry->solution;
  JumpState *state = session->game->state;
  /* A refused jump recalls the loan without cancelling the job. */
  if (!solution->line)
    return true;
  knowledge_learn(&state->knowledge, solution);
  if (inquiry->purpose == FOR_COACH) {
    tell_coach_verdict(session, solution);
  } else if (solution->verdict == VERDICT_WINNABLE) {
    present_win(session, inquiry->purpose == FOR_PLAN);
  } else {
    present_no_win(session, solution, inquiry->purpose == FOR_PLAN);
  }
  return true;
}

static void free_inquiry(void *data) {
  loan_release(((Inquiry *)data)->loan);
  solution_clear(&((Inquiry *)data)->solution);
  g_free(data);
}

static void start_inquiry(Session *session, Purpose purpose) {
  static const JobKind asked = {"Thinking", inquire, finish_inquiry, free_inquiry},
                       unasked = {NULL, inquire, finish_inquiry, free_inquiry};
  JumpState *state = session->game->state;
  Inquiry *inquiry = g_new(Inquiry, 1);
  *inquiry = (Inquiry){.loan = loan_offer(&state->loan, &state->position), .purpose = purpose};
  jobs_start(&session->jobs, purpose == FOR_COACH ? &unasked : &asked, inquiry);
}

bool jump_consult(Session *session, bool whole, GError **error) {
  if (jump_verdict(session->game->state) == VERDICT_WINNABLE)
    present_win(session, whole);
  else
    start_inquiry(session, whole ? FOR_PLAN : FOR_HINT);
  return true;
}

/* Marks come in rounds of longer searches, so that the easy ones show at once. */
static const double MARKING_SECONDS[] = {0.01, 0.1, 0.5};

typedef struct {
  Loan *loan;
  GArray *marks;
  double seconds;
} Marking;

static void mark_jumps(void *data, const atomic_bool *cancelled) {
  Marking *marking = data;
  g_auto(Position) position = {0};
  if (!loan_copy(marking->loan, &position))
    return;
  gint64 deadline = g_get_monotonic_time() + (gint64)THINKING_SECONDS * G_USEC_PER_SEC;
  for (guint i = 0; i < marking->marks->len && !*cancelled && g_get_monotonic_time() < deadline;
       i++) {
    JumpVerdict *mark = &g_array_index(marking->marks, JumpVerdict, i);
    if (mark->verdict != VERDICT_UNKNOWN)
      continue;
    board_jump(position.pegs, mark->jump);
    g_auto(Solution) solution = solve(&position, (SolveOptions){marking->seconds, cancelled, true});
    board_unjump(position.pegs, mark->jump);
    mark->verdict = solution.verdict;
  }
}

static bool finish_marking(Session *session, void *data, GError **error) {
  const GArray *marks = ((Marking *)data)->marks;
  Knowledge *knowledge = &((JumpState *)session->game->state)->knowledge;
  g_array_append_vals(g_array_set_size(knowledge->marks, 0), marks->data, marks->len);
  bool is_last = ++knowledge->marking == G_N_ELEMENTS(MARKING_SECONDS);
  for (guint i = 0; is_last && !session->on_screen && i < marks->len; i++) {
    JumpVerdict mark = g_array_index(marks, JumpVerdict, i);
    session_say(session, INK_PLAIN, SQUARE_FORMAT " -> " SQUARE_FORMAT ": %s",
                SQUARE_PARTS(mark.jump.from), SQUARE_PARTS(mark.jump.to),
                verdict_name(mark.verdict));
  }
  return true;
}

static void free_marking(void *data) {
  Marking *marking = data;
  loan_release(marking->loan);
  g_array_unref(marking->marks);
  g_free(marking);
}

static void start_marking(Session *session) {
  enum { NEAR_CURSOR = 20 };
  static const JobKind kind = {NULL, mark_jumps, finish_marking, free_marking};
  JumpState *state = session->game->state;
  Knowledge *knowledge = &state->knowledge;
  if (!knowledge->marks->len) {
    Square cursor = square_of(session->view.cursor);
    Rect area = board_count(state->position.pegs) > 1000
                    ? rect_grow(rect_between(cursor, cursor), NEAR_CURSOR)
                    : RECT_ALL;
    g_autoptr(GArray) jumps = position_jumps(&state->position, area, MARKED_JUMPS_AT_MOST);
    for (guint i = 0; i < jumps->len; i++)
      g_array_append_vals(knowledge->marks,
                          &(JumpVerdict){g_array_index(jumps, Jump, i),
                                         knowledge->loss ? VERDICT_LOST : VERDICT_UNKNOWN},
                          1);
  }
  Marking *marking = g_new(Marking, 1);
  *marking = (Marking){loan_offer(&state->loan, &state->position), g_array_copy(knowledge->marks),
                       MARKING_SECONDS[knowledge->marking]};
  jobs_start(&session->jobs, &kind, marking);
}

void jump_watch(Session *session) {
  const JumpState *state = session->game->state;
  if (setting_is(session, "verdicts", "off"))
    return;
  bool is_told =
      state->knowledge.searched || (session->on_screen && jump_verdict(state) != VERDICT_UNKNOWN);
  if (setting_is(session, "coach", "on") && !is_told)
    start_inquiry(session, FOR_COACH);
  else if (setting_is(session, "marks", "on") &&
           state->knowledge.marking < (int)G_N_ELEMENTS(MARKING_SECONDS))
    start_marking(session);
}
