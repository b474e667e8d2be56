/* Measures a puzzle for the course. Prints a game file with the line of fewest moves that it finds,
 * and in its comments the par and the difficulty. See lastpeg-internals(7). */
#include "course/standard.h"
#include "formats/notation.h"
#include "games/all_games.h"
#include "games/jump/state.h"
#include "pegs/move_count.h"
#include "solver/fewest/fewest.h"

#include <stdio.h>

static const double USUAL_SECONDS = 60;

/* One move to a line. Returns how many. */
static int64_t write_moves(const Line *line, GString *out) {
  MoveCount count = {0};
  for (int64_t i = 0; i < line_length(line); i++) {
    Jump jump = line_jump(line, i);
    int64_t before = count.moves;
    move_count_add_jump(&count, jump);
    if (count.moves > before) {
      g_string_append_c(out, '\n');
      square_format(jump.from, out);
    }
    g_string_append(out, " -> ");
    square_format(jump.to, out);
  }
  return count.moves;
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fprintf(stderr, "usage: measure START [SECONDS]\n");
    return 2;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(Game) game = CATALOGUE.open(argv[1], NULL, READ_WHOLE, &error);
  if (!game) {
    fprintf(stderr, "%s\n", error->message);
    return 2;
  }
  const Position *position = jump_position(game->state);
  SolveOptions options = {.seconds = argc > 2 ? g_ascii_strtod(argv[2], NULL) : USUAL_SECONDS};
  bool is_proved;
  g_auto(Solution) solution = solve_fewest((MoveProblem){position}, NULL, options, &is_proved);
  if (solution.verdict != VERDICT_WINNABLE) {
    fprintf(stderr, "%s: %s\n", verdict_name(solution.verdict), solution.reason);
    return 1;
  }
  g_autoptr(GString) moves = g_string_new("");
  printf("; Par %" PRId64 ", ", write_moves(solution.line, moves));
  if (is_proved)
    printf("the fewest.\n");
  else
    printf("the best found in %g s.\n", options.seconds);
  printf("lastpeg 1\nstart %s%s\n", argv[1], moves->str);
  fprintf(stderr, "the simple player wins %d of %d games\n", course_wins(position), COURSE_GAMES);
  return 0;
}
