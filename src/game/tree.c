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
  /* The numbers of the variations that have a move, by parent, then depth, then number. */
  GSequence *children;
  GArray *wholes; /* Moves */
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
  tree->children = g_sequence_new(NULL);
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
  g_sequence_free(tree->children);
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

/* A spot in the order of `children`. In a comparison, NULL stands for it. */
typedef struct {
  const Tree *tree;
  Place fork;
  int branch;
} ChildKey;

static ChildKey key_of_child(gconstpointer child, const ChildKey *sought) {
  int branch = GPOINTER_TO_INT(child);
  return child ? (ChildKey){sought->tree, branch_at(sought->tree, branch)->fork, branch} : *sought;
}

static int compare_children(gconstpointer first, gconstpointer second, void *sought) {
  ChildKey a = key_of_child(first, sought), b = key_of_child(second, sought);
  if (a.fork.branch != b.fork.branch)
    return a.fork.branch - b.fork.branch;
  if (a.fork.depth != b.fork.depth)
    return a.fork.depth < b.fork.depth ? -1 : 1;
  return a.branch - b.branch;
}

static GSequenceIter *child_after(const Tree *tree, Place fork, int branch) {
  return g_sequence_search(tree->children, NULL, compare_children, &(ChildKey){tree, fork, branch});
}

static int children_up_to(const Tree *tree, Place fork, int branch) {
  return g_sequence_iter_get_position(child_after(tree, fork, branch));
}

static int child_at(const Tree *tree, int position) {
  return GPOINTER_TO_INT(g_sequence_get(g_sequence_get_iter_at_pos(tree->children, position)));
}

Fork tree_fork_at(const Tree *tree, Place place) {
  place.branch = tree_owner(tree, place);
  Fork fork = {place, .owner_goes_on = place.depth < tree_branch(tree, place.branch).length,
               .first_child = children_up_to(tree, place, 0)};
  fork.lines = fork.owner_goes_on + children_up_to(tree, place, INT_MAX) - fork.first_child;
  return fork;
}

int tree_fork_line(const Tree *tree, Fork fork, int index) {
  if (fork.owner_goes_on && index == 0)
    return fork.place.branch;
  return child_at(tree, fork.first_child + index - fork.owner_goes_on);
}

int tree_fork_line_taken(const Tree *tree, Fork fork, int branch) {
  if (tree_branch(tree, branch).length == fork.place.depth)
    return -1;
  int next_owner = tree_owner(tree, (Place){branch, fork.place.depth + 1});
  if (next_owner == fork.place.branch)
    return 0;
  return fork.owner_goes_on + children_up_to(tree, fork.place, next_owner - 1) - fork.first_child;
}

/* Where a variation last left the line, or else where the line left its parent. */
static Place last_parting_before(const Tree *tree, Place place) {
  place.branch = tree_owner(tree, place);
  int earlier = children_up_to(tree, place, 0);
  if (earlier) {
    Place parting = branch_at(tree, child_at(tree, earlier - 1))->fork;
    if (parting.branch == place.branch)
      return parting;
  }
  return branch_at(tree, place.branch)->fork;
}

static bool find_fork_before(const Tree *tree, Place place, Fork *fork) {
  while (place.depth) {
    place = last_parting_before(tree, place);
    *fork = tree_fork_at(tree, place);
    if (fork->lines > 1)
      return true;
  }
  return false;
}

bool tree_nearest_fork(const Tree *tree, Place place, Fork *fork) {
  bool has_earlier = find_fork_before(tree, place, fork);
  if (has_earlier && fork->place.depth == place.depth - 1)
    return true;
  Fork here = tree_fork_at(tree, place);
  if (here.lines < 2)
    return has_earlier;
  *fork = here;
  return true;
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
  const StoredBranch *own = branch_at(tree, branch);
  if (branch && own->entries->len == 1)
    g_sequence_insert_before(child_after(tree, own->fork, branch), GINT_TO_POINTER(branch));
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
