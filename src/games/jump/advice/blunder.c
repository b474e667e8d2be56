/* A position before a win is a win, and one after a loss a loss, so each verdict narrows the range
 * in which the blunder lies. The nearer a position is to the blunder, the harder it is to decide:
 *
 *     start   won  won  won   ?    ?    ?   lost  lost   now
 *                             ^
 *
 * Only the position after the last win can settle the matter, so most of the time goes there. The
 * others get a glance, since a later one is often an easier win. Then the time is tripled, and the
 * main search goes on from where it stopped. A finish that is lost stays lost in every later
 * position. */
#include "games/jump/advice/blunder.h"

#include "formats/notation.h"
#include "games/jump/advice/advice.h"

#include <math.h>

enum { FARTHEST_BACK = 100000 /* jumps */ };

/* Tuned on games from tests/bench/generate.c. */
enum { GLANCES = 4 /* that decide nothing, in a round */ };
static const double FIRST_SECONDS = 0.004, LONGER = 3;
static const double SHORTEST_GLANCE = 0.0008, SHARE_OF_GLANCE = 0.03;

/* Positions are named by how many jumps back they are. */
typedef struct {
  guint back;
  SolverNotes notes;
} Undecided;

typedef struct {
  CopyTicket *ticket;
  GArray *jumps; /* those played, the latest first */
  const atomic_bool *cancelled;
  gint64 deadline;
  Position position; /* has no pegs if the ticket was void */
  guint undone;      /* how many of the jumps it is before */

  guint losses;          /* all positions fewer jumps back than this are proved lost */
  guint back;            /* to the last known win; past the earliest position if there is none */
  Solution win;          /* of that position */
  Solution loss;         /* of the earliest that is lost */
  GArray *lost_finishes; /* of the win, and so of all after it; or NULL */
  Undecided now;         /* the position in hand, with whatever was known of it before */
  Undecided next;        /* the one after the win, if that is another */
  guint glances;
  SolverNotes open_notes; /* at the end, of the position after the win if that is undecided */
} BlunderJob;

static bool has_win(const BlunderJob *job) {
  return job->back <= job->jumps->len;
}

static void go_back(BlunderJob *job, guint back) {
  for (; job->undone < back; job->undone++)
    board_unjump(job->position.pegs, g_array_index(job->jumps, Jump, job->undone));
  for (; job->undone > back; job->undone--)
    board_jump(job->position.pegs, g_array_index(job->jumps, Jump, job->undone - 1));
}

