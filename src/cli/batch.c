#include "cli/subcommands.h"

#include "base/arguments.h"
#include "base/text.h"
#include "formats/goals.h"
#include "formats/notation.h"
#include "game/facts.h"
#include "game/header.h"
#include "games/all_games.h"
#include "games/jump/moves.h"
#include "games/jump/start.h"
#include "games/jump/state.h"
#include "games/jump/view/goal.h"
#include "solver/corridor/wins.h"
#include "solver/fewest/fewest.h"
#include "solver/reasons.h"
#include "system/output.h"
#include "system/progress.h"

#include <unistd.h>

Game *open_start(const Options *options, ReadMode mode, GError **error) {
  if (!options->start) {
    error_set(error, ERROR_INVALID, "usage: lastpeg %s %s", options->subcommand->name,
              options->subcommand->synopsis);
    return NULL;
  }
  G_GNUC_UNUSED g_autoptr(Progress) progress = progress_begin("reading");
  Game *game = CATALOGUE.open(options->start, NULL, mode, error);
  if (game)
    game_refresh(game);
  return game;
}

static void print_jump(Jump jump, GString *out) {
  jump_format(jump, out);
  g_string_append_c(out, '\n');
  output_stream(out);
}

/* A sweep may have thousands of jumps, which are gathered before they are appended. */
static void print_leg(const Leg *leg, GString *out) {
  enum { JUMPS_AT_ONCE = 64 };
  char text[JUMPS_AT_ONCE * JUMP_NAME_SIZE];
  for (int64_t first = 0; first < leg_length(leg); first += JUMPS_AT_ONCE) {
    char *end = text;
    for (int64_t index = first; index < MIN(first + JUMPS_AT_ONCE, leg_length(leg)); index++) {
      end = jump_put(end, leg_jump(leg, index));
      *end++ = '\n';
    }
    g_string_append_len(out, text, end - text);
    output_stream(out);
  }
}

static void print_line(const Line *line, GString *out) {
  /* On the terminal, the jumps going by are progress enough. */
  G_GNUC_UNUSED g_autoptr(Progress) progress =
      isatty(STDOUT_FILENO) ? NULL : progress_begin("writing");
  for (guint i = 0; i < line->len; i++)
    print_leg(line_leg(line, i), out);
  output_flush(out);
}

int run_construct(const Options *options, GError **error) {
  if (!options->start || !looks_like_block(options->start))
    return fail(error, "usage: lastpeg construct N, or MxN");
  g_autoptr(Game) game = open_start(options, READ_OUTCOME, error);
  if (!game)
    return EXIT_ERROR;
  const JumpState *state = game->state;
  const Construction *construction = jump_construction(state);
  bool wins = construction_wins(construction, jump_position(state));
  g_autofree char *reason = wins ? NULL : reason_at_a_glance(jump_position(state));
  g_autoptr(GString) out = g_string_new("");
  header_write(game, out);
  g_string_append(out, game->start);
  if (!wins)
    g_string_append_printf(out, "; one peg is impossible: %s\n",
                           reason ? reason : "a single row cannot do better than to halve");
  print_line(construction->line, out);
  return wins ? EXIT_DONE : EXIT_NO;
}

/* `text` is NULL if the option was not given. */
static bool read_seconds(const char *text, double *seconds, GError **error) {
  enum { MOST_SECONDS = 1000000 };
  *seconds = SOLVE_USUAL_SECONDS;
  if (!text)
    return true;
  char *end;
  *seconds = g_ascii_strtod(text, &end);
  if (!*end && *seconds > 0 && *seconds <= MOST_SECONDS)
    return true;
  return fail(error, "--time is a number of seconds, above 0 and up to %d", MOST_SECONDS);
}

static int answer_side_game(const Game *game, const Options *options, GError **error) {
  if (options->finish || options->fewest)
    return fail(error, "--%s is for the jump game", options->finish ? "finish" : "fewest");
  if (!game->kind->answer)
    return fail(error, "this only sets a game up; play it first");
  g_autoptr(GString) out = g_string_new("");
  if (game->kind->answer(game->state, out, error))
    output_flush(out);
  return EXIT_DONE;
}

static void print_verdict(const Game *game, const Solution *solution, GString *out) {
  int64_t pegs_left = board_count(jump_position(game->state)->pegs) - line_length(solution->line);
  g_autofree char *reason = reason_with_row_named(jump_position(game->state), solution->reason);
  g_string_append_printf(out, "; %s: %s", verdict_name(solution->verdict), reason);
  if (is_won_from_the_start(game))
    g_string_append(out, "; the game is won before any jump");
  if (solution->verdict != VERDICT_WINNABLE &&
      goal_leaves_one_peg(jump_position(game->state)->goal))
    g_string_append_printf(out, "; the best line found leaves %" PRId64 " peg%s", pegs_left,
                           plural(pegs_left));
  if (solution->verdict != VERDICT_WINNABLE && pegs_left == 1 &&
      jump_position(game->state)->goal.kind == GOAL_FINISH)
    g_string_append(out, ", on another square");
  g_autofree char *reading = game_advised_reading(game);
  if (reading)
    g_string_append_printf(out, "; the start was read as %s", reading);
  g_string_append_c(out, '\n');
}

