#include "game/tree.h"

#include <pthread.h>
#include <stdio.h>

/* Most moves are two nearby points and nothing else, and take half the room stored as that. */
typedef struct {
  int64_t end;
  int32_t coordinates[4];
  guint whole; /* for any other move, one more than its place in `wholes` */
} Stored;

typedef struct {
  Place fork;
  GArray *stored;
} Limb;

struct Tree {
  GArray *limbs, *wholes;
  GArray *comments;
  GStringChunk *comment_texts;
  int64_t size;
  /* Growth may move the arrays, so it shuts out the reading thread. ThreadSanitizer cannot see a
   * GMutex. */
  pthread_mutex_t growing;
};

static Limb *limb_at(const Tree *tree, int branch) {
  return &g_array_index(tree->limbs, Limb, branch);
}

static int64_t depth_after(const Limb *limb, guint entries) {
  return entries ? g_array_index(limb->stored, Stored, entries - 1).end : limb->fork.depth;
}

static Move move_in(const Tree *tree, const Stored *stored) {
  const int32_t *at = stored->coordinates;
  return stored->whole ? g_array_index(tree->wholes, Move, stored->whole - 1)
                       : (Move){.from = {at[0], at[1]}, .to = {at[2], at[3]}};
}

Tree *tree_new(void) {
  Tree *tree = g_rc_box_new0(Tree);
  tree->limbs = g_array_new(false, false, sizeof(Limb));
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
    g_array_unref(limb_at(tree, branch)->stored);
  g_array_unref(tree->limbs);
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
  return (int)tree->limbs->len;
}

Branch tree_branch(const Tree *tree, int branch) {
  const Limb *limb = limb_at(tree, branch);
  return (Branch){limb->fork, depth_after(limb, limb->stored->len), limb->stored->len};
}

int tree_owner(const Tree *tree, Place place) {
  while (place.branch && limb_at(tree, place.branch)->fork.depth >= place.depth)
    place.branch = limb_at(tree, place.branch)->fork.branch;
  return place.branch;
}

int64_t tree_shared(const Tree *tree, int a, int b) {
  int64_t shared = MIN(tree_branch(tree, a).length, tree_branch(tree, b).length);
  /* A parent has a lower number than its children. */
  while (a != b) {
    int *younger = a > b ? &a : &b;
    Place fork = limb_at(tree, *younger)->fork;
    shared = MIN(shared, fork.depth);
    *younger = fork.branch;
  }
  return shared;
}

Entry tree_entry(const Tree *tree, Place place) {
  int64_t leaves_at = INT64_MAX;
  const Limb *limb = limb_at(tree, place.branch);
  for (; limb->fork.depth > place.depth; limb = limb_at(tree, limb->fork.branch))
    leaves_at = limb->fork.depth;
  /* Without runs, entry i is move i, and the first guess is right. */
  guint low = 0, high = (guint)MIN(place.depth - limb->fork.depth, limb->stored->len - 1);
  if (depth_after(limb, high) <= place.depth)
    low = high;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (depth_after(limb, middle + 1) > place.depth)
      high = middle;
    else
      low = middle + 1;
  }
  const Stored *stored = &g_array_index(limb->stored, Stored, low);
  return (Entry){move_in(tree, stored), depth_after(limb, low), MIN(stored->end, leaves_at)};
}

int tree_fork(Tree *tree, Place place) {
  Limb limb = {{tree_owner(tree, place), place.depth}, g_array_new(false, false, sizeof(Stored))};
  pthread_mutex_lock(&tree->growing);
  g_array_append_val(tree->limbs, limb);
  pthread_mutex_unlock(&tree->growing);
  tree->size += tree_branches(tree) > 1;
  return tree_branches(tree) - 1;
}

void tree_append(Tree *tree, int branch, const Move *move) {
  Stored stored = {
      tree_branch(tree, branch).length + MAX(move->span, 1),
      {(int32_t)move->from.x, (int32_t)move->from.y, (int32_t)move->to.x, (int32_t)move->to.y}};
  pthread_mutex_lock(&tree->growing);
  if (!move_equal(move_in(tree, &stored), *move))
    stored.whole = g_array_append_vals(tree->wholes, move, 1)->len;
  g_array_append_val(limb_at(tree, branch)->stored, stored);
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
    moves[i] = move_in(tree, &g_array_index(limb_at(tree, branch)->stored, Stored, first + i));
  pthread_mutex_unlock(&tree->growing);
}
