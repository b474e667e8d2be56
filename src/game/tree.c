#include "game/tree.h"

#include <pthread.h>
#include <stdio.h>

/* Most moves are two nearby points and nothing else, and take half the room stored as that. */
typedef struct {
  int64_t end; /* the depth after it */
  int32_t from_x, from_y, to_x, to_y;
  guint whole; /* for any other move, one more than its place in `wholes` */
} StoredEntry;

typedef struct {
  Place fork;
  GArray *entries; /* its own StoredEntries */
} StoredBranch;

struct Tree {
  GArray *branches; /* StoredBranches */
  GArray *wholes;   /* Moves */
  GArray *comments;
  GStringChunk *comment_texts;
  int64_t size;
  /* Growth may move the arrays, so it shuts out the reading thread. ThreadSanitizer cannot see a
   * GMutex. */
  pthread_mutex_t growing;
};

static StoredBranch *branch_at(const Tree *tree, int branch) {
  return &g_array_index(tree->branches, StoredBranch, branch);
}

static int64_t depth_after(const StoredBranch *own, guint entries) {
  return entries ? g_array_index(own->entries, StoredEntry, entries - 1).end : own->fork.depth;
}

static Move move_in(const Tree *tree, const StoredEntry *stored) {
  if (stored->whole)
    return g_array_index(tree->wholes, Move, stored->whole - 1);
  return (Move){.from = {stored->from_x, stored->from_y}, .to = {stored->to_x, stored->to_y}};
}

Tree *tree_new(void) {
  Tree *tree = g_rc_box_new0(Tree);
  tree->branches = g_array_new(false, false, sizeof(StoredBranch));
  tree->wholes = g_array_new(false, false, sizeof(Move));
  tree->comments = g_array_new(false, false, sizeof(Comment));
  tree->comment_texts = g_string_chunk_new(BUFSIZ);
  pthread_mutex_init(&tree->growing, NULL);
  tree_fork(tree, (Place){0, 0});
  return tree;
}

Tree *tree_ref(Tree *tree) {
  return g_rc_box_acquire(tree);
}

static void clear(void *data) {
  Tree *tree = data;
  for (int branch = 0; branch < tree_branches(tree); branch++)
    g_array_unref(branch_at(tree, branch)->entries);
  g_array_unref(tree->branches);
  g_array_unref(tree->wholes);
  g_array_unref(tree->comments);
  g_string_chunk_free(tree->comment_texts);
  pthread_mutex_destroy(&tree->growing);
}

void tree_unref(Tree *tree) {
  g_rc_box_release_full(tree, clear);
}

int64_t tree_size(const Tree *tree) {
  return tree->size;
}

int tree_branches(const Tree *tree) {
  return (int)tree->branches->len;
}

Branch tree_branch(const Tree *tree, int branch) {
  const StoredBranch *own = branch_at(tree, branch);
  return (Branch){own->fork, depth_after(own, own->entries->len), own->entries->len};
}

int tree_owner(const Tree *tree, Place place) {
  while (place.branch && branch_at(tree, place.branch)->fork.depth >= place.depth)
    place.branch = branch_at(tree, place.branch)->fork.branch;
  return place.branch;
}

int64_t tree_shared(const Tree *tree, int a, int b) {
  int64_t shared = MIN(tree_branch(tree, a).length, tree_branch(tree, b).length);
  /* A parent has a lower number than its children. */
  while (a != b) {
    int *younger = a > b ? &a : &b;
    Place fork = branch_at(tree, *younger)->fork;
    shared = MIN(shared, fork.depth);
    *younger = fork.branch;
  }
  return shared;
}

/* The index of the branch's own entry that has the move played from `depth`. */
static guint find_entry(const StoredBranch *own, int64_t depth) {
  /* Without runs, entry i is move i, and the first guess is right. */
  guint high = (guint)MIN(depth - own->fork.depth, own->entries->len - 1);
  if (depth_after(own, high) <= depth)
    return high;
  guint low = 0;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (depth_after(own, middle + 1) > depth)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

Entry tree_entry(const Tree *tree, Place place) {
  /* A branch may leave its parent in the middle of a run, which then ends there for it. */
  int64_t leaves_at = INT64_MAX;
  const StoredBranch *owner = branch_at(tree, place.branch);
  while (owner->fork.depth > place.depth) {
    leaves_at = owner->fork.depth;
    owner = branch_at(tree, owner->fork.branch);
  }
  guint index = find_entry(owner, place.depth);
  const StoredEntry *stored = &g_array_index(owner->entries, StoredEntry, index);
  return (Entry){move_in(tree, stored), depth_after(owner, index), MIN(stored->end, leaves_at)};
}

int tree_fork(Tree *tree, Place place) {
  StoredBranch branch = {.fork = {tree_owner(tree, place), place.depth},
                         .entries = g_array_new(false, false, sizeof(StoredEntry))};
  int number = tree_branches(tree);
  pthread_mutex_lock(&tree->growing);
  g_array_append_val(tree->branches, branch);
  pthread_mutex_unlock(&tree->growing);
  bool is_variation = number > 0;
  if (is_variation)
    tree->size++;
  return number;
}

void tree_append(Tree *tree, int branch, const Move *move) {
  StoredEntry stored = {.end = tree_branch(tree, branch).length + MAX(move->span, 1),
                        .from_x = (int32_t)move->from.x,
                        .from_y = (int32_t)move->from.y,
                        .to_x = (int32_t)move->to.x,
                        .to_y = (int32_t)move->to.y};
  bool fits = move_equal(move_in(tree, &stored), *move);
  pthread_mutex_lock(&tree->growing);
  if (!fits) {
    g_array_append_vals(tree->wholes, move, 1);
    stored.whole = tree->wholes->len;
  }
  g_array_append_val(branch_at(tree, branch)->entries, stored);
  pthread_mutex_unlock(&tree->growing);
  tree->size++;
}

void tree_add_comment(Tree *tree, Comment comment) {
  comment.text = g_string_chunk_insert(tree->comment_texts, comment.text);
  pthread_mutex_lock(&tree->growing);
  g_array_append_val(tree->comments, comment);
  pthread_mutex_unlock(&tree->growing);
}

const GArray *tree_comments(const Tree *tree) {
  return tree->comments;
}

GArray *tree_copy_comments(Tree *tree, guint count) {
  GArray *copy = g_array_sized_new(false, false, sizeof(Comment), count);
  pthread_mutex_lock(&tree->growing);
  g_array_append_vals(copy, tree->comments->data, count);
  pthread_mutex_unlock(&tree->growing);
  return copy;
}

void tree_copy_moves(Tree *tree, int branch, guint first, guint count, Move *moves) {
  pthread_mutex_lock(&tree->growing);
  for (guint i = 0; i < count; i++)
    moves[i] =
        move_in(tree, &g_array_index(branch_at(tree, branch)->entries, StoredEntry, first + i));
  pthread_mutex_unlock(&tree->growing);
}
