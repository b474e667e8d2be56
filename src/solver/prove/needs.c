#include "solver/prove/needs.h"

enum {
  MARK_BITS = 4,
  CARRIER_BITS = 16,
  CARRIERS_IN_WORD = 64 / CARRIER_BITS,
  MOST_LACKED_IN_KEY = 2,
};

static inline bool is_beyond_key(int spare) {
  return spare > 1 || spare < -MOST_LACKED_IN_KEY;
}

static inline void set_bit(uint64_t *set, unsigned bit, bool value) {
  set[bit / 64] ^= (uint64_t)(key_has(set, bit) != value) << bit % 64;
}

static inline void change_spare(Needs *needs, int cell, int change) {
  int before = needs->spare[cell];
  int after = before + change;
  needs->spare[cell] = (int16_t)after;
  needs->lacking += MAX(-after, 0) - MAX(-before, 0);
  needs->cells_beyond_key += is_beyond_key(after) - is_beyond_key(before);
  set_bit(needs->lacks, needs->layout.bit_of[cell], after < 0);
  set_bit(needs->spares, needs->layout.bit_of[cell], after > 0 || after < -1);
}

/* Two needs may share a cell, so the key also names the lowest mark of each carrier. */
static inline void carry(Needs *needs, Need need) {
  for (unsigned marks = need.label; marks; marks &= marks - 1) {
    int mark = __builtin_ctz(marks);
    needs->carrier[mark] = need;
    uint64_t name = (uint64_t)need.cell << MARK_BITS | (uint64_t)__builtin_ctz(need.label);
    int shift = mark % CARRIERS_IN_WORD * CARRIER_BITS;
    uint64_t *word = &needs->key[mark / CARRIERS_IN_WORD];
    *word = (*word & ~((uint64_t)UINT16_MAX << shift)) | name << shift;
  }
}

void needs_init(Needs *needs, const CellGrid *grid, const Pagoda *pagoda) {
  g_assert(pagoda->marks >= 1);
  g_assert(grid->cells <= NEEDS_MAX_CELLS);
  *needs = (Needs){grid, key_layout_of(grid), pagoda->marks, .spare = g_new0(int16_t, grid->cells)};
  int carrier_words = (pagoda->marks + CARRIERS_IN_WORD - 1) / CARRIERS_IN_WORD;
  needs->key_words = carrier_words + 2 * needs->layout.words;
  needs->key = g_new0(uint64_t, needs->key_words);
  needs->lacks = needs->key + carrier_words;
  needs->spares = needs->lacks + needs->layout.words;
  for (int cell = 0; cell < grid->cells; cell++)
    if (grid->peg[cell])
      change_spare(needs, cell, 1);
  for (int mark = 0; mark < pagoda->marks; mark++) {
    needs->home[mark] = pagoda->marked[mark];
    change_spare(needs, pagoda->marked[mark], -1);
  }
}

void needs_clear(Needs *needs) {
  key_layout_clear(&needs->layout);
  g_clear_pointer(&needs->spare, g_free);
  g_clear_pointer(&needs->key, g_free);
}

void needs_begin(Needs *needs, int finish) {
  carry(needs, (Need){(uint16_t)((1 << needs->marks) - 1), (uint16_t)finish});
}

static inline void add_need(Needs *needs, int label, int cell) {
  if (label)
    carry(needs, (Need){(uint16_t)label, (uint16_t)cell});
  else
    change_spare(needs, cell, -1);
}

/* One with a label goes when its marks get another carrier. */
static inline void drop_need(Needs *needs, int label, int cell) {
  if (!label)
    change_spare(needs, cell, 1);
}

void needs_split(Needs *needs, Split split) {
  int from = split.jump.from;
  int step = needs->grid->step[split.jump.way];
  drop_need(needs, split.jumper | split.jumped, from + 2 * step);
  add_need(needs, split.jumper, from);
  add_need(needs, split.jumped, from + step);
}

void needs_join(Needs *needs, Split split) {
  int from = split.jump.from;
  int step = needs->grid->step[split.jump.way];
  drop_need(needs, split.jumper, from);
  drop_need(needs, split.jumped, from + step);
  add_need(needs, split.jumper | split.jumped, from + 2 * step);
}

GArray *needs_list(const Needs *needs) {
  GArray *list = g_array_new(false, false, sizeof(Need));
  const CellGrid *grid = needs->grid;
  g_autofree uint8_t *unmarked = g_memdup2(grid->peg, grid->cells);
  for (int mark = 0; mark < needs->marks; mark++) {
    unmarked[needs->home[mark]] = false;
    if (needs_must_split(needs, mark))
      g_array_append_val(list, needs->carrier[mark]);
  }
  for (int cell = 0; cell < grid->cells; cell++)
    for (int count = unmarked[cell] - needs->spare[cell]; count > 0; count--) {
      Need need = {.cell = (uint16_t)cell};
      g_array_append_val(list, need);
    }
  return list;
}
