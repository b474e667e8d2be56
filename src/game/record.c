#include "game/record.h"

#include "base/label.h"
#include "base/text.h"
#include "game/header.h"

#include <string.h>

/* Past this many, listed moves are kept as runs where they can be. That is what lets the 10^8
 * jumps that `construct` and `solve` may print be opened again. */
enum { FOLD_FROM = 1100000 };

typedef struct {
  const Reader *reader;
  Game *game;
  bool keeps_moves, has_place;
  Place place;
  int64_t place_line;
  /* Played but not yet recorded: a run, unless it has no span, and then some single moves. */
  Move run;
  Move singles[RUN_STRIDE];
  int single_count;
} Reading;

static bool parse_move(const Game *game, const char **text, const Move *previous, Move *move,
                       GError **error) {
  const char *start = *text;
  *move = (Move){0};
  if (game->kind->parse(game->state, text, previous, move, error))
    return true;
  bool has_reason = error && *error;
  if (has_reason)
    return false;
  if (!previous && header_is_directive(start))
    return fail(error, "this line belongs in a file, before the first move");
  g_autofree char *excerpt = text_excerpt(start);
  return fail(error, "\"%s\" is not a move; a move looks like %s", excerpt, game->kind->move_help);
}

static bool record_played(Game *game, const Move *move, GError **error) {
  if (!game_has_room(game, error))
    return false;
  game_lay(game, &game->place, move);
  return true;
}

static bool record_run(Reading *reading, GError **error) {
  Move run = reading->run;
  reading->run = (Move){0};
  if (!run.span)
    return true;
  return record_played(reading->game, &run, error);
}

static bool record_all_waiting(Reading *reading, GError **error) {
  if (!record_run(reading, error))
    return false;
  for (int i = 0; i < reading->single_count; i++)
    if (!record_played(reading->game, &reading->singles[i], error))
      return false;
  reading->single_count = 0;
  return true;
}

/* Once RUN_STRIDE single moves are waiting, they lengthen the run or begin another. If they do
 * neither, the oldest is recorded as it is, and the rest wait for the next move. */
static bool fold_move(Reading *reading, const Move *move, GError **error) {
  const RunHooks *runs = reading->game->kind->runs;
  reading->singles[reading->single_count++] = *move;
  if (reading->single_count < RUN_STRIDE)
    return true;
  reading->single_count = 0;
  if (runs->extend(&reading->run, reading->singles))
    return true;
  if (!record_run(reading, error))
    return false;
  if (runs->extend(&reading->run, reading->singles))
    return true;
  Move oldest = reading->singles[0];
  reading->single_count = RUN_STRIDE - 1;
  memmove(reading->singles, reading->singles + 1, reading->single_count * sizeof(Move));
  return record_played(reading->game, &oldest, error);
}

static bool take_move(Reading *reading, const Move *move, GError **error) {
  Game *game = reading->game;
  if (!move_apply(game->kind, game->state, move, error))
    return false;
  if (!reading->keeps_moves) {
    game->place.depth += MAX(move->span, 1);
    return true;
  }
  if (game->kind->runs && !move->span && tree_size(game->tree) >= FOLD_FROM)
    return fold_move(reading, move, error);
  return record_all_waiting(reading, error) && record_played(game, move, error);
}

/* `text` is the end of a line. */
static bool take_comment(Reading *reading, const char *text, bool on_same_line, GError **error) {
  if (!reading->keeps_moves || !*text)
    return true;
  const char *comment = strchr(text, ';');
  if (!comment)
    return true;
  return record_all_waiting(reading, error) &&
         game_add_comment(reading->game, comment, on_same_line, error);
}

static bool read_moves(Reading *reading, const char *text, GError **error) {
  /* The two take turns, so that no move is copied. */
  Move first, second;
  const Move *previous = NULL;
  while (!at_end(text)) {
    Move *move = previous == &first ? &second : &first;
    if (!parse_move(reading->game, &text, previous, move, error) ||
        !take_move(reading, move, error))
      return false;
    previous = move;
  }
  return take_comment(reading, text, previous != NULL, error);
}

/* "2 at 15": lines are numbered from 1. */
static bool scan_place(const char **text, Place *place, GError **error) {
  int64_t line;
  if (!scan_integer(text, &line) || !scan_word(text, "at") || !scan_integer(text, &place->depth) ||
      line < 1 || line > G_MAXINT || place->depth < 0)
    return fail(error, "expected a line and a count of moves, such as \"1 at 15\"");
  place->branch = (int)line - 1;
  return true;
}

static bool check_place(const Game *game, Place place, GError **error) {
  if (place.branch < tree_branches(game->tree) &&
      place.depth <= tree_branch(game->tree, place.branch).length)
    return true;
  return fail(error, "the file has no line %d with %" PRId64 " moves", place.branch + 1,
              place.depth);
}

