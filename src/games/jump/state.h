/* The state of the jump game, and how its moves map onto the engine's. */
#pragma once

#include "game/game.h"
#include "games/jump/shared_position.h"
#include "games/jump/solver_cache.h"
#include "pegs/construction.h"

/* A construction that the game has followed at some point. */
typedef struct {
  Construction *construction; /* or NULL */
  int64_t played;             /* of its jumps */
  int64_t strayed;            /* other jumps played since */
} Guide;

typedef struct {
  Position position;
  Loan *loan;    /* of the position, or NULL */
  Rect lettered; /* see position_lettered */
  Guide guide;
  Construction *spare; /* of a run elsewhere in the history, kept while its jumps are looked up */
  Knowledge knowledge;
  Jump witness; /* a jump that was legal when last asked, which saves looking for one */
  bool known_stuck;
  bool choosing_triple; /* what is held is the end of a triple, not a peg about to jump */
  GPtrArray *undo;      /* for the editor: the runs of pegs that each change replaced */
} JumpState;

typedef enum {
  MOVE_JUMP,
  MOVE_CONSTRUCTION, /* a run: `from` is the block's corner and `to` its size */
  MOVE_SWEEP, /* a run: `from` is the anchor, and `to` indexes DIRECTIONS for along and ahead */
} JumpMoveKind;

extern const GameKind JUMP_GAME, EDITOR;

/* Both take the position. The second makes the state of an EDITOR. */
JumpState *jump_state_new(Position position);
void *editor_state_new(Position position);
const Position *jump_position(const JumpState *state);
/* The only way to a position that may be changed. */
Position *jump_position_to_change(JumpState *state);
void jump_state_free(void *data);

static inline Point point_of(Square square) {
  return (Point){square.x, square.y};
}

/* The point must be within COORDINATE_LIMIT, give or take a screen. */
static inline Square square_of(Point point) {
  return (Square){(int32_t)point.x, (int32_t)point.y};
}

static inline Move move_of(Jump jump) {
  return (Move){.kind = MOVE_JUMP, .from = point_of(jump.from), .to = point_of(jump.to)};
}

static inline Jump jump_of(Move move) {
  return (Jump){square_of(move.from), square_of(move.to)};
}

/* Runs from jump `first` to the end. */
Move construction_run(const Construction *construction, int64_t first);
Move leg_move(const Leg *leg, int64_t first);

bool jump_parse(const void *data, const char **text, const Move *previous, Move *move,
                GError **error);
void jump_move_format(const Move *move, GString *out);
bool jump_play(void *data, const Move *move, GError **error);
void jump_unplay(void *data, const Move *move);
extern const RunHooks JUMP_RUNS;

bool jump_is_stuck(JumpState *state);
/* The construction, if the position is one of its own; else NULL. */
const Construction *jump_construction(const JumpState *state);
/* The same, if its jumps are also what the current line has next, or had last. */
const Construction *jump_construction_shown(const Game *game);
/* If the position is a full block, makes its construction the guide. */
void jump_find_guide(JumpState *state);

bool jump_parse_point(const void *data, const char **text, Point *point, GError **error);
Box jump_cursor_range(const void *data);
/* Where the cursor begins: on a peg that can jump, if there is one. */
Square jump_first_square(JumpState *state);
