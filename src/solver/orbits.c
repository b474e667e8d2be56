#include "solver/orbits.h"

#include "pegs/board_queries.h"
#include "system/memory.h"

#include <string.h>

typedef struct {
  bool mirror_x;
  bool mirror_y;
  bool exchange; /* x and y, after mirroring */
} Symmetry;

static const Symmetry SYMMETRIES[MAX_SYMMETRIES] = {
    {false, false, false}, {true, false, false}, {false, true, false}, {true, true, false},
    {false, false, true},  {true, false, true},  {false, true, true},  {true, true, true},
};

static Square image_of_square(Square square, Rect bounds, Symmetry symmetry) {
  int32_t x = symmetry.mirror_x ? bounds.right - square.x : square.x - bounds.left;
  int32_t y = symmetry.mirror_y ? bounds.top - square.y : square.y - bounds.bottom;
  if (symmetry.exchange)
    return (Square){bounds.left + y, bounds.bottom + x};
  return (Square){bounds.left + x, bounds.bottom + y};
}

/* The image of each bit, or NULL if the symmetry does not keep the game as it is. */
static uint16_t *map_bits(const Orbits *orbits, const CellGrid *grid, Rect bounds,
                          Symmetry symmetry) {
  const KeyLayout *layout = &orbits->layout;
  if (symmetry.exchange && rect_width(bounds) != rect_height(bounds))
    return NULL;
  g_autofree uint16_t *image_of_bit = g_new(uint16_t, layout->bits);
  for (int bit = 0; bit < layout->bits; bit++) {
    int cell = layout->cell_of[bit];
    int image = cell_of_square(grid, image_of_square(square_of_cell(grid, cell), bounds, symmetry));
    if (!grid->open[image] || grid->peg[image] != grid->peg[cell])
      return NULL;
    image_of_bit[bit] = layout->bit_of[image];
    if (key_has(orbits->winning_bits, bit) != key_has(orbits->winning_bits, image_of_bit[bit]))
      return NULL;
  }
  return g_steal_pointer(&image_of_bit);
}

static void find_symmetries(Orbits *orbits, const CellGrid *grid) {
  Rect bounds = RECT_EMPTY;
  for (int bit = 0; bit < orbits->layout.bits; bit++)
    bounds = rect_union(bounds, rect_of_square(square_of_cell(grid, orbits->layout.cell_of[bit])));
  for (int i = 0; i < MAX_SYMMETRIES; i++) {
    uint16_t *image_of_bit = map_bits(orbits, grid, bounds, SYMMETRIES[i]);
    if (image_of_bit)
      orbits->image_of_bit[orbits->symmetries++] = image_of_bit;
  }
}

static void find_winning_bits(Orbits *orbits, const CellGrid *grid, Goal goal) {
  const KeyLayout *layout = &orbits->layout;
  orbits->winning_bits = g_new0(uint64_t, layout->words);
  orbits->pegs_needed = goal.kind == GOAL_LEAVE ? goal.pattern->count : 1;
  orbits->allows_other_pegs = goal_is_to_reach(goal);
  for (int bit = 0; bit < layout->bits; bit++)
    if (goal.kind == GOAL_ONE_PEG || goal_marks(goal, square_of_cell(grid, layout->cell_of[bit])))
      key_toggle(orbits->winning_bits, bit);
}

bool orbits_init(Orbits *orbits, const CellGrid *grid, Goal goal) {
  *orbits = (Orbits){.layout = key_layout_of(grid)};
  find_winning_bits(orbits, grid, goal);
  find_symmetries(orbits, grid);
  orbits->jumps = key_jumps(&orbits->layout, grid, &orbits->first_jump);
  size_t key_bytes = orbits->layout.words * sizeof(uint64_t);
  orbits->images = g_malloc(MAX_SYMMETRIES * key_bytes);
  orbits->children = memory_try((WAY_COUNT * grid->pegs + 1) * key_bytes);
  return orbits->children;
}

void orbits_clear(Orbits *orbits) {
  key_layout_clear(&orbits->layout);
  g_free(orbits->winning_bits);
  for (int symmetry = 0; symmetry < orbits->symmetries; symmetry++)
    g_free(orbits->image_of_bit[symmetry]);
  g_clear_pointer(&orbits->jumps, g_array_unref);
  g_free(orbits->first_jump);
  g_free(orbits->images);
  g_free(orbits->children);
}

