#include "solver/solve.h"

#include "base/text.h"
#include "pegs/board_queries.h"
#include "pegs/construction.h"
#include "solver/find/beam_driver.h"
#include "solver/find/peel.h"
#include "solver/prove/distance.h"
#include "solver/prove/prover.h"
#include "solver/prove/separation.h"
#include "solver/reasons.h"
#include "system/memory.h"
#include "system/thread.h"

enum {
  PEEL_FROM = 200, /* pegs */
  BEAM_UP_TO = 2500,
  QUICK_WIDTH = 16, /* beams this narrow are over before a thread has started */
  LOST_WIDTH = 100,
  CORE_WIDTH = 1000,
};

static const char EVERY_LINE_FAILS[] = "every line was tried, and none wins";

/* What one thread has found out. */
typedef struct {
  const Position *position;
  const CellGrid *grid; /* NULL if the position is too large for one */
  Budget *budget;
  Solution found;
  bool is_large;
} Search;

static void offer_line(Search *search, Line *line, bool wins) {
  if (search->found.verdict != VERDICT_WINNABLE &&
      (wins || line_length(line) > line_length(search->found.line))) {
    g_array_unref(search->found.line);
    search->found.line = g_array_ref(line);
  }
  g_array_unref(line);
  if (wins)
    search->found.verdict = VERDICT_WINNABLE;
}

static bool offer_loss(Search *search, char *reason) {
  if (reason) {
    g_free(search->found.reason);
    search->found.reason = reason;
    search->found.verdict = VERDICT_LOST;
  }
  return reason;
}

static bool is_open(const Search *search) {
  return search->found.verdict == VERDICT_UNKNOWN && !budget_spent(search->budget);
}

/* Boards cannot be copied in part, so without room for the copies the search is over. */
static bool has_room_for_copies(Search *search, int copies) {
  enum { BYTES_PER_TILE = 320 /* with its index, in a board that has just doubled */ };
  if (!memory_is_limited())
    return true;
  const Board *boards[] = {search->position->pegs, search->position->squares};
  size_t tiles = 0;
  Tile tile;
  for (size_t i = 0; i < G_N_ELEMENTS(boards) && boards[i]; i++)
    for (BoardScan scan = board_scan(boards[i], RECT_ALL); board_scan_next(&scan, &tile);)
      tiles++;
  if (memory_has_room(copies * tiles * BYTES_PER_TILE))
    return true;
  search->budget->out_of_memory = true;
  return false;
}

static void try_construction(Search *search) {
  g_autoptr(Construction) construction = construction_for(search->position);
  if (construction)
    offer_line(search, g_array_ref(construction->line),
               construction_wins(construction, search->position));
}

static void run_beams(Search *search, BeamDriver *driver, int width) {
  bool wins = beam_driver_run(driver, width, search->budget);
  offer_line(search, beam_driver_line(driver), wins);
  if (beam_driver_has_proof_of_loss(driver))
    offer_loss(search, g_strdup(EVERY_LINE_FAILS));
}

static void run_prover(Search *search) {
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  Proof proof = prove(search->grid, (ProverOptions){.cuts = CUT_ALL}, search->budget, jumps);
  if (proof == PROOF_WIN)
    offer_line(search, cell_grid_line(search->grid, jumps), true);
  else if (proof == PROOF_LOSS)
    offer_loss(search, g_strdup(EVERY_LINE_FAILS));
}

/* Peels the position and searches its core. The line wins if no peg is abandoned. */
static void run_peel(Search *search, int attempt, bool persevere) {
  g_auto(Peeling) peeling = peel(search->position, attempt, persevere, search->budget);
  g_autoptr(GArray) abandoned = board_list(peeling.abandoned, RECT_ALL);
  for (guint i = 0; i < MIN(abandoned->len, 32) && is_open(search); i++)
    offer_loss(search, reason_stranded(search->position, g_array_index(abandoned, Square, i)));
  bool hopeful = !abandoned->len && search->found.verdict == VERDICT_UNKNOWN, wins = false;
  g_autoptr(CellGrid) grid = peeling.has_core ? cell_grid_new(&peeling.core) : NULL;
  if (grid) {
    g_autoptr(BeamDriver) driver =
        beam_driver_new(grid, hopeful ? AIM_WIN : AIM_LONG_LINE, (uint32_t)attempt);
    wins = beam_driver_run(driver, hopeful ? CORE_WIDTH : LOST_WIDTH, search->budget) && hopeful;
    g_autoptr(Line) ending = beam_driver_line(driver);
    line_add_line(peeling.line, ending);
  }
  offer_line(search, g_array_ref(peeling.line), wins);
}

