#include "engine/record.h"

#include "base/text.h"

typedef struct {
  Game *game;
  bool keeps_moves, has_place;
  Place place;
  int64_t place_line, entries;
} Reading;

static bool parse_move(const Game *game, const char **text, const Move *previous, Move *move,
                       GError **error) {
  const char *start = *text;
  *move = (Move){0};
  if (game->kind->parse(game->state, text, previous, move, error))
    return true;
  g_autofree char *excerpt = text_excerpt(start);
  if (error && !*error)
    error_set(error, ERROR_INVALID, "\"%s\" is not a move; a move looks like %s", excerpt,
              game->kind->move_help);
  return false;
}

static bool read_moves(Reading *reading, const char *text, GError **error) {
  Game *game = reading->game;
  Move moves[2];
  for (int64_t count = 0; !at_end(text); count++) {
    Move *move = &moves[count % 2];
    if (!parse_move(game, &text, count ? &moves[(count - 1) % 2] : NULL, move, error))
      return false;
    if (reading->keeps_moves && ++reading->entries > RECORD_MAX_ENTRIES)
      return fail(error, "the game is over the limit of %d listed moves", RECORD_MAX_ENTRIES);
    if (reading->keeps_moves ? !game_play(game, move, error)
                             : !move_apply(game->kind, game->state, move, error))
      return false;
    if (!reading->keeps_moves)
      game->place.depth += MAX(move->span, 1);
  }
  return true;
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
  return (place.branch < tree_branches(game->tree) &&
          place.depth <= tree_branch(game->tree, place.branch).length) ||
         fail(error, "the file has no line %d with %" PRId64 " moves", place.branch + 1,
              place.depth);
}

static bool read_variation(Game *game, const char *text, GError **error) {
  int64_t number, expected = tree_branches(game->tree) + 1;
  Place fork;
  if (!scan_integer(&text, &number) || number != expected || !scan_word(&text, "from"))
    return fail(error, "expected \"variation %" PRId64 " from LINE at MOVES\"", expected);
  if (!scan_place(&text, &fork, error) || !check_place(game, fork, error))
    return false;
  game_goto(game, (Place){tree_fork(game->tree, fork), fork.depth});
  return at_end(text) || fail(error, "the moves of a variation start on the next line");
}

static bool read_bookmark(Game *game, const char *text, GError **error) {
  Place place;
  if (!scan_place(&text, &place, error) || !check_place(game, place, error))
    return false;
  g_autofree char *rest = scan_rest(text), *name = text_label(rest);
  return *name ? game_set_bookmark(game, name, place, error)
               : fail(error, "a bookmark needs a name");
}

/* The place comes first so that a reader knows, before the moves, whether it must keep them. */
static bool read_line(Reading *reading, const char *text, GError **error) {
  Game *game = reading->game;
  if (*text == '(')
    return read_moves(reading, text, error);
  if (scan_word(&text, "place")) {
    if (game->place.depth || reading->has_place)
      return fail(error, "a file has one place line, before the first move");
    reading->keeps_moves = reading->has_place = true;
    return scan_place(&text, &reading->place, error) &&
           (at_end(text) || fail(error, "text after the place"));
  }
  bool is_variation = scan_word(&text, "variation");
  if (!is_variation && !scan_word(&text, "bookmark"))
    return read_moves(reading, text, error);
  if (!reading->has_place)
    return fail(
        error,
        "variations and bookmarks need a line such as \"place 1 at 0\" before the first move");
  return is_variation ? read_variation(game, text, error) : read_bookmark(game, text, error);
}

bool record_read(Reader *reader, Game *game, ReadMode mode, GError **error) {
  Reading reading = {.game = game, .keeps_moves = mode == READ_WHOLE};
  for (const char *line; (line = reader_next(reader));) {
    if (!reading.has_place)
      reading.place_line = reader_line(reader);
    if (!read_line(&reading, line, error))
      return reader_blame(reader, error);
  }
  if (!reader_check(reader, error))
    return false;
  if (reading.has_place && !check_place(game, reading.place, error))
    return reader_blame_line(reader, reading.place_line, error);
  if (reading.has_place)
    game_goto(game, reading.place);
  return true;
}

