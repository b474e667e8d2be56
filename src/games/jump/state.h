/* The state of the jump game, and how its jumps map onto Moves. */
#pragma once

#include "game/game.h"
#include "games/jump/advice/analysis.h"
#include "games/jump/advice/solver_cache.h"
#include "games/jump/shared_position.h"
#include "games/jump/soldiers/army.h"
#include "games/jump/trial/trial.h"
#include "pegs/construction.h"
#include "pegs/move_count.h"
#include "pegs/survey.h"

/* The construction that the game has followed most lately. */
typedef struct {
  const Construction *construction; /* or NULL */
  int64_t played;                   /* of its jumps */
  int64_t strayed;                  /* other jumps played since */
} Guide;

typedef struct {
  SharedPosition shared;
  Rect lettered;            /* see position_lettered */
  Rect first_block;         /* the pegs at the start, if they are a full block; else empty */
  GPtrArray *constructions; /* every one that the history or the guide has needed */
  Guide guide;
  Survey *survey; /* after jump_refresh, if the board needs one */
  SolverCache cache;
  Analysis *analysis;
  Trial trial;
  Army *army;         /* NULL unless the goal is to reach */
  bool was_consulted; /* the player has had a verdict from the solver in this game */
  bool has_met_goal;
  MoveCount moves; /* of the jumps so far, if none has been taken back */
  /* After jump_refresh, either no jump may be played, as in a game that is won, or `witness` is a
   * legal jump. */
  bool is_stuck;
  Jump witness;
} JumpState;

typedef enum {
  MOVE_JUMP,
  MOVE_CONSTRUCTION, /* a run: `from` is the block's corner and `to` its size */
  MOVE_SWEEP, /* a run: `from` is the anchor, and `to` indexes DIRECTIONS for along and ahead */
} JumpMoveKind;

/* What stands for the infinite board while it is empty. */
static const Rect ROOM_TO_BEGIN_IN = {0, 0, 6, 6};

extern const GameKind JUMP_GAME, EDITOR;

/* Takes the position. */
JumpState *jump_state_new(Position position);
void jump_state_free(void *data);

static inline const Position *jump_position(const JumpState *state) {
  return shared_position_read(&state->shared);
}

static inline Position *jump_position_to_change(JumpState *state) {
  return shared_position_change(&state->shared);
}

static inline Point point_of(Square square) {
  return (Point){square.x, square.y};
}

/* The point must be within COORDINATE_LIMIT, give or take a screen. */
static inline Square square_of(Point point) {
  return (Square){(int32_t)point.x, (int32_t)point.y};
}

static inline Box box_of(Rect rect) {
  return (Box){{rect.left, rect.bottom}, {rect.right, rect.top}};
}

static inline Box box_between(Square a, Square b) {
  return box_of(rect_between(a, b));
}

/* The squares in the scene's window. */
static inline Rect scene_area(const Scene *scene) {
  Box all = box_of(RECT_ALL);
  return rect_between(square_of(box_clamp(all, scene->window.low)),
                      square_of(box_clamp(all, scene->window.high)));
}

static inline Move move_of(Jump jump) {
  return (Move){.kind = MOVE_JUMP, .from = point_of(jump.from), .to = point_of(jump.to)};
}

static inline Jump jump_of(Move move) {
  return (Jump){square_of(move.from), square_of(move.to)};
}

/* Hooks of GameKind. */
bool jump_play(void *data, const Move *move, GError **error);
void jump_unplay(void *data, const Move *move);
void jump_refresh(void *data);

/* Where to look for jumps, in a game that is not stuck: everywhere, or on a large board near the
 * cursor, or else near some jump. */
Rect jump_area_of_interest(const JumpState *state, Square cursor);

/* What is known without searching. */
Verdict jump_verdict(const JumpState *state);

/* Records a verdict that the player asked for, on the position `ahead` jumps along the line. */
void jump_note_verdict(JumpState *state, const Game *game, int64_t ahead, Verdict verdict);

/* The construction of `block`. The first finds only one that the second has made. */
const Construction *jump_known_construction(const JumpState *state, Rect block);
const Construction *jump_need_construction(JumpState *state, Rect block);
/* If the position is a full block, makes its construction the guide. */
void jump_find_guide(JumpState *state);
/* The guide's construction, if the position is one of its own; else NULL. */
const Construction *jump_construction(const JumpState *state);
/* Whether there is such a construction, and it wins. */
bool jump_guide_wins(const JumpState *state);
/* The same construction, if its jumps are also what the current line has next, or had last. */
const Construction *jump_construction_shown(const Game *game);

/* The triple that the guide is about to remove or is removing. */
typedef struct {
  Sweep sweep;  /* of one triple */
  int64_t done; /* of its three jumps */
} Triple;

/* False where the construction plays jumps that are not a triple, and at its end. */
bool guide_triple(const Guide *guide, Triple *triple);
const Stage *guide_stage(const Guide *guide);
bool guide_is_finished(const Guide *guide);