static void make_images(Orbits *orbits, const uint64_t *key) {
  int words = orbits->layout.words;
  memset(orbits->images, 0, sizeof *key * words * orbits->symmetries);
  for (int symmetry = 0; symmetry < orbits->symmetries; symmetry++) {
    const uint16_t *image_of_bit = orbits->image_of_bit[symmetry];
    uint64_t *image = orbits->images + symmetry * words;
    for (int word = 0; word < words; word++)
      for (uint64_t bits = key[word]; bits; bits &= bits - 1)
        key_toggle(image, image_of_bit[64 * word + __builtin_ctzll(bits)]);
  }
}

/* Each member of an orbit is the image under as many symmetries as leave the position alone. */
int orbit_size(Orbits *orbits, const uint64_t *key) {
  int words = orbits->layout.words;
  make_images(orbits, key);
  int unchanged = 1; /* by the first symmetry, which moves nothing */
  for (int symmetry = 1; symmetry < orbits->symmetries; symmetry++)
    if (key_compare(orbits->images + symmetry * words, key, words) == 0)
      unchanged++;
  return orbits->symmetries / unchanged;
}

/* An image of the position after a jump is the image of the jump played on the image of the
 * position, which costs three bits in place of every peg. Overwrites the key after `least` too. */
static inline void find_least_image_after(const Orbits *orbits, BitJump jump, uint64_t *least) {
  int words = orbits->layout.words;
  uint64_t *image = least + words;
  for (int symmetry = 0; symmetry < orbits->symmetries; symmetry++) {
    const uint16_t *image_of_bit = orbits->image_of_bit[symmetry];
    key_copy(image, orbits->images + symmetry * words, words);
    key_toggle(image, image_of_bit[jump.from]);
    key_toggle(image, image_of_bit[jump.over]);
    key_toggle(image, image_of_bit[jump.to]);
    if (symmetry == 0 || key_compare(image, least, words) < 0)
      key_copy(least, image, words);
  }
}

int orbit_list_children(Orbits *orbits, const uint64_t *key, const Table *wanted_in) {
  int words = orbits->layout.words;
  int count = 0;
  if (orbit_is_won(orbits, key))
    return 0;
  make_images(orbits, key);
  for (int word = 0; word < words; word++)
    for (uint64_t bits = key[word]; bits; bits &= bits - 1) {
      int from = 64 * word + __builtin_ctzll(bits);
      for (int index = orbits->first_jump[from]; index < orbits->first_jump[from + 1]; index++) {
        BitJump jump = g_array_index(orbits->jumps, BitJump, index);
        if (!key_has(key, jump.over) || key_has(key, jump.to))
          continue;
        uint64_t *child = orbits->children + (size_t)count * words;
        find_least_image_after(orbits, jump, child);
        table_prefetch(wanted_in, child);
        count++;
      }
    }
  return count;
}

bool orbit_is_won(const Orbits *orbits, const uint64_t *key) {
  int pegs = 0;
  for (int word = 0; word < orbits->layout.words; word++) {
    if (!orbits->allows_other_pegs && key[word] & ~orbits->winning_bits[word])
      return false;
    pegs += __builtin_popcountll(key[word] & orbits->winning_bits[word]);
  }
  return orbits->allows_other_pegs ? pegs >= orbits->pegs_needed : pegs == orbits->pegs_needed;
}

GArray *orbits_list_wins(const Orbits *orbits, const CellGrid *grid, const Position *position) {
  g_assert(!orbits->allows_other_pegs);
  int words = orbits->layout.words;
  GArray *wins = g_array_new(false, true, sizeof(uint64_t));
  if (position->goal.kind == GOAL_LEAVE) {
    if (orbit_is_won(orbits, orbits->winning_bits))
      g_array_append_vals(wins, orbits->winning_bits, words);
    return wins;
  }
  for (int bit = 0; bit < orbits->layout.bits; bit++) {
    Square square = square_of_cell(grid, orbits->layout.cell_of[bit]);
    if (key_has(orbits->winning_bits, bit) && board_colours_allow(position->pegs, square)) {
      g_array_set_size(wins, wins->len + words);
      key_toggle(&g_array_index(wins, uint64_t, wins->len - words), bit);
    }
  }
  return wins;
}

void orbits_keep_still(Orbits *orbits, int bit) {
  int kept = 0;
  for (int symmetry = 0; symmetry < orbits->symmetries; symmetry++) {
    uint16_t *image_of_bit = orbits->image_of_bit[symmetry];
    if (image_of_bit[bit] == bit)
      orbits->image_of_bit[kept++] = image_of_bit;
    else
      g_free(image_of_bit);
  }
  orbits->symmetries = kept;
}
