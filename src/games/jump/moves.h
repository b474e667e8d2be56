/* Jumps and runs of jumps: as text, and as steps through the history. */
#pragma once

#include "games/jump/state.h"

/* Both run from jump `first` to the end. */
Move construction_run(const Construction *construction, int64_t first);
Move leg_move(const Leg *leg, int64_t first);

/* Hooks of GameKind. */
bool jump_parse(const void *data, const char **text, const Move *previous, Move *move,
                GError **error);
void jump_move_format(const Move *move, GString *out);
extern const RunHooks JUMP_RUNS;

/* Reads (X,Y), or a square such as d4 if `lettered` is not empty. */
bool scan_point_or_square(const char **text, Rect lettered, Point *point, GError **error);

/* See move_count.h. It takes time in proportion to the line so far. */
MoveCount jump_move_count(const Game *game);