/* A finish from the command line takes the place of the file's. */
static bool print_start(const Game *game, const Options *options, GString *out, GError **error) {
  header_write(game, out);
  if (options->finish)
    return jump_write_start_with_goal(game, jump_position(game->state)->goal, out, error);
  g_string_append(out, game->start);
  return true;
}

static int exit_status_of(Verdict verdict) {
  if (verdict == VERDICT_WINNABLE)
    return EXIT_DONE;
  return verdict == VERDICT_LOST ? EXIT_NO : EXIT_UNDECIDED;
}

static bool take_finish(Game *game, const Options *options, GError **error) {
  return !options->finish ||
         position_set_finish(jump_position_to_change(game->state), options->finish, error);
}

int run_solve(const Options *options, GError **error) {
  SolveOptions limits = {.begun = g_get_monotonic_time()};
  if (!read_seconds(options->time, &limits.seconds, error))
    return EXIT_ERROR;
  g_autoptr(Game) game = open_start(options, READ_WHOLE, error);
  if (!game)
    return EXIT_ERROR;
  if (game->kind != &JUMP_GAME)
    return answer_side_game(game, options, error);
  if (!take_finish(game, options, error))
    return EXIT_ERROR;

  Progress *progress = progress_begin("solving");
  const Position *position = jump_position(game->state);
  bool is_proved;
  g_auto(Solution) solution =
      options->fewest
          ? solve_fewest((MoveProblem){position, jump_move_count(game)}, NULL, limits, &is_proved)
          : solve(position, limits);
  g_clear_pointer(&progress, progress_end);

  g_autoptr(GString) out = g_string_new("");
  print_verdict(game, &solution, out);
  if (!print_start(game, options, out, error))
    return EXIT_ERROR;
  for (int64_t depth = 0; depth < game->place.depth; depth++)
    print_jump(jump_of(game_move_at(game, depth)), out);
  print_line(solution.line, out);
  return exit_status_of(solution.verdict);
}

int run_verify(const Options *options, GError **error) {
  g_autoptr(Game) game = open_start(options, READ_OUTCOME, error);
  if (!game)
    return (*error)->code == ERROR_REFUSED ? EXIT_NO : EXIT_ERROR;
  g_auto(Facts) facts = facts_of(game);
  g_autoptr(GString) out = g_string_new("");
  facts_write(&facts, false, out);
  output_flush(out);
  return EXIT_DONE;
}

static void append_tally(GString *out, Tally tally) {
  if (tally >= 10)
    append_tally(out, tally / 10);
  g_string_append_c(out, (char)('0' + tally % 10));
}

static void print_counts(GString *out) {
  g_string_append_c(out, '\n');
  progress_make_way();
  output_flush(out);
}

static void print_count_row(CountRow row, void *data) {
  GString *out = data;
  g_string_append_printf(out, "%" PRId64 " ", row.depth);
  append_tally(out, row.positions);
  g_string_append_c(out, ' ');
  append_tally(out, row.sequences);
  print_counts(out);
}

static void print_count_totals(CountTotals totals, GString *out) {
  g_string_append(out, "wins: ");
  append_tally(out, totals.wins);
  g_string_append(out, "\nwinnable: ");
  append_tally(out, totals.winnable);
  print_counts(out);
}

static int print_wins(const Position *position, GString *out, GError **error) {
  Tally wins;
  if (!count_wins(position, COUNT_MEMORY_LIMIT, &wins, error))
    return EXIT_ERROR;
  g_string_append(out, "wins: ");
  append_tally(out, wins);
  print_counts(out);
  return EXIT_DONE;
}

/* `text` is NULL if the option was not given. */
static bool read_depth(const char *text, int64_t *depth, GError **error) {
  *depth = NUMBER_LIMIT;
  if (!text)
    return true;
  /* argument_as_number takes an empty argument for one that was left out, but refuses a blank. */
  return argument_as_number(*text ? text : " ", 0, NUMBER_LIMIT, depth, error);
}

int run_count(const Options *options, GError **error) {
  int64_t depth;
  if (!read_depth(options->depth, &depth, error))
    return EXIT_ERROR;
  if (options->depth && options->wins)
    return fail(error, "--wins counts whole games, so it does not go with --depth");
  g_autoptr(Game) game = open_start(options, READ_OUTCOME, error);
  if (!game)
    return EXIT_ERROR;
  if (game->kind != &JUMP_GAME)
    return fail(error, "%s is for the jump game", options->subcommand->name);
  if (!take_finish(game, options, error))
    return EXIT_ERROR;
  G_GNUC_UNUSED g_autoptr(Progress) progress = progress_begin("counting");
  g_autoptr(GString) out = g_string_new("");
  if (options->wins)
    return print_wins(jump_position(game->state), out, error);
  CountTotals totals;
  if (!count_positions(jump_position(game->state), depth, COUNT_MEMORY_LIMIT, print_count_row, out,
                       &totals, error))
    return EXIT_ERROR;
  if (totals.complete)
    print_count_totals(totals, out);
  return EXIT_DONE;
}
