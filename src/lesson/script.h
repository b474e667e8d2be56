/* A lesson as it is written: see "Lessons" in lastpeg-files(5). */
#pragma once

#include "game/context.h"
#include "lesson/mistakes.h"
#include "system/reader.h"

enum { SCRIPT_MAX_LINES = 10000, SCRIPT_MAX_BYTES = 1 << 20, SCRIPT_MAX_MINUTES = 99 };

typedef enum {
  /* These set the board up. */
  CUE_COMMAND,
  CUE_BOARD, /* its text is a game file */
  /* These are words, with facts to fill in. */
  CUE_TEXT, /* empty for a blank line */
  CUE_ASK,
  CUE_DONE,
  CUE_HINT,
  CUE_PREDICT,
  CUE_NOTE,
  CUE_EXPECT,
  CUE_MISTAKE,
  /* These name squares, which only the game can read. */
  CUE_OUTLINE,
  CUE_ARROW,
  CUE_LABEL,
  CUE_FRAME,

  CUE_TASK,
} CueKind;

/* One line of a step. */
typedef struct {
  CueKind kind;
  char *text;
  int64_t line;
} Cue;

/* How the line ahead is played, a key at a time. */
typedef struct {
  int stride;      /* moves to a key; 0 if it is not */
  int64_t presses; /* 0 for as many as the line allows */
  int64_t line;
} Pace;

typedef struct {
  char *title;
  GArray *cues;
  int64_t line;   /* where it begins */
  bool is_reveal; /* it goes on under the title of the step before */
  bool is_slide;
  Exhibits shown;
  Pace pace;
  int minutes; /* 0 if not given */
} Step;

/* A question to take home. */
typedef struct {
  char *question;
  char *answer; /* or NULL */
  char *start;  /* of a board to print beside it, or NULL */
  int64_t line; /* of that */
} Exercise;

typedef enum { SHEET_MAT, SHEET_PARITY, SHEET_TRIPLES, SHEET_FRONT, SHEET_WEIGHTS } SheetKind;

/* A page for each pupil. */
typedef struct {
  SheetKind kind;
  char *start; /* NULL unless it is of parity or triples */
  int64_t line;
} Sheet;

typedef struct {
  char *title;
  GArray *steps; /* at least one */
  GArray *exercises, *sheets;
} Script;

/* A faulty line is left out, and added to `mistakes`. NULL if the file cannot be read, is too long
 * or has no steps. */
Script *script_read(Reader *reader, Mistakes *mistakes, GError **error);
void script_free(Script *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Script, script_free)

static inline const Step *script_step(const Script *script, guint index) {
  return &g_array_index(script->steps, Step, index);
}

static inline const Cue *step_cue(const Step *step, guint index) {
  return &g_array_index(step->cues, Cue, index);
}

static inline bool cue_sets_board_up(const Cue *cue) {
  return cue->kind == CUE_COMMAND || cue->kind == CUE_BOARD;
}

bool step_has(const Step *step, CueKind kind);
/* Whether the next step is its `@reveal`. */
bool script_reveals_after(const Script *script, guint index);
/* Whether the step asks something that the screen must not answer. A mere task does not. */
bool script_has_open_question(const Script *script, guint index);
