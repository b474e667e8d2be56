#include "solver/solution.h"

#include "system/memory.h"

void solution_clear(Solution *solution) {
  g_clear_pointer(&solution->reason, g_free);
  g_clear_pointer(&solution->line, g_array_unref);
}

const char *verdict_name(Verdict verdict) {
  static const char *const names[] = {
      [VERDICT_UNKNOWN] = "unknown", [VERDICT_WINNABLE] = "winnable", [VERDICT_LOST] = "lost"};
  return names[verdict];
}

bool has_room_for_copies(const Position *position, int copies) {
  enum { BYTES_PER_TILE = 320 /* with its index, in a board that has just doubled */ };
  size_t tiles = board_size(position->pegs).tiles;
  if (position->squares)
    tiles += board_size(position->squares).tiles;
  return memory_has_room(copies * tiles * BYTES_PER_TILE);
}

bool replays_to_win(const Position *position, const Line *line) {
  g_auto(Position) replay = position_copy(position);
  return line_play(line, &replay, NULL) && position_is_won(&replay);
}

bool confirm_win(const Position *position, const Line *line) {
  if (replays_to_win(position, line))
    return true;
  g_critical("a search returned a line that does not win");
  return false;
}