bool record_play_line(Game *game, const char *text, GError **error) {
  g_autoptr(GArray) moves = g_array_new(false, false, sizeof(Move));
  bool legal = true;
  for (Move move; legal && !at_end(text);) {
    const Move *previous = moves->len ? &g_array_index(moves, Move, moves->len - 1) : NULL;
    legal = parse_move(game, &text, previous, &move, error) &&
            (!move.span || fail(error, "runs of moves belong in game files")) &&
            game->kind->play(game->state, &move, error);
    if (legal)
      g_array_append_val(moves, move);
  }
  for (guint i = moves->len; i-- > 0;)
    game->kind->unplay(game->state, &g_array_index(moves, Move, i));
  for (guint i = 0; legal && i < moves->len; i++)
    game_play(game, &g_array_index(moves, Move, i), NULL);
  return legal;
}

struct Snapshot {
  const GameKind *kind;
  GString *head, *tail; /* the lines before the start, and after the moves */
  char *comment, *start;
  Place place;
  Tree *tree;
  Branch *branches;
  int branch_count;
};

static void write_head(const Game *game, GString *out) {
  g_string_append(out, "lastpeg 1\n");
  if (game->title)
    g_string_append_printf(out, "title %s\n", game->title);
}

void record_write_start(const Game *game, GString *out) {
  write_head(game, out);
  g_string_append(out, game->start);
}

Snapshot *snapshot_take(const Game *game, const char *comment) {
  Snapshot *snapshot = g_new(Snapshot, 1);
  int count = tree_branches(game->tree);
  *snapshot = (Snapshot){.kind = game->kind,
                         .head = g_string_new(""),
                         .tail = g_string_new(""),
                         .comment = g_strdup(comment),
                         .start = g_ref_string_acquire(game->start),
                         .place = game->place,
                         .tree = tree_ref(game->tree),
                         .branches = g_new(Branch, count),
                         .branch_count = count};
  if (comment)
    g_string_append_printf(snapshot->head, "; %s\n", comment);
  write_head(game, snapshot->head);
  for (int branch = 0; branch < count; branch++)
    snapshot->branches[branch] = tree_branch(game->tree, branch);
  for (guint i = 0; i < game->bookmarks->len; i++) {
    Bookmark mark = g_array_index(game->bookmarks, Bookmark, i);
    g_string_append_printf(snapshot->tail, "bookmark %d at %" PRId64 " %s\n", mark.place.branch + 1,
                           mark.place.depth, mark.name);
  }
  return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
  g_string_free(snapshot->head, true);
  g_string_free(snapshot->tail, true);
  g_ref_string_release(snapshot->start);
  tree_unref(snapshot->tree);
  g_free(snapshot->comment);
  g_free(snapshot->branches);
  g_free(snapshot);
}

const char *snapshot_comment(const Snapshot *snapshot) {
  return snapshot->comment;
}

static void write_moves(const Snapshot *snapshot, int branch, GString *out) {
  Move moves[256];
  for (guint done = 0, total = snapshot->branches[branch].entries, count; done < total;
       done += count) {
    count = MIN(total - done, G_N_ELEMENTS(moves));
    tree_copy_moves(snapshot->tree, branch, done, count, moves);
    for (guint i = 0; i < count; i++) {
      snapshot->kind->format(&moves[i], out);
      g_string_append_c(out, '\n');
    }
  }
}

GString *snapshot_text(const Snapshot *snapshot) {
  GString *out = g_string_append(g_string_new(snapshot->head->str), snapshot->start);
  if (snapshot->branch_count > 1 || snapshot->tail->len ||
      snapshot->place.depth < snapshot->branches[0].length)
    g_string_append_printf(out, "place %d at %" PRId64 "\n", snapshot->place.branch + 1,
                           snapshot->place.depth);
  for (int branch = 0; branch < snapshot->branch_count; branch++) {
    Place fork = snapshot->branches[branch].fork;
    if (branch)
      g_string_append_printf(out, "variation %d from %d at %" PRId64 "\n", branch + 1,
                             fork.branch + 1, fork.depth);
    write_moves(snapshot, branch, out);
  }
  return g_string_append(out, snapshot->tail->str);
}
