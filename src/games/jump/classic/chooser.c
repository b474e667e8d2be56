#include "games/jump/classic/chooser.h"

#include "formats/notation.h"
#include "games/jump/advice/finish_search.h"
#include "games/jump/board_names.h"
#include "games/jump/classic/choice.h"
#include "games/jump/classic/view.h"
#include "games/jump/moves.h"
#include "games/jump/settings.h"
#include "games/jump/start.h"
#include "games/jump/view/digest.h"
#include "games/jump/view/narration.h"
#include "games/jump/view/status.h"
#include "pegs/board_queries.h"
#include "system/data.h"

static GArray *finishes_from(const Choice *choice, Point hole) {
  g_auto(Position) position = position_with_hole(choice, hole);
  return finishes_allowed_in(&position, choice->lettered);
}

static Choice *choice_new(const char *board, const Board *squares) {
  Choice *choice = g_new(Choice, 1);
  *choice = (Choice){g_strdup(board),
                     {board_copy(squares), board_copy(squares)},
                     board_bounds(squares),
                     board_new(),
                     g_array_new(false, false, sizeof(Finish))};
  g_autoptr(GArray) holes = board_list(squares, RECT_ALL);
  for (guint i = 0; i < holes->len; i++) {
    Square hole = g_array_index(holes, Square, i);
    g_autoptr(GArray) finishes = finishes_from(choice, point_of(hole));
    board_set(choice->hopeless, hole, !finishes->len);
  }
  return choice;
}

static void choice_free(void *data) {
  Choice *choice = data;
  g_free(choice->board);
  position_clear(&choice->full);
  board_free(choice->hopeless);
  g_array_unref(choice->finishes);
  g_free(choice);
}

static Game *chooser_on(const char *name, GError **error) {
  const DataFile *file = board_named(*name ? name : "english");
  if (!file) {
    error_set(error, ERROR_INVALID, "usage: choose [" CLASSIC_BOARDS "]");
    return NULL;
  }
  g_autoptr(Game) game = jump_game_from_start(file->name, error);
  g_autofree char *start = g_strjoin(" ", CHOOSER.name, file->name, NULL);
  g_autoptr(GString) line = g_string_new("");
  header_write_start(start, line);
  return game_new(&CHOOSER, choice_new(file->name, jump_position(game->state)->squares), game->name,
                  line->str);
}

bool is_chooser_start(const char *start) {
  g_autofree char *word = scan_token(&start);
  return !g_ascii_strcasecmp(word, CHOOSER.name);
}

Game *chooser_from_start(const char *start, GError **error) {
  scan_word(&start, CHOOSER.name);
  g_autofree char *name = scan_rest(start);
  return chooser_on(name, error);
}

/* NULL if it is none of them. */
static const char *built_in_board_with(const Board *squares) {
  for (const DataFile *file = DATA_FILES; squares && file->name; file++) {
    if (!g_str_equal(file->folder, "boards"))
      continue;
    g_autoptr(Game) game = jump_game_from_start(file->name, NULL);
    if (board_equal(jump_position(game->state)->squares, squares))
      return file->name;
  }
  return NULL;
}

bool run_choose(void *state, const Context *context, const Arguments *arguments, Response *response,
                GError **error) {
  const char *name =
      *arguments->text ? arguments->text : built_in_board_with(jump_position(state)->squares);
  if (!name)
    return refuse(error, "this is not a classic board; name one, as in \"choose english\"");
  Game *game = chooser_on(name, error);
  if (game)
    response_new_game(response, game);
  return game;
}

/* The search for finishes. */

typedef struct {
  Position position;
  GArray *finishes;
} SearchJob;

static void search(void *data, const atomic_bool *cancelled) {
  const SearchJob *job = data;
  search_some_finishes(job->position, job->finishes, cancelled);
}

static bool collect(void *state, const Context *context, void *data, Response *response,
                    GError **error) {
  Choice *choice = state;
  g_array_unref(choice->finishes);
  choice->finishes = g_array_ref(((SearchJob *)data)->finishes);
  list_finishes_in_shell(context, choice->finishes, response);
  return true;
}

static void search_job_free(void *data) {
  SearchJob *job = data;
  position_clear(&job->position);
  g_array_unref(job->finishes);
  g_free(job);
}

static void watch(void *state, const Context *context, Response *response) {
  static const JobKind kind = {.work = search, .finish = collect, .free = search_job_free};
  const Choice *choice = state;
  if (!context->pointer.is_holding || !display_options(context).verdicts ||
      finishes_round_due(choice->finishes) == FINISH_ROUNDS)
    return;
  SearchJob *job = g_new(SearchJob, 1);
  *job = (SearchJob){position_with_hole(choice, context->pointer.held),
                     g_array_copy(choice->finishes)};
  response_start_job(response, &kind, job);
}

