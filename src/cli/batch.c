#include "cli/subcommands.h"

#include "base/text.h"
#include "formats/notation.h"
#include "formats/setup.h"
#include "game/facts.h"
#include "games/all_games.h"
#include "games/jump/state.h"
#include "session/command.h"
#include "solver/count.h"
#include "solver/reasons.h"
#include "system/output.h"
#include "system/progress.h"

#include <string.h>
#include <unistd.h>

static Game *open_start(const Options *options, ReadMode mode, GError **error) {
  if (!options->start) {
    error_set(error, ERROR_INVALID, "usage: lastpeg %s %s", options->subcommand->name,
              options->subcommand->synopsis);
    return NULL;
  }
  G_GNUC_UNUSED g_autoptr(Progress) progress = progress_begin("reading");
  return CATALOGUE.open(options->start, NULL, mode, error);
}

static Position *position_of(const Game *game, const Options *options, GError **error) {
  if (game && game->kind != &JUMP_GAME)
    error_set(error, ERROR_INVALID, "%s is for the jump game", options->subcommand->name);
  return game && game->kind == &JUMP_GAME ? &((JumpState *)game->state)->position : NULL;
}

static void print_jump(Jump jump, GString *out) {
  jump_format(jump, out);
  output_stream(g_string_append_c(out, '\n'));
}

static void print_line(const Line *line, GString *out) {
  /* On the terminal, the jumps going by are progress enough. */
  G_GNUC_UNUSED g_autoptr(Progress) progress =
      isatty(STDOUT_FILENO) ? NULL : progress_begin("writing");
  for (guint i = 0; i < line->len; i++)
    for (int64_t index = 0; index < leg_length(line_leg(line, i)); index++)
      print_jump(leg_jump(line_leg(line, i), index), out);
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
  bool wins = construction_wins(construction, &state->position);
  g_autofree char *reason = wins ? NULL : reason_at_a_glance(&state->position);
  g_autoptr(GString) out = g_string_new("");
  record_write_start(game, out);
  if (!wins)
    g_string_append_printf(out, "; one peg is impossible: %s\n",
                           reason ? reason : "a single row cannot do better than to halve");
  print_line(construction->line, out);
  return wins ? EXIT_DONE : EXIT_NO;
}

static bool read_seconds(const char *text, double *seconds, GError **error) {
  char *end;
  *seconds = text ? g_ascii_strtod(text, &end) : SOLVE_USUAL_SECONDS;
  return !text || (!*end && *seconds > 0 && *seconds <= 1e6) ||
         fail(error, "--time is a number of seconds, above 0 and up to 1000000");
}

static int answer_side_game(const Game *game, const Options *options, GError **error) {
  g_autoptr(GString) out = g_string_new("");
  if (options->finish || !game->kind->answer)
    return fail(error, options->finish ? "--finish is for the jump game"
                                       : "play the editor's position first");
  if (game->kind->answer(game->state, out, error))
    output_flush(out);
  return EXIT_DONE;
}

/* A finish from the command line takes the place of the file's. */
static void print_start(const Game *game, const Position *position, GString *out) {
  g_autoptr(GString) start = g_string_new("");
  record_write_start(game, start);
  const char *old = strstr(start->str, "\nfinish ");
  if (old)
    g_string_erase(start, old - start->str, strchr(old + 1, '\n') - old);
  finish_write(position, g_string_append(out, start->str));
}

int run_solve(const Options *options, GError **error) {
  gint64 begun = g_get_monotonic_time();
  double seconds;
  g_autoptr(Game) game =
      read_seconds(options->time, &seconds, error) ? open_start(options, READ_WHOLE, error) : NULL;
  if (!game)
    return EXIT_ERROR;
  if (game->kind != &JUMP_GAME)
    return answer_side_game(game, options, error);
  Position *position = position_of(game, options, error);
  if (options->finish && !position_set_finish(position, options->finish, error))
    return EXIT_ERROR;

  Progress *progress = progress_begin("solving");
  g_auto(Solution) solution = solve(position, (SolveOptions){.seconds = seconds, .begun = begun});
  g_clear_pointer(&progress, progress_end);
  g_autoptr(GString) out = g_string_new("");
  int64_t pegs_left = board_count(position->pegs) - line_length(solution.line);
  g_string_append_printf(out, "; %s: %s", verdict_name(solution.verdict), solution.reason);
  if (solution.verdict != VERDICT_WINNABLE)
    g_string_append_printf(out, "; the best line found leaves %" PRId64 " peg%s", pegs_left,
                           plural(pegs_left));
  if (game->reading)
    g_string_append_printf(out, "; the start was read as %s", game->reading);
  print_start(game, position, g_string_append_c(out, '\n'));
  for (int64_t depth = 0; depth < game->place.depth; depth++)
    print_jump(jump_of(game_move_at(game, depth)), out);
  print_line(solution.line, out);
  return solution.verdict == VERDICT_WINNABLE ? EXIT_DONE
         : solution.verdict == VERDICT_LOST   ? EXIT_NO
                                              : EXIT_UNDECIDED;
}

int run_verify(const Options *options, GError **error) {
  g_autoptr(Game) game = open_start(options, READ_OUTCOME, error);
  if (!game)
    return (*error)->code == ERROR_REFUSED ? EXIT_NO : EXIT_ERROR;
  g_auto(Facts) facts = facts_of(game);
  g_autoptr(GString) out = g_string_new("");
  facts_write(&facts, out);
  output_flush(out);
  return EXIT_DONE;
}

static void append_tally(GString *out, Tally tally) {
  if (tally >= 10)
    append_tally(out, tally / 10);
  g_string_append_c(out, (char)('0' + tally % 10));
}

static void print_count_row(CountRow row, void *data) {
  GString *out = data;
  g_string_append_printf(out, "%" PRId64 " ", row.depth);
  append_tally(out, row.positions);
  append_tally(g_string_append_c(out, ' '), row.sequences);
  progress_make_way();
  output_flush(g_string_append_c(out, '\n'));
}

int run_count(const Options *options, GError **error) {
  int64_t depth = NUMBER_LIMIT;
  if (options->depth &&
      !command_number(*options->depth ? options->depth : " ", 0, NUMBER_LIMIT, &depth, error))
    return EXIT_ERROR;
  g_autoptr(Game) game = open_start(options, READ_OUTCOME, error);
  const Position *position = position_of(game, options, error);
  G_GNUC_UNUSED g_autoptr(Progress) progress = progress_begin("counting");
  g_autoptr(GString) out = g_string_new("");
  CountTotals totals;
  if (position &&
      count_positions(position, depth, COUNT_MEMORY_LIMIT, print_count_row, out, &totals, error) &&
      totals.complete) {
    append_tally(g_string_append(out, "wins: "), totals.wins);
    append_tally(g_string_append(out, "\nwinnable: "), totals.winnable);
    progress_make_way();
    output_flush(g_string_append_c(out, '\n'));
  }
  return EXIT_DONE;
}

int run_export(const Options *options, GError **error) {
  g_autoptr(Game) game =
      open_start(options, options->export.steps ? READ_WHOLE : READ_OUTCOME, error);
  g_autoptr(GString) out = g_string_new("");
  const char *caveat = NULL;
  if (game && jump_export(game, &options->export, out, &caveat, error))
    output_flush(out);
  if (caveat && !*error)
    output_complain(caveat);
  return EXIT_DONE;
}