static double seconds_left(const BlunderJob *job) {
  return *job->cancelled ? 0 : (double)(job->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC;
}

/* The search of that position, or else a new one in place of `spare`. */
static Undecided *search_of(BlunderJob *job, guint back, Undecided *spare) {
  if (back == job->now.back)
    return &job->now;
  if (back == job->next.back)
    return &job->next;
  solver_notes_clear(&spare->notes);
  *spare = (Undecided){back};
  if (job->lost_finishes)
    spare->notes.lost_finishes = g_array_copy(job->lost_finishes);
  return spare;
}

static void note_win(BlunderJob *job, Undecided *search, Solution solution) {
  solution_clear(&job->win);
  job->win = solution;
  job->back = search->back;
  if (search->notes.lost_finishes) {
    g_clear_pointer(&job->lost_finishes, g_array_unref);
    job->lost_finishes = g_steal_pointer(&search->notes.lost_finishes);
  }
}

static Verdict decide(BlunderJob *job, Undecided *search, double seconds) {
  guint back = search->back;
  go_back(job, back);
  Solution solution =
      solve(&job->position, (SolveOptions){.seconds = MIN(seconds, seconds_left(job)),
                                           .cancel = job->cancelled,
                                           .verdict_only = true,
                                           .notes = &search->notes});
  Verdict verdict = solution.verdict;
  if (verdict == VERDICT_WINNABLE) {
    note_win(job, search, solution);
  } else if (verdict == VERDICT_LOST) {
    solution_clear(&job->loss);
    job->loss = solution;
    job->losses = back + 1;
  } else {
    solution_clear(&solution);
  }
  return verdict;
}

static bool is_open(const BlunderJob *job) {
  return job->losses < job->back && seconds_left(job) > 0;
}

static Verdict glance_at(BlunderJob *job, guint back, double seconds) {
  Undecided search = {0};
  Verdict verdict = decide(job, search_of(job, back, &search), seconds);
  solver_notes_clear(&search.notes);
  return verdict;
}

/* Multiples of the golden ratio are spread evenly over the range, however many there are. */
static void glance_around(BlunderJob *job, double seconds) {
  static const double GOLDEN_RATIO = 1.618034;
  for (guint failures = 0; is_open(job) && failures < MIN(GLANCES, job->back - job->losses - 1);) {
    double part = fmod(GOLDEN_RATIO * job->glances++, 1);
    guint back = job->losses + (guint)(part * (job->back - job->losses - 1));
    failures += glance_at(job, back, seconds) == VERDICT_UNKNOWN;
  }
}

/* After each win it glances ahead, in doubling strides while that goes well. */
static void advance_win(BlunderJob *job, double seconds) {
  while (is_open(job) &&
         decide(job, search_of(job, job->back - 1, &job->next), seconds) == VERDICT_WINNABLE)
    for (guint stride = 2; is_open(job) && stride <= job->back - job->losses; stride *= 2)
      if (glance_at(job, job->back - stride, seconds / 4) != VERDICT_WINNABLE)
        break;
}

static void forget_undecided(BlunderJob *job) {
  solver_notes_clear(&job->now.notes);
  solver_notes_clear(&job->next.notes);
}

static void find_blunder(void *data, const atomic_bool *cancelled) {
  BlunderJob *job = data;
  job->cancelled = cancelled;
  job->deadline = g_get_monotonic_time() + THINKING_SECONDS * G_TIME_SPAN_SECOND;
  job->back = job->jumps->len + 1;
  if (!copy_ticket_redeem(job->ticket, &job->position))
    return;
  double seconds = FIRST_SECONDS;
  while (is_open(job)) {
    glance_around(job, MAX(SHORTEST_GLANCE, SHARE_OF_GLANCE * seconds));
    advance_win(job, seconds);
    seconds *= LONGER;
  }
  if (job->losses < job->back)
    job->open_notes = solver_notes_steal(&search_of(job, job->back - 1, &job->next)->notes);
  /* Here, since freeing large tables would hold up a key. */
  forget_undecided(job);
}

static bool is_proved(const BlunderJob *job) {
  return job->losses == job->back;
}

static void report_no_win(const BlunderJob *job, const Context *context, Response *response) {
  bool reached_start = job->jumps->len == context->game->place.depth;
  g_autofree char *verdict =
      g_strdup_printf("%s %s: %s.",
                      reached_start ? "No jump is to blame. The start is"
                                    : "No win was found far back. The position there is",
                      is_proved(job) ? "lost" : "undecided",
                      is_proved(job) ? job->loss.reason : "no win and no proof of loss was found");
  g_autofree char *text = verdict_with_reading(context, verdict, false);
  response_say(response, INK_PLAIN, "%s", text);
}

static void describe_open_position(const BlunderJob *job, const Context *context, GString *out) {
  g_autofree char *finishes = solver_notes_describe(&job->open_notes);
  g_string_append(out, "after which no win was found, though no loss is proved");
  if (finishes)
    g_string_append_printf(out, ", with %s", finishes);
  g_string_append_c(out, '.');
  if (job->open_notes.study)
    g_string_append_printf(out, " To think on: %s, then %s.", context_key_for(context, "redo"),
                           context_key_for(context, "blunder"));
}

/* The game now stands at the last known win. */
static bool report_win(void *game_state, const Context *context, void *data, Response *response,
                       GError **error) {
  JumpState *state = game_state;
  BlunderJob *job = data;
  solver_cache_learn(&state->cache, &job->win);
  const Game *game = context->game;
  jump_note_verdict(state, game, 0, VERDICT_WINNABLE);
  if (!job->back) {
    g_autofree char *text =
        verdict_with_reading(context, "No blunder: this position is winnable.", false);
    response_say(response, INK_GOOD, "%s", text);
    return true;
  }
  Jump played = g_array_index(job->jumps, Jump, job->back - 1);
  g_autoptr(GString) reason = g_string_new("");
  g_string_printf(reason, "Jump %" PRId64 " was ", game->place.depth + 1);
  char name[JUMP_NAME_SIZE];
  if (context->on_screen && has_lettered_names(state->lettered))
    g_string_append(reason, jump_write_name(played, state->lettered, name));
  else
    jump_format(played, reason);
  g_string_append(reason, ", ");
  if (is_proved(job))
    g_string_append_printf(reason, "proved to lose: %s.", job->loss.reason);
  else
    describe_open_position(job, context, reason);
  g_string_append(reason, "\nThat keeps the win.");
  g_autofree char *text = verdict_with_reading(context, reason->str, true);
  offer_jump(response, line_jump(job->win.line, 0), text);
  state->cache.blamed = (JumpVerdict){played, is_proved(job) ? VERDICT_LOST : VERDICT_UNKNOWN};
  solver_notes_clear(&state->cache.blamed_notes);
  state->cache.blamed_notes = solver_notes_steal(&job->open_notes);
  analysis_blame(state->analysis, game->tree, (Place){game->place.branch, game->place.depth + 1});
  return true;
}

static bool finish_blunder_job(void *state, const Context *context, void *data, Response *response,
                               GError **error) {
  const BlunderJob *job = data;
  /* A refused jump voids the ticket without changing the position. */
  if (!job->position.pegs)
    return run_blunder(state, context, NULL, response, error);
  response_count_hint(response);
  if (job->losses)
    jump_note_verdict(state, context->game, 1 - (int64_t)job->losses, VERDICT_LOST);
  if (has_win(job)) {
    response_seek(response, context->game->place.depth - job->back);
    response_continue(response, report_win, data);
  } else {
    report_no_win(job, context, response);
  }
  return true;
}

static void blunder_job_free(void *data) {
  BlunderJob *job = data;
  copy_ticket_release(job->ticket);
  position_clear(&job->position);
  g_array_unref(job->jumps);
  solution_clear(&job->win);
  solution_clear(&job->loss);
  g_clear_pointer(&job->lost_finishes, g_array_unref);
  forget_undecided(job);
  solver_notes_clear(&job->open_notes);
  g_free(job);
}

bool run_blunder(void *game_state, const Context *context, const Arguments *arguments,
                 Response *response, GError **error) {
  static const JobKind kind = {"Looking for the blunder", .work = find_blunder,
                               .finish = finish_blunder_job, .free = blunder_job_free};
  const Game *game = context->game;
  BlunderJob *job = g_new(BlunderJob, 1);
  JumpState *state = game_state;
  *job =
      (BlunderJob){shared_position_ticket(&state->shared), g_array_new(false, false, sizeof(Jump))};
  job->now.notes = solver_cache_lend_notes(&state->cache);
  for (int64_t back = 1; back <= MIN(game->place.depth, FARTHEST_BACK); back++) {
    Jump jump = jump_of(game_move_at(game, game->place.depth - back));
    g_array_append_val(job->jumps, jump);
  }
  response_start_job(response, &kind, job);
  return true;
}
