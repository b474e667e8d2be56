/* Checked jumps on the tiled board against a plain open-addressing set of squares. */
#include "bench/report.h"
#include "pegs/construction.h"

enum { SIDE = 4000, SLOT_BITS = 25, SLOT_MASK = (1 << SLOT_BITS) - 1, BATCH = 3000 };

static uint64_t *slots; /* zero is free */

static uint64_t key_of(Square square) {
  return (uint64_t)(square.x + COORDINATE_LIMIT + 1) << 32 | (uint32_t)square.y;
}

static uint32_t home_of(uint64_t key) {
  return (uint32_t)(key * 0x9e3779b97f4a7c15U >> (64 - SLOT_BITS));
}

static uint32_t slot_of(Square square) {
  uint32_t slot = home_of(key_of(square));
  while (slots[slot] && slots[slot] != key_of(square))
    slot = (slot + 1) & SLOT_MASK;
  return slot;
}

static void remove_square(Square square) {
  uint32_t gap = slot_of(square);
  for (uint32_t next = (gap + 1) & SLOT_MASK; slots[next]; next = (next + 1) & SLOT_MASK)
    if (((next - home_of(slots[next])) & SLOT_MASK) >= ((next - gap) & SLOT_MASK)) {
      slots[gap] = slots[next];
      gap = next;
    }
  slots[gap] = 0;
}

static JumpFault plain_jump(Board *unused, Jump jump) {
  if (!slots[slot_of(jump.from)] || !slots[slot_of(jump_over(jump))] || slots[slot_of(jump.to)])
    return JUMP_NO_PEG;
  slots[slot_of(jump.to)] = key_of(jump.to);
  remove_square(jump.from);
  remove_square(jump_over(jump));
  return JUMP_LEGAL;
}

/* Nanoseconds a jump. Working the jumps out is not timed. */
static double replay(const Line *line, Board *board, JumpFault (*play)(Board *, Jump)) {
  static Jump jumps[BATCH];
  int64_t length = line_length(line), faults = 0;
  double spent = 0;
  for (int64_t first = 0; first < length; first += BATCH) {
    int64_t count = MIN(BATCH, length - first);
    for (int64_t i = 0; i < count; i++)
      jumps[i] = line_jump(line, first + i);
    gint64 begun = g_get_monotonic_time();
    for (int64_t i = 0; i < count; i++)
      faults += play(board, jumps[i]) != JUMP_LEGAL;
    spent += milliseconds_since(begun);
  }
  g_assert(!faults);
  return spent * 1e6 / (double)length;
}

int main(void) {
  g_autoptr(Construction) construction = construction_new((Rect){0, 0, SIDE - 1, SIDE - 1});
  g_autoptr(Board) board = construction_board(construction, 0);
  slots = g_new0(uint64_t, SLOT_MASK + 1);
  for (int i = 0; i < SIDE * SIDE; i++)
    slots[slot_of((Square){i % SIDE, i / SIDE})] = key_of((Square){i % SIDE, i / SIDE});
  double tiled = replay(construction->line, board, board_jump),
         plain = replay(construction->line, NULL, plain_jump);
  report("checked jump at n = 4000, tiles", tiled, "ns", "");
  report("checked jump at n = 4000, set of squares", plain, "ns", "");
  report("ratio", plain / tiled, "times", "at least 20");
  g_free(slots);
}
