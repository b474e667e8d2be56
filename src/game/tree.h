/* Every move ever played in a game, as a tree of branches. A branch shares its parent's first moves
 * and goes on with its own. The tree only grows, so a branch and a depth name a position for good,
 * and another thread can write out what was there at some moment.
 *
 *   depth      0   1   2   3   4
 *   branch 0   *---*---*---*          length 3
 *   branch 1        \--*---*---*      fork {0, 1}, length 4
 *   branch 2                \--*      fork {1, 3}, length 4
 */
#pragma once

#include "game/kind.h"

typedef struct Tree Tree;

typedef struct {
  int branch;
  int64_t depth; /* moves from the start */
} Place;

typedef struct {
  Place fork;     /* where it leaves its parent; {0, 0} for branch 0 */
  int64_t length; /* counted from the start of the game */
  guint entries;  /* its own moves and runs */
} Branch;

/* A move or run with the depths before and after it. */
typedef struct {
  Move move;
  int64_t first, end;
} Entry;

/* What a person wrote after the move that led to `place`. */
typedef struct {
  Place place;
  const char *text;  /* from its `;` on; lasts as long as the tree */
  bool on_same_line; /* as the move */
} Comment;

/* References are counted in one thread only. */
Tree *tree_new(void);
Tree *tree_ref(Tree *tree);
void tree_unref(Tree *tree);

/* How many variations, moves and runs it holds. */
int64_t tree_size(const Tree *tree);
int tree_branches(const Tree *tree);
Branch tree_branch(const Tree *tree, int branch);
/* The branch that holds the move which led to `place`; 0 at the start. */
int tree_owner(const Tree *tree, Place place);
/* How many moves two branches share. */
int64_t tree_shared(const Tree *tree, int a, int b);
/* The entry with the move played from `place`, which must be before the end of its branch. */
Entry tree_entry(const Tree *tree, Place place);

/* The lines that go on from one position, oldest first. It is a fork if there are several. Finding
 * one takes time in the logarithm of the number of branches. */
typedef struct {
  Place place;        /* named by its owner */
  int lines;          /* how many */
  bool owner_goes_on; /* and so is the first of them */
  int first_child;    /* for this module alone */
} Fork;

/* It holds until the tree grows. */
Fork tree_fork_at(const Tree *tree, Place place);
/* The branch that holds the first move of line `index`. */
int tree_fork_line(const Tree *tree, Fork fork, int index);
/* Which of them `branch` takes, or -1 if it ends there. It must pass through the fork. */
int tree_fork_line_taken(const Tree *tree, Fork fork, int branch);
/* The fork that a player at `place` has in mind: the one that the last move left, or else `place`
 * itself, or else the latest before. False if there is none of these. */
bool tree_nearest_fork(const Tree *tree, Place place, Fork *fork);

/* Starts an empty branch and returns its number. */
int tree_fork(Tree *tree, Place place);
/* Adds a move or a run to the end of the branch. */
void tree_append(Tree *tree, int branch, const Move *move);

/* Copies the text. */
void tree_add_comment(Tree *tree, Comment comment);
/* The Comments, in the order added. */
const GArray *tree_comments(const Tree *tree);

/* The only calls that another thread may make. They copy some of a branch's own entries, and the
 * first `count` Comments. */
void tree_copy_moves(Tree *tree, int branch, guint first, guint count, Move *moves);
GArray *tree_copy_comments(Tree *tree, guint count);
