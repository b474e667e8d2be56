/* How a Study shares its time between its tasks. Nothing here can change a verdict, only how soon
 * it is reached. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  TASK_WHOLE_BEAM,
  TASK_FORWARD,
  TASK_CORRIDOR,
  TASK_BACKWARD,
  TASK_OTHER_BACKWARD,
  TASK_FINISH_BEAM, /* there is one for each finish */
} TaskKind;

/* How a finish looks so far. */
typedef struct {
  double pegs_to_spare; /* the least that a backward prover has said */
  double pegs_left;     /* by its beams, with the latest counting most */
} Prospect;

void prospect_note_beam(Prospect *prospect, int pegs_left);
/* How likely its beam is to win, against other finishes. Above 0. */
double prospect_promise(Prospect prospect);

typedef struct {
  bool is_bounded;
  gint64 spent;         /* by all the tasks */
  double pegs_to_spare; /* at the best finish; 0 until a backward prover has said */
} Outlook;

/* The task that is due first has the next turn. `spent` is the time that it has had, and `part` its
 * part of what goes to its kind. */
double time_due(Outlook outlook, TaskKind kind, gint64 spent, double part);

/* For the backward provers. */
int marks_for(int pegs, bool is_bounded);