/* Peeling needs room outside the pegs, which a bounded board seldom has; and a long thin position
 * with few jumps is easy to search whole. */
static bool needs_peeling(const Position *position, const CellGrid *grid) {
  enum { FEW_JUMPS = 24 };
  if (!grid || grid->pegs < PEEL_FROM || position->squares)
    return !grid;
  g_autoptr(GArray) jumps = position_jumps(position, RECT_ALL, FEW_JUMPS);
  return jumps->len == FEW_JUMPS;
}

/* The second thread proves; if the position is too large for that, it seeks in its own way. */
static void *second_thread(void *data) {
  Search *search = data;
  if (search->grid && search->is_large)
    offer_loss(search, reason_out_of_reach(search->position, search->grid, search->budget));
  if (search->grid && is_open(search)) {
    if (!search->is_large)
      run_prover(search);
    g_autoptr(BeamDriver) driver = beam_driver_new(search->grid, AIM_WIN, 1);
    if (is_open(search) && (!search->is_large || search->grid->pegs < BEAM_UP_TO))
      run_beams(search, driver, G_MAXINT);
  }
  for (int attempt = 1; search->is_large && is_open(search); attempt += 2)
    run_peel(search, attempt, false);
  if (search->found.verdict != VERDICT_UNKNOWN)
    search->budget->settled = true;
  return NULL;
}

static void search_side_by_side(Search *search) {
  g_autoptr(BeamDriver) driver =
      search->is_large ? NULL : beam_driver_new(search->grid, AIM_WIN, 0);
  if (driver)
    run_beams(search, driver, QUICK_WIDTH);
  else
    run_peel(search, 0, false);
  /* Here rather than in a race, so that the plainest reason is always the one given. */
  if (driver && search->found.verdict != VERDICT_WINNABLE)
    offer_loss(search, reason_out_of_reach(search->position, search->grid, search->budget));
  if (!is_open(search))
    return;

  Search other = *search;
  other.found = (Solution){.line = line_new()};
  pthread_t thread;
  if (!thread_try_start(&thread, second_thread, &other)) {
    /* Of the two halves of the work, this is the one that can reach either verdict. */
    second_thread(search);
    search->budget->settled = false;
    solution_clear(&other.found);
    return;
  }
  if (driver)
    run_beams(search, driver, G_MAXINT);
  for (int attempt = 2; !driver && is_open(search); attempt += 2)
    run_peel(search, attempt, attempt == 2);
  if (search->found.verdict != VERDICT_UNKNOWN)
    search->budget->settled = true;
  pthread_join(thread, NULL);
  search->budget->settled = false;
  offer_line(search, other.found.line, other.found.verdict == VERDICT_WINNABLE);
  offer_loss(search, other.found.reason);
}

static void search_cluster(Search *search) {
  g_autoptr(CellGrid) grid =
      board_count(search->position->pegs) < PEEL_FROM || search->position->squares
          ? cell_grid_new(search->position)
          : NULL;
  g_autoptr(BeamDriver) driver = grid ? beam_driver_new(grid, AIM_LONG_LINE, 0) : NULL;
  if (driver)
    run_beams(search, driver, grid->pegs < PEEL_FROM ? LOST_WIDTH : QUICK_WIDTH);
  else
    run_peel(search, 0, true);
}

