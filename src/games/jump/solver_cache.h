/* What the solver has found out, carried along as jumps are played and taken back. */
#pragma once

#include "solver/solve.h"

typedef struct {
  Jump jump;
  Verdict verdict;
} JumpVerdict;

typedef struct {
  /* The plan is a winning line: first `undone` from its end, then `line` from jump `played` on. It
   * holds for the position `strayed` jumps ago. */
  Line *line; /* or NULL */
  int64_t played, strayed;
  GArray *undone;

  /* A loss was proved for the position `since_loss` jumps ago, and so holds now. */
  char *loss; /* the reason, or NULL */
  int64_t since_loss;

  /* Of this very position. */
  bool searched;
  JumpVerdict blamed; /* by `blunder`; all zero if none */
  GArray *marks;      /* JumpVerdicts, for the legal jumps */
  int marking;        /* how many rounds of ever longer searches they have had */
} Knowledge;

Knowledge knowledge_new(void);
void knowledge_clear(Knowledge *knowledge);
void knowledge_forget(Knowledge *knowledge);

void knowledge_after_jump(Knowledge *knowledge, Jump jump);
void knowledge_after_undo(Knowledge *knowledge, Jump jump);
/* `solution` is of the position in hand. */
void knowledge_learn(Knowledge *knowledge, const Solution *solution);

Verdict knowledge_verdict(const Knowledge *knowledge);
/* False unless the verdict is winnable and a jump remains. */
bool knowledge_next_jump(const Knowledge *knowledge, Jump *jump);
