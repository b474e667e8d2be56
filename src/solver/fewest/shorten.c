#include "solver/fewest/shorten.h"

#include "solver/fewest/move_beam.h"
#include "system/thread.h"

/* Heuristic. A beam's effort is its width times its jumps times its pegs. */
enum { SHORTEST_ENDING = 24, LONGEST_ENDING = 768 /* jumps */, NARROWEST = 30 };
static const double FIRST_EFFORT = 1e5, MORE_EFFORT = 1.7, SHARE_OF_SHORTER_ENDINGS = 0.15;
static const double MOST_EFFORT = 2e9;

typedef struct {
  MoveProblem problem;
  Budget *budget;
  pthread_mutex_t lock; /* guards the rest */
  Line *best;
  uint32_t rounds;
  bool is_proved;
} Shortener;

/* The problem that is left after the first `jumps` of a line. Its position is put in `rest`. */
static MoveProblem problem_after(MoveProblem problem, const Line *line, int64_t jumps,
                                 Position *rest) {
  g_autoptr(Line) beginning = line_new();
  line_add_part(beginning, line, 0, jumps);
  *rest = position_copy(problem.position);
  line_play(beginning, rest, NULL);
  move_count_add_line(&problem.so_far, line, 0, jumps);
  return (MoveProblem){rest, problem.so_far};
}

static Line *with_ending(const Line *line, int64_t jumps, const Line *ending) {
  Line *joined = line_new();
  line_add_part(joined, line, 0, jumps);
  line_add_line(joined, ending);
  return joined;
}

/* A copy, so that the shared line is touched only under the lock. */
static Line *best_line(Shortener *shortener) {
  Line *line = line_new();
  pthread_mutex_lock(&shortener->lock);
  line_add_line(line, shortener->best);
  pthread_mutex_unlock(&shortener->lock);
  return line;
}

static void offer_line(Shortener *shortener, Line *line, bool is_proved) {
  pthread_mutex_lock(&shortener->lock);
  if (moves_added(shortener->problem, line) < moves_added(shortener->problem, shortener->best)) {
    g_array_unref(shortener->best);
    shortener->best = line_new();
    line_add_line(shortener->best, line);
  }
  if (is_proved) {
    shortener->is_proved = true;
    shortener->budget->settled = true;
  }
  pthread_mutex_unlock(&shortener->lock);
}

/* Searches the last `jumps` of the best line again. False if a wider search would be of no use. */
static bool redo_ending(Shortener *shortener, int64_t jumps, double effort, uint32_t seed) {
  g_autoptr(Line) line = best_line(shortener);
  int64_t kept = MAX(line_length(line) - jumps, 0);
  g_auto(Position) position = {0};
  MoveProblem rest = problem_after(shortener->problem, line, kept, &position);
  int64_t moves =
      shortener->problem.so_far.moves + moves_added(shortener->problem, line) - rest.so_far.moves;
  double width = effort / (double)(line_length(line) - kept) / (double)board_count(position.pegs);
  if (width < NARROWEST)
    return true;
  g_autoptr(Line) ending = NULL;
  BreadthResult result = moves ? move_beam_search(rest, (int)moves - 1, (size_t)width, seed,
                                                  shortener->budget, &ending)
                               : BREADTH_EXHAUSTED;
  if (result == BREADTH_WON) {
    g_autoptr(Line) shorter = with_ending(line, kept, ending);
    offer_line(shortener, shorter, false);
  }
  if (result == BREADTH_EXHAUSTED && !kept)
    offer_line(shortener, line, true);
  return result != BREADTH_STOPPED;
}

static uint32_t take_round(Shortener *shortener) {
  pthread_mutex_lock(&shortener->lock);
  uint32_t round = shortener->rounds++;
  pthread_mutex_unlock(&shortener->lock);
  return round;
}

static void *run_rounds(void *data) {
  Shortener *shortener = data;
  double effort = FIRST_EFFORT;
  while (!budget_spent(shortener->budget)) {
    uint32_t seed = take_round(shortener);
    g_autoptr(Line) line = best_line(shortener);
    for (int64_t jumps = SHORTEST_ENDING; 3 * jumps < 2 * line_length(line); jumps += jumps / 2)
      redo_ending(shortener, jumps, effort * SHARE_OF_SHORTER_ENDINGS, seed);
    if (redo_ending(shortener, G_MAXINT, effort, seed))
      effort = MIN(effort * MORE_EFFORT, MOST_EFFORT);
    else if (effort > FIRST_EFFORT)
      effort /= 2 * MORE_EFFORT;
    else
      break;
  }
  return NULL;
}

bool shorten_line(MoveProblem problem, Line **line, Budget *budget) {
  int64_t kept = MAX(line_length(*line) - LONGEST_ENDING, 0);
  g_auto(Position) position = {0};
  Shortener shortener = {.problem = problem_after(problem, *line, kept, &position),
                         .budget = budget,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .best = line_new(),
                         .rounds = g_random_int() /* so that asking again tries other beams */};
  line_add_part(shortener.best, *line, kept, line_length(*line));
  thread_run_both(run_rounds, &shortener, &shortener);
  g_autoptr(Line) ending = shortener.best;
  g_autoptr(Line) before = *line;
  *line = with_ending(before, kept, ending);
  return shortener.is_proved && !kept;
}