/* Finds a long line for a lost position, one far-apart cluster at a time. */
static void find_longest_line(Search *search) {
  const Position *position = search->position;
  g_autoptr(Board) visited = board_new();
  Line *line = line_new();
  Tile tile;
  for (BoardScan scan = board_scan(position->pegs, RECT_ALL);
       board_scan_next(&scan, &tile) && !budget_spent(search->budget);) {
    g_autoptr(Board) pegs = tile.pegs > 1 && !cluster_is_visited(visited, tile.corner)
                                ? cluster_copy(position->pegs, tile.corner, visited)
                                : NULL;
    if (!pegs)
      continue;
    Position cluster = {.pegs = pegs, .squares = position->squares};
    Search part = {&cluster, NULL, search->budget, {.verdict = VERDICT_LOST, .line = line_new()}};
    try_construction(&part);
    if (line_length(part.found.line) < board_count(pegs) - 2)
      search_cluster(&part);
    line_add_line(line, part.found.line);
    solution_clear(&part.found);
  }
  offer_line(search, line, false);
}

/* The searches work on copies and patterns; only the rules themselves may call a line a win. */
static bool confirm_win(Search *search) {
  if (!has_room_for_copies(search, 1))
    return false;
  g_auto(Position) replay = position_copy(search->position);
  if (line_play(search->found.line, &replay, NULL) && position_is_won(&replay))
    return true;
  g_critical("a search returned a line that does not win");
  return false;
}

/* Only proofs that use the grid can rest on the limit. The others hold on the whole plane. */
static void name_coordinate_limit(Solution *solution) {
  g_autofree char *proof = solution->reason;
  solution->reason = g_strdup_printf("with no peg allowed past the coordinate limit of %d, %s",
                                     COORDINATE_LIMIT, proof);
}

static char *reason_unknown(const Budget *budget, double seconds) {
  bool stopped_early = budget->short_of_memory && g_get_monotonic_time() < budget->deadline;
  if (budget->out_of_memory || stopped_early)
    return g_strdup("memory ran out before a win or a proof of loss was found");
  return g_strdup_printf("no win and no proof of loss was found in %g s%s", seconds,
                         budget->short_of_memory ? ", with memory running short" : "");
}

Solution solve(const Position *position, SolveOptions options) {
  /* The last twentieth is for freeing tables and checking the line. */
  gint64 now = g_get_monotonic_time(), allowed = (gint64)(options.seconds * 0.95 * G_USEC_PER_SEC);
  gint64 spent = options.begun ? now - options.begun : 0;
  /* However slow the file was to read, the search gets a tenth of the time. */
  Budget budget = {.deadline = now + MAX(allowed - spent, allowed / 10), .cancel = options.cancel};
  Search search = {position, NULL, &budget, {.line = line_new()}};
  Solution *found = &search.found;
  if (position_is_won(position))
    found->verdict = VERDICT_WINNABLE;
  else if (!offer_loss(&search, reason_at_a_glance(position)))
    try_construction(&search);
  if (found->verdict == VERDICT_UNKNOWN && !offer_loss(&search, reason_far_apart(position)) &&
      has_room_for_copies(&search, 2)) {
    g_autoptr(CellGrid) grid = cell_grid_new(position);
    search.grid = grid;
    search.is_large = needs_peeling(position, grid);
    search_side_by_side(&search);
    search.grid = NULL;
    if (found->verdict == VERDICT_LOST && grid && grid->meets_coordinate_limit)
      name_coordinate_limit(found);
  }
  if (found->verdict == VERDICT_LOST && !options.verdict_only &&
      line_length(found->line) < board_count(position->pegs) - 2 && has_room_for_copies(&search, 2))
    find_longest_line(&search);
  if (found->verdict == VERDICT_WINNABLE && !confirm_win(&search)) {
    found->verdict = VERDICT_UNKNOWN;
    g_array_unref(found->line);
    found->line = line_new();
  }
  if (found->verdict == VERDICT_WINNABLE)
    found->reason = g_strdup_printf("a line of %" PRId64 " jump%s leaves one peg",
                                    line_length(found->line), plural(line_length(found->line)));
  else if (found->verdict == VERDICT_UNKNOWN)
    found->reason = reason_unknown(&budget, options.seconds);
  return *found;
}

void solution_clear(Solution *solution) {
  g_clear_pointer(&solution->reason, g_free);
  g_clear_pointer(&solution->line, g_array_unref);
}

const char *verdict_name(Verdict verdict) {
  static const char *const names[] = {
      [VERDICT_UNKNOWN] = "unknown", [VERDICT_WINNABLE] = "winnable", [VERDICT_LOST] = "lost"};
  return names[verdict];
}
