/* What the solver has found out, carried along as jumps are played and taken back. */
#pragma once

#include "solver/solve.h"

typedef struct {
  Jump jump;
  Verdict verdict;
} JumpVerdict;

/* Whether the last peg can be left on a square. */
typedef struct {
  Square square;
  Verdict verdict;
  int rounds; /* of ever longer searches that it has had */
} Finish;

typedef struct {
  /* The plan is a winning line: first `undone` from its end, then `line` from jump `played` on. It
   * holds for the position `strayed` jumps ago. */
  Line *line; /* or NULL */
  int64_t played, strayed;
  GArray *undone;
  bool is_short; /* it was chosen for its few moves */

  /* A loss was proved for the position `since_loss` jumps ago, and so holds now. */
  bool is_lost;
  int64_t since_loss;

  /* The Finishes that have been searched for. Those out of reach stay so after a jump, and those
   * within reach stay so after an undo. */
  GArray *finishes;

  /* Of this very position. */
  bool was_searched;
  int nudges;               /* that the player has had */
  Verdict foretold;         /* by the mark on the jump that led here */
  JumpVerdict blamed;       /* by `blunder`; all zero if none */
  SolverNotes notes;        /* of a search that ended unknown */
  SolverNotes blamed_notes; /* the same, for the position after the blamed jump */
  GArray *marks;            /* JumpVerdicts, for the legal jumps */
  int marking_rounds;       /* of ever longer searches that they have had */
} SolverCache;

SolverCache solver_cache_new(void);
void solver_cache_clear(SolverCache *cache);
void solver_cache_forget(SolverCache *cache);

void solver_cache_after_jump(SolverCache *cache, Jump jump);
void solver_cache_after_undo(SolverCache *cache, Jump jump);
/* `solution` is of the position in hand. */
void solver_cache_learn(SolverCache *cache, const Solution *solution);

/* For a search of the position in hand, which gives them back when it is over. */
SolverNotes solver_cache_lend_notes(SolverCache *cache);
void solver_cache_keep_notes(SolverCache *cache, SolverNotes notes);

/* Undecided and with no rounds, unless it has been searched for. */
Finish solver_cache_finish(const SolverCache *cache, Square square);
void solver_cache_learn_finish(SolverCache *cache, Finish finish);

Verdict solver_cache_verdict(const SolverCache *cache);
/* Whether it holds a win from here that was chosen for its few moves. */
bool solver_cache_has_short_win(const SolverCache *cache);
/* False unless the verdict is winnable and a jump remains. */
bool solver_cache_next_jump(const SolverCache *cache, Jump *jump);