/* Choosing. */

static bool note_hole(void *state, const Context *context, void *data, Response *response,
                      GError **error) {
  Choice *choice = state;
  g_array_unref(choice->finishes);
  choice->finishes = finishes_from(choice, context->pointer.held);
  return true;
}

static bool check_finish(const Choice *choice, Square square, GError **error) {
  for (guint i = 0; i < choice->finishes->len; i++) {
    Finish finish = g_array_index(choice->finishes, Finish, i);
    if (square_equal(finish.square, square))
      return finish.verdict != VERDICT_LOST ||
             refuse(error,
                    "the solver has proved that the last peg cannot be left on " SQUARE_FORMAT,
                    SQUARE_PARTS(square));
  }
  return refuse(error, "the colours rule out " SQUARE_FORMAT " as the finish; choose a diamond",
                SQUARE_PARTS(square));
}

/* `finish` may be empty. */
static bool begin_game(const Context *context, const char *finish, Response *response,
                       GError **error) {
  const Choice *choice = context->game->state;
  g_autofree char *start = g_strdup_printf("%s " POINT_FORMAT " %s", choice->board,
                                           POINT_PARTS(context->pointer.held), finish);
  Game *game = jump_game_from_start(start, error);
  if (game)
    response_new_game(response, game);
  return game;
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  const Choice *choice = context->game->state;
  Pointer pointer = context->pointer;
  bool may_tell = display_options(context).verdicts;
  if (!position_has_square(&choice->full, square_of(point)))
    return refuse(error, POINT_FORMAT " is off the board", POINT_PARTS(point));
  if (!pointer.is_holding || (may_tell && is_hopeless(choice, pointer.held))) {
    /* This cancels any search from another hole. */
    response_refocus(response);
    response_point(response, point);
    response_hold(response, point, 0);
    response_continue(response, note_hole, NULL);
    return true;
  }
  g_autofree char *finish = g_strdup_printf(POINT_FORMAT, POINT_PARTS(point));
  return (!may_tell || check_finish(choice, square_of(point), error)) &&
         begin_game(context, finish, response, error);
}

static bool run_anywhere(void *state, const Context *context, const Arguments *arguments,
                         Response *response, GError **error) {
  if (!context->pointer.is_holding)
    return refuse(error, "choose the hole first");
  return begin_game(context, "", response, error);
}

/* The other hooks. */

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  return false;
}

static void status(const Game *game, Facts *facts) {
  const Choice *choice = game->state;
  add_facts_of_pegs(&choice->full, 0, 0, facts);
  add_facts_of_rules(&choice->full, false, facts);
}

static void tally(const Game *game, GString *out) {
  g_string_append_printf(out, "%" PRId64 " squares",
                         board_count(((const Choice *)game->state)->full.squares));
}

static Digest digest(const Game *game) {
  return (Digest){.result = g_strdup("no hole chosen yet"),
                  .thumbnail = position_thumbnail(&((const Choice *)game->state)->full, game)};
}

static void name_points(const void *state, GString *text) {
  name_squares_in(((const Choice *)state)->lettered, text);
}

static Box cursor_range(const void *state) {
  return box_of(((const Choice *)state)->lettered);
}

static Framing framing(const void *state) {
  return (Framing){cursor_range(state), false};
}

static bool parse_point(const void *state, const char **text, Point *point, GError **error) {
  return scan_point_or_square(text, ((const Choice *)state)->lettered, point, error);
}

static Point focus(const Game *game, Point cursor) {
  Box board = cursor_range(game->state);
  return (Point){(board.low.x + board.high.x) / 2, (board.low.y + board.high.y) / 2};
}

static bool advise(const void *state, Move *move, GString *why) {
  g_string_append(why, "Choose the hole and the finish first.");
  return false;
}

static const GameCommand COMMANDS[] = {
    {{"anywhere", NULL, "Start from the chosen hole, and let the last peg stand anywhere"},
     run_anywhere},
    {{0}},
};

const GameKind CHOOSER = {
    .name = "choose",
    .title = "Choosing a classic game",
    .example = "choose english",
    .rules = "Choose the hole, and then the square on which the last peg is to finish.",
    .controls = "{tap} or a click takes out the first peg.",
    .move_help = "pick d4",
    .is_detour = true,
    .free = choice_free,
    .parse = parse,
    .status = status,
    .states = "playing",
    .tally = tally,
    .narrate = chooser_narrate,
    .digest = digest,
    .name_points = name_points,
    .framing = framing,
    .draw_scene = chooser_draw_scene,
    .draw_panel = chooser_draw_panel,
    .keys_now = chooser_keys,
    .cursor_range = cursor_range,
    .parse_point = parse_point,
    .focus = focus,
    .touch = touch,
    .advise = advise,
    .watch = watch,
    .commands = COMMANDS,
};
