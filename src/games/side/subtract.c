/* The subtraction game: one heap, and a set of amounts that may be taken. */
#include "draw/number_line.h"
#include "game/command.h"
#include "games/side/kinds.h"
#include "games/side/numbers.h"
#include "games/side/panel.h"
#include "games/side/players.h"
#include "games/side/summary.h"
#include "games/side/wide.h"

enum { LARGEST_TAKE = 100, LONGEST_TABLE = 2000000 };

typedef enum { MOVE_TAKE, MOVE_LABEL } MoveKind;

/* Bit i says whether the heap i + 1 smaller is lost. That is all that the next label depends on,
 * so when a window comes round again, everything after it does too. */
__extension__ typedef unsigned __int128 Window;

typedef struct {
  int64_t heap, first_heap, labelled;
  int mover, largest;
  Window takes;
  uint8_t *lost;                /* for the mover, by heap */
  int64_t period, repeats_from; /* the period is 0 if none was found within LONGEST_TABLE */
} Subtract;

static bool may_take(const Subtract *game, int64_t amount) {
  return amount >= 1 && amount <= game->largest && game->takes >> (amount - 1) & 1;
}

static bool is_lost(const Subtract *game, int64_t heap) {
  if (game->period && heap >= game->repeats_from)
    heap = game->repeats_from + (heap - game->repeats_from) % game->period;
  return game->lost[heap];
}

/* Brent's method: compare each window with the one at the last power of two. */
static void find_period(Subtract *game) {
  Window window = 0, saved = 0, whole = ((Window)1 << game->largest) - 1;
  int64_t saved_at = 0;
  game->lost = g_malloc(3 * (size_t)LONGEST_TABLE);
  for (int64_t heap = 0; heap < 3 * (int64_t)LONGEST_TABLE && !game->period; heap++) {
    if (heap && window == saved) {
      game->period = heap - saved_at;
    } else if (heap >= 2 * saved_at) {
      saved = window;
      saved_at = heap;
    }
    game->lost[heap] = !(window & game->takes);
    window = (window << 1 | game->lost[heap]) & whole;
  }
  game->repeats_from = saved_at;
  while (game->period && game->repeats_from &&
         game->lost[game->repeats_from - 1] == game->lost[game->repeats_from - 1 + game->period])
    game->repeats_from--;
}

static void free_game(void *state) {
  g_free(((Subtract *)state)->lost);
  g_free(state);
}

static void *start(const char *arguments, GError **error) {
  g_autoptr(GArray) numbers =
      numbers_read(arguments, 0, 1, 1000, "subtract HEAP [TAKE,TAKE,...]", error);
  if (!numbers)
    return NULL;
  if (numbers->len == 1)
    g_array_append_vals(numbers, (int64_t[]){1, 3, 4}, 3);
  Subtract game = {.heap = number_at(numbers, 0), .first_heap = number_at(numbers, 0)};
  for (guint i = 1; i < numbers->len; i++) {
    int64_t take = number_at(numbers, i);
    if (take < 1 || take > LARGEST_TAKE) {
      error_set(error, ERROR_INVALID, "takes run from 1 to the limit of %d", LARGEST_TAKE);
      return NULL;
    }
    game.takes |= (Window)1 << (take - 1);
    game.largest = MAX(game.largest, (int)take);
  }
  find_period(&game);
  if (game.period || game.heap < LONGEST_TABLE)
    return g_memdup2(&game, sizeof game);
  g_free(game.lost);
  error_set(error, ERROR_INVALID,
            "these takes do not repeat within the limit of %d heaps, so the heap must be smaller "
            "than that",
            LONGEST_TABLE);
  return NULL;
}

static bool parse(const void *state, const char **text, const Move *previous, Move *move,
                  GError **error) {
  if (scan_word(text, "take"))
    return scan_integer(text, &move->amount) || fail(error, "a move looks like \"take 3\"");
  move->kind = MOVE_LABEL;
  return scan_word(text, "label") &&
         ((scan_integer(text, &move->from.x) &&
           ((move->amount = scan_word(text, "lost")) || scan_word(text, "won"))) ||
          fail(error, "a label looks like \"label 0 lost\" or \"label 1 won\""));
}

static void format(const Move *move, GString *out) {
  if (move->kind == MOVE_TAKE)
    g_string_append_printf(out, "take %" PRId64, move->amount);
  else
    g_string_append_printf(out, "label %" PRId64 " %s", move->from.x,
                           move->amount ? "lost" : "won");
}

/* The take that leaves a lost heap, or else the smallest; 0 if there is none. */
static int best_take(const Subtract *game, int64_t heap) {
  int best = 0;
  for (int take = (int)MIN(game->largest, heap); take >= 1; take--)
    if (may_take(game, take) && (is_lost(game, heap) || is_lost(game, heap - take)))
      best = take;
  return best;
}

