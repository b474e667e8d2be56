#include "engine/game.h"

static void clear_bookmark(void *bookmark) {
  g_free(((Bookmark *)bookmark)->name);
}

Game *game_new(const GameKind *kind, void *state, const char *name, const char *start) {
  Game *game = g_new(Game, 1);
  *game = (Game){.kind = kind,
                 .state = state,
                 .start = g_ref_string_new(start),
                 .name = g_strdup(name),
                 .tree = tree_new(),
                 .bookmarks = g_array_new(false, false, sizeof(Bookmark))};
  g_array_set_clear_func(game->bookmarks, clear_bookmark);
  return game;
}

void game_free(Game *game) {
  if (!game)
    return;
  game->kind->free(game->state);
  g_ref_string_release(game->start);
  g_free(game->name);
  g_free(game->title);
  g_free(game->path);
  g_free(game->reading);
  tree_unref(game->tree);
  g_array_unref(game->bookmarks);
  g_free(game);
}

int64_t game_length(const Game *game) {
  return tree_branch(game->tree, game->place.branch).length;
}

static Move single_move(const Game *game, Place place) {
  Entry entry = tree_entry(game->tree, place);
  if (!entry.move.span)
    return entry.move;
  return game->kind->runs->move(game->state, &entry.move,
                                entry.move.amount + place.depth - entry.first);
}

Move game_move_at(const Game *game, int64_t depth) {
  return single_move(game, (Place){game->place.branch, depth});
}

bool game_last_move(const Game *game, Move *move) {
  if (game->place.depth)
    *move = game_move_at(game, game->place.depth - 1);
  return game->place.depth;
}

void game_seek(Game *game, int64_t depth) {
  depth = CLAMP(depth, 0, game_length(game));
  if (depth != game->place.depth) {
    game->position_changes++;
    game->record_changes++;
  }
  for (int64_t *now = &game->place.depth; *now != depth;) {
    bool forwards = *now < depth;
    Entry entry = tree_entry(game->tree, (Place){game->place.branch, *now - !forwards});
    int64_t next = CLAMP(depth, entry.first, entry.end), offset = entry.move.amount - entry.first;
    if (entry.move.span)
      game->kind->runs->seek(game->state, &entry.move, *now + offset, next + offset);
    else if (forwards)
      game->kind->play(game->state, &entry.move, NULL);
    else
      game->kind->unplay(game->state, &entry.move);
    *now = next;
  }
}

static void switch_line(Game *game, int branch) {
  game->record_changes += branch != game->place.branch;
  game->place.branch = branch;
}

void game_goto(Game *game, Place place) {
  game_seek(game,
            MIN(game->place.depth, tree_shared(game->tree, game->place.branch, place.branch)));
  switch_line(game, place.branch);
  game_seek(game, place.depth);
}

static bool goes_on_with(const Game *game, Place place, const Move *move) {
  if (place.depth >= tree_branch(game->tree, place.branch).length)
    return false;
  Entry entry = tree_entry(game->tree, place);
  Move next = move->span ? entry.move : single_move(game, place);
  if (next.span) {
    next.amount += place.depth - entry.first;
    next.span = entry.end - place.depth;
  }
  return move_equal(next, *move);
}

/* The branch on which `move` follows `place`, after adding it to the tree if it is new. */
static int branch_with(Game *game, Place place, const Move *move) {
  Tree *tree = game->tree;
  if (place.depth < tree_branch(tree, place.branch).length) {
    if (goes_on_with(game, place, move))
      return place.branch;
    int owner = tree_owner(tree, place);
    for (Place other = {owner, place.depth}; other.branch < tree_branches(tree); other.branch++) {
      Place fork = tree_branch(tree, other.branch).fork;
      bool passes_here =
          other.branch == owner || (fork.branch == owner && fork.depth == place.depth);
      if (passes_here && goes_on_with(game, other, move))
        return other.branch;
    }
    place.branch = tree_fork(tree, place);
  }
  tree_append(tree, place.branch, move);
  game->record_changes++;
  return place.branch;
}

void game_lay(Game *game, Place *end, const Move *move) {
  *end = (Place){branch_with(game, *end, move), end->depth + MAX(move->span, 1)};
  switch_line(game, end->branch);
}

bool game_play(Game *game, const Move *move, GError **error) {
  if (!move_apply(game->kind, game->state, move, error))
    return false;
  game_lay(game, &game->place, move);
  game->position_changes++;
  game->record_changes++;
  return true;
}

bool move_apply(const GameKind *kind, void *state, const Move *move, GError **error) {
  if (!move->span)
    return kind->play(state, move, error);
  if (!kind->runs->check(state, move, error))
    return false;
  kind->runs->seek(state, move, move->amount, move->amount + move->span);
  return true;
}

const Bookmark *game_bookmark(const Game *game, const char *name) {
  for (guint i = 0; i < game->bookmarks->len; i++)
    if (g_str_equal(g_array_index(game->bookmarks, Bookmark, i).name, name))
      return &g_array_index(game->bookmarks, Bookmark, i);
  return NULL;
}

bool game_set_bookmark(Game *game, const char *name, Place place, GError **error) {
  Bookmark *bookmark = (Bookmark *)game_bookmark(game, name);
  if (bookmark)
    bookmark->place = place;
  else if (game->bookmarks->len < GAME_MAX_BOOKMARKS)
    g_array_append_vals(game->bookmarks, &(Bookmark){g_strdup(name), place}, 1);
  else
    return fail(error, "a game has at most %d bookmarks", GAME_MAX_BOOKMARKS);
  game->record_changes++;
  return true;
}
