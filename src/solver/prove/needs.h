/* The state of a search that takes a win apart from its last jump backwards.
 *
 * Read a win as a family tree, as in pagoda.h, and cut it anywhere below the root. The pegs along
 * the cut are needed, each with the marks that it descends from. A split replaces one of them by
 * the two pegs of the jump that made it:
 *
 *     . . ab   ->   a b .    or    ab o .    or    o ab .    or    b a .
 *
 * The order of the jumps is left open, so a cell may be needed many times. Needs with no label are
 * only counted: what a cell has to spare is its unmarked peg, if any, less those needs. A cell with
 * less than nothing to spare is a lack. A need with a label is at home if that is one mark, and it
 * is on that mark's cell. */
#pragma once

#include "solver/key.h"
#include "solver/prove/pagoda.h"

enum { NEEDS_MAX_CELLS = 1 << 12 /* so that a cell and a mark fit 16 bits of a key */ };

/* A jump, and the labels of its two pegs. */
typedef struct {
  CellJump jump;
  uint16_t jumper, jumped;
} Split;

typedef struct {
  const CellGrid *grid;
  KeyLayout layout;
  int marks;
  int home[PAGODA_MAX_MARKS];
  Need carrier[PAGODA_MAX_MARKS]; /* the need whose label holds each mark */
  int16_t *spare;                 /* by cell */
  int lacking;                    /* pegs, over all the lacks */

  /* A key is the carriers, and then two sets of cells. Both hold a cell that lacks two. */
  uint64_t *key;
  int key_words;
  uint64_t *lacks, *spares; /* within the key */
  int cells_beyond_key;     /* that spare or lack more than it can tell */
} Needs;

/* With no needs yet. The grid must outlast it; the pagoda gives the marks, of which there is at
 * least one. */
void needs_init(Needs *needs, const CellGrid *grid, const Pagoda *pagoda);
void needs_clear(Needs *needs);

/* Asks for one peg with all the marks. Every split must have been taken back. */
void needs_begin(Needs *needs, int finish);
void needs_split(Needs *needs, Split split);
/* `split` must be the last one made. */
void needs_join(Needs *needs, Split split);

/* Whether the need that carries this mark is not at home. Of the marks of one need, only the lowest
 * answers for it. */
static inline bool needs_must_split(const Needs *needs, int mark) {
  Need need = needs->carrier[mark];
  if (need.label == 1 << mark)
    return need.cell != needs->home[mark];
  return __builtin_ctz(need.label) == mark;
}

/* All the Needs, but for those that are at home. */
GArray *needs_list(const Needs *needs);