static char *reason_for_label(const Subtract *game, int64_t heap) {
  int take = best_take(game, heap);
  if (!is_lost(game, heap))
    return g_strdup_printf("%" PRId64 " is won: taking %d leaves %" PRId64 ", which is lost", heap,
                           take, heap - take);
  return g_strdup_printf("%" PRId64 " is lost: %s", heap,
                         take ? "every take leaves a heap that is won" : "there is no move");
}

static bool play(void *state, const Move *move, GError **error) {
  Subtract *game = state;
  if (move->kind == MOVE_LABEL) {
    if (move->from.x != game->labelled || game->labelled > game->first_heap)
      return refuse(error, "labels go from 0 up to the heap, and the next is %" PRId64,
                    game->labelled);
    g_autofree char *reason = reason_for_label(game, game->labelled);
    if (move->amount != is_lost(game, game->labelled))
      return refuse(error, "no, %s", reason);
    game->labelled++;
    return true;
  }
  if (!may_take(game, move->amount))
    return refuse(error, "%" PRId64 " is not one of the allowed takes", move->amount);
  if (move->amount > game->heap)
    return refuse(error, "the heap has only %" PRId64, game->heap);
  game->heap -= move->amount;
  game->mover ^= 1;
  return true;
}

static void unplay(void *state, const Move *move) {
  Subtract *game = state;
  game->labelled -= move->kind == MOVE_LABEL;
  game->heap += move->kind == MOVE_TAKE ? move->amount : 0;
  game->mover ^= move->kind == MOVE_TAKE;
}

static int turn(const void *state) {
  const Subtract *game = state;
  return best_take(game, game->heap) ? game->mover : -1;
}

static bool advise(const void *state, Move *move, GString *why) {
  const Subtract *game = state;
  g_autofree char *reason = reason_for_label(game, game->heap);
  g_string_append_printf(why, "%s.", reason);
  return (move->amount = best_take(game, game->heap));
}

static char *lost_residues(const Subtract *game, int most) {
  GString *list = g_string_new("");
  for (int64_t heap = game->repeats_from; heap < game->repeats_from + game->period && most >= 0;
       heap++)
    if (is_lost(game, heap))
      g_string_append_printf(list, "%s%s", list->len ? " " : "",
                             most-- ? wide_text(heap % game->period).text : "…");
  return g_string_free(list, false);
}

static bool answer(const void *state, GString *out, GError **error) {
  const Subtract *game = state;
  g_autofree char *reason = reason_for_label(game, game->heap),
                  *residues = lost_residues(game, 100);
  g_string_append_printf(out, "answer: %s player wins\n%s\n",
                         is_lost(game, game->heap) == game->mover ? "first" : "second", reason);
  if (game->period)
    g_string_append_printf(out, "period: %" PRId64 " from %" PRId64 "\nlost residues: %s\n",
                           game->period, game->repeats_from, residues);
  return true;
}

static void status(const Game *whole, Facts *facts) {
  const Subtract *game = whole->state;
  side_status(whole, facts,
              turn(game) >= 0 ? "playing"
              : game->mover   ? "first player won"
                              : "second player won");
  facts_add(facts, "heap", "%" PRId64, game->heap);
  facts_add(facts, "labelled", "%" PRId64, game->labelled);
  facts_add(facts, "period", "%s", game->period ? wide_text(game->period).text : "");
}

static void narrate(const Context *context, GString *out) {
  const Game *whole = context->game;
  const Subtract *game = whole->state;
  Move move;
  if (game_last_move(whole, &move) && move.kind == MOVE_LABEL) {
    g_autofree char *reason = reason_for_label(game, move.from.x);
    g_string_append_printf(out, "%s. Is %" PRId64 " won or lost for the mover?", reason,
                           game->labelled);
    return;
  }
  for (int back = (int)MIN(whole->place.depth, 2); back > 0; back--)
    if ((move = game_move_at(whole, whole->place.depth - back)).kind == MOVE_TAKE)
      g_string_append_printf(out, "%s took %" PRId64 ". ",
                             player_name(context, (game->mover + back) % 2), move.amount);
  if (out->len || turn(game) < 0)
    narrate_turn(context, game->mover, turn(game) < 0, out);
}

static Box cursor_range(const void *state) {
  return (Box){.high.x = ((const Subtract *)state)->first_heap};
}

static Point focus(const Game *whole, Point cursor) {
  const Subtract *game = whole->state;
  Move last;
  bool is_labelling = game_last_move(whole, &last) && last.kind == MOVE_LABEL;
  return (Point){is_labelling ? game->labelled : game->heap, 0};
}

static bool touch(const Context *context, Point point, Response *response, GError **error) {
  const Subtract *game = context->game->state;
  if (point.x >= game->heap)
    return refuse(error, "choose the heap to leave: one of the numbers marked *");
  response_play(response, (Move){.amount = game->heap - point.x});
  return true;
}

