/* Goals that leave more than one peg go to goals/. For the others, this file sets the
 * order in which the methods of search.h are tried. After the proofs that need no search and
 * the construction, the work is shared like this:
 *
 *                       first, alone                  then this thread    and the second
 *     small             narrow beams, separation      both take turns at a Study
 *     large but tight   a few erosions, then the same as a small one
 *     large             one erosion                   even attempts       separation, beams, then
 *                                                                         odd attempts
 */
#include "solver/solve.h"

#include "solver/goals/leave.h"
#include "solver/goals/reach.h"
#include "solver/prove/separation.h"
#include "solver/reasons.h"
#include "solver/search.h"
#include "system/thread.h"

/* Heuristic: they change only what is found in the time. */
enum {
  BEAM_UP_TO = 2500, /* pegs */
  FEW_JUMPS = 24,
  EROSIONS_BEFORE_STUDY = 4,
};

/* The rest of the time is for freeing tables and checking the line. */
static const double SHARE_FOR_SEARCH = 0.95;

/* Boards cannot be copied in part, so without room for the copies the search is over. */
static bool can_copy(Search *search, int copies) {
  if (has_room_for_copies(search->position, copies))
    return true;
  search->budget->out_of_memory = true;
  return false;
}

/* On a bounded board, or with few jumps to choose from, there may be a proof of loss. */
static bool suits_a_study(const Position *position, const CellGrid *grid) {
  if (!grid || grid->pegs >= BEAM_UP_TO)
    return false;
  g_autoptr(GArray) jumps = position_jumps(position, RECT_ALL, FEW_JUMPS);
  return grid->pegs < ERODE_FROM || position->squares || jumps->len < FEW_JUMPS;
}

static void try_separation(Search *search) {
  search_offer_loss(search, reason_out_of_reach(search->position, search->grid, search->budget));
}

/* With another seed than the first thread's, so as not to repeat its beams. */
static void try_other_beams(Search *search) {
  if (!search_is_open(search))
    return;
  g_autoptr(BeamDriver) driver = beam_driver_new(search->grid, AIM_WIN, 1);
  search_by_beams(search, driver, G_MAXINT);
}

static void second_half_of_erosion(Search *search) {
  if (search->grid) {
    try_separation(search);
    if (search->grid->pegs < BEAM_UP_TO)
      try_other_beams(search);
  }
  for (int attempt = 1; search_is_open(search); attempt += 2)
    search_by_erosion(search, attempt, false);
}

static void stop_other_thread_if_decided(const Search *search) {
  if (search->found.verdict != VERDICT_UNKNOWN)
    search->budget->settled = true;
}

static void *run_second_half(void *data) {
  Search *search = data;
  second_half_of_erosion(search);
  stop_other_thread_if_decided(search);
  return NULL;
}

static void run_first_half(Search *search) {
  /* One attempt goes on past pegs that it cannot fetch, so that there is a long line to show. */
  for (int attempt = 2; search_is_open(search); attempt += 2)
    search_by_erosion(search, attempt, attempt == 2);
  stop_other_thread_if_decided(search);
}

static void erode_in_two_threads(Search *search) {
  Search second = *search;
  second.found = (Solution){.line = line_new()};
  pthread_t thread;
  if (thread_try_start(&thread, run_second_half, &second)) {
    run_first_half(search);
    pthread_join(thread, NULL);
    search_offer_line(search, second.found.line, second.found.verdict == VERDICT_WINNABLE);
    search_offer_loss(search, second.found.reason);
  } else {
    /* Of the two halves of the work, this is the one that can reach either verdict. */
    run_second_half(search);
    solution_clear(&second.found);
  }
  search->budget->settled = false;
}

static void search_whole(Search *search) {
  if (!search->notes->study) {
    g_autoptr(BeamDriver) driver = beam_driver_new(search->grid, AIM_WIN, 0);
    search_by_beams(search, driver, QUICK_WIDTH);
    /* Here rather than in a race, so that the plainest reason is always the one given. */
    if (search->found.verdict != VERDICT_WINNABLE)
      try_separation(search);
  }
  if (search_is_open(search))
    search_by_study(search);
}

