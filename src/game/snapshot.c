#include "game/snapshot.h"

#include "base/label.h"
#include "game/header.h"

enum { MOVES_AT_A_TIME = 256 /* so that the tree is never locked for long */ };

struct Snapshot {
  const GameKind *kind;
  GString *header, *bookmarks;
  char *opening_comments, *start; /* GRefStrings */
  Place place;
  Tree *tree;
  Branch *branches;
  int branch_count;
  guint comment_count;
};

/* The comments that have not been written yet, in the order of the file. */
typedef struct {
  GArray *all;
  guint next;
} Comments;

static void write_bookmarks(const Game *game, GString *out) {
  for (guint i = 0; i < game->bookmarks->len; i++) {
    Bookmark mark = g_array_index(game->bookmarks, Bookmark, i);
    g_string_append_printf(out, "bookmark %d at %" PRId64 " ", mark.place.branch + 1,
                           mark.place.depth);
    label_write(mark.name, out);
    g_string_append_c(out, '\n');
  }
}

Snapshot *snapshot_take(const Game *game) {
  Snapshot *snapshot = g_new(Snapshot, 1);
  int count = tree_branches(game->tree);
  *snapshot = (Snapshot){.kind = game->kind,
                         .header = g_string_new(""),
                         .bookmarks = g_string_new(""),
                         .opening_comments = g_ref_string_acquire(game->opening_comments),
                         .start = g_ref_string_acquire(game->start),
                         .place = game->place,
                         .tree = tree_ref(game->tree),
                         .branches = g_new(Branch, count),
                         .branch_count = count,
                         .comment_count = tree_comments(game->tree)->len};
  header_write(game, snapshot->header);
  write_bookmarks(game, snapshot->bookmarks);
  for (int branch = 0; branch < count; branch++)
    snapshot->branches[branch] = tree_branch(game->tree, branch);
  return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
  if (!snapshot)
    return;
  g_string_free(snapshot->header, true);
  g_string_free(snapshot->bookmarks, true);
  g_ref_string_release(snapshot->opening_comments);
  g_ref_string_release(snapshot->start);
  tree_unref(snapshot->tree);
  g_free(snapshot->branches);
  g_free(snapshot);
}

Place snapshot_place(const Snapshot *snapshot) {
  return snapshot->place;
}

static int in_file_order(const void *first, const void *second) {
  const Comment *a = first;
  const Comment *b = second;
  if (a->place.branch != b->place.branch)
    return a->place.branch - b->place.branch;
  if (a->place.depth != b->place.depth)
    return a->place.depth < b->place.depth ? -1 : 1;
  return b->on_same_line - a->on_same_line;
}

/* Writes the comments up to `place`. The line before them has been ended. */
static void write_comments(Comments *comments, Place place, GString *out) {
  guint first = comments->next;
  for (; comments->next < comments->all->len; comments->next++) {
    const Comment *comment = &g_array_index(comments->all, Comment, comments->next);
    if (comment->place.branch > place.branch || comment->place.depth > place.depth)
      return;
    bool joins_line_before = comments->next == first && comment->on_same_line;
    if (joins_line_before)
      out->str[out->len - 1] = ' ';
    g_string_append(out, comment->text);
    g_string_append_c(out, '\n');
  }
}

static void write_branch(const Snapshot *snapshot, int number, Comments *comments, GString *out) {
  Branch branch = snapshot->branches[number];
  Place place = {number, branch.fork.depth};
  if (number)
    g_string_append_printf(out, "variation %d from %d at %" PRId64 "\n", number + 1,
                           branch.fork.branch + 1, branch.fork.depth);
  write_comments(comments, place, out);
  Move moves[MOVES_AT_A_TIME];
  for (guint done = 0; done < branch.entries; done += MOVES_AT_A_TIME) {
    guint count = MIN(branch.entries - done, MOVES_AT_A_TIME);
    tree_copy_moves(snapshot->tree, number, done, count, moves);
    for (guint i = 0; i < count; i++) {
      snapshot->kind->format(&moves[i], out);
      place.depth += MAX(moves[i].span, 1);
      g_string_append_c(out, '\n');
      write_comments(comments, place, out);
    }
  }
}

/* Without that line, a file is one list of moves, and the game stands at its end. */
static bool needs_place_line(const Snapshot *snapshot) {
  return snapshot->branch_count > 1 || snapshot->bookmarks->len > 0 ||
         snapshot->place.depth < snapshot->branches[0].length;
}

void snapshot_write(const Snapshot *snapshot, GString *out) {
  g_string_append(out, snapshot->header->str);
  g_string_append(out, snapshot->opening_comments);
  g_string_append(out, snapshot->start);
  if (needs_place_line(snapshot))
    g_string_append_printf(out, "place %d at %" PRId64 "\n", snapshot->place.branch + 1,
                           snapshot->place.depth);
  g_autoptr(GArray) sorted = tree_copy_comments(snapshot->tree, snapshot->comment_count);
  g_array_sort(sorted, in_file_order);
  Comments comments = {.all = sorted};
  for (int branch = 0; branch < snapshot->branch_count; branch++)
    write_branch(snapshot, branch, &comments, out);
  g_string_append(out, snapshot->bookmarks->str);
}