static void draw_idea(const Subtract *game, Panel *panel) {
  g_autofree char *residues = lost_residues(game, 12);
  panel_explain(panel,
                "A heap is won (W) if some take leaves a lost one (L). So each label follows from "
                "the %d before it.",
                game->largest);
  if (game->period)
    panel_explain(panel,
                  "The %d labels from %" PRId64 " on (underlined) come again from %" PRId64
                  " on, so all later ones repeat too, with period %" PRId64
                  ". Lost: %s mod %" PRId64 ".",
                  game->largest, game->repeats_from, game->repeats_from + game->period,
                  game->period, residues, game->period);
}

static void tally(const Game *whole, GString *out) {
  const Subtract *game = whole->state;
  side_tally(whole, out, "heap %" PRId64, game->heap);
}

static void draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Subtract *game = context->game->state;
  layout = layout_stacked(context, layout.whole, 5);
  Panel panel = {context, canvas, layout.panel};
  Area area = layout.board;
  area_take_rows(&area, 1);
  NumberLine line = number_line_draw(canvas, &area, camera, game->first_heap,
                                     context->pointer.cursor.x, !context->as_text);
  bool idea = shows_idea(context);
  for (int64_t heap = line.first; heap <= line.last; heap++) {
    int x = number_line_x(line, heap);
    int64_t into = heap - game->repeats_from;
    if (heap == game->heap || may_take(game, game->heap - heap))
      canvas_text(canvas, x - 1, line.y - 1, BOLD | (heap == game->heap ? INK_PLAIN : INK_MARK),
                  heap == game->heap ? "(●)" : " *");
    if (idea || heap < game->labelled)
      canvas_text(canvas, x - 1, line.y + 1, BOLD | (is_lost(game, heap) ? INK_B | INVERSE : INK_A),
                  is_lost(game, heap) ? " L " : " W ");
    else if (heap == game->labelled)
      canvas_put(canvas, x, line.y + 1, '?', INK_FAINT);
    for (int copy = 0; idea && game->period && copy < 2; copy++, into -= game->period)
      for (int column = 0; into >= 0 && into < game->largest && column < line.pitch; column++)
        canvas_put(canvas, x - 1 + column, line.y + 2 + copy, U'─', INK_C | BOLD);
  }
  g_autoptr(GString) takes = g_string_new("");
  for (int take = 1; take <= game->largest; take++)
    if (may_take(game, take))
      g_string_append_printf(takes, " %d", take);
  panel_write(&panel, INK_PLAIN, "The heap is %" PRId64 ". You may take:%s.", game->heap,
              takes->str);
  if (panel_offer_idea(&panel))
    draw_idea(game, &panel);
}

/* Moves as a game file has them. They are tried on a copy, so that all are played or none. */
static bool play_written_moves(Subtract trial, const char *text, Response *response,
                               GError **error) {
  while (!at_end(text)) {
    Move move = {0};
    if (!parse(&trial, &text, NULL, &move, error) || !play(&trial, &move, error)) {
      response_clear(response);
      return error && *error ? false : fail(error, "usage: label [won|lost]");
    }
    response_play(response, move);
  }
  return true;
}

static bool run_label(void *state, const Context *context, const Arguments *arguments,
                      Response *response, GError **error) {
  const Subtract *game = state;
  const char *text = arguments->text;
  if (g_ascii_isdigit(*text)) {
    g_autofree char *line = g_strconcat("label ", text, NULL);
    return play_written_moves(*game, line, response, error);
  }
  Move move = {.kind = MOVE_LABEL,
               .from.x = game->labelled,
               .amount = is_lost(game, MIN(game->labelled, game->first_heap))};
  if (*text && !(move.amount = scan_word(&text, "lost")) && !scan_word(&text, "won"))
    return fail(error, "usage: label [won|lost]");
  response_play(response, move);
  return true;
}

static const GameCommand COMMANDS[] = {
    {{"label", "[won|lost]", "Label the next heap from 0 up, or have it labelled",
      .words = "won|lost", .flags = ALSO_IN_FILES},
     run_label},
    {{0}},
};

static const KeyHint KEYS[] = {{NULL, "move", "←→"},     {"pick", "leave"},
                               {"label won", "won"},     {"label lost", "lost"},
                               {"hint", "hint"},         {"idea", "idea"},
                               {"undo", "undo"},         {"label", "fill in"},
                               {"computer", "opponent"}, {0}};

const GameKind SUBTRACT = {
    .name = "subtract",
    .title = "The subtraction game",
    .example = "subtract 17 [1,3,4]",
    .rules = "Take an allowed number from the heap; whoever cannot move loses.",
    .controls = "Choose a * to move there. Or label the heaps from 0 up as won or lost.",
    .move_help = "take 3",
    .start = start,
    .free = free_game,
    .parse = parse,
    .format = format,
    .play = play,
    .unplay = unplay,
    .status = status,
    .narrate = narrate,
    .tally = tally,
    .form = BOARD_NUMBER_LINE,
    .draw_panel = draw_panel,
    .cursor_range = cursor_range,
    .focus = focus,
    .touch = touch,
    .advise = advise,
    .turn = turn,
    .answer = answer,
    .commands = COMMANDS,
    .keys = KEYS,
};