static bool read_variation(Game *game, const char **text, GError **error) {
  int64_t number;
  int64_t expected = tree_branches(game->tree) + 1;
  Place fork;
  if (!scan_integer(text, &number) || number != expected || !scan_word(text, "from"))
    return fail(error, "expected \"variation %" PRId64 " from LINE at MOVES\"", expected);
  if (!scan_place(text, &fork, error) || !check_place(game, fork, error) ||
      !game_has_room(game, error))
    return false;
  game_goto(game, (Place){tree_fork(game->tree, fork), fork.depth});
  if (!at_end(*text))
    return fail(error, "the moves of a variation start on the next line");
  return true;
}

static bool read_bookmark(Game *game, const char **text, GError **error) {
  Place place;
  if (!scan_place(text, &place, error) || !check_place(game, place, error))
    return false;
  g_autofree char *label = scan_label(text);
  if (!*label)
    return fail(error, "a bookmark needs a name");
  g_autofree char *name =
      g_strconcat(label, bookmark_name_is_taken(label) ? " (bookmark)" : "", NULL);
  return game_set_bookmark(game, name, place, error);
}

/* The place comes first so that a reader knows, before the moves, whether it must keep them. */
static bool read_place(Reading *reading, const char **text, GError **error) {
  if (reading->game->place.depth || reading->has_place)
    return fail(error, "a file has one place line, before the first move");
  reading->has_place = true;
  reading->place_line = reader_line(reading->reader);
  reading->keeps_moves = true;
  if (!scan_place(text, &reading->place, error))
    return false;
  if (!at_end(*text))
    return fail(error, "text after the place");
  return true;
}

/* Variations and bookmarks refer to earlier moves, so those must all be in the tree. */
static bool complete_tree(Reading *reading, GError **error) {
  if (!reading->has_place)
    return fail(
        error,
        "variations and bookmarks need a line such as \"place 1 at 0\" before the first move");
  return record_all_waiting(reading, error);
}

static bool read_line(Reading *reading, const char *text, GError **error) {
  /* Nearly every line of a long file. */
  if (*text == '(')
    return read_moves(reading, text, error);
  bool is_read;
  if (scan_word(&text, "place"))
    is_read = read_place(reading, &text, error);
  else if (scan_word(&text, "variation"))
    is_read = complete_tree(reading, error) && read_variation(reading->game, &text, error);
  else if (scan_word(&text, "bookmark"))
    is_read = complete_tree(reading, error) && read_bookmark(reading->game, &text, error);
  else
    return read_moves(reading, text, error);
  return is_read && take_comment(reading, text, false, error);
}

bool record_read(Reader *reader, Game *game, ReadMode mode, GError **error) {
  Reading reading = {.reader = reader, .game = game, .keeps_moves = mode == READ_WHOLE};
  for (const char *line = reader_next(reader); line; line = reader_next(reader)) {
    if (!read_line(&reading, line, error))
      return reader_blame(reader, error);
  }
  if (!reader_check(reader, error))
    return false;
  if (!record_all_waiting(&reading, error))
    return reader_blame(reader, error);
  if (!reading.has_place)
    return true;
  if (!check_place(game, reading.place, error))
    return reader_blame_line(reader, reading.place_line, error);
  game_goto(game, reading.place);
  return true;
}

/* Plays moves on the state alone, and adds them to `played`, up to the first that is refused. */
static bool try_moves(Game *game, const char **text, GArray *played, GError **error) {
  while (!at_end(*text)) {
    const Move *previous = played->len ? &g_array_index(played, Move, played->len - 1) : NULL;
    Move move;
    if (!parse_move(game, text, previous, &move, error))
      return false;
    if (move.span)
      return fail(error, "runs of moves belong in game files");
    if (!game->kind->play(game->state, &move, error))
      return false;
    g_array_append_val(played, move);
  }
  return true;
}

bool record_play_line(Game *game, const char *text, GError **error) {
  g_autoptr(GArray) moves = g_array_new(false, false, sizeof(Move));
  bool are_legal = try_moves(game, &text, moves, error);
  for (guint left = moves->len; left > 0; left--)
    game->kind->unplay(game->state, &g_array_index(moves, Move, left - 1));
  if (!are_legal)
    return false;
  for (guint i = 0; i < moves->len; i++)
    if (!game_play(game, &g_array_index(moves, Move, i), error))
      return false;

  const char *comment = skip_blanks(text);
  if (!*comment || g_strcmp0(game_comment(game), skip_blanks(comment + 1)) == 0)
    return true;
  return game_add_comment(game, comment, true, error);
}
