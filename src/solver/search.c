#include "solver/search.h"

#include "pegs/board_queries.h"
#include "pegs/construction.h"
#include "solver/erode/erosion.h"
#include "solver/prove/distance.h"
#include "solver/prove/separation.h"

static const char EVERY_LINE_FAILS[] = "every line was tried, and none wins";

bool search_is_open(const Search *search) {
  return search->found.verdict == VERDICT_UNKNOWN && !budget_spent(search->budget);
}

void search_offer_line(Search *search, Line *line, bool wins) {
  Solution *found = &search->found;
  bool is_better = wins || line_length(line) > line_length(found->line);
  if (found->verdict == VERDICT_WINNABLE || !is_better) {
    g_array_unref(line);
    return;
  }
  g_array_unref(found->line);
  found->line = line;
  if (wins)
    found->verdict = VERDICT_WINNABLE;
}

void search_offer_loss(Search *search, char *reason) {
  if (!reason)
    return;
  g_free(search->found.reason);
  search->found.reason = reason;
  search->found.verdict = VERDICT_LOST;
}

void search_by_construction(Search *search) {
  g_autoptr(Construction) construction = construction_for(search->position);
  if (construction)
    search_offer_line(search, g_array_ref(construction->line),
                      construction_wins(construction, search->position));
}

void search_by_beams(Search *search, BeamDriver *driver, int most_width) {
  bool wins = beam_driver_run(driver, most_width, search->budget);
  search_offer_line(search, beam_driver_line(driver), wins);
  if (beam_driver_has_proof_of_loss(driver))
    search_offer_loss(search, g_strdup(EVERY_LINE_FAILS));
}

void search_by_study(Search *search) {
  SolverNotes *notes = search->notes;
  if (!notes->study)
    notes->study = study_new(search->position, search->grid);
  if (!notes->lost_finishes)
    notes->lost_finishes = g_array_new(false, false, sizeof(Square));
  for (guint i = 0; i < notes->lost_finishes->len; i++)
    study_rule_out(notes->study, g_array_index(notes->lost_finishes, Square, i));
  Line *line;
  Proof proof = study_run(notes->study, search->budget, &line);
  search_offer_line(search, line, proof == PROOF_WIN);
  if (proof == PROOF_LOSS)
    search_offer_loss(search, g_strdup(EVERY_LINE_FAILS));
  g_array_set_size(notes->lost_finishes, 0);
  study_list_finishes(notes->study, true, notes->lost_finishes);
  if (proof != PROOF_NONE)
    g_clear_pointer(&notes->study, study_free);
}

/* A peg that erosion could not fetch may be one that nothing can. */
static void test_abandoned_pegs(Search *search, const Board *abandoned) {
  enum { MOST_TESTED = 32 };
  g_autoptr(GArray) pegs = board_list(abandoned, RECT_ALL);
  for (guint i = 0; i < MIN(pegs->len, MOST_TESTED); i++) {
    if (!search_is_open(search))
      return;
    search_offer_loss(search, reason_stranded(search->position, g_array_index(pegs, Square, i)));
  }
}

/* Adds the best line found for the core to that of the erosion, and returns whether it wins there.
 * A core that is lost proves nothing, since another erosion leaves another core. */
static bool play_core(Erosion *erosion, BeamAim aim, uint32_t seed, Budget *budget) {
  if (!erosion->has_core)
    return false;
  g_autoptr(CellGrid) grid = cell_grid_new(&erosion->core);
  if (!grid)
    return false;
  g_autoptr(BeamDriver) driver = beam_driver_new(grid, aim, seed);
  bool wins = beam_driver_run(driver, aim == AIM_WIN ? CORE_WIDTH : LOST_WIDTH, budget);
  g_autoptr(Line) ending = beam_driver_line(driver);
  line_add_line(erosion->line, ending);
  return wins;
}

void search_by_erosion(Search *search, int attempt, bool persevere) {
  g_auto(Erosion) erosion = erode(search->position, attempt, persevere, search->budget);
  test_abandoned_pegs(search, erosion.abandoned);
  bool can_win = !board_count(erosion.abandoned) && search->found.verdict == VERDICT_UNKNOWN;
  BeamAim aim = can_win ? AIM_WIN : AIM_LONG_LINE;
  bool core_wins = play_core(&erosion, aim, (uint32_t)attempt, search->budget);
  search_offer_line(search, g_array_ref(erosion.line), can_win && core_wins);
}

static void search_cluster(Search *search) {
  const Position *cluster = search->position;
  int64_t pegs = board_count(cluster->pegs);
  search_by_construction(search);
  if (pegs - line_length(search->found.line) <= 2)
    return;
  g_autoptr(CellGrid) grid = NULL;
  if (pegs < ERODE_FROM)
    grid = cell_grid_new(cluster);
  if (!grid) {
    search_by_erosion(search, 0, true);
    return;
  }
  g_autoptr(BeamDriver) driver = beam_driver_new(grid, AIM_LONG_LINE, 0);
  search_by_beams(search, driver, LOST_WIDTH);
}

/* Clusters never meet, so each is played down on its own. */
void search_for_longest_line(Search *search) {
  const Position *position = search->position;
  g_autoptr(Board) visited = board_new();
  Line *line = line_new();
  Tile tile;
  for (BoardScan scan = board_scan(position->pegs, RECT_ALL); board_scan_next(&scan, &tile);) {
    if (budget_spent(search->budget))
      break;
    /* Passing over tiles of one peg keeps a board of scattered pegs quick. */
    if (tile.pegs == 1 || cluster_is_visited(visited, tile.corner))
      continue;
    g_autoptr(Board) pegs = cluster_copy(position->pegs, tile.corner, visited);
    Position cluster = {.pegs = pegs, .squares = position->squares, .goal.kind = GOAL_ONE_PEG};
    Search part = {.position = &cluster,
                   .budget = search->budget,
                   .found = {.verdict = VERDICT_LOST, .line = line_new()}};
    search_cluster(&part);
    line_add_line(line, part.found.line);
    solution_clear(&part.found);
  }
  search_offer_line(search, line, false);
}