static void run_searches(Search *search) {
  g_autoptr(CellGrid) grid = cell_grid_new(search->position);
  search->grid = grid;
  bool is_large = !grid || grid->pegs >= ERODE_FROM;
  if (suits_a_study(search->position, grid)) {
    for (int attempt = 0; is_large && attempt < EROSIONS_BEFORE_STUDY && search_is_open(search);
         attempt++)
      search_by_erosion(search, attempt, false);
    if (search->found.verdict == VERDICT_UNKNOWN)
      search_whole(search);
  } else {
    search_by_erosion(search, 0, false);
    if (search_is_open(search))
      erode_in_two_threads(search);
  }
  if (search->found.verdict == VERDICT_LOST && grid && grid->meets_coordinate_limit)
    search->found.reason = reason_within_limit(search->found.reason);
  search->grid = NULL;
}

static void search_for_one_peg(Search *search) {
  const Solution *found = &search->found;
  search_by_construction(search);
  if (found->verdict == VERDICT_UNKNOWN)
    search_offer_loss(search, reason_far_apart(search->position));
  if (found->verdict == VERDICT_UNKNOWN && can_copy(search, 2))
    run_searches(search);
}

static void find_verdict(Search *search) {
  const Position *position = search->position;
  Solution *found = &search->found;
  if (position_is_won(position)) {
    found->verdict = VERDICT_WINNABLE;
    return;
  }
  search_offer_loss(search, reason_at_a_glance(position));
  if (found->verdict != VERDICT_UNKNOWN)
    return;
  if (goal_leaves_one_peg(position->goal)) {
    search_for_one_peg(search);
    return;
  }
  solution_clear(found);
  *found = position->goal.kind == GOAL_LEAVE ? solve_leave(position, search->budget)
                                             : solve_reach(position, search->budget);
}

static void lengthen_losing_line(Search *search) {
  int64_t pegs_left = board_count(search->position->pegs) - line_length(search->found.line);
  if (pegs_left > 2 && can_copy(search, 2))
    search_for_longest_line(search);
}

static char *reason_unknown(const Search *search, double seconds) {
  const Budget *budget = search->budget;
  bool stopped_early = budget->short_of_memory && g_get_monotonic_time() < budget->deadline;
  if (budget->out_of_memory || stopped_early)
    return g_strdup("memory ran out before a win or a proof of loss was found");
  GString *reason = g_string_new("");
  g_string_printf(reason, "no win and no proof of loss was found in ");
  double earlier = search->notes->seconds;
  if (earlier > 0)
    g_string_append_printf(reason, "%.*f s in all", earlier + seconds < 1, earlier + seconds);
  else
    g_string_append_printf(reason, "%g s", seconds);
  g_autofree char *finishes = solver_notes_describe(search->notes);
  if (finishes)
    g_string_append_printf(reason, ", with %s", finishes);
  if (budget->short_of_memory)
    g_string_append(reason, ", with memory running short");
  return g_string_free(reason, false);
}

Budget solve_budget(SolveOptions options) {
  gint64 now = g_get_monotonic_time();
  gint64 allowed = (gint64)(options.seconds * SHARE_FOR_SEARCH * G_USEC_PER_SEC);
  gint64 spent = options.begun ? now - options.begun : 0;
  /* However slow the file was to read, the search gets a tenth of the time. */
  return (Budget){.deadline = now + MAX(allowed - spent, allowed / 10), .cancel = options.cancel};
}

Solution solve(const Position *position, SolveOptions options) {
  Budget budget = solve_budget(options);
  g_auto(SolverNotes) own_notes = {0};
  Search search = {.position = position,
                   .budget = &budget,
                   .notes = options.notes ? options.notes : &own_notes,
                   .found.line = line_new()};
  Solution *found = &search.found;
  find_verdict(&search);
  if (found->verdict == VERDICT_LOST && !options.verdict_only &&
      goal_leaves_one_peg(position->goal))
    lengthen_losing_line(&search);
  if (found->verdict == VERDICT_WINNABLE &&
      !(can_copy(&search, 1) && confirm_win(position, found->line))) {
    solution_clear(found);
    *found = (Solution){.verdict = VERDICT_UNKNOWN, .line = line_new()};
  }
  if (found->verdict == VERDICT_WINNABLE)
    found->reason = reason_won(position->goal, found->line);
  else if (!found->reason)
    found->reason = reason_unknown(&search, options.seconds);
  search.notes->seconds = search.notes->study ? search.notes->seconds + options.seconds : 0;
  return *found;
}
