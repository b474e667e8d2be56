/* Breadth-first search that keeps only the best states of each depth. If it never has to drop one
 * it has tried everything, so the same search both finds lines and proves that there are none. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

typedef struct Breadth Breadth;

typedef struct {
  /* The size of a state after this many jumps. No state may be all zeros. */
  int (*key_words)(void *problem, int depth);
  /* Calls breadth_offer for each state that one more jump gives, or else breadth_win. */
  void (*expand)(void *problem, const uint64_t *key, int depth, Breadth *breadth);
  void *problem;
  const uint64_t *start;
  int most_jumps;
} StateSpace;

typedef enum {
  BREADTH_WON,
  BREADTH_EXHAUSTED,  /* every state was followed to its end */
  BREADTH_TOO_NARROW, /* some state was dropped, or still stood after `most_jumps` */
  BREADTH_STOPPED,    /* for want of time or memory, so a wider search is of no use */
} BreadthResult;

/* Keeps about `width` states of each depth, in at most 400 MiB. A win's CellJumps are added to
 * `jumps`, in the order in which they were offered. */
BreadthResult breadth_search(const StateSpace *space, size_t width, Budget *budget, GArray *jumps);

/* A lower score is better. */
void breadth_offer(Breadth *breadth, const uint64_t *key, CellJump jump, double score);
/* No state that scores more is worth offering. */
double breadth_cutoff(const Breadth *breadth);
void breadth_win(Breadth *breadth, CellJump jump);
